<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="sw" sourcelanguage="en">
<extra-po-header-last_translator>Model-translated; not checked by a native speaker</extra-po-header-last_translator>
<context>
  <name>kiosk</name>
  <message><source>We will ask simple questions, one at a time. Just say how it seems to you.</source><comment>welcome</comment>
    <translation>Tutakuuliza maswali rahisi, moja baada ya jingine. Sema tu jinsi unavyoona.</translation></message>
  <message numerus="yes"><source>It takes about {n} minutes.</source><comment>duration</comment>
    <translation><numerusform>Itachukua takriban dakika {n}.</numerusform><numerusform>Itachukua takriban dakika {n}.</numerusform></translation></message>
  <message><source>Start</source><comment>start</comment>
    <translation>Anza</translation></message>
  <message><source>Next</source><comment>next</comment>
    <translation>Endelea</translation></message>
  <message><source>One moment, please</source><comment>moment</comment>
    <translation>Subiri kidogo</translation></message>
  <message><source>Will you take part?</source><comment>consent_title</comment>
    <translation>Je, utashiriki?</translation></message>
  <message><source>Yes, I agree</source><comment>agree</comment>
    <translation>Ndiyo, nakubali</translation></message>
  <message><source>No, thank you</source><comment>decline</comment>
    <translation>Hapana, asante</translation></message>
  <message><source>That is fine. We have kept no answers.</source><comment>declined</comment>
    <translation>Ni sawa. Hatujahifadhi majibu yoyote.</translation></message>
  <message><source>Can you hear this well?</source><comment>volume_title</comment>
    <translation>Je, unasikia vizuri?</translation></message>
  <message><source>Set the volume so that it is clear and comfortable.</source><comment>volume</comment>
    <translation>Rekebisha sauti ili isikike vizuri bila kukusumbua.</translation></message>
  <message><source>Try it first</source><comment>practice_title</comment>
    <translation>Jaribu kwanza</translation></message>
  <message><source>Practice answers do not count.</source><comment>practice</comment>
    <translation>Majibu ya mazoezi hayahesabiwi.</translation></message>
  <message><source>Practice</source><comment>practising</comment>
    <translation>Mazoezi</translation></message>
  <message><source>No practice</source><comment>skip_practice</comment>
    <translation>Bila mazoezi</translation></message>
  <message><source>Now the real questions</source><comment>begin_title</comment>
    <translation>Sasa maswali halisi</translation></message>
  <message><source>Take as long as you like.</source><comment>begin</comment>
    <translation>Tumia muda unaotaka.</translation></message>
  <message><source>Yes</source><comment>yes</comment>
    <translation>Ndiyo</translation></message>
  <message><source>No</source><comment>no</comment>
    <translation>Hapana</translation></message>
  <message><source>Can't tell</source><comment>skip</comment>
    <translation>Sijui</translation></message>
  <message><source>This one</source><comment>this_one</comment>
    <translation>Hii</translation></message>
  <message><source>The one on the left</source><comment>left_one</comment>
    <translation>Ya kushoto</translation></message>
  <message><source>The one on the right</source><comment>right_one</comment>
    <translation>Ya kulia</translation></message>
  <message><source>The same in both</source><comment>same</comment>
    <translation>Sawa katika zote mbili</translation></message>
  <message><source>Which is more like you?</source><comment>statements</comment>
    <translation>Ipi inakuelezea zaidi?</translation></message>
  <message><source>Press the green tick for yes, or the red cross for no.</source><comment>how_yesno</comment>
    <translation>Bonyeza alama ya kijani kwa ndiyo, au alama nyekundu kwa hapana.</translation></message>
  <message><source>Press the button under the one you choose.</source><comment>how_pair</comment>
    <translation>Bonyeza kitufe kilicho chini ya ile unayochagua.</translation></message>
  <message><source>Press the one that fits.</source><comment>how_options</comment>
    <translation>Bonyeza jibu linalofaa.</translation></message>
  <message><source>Press the number that fits best.</source><comment>how_rating</comment>
    <translation>Bonyeza namba inayofaa zaidi.</translation></message>
  <message><source>I would rather not say</source><comment>rather_not</comment>
    <translation>Sipendi kusema</translation></message>
  <message><source>Before you start</source><comment>intro_title</comment>
    <translation>Kabla ya kuanza</translation></message>
  <message><source>On to the next part</source><comment>part_title</comment>
    <translation>Sasa sehemu inayofuata</translation></message>
  <message><source>That is all we need from you today.</source><comment>ineligible</comment>
    <translation>Hayo ndiyo yote tunayohitaji kwako leo.</translation></message>
  <message><source>A</source><comment>first</comment>
    <translation>A</translation></message>
  <message><source>B</source><comment>second</comment>
    <translation>B</translation></message>
  <message><source>Reference</source><comment>reference</comment>
    <translation>Rejeleo</translation></message>
  <message><source>Picture</source><comment>picture</comment>
    <translation>Picha</translation></message>
  <message><source>Play</source><comment>play</comment>
    <translation>Cheza</translation></message>
  <message><source>Play each one before you answer.</source><comment>play_first</comment>
    <translation>Cheza kila moja kabla ya kujibu.</translation></message>
  <message><source>Play it before you answer.</source><comment>play_it</comment>
    <translation>Icheze kabla ya kujibu.</translation></message>
  <message><source>Look at each one before you answer.</source><comment>look_first</comment>
    <translation>Angalia kila moja kabla ya kujibu.</translation></message>
  <message><source>At most {n} more</source><comment>remaining</comment>
    <translation>Yamebaki {n} au chini</translation></message>
  <message><source>Answer again</source><comment>again</comment>
    <translation>Jibu tena</translation></message>
  <message><source>Undo</source><comment>undo</comment>
    <translation>Rudi</translation></message>
  <message><source>Stop</source><comment>stop</comment>
    <translation>Acha</translation></message>
  <message><source>Listen</source><comment>listen</comment>
    <translation>Sikiliza</translation></message>
  <message><source>Text size</source><comment>text_size</comment>
    <translation>Ukubwa wa maandishi</translation></message>
  <message><source>Light or dark</source><comment>theme</comment>
    <translation>Angavu au giza</translation></message>
  <message><source>Read on</source><comment>more</comment>
    <translation>Soma zaidi</translation></message>
  <message><source>Read back</source><comment>back</comment>
    <translation>Rudi juu</translation></message>
  <message><source>Why did you choose that?</source><comment>reason_title</comment>
    <translation>Kwa nini umechagua hivyo?</translation></message>
  <message><source>You may leave this empty.</source><comment>reason</comment>
    <translation>Unaweza kuacha wazi.</translation></message>
  <message><source>Time for a short rest</source><comment>rest_title</comment>
    <translation>Pumzika kidogo</translation></message>
  <message><source>Go on when you are ready.</source><comment>rest</comment>
    <translation>Endelea ukiwa tayari.</translation></message>
  <message><source>There is no hurry</source><comment>reminder_title</comment>
    <translation>Hakuna haraka</translation></message>
  <message><source>Please take a moment with each question. Your own view is what helps us.</source><comment>reminder</comment>
    <translation>Tafadhali fikiria kidogo kila swali. Maoni yako ndiyo yanayotusaidia.</translation></message>
  <message><source>That one did not work</source><comment>fault_title</comment>
    <translation>Hili halikufanya kazi</translation></message>
  <message><source>It is not your fault. We will leave it out.</source><comment>fault</comment>
    <translation>Si kosa lako. Tutaliruka.</translation></message>
  <message><source>Are you still there?</source><comment>idle_title</comment>
    <translation>Bado upo?</translation></message>
  <message><source>I am here</source><comment>here</comment>
    <translation>Nipo</translation></message>
  <message><source>Were you the one answering?</source><comment>resume_title</comment>
    <translation>Je, ni wewe uliyekuwa ukijibu?</translation></message>
  <message><source>The questions were interrupted. The same person can go on from where they stopped.</source><comment>resume</comment>
    <translation>Maswali yalikatizwa. Mtu yuleyule anaweza kuendelea alipoachia.</translation></message>
  <message><source>Yes, go on</source><comment>same_person</comment>
    <translation>Ndiyo, endelea</translation></message>
  <message><source>No, I am new</source><comment>new_person</comment>
    <translation>Hapana, mimi ni mgeni</translation></message>
  <message><source>Do you want to stop?</source><comment>stop_title</comment>
    <translation>Je, unataka kuacha?</translation></message>
  <message><source>Go on</source><comment>go_on</comment>
    <translation>Endelea</translation></message>
  <message><source>Erase my answers</source><comment>erase</comment>
    <translation>Futa majibu yangu</translation></message>
  <message><source>May we keep your answers?</source><comment>keep_title</comment>
    <translation>Je, tuhifadhi majibu yako?</translation></message>
  <message><source>Yes, keep them</source><comment>keep</comment>
    <translation>Ndiyo, yahifadhi</translation></message>
  <message><source>No, erase them</source><comment>take_back</comment>
    <translation>Hapana, yafute</translation></message>
  <message><source>The answers you just gave have been erased.</source><comment>taken_back</comment>
    <translation>Majibu uliyotoa sasa hivi yamefutwa.</translation></message>
  <message><source>Thank you</source><comment>thanks_title</comment>
    <translation>Asante</translation></message>
  <message><source>Your answers are saved.</source><comment>thanks</comment>
    <translation>Majibu yako yamehifadhiwa.</translation></message>
  <message><source>To take your answers back later, give staff this code.</source><comment>code</comment>
    <translation>Ili kuondoa majibu yako baadaye, mpe mhudumu msimbo huu.</translation></message>
  <message><source>Finish</source><comment>finish</comment>
    <translation>Maliza</translation></message>
  <message><source>Please ask a member of staff</source><comment>wait_title</comment>
    <translation>Tafadhali mwite mhudumu</translation></message>
  <message><source>They will get this ready for you.</source><comment>wait</comment>
    <translation>Atakuandalia.</translation></message>
  <message><source>Something could not be saved, so we have paused. It is not your fault.</source><comment>halt</comment>
    <translation>Kuna kitu hakikuhifadhiwa, kwa hiyo tumesimama. Si kosa lako.</translation></message>
  <message><source>Staff</source><comment>staff</comment>
    <translation>Wahudumu</translation></message>
</context>
</TS>
