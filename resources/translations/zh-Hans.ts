<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<extra-po-header-last_translator>Model-translated; not checked by a native speaker</extra-po-header-last_translator>
<context>
  <name>kiosk</name>
  <message><source>We will ask simple questions, one at a time. Just say how it seems to you.</source><comment>welcome</comment>
    <translation>我们会问一些简单的问题，一次一题。照您的看法回答就好。</translation></message>
  <message numerus="yes"><source>It takes about {n} minutes.</source><comment>duration</comment>
    <translation><numerusform>大约需要 {n} 分钟。</numerusform></translation></message>
  <message><source>Start</source><comment>start</comment>
    <translation>开始</translation></message>
  <message><source>Next</source><comment>next</comment>
    <translation>下一步</translation></message>
  <message><source>One moment, please</source><comment>moment</comment>
    <translation>请稍候</translation></message>
  <message><source>Will you take part?</source><comment>consent_title</comment>
    <translation>您愿意参加吗？</translation></message>
  <message><source>Yes, I agree</source><comment>agree</comment>
    <translation>是，我同意</translation></message>
  <message><source>No, thank you</source><comment>decline</comment>
    <translation>不了，谢谢</translation></message>
  <message><source>That is fine. We have kept no answers.</source><comment>declined</comment>
    <translation>没关系。我们没有保存任何答案。</translation></message>
  <message><source>Can you hear this well?</source><comment>volume_title</comment>
    <translation>您听得清楚吗？</translation></message>
  <message><source>Set the volume so that it is clear and comfortable.</source><comment>volume</comment>
    <translation>请把音量调到清楚又舒服。</translation></message>
  <message><source>Try it first</source><comment>practice_title</comment>
    <translation>先试一试</translation></message>
  <message><source>Practice answers do not count.</source><comment>practice</comment>
    <translation>练习的答案不计入结果。</translation></message>
  <message><source>Practice</source><comment>practising</comment>
    <translation>练习</translation></message>
  <message><source>No practice</source><comment>skip_practice</comment>
    <translation>不用练习</translation></message>
  <message><source>Now the real questions</source><comment>begin_title</comment>
    <translation>现在正式开始</translation></message>
  <message><source>Take as long as you like.</source><comment>begin</comment>
    <translation>请慢慢来。</translation></message>
  <message><source>Yes</source><comment>yes</comment>
    <translation>是</translation></message>
  <message><source>No</source><comment>no</comment>
    <translation>否</translation></message>
  <message><source>Can't tell</source><comment>skip</comment>
    <translation>说不上来</translation></message>
  <message><source>This one</source><comment>this_one</comment>
    <translation>这一个</translation></message>
  <message><source>The one on the left</source><comment>left_one</comment>
    <translation>左边这个</translation></message>
  <message><source>The one on the right</source><comment>right_one</comment>
    <translation>右边这个</translation></message>
  <message><source>The same in both</source><comment>same</comment>
    <translation>两边相同的是</translation></message>
  <message><source>Which is more like you?</source><comment>statements</comment>
    <translation>哪一句更像您？</translation></message>
  <message><source>Press the green tick for yes, or the red cross for no.</source><comment>how_yesno</comment>
    <translation>是，请按绿色的勾；不是，请按红色的叉。</translation></message>
  <message><source>Press the button under the one you choose.</source><comment>how_pair</comment>
    <translation>您选哪一个，就按它下面的按钮。</translation></message>
  <message><source>Press the one that fits.</source><comment>how_options</comment>
    <translation>请按符合的那一个。</translation></message>
  <message><source>Press the number that fits best.</source><comment>how_rating</comment>
    <translation>请按最符合的数字。</translation></message>
  <message><source>I would rather not say</source><comment>rather_not</comment>
    <translation>不想回答</translation></message>
  <message><source>Before you start</source><comment>intro_title</comment>
    <translation>开始之前</translation></message>
  <message><source>On to the next part</source><comment>part_title</comment>
    <translation>接下来是下一部分</translation></message>
  <message><source>That is all we need from you today.</source><comment>ineligible</comment>
    <translation>今天到这里就可以了。</translation></message>
  <message><source>A</source><comment>first</comment>
    <translation>A</translation></message>
  <message><source>B</source><comment>second</comment>
    <translation>B</translation></message>
  <message><source>Reference</source><comment>reference</comment>
    <translation>参考</translation></message>
  <message><source>Picture</source><comment>picture</comment>
    <translation>图片</translation></message>
  <message><source>Play</source><comment>play</comment>
    <translation>播放</translation></message>
  <message><source>Play each one before you answer.</source><comment>play_first</comment>
    <translation>请先播放每一个再回答。</translation></message>
  <message><source>Play it before you answer.</source><comment>play_it</comment>
    <translation>请先播放再回答。</translation></message>
  <message><source>Look at each one before you answer.</source><comment>look_first</comment>
    <translation>请先看过每一个再回答。</translation></message>
  <message><source>At most {n} more</source><comment>remaining</comment>
    <translation>最多还有 {n} 题</translation></message>
  <message><source>Answer again</source><comment>again</comment>
    <translation>请重新回答</translation></message>
  <message><source>Undo</source><comment>undo</comment>
    <translation>上一题</translation></message>
  <message><source>Stop</source><comment>stop</comment>
    <translation>停止</translation></message>
  <message><source>Listen</source><comment>listen</comment>
    <translation>收听</translation></message>
  <message><source>Text size</source><comment>text_size</comment>
    <translation>文字大小</translation></message>
  <message><source>Light or dark</source><comment>theme</comment>
    <translation>浅色或深色</translation></message>
  <message><source>Read on</source><comment>more</comment>
    <translation>往下看</translation></message>
  <message><source>Read back</source><comment>back</comment>
    <translation>往上看</translation></message>
  <message><source>Why did you choose that?</source><comment>reason_title</comment>
    <translation>您为什么这样选？</translation></message>
  <message><source>You may leave this empty.</source><comment>reason</comment>
    <translation>可以不填。</translation></message>
  <message><source>Time for a short rest</source><comment>rest_title</comment>
    <translation>休息一下吧</translation></message>
  <message><source>Go on when you are ready.</source><comment>rest</comment>
    <translation>准备好了再继续。</translation></message>
  <message><source>There is no hurry</source><comment>reminder_title</comment>
    <translation>不用急</translation></message>
  <message><source>Please take a moment with each question. Your own view is what helps us.</source><comment>reminder</comment>
    <translation>每一题都请稍微想一想。您自己的看法对我们最有帮助。</translation></message>
  <message><source>That one did not work</source><comment>fault_title</comment>
    <translation>这一题无法播放</translation></message>
  <message><source>It is not your fault. We will leave it out.</source><comment>fault</comment>
    <translation>这不是您的问题。我们会跳过它。</translation></message>
  <message><source>Are you still there?</source><comment>idle_title</comment>
    <translation>您还在吗？</translation></message>
  <message><source>I am here</source><comment>here</comment>
    <translation>我还在</translation></message>
  <message><source>Were you the one answering?</source><comment>resume_title</comment>
    <translation>刚才是您在回答吗？</translation></message>
  <message><source>The questions were interrupted. The same person can go on from where they stopped.</source><comment>resume</comment>
    <translation>问答中断了。同一个人可以从中断的地方继续。</translation></message>
  <message><source>Yes, go on</source><comment>same_person</comment>
    <translation>是，继续</translation></message>
  <message><source>No, I am new</source><comment>new_person</comment>
    <translation>不是，我刚来</translation></message>
  <message><source>Do you want to stop?</source><comment>stop_title</comment>
    <translation>您要停止吗？</translation></message>
  <message><source>Go on</source><comment>go_on</comment>
    <translation>继续</translation></message>
  <message><source>Erase my answers</source><comment>erase</comment>
    <translation>删除我的答案</translation></message>
  <message><source>May we keep your answers?</source><comment>keep_title</comment>
    <translation>我们可以保留您的答案吗？</translation></message>
  <message><source>Yes, keep them</source><comment>keep</comment>
    <translation>可以，请保留</translation></message>
  <message><source>No, erase them</source><comment>take_back</comment>
    <translation>不，请删除</translation></message>
  <message><source>The answers you just gave have been erased.</source><comment>taken_back</comment>
    <translation>您刚才的答案已经删除。</translation></message>
  <message><source>Thank you</source><comment>thanks_title</comment>
    <translation>谢谢您</translation></message>
  <message><source>Your answers are saved.</source><comment>thanks</comment>
    <translation>您的答案已经保存。</translation></message>
  <message><source>To take your answers back later, give staff this code.</source><comment>code</comment>
    <translation>以后如果想撤回答案，请把这个代码交给工作人员。</translation></message>
  <message><source>Finish</source><comment>finish</comment>
    <translation>完成</translation></message>
  <message><source>Please ask a member of staff</source><comment>wait_title</comment>
    <translation>请找工作人员</translation></message>
  <message><source>They will get this ready for you.</source><comment>wait</comment>
    <translation>他们会为您准备好。</translation></message>
  <message><source>Something could not be saved, so we have paused. It is not your fault.</source><comment>halt</comment>
    <translation>有数据无法保存，所以暂停了。这不是您的问题。</translation></message>
  <message><source>Staff</source><comment>staff</comment>
    <translation>工作人员</translation></message>
</context>
</TS>
