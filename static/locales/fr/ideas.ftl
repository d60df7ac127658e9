### Each chapter's idea in a sentence, beside its picture.
### Model-made translation.

ideas-red = Rouge veut dire non. Cette fleur n’est pas dans la réponse.
ideas-green = Vert veut dire oui. Une fleur est dans la bonne case, mais le point ne dit pas laquelle.
ideas-unseen = La réponse peut contenir une fleur qu’aucune ligne ne montre.
ideas-orange = Orange veut dire : bonne fleur, mauvaise case. Déplace-la !
ideas-in-turn = Une ligne élimine une fleur. Alors une autre ligne devient claire.
ideas-one-kind = Une ligne de fleurs toutes pareilles dit combien il y en a dans la réponse.
ideas-repeats = Une fleur peut être là deux fois. Chaque fleur de la réponse ne donne qu’un point.
ideas-comparing = Deux lignes sont presque pareilles. La fleur qui change fait changer les points.
ideas-counting = Compte les points qui ne sont pas rouges. C’est le nombre de ces fleurs qui sont dans la réponse.
ideas-supposing = Essaie une fleur dans ta tête. Si les points ne vont plus, elle ne peut pas être là.
ideas-mixed = Maintenant, utilise tout ce que tu sais.
