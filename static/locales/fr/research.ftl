### Export and calibration.
### Model-made translation.

research-export = Le journal des réponses
research-exported = Élèves : { $pupils }. Réponses : { $answers }.
research-anonymous = Anonyme : sans noms, dates ni identifiants
research-csv = CSV, pour R ou Python
research-excel = CSV, pour Excel dans toute région
research-json = JSON Lines
research-codebook = Dictionnaire des variables (en anglais)
research-calibrate = Calibrer
research-about = Ajuste aux réponses les aptitudes des élèves et les difficultés des énigmes, en logits. Les énigmes identiques à un renommage près sont regroupées.
research-with-class = Avec les réponses de cette classe
research-open-logs = Ajouter des journaux de réponses (CSV)
research-limit = La page accepte { $most } Mo de journaux en tout. Au-delà, utilisez la commande : petalogic calibrate.
research-remove = Retirer { $file }
research-no-answers = Il n’y a aucune réponse à calibrer.
research-without-speed = La vitesse a été écartée, car la justesse seule prédit mieux ces réponses.
research-similar = « { $one } » et « { $other } » comptent comme deux élèves.
research-explained = La taille seule explique { $by-size } de la variance de la difficulté de { $puzzles } énigmes ; avec les caractéristiques logiques, elle en explique { $by-features } (validation croisée).
research-too-few = Pour la variance expliquée, il faut { $count } énigmes avec { $count } réponses chacune.
research-weights = Poids réajustés
research-use-weights = Les utiliser dans la séance
research-estimates = Toutes les estimations (JSON Lines)
research-ability = Aptitude
research-difficulty = Difficulté
research-predicted = Prévision
research-error = Erreur type
research-first-rows = Un tableau montre ses { $count } premières lignes.
