### Accounts on a school’s server, and why it refuses a request.
### Model-made translation.

accounts-sign-in = Iniciar sesión
accounts-about-signing-in = Tus clases están en el servidor del centro. Quien lo administra te da una cuenta o una contraseña nueva.
accounts-first-account = Crea la primera cuenta
accounts-about-first-account = Esta cuenta añade a los demás docentes. Elige una contraseña de 8 caracteres o más.
accounts-make-account = Crear la cuenta
accounts-name = Nombre
accounts-password = Contraseña
accounts-your-account = Tu cuenta
accounts-sign-out = Cerrar sesión
accounts-sign-out-everywhere = Cerrar sesión en todos los navegadores
accounts-present-password = Contraseña actual
accounts-new-password = Contraseña nueva
accounts-change-password = Cambiar la contraseña
accounts-password-changed = Tu contraseña ha cambiado y se ha cerrado la sesión en los demás navegadores.

accounts-accounts = Cuentas
accounts-role = Función
accounts-keeper = Primera cuenta
accounts-researcher = Investigación
accounts-teacher = Docente
accounts-about-roles = Cada cual ve solo sus clases. Una cuenta de investigación también puede añadir acertijos al banco y guardar sin nombres las respuestas de todo el centro.
accounts-add-account = Añadir la cuenta
accounts-fresh-password = { $name } inicia sesión con la contraseña { $password } y luego puede cambiarla. Solo se muestra ahora.
accounts-reset-password = Contraseña nueva
accounts-resetting = Se cierra la sesión de { $name } y su contraseña anterior deja de funcionar.
accounts-remove = Quitar
accounts-removing = { $name } ya no podrá iniciar sesión. Las clases que no tenga nadie más pasarán a ser tuyas.

accounts-not-sent = Tus últimos cambios no han llegado al servidor. Deja abierta esta página: sigue intentándolo.
accounts-refused = Tu último cambio no se ha guardado. { $cause }
accounts-left-out = Parte de tu último cambio se refería a un alumno borrado y se ha omitido.
accounts-not-signed-in = No has iniciado sesión.
accounts-wrong-password = El nombre o la contraseña no son correctos.
accounts-too-many-tries = Ha habido demasiadas contraseñas erróneas para este nombre. Espera un minuto y vuelve a intentarlo.
accounts-link-used = Este enlace ya se ha usado o no es de este servidor. Inicia sesión.
accounts-bad-name = Un nombre tiene de 1 a 60 caracteres.
accounts-name-taken = Otra cuenta tiene este nombre.
accounts-bad-password = Una contraseña tiene de 8 a 200 caracteres.
accounts-not-allowed = Tu cuenta no puede hacer esto.
accounts-not-yours = Eso ya no existe o no está en ninguna de tus clases.
accounts-class-taken = Otro docente tiene esta clase en el servidor. Pídele que la comparta contigo.
accounts-last-teacher = Una clase necesita al menos un docente.
accounts-unknown-card = Esta tarjeta se ha retirado o no es de este alumno.
accounts-other-site = La petición viene de otro sitio. Tras un proxy, la cabecera Host debe pasarse sin cambios.
accounts-malformed = El servidor no puede usar esto.
accounts-too-large = Esto supera lo que admite el servidor.
accounts-too-fast = Hay demasiadas peticiones a la vez. Vuelve a intentarlo en un momento.
accounts-unavailable = Ahora no se puede acceder al servidor del centro o a su base de datos.
