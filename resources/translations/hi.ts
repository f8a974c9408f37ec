<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="hi" sourcelanguage="en">
<extra-po-header-last_translator>Model-translated; not checked by a native speaker</extra-po-header-last_translator>
<context>
  <name>kiosk</name>
  <message><source>We will ask simple questions, one at a time. Just say how it seems to you.</source><comment>welcome</comment>
    <translation>हम एक-एक करके आसान सवाल पूछेंगे। बस वही बताइए जो आपको लगता है।</translation></message>
  <message numerus="yes"><source>It takes about {n} minutes.</source><comment>duration</comment>
    <translation><numerusform>इसमें लगभग {n} मिनट लगेगा।</numerusform><numerusform>इसमें लगभग {n} मिनट लगेंगे।</numerusform></translation></message>
  <message><source>Start</source><comment>start</comment>
    <translation>शुरू करें</translation></message>
  <message><source>Next</source><comment>next</comment>
    <translation>आगे</translation></message>
  <message><source>One moment, please</source><comment>moment</comment>
    <translation>कृपया एक पल रुकें</translation></message>
  <message><source>Will you take part?</source><comment>consent_title</comment>
    <translation>क्या आप भाग लेंगे?</translation></message>
  <message><source>Yes, I agree</source><comment>agree</comment>
    <translation>हाँ, मैं सहमत हूँ</translation></message>
  <message><source>No, thank you</source><comment>decline</comment>
    <translation>नहीं, धन्यवाद</translation></message>
  <message><source>That is fine. We have kept no answers.</source><comment>declined</comment>
    <translation>कोई बात नहीं। हमने कोई जवाब नहीं रखा है।</translation></message>
  <message><source>Can you hear this well?</source><comment>volume_title</comment>
    <translation>क्या यह ठीक से सुनाई दे रहा है?</translation></message>
  <message><source>Set the volume so that it is clear and comfortable.</source><comment>volume</comment>
    <translation>आवाज़ इतनी रखें कि साफ़ और आराम से सुनाई दे।</translation></message>
  <message><source>Try it first</source><comment>practice_title</comment>
    <translation>पहले करके देखें</translation></message>
  <message><source>Practice answers do not count.</source><comment>practice</comment>
    <translation>अभ्यास के जवाब गिने नहीं जाते।</translation></message>
  <message><source>Practice</source><comment>practising</comment>
    <translation>अभ्यास</translation></message>
  <message><source>No practice</source><comment>skip_practice</comment>
    <translation>अभ्यास नहीं</translation></message>
  <message><source>Now the real questions</source><comment>begin_title</comment>
    <translation>अब असली सवाल</translation></message>
  <message><source>Take as long as you like.</source><comment>begin</comment>
    <translation>जितना चाहें उतना समय लें।</translation></message>
  <message><source>Yes</source><comment>yes</comment>
    <translation>हाँ</translation></message>
  <message><source>No</source><comment>no</comment>
    <translation>नहीं</translation></message>
  <message><source>Can't tell</source><comment>skip</comment>
    <translation>पता नहीं</translation></message>
  <message><source>This one</source><comment>this_one</comment>
    <translation>यह वाला</translation></message>
  <message><source>The one on the left</source><comment>left_one</comment>
    <translation>बाईं ओर वाला</translation></message>
  <message><source>The one on the right</source><comment>right_one</comment>
    <translation>दाईं ओर वाला</translation></message>
  <message><source>The same in both</source><comment>same</comment>
    <translation>दोनों में एक जैसा</translation></message>
  <message><source>Which is more like you?</source><comment>statements</comment>
    <translation>कौन-सी बात आप पर ज़्यादा लागू होती है?</translation></message>
  <message><source>Press the green tick for yes, or the red cross for no.</source><comment>how_yesno</comment>
    <translation>हाँ के लिए हरा निशान दबाएँ, नहीं के लिए लाल निशान।</translation></message>
  <message><source>Press the button under the one you choose.</source><comment>how_pair</comment>
    <translation>जिसे चुनें, उसके नीचे वाला बटन दबाएँ।</translation></message>
  <message><source>Press the one that fits.</source><comment>how_options</comment>
    <translation>जो सही हो, उसे दबाएँ।</translation></message>
  <message><source>Press the number that fits best.</source><comment>how_rating</comment>
    <translation>जो संख्या सबसे सही लगे, उसे दबाएँ।</translation></message>
  <message><source>I would rather not say</source><comment>rather_not</comment>
    <translation>बताना नहीं है</translation></message>
  <message><source>Before you start</source><comment>intro_title</comment>
    <translation>शुरू करने से पहले</translation></message>
  <message><source>On to the next part</source><comment>part_title</comment>
    <translation>अब अगला भाग</translation></message>
  <message><source>That is all we need from you today.</source><comment>ineligible</comment>
    <translation>आज के लिए बस इतना ही।</translation></message>
  <message><source>A</source><comment>first</comment>
    <translation>क</translation></message>
  <message><source>B</source><comment>second</comment>
    <translation>ख</translation></message>
  <message><source>Reference</source><comment>reference</comment>
    <translation>संदर्भ</translation></message>
  <message><source>Picture</source><comment>picture</comment>
    <translation>तस्वीर</translation></message>
  <message><source>Play</source><comment>play</comment>
    <translation>चलाएँ</translation></message>
  <message><source>Play each one before you answer.</source><comment>play_first</comment>
    <translation>जवाब देने से पहले हर एक को चलाएँ।</translation></message>
  <message><source>Play it before you answer.</source><comment>play_it</comment>
    <translation>जवाब देने से पहले इसे चलाएँ।</translation></message>
  <message><source>Look at each one before you answer.</source><comment>look_first</comment>
    <translation>जवाब देने से पहले हर एक को देखें।</translation></message>
  <message><source>At most {n} more</source><comment>remaining</comment>
    <translation>ज़्यादा से ज़्यादा {n} और</translation></message>
  <message><source>Answer again</source><comment>again</comment>
    <translation>फिर से जवाब दें</translation></message>
  <message><source>Undo</source><comment>undo</comment>
    <translation>वापस</translation></message>
  <message><source>Stop</source><comment>stop</comment>
    <translation>रोकें</translation></message>
  <message><source>Listen</source><comment>listen</comment>
    <translation>सुनें</translation></message>
  <message><source>Text size</source><comment>text_size</comment>
    <translation>अक्षरों का आकार</translation></message>
  <message><source>Light or dark</source><comment>theme</comment>
    <translation>हल्का या गहरा</translation></message>
  <message><source>Read on</source><comment>more</comment>
    <translation>आगे पढ़ें</translation></message>
  <message><source>Read back</source><comment>back</comment>
    <translation>पीछे पढ़ें</translation></message>
  <message><source>Why did you choose that?</source><comment>reason_title</comment>
    <translation>आपने यह क्यों चुना?</translation></message>
  <message><source>You may leave this empty.</source><comment>reason</comment>
    <translation>आप इसे खाली छोड़ सकते हैं।</translation></message>
  <message><source>Time for a short rest</source><comment>rest_title</comment>
    <translation>थोड़ा आराम कर लें</translation></message>
  <message><source>Go on when you are ready.</source><comment>rest</comment>
    <translation>जब तैयार हों, आगे बढ़ें।</translation></message>
  <message><source>There is no hurry</source><comment>reminder_title</comment>
    <translation>कोई जल्दी नहीं है</translation></message>
  <message><source>Please take a moment with each question. Your own view is what helps us.</source><comment>reminder</comment>
    <translation>हर सवाल पर थोड़ा समय दें। आपकी अपनी राय ही हमारे काम की है।</translation></message>
  <message><source>That one did not work</source><comment>fault_title</comment>
    <translation>यह वाला नहीं चला</translation></message>
  <message><source>It is not your fault. We will leave it out.</source><comment>fault</comment>
    <translation>इसमें आपकी कोई गलती नहीं है। हम इसे छोड़ देंगे।</translation></message>
  <message><source>Are you still there?</source><comment>idle_title</comment>
    <translation>क्या आप अभी यहीं हैं?</translation></message>
  <message><source>I am here</source><comment>here</comment>
    <translation>मैं यहीं हूँ</translation></message>
  <message><source>Were you the one answering?</source><comment>resume_title</comment>
    <translation>क्या आप ही जवाब दे रहे थे?</translation></message>
  <message><source>The questions were interrupted. The same person can go on from where they stopped.</source><comment>resume</comment>
    <translation>सवाल बीच में रुक गए थे। वही व्यक्ति वहीं से आगे बढ़ सकता है।</translation></message>
  <message><source>Yes, go on</source><comment>same_person</comment>
    <translation>हाँ, आगे बढ़ें</translation></message>
  <message><source>No, I am new</source><comment>new_person</comment>
    <translation>नहीं, मैं कोई और हूँ</translation></message>
  <message><source>Do you want to stop?</source><comment>stop_title</comment>
    <translation>क्या आप रुकना चाहते हैं?</translation></message>
  <message><source>Go on</source><comment>go_on</comment>
    <translation>जारी रखें</translation></message>
  <message><source>Erase my answers</source><comment>erase</comment>
    <translation>मेरे जवाब मिटा दें</translation></message>
  <message><source>May we keep your answers?</source><comment>keep_title</comment>
    <translation>क्या हम आपके जवाब रख सकते हैं?</translation></message>
  <message><source>Yes, keep them</source><comment>keep</comment>
    <translation>हाँ, रख लें</translation></message>
  <message><source>No, erase them</source><comment>take_back</comment>
    <translation>नहीं, मिटा दें</translation></message>
  <message><source>The answers you just gave have been erased.</source><comment>taken_back</comment>
    <translation>आपने अभी जो जवाब दिए, वे मिटा दिए गए हैं।</translation></message>
  <message><source>Thank you</source><comment>thanks_title</comment>
    <translation>धन्यवाद</translation></message>
  <message><source>Your answers are saved.</source><comment>thanks</comment>
    <translation>आपके जवाब सहेज लिए गए हैं।</translation></message>
  <message><source>To take your answers back later, give staff this code.</source><comment>code</comment>
    <translation>बाद में अपने जवाब वापस लेने के लिए यह कोड स्टाफ़ को दें।</translation></message>
  <message><source>Finish</source><comment>finish</comment>
    <translation>समाप्त</translation></message>
  <message><source>Please ask a member of staff</source><comment>wait_title</comment>
    <translation>कृपया स्टाफ़ को बुलाएँ</translation></message>
  <message><source>They will get this ready for you.</source><comment>wait</comment>
    <translation>वे इसे आपके लिए तैयार कर देंगे।</translation></message>
  <message><source>Something could not be saved, so we have paused. It is not your fault.</source><comment>halt</comment>
    <translation>कुछ सहेजा नहीं जा सका, इसलिए हम रुक गए हैं। इसमें आपकी कोई गलती नहीं है।</translation></message>
  <message><source>Staff</source><comment>staff</comment>
    <translation>स्टाफ़</translation></message>
</context>
</TS>
