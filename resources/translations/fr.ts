<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<extra-po-header-last_translator>Model-translated; not checked by a native speaker</extra-po-header-last_translator>
<context>
  <name>kiosk</name>
  <message><source>We will ask simple questions, one at a time. Just say how it seems to you.</source><comment>welcome</comment>
    <translation>Nous allons vous poser des questions simples, une à la fois. Dites simplement ce qu’il vous semble.</translation></message>
  <message numerus="yes"><source>It takes about {n} minutes.</source><comment>duration</comment>
    <translation><numerusform>Cela prend environ {n} minute.</numerusform><numerusform>Cela prend environ {n} minutes.</numerusform></translation></message>
  <message><source>Start</source><comment>start</comment>
    <translation>Commencer</translation></message>
  <message><source>Next</source><comment>next</comment>
    <translation>Suivant</translation></message>
  <message><source>One moment, please</source><comment>moment</comment>
    <translation>Un instant, s’il vous plaît</translation></message>
  <message><source>Will you take part?</source><comment>consent_title</comment>
    <translation>Acceptez-vous de participer ?</translation></message>
  <message><source>Yes, I agree</source><comment>agree</comment>
    <translation>Oui, j’accepte</translation></message>
  <message><source>No, thank you</source><comment>decline</comment>
    <translation>Non, merci</translation></message>
  <message><source>That is fine. We have kept no answers.</source><comment>declined</comment>
    <translation>Pas de problème. Nous n’avons gardé aucune réponse.</translation></message>
  <message><source>Can you hear this well?</source><comment>volume_title</comment>
    <translation>Entendez-vous bien ?</translation></message>
  <message><source>Set the volume so that it is clear and comfortable.</source><comment>volume</comment>
    <translation>Réglez le volume pour que le son soit clair et agréable.</translation></message>
  <message><source>Try it first</source><comment>practice_title</comment>
    <translation>Essayez d’abord</translation></message>
  <message><source>Practice answers do not count.</source><comment>practice</comment>
    <translation>Les réponses d’essai ne comptent pas.</translation></message>
  <message><source>Practice</source><comment>practising</comment>
    <translation>Essai</translation></message>
  <message><source>No practice</source><comment>skip_practice</comment>
    <translation>Passer l’essai</translation></message>
  <message><source>Now the real questions</source><comment>begin_title</comment>
    <translation>Voici les vraies questions</translation></message>
  <message><source>Take as long as you like.</source><comment>begin</comment>
    <translation>Prenez tout votre temps.</translation></message>
  <message><source>Yes</source><comment>yes</comment>
    <translation>Oui</translation></message>
  <message><source>No</source><comment>no</comment>
    <translation>Non</translation></message>
  <message><source>Can't tell</source><comment>skip</comment>
    <translation>Je ne sais pas</translation></message>
  <message><source>This one</source><comment>this_one</comment>
    <translation>Celui-ci</translation></message>
  <message><source>The one on the left</source><comment>left_one</comment>
    <translation>Celui de gauche</translation></message>
  <message><source>The one on the right</source><comment>right_one</comment>
    <translation>Celui de droite</translation></message>
  <message><source>The same in both</source><comment>same</comment>
    <translation>Pareil pour les deux</translation></message>
  <message><source>Which is more like you?</source><comment>statements</comment>
    <translation>Quelle phrase vous ressemble le plus ?</translation></message>
  <message><source>Press the green tick for yes, or the red cross for no.</source><comment>how_yesno</comment>
    <translation>Appuyez sur la coche verte pour oui, ou sur la croix rouge pour non.</translation></message>
  <message><source>Press the button under the one you choose.</source><comment>how_pair</comment>
    <translation>Appuyez sur le bouton sous celui que vous choisissez.</translation></message>
  <message><source>Press the one that fits.</source><comment>how_options</comment>
    <translation>Appuyez sur la réponse qui convient.</translation></message>
  <message><source>Press the number that fits best.</source><comment>how_rating</comment>
    <translation>Appuyez sur le nombre qui convient le mieux.</translation></message>
  <message><source>I would rather not say</source><comment>rather_not</comment>
    <translation>Je préfère ne pas répondre</translation></message>
  <message><source>Before you start</source><comment>intro_title</comment>
    <translation>Avant de commencer</translation></message>
  <message><source>On to the next part</source><comment>part_title</comment>
    <translation>Passons à la partie suivante</translation></message>
  <message><source>That is all we need from you today.</source><comment>ineligible</comment>
    <translation>C’est tout ce dont nous avons besoin aujourd’hui.</translation></message>
  <message><source>A</source><comment>first</comment>
    <translation>A</translation></message>
  <message><source>B</source><comment>second</comment>
    <translation>B</translation></message>
  <message><source>Reference</source><comment>reference</comment>
    <translation>Référence</translation></message>
  <message><source>Picture</source><comment>picture</comment>
    <translation>Image</translation></message>
  <message><source>Play</source><comment>play</comment>
    <translation>Lire</translation></message>
  <message><source>Play each one before you answer.</source><comment>play_first</comment>
    <translation>Lancez chacun avant de répondre.</translation></message>
  <message><source>Play it before you answer.</source><comment>play_it</comment>
    <translation>Lancez-le avant de répondre.</translation></message>
  <message><source>Look at each one before you answer.</source><comment>look_first</comment>
    <translation>Regardez chacun avant de répondre.</translation></message>
  <message><source>At most {n} more</source><comment>remaining</comment>
    <translation>Encore {n} au plus</translation></message>
  <message><source>Answer again</source><comment>again</comment>
    <translation>Répondez à nouveau</translation></message>
  <message><source>Undo</source><comment>undo</comment>
    <translation>Annuler</translation></message>
  <message><source>Stop</source><comment>stop</comment>
    <translation>Arrêter</translation></message>
  <message><source>Listen</source><comment>listen</comment>
    <translation>Écouter</translation></message>
  <message><source>Text size</source><comment>text_size</comment>
    <translation>Taille du texte</translation></message>
  <message><source>Light or dark</source><comment>theme</comment>
    <translation>Clair ou sombre</translation></message>
  <message><source>Read on</source><comment>more</comment>
    <translation>Lire la suite</translation></message>
  <message><source>Read back</source><comment>back</comment>
    <translation>Revenir en haut</translation></message>
  <message><source>Why did you choose that?</source><comment>reason_title</comment>
    <translation>Pourquoi ce choix ?</translation></message>
  <message><source>You may leave this empty.</source><comment>reason</comment>
    <translation>Vous pouvez ne rien écrire.</translation></message>
  <message><source>Time for a short rest</source><comment>rest_title</comment>
    <translation>Une petite pause</translation></message>
  <message><source>Go on when you are ready.</source><comment>rest</comment>
    <translation>Reprenez quand vous voulez.</translation></message>
  <message><source>There is no hurry</source><comment>reminder_title</comment>
    <translation>Rien ne presse</translation></message>
  <message><source>Please take a moment with each question. Your own view is what helps us.</source><comment>reminder</comment>
    <translation>Prenez un instant pour chaque question. C’est votre avis qui nous aide.</translation></message>
  <message><source>That one did not work</source><comment>fault_title</comment>
    <translation>Celle-ci n’a pas fonctionné</translation></message>
  <message><source>It is not your fault. We will leave it out.</source><comment>fault</comment>
    <translation>Vous n’y êtes pour rien. Nous la laissons de côté.</translation></message>
  <message><source>Are you still there?</source><comment>idle_title</comment>
    <translation>Êtes-vous toujours là ?</translation></message>
  <message><source>I am here</source><comment>here</comment>
    <translation>Je suis là</translation></message>
  <message><source>Were you the one answering?</source><comment>resume_title</comment>
    <translation>Est-ce vous qui répondiez ?</translation></message>
  <message><source>The questions were interrupted. The same person can go on from where they stopped.</source><comment>resume</comment>
    <translation>Les questions ont été interrompues. La même personne peut reprendre là où elle en était.</translation></message>
  <message><source>Yes, go on</source><comment>same_person</comment>
    <translation>Oui, continuer</translation></message>
  <message><source>No, I am new</source><comment>new_person</comment>
    <translation>Non, ce n’est pas moi</translation></message>
  <message><source>Do you want to stop?</source><comment>stop_title</comment>
    <translation>Voulez-vous arrêter ?</translation></message>
  <message><source>Go on</source><comment>go_on</comment>
    <translation>Continuer</translation></message>
  <message><source>Erase my answers</source><comment>erase</comment>
    <translation>Effacer mes réponses</translation></message>
  <message><source>May we keep your answers?</source><comment>keep_title</comment>
    <translation>Pouvons-nous garder vos réponses ?</translation></message>
  <message><source>Yes, keep them</source><comment>keep</comment>
    <translation>Oui, gardez-les</translation></message>
  <message><source>No, erase them</source><comment>take_back</comment>
    <translation>Non, effacez-les</translation></message>
  <message><source>The answers you just gave have been erased.</source><comment>taken_back</comment>
    <translation>Les réponses que vous venez de donner ont été effacées.</translation></message>
  <message><source>Thank you</source><comment>thanks_title</comment>
    <translation>Merci</translation></message>
  <message><source>Your answers are saved.</source><comment>thanks</comment>
    <translation>Vos réponses sont enregistrées.</translation></message>
  <message><source>To take your answers back later, give staff this code.</source><comment>code</comment>
    <translation>Pour retirer vos réponses plus tard, donnez ce code au personnel.</translation></message>
  <message><source>Finish</source><comment>finish</comment>
    <translation>Terminer</translation></message>
  <message><source>Please ask a member of staff</source><comment>wait_title</comment>
    <translation>Veuillez appeler le personnel</translation></message>
  <message><source>They will get this ready for you.</source><comment>wait</comment>
    <translation>Il préparera tout pour vous.</translation></message>
  <message><source>Something could not be saved, so we have paused. It is not your fault.</source><comment>halt</comment>
    <translation>Un enregistrement a échoué, nous faisons donc une pause. Vous n’y êtes pour rien.</translation></message>
  <message><source>Staff</source><comment>staff</comment>
    <translation>Personnel</translation></message>
</context>
</TS>
