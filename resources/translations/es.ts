<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<extra-po-header-last_translator>Model-translated; not checked by a native speaker</extra-po-header-last_translator>
<context>
  <name>kiosk</name>
  <message><source>We will ask simple questions, one at a time. Just say how it seems to you.</source><comment>welcome</comment>
    <translation>Le haremos preguntas sencillas, una por una. Solo diga lo que le parece.</translation></message>
  <message numerus="yes"><source>It takes about {n} minutes.</source><comment>duration</comment>
    <translation><numerusform>Dura alrededor de un minuto.</numerusform><numerusform>Dura unos {n} minutos.</numerusform></translation></message>
  <message><source>Start</source><comment>start</comment>
    <translation>Empezar</translation></message>
  <message><source>Next</source><comment>next</comment>
    <translation>Siguiente</translation></message>
  <message><source>One moment, please</source><comment>moment</comment>
    <translation>Un momento, por favor</translation></message>
  <message><source>Will you take part?</source><comment>consent_title</comment>
    <translation>¿Quiere participar?</translation></message>
  <message><source>Yes, I agree</source><comment>agree</comment>
    <translation>Sí, acepto</translation></message>
  <message><source>No, thank you</source><comment>decline</comment>
    <translation>No, gracias</translation></message>
  <message><source>That is fine. We have kept no answers.</source><comment>declined</comment>
    <translation>No hay problema. No hemos guardado ninguna respuesta.</translation></message>
  <message><source>Can you hear this well?</source><comment>volume_title</comment>
    <translation>¿Lo oye bien?</translation></message>
  <message><source>Set the volume so that it is clear and comfortable.</source><comment>volume</comment>
    <translation>Ajuste el volumen para oír con claridad y comodidad.</translation></message>
  <message><source>Try it first</source><comment>practice_title</comment>
    <translation>Pruebe primero</translation></message>
  <message><source>Practice answers do not count.</source><comment>practice</comment>
    <translation>Las respuestas de práctica no cuentan.</translation></message>
  <message><source>Practice</source><comment>practising</comment>
    <translation>Práctica</translation></message>
  <message><source>No practice</source><comment>skip_practice</comment>
    <translation>Sin práctica</translation></message>
  <message><source>Now the real questions</source><comment>begin_title</comment>
    <translation>Ahora, las preguntas de verdad</translation></message>
  <message><source>Take as long as you like.</source><comment>begin</comment>
    <translation>Tómese el tiempo que quiera.</translation></message>
  <message><source>Yes</source><comment>yes</comment>
    <translation>Sí</translation></message>
  <message><source>No</source><comment>no</comment>
    <translation>No</translation></message>
  <message><source>Can't tell</source><comment>skip</comment>
    <translation>No sé</translation></message>
  <message><source>This one</source><comment>this_one</comment>
    <translation>Esta opción</translation></message>
  <message><source>The one on the left</source><comment>left_one</comment>
    <translation>La opción de la izquierda</translation></message>
  <message><source>The one on the right</source><comment>right_one</comment>
    <translation>La opción de la derecha</translation></message>
  <message><source>The same in both</source><comment>same</comment>
    <translation>Igual en las dos</translation></message>
  <message><source>Which is more like you?</source><comment>statements</comment>
    <translation>¿Qué frase se parece más a usted?</translation></message>
  <message><source>Press the green tick for yes, or the red cross for no.</source><comment>how_yesno</comment>
    <translation>Pulse la marca verde para decir sí, o la cruz roja para decir no.</translation></message>
  <message><source>Press the button under the one you choose.</source><comment>how_pair</comment>
    <translation>Pulse el botón que está debajo de la opción que elija.</translation></message>
  <message><source>Press the one that fits.</source><comment>how_options</comment>
    <translation>Pulse la opción que corresponda.</translation></message>
  <message><source>Press the number that fits best.</source><comment>how_rating</comment>
    <translation>Pulse el número que mejor corresponda.</translation></message>
  <message><source>I would rather not say</source><comment>rather_not</comment>
    <translation>Prefiero no decirlo</translation></message>
  <message><source>Before you start</source><comment>intro_title</comment>
    <translation>Antes de empezar</translation></message>
  <message><source>On to the next part</source><comment>part_title</comment>
    <translation>Pasamos a la siguiente parte</translation></message>
  <message><source>That is all we need from you today.</source><comment>ineligible</comment>
    <translation>Eso es todo lo que necesitamos de usted hoy.</translation></message>
  <message><source>A</source><comment>first</comment>
    <translation>A</translation></message>
  <message><source>B</source><comment>second</comment>
    <translation>B</translation></message>
  <message><source>Reference</source><comment>reference</comment>
    <translation>Referencia</translation></message>
  <message><source>Picture</source><comment>picture</comment>
    <translation>Imagen</translation></message>
  <message><source>Play</source><comment>play</comment>
    <translation>Reproducir</translation></message>
  <message><source>Play each one before you answer.</source><comment>play_first</comment>
    <translation>Reproduzca cada uno antes de responder.</translation></message>
  <message><source>Play it before you answer.</source><comment>play_it</comment>
    <translation>Reprodúzcalo antes de responder.</translation></message>
  <message><source>Look at each one before you answer.</source><comment>look_first</comment>
    <translation>Mire cada uno antes de responder.</translation></message>
  <message><source>At most {n} more</source><comment>remaining</comment>
    <translation>Como máximo, {n} más</translation></message>
  <message><source>Answer again</source><comment>again</comment>
    <translation>Responda de nuevo</translation></message>
  <message><source>Undo</source><comment>undo</comment>
    <translation>Deshacer</translation></message>
  <message><source>Stop</source><comment>stop</comment>
    <translation>Parar</translation></message>
  <message><source>Listen</source><comment>listen</comment>
    <translation>Escuchar</translation></message>
  <message><source>Text size</source><comment>text_size</comment>
    <translation>Tamaño del texto</translation></message>
  <message><source>Light or dark</source><comment>theme</comment>
    <translation>Claro u oscuro</translation></message>
  <message><source>Read on</source><comment>more</comment>
    <translation>Seguir leyendo</translation></message>
  <message><source>Read back</source><comment>back</comment>
    <translation>Volver arriba</translation></message>
  <message><source>Why did you choose that?</source><comment>reason_title</comment>
    <translation>¿Por qué eligió eso?</translation></message>
  <message><source>You may leave this empty.</source><comment>reason</comment>
    <translation>Puede dejarlo en blanco.</translation></message>
  <message><source>Time for a short rest</source><comment>rest_title</comment>
    <translation>Un breve descanso</translation></message>
  <message><source>Go on when you are ready.</source><comment>rest</comment>
    <translation>Siga cuando quiera.</translation></message>
  <message><source>There is no hurry</source><comment>reminder_title</comment>
    <translation>No hay prisa</translation></message>
  <message><source>Please take a moment with each question. Your own view is what helps us.</source><comment>reminder</comment>
    <translation>Dedique un momento a cada pregunta. Su propia opinión es lo que nos ayuda.</translation></message>
  <message><source>That one did not work</source><comment>fault_title</comment>
    <translation>Esta no ha funcionado</translation></message>
  <message><source>It is not your fault. We will leave it out.</source><comment>fault</comment>
    <translation>No es culpa suya. La dejaremos fuera.</translation></message>
  <message><source>Are you still there?</source><comment>idle_title</comment>
    <translation>¿Sigue ahí?</translation></message>
  <message><source>I am here</source><comment>here</comment>
    <translation>Sigo aquí</translation></message>
  <message><source>Were you the one answering?</source><comment>resume_title</comment>
    <translation>¿Era usted quien respondía?</translation></message>
  <message><source>The questions were interrupted. The same person can go on from where they stopped.</source><comment>resume</comment>
    <translation>Las preguntas se interrumpieron. La misma persona puede seguir donde lo dejó.</translation></message>
  <message><source>Yes, go on</source><comment>same_person</comment>
    <translation>Sí, seguir</translation></message>
  <message><source>No, I am new</source><comment>new_person</comment>
    <translation>No, soy otra persona</translation></message>
  <message><source>Do you want to stop?</source><comment>stop_title</comment>
    <translation>¿Quiere parar?</translation></message>
  <message><source>Go on</source><comment>go_on</comment>
    <translation>Seguir</translation></message>
  <message><source>Erase my answers</source><comment>erase</comment>
    <translation>Borrar mis respuestas</translation></message>
  <message><source>May we keep your answers?</source><comment>keep_title</comment>
    <translation>¿Podemos conservar sus respuestas?</translation></message>
  <message><source>Yes, keep them</source><comment>keep</comment>
    <translation>Sí, consérvenlas</translation></message>
  <message><source>No, erase them</source><comment>take_back</comment>
    <translation>No, bórrenlas</translation></message>
  <message><source>The answers you just gave have been erased.</source><comment>taken_back</comment>
    <translation>Las respuestas que acaba de dar se han borrado.</translation></message>
  <message><source>Thank you</source><comment>thanks_title</comment>
    <translation>Gracias</translation></message>
  <message><source>Your answers are saved.</source><comment>thanks</comment>
    <translation>Sus respuestas se han guardado.</translation></message>
  <message><source>To take your answers back later, give staff this code.</source><comment>code</comment>
    <translation>Para retirar sus respuestas más adelante, dé este código al personal.</translation></message>
  <message><source>Finish</source><comment>finish</comment>
    <translation>Terminar</translation></message>
  <message><source>Please ask a member of staff</source><comment>wait_title</comment>
    <translation>Avise al personal, por favor</translation></message>
  <message><source>They will get this ready for you.</source><comment>wait</comment>
    <translation>Lo dejarán listo para usted.</translation></message>
  <message><source>Something could not be saved, so we have paused. It is not your fault.</source><comment>halt</comment>
    <translation>Algo no se pudo guardar y hemos hecho una pausa. No es culpa suya.</translation></message>
  <message><source>Staff</source><comment>staff</comment>
    <translation>Personal</translation></message>
</context>
</TS>
