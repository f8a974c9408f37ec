<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar" sourcelanguage="en">
<extra-po-header-last_translator>Model-translated; not checked by a native speaker</extra-po-header-last_translator>
<context>
  <name>kiosk</name>
  <message><source>We will ask simple questions, one at a time. Just say how it seems to you.</source><comment>welcome</comment>
    <translation>سنطرح أسئلة بسيطة، سؤالًا بعد سؤال. أجب بما يبدو لك فقط.</translation></message>
  <message numerus="yes"><source>It takes about {n} minutes.</source><comment>duration</comment>
    <translation><numerusform>يستغرق ذلك أقل من دقيقة.</numerusform><numerusform>يستغرق ذلك نحو دقيقة واحدة.</numerusform><numerusform>يستغرق ذلك نحو دقيقتين.</numerusform><numerusform>يستغرق ذلك نحو {n} دقائق.</numerusform><numerusform>يستغرق ذلك نحو {n} دقيقة.</numerusform><numerusform>يستغرق ذلك نحو {n} دقيقة.</numerusform></translation></message>
  <message><source>Start</source><comment>start</comment>
    <translation>ابدأ</translation></message>
  <message><source>Next</source><comment>next</comment>
    <translation>التالي</translation></message>
  <message><source>One moment, please</source><comment>moment</comment>
    <translation>لحظة من فضلك</translation></message>
  <message><source>Will you take part?</source><comment>consent_title</comment>
    <translation>هل توافق على المشاركة؟</translation></message>
  <message><source>Yes, I agree</source><comment>agree</comment>
    <translation>نعم، أوافق</translation></message>
  <message><source>No, thank you</source><comment>decline</comment>
    <translation>لا، شكرًا</translation></message>
  <message><source>That is fine. We have kept no answers.</source><comment>declined</comment>
    <translation>لا بأس. لم نحتفظ بأي إجابات.</translation></message>
  <message><source>Can you hear this well?</source><comment>volume_title</comment>
    <translation>هل تسمع هذا بوضوح؟</translation></message>
  <message><source>Set the volume so that it is clear and comfortable.</source><comment>volume</comment>
    <translation>اضبط مستوى الصوت حتى يكون واضحًا ومريحًا.</translation></message>
  <message><source>Try it first</source><comment>practice_title</comment>
    <translation>جرّب أولًا</translation></message>
  <message><source>Practice answers do not count.</source><comment>practice</comment>
    <translation>إجابات التدريب لا تُحتسب.</translation></message>
  <message><source>Practice</source><comment>practising</comment>
    <translation>تدريب</translation></message>
  <message><source>No practice</source><comment>skip_practice</comment>
    <translation>بلا تدريب</translation></message>
  <message><source>Now the real questions</source><comment>begin_title</comment>
    <translation>والآن الأسئلة الفعلية</translation></message>
  <message><source>Take as long as you like.</source><comment>begin</comment>
    <translation>خذ ما تحتاج من الوقت.</translation></message>
  <message><source>Yes</source><comment>yes</comment>
    <translation>نعم</translation></message>
  <message><source>No</source><comment>no</comment>
    <translation>لا</translation></message>
  <message><source>Can't tell</source><comment>skip</comment>
    <translation>لا أعرف</translation></message>
  <message><source>This one</source><comment>this_one</comment>
    <translation>هذا</translation></message>
  <message><source>The one on the left</source><comment>left_one</comment>
    <translation>الذي على اليسار</translation></message>
  <message><source>The one on the right</source><comment>right_one</comment>
    <translation>الذي على اليمين</translation></message>
  <message><source>The same in both</source><comment>same</comment>
    <translation>متماثل في الاثنين</translation></message>
  <message><source>Which is more like you?</source><comment>statements</comment>
    <translation>أي العبارتين أقرب إلى حالك؟</translation></message>
  <message><source>Press the green tick for yes, or the red cross for no.</source><comment>how_yesno</comment>
    <translation>اضغط العلامة الخضراء لتقول نعم، أو العلامة الحمراء لتقول لا.</translation></message>
  <message><source>Press the button under the one you choose.</source><comment>how_pair</comment>
    <translation>اضغط الزر الموجود تحت ما تختاره.</translation></message>
  <message><source>Press the one that fits.</source><comment>how_options</comment>
    <translation>اضغط على الإجابة المناسبة.</translation></message>
  <message><source>Press the number that fits best.</source><comment>how_rating</comment>
    <translation>اضغط على الرقم الأنسب.</translation></message>
  <message><source>I would rather not say</source><comment>rather_not</comment>
    <translation>أفضّل عدم الإجابة</translation></message>
  <message><source>Before you start</source><comment>intro_title</comment>
    <translation>قبل أن تبدأ</translation></message>
  <message><source>On to the next part</source><comment>part_title</comment>
    <translation>ننتقل إلى الجزء التالي</translation></message>
  <message><source>That is all we need from you today.</source><comment>ineligible</comment>
    <translation>هذا كل ما نحتاجه منك اليوم.</translation></message>
  <message><source>A</source><comment>first</comment>
    <translation>أ</translation></message>
  <message><source>B</source><comment>second</comment>
    <translation>ب</translation></message>
  <message><source>Reference</source><comment>reference</comment>
    <translation>المرجع</translation></message>
  <message><source>Picture</source><comment>picture</comment>
    <translation>صورة</translation></message>
  <message><source>Play</source><comment>play</comment>
    <translation>تشغيل</translation></message>
  <message><source>Play each one before you answer.</source><comment>play_first</comment>
    <translation>شغّل كلًّا منها قبل أن تجيب.</translation></message>
  <message><source>Play it before you answer.</source><comment>play_it</comment>
    <translation>شغّله قبل أن تجيب.</translation></message>
  <message><source>Look at each one before you answer.</source><comment>look_first</comment>
    <translation>انظر إلى كلٍّ منها قبل أن تجيب.</translation></message>
  <message><source>At most {n} more</source><comment>remaining</comment>
    <translation>بقي {n} على الأكثر</translation></message>
  <message><source>Answer again</source><comment>again</comment>
    <translation>أجب من جديد</translation></message>
  <message><source>Undo</source><comment>undo</comment>
    <translation>تراجع</translation></message>
  <message><source>Stop</source><comment>stop</comment>
    <translation>توقف</translation></message>
  <message><source>Listen</source><comment>listen</comment>
    <translation>استمع</translation></message>
  <message><source>Text size</source><comment>text_size</comment>
    <translation>حجم النص</translation></message>
  <message><source>Light or dark</source><comment>theme</comment>
    <translation>فاتح أو داكن</translation></message>
  <message><source>Read on</source><comment>more</comment>
    <translation>تابع القراءة</translation></message>
  <message><source>Read back</source><comment>back</comment>
    <translation>عد إلى الأعلى</translation></message>
  <message><source>Why did you choose that?</source><comment>reason_title</comment>
    <translation>لماذا اخترت ذلك؟</translation></message>
  <message><source>You may leave this empty.</source><comment>reason</comment>
    <translation>يمكنك ترك هذا فارغًا.</translation></message>
  <message><source>Time for a short rest</source><comment>rest_title</comment>
    <translation>حان وقت استراحة قصيرة</translation></message>
  <message><source>Go on when you are ready.</source><comment>rest</comment>
    <translation>تابع متى شئت.</translation></message>
  <message><source>There is no hurry</source><comment>reminder_title</comment>
    <translation>لا داعي للعجلة</translation></message>
  <message><source>Please take a moment with each question. Your own view is what helps us.</source><comment>reminder</comment>
    <translation>تمهّل قليلًا عند كل سؤال. رأيك أنت هو ما يفيدنا.</translation></message>
  <message><source>That one did not work</source><comment>fault_title</comment>
    <translation>تعذّر تشغيل هذا</translation></message>
  <message><source>It is not your fault. We will leave it out.</source><comment>fault</comment>
    <translation>ليس هذا خطأك. سنتخطاه.</translation></message>
  <message><source>Are you still there?</source><comment>idle_title</comment>
    <translation>هل ما زلت هنا؟</translation></message>
  <message><source>I am here</source><comment>here</comment>
    <translation>أنا هنا</translation></message>
  <message><source>Were you the one answering?</source><comment>resume_title</comment>
    <translation>هل أنت من كان يجيب؟</translation></message>
  <message><source>The questions were interrupted. The same person can go on from where they stopped.</source><comment>resume</comment>
    <translation>انقطعت الأسئلة. يمكن للشخص نفسه أن يتابع من حيث توقف.</translation></message>
  <message><source>Yes, go on</source><comment>same_person</comment>
    <translation>نعم، تابع</translation></message>
  <message><source>No, I am new</source><comment>new_person</comment>
    <translation>لا، أنا شخص آخر</translation></message>
  <message><source>Do you want to stop?</source><comment>stop_title</comment>
    <translation>هل تريد التوقف؟</translation></message>
  <message><source>Go on</source><comment>go_on</comment>
    <translation>تابع</translation></message>
  <message><source>Erase my answers</source><comment>erase</comment>
    <translation>امسحوا إجاباتي</translation></message>
  <message><source>May we keep your answers?</source><comment>keep_title</comment>
    <translation>هل تسمح لنا بالاحتفاظ بإجاباتك؟</translation></message>
  <message><source>Yes, keep them</source><comment>keep</comment>
    <translation>نعم، احتفظوا بها</translation></message>
  <message><source>No, erase them</source><comment>take_back</comment>
    <translation>لا، امسحوها</translation></message>
  <message><source>The answers you just gave have been erased.</source><comment>taken_back</comment>
    <translation>تم مسح الإجابات التي قدمتها للتو.</translation></message>
  <message><source>Thank you</source><comment>thanks_title</comment>
    <translation>شكرًا لك</translation></message>
  <message><source>Your answers are saved.</source><comment>thanks</comment>
    <translation>تم حفظ إجاباتك.</translation></message>
  <message><source>To take your answers back later, give staff this code.</source><comment>code</comment>
    <translation>لسحب إجاباتك لاحقًا، أعطِ هذا الرمز للموظفين.</translation></message>
  <message><source>Finish</source><comment>finish</comment>
    <translation>إنهاء</translation></message>
  <message><source>Please ask a member of staff</source><comment>wait_title</comment>
    <translation>يرجى طلب أحد الموظفين</translation></message>
  <message><source>They will get this ready for you.</source><comment>wait</comment>
    <translation>سيجهّزون هذا لك.</translation></message>
  <message><source>Something could not be saved, so we have paused. It is not your fault.</source><comment>halt</comment>
    <translation>تعذّر حفظ شيء ما، لذلك توقفنا مؤقتًا. ليس هذا خطأك.</translation></message>
  <message><source>Staff</source><comment>staff</comment>
    <translation>الموظفون</translation></message>
</context>
</TS>
