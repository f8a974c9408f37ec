<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<extra-po-header-last_translator>Model-translated; not checked by a native speaker</extra-po-header-last_translator>
<context>
  <name>kiosk</name>
  <message><source>We will ask simple questions, one at a time. Just say how it seems to you.</source><comment>welcome</comment>
    <translation>Vamos fazer perguntas simples, uma de cada vez. Basta dizer o que lhe parece.</translation></message>
  <message numerus="yes"><source>It takes about {n} minutes.</source><comment>duration</comment>
    <translation><numerusform>Leva cerca de {n} minuto.</numerusform><numerusform>Leva cerca de {n} minutos.</numerusform></translation></message>
  <message><source>Start</source><comment>start</comment>
    <translation>Começar</translation></message>
  <message><source>Next</source><comment>next</comment>
    <translation>Avançar</translation></message>
  <message><source>One moment, please</source><comment>moment</comment>
    <translation>Um momento, por favor</translation></message>
  <message><source>Will you take part?</source><comment>consent_title</comment>
    <translation>Aceita participar?</translation></message>
  <message><source>Yes, I agree</source><comment>agree</comment>
    <translation>Sim, aceito</translation></message>
  <message><source>No, thank you</source><comment>decline</comment>
    <translation>Não aceito</translation></message>
  <message><source>That is fine. We have kept no answers.</source><comment>declined</comment>
    <translation>Tudo bem. Não guardamos nenhuma resposta.</translation></message>
  <message><source>Can you hear this well?</source><comment>volume_title</comment>
    <translation>Consegue ouvir bem?</translation></message>
  <message><source>Set the volume so that it is clear and comfortable.</source><comment>volume</comment>
    <translation>Ajuste o volume para ouvir com clareza e conforto.</translation></message>
  <message><source>Try it first</source><comment>practice_title</comment>
    <translation>Experimente primeiro</translation></message>
  <message><source>Practice answers do not count.</source><comment>practice</comment>
    <translation>As respostas de treino não contam.</translation></message>
  <message><source>Practice</source><comment>practising</comment>
    <translation>Treino</translation></message>
  <message><source>No practice</source><comment>skip_practice</comment>
    <translation>Sem treino</translation></message>
  <message><source>Now the real questions</source><comment>begin_title</comment>
    <translation>Agora, as perguntas de verdade</translation></message>
  <message><source>Take as long as you like.</source><comment>begin</comment>
    <translation>Leve o tempo que quiser.</translation></message>
  <message><source>Yes</source><comment>yes</comment>
    <translation>Sim</translation></message>
  <message><source>No</source><comment>no</comment>
    <translation>Não</translation></message>
  <message><source>Can't tell</source><comment>skip</comment>
    <translation>Não sei</translation></message>
  <message><source>This one</source><comment>this_one</comment>
    <translation>Esta opção</translation></message>
  <message><source>The one on the left</source><comment>left_one</comment>
    <translation>A opção da esquerda</translation></message>
  <message><source>The one on the right</source><comment>right_one</comment>
    <translation>A opção da direita</translation></message>
  <message><source>The same in both</source><comment>same</comment>
    <translation>Igual nas duas</translation></message>
  <message><source>Which is more like you?</source><comment>statements</comment>
    <translation>Qual frase combina mais consigo?</translation></message>
  <message><source>Press the green tick for yes, or the red cross for no.</source><comment>how_yesno</comment>
    <translation>Toque no sinal verde para sim, ou na cruz vermelha para não.</translation></message>
  <message><source>Press the button under the one you choose.</source><comment>how_pair</comment>
    <translation>Toque no botão debaixo da opção que escolher.</translation></message>
  <message><source>Press the one that fits.</source><comment>how_options</comment>
    <translation>Toque na opção que se aplica.</translation></message>
  <message><source>Press the number that fits best.</source><comment>how_rating</comment>
    <translation>Toque no número mais adequado.</translation></message>
  <message><source>I would rather not say</source><comment>rather_not</comment>
    <translation>Prefiro não dizer</translation></message>
  <message><source>Before you start</source><comment>intro_title</comment>
    <translation>Antes de começar</translation></message>
  <message><source>On to the next part</source><comment>part_title</comment>
    <translation>Vamos à próxima parte</translation></message>
  <message><source>That is all we need from you today.</source><comment>ineligible</comment>
    <translation>É tudo o que precisamos por hoje.</translation></message>
  <message><source>A</source><comment>first</comment>
    <translation>A</translation></message>
  <message><source>B</source><comment>second</comment>
    <translation>B</translation></message>
  <message><source>Reference</source><comment>reference</comment>
    <translation>Referência</translation></message>
  <message><source>Picture</source><comment>picture</comment>
    <translation>Imagem</translation></message>
  <message><source>Play</source><comment>play</comment>
    <translation>Reproduzir</translation></message>
  <message><source>Play each one before you answer.</source><comment>play_first</comment>
    <translation>Reproduza cada um antes de responder.</translation></message>
  <message><source>Play it before you answer.</source><comment>play_it</comment>
    <translation>Reproduza-o antes de responder.</translation></message>
  <message><source>Look at each one before you answer.</source><comment>look_first</comment>
    <translation>Veja cada um antes de responder.</translation></message>
  <message><source>At most {n} more</source><comment>remaining</comment>
    <translation>No máximo, mais {n}</translation></message>
  <message><source>Answer again</source><comment>again</comment>
    <translation>Responda de novo</translation></message>
  <message><source>Undo</source><comment>undo</comment>
    <translation>Desfazer</translation></message>
  <message><source>Stop</source><comment>stop</comment>
    <translation>Parar</translation></message>
  <message><source>Listen</source><comment>listen</comment>
    <translation>Ouvir</translation></message>
  <message><source>Text size</source><comment>text_size</comment>
    <translation>Tamanho do texto</translation></message>
  <message><source>Light or dark</source><comment>theme</comment>
    <translation>Claro ou escuro</translation></message>
  <message><source>Read on</source><comment>more</comment>
    <translation>Continuar a ler</translation></message>
  <message><source>Read back</source><comment>back</comment>
    <translation>Voltar acima</translation></message>
  <message><source>Why did you choose that?</source><comment>reason_title</comment>
    <translation>Por que escolheu isso?</translation></message>
  <message><source>You may leave this empty.</source><comment>reason</comment>
    <translation>Pode deixar em branco.</translation></message>
  <message><source>Time for a short rest</source><comment>rest_title</comment>
    <translation>Uma pequena pausa</translation></message>
  <message><source>Go on when you are ready.</source><comment>rest</comment>
    <translation>Continue quando quiser.</translation></message>
  <message><source>There is no hurry</source><comment>reminder_title</comment>
    <translation>Não há pressa</translation></message>
  <message><source>Please take a moment with each question. Your own view is what helps us.</source><comment>reminder</comment>
    <translation>Dedique um momento a cada pergunta. É a sua opinião que nos ajuda.</translation></message>
  <message><source>That one did not work</source><comment>fault_title</comment>
    <translation>Esta não funcionou</translation></message>
  <message><source>It is not your fault. We will leave it out.</source><comment>fault</comment>
    <translation>A culpa não é sua. Vamos deixá-la de fora.</translation></message>
  <message><source>Are you still there?</source><comment>idle_title</comment>
    <translation>Ainda está aí?</translation></message>
  <message><source>I am here</source><comment>here</comment>
    <translation>Estou aqui</translation></message>
  <message><source>Were you the one answering?</source><comment>resume_title</comment>
    <translation>Era você quem estava a responder?</translation></message>
  <message><source>The questions were interrupted. The same person can go on from where they stopped.</source><comment>resume</comment>
    <translation>As perguntas foram interrompidas. A mesma pessoa pode continuar de onde parou.</translation></message>
  <message><source>Yes, go on</source><comment>same_person</comment>
    <translation>Sim, continuar</translation></message>
  <message><source>No, I am new</source><comment>new_person</comment>
    <translation>Não, sou outra pessoa</translation></message>
  <message><source>Do you want to stop?</source><comment>stop_title</comment>
    <translation>Quer parar?</translation></message>
  <message><source>Go on</source><comment>go_on</comment>
    <translation>Continuar</translation></message>
  <message><source>Erase my answers</source><comment>erase</comment>
    <translation>Apagar as minhas respostas</translation></message>
  <message><source>May we keep your answers?</source><comment>keep_title</comment>
    <translation>Podemos guardar as suas respostas?</translation></message>
  <message><source>Yes, keep them</source><comment>keep</comment>
    <translation>Sim, podem guardar</translation></message>
  <message><source>No, erase them</source><comment>take_back</comment>
    <translation>Não, apaguem</translation></message>
  <message><source>The answers you just gave have been erased.</source><comment>taken_back</comment>
    <translation>As respostas que acabou de dar foram apagadas.</translation></message>
  <message><source>Thank you</source><comment>thanks_title</comment>
    <translation>Agradecemos</translation></message>
  <message><source>Your answers are saved.</source><comment>thanks</comment>
    <translation>As suas respostas foram guardadas.</translation></message>
  <message><source>To take your answers back later, give staff this code.</source><comment>code</comment>
    <translation>Para retirar as suas respostas mais tarde, dê este código ao pessoal.</translation></message>
  <message><source>Finish</source><comment>finish</comment>
    <translation>Terminar</translation></message>
  <message><source>Please ask a member of staff</source><comment>wait_title</comment>
    <translation>Por favor, chame o pessoal</translation></message>
  <message><source>They will get this ready for you.</source><comment>wait</comment>
    <translation>Eles vão preparar tudo para si.</translation></message>
  <message><source>Something could not be saved, so we have paused. It is not your fault.</source><comment>halt</comment>
    <translation>Algo não pôde ser guardado, por isso fizemos uma pausa. A culpa não é sua.</translation></message>
  <message><source>Staff</source><comment>staff</comment>
    <translation>Pessoal</translation></message>
</context>
</TS>
