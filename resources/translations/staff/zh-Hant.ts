<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>Chart to show</source>
        <translation>要顯示的圖表</translation>
    </message>
    <message>
        <source>Save table…</source>
        <translation>儲存表格…</translation>
    </message>
    <message>
        <source>Set a line</source>
        <translation>設定切點</translation>
    </message>
    <message>
        <source>See each person</source>
        <translation>查看每個人</translation>
    </message>
    <message>
        <source>See the change in full</source>
        <translation>查看完整的變化</translation>
    </message>
    <message>
        <source>Predict a choice</source>
        <translation>預測選擇</translation>
    </message>
    <message>
        <source>See every label</source>
        <translation>查看所有標籤</translation>
    </message>
    <message>
        <source>See each camp</source>
        <translation>查看各陣營</translation>
    </message>
    <message>
        <source>See the differences</source>
        <translation>查看差異</translation>
    </message>
    <message>
        <source>See where raters disagree</source>
        <translation>查看評分者的分歧</translation>
    </message>
    <message>
        <source>See each rater</source>
        <translation>查看每位評分者</translation>
    </message>
    <message>
        <source>See each machine</source>
        <translation>查看每個機器評審</translation>
    </message>
    <message>
        <source>See the arms side by side</source>
        <translation>並列查看各試驗組</translation>
    </message>
    <message>
        <source>See the comparison in full</source>
        <translation>查看完整的比較</translation>
    </message>
    <message>
        <source>Save chart…</source>
        <translation>儲存圖表…</translation>
    </message>
    <message>
        <source>ask more respondents</source>
        <translation>邀請更多受訪者</translation>
    </message>
    <message>
        <source>Grades and categories are counted, but they are not scored.</source>
        <translation>等第與類別會計入數量，但不計分。</translation>
    </message>
    <message>
        <source>There are no yes/no or pair answers, so any scores are the prior&apos;s and say nothing about the targets.</source>
        <translation>目前沒有是非題或二選一的回答，分數只反映先驗，不代表評分對象。</translation>
    </message>
    <message>
        <source>The fit has not converged, so its scores and intervals may be wrong. More answers usually mend this.</source>
        <translation>模型尚未收斂，分數與區間可能有誤。通常增加回答即可改善。</translation>
    </message>
    <message>
        <source>Answers do not link everything on &quot;{dimension}&quot;. Do not compare scores across unlinked parts.</source>
        <translation>回答尚未連結「{dimension}」上的所有對象。請勿比較未連結部分之間的分數。</translation>
    </message>
    <message>
        <source>Respondents form {n} camps. Scores are their average; see each camp&apos;s own.</source>
        <translation>受訪者分成 {n} 個陣營。分數是各陣營的平均，請另看各陣營的分數。</translation>
    </message>
    <message>
        <source>With over {n:,} yes/no answers from a table, labels are given but no scores.</source>
        <translation>從表格匯入的是非題回答超過 {n:,} 筆，因此只給出標籤，不給分數。</translation>
    </message>
    <message>
        <source>and more in model-checks.csv</source>
        <translation>其餘見 model-checks.csv</translation>
    </message>
    <message>
        <source>On &quot;{dimension}&quot;, choices go round in a circle among {sets:join; }, so verdicts among them are withheld. Read each pair&apos;s own answers in comparisons.csv, and ask about one quality at a time.</source>
        <translation>在「{dimension}」上，{sets:join；} 之間的選擇形成循環，因此不給出它們之間的判定。請查看 comparisons.csv 中每一對的回答，並且一次只問一種特質。</translation>
    </message>
    <message>
        <source>On &quot;{dimension}&quot;, choices follow no single order, so verdicts, ranks and reliability are withheld. Read each pair&apos;s own answers in comparisons.csv, and ask about one quality at a time.</source>
        <translation>在「{dimension}」上，選擇不符合任何單一順序，因此不給出判定、名次與信度。請查看 comparisons.csv 中每一對的回答，並且一次只問一種特質。</translation>
    </message>
    <message>
        <source>The questions on &quot;{dimension}&quot; measure more than one thing, so verdicts, ranks and reliability are withheld. Give {sets:join; } a dimension apart from the rest, and save that as a correction.</source>
        <translation>「{dimension}」的問題測量了不只一種特質，因此不給出判定、名次與信度。請將 {sets:join；} 移到另一個維度，並儲存為更正。</translation>
    </message>
    <message>
        <source>On &quot;{dimension}&quot;, some questions are answered as if they were one: {sets:join; }. Intervals are widened {wider:.2f} times and may still be too narrow; reliability and verdicts on one person are withheld. Ask only one question of each set.</source>
        <translation>在「{dimension}」上，有些問題被當成同一題來回答：{sets:join；}。區間已放寬為 {wider:.2f} 倍，但仍可能過窄；不給出信度與對個人的判定。每一組請只問一題。</translation>
    </message>
    <message>
        <source>On &quot;{dimension}&quot;, some questions work differently from visit to visit: {sets:join; }. Verdicts on change are withheld. Move those questions to a dimension of their own, and save that as a correction.</source>
        <translation>在「{dimension}」上，有些問題在各次到訪中表現不同：{sets:join；}。因此不給出對變化的判定。請將這些問題移到獨立的維度，並儲存為更正。</translation>
    </message>
    <message>
        <source>additivity</source>
        <translation>可加性</translation>
    </message>
    <message>
        <source>transitivity</source>
        <translation>遞移性</translation>
    </message>
    <message>
        <source>dimensionality</source>
        <translation>單一維度性</translation>
    </message>
    <message>
        <source>local independence</source>
        <translation>局部獨立性</translation>
    </message>
    <message>
        <source>invariance across visits</source>
        <translation>各次到訪間的恆等性</translation>
    </message>
    <message>
        <source>The model passes its checks</source>
        <translation>模型通過檢核</translation>
    </message>
    <message>
        <source>The goal is reached</source>
        <translation>已達成目標</translation>
    </message>
    <message>
        <source>Questions work alike in them</source>
        <translation>問題在其中表現一致</translation>
    </message>
    <message>
        <source>answers of that kind: {n:,}</source>
        <translation>這類回答：{n:,} 筆</translation>
    </message>
    <message>
        <source>{n} of {all} answers were asked by Binquire; a table cannot show this</source>
        <translation>{all} 個回答中有 {n} 個由 Binquire 提問；表格無法證明這一點</translation>
    </message>
    <message>
        <source>{n} of {all} answers were asked by Binquire</source>
        <translation>{all} 個回答中有 {n} 個由 Binquire 提問</translation>
    </message>
    <message>
        <source>there are no stimuli</source>
        <translation>沒有刺激</translation>
    </message>
    <message>
        <source>the options are composed, and show only their levels</source>
        <translation>方案由程式組成，只顯示各水準</translation>
    </message>
    <message>
        <source>the text of &quot;{name}&quot; names its condition</source>
        <translation>「{name}」的文字透露了它的條件</translation>
    </message>
    <message>
        <source>the researcher declares it; no data can show it</source>
        <translation>由研究者聲明；資料無法顯示這一點</translation>
    </message>
    <message>
        <source>no data can show it, and the study does not declare it</source>
        <translation>資料無法顯示這一點，研究中也未聲明</translation>
    </message>
    <message>
        <source>these questions and answers allow none</source>
        <translation>這些問題與回答無法做任何檢核</translation>
    </message>
    <message>
        <source>passed: {names:join, }</source>
        <translation>通過：{names:join、}</translation>
    </message>
    <message>
        <source>failed: {names:join, }</source>
        <translation>未通過：{names:join、}</translation>
    </message>
    <message>
        <source>no number of respondents is set as a goal</source>
        <translation>未設定受訪者人數目標</translation>
    </message>
    <message>
        <source>it is reached</source>
        <translation>已達成</translation>
    </message>
    <message>
        <source>the study is {share:.0%} of the way</source>
        <translation>研究已完成 {share:.0%}</translation>
    </message>
    <message>
        <source>there is only one thing to ask</source>
        <translation>只有一件事可問</translation>
    </message>
    <message>
        <source>sittings differ in their order</source>
        <translation>各場次的順序不同</translation>
    </message>
    <message>
        <source>no two sittings differ in their order</source>
        <translation>各場次的順序都相同</translation>
    </message>
    <message>
        <source>no question has sides</source>
        <translation>沒有分左右的問題</translation>
    </message>
    <message>
        <source>there are too few answers with real sides</source>
        <translation>記有真實左右位置的回答太少</translation>
    </message>
    <message>
        <source>each was on the left about half the time</source>
        <translation>每一項約有一半的次數在左邊</translation>
    </message>
    <message>
        <source>some stood mostly on one side</source>
        <translation>有些項目多半出現在同一邊</translation>
    </message>
    <message>
        <source>respondent effects take {least} respondents, and there are {n}</source>
        <translation>估計受訪者效應需要 {least} 位受訪者，目前有 {n} 位</translation>
    </message>
    <message>
        <source>answers link all that is compared</source>
        <translation>回答已連結所有要比較的對象</translation>
    </message>
    <message>
        <source>{n} of {all} were chosen adaptively</source>
        <translation>{all} 題中有 {n} 題為適性選出</translation>
    </message>
    <message>
        <source>{dimension}: too few answers or respondents</source>
        <translation>{dimension}：回答或受訪者太少</translation>
    </message>
    <message>
        <source>too few respondents have held-out answers</source>
        <translation>有保留回答的受訪者太少</translation>
    </message>
    <message>
        <source>log loss {loss:.3f} where the model expects {expected:.3f}</source>
        <translation>對數損失為 {loss:.3f}，模型預期為 {expected:.3f}</translation>
    </message>
    <message>
        <source>there are none to compare</source>
        <translation>沒有可比較的情境或組別</translation>
    </message>
    <message>
        <source>there are none to report</source>
        <translation>沒有可報告的差異</translation>
    </message>
    <message>
        <source>this would overwrite your {names:list}, which you wrote or changed. Move that away, or choose another folder.</source>
        <translation>這會覆寫您撰寫或修改過的 {names:list}。請將它移走，或選擇其他資料夾。</translation>
    </message>
    <message>
        <source>There is no covariance.csv, as the scores number over {n:,}. Use draws.csv.</source>
        <translation>分數超過 {n:,} 個，因此沒有 covariance.csv。請改用 draws.csv。</translation>
    </message>
    <message>
        <source>There is no wins.csv, as the stimuli number over {n:,}. Use comparisons.csv.</source>
        <translation>刺激超過 {n:,} 個，因此沒有 wins.csv。請改用 comparisons.csv。</translation>
    </message>
    <message>
        <source>Yes/no or pair answers</source>
        <translation>是非題或二選一的回答</translation>
    </message>
    <message>
        <source>Some levels have not been compared yet, so their worths are not known. More answers usually mend this.</source>
        <translation>有些水準尚未比較過，因此還不知道其效用值。通常增加回答即可改善。</translation>
    </message>
    <message>
        <source>Answers to {names:list40} run against the other questions, so they were scored the other way round. Check the wording, change &quot;reverse&quot; and save that as a correction. If it is the others that are marked wrongly, the scores are upside down until you correct those.</source>
        <translation>{names:list40} 的回答與其他問題的方向相反，因此已反過來計分。請檢查措辭，更改「反向」設定，並儲存為更正。若設定錯誤的其實是其他問題，在更正它們之前，分數的高低是顛倒的。</translation>
    </message>
    <message>
        <source>People with higher scores on &quot;{dimension}&quot; skipped more. Had they answered, a mean could be up to {up:.2f} higher or {down:.2f} lower.</source>
        <translation>「{dimension}」分數較高的人略過較多題。若他們作答，平均數最多可能高 {up:.2f} 或低 {down:.2f}。</translation>
    </message>
    <message>
        <source>People with lower scores on &quot;{dimension}&quot; skipped more. Had they answered, a mean could be up to {down:.2f} lower or {up:.2f} higher.</source>
        <translation>「{dimension}」分數較低的人略過較多題。若他們作答，平均數最多可能低 {down:.2f} 或高 {up:.2f}。</translation>
    </message>
    <message>
        <source>Skipping on &quot;{dimension}&quot; differs by {factors:join, }. Had everyone answered, a mean could be up to {down:.2f} lower or {up:.2f} higher.</source>
        <translation>「{dimension}」的略過情形因{factors:join, }而異。若人人作答，平均數最多可能低 {down:.2f} 或高 {up:.2f}。</translation>
    </message>
    <message>
        <source>These questions work differently by {factor}: {questions:join, }.</source>
        <translation>這些問題在不同{factor}下表現不一：{questions:join, }。</translation>
    </message>
    <message>
        <source>The fit of the labels for &quot;{question}&quot; has not converged, so their probabilities may be wrong.</source>
        <translation>「{question}」標籤的擬合尚未收斂，因此其機率可能有誤。</translation>
    </message>
    <message>
        <source>On &quot;{dimension}&quot;, worths do not simply add up for {sets:join; }: a number counts unevenly, or two attributes depend on each other. Their worths are averages, shares may be off, and their trade-offs are withheld. In a new study, or one imported afresh, give each level of that number a worth of its own, or join the two attributes into one.</source>
        <translation>在「{dimension}」上，{sets:join；} 的效用值無法直接相加：某個數值的每單位影響並不均等，或兩個屬性互相影響。它們的效用值只是平均，占比可能有偏差，因此不給出它們的取捨。請在新的或重新匯入的研究中，讓該數值的每個水準各有效用值，或把兩個屬性合併為一個。</translation>
    </message>
    <message>
        <source>Blind stimuli</source>
        <translation>刺激不透露來源</translation>
    </message>
    <message>
        <source>Randomised order</source>
        <translation>順序隨機</translation>
    </message>
    <message>
        <source>Balanced sides</source>
        <translation>左右平衡</translation>
    </message>
    <message>
        <source>A converged fit of question and respondent effects</source>
        <translation>問題與受訪者效應的擬合已收斂</translation>
    </message>
    <message>
        <source>Linked data</source>
        <translation>資料互相連結</translation>
    </message>
    <message>
        <source>Adaptive asking</source>
        <translation>適性提問</translation>
    </message>
    <message>
        <source>Halves of the respondents agree</source>
        <translation>兩半受訪者的結果一致</translation>
    </message>
    <message>
        <source>Held-out answers are as predicted</source>
        <translation>對保留回答的預測如模型所預期</translation>
    </message>
    <message>
        <source>Reversals agree</source>
        <translation>左右對調後選擇一致</translation>
    </message>
    <message>
        <source>Two planned contexts or groups</source>
        <translation>兩個事先規劃的情境或組別</translation>
    </message>
    <message>
        <source>Real differences between them are reported</source>
        <translation>已報告其間的真實差異</translation>
    </message>
    <message>
        <source>it takes two named beforehand, of {n} people each</source>
        <translation>需要兩個事先指定者，各有 {n} 人</translation>
    </message>
    <message>
        <source>R-hat is at most {rhat:.2f}, with {n:.0f} effective draws</source>
        <translation>R-hat 最高為 {rhat:.2f}，有效抽樣數為 {n:.0f}</translation>
    </message>
    <message>
        <source>answers do not link everything on {dimensions:join, }</source>
        <translation>回答尚未連結 {dimensions:join, } 上的所有對象</translation>
    </message>
    <message>
        <source>answers do not link everything on any dimension</source>
        <translation>回答尚未連結任何維度上的所有對象</translation>
    </message>
    <message>
        <source>it takes {n} pairs answered with their sides reversed</source>
        <translation>需要 {n} 次左右對調後的配對回答</translation>
    </message>
    <message>
        <source>{n} of {all} agree; the model expects {expected:.0%}</source>
        <translation>{all} 次中有 {n} 次一致；模型預期為 {expected:.0%}</translation>
    </message>
    <message>
        <source>every question works alike by {factors:join, }</source>
        <translation>每個問題在不同{factors:join, }下表現一致</translation>
    </message>
    <message>
        <source>{questions:join, } works differently by {factor}</source>
        <translation>{questions:join, } 在不同{factor}下表現不一</translation>
    </message>
    <message>
        <source>too few answers to tell for {questions:join, } by {factor}</source>
        <translation>回答太少，無法判斷 {questions:join, } 在不同{factor}下的表現</translation>
    </message>
    <message>
        <source>see the contrasts by {factors:join, }</source>
        <translation>請見各{factors:join, }的對比</translation>
    </message>
    <message>
        <source>Hard checks first, then {first}{tie_breakers:join}.</source>
        <translation>先看硬性檢查，再看 {first}{tie_breakers:join}。</translation>
    </message>
    <message>
        <source>, then {name} as a tie-breaker</source>
        <translation>，平手時再看 {name}</translation>
    </message>
    <message>
        <source>It takes {n} gold answers that both the machine and people were given.</source>
        <translation>需要 {n} 個機器與人都評判過的標準答案。</translation>
    </message>
    <message>
        <source>No machine has judged this study&apos;s stimuli. Import them as a machine&apos;s.</source>
        <translation>還沒有機器評判過這個研究的刺激。請將其回答匯入為機器的回答。</translation>
    </message>
    <message>
        <source>No threshold can be learnt. {reason} Type a confidence instead.</source>
        <translation>無法推得門檻。{reason}請改為輸入信心。</translation>
    </message>
    <message>
        <source>&quot;{judge}&quot; is that sure of every answer, so nothing is left for people. Type a higher confidence.</source>
        <translation>「{judge}」對每個回答都有這樣的把握，沒有需要轉交的部分。請輸入更高的信心。</translation>
    </message>
    <message>
        <source>this is a file. Name a folder for the export.</source>
        <translation>這是一個檔案。請指定匯出用的資料夾。</translation>
    </message>
    <message>
        <source>The workbook has only the first {n:,} rows of {name}.csv.</source>
        <translation>活頁簿只包含 {name}.csv 的前 {n:,} 列。</translation>
    </message>
    <message>
        <source>Warning: {warning}</source>
        <translation>警告：{warning}</translation>
    </message>
    <message>
        <source>Stimuli are blind if nothing shows what made them. Held-out answers were kept from the fit, to test it. A reversal is a pair asked again with the sides swapped.</source>
        <translation>「不透露來源」是指看不出刺激是怎麼產生的。保留回答不參與配適，用來檢驗它。左右對調是把同一個配對交換位置後再問一次。</translation>
    </message>
    <message>
        <source>collect answers to yes/no or pair questions</source>
        <translation>蒐集是非題或二選一的回答</translation>
    </message>
    <message>
        <source>keep the names of conditions out of the stimuli</source>
        <translation>不要讓刺激中出現條件的名稱</translation>
    </message>
    <message>
        <source>collect more pair answers in the kiosk, which balances the sides</source>
        <translation>用作答畫面蒐集更多二選一的回答，它會平衡左右</translation>
    </message>
    <message>
        <source>go on until answers link everything that is compared</source>
        <translation>繼續蒐集，直到回答連結所有要比較的對象</translation>
    </message>
    <message>
        <source>follow the warning about the failed check</source>
        <translation>依照未通過檢核的警告處理</translation>
    </message>
    <message>
        <source>let Binquire choose the questions adaptively</source>
        <translation>讓 Binquire 適性選題</translation>
    </message>
    <message>
        <source>ask more respondents, to see whether two halves of them give the same result</source>
        <translation>邀請更多受訪者，看兩半的人是否得到相同結果</translation>
    </message>
    <message>
        <source>collect more answers, to see whether the scores predict new ones</source>
        <translation>蒐集更多回答，看分數能否預測新的回答</translation>
    </message>
    <message>
        <source>collect more full sittings, to see whether choices hold when the sides are swapped</source>
        <translation>蒐集更多完整的場次，看左右對調後選擇是否不變</translation>
    </message>
    <message>
        <source>record each respondent&apos;s group or context</source>
        <translation>記錄每位受訪者的組別或情境</translation>
    </message>
    <message>
        <source>allow longer sittings, so that some pairs are asked again with the sides swapped</source>
        <translation>加長場次，讓部分配對能左右對調後再問一次</translation>
    </message>
    <message>
        <source>E means that it does not rest on yes/no or pair questions.</source>
        <translation>E 表示研究不是依據是非題或配對題。</translation>
    </message>
    <message>
        <source>D means that not all of fair asking is on record: hiding who made what, random order and even sides.</source>
        <translation>D 表示公正提問的條件（隱去來源、隨機順序、左右平衡）有些沒有紀錄。</translation>
    </message>
    <message>
        <source>C means that the questions were asked fairly, but the analysis has not passed every check.</source>
        <translation>C 表示提問方式公正，但分析尚未通過所有檢查。</translation>
    </message>
    <message>
        <source>B means that the questions were asked fairly, and the analysis passed its checks.</source>
        <translation>B 表示提問方式公正，且分析通過了檢查。</translation>
    </message>
    <message>
        <source>A means fair questions, checks passed, the goal reached, and a result that holds when tested.</source>
        <translation>A 表示提問公正、通過檢查、達到目標，且結果經得起檢驗。</translation>
    </message>
    <message>
        <source>A+ means all that A does, with the questions shown to work alike in several settings or groups.</source>
        <translation>A+ 表示符合 A 的全部條件，並證明問題在多個情境或組別中作用相同。</translation>
    </message>
    <message>
        <source>The study&apos;s grade is {level}, on a scale from E to A+. It rates the evidence, not the finding.</source>
        <translation>本研究的等級是 {level}（由低到高為 E 到 A+）。它評的是證據，而不是結論。</translation>
    </message>
    <message>
        <source>An imported table cannot show how its questions were asked. For grade C, ask in the kiosk.</source>
        <translation>匯入的表格無法顯示問題是怎麼問的。要達到等級 C，請用作答畫面提問。</translation>
    </message>
    <message>
        <source>Stimuli, in the same order as the rows</source>
        <translation>刺激（順序與各列相同）</translation>
    </message>
    <message>
        <source>Part of the study</source>
        <translation>研究的部分</translation>
    </message>
    <message>
        <source>Whole study ({n} parts)</source>
        <translation>整個研究（共 {n} 個部分）</translation>
    </message>
    <message>
        <source>Part: {name}</source>
        <translation>部分：{name}</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>高於</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>低於</translation>
    </message>
    <message>
        <source>Cannot tell</source>
        <translation>無法判斷</translation>
    </message>
    <message>
        <source>The line is a score of {line:g}. Above it means more of what was asked about. People count once, at their latest visit.</source>
        <translation>切點是 {line:g} 分。高於切點表示所問的狀況較明顯。每人只計最近一次到訪。</translation>
    </message>
    <message>
        <source>By the full fit</source>
        <translation>依完整配適</translation>
    </message>
    <message>
        <source>A side is named from a chance of {confidence:g}.</source>
        <translation>機率達 {confidence:g} 才判定在哪一側。</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代碼</translation>
    </message>
    <message>
        <source>Side of the line</source>
        <translation>在切點哪一側</translation>
    </message>
    <message>
        <source>Of {people}: {above:,} above the line, {below:,} below it, and {cannot_tell:,} too close to tell.</source>
        <translation>{people}中：{above:,} 人高於切點，{below:,} 人低於切點，{cannot_tell:,} 人太接近而無法判斷。</translation>
    </message>
    <message>
        <source>A person is put on a side only when that is at least {confidence} likely.</source>
        <translation>機率至少達 {confidence}，才判定某人在哪一側。</translation>
    </message>
    <message>
        <source>Chance above</source>
        <translation>高於的機率</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>Each person against the line</source>
        <translation>每個人與切點的比較</translation>
    </message>
    <message>
        <source>Reliability for a minute</source>
        <translation>每分鐘的信度</translation>
    </message>
    <message>
        <source>Seconds a person</source>
        <translation>每人秒數</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>略過</translation>
    </message>
    <message>
        <source>Binary answers</source>
        <translation>二元回答</translation>
    </message>
    <message>
        <source>For the same reliability, ratings take {times} times as long.</source>
        <translation>要達到相同信度，評分所需時間的倍數為 {times}。</translation>
    </message>
    <message>
        <source>But their scores disagree, so they may not measure the same thing.</source>
        <translation>但兩者的分數並不一致，測量的可能不是同一件事。</translation>
    </message>
    <message>
        <source>Binary answers beat ratings: they gave more reliability for the time spent.</source>
        <translation>二元回答勝過評分：花同樣的時間，信度較高。</translation>
    </message>
    <message>
        <source>Ratings beat binary answers: they gave more reliability for the time spent.</source>
        <translation>評分勝過二元回答：花同樣的時間，信度較高。</translation>
    </message>
    <message>
        <source>The answers cannot tell whether binary answers or ratings use time better.</source>
        <translation>目前的回答無法判斷二元回答與評分何者較省時間。</translation>
    </message>
    <message>
        <source>Binary answers are yes or no, this or that. Reliability is how well scores tell things apart, from 0 to 1.</source>
        <translation>二元回答就是「是或否」、「這個或那個」。信度是分數能分辨差異的程度，從 0 到 1。</translation>
    </message>
    <message>
        <source>The reliability that scores would have after one minute of answering for each stimulus or, about oneself, for each person. It does not depend on the size of an arm. Lines are 95% intervals.</source>
        <translation>每個刺激（自陳時為每個人）作答一分鐘後，分數會有的信度。它與試驗組的人數無關。線段為 95% 區間。</translation>
    </message>
    <message>
        <source>Which does better</source>
        <translation>何者較佳</translation>
    </message>
    <message>
        <source>The parts {parts}, with 95% intervals. The time for a person follows from each part&apos;s length.</source>
        <translation>{parts}兩個部分，附 95% 區間。每人所花的時間取決於各部分的長度。</translation>
    </message>
    <message>
        <source>Binary answers and ratings</source>
        <translation>二元回答與評分</translation>
    </message>
    <message>
        <source>The two parts&apos; scores correlate {r}.</source>
        <translation>兩個部分的分數相關為 {r}。</translation>
    </message>
    <message>
        <source>Without their errors, that would be about {r}.</source>
        <translation>若無誤差，約為 {r}。</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒數</translation>
    </message>
    <message>
        <source>Inattention</source>
        <translation>不專心</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>備註</translation>
    </message>
    <message>
        <source>Everyone who took part</source>
        <translation>所有受訪者</translation>
    </message>
    <message>
        <source>Excluded: {reason}</source>
        <translation>已排除：{reason}</translation>
    </message>
    <message>
        <source>Find a code</source>
        <translation>尋找代碼</translation>
    </message>
    <message>
        <source>Exclude…</source>
        <translation>排除…</translation>
    </message>
    <message>
        <source>Include again</source>
        <translation>重新納入</translation>
    </message>
    <message>
        <source>Withdraw…</source>
        <translation>退出…</translation>
    </message>
    <message>
        <source>Excluding keeps the answers out of the results and can be undone. Withdrawing erases them.</source>
        <translation>排除只是不把回答計入結果，可以復原。退出則會清除回答。</translation>
    </message>
    <message>
        <source>Camp {n}</source>
        <translation>陣營 {n}</translation>
    </message>
    <message>
        <source>Flow and background</source>
        <translation>流程與背景</translation>
    </message>
    <message>
        <source>An arm is one course through the study. Each person is given one at random.</source>
        <translation>試驗組是研究中的一條路線，每人隨機分到其中一組。</translation>
    </message>
    <message>
        <source>An attribute is something in which options differ, such as price. A level is one of its values.</source>
        <translation>屬性是方案之間不同的地方，例如價格。水準是屬性的一個值。</translation>
    </message>
    <message>
        <source>The findings in full</source>
        <translation>完整的發現</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>分數</translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation>評分</translation>
    </message>
    <message>
        <source>Each person</source>
        <translation>每個人</translation>
    </message>
    <message>
        <source>Cut-off</source>
        <translation>切點</translation>
    </message>
    <message>
        <source>Trade-offs</source>
        <translation>取捨</translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation>模擬器</translation>
    </message>
    <message>
        <source>Pair by pair</source>
        <translation>逐對比較</translation>
    </message>
    <message>
        <source>A verdict says whether one of two is clearly better, or that the answers cannot tell.</source>
        <translation>判定說明兩者之中是否有一個明確較好，或是回答還無法判斷。</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差異</translation>
    </message>
    <message>
        <source>Between groups, visits, contexts (where people answered) and conditions (what made a stimulus).</source>
        <translation>比較各組別、各次到訪、情境（在哪裡作答）與條件（刺激是怎麼產生的）。</translation>
    </message>
    <message>
        <source>How far to trust it</source>
        <translation>結果有多可信</translation>
    </message>
    <message>
        <source>Pairs asked</source>
        <translation>問過的配對</translation>
    </message>
    <message>
        <source>Time and effort</source>
        <translation>時間與負擔</translation>
    </message>
    <message>
        <source>Burden is what answering cost people: time, skips and leaving early.</source>
        <translation>負擔是作答的代價：時間、跳過與提早離開。</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Checks and ordering</source>
        <translation>檢查與排序</translation>
    </message>
    <message>
        <source>Results that you measured outside the study. A hard check is one that a stimulus must pass.</source>
        <translation>您在研究之外測得的結果。硬性檢查是刺激必須通過的檢查。</translation>
    </message>
    <message>
        <source>Who agrees and who differs</source>
        <translation>誰看法一致，誰不同</translation>
    </message>
    <message>
        <source>Camps</source>
        <translation>陣營</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進度</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>The slope is how sharply answers follow the score, and the threshold is how hard it is to say yes.</source>
        <translation>斜率是回答隨分數變化的陡峭程度，門檻是回答「是」的難度。</translation>
    </message>
    <message>
        <source>Who answered, and how</source>
        <translation>誰回答了，怎麼回答</translation>
    </message>
    <message>
        <source>Respondents</source>
        <translation>受訪者</translation>
    </message>
    <message>
        <source>Burden</source>
        <translation>負擔</translation>
    </message>
    <message>
        <source>The parts</source>
        <translation>各部分</translation>
    </message>
    <message>
        <source>The study&apos;s grade is the lowest of its parts&apos;. Each part says what it lacks.</source>
        <translation>研究的等級是各部分中最低的。各部分會說明還缺什麼。</translation>
    </message>
    <message>
        <source>Arms side by side</source>
        <translation>試驗組並列</translation>
    </message>
    <message>
        <source>Binary or ratings</source>
        <translation>二元或評分</translation>
    </message>
    <message>
        <source>Laptops</source>
        <translation>筆電</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>等級</translation>
    </message>
    <message>
        <source>Skipped or tied</source>
        <translation>略過或平手</translation>
    </message>
    <message>
        <source>Choice changed when the sides were reversed</source>
        <translation>左右對調後改變選擇</translation>
    </message>
    <message>
        <source>Answer changed on a repeat</source>
        <translation>重複提問時改變回答</translation>
    </message>
    <message>
        <source>Sittings left early</source>
        <translation>提早離開的場次</translation>
    </message>
    <message>
        <source>9 in 10 within {seconds}</source>
        <translation>九成在 {seconds} 秒內</translation>
    </message>
    <message>
        <source>within a part</source>
        <translation>在一個部分之內</translation>
    </message>
    <message>
        <source>Change in time from question 1 to {n}</source>
        <translation>第 1 題到第 {n} 題的作答時間變化</translation>
    </message>
    <message>
        <source>Adjusted grade</source>
        <translation>校正後評分</translation>
    </message>
    <message>
        <source>The mean grade is adjusted for harsh or lenient raters, and drawn to the middle where grades are few.</source>
        <translation>平均評分已依評分者的寬嚴校正；評分少時會往中間靠攏。</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>ahead</source>
        <translation>領先</translation>
    </message>
    <message>
        <source>Each row is the highest of its set.</source>
        <translation>每一列是該集合中最高的。</translation>
    </message>
    <message>
        <source>Lines and ranks show what is still possible, with 95% probability.</source>
        <translation>線段與名次是有 95% 機率的可能範圍。</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>not asked yet</source>
        <translation>尚未問到</translation>
    </message>
    <message>
        <source>judged once</source>
        <translation>評判過 1 次</translation>
    </message>
    <message>
        <source>judged {n:,} times</source>
        <translation>評判過 {n:,} 次</translation>
    </message>
    <message>
        <source>How often each has been asked about. This is no ranking.</source>
        <translation>每一項被問到的次數。這不是排名。</translation>
    </message>
    <message>
        <source>Answers so far</source>
        <translation>目前的回答數</translation>
    </message>
    <message>
        <source>{a} over {b}</source>
        <translation>{a} 勝 {b}</translation>
    </message>
    <message>
        <source>{have} of {want}</source>
        <translation>{have}／{want}</translation>
    </message>
    <message>
        <source>How often each was chosen over the other.</source>
        <translation>兩者相比時被選中的次數。</translation>
    </message>
    <message>
        <source>Each pair&apos;s own answers</source>
        <translation>各配對本身的回答</translation>
    </message>
    <message>
        <source>Sittings still going</source>
        <translation>仍在進行的場次</translation>
    </message>
    <message>
        <source>Place in the sitting</source>
        <translation>場次中的第幾題</translation>
    </message>
    <message>
        <source>Burden through a sitting</source>
        <translation>場次中的負擔變化</translation>
    </message>
    <message>
        <source>By the question&apos;s place in its sitting. Later places come only from those who went on, and none is shown that very few reached. Burden never enters a score.</source>
        <translation>依問題在場次中的順序呈現。後段只來自繼續作答的人，極少人答到的位置不顯示。負擔絕不計入分數。</translation>
    </message>
    <message>
        <source>The band holds the middle half of the times.</source>
        <translation>色帶涵蓋中間一半的作答時間。</translation>
    </message>
    <message>
        <source>The order of asking is not known, so burden through a sitting cannot be shown.</source>
        <translation>提問順序不明，因此無法顯示場次中的負擔變化。</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Of its goal</source>
        <translation>目標進度</translation>
    </message>
    <message>
        <source>Questions put</source>
        <translation>提問數</translation>
    </message>
    <message>
        <source>Median seconds</source>
        <translation>秒數中位數</translation>
    </message>
    <message>
        <source>Burden by part</source>
        <translation>各部分的負擔</translation>
    </message>
    <message>
        <source>The mean rating is {mean}, on a scale from {low} to {high}.</source>
        <translation>平均評分是 {mean}，量尺從 {low} 到 {high}。</translation>
    </message>
    <message>
        <source>How often each step was given. The mean is {mean}.</source>
        <translation>各等級被選的次數。平均為 {mean}。</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>Value [95% interval]</source>
        <translation>數值 [95% 區間]</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>說明</translation>
    </message>
    <message>
        <source>A camp is people whose answers show a shared view that the others lack.</source>
        <translation>陣營是一群人，他們的回答顯示出其他人沒有的共同看法。</translation>
    </message>
    <message>
        <source>Each camp&apos;s own view, with 95% intervals. Disagreement is a finding, not an error.</source>
        <translation>各陣營自己的看法與 95% 區間。意見分歧是一項發現，不是誤差。</translation>
    </message>
    <message>
        <source>People fall into {n} camps that disagree, of about {shares}.</source>
        <translation>受訪者分成 {n} 個看法不同的陣營，約各占 {shares}。</translation>
    </message>
    <message>
        <source>The largest holds {lower} to {upper} of people, with 95% probability.</source>
        <translation>最大的陣營有 95% 的機率占 {lower} 到 {upper}。</translation>
    </message>
    <message>
        <source>Decide for each camp, not by the average of all.</source>
        <translation>請分別為各陣營做決定，不要只看全體平均。</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>陣營</translation>
    </message>
    <message>
        <source>Share of the population [95% interval]</source>
        <translation>母體占比 [95% 區間]</translation>
    </message>
    <message>
        <source>In no camp for sure: {people}.</source>
        <translation>無法確定屬於哪個陣營：{people}。</translation>
    </message>
    <message>
        <source>The size of each camp</source>
        <translation>各陣營的大小</translation>
    </message>
    <message>
        <source>Shown are the {n} of {all} stimuli on which they differ most.</source>
        <translation>圖中是 {all} 個刺激中差異最大的 {n} 個。</translation>
    </message>
    <message>
        <source>Asked: {pairs}.</source>
        <translation>已提問：{pairs}。</translation>
    </message>
    <message>
        <source>Heaviest line: {answers}</source>
        <translation>最粗的線：{answers}</translation>
    </message>
    <message>
        <source>Each cell is a pair, shaded by its answers. Rows run set by set, from the highest score down.</source>
        <translation>每一格是一組配對，深淺表示回答數。各列依集合排列，分數由高到低。</translation>
    </message>
    <message>
        <source>Some stimuli are not linked yet.</source>
        <translation>有些刺激尚未連結。</translation>
    </message>
    <message>
        <source>Answers link the stimuli in use within each set, and not across sets.</source>
        <translation>回答連結了各集合內使用中的刺激，但沒有跨集合連結。</translation>
    </message>
    <message>
        <source>With the yes/no answers, which are not drawn, they link all the stimuli in use.</source>
        <translation>加上未畫出的是非題回答，所有使用中的刺激都已連結。</translation>
    </message>
    <message>
        <source>Answers link all the stimuli in use.</source>
        <translation>回答已連結所有使用中的刺激。</translation>
    </message>
    <message>
        <source>Not asked</source>
        <translation>未提問</translation>
    </message>
    <message>
        <source>Answers: {n}</source>
        <translation>回答數：{n}</translation>
    </message>
    <message>
        <source>There are too many stimuli to chart every pair. The exported tables list them.</source>
        <translation>刺激太多，無法畫出每一組配對。請見匯出的表格。</translation>
    </message>
    <message>
        <source>A line joins two stimuli that were compared; heavier means more answers.</source>
        <translation>連線表示兩個刺激曾被比較，越粗代表回答越多。</translation>
    </message>
    <message>
        <source>Comparison graph</source>
        <translation>比較關係圖</translation>
    </message>
    <message>
        <source>Lines are 95% intervals. Judge a difference by its own interval, not by the overlap of these.</source>
        <translation>線段是 95% 區間。判斷差異時請看差異本身的區間，不要看這些線段是否重疊。</translation>
    </message>
    <message>
        <source>Its win rate is the mean over its stimuli in this study.</source>
        <translation>其勝率是本研究中該條件各刺激的平均。</translation>
    </message>
    <message>
        <source>Win rates by {factor}</source>
        <translation>各{factor}的勝率</translation>
    </message>
    <message>
        <source>Each 95% interval is for that difference alone. The verdict allows for how many were compared, so an interval can leave out zero and still be uncertain (hollow dot).</source>
        <translation>每個 95% 區間只針對該項差異。判定已考慮比較的次數，因此區間即使不含零，仍可能是不確定（空心點）。</translation>
    </message>
    <message>
        <source>Difference in score</source>
        <translation>分數差</translation>
    </message>
    <message>
        <source>Difference in worth, against the base level</source>
        <translation>效用值的差異（相對於基準水準）</translation>
    </message>
    <message>
        <source>Scores by {factor}</source>
        <translation>各{factor}的分數</translation>
    </message>
    <message>
        <source>overall</source>
        <translation>整體</translation>
    </message>
    <message>
        <source>Shown are the {n} clearest of {all}.</source>
        <translation>圖中是 {all} 項中最明確的 {n} 項。</translation>
    </message>
    <message>
        <source>The question is reversed, so a higher worth means being chosen less.</source>
        <translation>此題為反向題，效用值越高表示越少被選。</translation>
    </message>
    <message>
        <source>Worth [95% interval]</source>
        <translation>效用值 [95% 區間]</translation>
    </message>
    <message>
        <source>Worths</source>
        <translation>效用值</translation>
    </message>
    <message>
        <source>Worth ({unit})</source>
        <translation>效用值（{unit}）</translation>
    </message>
    <message>
        <source>Mean [95% interval]</source>
        <translation>平均 [95% 區間]</translation>
    </message>
    <message>
        <source>A level is one of a feature&apos;s values. Its worth is how much it adds, on average, to an option that had the base level (hollow dot). Lines are 95% intervals. The verdict allows for how many levels were compared.</source>
        <translation>水準是一項特點的其中一個值。它的效用值，是它取代基準水準（空心點）後，平均為方案增加多少。線段為 95% 區間。判定已考慮比較的水準數量。</translation>
    </message>
    <message>
        <source>What matters most can be told only once every feature has been compared.</source>
        <translation>每項特徵都比較過之後，才能得知哪一項最重要。</translation>
    </message>
    <message>
        <source>Importance is a feature&apos;s share of what sways a person&apos;s choice, between the worst and the best of it that this study offered. Lines show what is still possible, with 95% probability.</source>
        <translation>重要性是一項特徵在左右個人選擇的因素中所占的比例，以本研究提供的最差與最好內容來比較。線段是有 95% 機率的可能範圍。</translation>
    </message>
    <message>
        <source>Importance [95% interval]</source>
        <translation>重要性 [95% 區間]</translation>
    </message>
    <message>
        <source>Share of what sways a choice (%)</source>
        <translation>在左右選擇的因素中所占比例（%）</translation>
    </message>
    <message>
        <source>What matters most</source>
        <translation>什麼最重要</translation>
    </message>
    <message>
        <source>worse</source>
        <translation>較差</translation>
    </message>
    <message>
        <source>base</source>
        <translation>基準</translation>
    </message>
    <message>
        <source>not compared yet</source>
        <translation>尚未比較</translation>
    </message>
    <message>
        <source>against {level}</source>
        <translation>相對於 {level}</translation>
    </message>
    <message>
        <source>Shown are the {n} of {all} levels on which they differ most.</source>
        <translation>顯示 {all} 個水準中差異最大的 {n} 個。</translation>
    </message>
    <message>
        <source>Worths by {factor}</source>
        <translation>依{factor}的效用值</translation>
    </message>
    <message>
        <source>Difference [95% interval]</source>
        <translation>差異 [95% 區間]</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Some of these cannot be compared with each other: no chain of answers links them.</source>
        <translation>其中有些無法互相比較：沒有回答把它們連結起來。</translation>
    </message>
    <message>
        <source>Differences by {factor}</source>
        <translation>{factor}之間的差異</translation>
    </message>
    <message>
        <source>Each dot is one score. The lower it lies, the better that score is known.</source>
        <translation>每個點是一個分數。位置越低，該分數越精確。</translation>
    </message>
    <message>
        <source>The study has reached its goal.</source>
        <translation>研究已達成目標。</translation>
    </message>
    <message>
        <source>This part has reached its goal.</source>
        <translation>此部分已達成目標。</translation>
    </message>
    <message>
        <source>More answers alone will not mend a failed check. The warning says what to change.</source>
        <translation>光是增加回答，無法補救未通過的檢查。警告中說明了該改什麼。</translation>
    </message>
    <message>
        <source>Ask as many people as you like: no number was set as a goal.</source>
        <translation>想問多少人都可以：目標沒有設定人數。</translation>
    </message>
    <message>
        <source>Collect more answers, {aim}.</source>
        <translation>請繼續收集回答，{aim}。</translation>
    </message>
    <message>
        <source>Collect answers from about {n:,} more respondents, {aim}.</source>
        <translation>請再收集約 {n:,} 位受訪者的回答，{aim}。</translation>
    </message>
    <message>
        <source>Collect answers from one more respondent, {aim}.</source>
        <translation>請再收集一位受訪者的回答，{aim}。</translation>
    </message>
    <message>
        <source>to reach the goal</source>
        <translation>以達成目標</translation>
    </message>
    <message>
        <source>to make every label {sure} sure</source>
        <translation>讓每個標籤都有 {sure} 的把握</translation>
    </message>
    <message>
        <source>to be {sure} sure of the best</source>
        <translation>才有 {sure} 的把握選出最好的</translation>
    </message>
    <message>
        <source>to pin down how much each feature matters</source>
        <translation>以確定每項特點有多重要</translation>
    </message>
    <message>
        <source>to measure each one precisely</source>
        <translation>以精確測量每一項</translation>
    </message>
    <message>
        <source>to learn the broad order</source>
        <translation>以得知大致的順序</translation>
    </message>
    <message>
        <source>Each bar is full when that part of the goal is met.</source>
        <translation>長條填滿即表示該項目標已達成。</translation>
    </message>
    <message>
        <source>For the same precision a fixed design would need an estimated {fixed}; this study took {asked}.</source>
        <translation>要達到相同的精確度，固定設計估計需要 {fixed}；本研究用了 {asked} 個。</translation>
    </message>
    <message>
        <source>Stimuli judged</source>
        <translation>已評判的刺激</translation>
    </message>
    <message>
        <source>Levels compared</source>
        <translation>已比較的水準</translation>
    </message>
    <message>
        <source>Posterior SD</source>
        <translation>後驗標準差</translation>
    </message>
    <message>
        <source>{have}, goal {want}</source>
        <translation>{have}，目標 {want}</translation>
    </message>
    <message>
        <source>probability {have}, goal {want}</source>
        <translation>機率 {have}，目標 {want}</translation>
    </message>
    <message>
        <source>Best {keep} on {dimension}</source>
        <translation>{dimension}的前 {keep} 名</translation>
    </message>
    <message>
        <source>Win rates</source>
        <translation>勝率</translation>
    </message>
    <message>
        <source>Do not compare across sets or parts: no answers link them.</source>
        <translation>請勿跨集合或部分比較：沒有回答把它們連結起來。</translation>
    </message>
    <message>
        <source>Sets or parts, each from its highest down</source>
        <translation>各集合或部分（由高到低）</translation>
    </message>
    <message>
        <source>Stimuli, from the highest down</source>
        <translation>刺激（由高到低）</translation>
    </message>
    <message>
        <source>It follows the score.</source>
        <translation>名次依分數而定。</translation>
    </message>
    <message>
        <source>Win rate [95% interval]</source>
        <translation>勝率 [95% 區間]</translation>
    </message>
    <message>
        <source>largest SD {have}, goal {want}</source>
        <translation>最大標準差 {have}，目標 {want}</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Progress to the goal</source>
        <translation>目標進度</translation>
    </message>
    <message>
        <source>Whole goal</source>
        <translation>整體目標</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精確度</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>已符合</translation>
    </message>
    <message>
        <source>Not met</source>
        <translation>未符合</translation>
    </message>
    <message>
        <source>Waived</source>
        <translation>免除</translation>
    </message>
    <message>
        <source>Declared</source>
        <translation>已聲明</translation>
    </message>
    <message>
        <source>go on until the goal is reached</source>
        <translation>繼續收集，直到達成目標</translation>
    </message>
    <message>
        <source>name two contexts or groups in the study before collecting in them, and ask enough respondents in each</source>
        <translation>在收集之前於研究中指定兩個情境或組別，並在每一個中詢問足夠的受訪者</translation>
    </message>
    <message>
        <source>show that the questions work alike in them</source>
        <translation>證明問題在其中表現一致</translation>
    </message>
    <message>
        <source>if nothing shown gives away who or what made it, tick Blinding under Editor &gt; When to stop &gt; Where it holds</source>
        <translation>若呈現的內容都不會透露出自誰或什麼，請在「編輯器 &gt; 何時停止 &gt; 適用範圍」勾選「盲化」</translation>
    </message>
    <message>
        <source>set a number of respondents as the goal</source>
        <translation>設定受訪者人數目標</translation>
    </message>
    <message>
        <source>Imported answers cannot show how fairly they were asked.</source>
        <translation>匯入的回答無法顯示提問方式是否公平。</translation>
    </message>
    <message>
        <source>A text that people saw names what made it, which may have swayed them.</source>
        <translation>受訪者看到的某段文字寫出了它的來源，可能影響了他們。</translation>
    </message>
    <message>
        <source>Some were shown mostly on one side.</source>
        <translation>有些大多出現在同一側。</translation>
    </message>
    <message>
        <source>The design and the checks earn grade {level}, on a scale from E to A+.</source>
        <translation>研究設計與檢查得到等級 {level}（由低到高為 E 到 A+）。</translation>
    </message>
    <message>
        <source>For grade {level}: {steps}.</source>
        <translation>要達到等級 {level}：{steps}。</translation>
    </message>
    <message>
        <source>Each level needs all those before it. The grade is about the evidence that the scale is stable; it does not say that the questions measure the right thing.</source>
        <translation>每個等級都須先符合前面所有等級。等級說明量尺穩定的證據有多強，並不表示問題測到了該測的東西。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>等級</translation>
    </message>
    <message>
        <source>Need</source>
        <translation>要求</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>狀態</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>證據</translation>
    </message>
    <message>
        <source>Why the grade is {level}</source>
        <translation>為何是 {level} 級</translation>
    </message>
    <message>
        <source>Dates are by each laptop&apos;s own clock. Another laptop&apos;s sittings appear here after a sync.</source>
        <translation>日期依各筆電自己的時鐘。其他筆電的場次在同步後才會出現。</translation>
    </message>
    <message>
        <source>Where one laptop stands out, ask how it is set up and handed over.</source>
        <translation>若某台筆電與眾不同，請了解它的擺設與交給受訪者的方式。</translation>
    </message>
    <message>
        <source>Its latest day</source>
        <translation>最近一天</translation>
    </message>
    <message>
        <source>Earlier days</source>
        <translation>之前各天</translation>
    </message>
    <message>
        <source>Laptop</source>
        <translation>筆電</translation>
    </message>
    <message>
        <source>Left early</source>
        <translation>提早離開</translation>
    </message>
    <message>
        <source>{laptop} (this one)</source>
        <translation>{laptop}（本機）</translation>
    </message>
    <message>
        <source>Sittings by laptop</source>
        <translation>各筆電的場次</translation>
    </message>
    <message>
        <source>All days, by laptop</source>
        <translation>各筆電的累計</translation>
    </message>
    <message>
        <source>{n} on {day}, {all} in all</source>
        <translation>{day} 有 {n} 場，共 {all} 場</translation>
    </message>
    <message>
        <source>Stimulus</source>
        <translation>刺激</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>集合</translation>
    </message>
    <message>
        <source>How much higher than other people they put this kind, beyond their gap on other kinds: in grades, or as a share of answers. Chance alone lists any in about {rate} of studies. bias-by-kind.csv has them all.</source>
        <translation>扣除在其他類別上的差距後，他們給這一類的評價比其他人高多少：以評分為單位，或為回答的比例。約有 {rate} 的研究會純因機遇而列出項目。全部結果見 bias-by-kind.csv。</translation>
    </message>
    <message>
        <source>Kind of stimulus</source>
        <translation>刺激類別</translation>
    </message>
    <message>
        <source>Bias [95% interval]</source>
        <translation>偏誤［95% 區間］</translation>
    </message>
    <message>
        <source>Bias by kind of stimulus</source>
        <translation>依刺激類別的偏誤</translation>
    </message>
    <message>
        <source>No bias by kind of stimulus is clear. bias-by-kind.csv has the intervals.</source>
        <translation>沒有明確的刺激類別偏誤。區間見 bias-by-kind.csv。</translation>
    </message>
    <message>
        <source>Failed checks</source>
        <translation>未通過的檢查</translation>
    </message>
    <message>
        <source>Structured results</source>
        <translation>結構化結果</translation>
    </message>
    <message>
        <source>The study has no policy, so these make no single ordering.</source>
        <translation>本研究沒有排序規則，因此這些結果不合併成單一排序。</translation>
    </message>
    <message>
        <source>Clearly above their own average</source>
        <translation>明顯高於本人的平均</translation>
    </message>
    <message>
        <source>Not clearly above or below their own average</source>
        <translation>未明顯高於或低於本人的平均</translation>
    </message>
    <message>
        <source>Clearly below their own average</source>
        <translation>明顯低於本人的平均</translation>
    </message>
    <message>
        <source>prefers {level}</source>
        <translation>偏好 {level}</translation>
    </message>
    <message>
        <source>{name} comes first.</source>
        <translation>{name}排第一。</translation>
    </message>
    <message>
        <source>Their own score (0 is their average)</source>
        <translation>本人的分數（0 為本人的平均）</translation>
    </message>
    <message>
        <source>{name} matters most.</source>
        <translation>{name}最重要。</translation>
    </message>
    <message>
        <source>One of {names} probably matters most; the answers do not say which.</source>
        <translation>最重要的很可能是{names}其中之一；回答無法指出是哪一個。</translation>
    </message>
    <message>
        <source>Share in their choices (%)</source>
        <translation>在本人選擇中的比重（%）</translation>
    </message>
    <message>
        <source>Clearly matters more than average</source>
        <translation>明顯比平均重要</translation>
    </message>
    <message>
        <source>Not clearly more or less than average</source>
        <translation>與平均沒有明顯差別</translation>
    </message>
    <message>
        <source>Clearly matters less than average</source>
        <translation>明顯不如平均重要</translation>
    </message>
    <message>
        <source>Clearly worth more to them than at the last visit: {names}.</source>
        <translation>對此人的效用值明顯高於上次：{names}。</translation>
    </message>
    <message>
        <source>Clearly worth less to them than at the last visit: {names}.</source>
        <translation>對此人的效用值明顯低於上次：{names}。</translation>
    </message>
    <message>
        <source>Asked in reverse: {question}</source>
        <translation>反向題：{question}</translation>
    </message>
    <message>
        <source>Asked: {question}</source>
        <translation>問題：{question}</translation>
    </message>
    <message>
        <source>The estimates also draw on other people&apos;s answers.</source>
        <translation>估計也參考了其他人的回答。</translation>
    </message>
    <message>
        <source>This visit</source>
        <translation>這次到訪</translation>
    </message>
    <message>
        <source>The last visit</source>
        <translation>上次到訪</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>Further orders that do not fit on this sheet: {n}. The export has them all.</source>
        <translation>另有 {n} 個排序放不進這一頁，匯出的資料中都有。</translation>
    </message>
    <message>
        <source>They chose {name} every time, against {n} of the other {others}.</source>
        <translation>{name}與其餘 {others} 項中的 {n} 項比較過，此人每次都選了它。</translation>
    </message>
    <message>
        <source>The answers do not show what comes first.</source>
        <translation>由回答看不出哪一項排第一。</translation>
    </message>
    <message>
        <source>Clearly higher than at the last visit: {names}.</source>
        <translation>明顯高於上次到訪：{names}。</translation>
    </message>
    <message>
        <source>One of {names} probably comes first; the answers do not say which.</source>
        <translation>排第一的很可能是{names}其中之一；回答無法指出是哪一個。</translation>
    </message>
    <message>
        <source>Clearly lower than at the last visit: {names}.</source>
        <translation>明顯低於上次到訪：{names}。</translation>
    </message>
    <message>
        <source>A dot is the estimate, and its bar the 95% interval. “Place” gives the places that each could well have, so neighbours may be the other way round.</source>
        <translation>圓點是估計值，橫線是 95% 區間。「名次」是每一項可能的名次，所以相鄰的兩項也可能前後對調。</translation>
    </message>
    <message>
        <source>They chose {name} over every other.</source>
        <translation>與其他每一項相比，此人都選了{name}。</translation>
    </message>
    <message>
        <source>A single choice can go either way, so first place is not sure: {names} could have it.</source>
        <translation>單次選擇可能有偶然，所以第一名還不確定：也可能是{names}。</translation>
    </message>
    <message>
        <source>None is clearly first. High for this person: {names}.</source>
        <translation>沒有哪一項明顯排第一。對此人而言較高的有：{names}。</translation>
    </message>
    <message>
        <source>No change since the last visit is clear, though a small one would not show.</source>
        <translation>與上次到訪相比沒有明顯變化，但小的變化看不出來。</translation>
    </message>
    <message>
        <source>{n} not shown</source>
        <translation>{n} 項未列出</translation>
    </message>
    <message>
        <source>The last column says whether the question works alike in each context and group.</source>
        <translation>最後一欄說明該問題在各情境與組別中是否表現一致。</translation>
    </message>
    <message>
        <source>refusals at the consent page, test runs included</source>
        <translation>在同意頁拒絕（含測試）</translation>
    </message>
    <message>
        <source>test sittings</source>
        <translation>測試場次</translation>
    </message>
    <message>
        <source>The figures count people.</source>
        <translation>數字為人數。</translation>
    </message>
    <message>
        <source>Outside these counts are {listed}.</source>
        <translation>未計入：{listed}。</translation>
    </message>
    <message>
        <source>withdrawals of a person or of one sitting, which were erased</source>
        <translation>整個人或單一場次已退出並清除</translation>
    </message>
    <message>
        <source>Allocated, and found ineligible at another sitting: {n:,}.</source>
        <translation>已分派，但在另一場次不符資格：{n:,}。</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Not asked: goal met</source>
        <translation>未詢問：已達目標</translation>
    </message>
    <message>
        <source>Through the parts</source>
        <translation>各部分的經過</translation>
    </message>
    <message>
        <source>Flow of respondents</source>
        <translation>受訪者流程</translation>
    </message>
    <message>
        <source>Ineligible: {n:,}</source>
        <translation>不符資格：{n:,}</translation>
    </message>
    <message>
        <source>declined to say</source>
        <translation>拒答</translation>
    </message>
    <message>
        <source>Stopped before eligibility was known: {n:,}</source>
        <translation>確認資格前即停止：{n:,}</translation>
    </message>
    <message>
        <source>Finished: {n:,}</source>
        <translation>完成：{n:,}</translation>
    </message>
    <message>
        <source>Left early: {n:,}</source>
        <translation>提早離開：{n:,}</translation>
    </message>
    <message>
        <source>Still open: {n:,}</source>
        <translation>尚未結束：{n:,}</translation>
    </message>
    <message>
        <source>Excluded by staff: {n:,}</source>
        <translation>由工作人員排除：{n:,}</translation>
    </message>
    <message>
        <source>{n:,} came to {visit}</source>
        <translation>{visit}：{n:,} 人</translation>
    </message>
    <message>
        <source>Analysed: {n:,}</source>
        <translation>納入分析：{n:,}</translation>
    </message>
    <message>
        <source>Gave no answer: {n:,}</source>
        <translation>未作答：{n:,}</translation>
    </message>
    <message>
        <source>Started: {n:,}</source>
        <translation>開始：{n:,}</translation>
    </message>
    <message>
        <source>Allocated to an arm: {n:,}</source>
        <translation>分派至試驗組：{n:,}</translation>
    </message>
    <message>
        <source>Eligible: {n:,}</source>
        <translation>符合資格：{n:,}</translation>
    </message>
    <message>
        <source>not given</source>
        <translation>未提供</translation>
    </message>
    <message>
        <source>No arm</source>
        <translation>無試驗組</translation>
    </message>
    <message>
        <source>People, without those who were ineligible or excluded.</source>
        <translation>人數，不含不符資格或被排除者。</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Slope ± SD</source>
        <translation>斜率 ± 標準差</translation>
    </message>
    <message>
        <source>Threshold ± SD</source>
        <translation>門檻 ± 標準差</translation>
    </message>
    <message>
        <source>Works alike?</source>
        <translation>表現一致？</translation>
    </message>
    <message>
        <source>The questions</source>
        <translation>各問題</translation>
    </message>
    <message>
        <source>Lead in score</source>
        <translation>分數領先幅度</translation>
    </message>
    <message>
        <source>Question curves</source>
        <translation>問題曲線</translation>
    </message>
    <message>
        <source>The chance of yes, or of a choice, from someone who attends and whose own score or lead this is, with its 95% band. A steeper curve tells more. A question that fixes the scale, or is calibrated, has no band.</source>
        <translation>專心作答、且自己心中的分數或差距為此值的人，回答「是」或選擇該項的機率，以及 95% 區間帶。曲線越陡，資訊越多。用來固定量尺或已校準的問題沒有區間帶。</translation>
    </message>
    <message>
        <source>Each dot is a respondent. Inattention is the share of their answers that probably ignored the question; the model already gives those answers less weight. A consistent view of one&apos;s own is not inattention.</source>
        <translation>每個點是一位受訪者。不專心是指其回答中可能未理會問題的比例；模型已降低這些回答的權重。持續抱持自己的看法不算不專心。</translation>
    </message>
    <message>
        <source>Probably ignored most of the questions: {n} of {people}.</source>
        <translation>{people}中，有 {n} 位可能未理會大部分的問題。</translation>
    </message>
    <message>
        <source>People lean to the left, by {pull} log-odds.</source>
        <translation>受訪者偏向左邊，幅度為 {pull} 對數勝算。</translation>
    </message>
    <message>
        <source>People lean to the right, by {pull} log-odds.</source>
        <translation>受訪者偏向右邊，幅度為 {pull} 對數勝算。</translation>
    </message>
    <message>
        <source>No lean to either side is clear.</source>
        <translation>沒有明顯偏向任何一邊。</translation>
    </message>
    <message>
        <source>No view of their own was found</source>
        <translation>未發現有自己的看法</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>專心程度</translation>
    </message>
    <message>
        <source>Has a view of their own</source>
        <translation>有自己的看法</translation>
    </message>
    <message>
        <source>Respondents, from the most attentive</source>
        <translation>受訪者（由最專心者排起）</translation>
    </message>
    <message>
        <source>Respondents&apos; visits, from the highest score down</source>
        <translation>受訪者的各次到訪（分數由高到低）</translation>
    </message>
    <message>
        <source>This is no diagnosis. To screen by a limit of your own, set a line: the score from which a person is high.</source>
        <translation>這不是診斷。若要依自己的標準篩檢，請設定切點，也就是從幾分起算高。</translation>
    </message>
    <message>
        <source>The answers hardly tell people apart.</source>
        <translation>這些回答幾乎無法分辨個人差異。</translation>
    </message>
    <message>
        <source>The answers tell people apart well.</source>
        <translation>這些回答能清楚分辨個人差異。</translation>
    </message>
    <message>
        <source>The answers tell people apart only roughly.</source>
        <translation>這些回答只能粗略分辨個人差異。</translation>
    </message>
    <message>
        <source>They capture about {share} of how people differ (their reliability).</source>
        <translation>人與人的差異約有 {share} 被測到（即信度）。</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>維度</translation>
    </message>
    <message>
        <source>Correlation [95% interval]</source>
        <translation>相關 [95% 區間]</translation>
    </message>
    <message>
        <source>fails a check</source>
        <translation>未通過檢查</translation>
    </message>
    <message>
        <source>A hollow dot is retired or fails a hard check.</source>
        <translation>空心點表示已停用或未通過硬性檢查。</translation>
    </message>
    <message>
        <source>Score [95% interval]</source>
        <translation>分數 [95% 區間]</translation>
    </message>
    <message>
        <source>How the dimensions go together</source>
        <translation>維度之間的關聯</translation>
    </message>
    <message>
        <source>No answers yet on {dimension} for {names}.</source>
        <translation>{names}在{dimension}上還沒有回答。</translation>
    </message>
    <message>
        <source>overview</source>
        <translation>總覽</translation>
    </message>
    <message>
        <source>Each dot is a stimulus, and its line is the 95% interval.</source>
        <translation>每個點是一個刺激，線段是 95% 區間。</translation>
    </message>
    <message>
        <source>Read along a row; the columns are the same stimuli in the same order. Verdicts of one kind hold together with probability {confidence}. Equivalent means within {margin} of each other.</source>
        <translation>請沿著橫列閱讀；直欄是同樣的刺激，順序相同。同一類判定全部成立的機率為 {confidence}。「相當」指彼此相差在 {margin} 以內。</translation>
    </message>
    <message>
        <source>People are divided</source>
        <translation>看法分歧</translation>
    </message>
    <message>
        <source>Withheld</source>
        <translation>不予判定</translation>
    </message>
    <message>
        <source>Row: {row}
Column: {column}</source>
        <translation>橫列：{row}
直欄：{column}</translation>
    </message>
    <message>
        <source>With over {n} stimuli only neighbours are tested for equivalent and divided; the other cells compare the population&apos;s average.</source>
        <translation>刺激超過 {n} 個時，只檢驗相鄰者是否相當或分歧；其餘格子比較的是母體平均。</translation>
    </message>
    <message>
        <source>A figure is how often people put the row above the column. The verdict is by the scores.</source>
        <translation>數字是橫列勝過直欄的比率。判定則依分數而定。</translation>
    </message>
    <message>
        <source>Uncertain</source>
        <translation>不確定</translation>
    </message>
    <message>
        <source>Row is better</source>
        <translation>橫列較佳</translation>
    </message>
    <message>
        <source>Column is better</source>
        <translation>直欄較佳</translation>
    </message>
    <message>
        <source>Equivalent</source>
        <translation>相當</translation>
    </message>
    <message>
        <source>The row wins {rate} of the time.</source>
        <translation>橫列勝出的比率為 {rate}。</translation>
    </message>
    <message>
        <source>This rests on {answers} from {people}.</source>
        <translation>以上根據 {people}的 {answers}。</translation>
    </message>
    <message>
        <source>“Meaningfully” means by more than {margin:g} in score.</source>
        <translation>「值得在意」是指分數高出 {margin:g} 以上。</translation>
    </message>
    <message>
        <source>“Meaningfully” means that a typical person would prefer the other more than {n} times in 100.</source>
        <translation>「值得在意」是指一般人 100 次中有超過 {n} 次會改選另一個。</translation>
    </message>
    <message>
        <source>It is {chance} likely that no other is meaningfully better.</source>
        <translation>有 {chance} 的機率，其他的都沒有好到值得在意。</translation>
    </message>
    <message>
        <source>Only {people} so far: too few to tell how others would answer.</source>
        <translation>目前只有 {people}：人數太少，無法推知其他人會怎麼回答。</translation>
    </message>
    <message>
        <source>Skips, ties and tests of attention or consistency ({n:,}) are not counted.</source>
        <translation>略過、平手，以及檢查專心或前後一致的回答（{n:,} 個）不計在內。</translation>
    </message>
    <message>
        <source>Among them are {choices}.</source>
        <translation>其中有 {choices}。</translation>
    </message>
    <message>
        <source>Some were asked a question twice.</source>
        <translation>有些人被問了同一個問題兩次。</translation>
    </message>
    <message>
        <source>Start asking from the page Today, or import answers on the page Data.</source>
        <translation>請到「今天」頁開始提問，或到「資料」頁匯入回答。</translation>
    </message>
    <message>
        <source>For a surer order, have more raters grade each one.</source>
        <translation>要讓排序更確定，請讓更多評分者為每一項評分。</translation>
    </message>
    <message>
        <source>No finding can be given: the answers do not fit one scale.</source>
        <translation>無法給出結論：這些回答不符合單一量尺。</translation>
    </message>
    <message>
        <source>Scores assume that everything lies on one scale, from low to high. A check of that failed.</source>
        <translation>分數假定一切都能由低到高排在同一個量尺上。這項檢查沒有通過。</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>整體而言</translation>
    </message>
    <message>
        <source>Findings appear once someone has answered a yes/no or pair question.</source>
        <translation>有人回答是非題或二選一的問題後，這裡就會出現結果。</translation>
    </message>
    <message>
        <source>No answer so far can be scored.</source>
        <translation>目前的回答都無法計分。</translation>
    </message>
    <message>
        <source>There are no answers yet.</source>
        <translation>目前還沒有回答。</translation>
    </message>
    <message>
        <source>{answers}, including {choices}</source>
        <translation>{answers}，其中 {choices}</translation>
    </message>
    <message>
        <source>This sitting was ended for signs of inattention, so its answers give no result.</source>
        <translation>這個場次因有不專心的跡象而結束，因此不提供結果。</translation>
    </message>
    <message>
        <source>Result for {code}</source>
        <translation>{code} 的結果</translation>
    </message>
    <message>
        <source>Also scored: {names}.</source>
        <translation>另有計分：{names}。</translation>
    </message>
    <message>
        <source>Its win rates there are {a} and {b}.</source>
        <translation>它在兩者中的勝率分別為 {a} 與 {b}。</translation>
    </message>
    <message>
        <source>No two stimuli can be compared yet.</source>
        <translation>目前還沒有任何兩個刺激可以比較。</translation>
    </message>
    <message>
        <source>It is too early for one order: some have not been compared with the rest.</source>
        <translation>現在排出單一順序還太早：有些還沒和其餘的比較過。</translation>
    </message>
    <message>
        <source>It is too early for an order: none is clearly ahead yet.</source>
        <translation>現在排順序還太早：還沒有哪一項明顯領先。</translation>
    </message>
    <message>
        <source>Not asked about yet: {names}.</source>
        <translation>尚未問到：{names}。</translation>
    </message>
    <message>
        <source>Or stop now, if the order is already clear enough for you.</source>
        <translation>如果目前的順序對您已經夠清楚，也可以現在就停止。</translation>
    </message>
    <message>
        <source>Not compared: {names}.</source>
        <translation>未納入比較：{names}。</translation>
    </message>
    <message>
        <source>The best so far: {names}.</source>
        <translation>目前最好的：{names}。</translation>
    </message>
    <message>
        <source>The best: {names}.</source>
        <translation>最好的：{names}。</translation>
    </message>
    <message>
        <source>It is too early to name the best. Ahead for now: {names}.</source>
        <translation>現在說哪個最好還太早。暫時領先：{names}。</translation>
    </message>
    <message>
        <source>The stimuli fall into {n} sets, each on a scale of its own.</source>
        <translation>刺激分成 {n} 個集合，各有自己的量尺。</translation>
    </message>
    <message>
        <source>Sets with a clear winner: {clear} of {n}. Each set is on a scale of its own.</source>
        <translation>{n} 個集合中，{clear} 個有明確的第一名。每個集合各有自己的量尺。</translation>
    </message>
    <message>
        <source>People are divided, and none is clearly ahead for all of them.</source>
        <translation>受訪者看法分歧，沒有哪一個對所有人都明確領先。</translation>
    </message>
    <message>
        <source>They are all about equal.</source>
        <translation>它們全都差不多。</translation>
    </message>
    <message>
        <source>The answers so far put none clearly ahead of another.</source>
        <translation>目前的回答還看不出哪一個明確領先。</translation>
    </message>
    <message>
        <source>{name} is highest on average, but people are divided about it.</source>
        <translation>{name}平均最高，但受訪者對它看法分歧。</translation>
    </message>
    <message>
        <source>{name} leads, but is not clearly ahead of {names}.</source>
        <translation>{name}領先，但未明確勝過{names}。</translation>
    </message>
    <message>
        <source>{name} comes first, clearly ahead of the rest.</source>
        <translation>{name}排名第一，明確勝過其他的。</translation>
    </message>
    <message>
        <source>Much of the order is unsure: the answers clearly separate {n:,} of {pairs}.</source>
        <translation>順序有不少還不確定：{pairs}中，有 {n:,} 組能明確分出高下。</translation>
    </message>
    <message>
        <source>The order is clear: the answers clearly separate {n:,} of {pairs}.</source>
        <translation>順序已經清楚：{pairs}中，有 {n:,} 組能明確分出高下。</translation>
    </message>
    <message>
        <source>Most of the order is clear: the answers clearly separate {n:,} of {pairs}.</source>
        <translation>順序大多已經清楚：{pairs}中，有 {n:,} 組能明確分出高下。</translation>
    </message>
    <message>
        <source>“Clearly” means at least {confidence} likely.</source>
        <translation>「明確」是指機率至少 {confidence}。</translation>
    </message>
    <message>
        <source>{a} scores above {b} only because its backers feel more strongly: most people put {b} first.</source>
        <translation>{a}的分數高於{b}，只因支持者的感受較強烈：多數人其實把{b}排在前面。</translation>
    </message>
    <message>
        <source>Such a majority against the score is found in {pairs}.</source>
        <translation>多數意見與分數相反的共有 {pairs}。</translation>
    </message>
    <message>
        <source>Too close to matter: {pairs}.</source>
        <translation>差距小到無關緊要：{pairs}。</translation>
    </message>
    <message>
        <source>Withheld by a model check: {pairs}.</source>
        <translation>因模型檢核而不予判定：{pairs}。</translation>
    </message>
    <message>
        <source>People take opposite sides on {pairs}.</source>
        <translation>受訪者在 {pairs}上立場相反。</translation>
    </message>
    <message>
        <source>passed over {rate} of the time</source>
        <translation>有 {rate} 的機會不被選中</translation>
    </message>
    <message>
        <source>{name} has the highest estimate, and its possible ranks are in the chart.</source>
        <translation>{name}的估計值最高，可能的名次見圖。</translation>
    </message>
    <message>
        <source>{name} (adjusted grade {grade})</source>
        <translation>{name}（校正後評分 {grade}）</translation>
    </message>
    <message>
        <source>chosen {rate} of the time</source>
        <translation>有 {rate} 的機會被選中</translation>
    </message>
    <message>
        <source>{name} wins most often: it is {chosen}.</source>
        <translation>{name}的勝率最高：它{chosen}。</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>No difference by {factor} is clear.</source>
        <translation>{factor}之間沒有明確的差異。</translation>
    </message>
    <message>
        <source>By {factor}, people are divided.</source>
        <translation>就{factor}而言，受訪者看法分歧。</translation>
    </message>
    <message>
        <source>By {factor}, the clearest difference is that {a} is higher than {b} on {dimension}.</source>
        <translation>就{factor}而言，最明確的差異是{a}在{dimension}上高於{b}。</translation>
    </message>
    <message>
        <source>By condition, {name} has the highest win rate on these stimuli: {rate}. It takes more stimuli to tell whether that holds for new ones.</source>
        <translation>依條件來看，在這些刺激中{name}的勝率最高：{rate}。要知道新的刺激是否也如此，需要更多刺激。</translation>
    </message>
    <message>
        <source>The line: {score}</source>
        <translation>切點：{score}</translation>
    </message>
    <message>
        <source>By {factor}, the clearest difference is that {name} does better than usual in {a}.</source>
        <translation>就{factor}而言，最明確的差異是{name}在{a}中比平常好。</translation>
    </message>
    <message>
        <source>By {factor}, the clearest difference is that {name} does worse than usual in {b}.</source>
        <translation>就{factor}而言，最明確的差異是{name}在{b}中比平常差。</translation>
    </message>
    <message>
        <source>By {factor}, the clearest difference is that {name} scores higher in {a} than in {b}.</source>
        <translation>就{factor}而言，最明確的差異是{name}在{a}中的分數高於在{b}中。</translation>
    </message>
    <message>
        <source>Score (0 is the average; about two people in three lie within 1 of it)</source>
        <translation>分數（0 是平均；約三分之二的人與平均相差不到 1）</translation>
    </message>
    <message>
        <source>Above the line. The chance of that is {above}.</source>
        <translation>高於切點，機率為 {above}。</translation>
    </message>
    <message>
        <source>Below the line. The chance of that is {below}.</source>
        <translation>低於切點，機率為 {below}。</translation>
    </message>
    <message>
        <source>Cannot tell which side of the line. The chance of being above it is {above}.</source>
        <translation>無法判斷在切點的哪一側。高於切點的機率為 {above}。</translation>
    </message>
    <message>
        <source>Clearly higher than at the last visit: the change is probably between {low} and {high}.</source>
        <translation>明顯高於上次到訪：變化很可能介於 {low} 與 {high} 之間。</translation>
    </message>
    <message>
        <source>Clearly lower than at the last visit: the change is probably between {low} and {high}.</source>
        <translation>明顯低於上次到訪：變化很可能介於 {low} 與 {high} 之間。</translation>
    </message>
    <message>
        <source>No change that matters since the last visit: it is probably between {low} and {high}.</source>
        <translation>與上次到訪相比沒有重要的變化：變化很可能介於 {low} 與 {high} 之間。</translation>
    </message>
    <message>
        <source>Cannot tell whether it has changed since the last visit: anything from {low} to {high} fits.</source>
        <translation>無法判斷與上次到訪相比是否有變化：從 {low} 到 {high} 都有可能。</translation>
    </message>
    <message>
        <source>There is no score yet. These questions are not calibrated, so a score only compares one person with the others, and that takes {n} people.</source>
        <translation>目前還沒有分數。這些問題尚未校準，分數只是與其他人的比較，需要 {n} 人回答。</translation>
    </message>
    <message>
        <source>{name}: {finding}</source>
        <translation>{name}：{finding}</translation>
    </message>
    <message>
        <source>A dot is the estimate, and its bar the 95% interval: where it probably lies.</source>
        <translation>圓點是估計值，線段是 95% 區間，也就是它很可能所在的範圍。</translation>
    </message>
    <message>
        <source>By all their answers, they are not clearly above or below the average person in this study.</source>
        <translation>依全部回答來看，此人並未明確高於或低於本研究的平均。</translation>
    </message>
    <message>
        <source>By all their answers, they are clearly above the average person in this study.</source>
        <translation>依全部回答來看，此人明確高於本研究的平均。</translation>
    </message>
    <message>
        <source>By all their answers, they are clearly below the average person in this study.</source>
        <translation>依全部回答來看，此人明確低於本研究的平均。</translation>
    </message>
    <message>
        <source>They show {k} of the {signs} that they answered about.</source>
        <translation>在回答過的 {signs}中，此人有 {k} 個。</translation>
    </message>
    <message>
        <source>The score is about {score}, and probably between {low} and {high}.</source>
        <translation>分數約為 {score}，很可能介於 {low} 與 {high} 之間。</translation>
    </message>
    <message>
        <source>Score ({unit})</source>
        <translation>分數（{unit}）</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Scores are in log-odds: with a lead of 1, a typical person chooses it 73 times in 100.</source>
        <translation>分數的單位是對數勝算：領先 1 分，一般人 100 次中會選它 73 次。</translation>
    </message>
    <message>
        <source>Scores are in standard deviations: 0 is the average, and about two in three lie within 1.</source>
        <translation>分數的單位是標準差：0 是平均，約三分之二落在正負 1 之內。</translation>
    </message>
    <message>
        <source>Scores are on the calibrated scale, which was fixed with the questions before this study.</source>
        <translation>分數採用校準量尺，在本研究之前就已隨問題固定。</translation>
    </message>
    <message>
        <source>Scores are in log-odds: 1 more makes each grade 2.7 times as likely against the one below.</source>
        <translation>分數的單位是對數勝算：每多 1 分，每個等第相對於低一級的勝算變為 2.7 倍。</translation>
    </message>
    <message>
        <source>Compared only with each other ({n})</source>
        <translation>只互相比較過（{n}）</translation>
    </message>
    <message>
        <source>Set {n}</source>
        <translation>集合 {n}</translation>
    </message>
    <message>
        <source>Set {n}: {name}</source>
        <translation>集合 {n}：{name}</translation>
    </message>
    <message>
        <source>{n} signs</source>
        <translation>{n} 個徵象</translation>
    </message>
    <message>
        <source>{n} signs of {name}</source>
        <translation>{n} 個{name}的徵象</translation>
    </message>
    <message>
        <source>better</source>
        <translation>較佳</translation>
    </message>
    <message>
        <source>higher</source>
        <translation>較高</translation>
    </message>
    <message>
        <source>equivalent</source>
        <translation>相當</translation>
    </message>
    <message>
        <source>divided</source>
        <translation>分歧</translation>
    </message>
    <message>
        <source>uncertain</source>
        <translation>不確定</translation>
    </message>
    <message>
        <source>alike</source>
        <translation>一致</translation>
    </message>
    <message>
        <source>differs</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>This screens; it does not diagnose.</source>
        <translation>這是篩檢，不是診斷。</translation>
    </message>
    <message>
        <source>condition</source>
        <translation>條件</translation>
    </message>
    <message>
        <source>context</source>
        <translation>情境</translation>
    </message>
    <message>
        <source>visit</source>
        <translation>到訪</translation>
    </message>
    <message>
        <source>group</source>
        <translation>組別</translation>
    </message>
    <message>
        <source>arm</source>
        <translation>試驗組</translation>
    </message>
    <message>
        <source>calibrated scale</source>
        <translation>校準量尺</translation>
    </message>
    <message>
        <source>log-odds</source>
        <translation>對數勝算</translation>
    </message>
    <message>
        <source>standard deviations</source>
        <translation>標準差</translation>
    </message>
    <message>
        <source>“{name}”</source>
        <translation>「{name}」</translation>
    </message>
    <message>
        <source>{most} and {last}</source>
        <translation>{most}及{last}</translation>
    </message>
    <message>
        <source>withheld</source>
        <translation>不予判定</translation>
    </message>
    <message>
        <source>{n} answer</source>
        <translation>{n} 個回答</translation>
    </message>
    <message>
        <source>{n} answers</source>
        <translation>{n} 個回答</translation>
    </message>
    <message>
        <source>{n} respondent</source>
        <translation>{n} 位受訪者</translation>
    </message>
    <message>
        <source>{n} respondents</source>
        <translation>{n} 位受訪者</translation>
    </message>
    <message>
        <source>{n} stimulus</source>
        <translation>{n} 個刺激</translation>
    </message>
    <message>
        <source>{n} stimuli</source>
        <translation>{n} 個刺激</translation>
    </message>
    <message>
        <source>{n} choice between two statements</source>
        <translation>{n} 次是在兩個陳述之間選擇</translation>
    </message>
    <message>
        <source>{n} choices between two statements</source>
        <translation>{n} 次是在兩個陳述之間選擇</translation>
    </message>
    <message>
        <source>{n} pair</source>
        <translation>{n} 組配對</translation>
    </message>
    <message>
        <source>{n} pairs</source>
        <translation>{n} 組配對</translation>
    </message>
    <message>
        <source>Each person has a result of their own.</source>
        <translation>每個人都有自己的個人結果。</translation>
    </message>
    <message>
        <source>People differ most on {name}: it is clearly high for {high:,} of {n:,}, and low for {low:,}.</source>
        <translation>大家在{name}上分歧最大：{n:,} 人中有 {high:,} 人明顯偏高，{low:,} 人明顯偏低。</translation>
    </message>
    <message>
        <source>{name} is most often a priority: it is clearly high for {high:,} of {n:,} people.</source>
        <translation>{name}最常被看重：{n:,} 人中有 {high:,} 人明確把它排在高處。</translation>
    </message>
    <message>
        <source>{names} are most often priorities: each is clearly high for {high:,} of {n:,} people.</source>
        <translation>{names}最常被看重：{n:,} 人中各有 {high:,} 人明確把它排在高處。</translation>
    </message>
    <message>
        <source>high for {high:,}, low for {low:,}</source>
        <translation>{high:,} 人高，{low:,} 人低</translation>
    </message>
    <message>
        <source>To the right are those who clearly put it above their own average; to the left, below.</source>
        <translation>向右是明確把它排在自己平均之上的人；向左是排在平均之下的人。</translation>
    </message>
    <message>
        <source>{clear:,} of {n:,} people clearly put something high.</source>
        <translation>{n:,} 人中有 {clear:,} 人明確把某一項排在高處。</translation>
    </message>
    <message>
        <source>By the full fit, with visits pooled. High and low are against the person&apos;s own average, each with a chance of at least {confidence:g}.</source>
        <translation>依完整配適，各次到訪合併計算。高低是與本人的平均相比，每項的機率至少為 {confidence:g}。</translation>
    </message>
    <message>
        <source>A level is one of a feature&apos;s values. It is high or low for a person against their average for that feature, each with a chance of at least {confidence:g}. Visits are pooled. The export has each person&apos;s worths, in personal-scores.csv.</source>
        <translation>水準是一項特點的其中一個值。它的高低是相對於此人在該特點上的平均，每項的機率至少為 {confidence:g}。各次到訪合併計算。匯出的 personal-scores.csv 有每個人的效用值。</translation>
    </message>
    <message>
        <source>The one respondent so far</source>
        <translation>目前唯一的受訪者</translation>
    </message>
    <message>
        <source>Their order</source>
        <translation>此人的順序</translation>
    </message>
    <message>
        <source>Nobody clearly puts anything high yet.</source>
        <translation>還沒有人明顯看重任何一項。</translation>
    </message>
    <message>
        <source>How many people put each high or low</source>
        <translation>各項被多少人看重或不看重</translation>
    </message>
    <message>
        <source>Its lead over the rest is clear.</source>
        <translation>它明確領先其他項目。</translation>
    </message>
    <message>
        <source>The lead is not sure: among other people, any of {names} could be first.</source>
        <translation>領先並不確定：換一批人，{names}都可能排第一。</translation>
    </message>
    <message>
        <source>High for</source>
        <translation>較高的人數</translation>
    </message>
    <message>
        <source>Low for</source>
        <translation>較低的人數</translation>
    </message>
    <message>
        <source>Not clear for</source>
        <translation>不明確的人數</translation>
    </message>
    <message>
        <source>{n} others</source>
        <translation>另外 {n} 個</translation>
    </message>
    <message>
        <source>None. Probably first: one of {names}</source>
        <translation>無。第一名很可能是{names}之一</translation>
    </message>
    <message>
        <source>Clearly high for them</source>
        <translation>對本人明顯較高</translation>
    </message>
    <message>
        <source>Clearly low for them</source>
        <translation>對本人明顯較低</translation>
    </message>
    <message>
        <source>What each person puts high and low</source>
        <translation>每個人看重與不看重的項目</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>The fit of the grades on &quot;{dimension}&quot; has not converged, so its figures may be wrong.</source>
        <translation>「{dimension}」上的評分擬合尚未收斂，其數字可能有誤。</translation>
    </message>
    <message>
        <source>No shared stimuli link all raters on &quot;{dimension}&quot;, so severity and quality are mixed up.</source>
        <translation>「{dimension}」上沒有共同的刺激連結所有評分者，因此嚴苛度與品質無法區分。</translation>
    </message>
    <message>
        <source>&quot;{question}&quot; has no labels, because that takes from 2 to {n} different answers.</source>
        <translation>「{question}」沒有標籤，因為需要 2 到 {n} 種不同的回答。</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>標籤</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>一致性</translation>
    </message>
    <message>
        <source>Generalizability</source>
        <translation>概化分析</translation>
    </message>
    <message>
        <source>Rater effects</source>
        <translation>評分者效應</translation>
    </message>
    <message>
        <source>Machine judges</source>
        <translation>機器評審</translation>
    </message>
    <message>
        <source>How far raters give the same answers. Alpha and AC1 are 0 for chance and 1 for full agreement.</source>
        <translation>評分者的回答有多一致。Alpha 與 AC1 為 0 表示與碰運氣無異，1 表示完全一致。</translation>
    </message>
    <message>
        <source>Whether other raters would give the same result, and how many raters that takes.</source>
        <translation>換一批評分者是否會得到同樣的結果，以及需要多少位評分者。</translation>
    </message>
    <message>
        <source>How each rater departs from the others. Severity is harshness.</source>
        <translation>每位評分者與其他人有何不同。嚴苛度就是給分有多嚴。</translation>
    </message>
    <message>
        <source>How programs that answered the same questions compare with people.</source>
        <translation>回答同樣問題的程式，與人相比如何。</translation>
    </message>
    <message>
        <source>Share of agreement</source>
        <translation>一致比例</translation>
    </message>
    <message>
        <source>Cohen&apos;s kappa</source>
        <translation>Cohen kappa</translation>
    </message>
    <message>
        <source>Cohen&apos;s kappa, linear weights</source>
        <translation>Cohen kappa（線性加權）</translation>
    </message>
    <message>
        <source>Cohen&apos;s kappa, quadratic weights</source>
        <translation>Cohen kappa（二次加權）</translation>
    </message>
    <message>
        <source>Fleiss&apos; kappa</source>
        <translation>Fleiss kappa</translation>
    </message>
    <message>
        <source>Gwet&apos;s AC1</source>
        <translation>Gwet AC1</translation>
    </message>
    <message>
        <source>Alpha, nominal</source>
        <translation>Alpha（名目）</translation>
    </message>
    <message>
        <source>Alpha, with a tie as an answer</source>
        <translation>Alpha（平手算作一種回答）</translation>
    </message>
    <message>
        <source>Alpha, ordinal</source>
        <translation>Alpha（次序）</translation>
    </message>
    <message>
        <source>Alpha, interval</source>
        <translation>Alpha（等距）</translation>
    </message>
    <message>
        <source>one rater, who differs between stimuli</source>
        <translation>單一評分者，各刺激的評分者不同</translation>
    </message>
    <message>
        <source>one rater, against a fixed standard</source>
        <translation>單一評分者，對照固定標準</translation>
    </message>
    <message>
        <source>one rater, for the order only</source>
        <translation>單一評分者，只看排序</translation>
    </message>
    <message>
        <source>the mean of raters who differ between stimuli</source>
        <translation>多位評分者的平均，各刺激的評分者不同</translation>
    </message>
    <message>
        <source>the raters&apos; mean, against a fixed standard</source>
        <translation>評分者的平均，對照固定標準</translation>
    </message>
    <message>
        <source>the raters&apos; mean, for the order only</source>
        <translation>評分者的平均，只看排序</translation>
    </message>
    <message>
        <source>The answers come from more than one version, so they may not measure one thing.</source>
        <translation>回答來自不只一個版本，因此測量的未必是同一件事。</translation>
    </message>
    <message>
        <source>Only randomly assigned answers count here, because adaptive asking seeks out disputed stimuli.</source>
        <translation>這裡只計入隨機分派的回答，因為適性提問會專找有爭議的刺激。</translation>
    </message>
    <message>
        <source>The raters&apos; agreement by Krippendorff&apos;s alpha is {alpha}.</source>
        <translation>評分者的一致性（Krippendorff&apos;s alpha）為 {alpha}。</translation>
    </message>
    <message>
        <source>The raters agree well.</source>
        <translation>評分者的意見很一致。</translation>
    </message>
    <message>
        <source>The raters agree fairly well.</source>
        <translation>評分者的意見還算一致。</translation>
    </message>
    <message>
        <source>The raters agree poorly.</source>
        <translation>評分者的意見不太一致。</translation>
    </message>
    <message>
        <source>It is not yet sure whether the raters agree well or poorly.</source>
        <translation>目前還無法判斷評分者的意見是否一致。</translation>
    </message>
    <message>
        <source>Two raters give the same answer {share} of the time.</source>
        <translation>兩位評分者有 {share} 的時候回答相同。</translation>
    </message>
    <message>
        <source>For each stimulus&apos;s likeliest label, set the study&apos;s goal to labels.</source>
        <translation>要得到每個刺激最可能的標籤，請把研究目標設為標籤。</translation>
    </message>
    <message>
        <source>There is no pass mark: what is enough depends on the decision, and raters who agree may all be wrong.</source>
        <translation>沒有及格線：多少才夠取決於要做的決定，而且意見一致的評分者也可能全都錯了。</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s alpha, from the least agreed: 0 is chance and 1 is full agreement.</source>
        <translation>Krippendorff alpha，從最不一致的排起：0 是機遇水準，1 是完全一致。</translation>
    </message>
    <message>
        <source>Dropped answers are skips, ties, repeats, adaptive ones and those that no other rater matched.</source>
        <translation>未採用的回答包括跳過、平手、重複、適性選出，以及沒有其他評分者評過的回答。</translation>
    </message>
    <message>
        <source>Raters agree least on {least} (alpha {low}) and most on {most} ({high}).</source>
        <translation>評分者在{least}上最不一致（alpha {low}），在{most}上最一致（{high}）。</translation>
    </message>
    <message>
        <source>Agreement by question</source>
        <translation>各問題的一致性</translation>
    </message>
    <message>
        <source>Alpha [95% interval]</source>
        <translation>Alpha［95% 區間］</translation>
    </message>
    <message>
        <source>Stimuli</source>
        <translation>刺激</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>未採用</translation>
    </message>
    <message>
        <source>Cells of stimuli by raters that were never filled: {n}.</source>
        <translation>刺激與評分者交叉表中未填的格數：{n}。</translation>
    </message>
    <message>
        <source>Coefficient</source>
        <translation>係數</translation>
    </message>
    <message>
        <source>Rater</source>
        <translation>評分者</translation>
    </message>
    <message>
        <source>agreement.csv and disputes.csv have these details for every question.</source>
        <translation>每個問題的這些細節都在 agreement.csv 與 disputes.csv 中。</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>Answers by question</source>
        <translation>各問題的回答</translation>
    </message>
    <message>
        <source>Versions of a question</source>
        <translation>問題的不同版本</translation>
    </message>
    <message>
        <source>On the stimuli that have both. A gain whose interval holds 0 may be chance.</source>
        <translation>只看兩個版本都有回答的刺激。增益的區間若包含 0，可能只是巧合。</translation>
    </message>
    <message>
        <source>Alpha is 0 for chance and 1 for full agreement.</source>
        <translation>Alpha 為 0 表示與碰運氣無異，1 表示完全一致。</translation>
    </message>
    <message>
        <source>No two raters have answers that count on the same thing, so agreement cannot be measured. Give them some in common.</source>
        <translation>沒有任何兩位評分者對同一項目有可計入的回答，因此無法衡量一致性。請讓他們評一些共同的項目。</translation>
    </message>
    <message>
        <source>The figures rest on only {stimuli}, so they and their intervals are rough.</source>
        <translation>這些數字只根據 {stimuli}，因此數字及其區間都很粗略。</translation>
    </message>
    <message>
        <source>One answer makes up most of those compared, so kappa and alpha can be low where raters agree; see AC1.</source>
        <translation>所比較的回答大多是同一個答案，因此即使評分者一致，kappa 與 alpha 也可能偏低；請看 AC1。</translation>
    </message>
    <message>
        <source>The stimuli differ less than the raters do, so alpha is low though the grades lie close.</source>
        <translation>刺激之間的差異小於評分者之間的差異，因此評分雖然接近，alpha 仍然偏低。</translation>
    </message>
    <message>
        <source>Alpha runs from {low} on {least} to {high} on {most}, with intervals that overlap.</source>
        <translation>Alpha 從{least}的 {low} 到{most}的 {high}，兩者的區間互相重疊。</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>舊版</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新版</translation>
    </message>
    <message>
        <source>Old alpha</source>
        <translation>舊版 alpha</translation>
    </message>
    <message>
        <source>New alpha</source>
        <translation>新版 alpha</translation>
    </message>
    <message>
        <source>Gain [95% interval]</source>
        <translation>增益［95% 區間］</translation>
    </message>
    <message>
        <source>Choose the ICC by how the grades will be used.</source>
        <translation>請依評分的用途選擇 ICC。</translation>
    </message>
    <message>
        <source>Coefficients</source>
        <translation>各項係數</translation>
    </message>
    <message>
        <source>Most disputed</source>
        <translation>爭議最大的刺激</translation>
    </message>
    <message>
        <source>Raters two by two</source>
        <translation>評分者兩兩比較</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>stimulus</source>
        <translation>刺激</translation>
    </message>
    <message>
        <source>rater</source>
        <translation>評分者</translation>
    </message>
    <message>
        <source>question</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Only the stimulus&apos;s share is what is to be measured; the rest is error.</source>
        <translation>只有刺激所占的部分是要測量的，其餘都是誤差。</translation>
    </message>
    <message>
        <source>residual</source>
        <translation>殘差</translation>
    </message>
    <message>
        <source>Variance components</source>
        <translation>變異成分</translation>
    </message>
    <message>
        <source>{inner} within {outer}</source>
        <translation>{inner}（巢套於{outer}）</translation>
    </message>
    <message>
        <source>An estimate below 0 is shown as 0.</source>
        <translation>小於 0 的估計值以 0 顯示。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>來源</translation>
    </message>
    <message>
        <source>Variance</source>
        <translation>變異數</translation>
    </message>
    <message>
        <source>Each cell is G / phi, with that many raters for each stimulus and question.</source>
        <translation>每格為 G / phi，評分者數是指每個刺激的每個問題。</translation>
    </message>
    <message>
        <source>What more raters or questions would buy</source>
        <translation>增加評分者或問題的效益</translation>
    </message>
    <message>
        <source>Raters</source>
        <translation>評分者數</translation>
    </message>
    <message>
        <source>Questions: {n}</source>
        <translation>問題數：{n}</translation>
    </message>
    <message>
        <source>central tendency</source>
        <translation>趨中</translation>
    </message>
    <message>
        <source>halo</source>
        <translation>月暈</translation>
    </message>
    <message>
        <source>drift</source>
        <translation>飄移</translation>
    </message>
    <message>
        <source>inconsistent</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>training</source>
        <translation>訓練</translation>
    </message>
    <message>
        <source>monitoring</source>
        <translation>監控</translation>
    </message>
    <message>
        <source>Mean grade</source>
        <translation>平均評分</translation>
    </message>
    <message>
        <source>fair-scores.csv has them all.</source>
        <translation>全部列在 fair-scores.csv 中。</translation>
    </message>
    <message>
        <source>The raters</source>
        <translation>各評分者</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>嚴苛度</translation>
    </message>
    <message>
        <source>bias by kind</source>
        <translation>對某類刺激有偏誤</translation>
    </message>
    <message>
        <source>{name} grades harshly: about {n} points below the average rater.</source>
        <translation>{name} 給分嚴苛：比一般評分者低約 {n} 分。</translation>
    </message>
    <message>
        <source>{name} grades leniently: about {n} points above the average rater.</source>
        <translation>{name} 給分寬鬆：比一般評分者高約 {n} 分。</translation>
    </message>
    <message>
        <source>grades harshly</source>
        <translation>給分嚴苛</translation>
    </message>
    <message>
        <source>grades leniently</source>
        <translation>給分寬鬆</translation>
    </message>
    <message>
        <source>No rater clearly grades unlike the others.</source>
        <translation>沒有評分者的給分明確異於他人。</translation>
    </message>
    <message>
        <source>Raters who clearly grade unlike the others: {n} of {all} ({signs}).</source>
        <translation>給分明確異於他人的評分者：{all} 位中有 {n} 位（{signs}）。</translation>
    </message>
    <message>
        <source>The scores allow for that.</source>
        <translation>分數已據此校正。</translation>
    </message>
    <message>
        <source>Points above or below the average rater</source>
        <translation>比一般評分者高或低幾分</translation>
    </message>
    <message>
        <source>Points [95% interval]</source>
        <translation>分差［95% 區間］</translation>
    </message>
    <message>
        <source>Harsh and lenient raters</source>
        <translation>嚴苛與寬鬆的評分者</translation>
    </message>
    <message>
        <source>Below 0 is harsher than the average rater; the scores allow for it. Only those who stand far apart are called harsh or lenient, since among several raters a line may miss 0 by chance.</source>
        <translation>低於 0 表示比一般評分者嚴格，分數已據此校正。評分者有好幾位時，線段可能碰巧不含 0，所以只有差距很大的才稱為嚴苛或寬鬆。</translation>
    </message>
    <message>
        <source>Variability</source>
        <translation>變異性</translation>
    </message>
    <message>
        <source>Infit</source>
        <translation>Infit</translation>
    </message>
    <message>
        <source>Outfit</source>
        <translation>Outfit</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>分散度</translation>
    </message>
    <message>
        <source>Distinct</source>
        <translation>區辨度</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>飄移</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>跡象</translation>
    </message>
    <message>
        <source>Here severity is in log-odds, and higher is harsher.</source>
        <translation>此處的嚴苛度以對數勝算表示，越高越嚴。</translation>
    </message>
    <message>
        <source>Variability is the SD of their errors, in grades; steadier raters count for more.</source>
        <translation>變異性是其誤差的標準差，以評分為單位；較穩定的評分者權重較高。</translation>
    </message>
    <message>
        <source>Anchors</source>
        <translation>定錨樣本</translation>
    </message>
    <message>
        <source>When</source>
        <translation>階段</translation>
    </message>
    <message>
        <source>Each dot is a stimulus. Its adjusted grade is the mean grade that the average rater would give it. It leaves the line where its raters were harsh, lenient or erratic, or its few grades are drawn to the middle.</source>
        <translation>每個點是一個刺激。校正後評分是平均水準的評分者會給它的平均評分。若其評分者偏嚴、偏寬或不穩定，或因評分不多而被拉向中間，點就會偏離斜線。</translation>
    </message>
    <message>
        <source>Adjusted grades</source>
        <translation>校正後評分</translation>
    </message>
    <message>
        <source>Stimuli that the adjustment moves most</source>
        <translation>校正後變動最大的刺激</translation>
    </message>
    <message>
        <source>Adjusted grade [95% interval]</source>
        <translation>校正後評分［95% 區間］</translation>
    </message>
    <message>
        <source>As agreed</source>
        <translation>與議定相同</translation>
    </message>
    <message>
        <source>Offset [95% interval]</source>
        <translation>偏差［95% 區間］</translation>
    </message>
    <message>
        <source>Misses (agreed answer)</source>
        <translation>答錯之處（議定答案）</translation>
    </message>
    <message>
        <source>Raters, from the harshest</source>
        <translation>評分者，從最嚴的排起</translation>
    </message>
    <message>
        <source>Each dot is a rater. Towards the upper left is better, and the dashed line is guessing. Raters at the upper right lean to {second}, and those at the lower left to {first}.</source>
        <translation>每個點是一位評分者。愈靠左上愈好，虛線是亂猜。右上方的評分者偏向{second}，左下方的偏向{first}。</translation>
    </message>
    <message>
        <source>The ablest raters oppose the majority. The instructions may be wrong or unclear for such cases.</source>
        <translation>能力最高的評分者反對多數意見。說明對這類情況可能有誤或不清楚。</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>標籤</translation>
    </message>
    <message>
        <source>Agreement is with the labels of a large crowd. An ability of 0 tells nothing, and one below 0 mostly opposes the crowd. A lean is shown where it is clear. Judge nobody by a wide interval.</source>
        <translation>一致性是相對於大量評分者會給的標籤。能力為 0 表示沒有資訊，低於 0 表示多半與眾人相反。偏向只在明確時顯示。區間很寬時，請勿據以評斷任何人。</translation>
    </message>
    <message>
        <source>Probability [95% interval]</source>
        <translation>機率［95% 區間］</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難度</translation>
    </message>
    <message>
        <source>Check the instructions for {names}: there the ablest raters oppose the majority.</source>
        <translation>請檢查關於{names}的說明：能力最高的評分者在這些刺激上反對多數意見。</translation>
    </message>
    <message>
        <source>{n} of {all} settled</source>
        <translation>{all} 個中已確定 {n} 個</translation>
    </message>
    <message>
        <source>Ability [95% interval]</source>
        <translation>能力［95% 區間］</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>正確率</translation>
    </message>
    <message>
        <source>Lean</source>
        <translation>偏向</translation>
    </message>
    <message>
        <source>Hits and false alarms</source>
        <translation>命中與誤報</translation>
    </message>
    <message>
        <source>{n:,} as {label}</source>
        <translation>{n:,} 個是{label}</translation>
    </message>
    <message>
        <source>{settled:,} of {all:,} labels are settled: {each}.</source>
        <translation>{all:,} 個標籤中有 {settled:,} 個已確定：{each}。</translation>
    </message>
    <message>
        <source>No label is settled yet.</source>
        <translation>還沒有任何標籤確定。</translation>
    </message>
    <message>
        <source>How many have each label</source>
        <translation>各標籤的數量</translation>
    </message>
    <message>
        <source>No answer yet for {n:,} of the {all:,}.</source>
        <translation>{all:,} 個之中有 {n:,} 個還沒有回答。</translation>
    </message>
    <message>
        <source>{chance} sure</source>
        <translation>把握 {chance}</translation>
    </message>
    <message>
        <source>Each one&apos;s likeliest label, and how likely that is.</source>
        <translation>每一項最可能的標籤，以及它的機率。</translation>
    </message>
    <message>
        <source>“Settled” means at least {confidence} likely to be right.</source>
        <translation>「已確定」表示正確的機率至少 {confidence}。</translation>
    </message>
    <message>
        <source>Some that seem sure still wait for another rater.</source>
        <translation>有些看似確定的標籤，仍需再一位評分者確認。</translation>
    </message>
    <message>
        <source>Left in doubt, since more raters are not allowed or would not help: {n}.</source>
        <translation>因不能再增加評分者，或增加也無幫助，仍有疑問的有：{n}。</translation>
    </message>
    <message>
        <source>That goes by how the raters agree. Against true answers, the labels&apos; accuracy is unchecked.</source>
        <translation>這是依評分者的一致程度推算的；標籤是否正確，尚未用標準答案核對。</translation>
    </message>
    <message>
        <source>In a random audit of {n} labels, {right} are right.</source>
        <translation>隨機抽查的 {n} 個標籤中，{right} 正確。</translation>
    </message>
    <message>
        <source>Left unchecked, which widens that interval: {n}.</source>
        <translation>未查核而使該區間變寬的有：{n}。</translation>
    </message>
    <message>
        <source>Calibrated on these, {mean} of all labels should be right ({lower} to {upper}).</source>
        <translation>據此校準後，全部標籤應有 {mean} 正確（{lower} 至 {upper}）。</translation>
    </message>
    <message>
        <source>For {question}, {settled} of {all} labels are settled.</source>
        <translation>在{question}，{all} 個標籤中有 {settled} 個已確定。</translation>
    </message>
    <message>
        <source>From the least sure. Difficulty is the chance that a usual rater gets it wrong.</source>
        <translation>從最不確定的排起。難度是一般評分者答錯的機率。</translation>
    </message>
    <message>
        <source>Every label</source>
        <translation>所有標籤</translation>
    </message>
    <message>
        <source>The stimuli with a gold answer are unlike the rest, so they say little of them. A random audit sample would say more.</source>
        <translation>有標準答案的刺激與其餘的不同，因此難以代表它們。隨機的抽查樣本更能說明。</translation>
    </message>
    <message>
        <source>Likely faults in the instructions</source>
        <translation>說明中可能的缺失</translation>
    </message>
    <message>
        <source>A gold answer changes no label. To fix a label, import its answer as an anchor.</source>
        <translation>標準答案不會改變標籤。要固定某個標籤，請把它的答案匯入為定錨樣本。</translation>
    </message>
    <message>
        <source>Contradicted by a gold answer</source>
        <translation>與標準答案不符</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>已確定</translation>
    </message>
    <message>
        <source>In doubt</source>
        <translation>有疑問</translation>
    </message>
    <message>
        <source>Raters can agree and be wrong. To have an expert check some labels, choose Data &gt; Draw an audit sample.</source>
        <translation>評分者可能意見一致卻都錯了。若要請專家查核部分標籤，請選擇「資料 &gt; 抽取抽查樣本」。</translation>
    </message>
    <message>
        <source>Each is counted under its likeliest label.</source>
        <translation>每一項都計入最可能的標籤。</translation>
    </message>
    <message>
        <source>Says {label} when the crowd does</source>
        <translation>眾人答{label}時也這樣答</translation>
    </message>
    <message>
        <source>Says {label} when the crowd does not</source>
        <translation>眾人不答{label}時卻這樣答</translation>
    </message>
    <message>
        <source>Machines never enter people&apos;s scores or the grade.</source>
        <translation>機器不會計入人的分數或等級。</translation>
    </message>
    <message>
        <source>Above 0 the left is favoured, and below 0 the right, net of which stimuli stood there.</source>
        <translation>高於 0 表示偏好左邊，低於 0 表示偏好右邊，已扣除各邊所放刺激的影響。</translation>
    </message>
    <message>
        <source>Use of the scale, and noise</source>
        <translation>量尺的使用與雜訊</translation>
    </message>
    <message>
        <source>The floor is their own rerun noise. Without a rerun of each, it is not known.</source>
        <translation>底線是它們自身的重跑雜訊。兩者都重跑過才能得知。</translation>
    </message>
    <message>
        <source>In a cascade, {name} keeps {kept} of {cases} cases, and accuracy is {accuracy}.</source>
        <translation>在串接流程中，{name}保留 {cases} 個案例中的 {kept}，正確率為 {accuracy}。</translation>
    </message>
    <message>
        <source>It leans to the left, by {pull} log-odds.</source>
        <translation>它偏向左邊，幅度為 {pull} 對數勝算。</translation>
    </message>
    <message>
        <source>No cascade for {names}: it takes the machine&apos;s confidence, and enough gold answers that people judged too.</source>
        <translation>{names}沒有串接結果：需要機器的信心值，以及足夠多且人也評過的標準答案。</translation>
    </message>
    <message>
        <source>People</source>
        <translation>人</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>機器</translation>
    </message>
    <message>
        <source>Levels used</source>
        <translation>使用的級數</translation>
    </message>
    <message>
        <source>By people</source>
        <translation>人使用的級數</translation>
    </message>
    <message>
        <source>Rerun noise</source>
        <translation>重跑雜訊</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>機器</translation>
    </message>
    <message>
        <source>Differ</source>
        <translation>不同</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>底線</translation>
    </message>
    <message>
        <source>Excess</source>
        <translation>超出</translation>
    </message>
    <message>
        <source>Keep its answers from a confidence of {threshold} up.</source>
        <translation>信心值達 {threshold} 以上時保留其回答。</translation>
    </message>
    <message>
        <source>That costs {ours}, against {theirs} for people alone.</source>
        <translation>費用為 {ours}，全由人做則為 {theirs}。</translation>
    </message>
    <message>
        <source>A rater</source>
        <translation>某位評分者</translation>
    </message>
    <message>
        <source>the people&apos;s vote</source>
        <translation>人的多數決</translation>
    </message>
    <message>
        <source>The threshold and the best judge were chosen on other stimuli than they are scored on. Alone right counts the cases that only the cascade, and only the rival, got right; p is their exact sign test.</source>
        <translation>門檻與最佳評審是在另一批刺激上選出的，與計分所用的不同。「獨自答對」是只有串接流程答對與只有對手答對的案例數；p 是兩者的精確符號檢定。</translation>
    </message>
    <message>
        <source>Pull to the left (log-odds)</source>
        <translation>偏向左邊的程度（對數勝算）</translation>
    </message>
    <message>
        <source>Side bias</source>
        <translation>位置偏誤</translation>
    </message>
    <message>
        <source>Agreement with people</source>
        <translation>與人的一致性</translation>
    </message>
    <message>
        <source>Same and kappa are against the people&apos;s commonest answer; a tie counts as an answer. The last two columns are how often it agrees with one person, and how often two people agree with each other.</source>
        <translation>「相同」與 kappa 是對照人最常見的回答；平手算作一種回答。最後兩欄是它與單一個人一致的比例，以及兩個人彼此一致的比例。</translation>
    </message>
    <message>
        <source>Machine against machine</source>
        <translation>機器之間的比較</translation>
    </message>
    <message>
        <source>The cascade against its rivals</source>
        <translation>串接流程與對手的比較</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>對手</translation>
    </message>
    <message>
        <source>Gain, points</source>
        <translation>增益（百分點）</translation>
    </message>
    <message>
        <source>Alone right</source>
        <translation>獨自答對</translation>
    </message>
    <message>
        <source>p (Holm)</source>
        <translation>p（Holm）</translation>
    </message>
    <message>
        <source>It leans to the right, by {pull} log-odds.</source>
        <translation>它偏向右邊，幅度為 {pull} 對數勝算。</translation>
    </message>
    <message>
        <source>People have no commonest answer on anything that the machine {name} judged.</source>
        <translation>在機器{name}評過的項目上，人都沒有最常見的回答。</translation>
    </message>
    <message>
        <source>The machine {name} answered nothing that people did.</source>
        <translation>機器{name}回答過的項目都沒有人回答過。</translation>
    </message>
    <message>
        <source>On {question}, it grades {gap} higher than these people.</source>
        <translation>在{question}上，它的評分比這些人高 {gap}。</translation>
    </message>
    <message>
        <source>On {question}, it grades {gap} lower than these people.</source>
        <translation>在{question}上，它的評分比這些人低 {gap}。</translation>
    </message>
    <message>
        <source>On {question}, it says yes {gap} percentage points more often than these people.</source>
        <translation>在{question}上，它回答「是」的比例比這些人高 {gap} 個百分點。</translation>
    </message>
    <message>
        <source>On {question}, it says yes {gap} percentage points less often than these people.</source>
        <translation>在{question}上，它回答「是」的比例比這些人低 {gap} 個百分點。</translation>
    </message>
    <message>
        <source>It treats {kinds} differently from how people do.</source>
        <translation>它對待{kinds}的方式與人不同。</translation>
    </message>
    <message>
        <source>Agreement among the machines</source>
        <translation>機器之間的一致性</translation>
    </message>
    <message>
        <source>Accuracy and the cascade take gold answers for what a machine judged.</source>
        <translation>正確率與串接需要機器評過之項目的標準答案。</translation>
    </message>
    <message>
        <source>No pair came both ways round for {names}, so there it holds only if the sides are real.</source>
        <translation>{names}沒有任何配對以兩種順序出現過，因此只有左右屬實時，其結果才成立。</translation>
    </message>
    <message>
        <source>Pull [95% interval]</source>
        <translation>偏向［95% 區間］</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>案例數</translation>
    </message>
    <message>
        <source>Same</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>Kappa [95% interval]</source>
        <translation>Kappa［95% 區間］</translation>
    </message>
    <message>
        <source>With one</source>
        <translation>與一人</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>兩人之間</translation>
    </message>
    <message>
        <source>From these people [95% interval]</source>
        <translation>相對於這些人［95% 區間］</translation>
    </message>
    <message>
        <source>From people like them</source>
        <translation>相對於同類的人</translation>
    </message>
    <message>
        <source>Its answers less people&apos;s on the same stimuli: in grades, or as a share of yes.</source>
        <translation>在相同刺激上，它的回答減去人的回答：以評分為單位，或為回答「是」的比例。</translation>
    </message>
    <message>
        <source>Offset from people</source>
        <translation>相對於人的偏差</translation>
    </message>
    <message>
        <source>Levels used is the exponential of the entropy of the answers. Rerun noise is the share of answers that changed in a second run.</source>
        <translation>使用的級數是回答之亂度（entropy）的指數。重跑雜訊是第二次執行時改變的回答比例。</translation>
    </message>
    <message>
        <source>Over all the cases, people are better at every confidence.</source>
        <translation>就全部案例而言，在任何信心值下，人都表現得更好。</translation>
    </message>
    <message>
        <source>Its best threshold is a confidence of {threshold}, but people alone got more right.</source>
        <translation>它的最佳門檻是信心值 {threshold}，但只由人判斷時答對的更多。</translation>
    </message>
    <message>
        <source>Fallback alone</source>
        <translation>只用備援</translation>
    </message>
    <message>
        <source>Best single judge</source>
        <translation>最佳單一評審</translation>
    </message>
    <message>
        <source>The middle half of the scores lie between {low} and {high}.</source>
        <translation>中間一半的分數介於 {low} 與 {high} 之間。</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Many signs ({span})</source>
        <translation>徵象多（{span} 個）</translation>
    </message>
    <message>
        <source>Some signs ({span})</source>
        <translation>徵象中等（{span} 個）</translation>
    </message>
    <message>
        <source>Few signs ({span})</source>
        <translation>徵象少（{span} 個）</translation>
    </message>
    <message>
        <source>{many:,} of {people} show many of the {signs}.</source>
        <translation>{people}中，有 {many:,} 人出現 {signs}中的多數。</translation>
    </message>
    <message>
        <source>The one respondent so far shows {k} of the {signs}.</source>
        <translation>目前唯一的受訪者，在 {signs}中有 {k} 個。</translation>
    </message>
    <message>
        <source>A typical one shows about {typical}.</source>
        <translation>一般人約有 {typical} 個。</translation>
    </message>
    <message>
        <source>Among others like them, {lower} to {upper} would show many, with 95% probability.</source>
        <translation>在類似的人當中，徵象多的人有 95% 的機率占 {lower} 到 {upper}。</translation>
    </message>
    <message>
        <source>For a question that someone was not asked, it is estimated.</source>
        <translation>沒問到的問題以估計值計入。</translation>
    </message>
    <message>
        <source>How many signs people show</source>
        <translation>大家有多少徵象</translation>
    </message>
    <message>
        <source>Only {n} of the {all} questions have been answered so far.</source>
        <translation>{all} 題中，目前只有 {n} 題有人回答。</translation>
    </message>
    <message>
        <source>A sign is an answer that points to more of what is measured, such as {answer} to {question}.</source>
        <translation>徵象是表示所測狀況較明顯的回答，例如對{question}回答{answer}。</translation>
    </message>
    <message>
        <source>A sign is the answer that raises the score. Each dot is the share of respondents who would give it, had all been asked. Its line shows what is still possible, with 95% probability.</source>
        <translation>徵象是會使分數升高的回答。圓點是假如每個人都被問到，會這樣回答的比例。線段是有 95% 機率的可能範圍。</translation>
    </message>
    <message>
        <source>Respondents with the sign</source>
        <translation>有此徵象的受訪者</translation>
    </message>
    <message>
        <source>about {k} ({span})</source>
        <translation>約 {k}（{span}）</translation>
    </message>
    <message>
        <source>Signs, of {n}</source>
        <translation>徵象數（共 {n} 個）</translation>
    </message>
    <message>
        <source>Estimate for all {n}</source>
        <translation>全部 {n} 個的估計</translation>
    </message>
    <message>
        <source>Signs, of those answered</source>
        <translation>徵象（已回答的之中）</translation>
    </message>
    <message>
        <source>{share} say yes</source>
        <translation>{share} 答「是」</translation>
    </message>
    <message>
        <source>{share} say no</source>
        <translation>{share} 答「否」</translation>
    </message>
    <message>
        <source>Each dot is one respondent&apos;s visit, with its 95% interval. Where lines overlap, the order is unsure.</source>
        <translation>每個點是一位受訪者的一次到訪，線段是 95% 區間。線段重疊時，先後並不確定。</translation>
    </message>
    <message>
        <source>The commonest signs</source>
        <translation>最常見的徵象</translation>
    </message>
    <message>
        <source>People are placed against the line once {n} have answered, since it is set by the others.</source>
        <translation>切點是相對於其他人而定的，要有 {n} 人回答後才能判定。</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>tie</source>
        <translation>平手</translation>
    </message>
    <message>
        <source>skip</source>
        <translation>跳過</translation>
    </message>
    <message>
        <source>Rater {n}</source>
        <translation>評分者 {n}</translation>
    </message>
    <message>
        <source>Labels settled for {question}</source>
        <translation>{question}已確定的標籤</translation>
    </message>
    <message>
        <source>nothing is scored</source>
        <translation>沒有任何項目被計分</translation>
    </message>
    <message>
        <source>The grades for &quot;{question}&quot; are all the same, so they are not scored.</source>
        <translation>「{question}」的評分全都相同，因此不予計分。</translation>
    </message>
    <message>
        <source>For each stimulus&apos;s likeliest label and each rater&apos;s accuracy, set the study&apos;s goal to labels, or run `binquire raters --labels`.</source>
        <translation>若要得到每個刺激最可能的標籤與每位評分者的準確度，請把研究目標設為標籤，或執行 `binquire raters --labels`。</translation>
    </message>
    <message>
        <source>Answers (how often)</source>
        <translation>回答（次數）</translation>
    </message>
    <message>
        <source>Those ending in k hold for the mean of {k} raters.</source>
        <translation>以 k 結尾者適用於 {k} 位評分者的平均。</translation>
    </message>
    <message>
        <source>A stimulus&apos;s mean answer has a reliability G of {g} for ordering stimuli that the same raters judged, and phi of {phi} against a fixed standard. Raters for each stimulus, as a harmonic mean: {raters}; questions: {questions}.</source>
        <translation>排序由相同評分者評過的刺激時，刺激平均回答的信度 G 為 {g}；對照固定標準時，phi 為 {phi}。每個刺激的評分者數（調和平均）：{raters}；問題數：{questions}。</translation>
    </message>
    <message>
        <source>Infit, outfit, spread and distinct are 1 where a rater grades as the model expects. High infit is inconsistency, low spread is central tendency, and low distinct is halo: like grades on every question.</source>
        <translation>評分符合模型預期時，infit、outfit、分散度與區辨度都是 1。Infit 高表示不一致，分散度低表示趨中，區辨度低表示月暈：每個問題都給相近的評分。</translation>
    </message>
    <message>
        <source>Drift is the change in severity over their work.</source>
        <translation>飄移是整個評分過程中嚴苛度的變化。</translation>
    </message>
    <message>
        <source>, then </source>
        <translation>，之後 </translation>
    </message>
    <message>
        <source>Change</source>
        <translation>變化</translation>
    </message>
    <message>
        <source>From {since} to {visit}, the mean of {dimension} changed by {change}, in {unit}.</source>
        <translation>從{since}到{visit}，{dimension}的平均變化為 {change}，單位為{unit}。</translation>
    </message>
    <message>
        <source>Means with their 95% intervals. They allow for who did not come back, if that depends only on their earlier answers. Judge a change by its own interval, not by the overlap of these.</source>
        <translation>平均及其 95% 區間。若是否回訪只取決於先前的回答，這些數字已考慮未回訪的人。請依變化本身的區間判斷，不要看這些區間是否重疊。</translation>
    </message>
    <message>
        <source>Each 95% interval is for that change alone. The verdict allows for how many were compared, so an interval can leave out zero and still be uncertain (hollow dot).</source>
        <translation>每個 95% 區間只針對該項變化。判定已考慮比較的次數，因此區間即使不含零，仍可能是不確定（空心點）。</translation>
    </message>
    <message>
        <source>Change ({unit})</source>
        <translation>變化（{unit}）</translation>
    </message>
    <message>
        <source>Respondents, from the highest change down</source>
        <translation>受訪者，依變化由高到低</translation>
    </message>
    <message>
        <source>That is a clear rise.</source>
        <translation>這是明確的上升。</translation>
    </message>
    <message>
        <source>That is a clear fall.</source>
        <translation>這是明確的下降。</translation>
    </message>
    <message>
        <source>It is not clear that the groups changed differently.</source>
        <translation>無法確定各組的變化是否不同。</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>組別</translation>
    </message>
    <message>
        <source>Visit</source>
        <translation>到訪</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>全體</translation>
    </message>
    <message>
        <source>On {dimension}, a model check failed, so no change is reported.</source>
        <translation>在{dimension}上，有一項模型檢核未通過，因此不報告變化。</translation>
    </message>
    <message>
        <source>On average, that is too small to matter.</source>
        <translation>就平均而言，這小到無關緊要。</translation>
    </message>
    <message>
        <source>That is not a clear change.</source>
        <translation>這不是明確的變化。</translation>
    </message>
    <message>
        <source>With several visits compared, that is not a clear change.</source>
        <translation>考量到比較了多次到訪，這不是明確的變化。</translation>
    </message>
    <message>
        <source>At {visit} it was clearly higher than at {since}, by {size}.</source>
        <translation>{visit}明確高於{since}，相差 {size}。</translation>
    </message>
    <message>
        <source>At {visit} it was clearly lower than at {since}, by {size}.</source>
        <translation>{visit}明確低於{since}，相差 {size}。</translation>
    </message>
    <message>
        <source>The groups changed differently.</source>
        <translation>各組的變化不同。</translation>
    </message>
    <message>
        <source>Up to {visit}, {a} changed by {by_a} and {b} by {by_b}, a difference of {gap}.</source>
        <translation>到{visit}為止，{a}的變化為 {by_a}，{b}為 {by_b}，相差 {gap}。</translation>
    </message>
    <message>
        <source>Among so many, chance alone can give a few.</source>
        <translation>人數這麼多時，單憑偶然也可能出現少數幾位。</translation>
    </message>
    <message>
        <source>Scores at each visit</source>
        <translation>每次到訪的分數</translation>
    </message>
    <message>
        <source>Who came to each visit</source>
        <translation>每次到訪的人數</translation>
    </message>
    <message>
        <source>A row of two groups is the first one&apos;s change less the second one&apos;s.</source>
        <translation>列出兩組的那一列，是前一組的變化減去後一組的變化。</translation>
    </message>
    <message>
        <source>changes.csv has them all.</source>
        <translation>changes.csv 列有全部。</translation>
    </message>
    <message>
        <source>Change [95% interval]</source>
        <translation>變化 [95% 區間]</translation>
    </message>
    <message>
        <source>The groups changed alike.</source>
        <translation>各組的變化相當。</translation>
    </message>
    <message>
        <source>On average, scores clearly rose from {since} to {visit}.</source>
        <translation>平均而言，分數從{since}到{visit}明確上升。</translation>
    </message>
    <message>
        <source>On average, scores clearly fell from {since} to {visit}.</source>
        <translation>平均而言，分數從{since}到{visit}明確下降。</translation>
    </message>
    <message>
        <source>On average, scores changed too little to matter from {since} to {visit}.</source>
        <translation>平均而言，分數從{since}到{visit}的變化小到無關緊要。</translation>
    </message>
    <message>
        <source>On average, no change from {since} to {visit} is clear.</source>
        <translation>平均而言，從{since}到{visit}看不出明確的變化。</translation>
    </message>
    <message>
        <source>{a} changed by {by_a} and {b} by {by_b}, a difference of {gap}.</source>
        <translation>{a}的變化為 {by_a}，{b}為 {by_b}，相差 {gap}。</translation>
    </message>
    <message>
        <source>Judged one by one, {people} clearly changed in a way that the mean did not: {up} up and {down} down. changes.csv names them.</source>
        <translation>個別判斷時，有 {people}出現與平均不同的明確變化：{up} 位上升、{down} 位下降。名單見 changes.csv。</translation>
    </message>
    <message>
        <source>From {since} to {visit}</source>
        <translation>從{since}到{visit}</translation>
    </message>
    <message>
        <source>Change between visits</source>
        <translation>各次到訪間的變化</translation>
    </message>
    <message>
        <source>Each dot is one respondent&apos;s change from their first visit to their last, and its line is the 95% interval. Of {people} who came again, {up} ended clearly higher and {down} clearly lower, each judged alone.</source>
        <translation>每個點是一位受訪者從第一次到最後一次到訪的變化，線段是 95% 區間。回訪的 {people}中，個別判斷時有 {up} 位最後明確較高、{down} 位明確較低。</translation>
    </message>
    <message>
        <source>Each person&apos;s change</source>
        <translation>每個人的變化</translation>
    </message>
    <message>
        <source>Difficulty ± SD</source>
        <translation>難度 ± SD</translation>
    </message>
    <message>
        <source>Difficulty is in log-odds: the higher it is, the lower the grades given.</source>
        <translation>難度以對數勝算表示：越高，給出的評分越低。</translation>
    </message>
    <message>
        <source>The gap is {gap}.</source>
        <translation>差距為 {gap}。</translation>
    </message>
    <message>
        <source>lower</source>
        <translation>較低</translation>
    </message>
    <message>
        <source>{first} matters most to people&apos;s choices, followed by {others}.</source>
        <translation>{first}對大家的選擇最重要，其次是{others}。</translation>
    </message>
    <message>
        <source>{name} ({share})</source>
        <translation>{name}（{share}）</translation>
    </message>
    <message>
        <source>The best of each feature: {levels}.</source>
        <translation>各項特點中最好的：{levels}。</translation>
    </message>
    <message>
        <source>The best of each feature so far: {levels}.</source>
        <translation>目前各項特點中最好的：{levels}。</translation>
    </message>
    <message>
        <source>The answers so far show no clear preference on any feature.</source>
        <translation>目前的回答在任何特點上都看不出明顯的偏好。</translation>
    </message>
    <message>
        <source>People have some clear preferences, but no clear favourite.</source>
        <translation>大家有一些明顯的偏好，但沒有明顯的最愛。</translation>
    </message>
    <message>
        <source>The first is well ahead: its line in the chart overlaps no other.</source>
        <translation>第一名遙遙領先：它在圖中的線段不與其他線段重疊。</translation>
    </message>
    <message>
        <source>Which matters most is not yet sure: the first one&apos;s line in the chart overlaps another.</source>
        <translation>哪一項最重要還不確定：第一名在圖中的線段與其他線段重疊。</translation>
    </message>
    <message>
        <source>People&apos;s choices turn most on {names}.</source>
        <translation>最能左右選擇的是{names}。</translation>
    </message>
    <message>
        <source>People clearly prefer {levels}.</source>
        <translation>大家明顯偏好{levels}。</translation>
    </message>
    <message>
        <source>People may prefer {levels}, but that is not yet clear.</source>
        <translation>大家可能偏好{levels}，但還不確定。</translation>
    </message>
    <message>
        <source>Less is better for {names}.</source>
        <translation>{names}越少越好。</translation>
    </message>
    <message>
        <source>More is better for {names}.</source>
        <translation>{names}越多越好。</translation>
    </message>
    <message>
        <source>To get {level} in place of {base}, people would typically let {name} rise by {amount}.</source>
        <translation>為了以{level}取代{base}，一般人願意讓{name}增加 {amount}。</translation>
    </message>
    <message>
        <source>{mean} (95% interval {lower} to {upper})</source>
        <translation>{mean}（95% 區間 {lower} 至 {upper}）</translation>
    </message>
    <message>
        <source>visit {n}</source>
        <translation>第 {n} 次到訪</translation>
    </message>
    <message>
        <source>That grade is about the scores, not the labels.</source>
        <translation>此等級針對的是分數，而非標籤。</translation>
    </message>
    <message>
        <source>The study&apos;s policy gives first place to {names}.</source>
        <translation>依本研究的排序規則，第一名是{names}。</translation>
    </message>
    <message>
        <source>Under the policy, these are tied or still rivals for first: {names}.</source>
        <translation>依排序規則，下列刺激並列或仍在爭奪第一名：{names}。</translation>
    </message>
    <message>
        <source>Out of the running for failing a hard check: {names}.</source>
        <translation>因未通過硬性檢查而不列入排序：{names}。</translation>
    </message>
    <message>
        <source>A condition&apos;s mean is for new stimuli made the same way, so only more stimuli can make it precise.</source>
        <translation>條件的平均數是針對以相同方式製作的新刺激，因此只有增加刺激才能使它精確。</translation>
    </message>
    <message>
        <source>A score treats yes as a matter of degree. For what is true of each stimulus, use its label.</source>
        <translation>分數把「是」視為程度問題。要知道各刺激的實情，請看它的標籤。</translation>
    </message>
    <message>
        <source>For the same accuracy a majority vote would need an estimated {fixed}; this study took {asked}.</source>
        <translation>要達到相同的正確率，多數決估計需要 {fixed}；本研究用了 {asked} 個。</translation>
    </message>
    <message>
        <source>Of the {n} with a gold answer, {right} are right, and {majority} by majority vote.</source>
        <translation>在有標準答案的 {n} 個之中，有 {right} 正確；多數決則為 {majority}。</translation>
    </message>
    <message>
        <source>The machine {name} agrees with people&apos;s commonest answer {share} of the time.</source>
        <translation>機器{name}有 {share} 的情況與人最常見的回答一致。</translation>
    </message>
    <message>
        <source>Accuracy [95% interval]</source>
        <translation>正確率 [95% 區間]</translation>
    </message>
    <message>
        <source>People still do {answers} of their work on those cases if paid by the answer, and {stimuli} if paid by the stimulus.</source>
        <translation>在這些案例上，按回答計酬時人仍須做 {answers} 的工作，按刺激計酬時則為 {stimuli}。</translation>
    </message>
    <message>
        <source>Training comes before a rater&apos;s other work.</source>
        <translation>訓練是指評分者開始其他工作之前。</translation>
    </message>
    <message>
        <source>The offset is their grade less the agreed one.</source>
        <translation>偏差是其評分減去議定的評分。</translation>
    </message>
    <message>
        <source>On {question}, the raters&apos; agreement by Krippendorff&apos;s alpha is {alpha}.</source>
        <translation>在{question}上，評分者的一致性 Krippendorff&apos;s alpha 為 {alpha}。</translation>
    </message>
    <message>
        <source>Stimuli or pairs</source>
        <translation>刺激或配對數</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>配對數</translation>
    </message>
    <message>
        <source>Their code for withdrawing is {code}.</source>
        <translation>其退出代碼是 {code}。</translation>
    </message>
    <message>
        <source>The last respondent was {code}.</source>
        <translation>上一位受訪者是 {code}。</translation>
    </message>
    <message>
        <source>Next respondent</source>
        <translation>下一位受訪者</translation>
    </message>
    <message>
        <source>The kiosk is paused</source>
        <translation>作答畫面已暫停</translation>
    </message>
    <message>
        <source>For staff: {title}</source>
        <translation>工作人員用：{title}</translation>
    </message>
    <message>
        <source>Someone is part of the way through. Their answers so far are saved, also if you leave.</source>
        <translation>有人正在作答。目前的回答都已儲存，離開也不會遺失。</translation>
    </message>
    <message>
        <source>The screen may go to sleep. Turn that off in the system&apos;s settings.</source>
        <translation>螢幕可能會進入睡眠。請在系統設定中關閉睡眠。</translation>
    </message>
    <message>
        <source>Groups so far</source>
        <translation>各組別目前的人數</translation>
    </message>
    <message>
        <source>Answering by keyboard</source>
        <translation>用鍵盤作答</translation>
    </message>
    <message>
        <source>Change the PIN</source>
        <translation>變更 PIN 碼</translation>
    </message>
    <message>
        <source>Set a PIN</source>
        <translation>設定 PIN 碼</translation>
    </message>
    <message>
        <source>Leave the kiosk</source>
        <translation>離開作答畫面</translation>
    </message>
    <message>
        <source>Nobody yet</source>
        <translation>還沒有人</translation>
    </message>
    <message>
        <source>Leaving takes the PIN.</source>
        <translation>離開時需要 PIN 碼。</translation>
    </message>
    <message>
        <source>Without one, anyone can open this page.</source>
        <translation>沒有 PIN 碼時，任何人都能開啟本頁。</translation>
    </message>
    <message>
        <source>New PIN</source>
        <translation>新的 PIN 碼</translation>
    </message>
    <message>
        <source>Type the same 4 to 12 digits in both boxes.</source>
        <translation>請在兩格輸入相同的 4 至 12 位數字。</translation>
    </message>
    <message>
        <source>Set PIN</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Answers would be uploaded, and could be lost. Use a copy in {folder}, and Sync to share them.</source>
        <translation>回答會被上傳，也可能遺失。請改用 {folder} 中的副本，再以「同步」分享回答。</translation>
    </message>
    <message>
        <source>Press Start for the next respondent. It asks for a PIN, to guard the answers.</source>
        <translation>下一位受訪者請按「開始」。屆時會請您設定 PIN 碼，以保護答案。</translation>
    </message>
    <message>
        <source>Starting the kiosk…</source>
        <translation>正在啟動作答畫面…</translation>
    </message>
    <message>
        <source>Start fills the screen with the kiosk, where people answer. To come back, press Staff ({keys}), then Leave the kiosk. During a question, Stop at the top makes Staff appear.</source>
        <translation>開始後，整個螢幕會變成供人回答的作答畫面。要回來，請按「工作人員」（{keys}），再按「離開作答畫面」。畫面上有問題時，按上方的「停止」就會出現「工作人員」。</translation>
    </message>
    <message>
        <source>4 to 12 digits</source>
        <translation>4 到 12 位數字</translation>
    </message>
    <message>
        <source>Without one, a respondent could leave the kiosk, and see or erase anyone&apos;s answers.</source>
        <translation>若不設定，受訪者可以離開作答畫面，查看或清除任何人的答案。</translation>
    </message>
    <message>
        <source>It is kept in the study, so choose the same one on every laptop.</source>
        <translation>PIN 碼會存入研究，因此每部筆電請設定相同的號碼。</translation>
    </message>
    <message>
        <source>Choose a staff PIN</source>
        <translation>設定工作人員 PIN 碼</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>This study is in a synced folder</source>
        <translation>這項研究位於雲端同步資料夾</translation>
    </message>
    <message>
        <source>Staff PIN</source>
        <translation>工作人員 PIN 碼</translation>
    </message>
    <message>
        <source>Staff only</source>
        <translation>僅限工作人員</translation>
    </message>
    <message>
        <source>Enter the PIN.</source>
        <translation>請輸入 PIN 碼。</translation>
    </message>
    <message>
        <source>That PIN is wrong. Try again in {n} s.</source>
        <translation>PIN 碼不正確。請於 {n} 秒後再試。</translation>
    </message>
    <message>
        <source>The same again</source>
        <translation>再輸入一次</translation>
    </message>
    <message>
        <source>Start without a PIN</source>
        <translation>不設 PIN 碼，直接開始</translation>
    </message>
    <message>
        <source>That was a test. Its answers stay out of the scores.</source>
        <translation>這是測試，回答不會計入分數。</translation>
    </message>
    <message>
        <source>Answers from before and after the correction are pooled.</source>
        <translation>更正前後的回答會合併計算。</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在儲存…</translation>
    </message>
    <message>
        <source>The edits are discarded.</source>
        <translation>已捨棄編輯內容。</translation>
    </message>
    <message>
        <source>Saved. Sync to pass it on to other laptops.</source>
        <translation>已儲存。同步後即可傳給其他筆電。</translation>
    </message>
    <message>
        <source>There are no edits to save.</source>
        <translation>沒有需要儲存的修改。</translation>
    </message>
    <message>
        <source>Save the edits first?</source>
        <translation>要先儲存編輯嗎？</translation>
    </message>
    <message>
        <source>Save and start</source>
        <translation>儲存並開始</translation>
    </message>
    <message>
        <source>Start without them</source>
        <translation>不儲存，直接開始</translation>
    </message>
    <message>
        <source>People answer about themselves in this study, so it takes no stimuli.</source>
        <translation>這項研究由受訪者回答自己的狀況，因此不需要刺激。</translation>
    </message>
    <message>
        <source>Reading the folder…</source>
        <translation>正在讀取資料夾…</translation>
    </message>
    <message>
        <source>Loaded as an edit. Look it over, then save or undo it.</source>
        <translation>已載入為編輯內容。請檢查後儲存或復原。</translation>
    </message>
    <message>
        <source>Load the definition from a file…</source>
        <translation>從檔案載入定義…</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>正在讀取檔案…</translation>
    </message>
    <message>
        <source>Copy it to a laptop that has one. It is at {path}.</source>
        <translation>請複製到能開啟它的筆電。位置：{path}。</translation>
    </message>
    <message>
        <source>No program here opens it</source>
        <translation>這裡沒有程式能開啟它</translation>
    </message>
    <message>
        <source>Workbook or TOML</source>
        <translation>活頁簿或 TOML</translation>
    </message>
    <message>
        <source>Write the definition to a file…</source>
        <translation>將定義寫入檔案…</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>正在寫入…</translation>
    </message>
    <message>
        <source>Why was it changed?</source>
        <translation>為什麼修改？</translation>
    </message>
    <message>
        <source>It is kept with the version.</source>
        <translation>說明會隨這個版本保存。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>That file changes nothing. If you have edited it, save it first.</source>
        <translation>這個檔案沒有任何變更。如果您編輯過它，請先儲存。</translation>
    </message>
    <message>
        <source>Wrote {path}. Change it, then load it from the Edit menu.</source>
        <translation>已寫入 {path}。修改後，請從「編輯」選單載入。</translation>
    </message>
    <message>
        <source>Left arrow</source>
        <translation>向左鍵</translation>
    </message>
    <message>
        <source>Right arrow</source>
        <translation>向右鍵</translation>
    </message>
    <message>
        <source>Up arrow</source>
        <translation>向上鍵</translation>
    </message>
    <message>
        <source>Down arrow</source>
        <translation>向下鍵</translation>
    </message>
    <message>
        <source>Open this page</source>
        <translation>開啟本頁</translation>
    </message>
    <message>
        <source>The answer on the left</source>
        <translation>左邊的回答</translation>
    </message>
    <message>
        <source>The answer on the right</source>
        <translation>右邊的回答</translation>
    </message>
    <message>
        <source>Move along a list or scale</source>
        <translation>在清單或量尺上移動</translation>
    </message>
    <message>
        <source>Choose from a list or scale</source>
        <translation>在清單或量尺上選定</translation>
    </message>
    <message>
        <source>Play the left one</source>
        <translation>播放左邊的</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Play the right one</source>
        <translation>播放右邊的</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>Can&apos;t tell</source>
        <translation>說不上來</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Not saved. Mend this first:</source>
        <translation>尚未儲存。請先修正：</translation>
    </message>
    <message>
        <source>Stimuli added: {n:,}.</source>
        <translation>已新增 {n:,} 個刺激。</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>開啟</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>正在匯入…</translation>
    </message>
    <message>
        <source>These are the true answers.</source>
        <translation>這些是標準答案。</translation>
    </message>
    <message>
        <source>Gold answers added: {n:,}.</source>
        <translation>已新增 {n:,} 個標準答案。</translation>
    </message>
    <message>
        <source>These are the agreed answers.</source>
        <translation>這些是事先議定的答案。</translation>
    </message>
    <message>
        <source>Anchors added: {n:,}.</source>
        <translation>已新增 {n:,} 個定錨樣本。</translation>
    </message>
    <message>
        <source>From the answers in {name}.</source>
        <translation>依據 {name} 中的回答建立。</translation>
    </message>
    <message>
        <source>New study</source>
        <translation>新增研究</translation>
    </message>
    <message>
        <source>Choose a table of answers</source>
        <translation>請選擇回答的表格</translation>
    </message>
    <message>
        <source>Choose a table with a row for each stimulus</source>
        <translation>請選擇每個刺激一列的表格</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Added {answers}.</source>
        <translation>已新增 {answers}。</translation>
    </message>
    <message>
        <source>Which sheet holds the results?</source>
        <translation>結果在哪一張工作表？</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>匯入</translation>
    </message>
    <message>
        <source>Studies, definitions and tables</source>
        <translation>研究、定義與表格</translation>
    </message>
    <message>
        <source>Before anyone answers</source>
        <translation>開始作答之前</translation>
    </message>
    <message>
        <source>Start anyway</source>
        <translation>仍要開始</translation>
    </message>
    <message>
        <source>Making the study…</source>
        <translation>正在建立研究…</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>Which study is lost?</source>
        <translation>遺失的是哪個研究？</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>還原</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開啟</translation>
    </message>
    <message>
        <source>From the definition in {name}.</source>
        <translation>依據 {name} 中的定義建立。</translation>
    </message>
    <message>
        <source>The study now holds everything that is in this laptop&apos;s backups.</source>
        <translation>這台筆電備份中的所有內容，現在都在研究裡。</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>正在還原…</translation>
    </message>
    <message>
        <source>Restore from backups</source>
        <translation>從備份還原</translation>
    </message>
    <message>
        <source>This laptop has backups of these studies, but cannot find their files.</source>
        <translation>這台筆電有這些研究的備份，但找不到它們的檔案。</translation>
    </message>
    <message>
        <source>Choose a damaged file instead…</source>
        <translation>改選損壞的檔案…</translation>
    </message>
    <message>
        <source>Save a template workbook</source>
        <translation>儲存範本活頁簿</translation>
    </message>
    <message>
        <source>Take it off the list</source>
        <translation>從清單移除</translation>
    </message>
    <message>
        <source>Cancelled. What was brought back so far stays. Restore again for the rest.</source>
        <translation>已取消。已找回的資料會保留；再還原一次即可找回其餘部分。</translation>
    </message>
    <message>
        <source>{name}, backed up on {date}</source>
        <translation>{name}，備份於 {date}</translation>
    </message>
    <message>
        <source>Wrote {path}. Fill it in, then drop it on this window.</source>
        <translation>已寫入 {path}。填好後，請拖放到這個視窗。</translation>
    </message>
    <message>
        <source>{name} is off the list.</source>
        <translation>已從清單移除 {name}。</translation>
    </message>
    <message>
        <source>This laptop has no backup of {name}. Open it where it now is, or copy it from a stick.</source>
        <translation>這台筆電沒有 {name} 的備份。請從它現在的位置開啟，或從隨身碟複製。</translation>
    </message>
    <message>
        <source>Their answers stay in the study but out of the scores. The report gives the reason. You can undo this.</source>
        <translation>這位受訪者的回答會留在研究中，但不計入分數。報告會列出原因。之後可以取消。</translation>
    </message>
    <message>
        <source>Type the code that they were given at the end of their sitting, or their respondent code.</source>
        <translation>請輸入受訪者作答結束時拿到的代碼，或其受訪者代碼。</translation>
    </message>
    <message>
        <source>{codes} will count as one respondent. This cannot be undone.</source>
        <translation>{codes} 將視為同一位受訪者，而且無法復原。</translation>
    </message>
    <message>
        <source>Their {answers} cannot be brought back, not even from a backup.</source>
        <translation>這位受訪者的 {answers}將無法找回，連備份也不行。</translation>
    </message>
    <message>
        <source>Their answers cannot be brought back, not even from a backup.</source>
        <translation>這位受訪者的回答將無法找回，連備份也不行。</translation>
    </message>
    <message>
        <source>Finding them…</source>
        <translation>正在尋找…</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>正在合併…</translation>
    </message>
    <message>
        <source>Withdraw a respondent</source>
        <translation>讓受訪者退出</translation>
    </message>
    <message>
        <source>Find them</source>
        <translation>尋找</translation>
    </message>
    <message>
        <source>Sync every stick and laptop to erase them there, and delete earlier exports and reports.</source>
        <translation>請同步每支隨身碟和每台筆電以一併清除，並刪除先前的匯出檔與報告。</translation>
    </message>
    <message>
        <source>Why is {code} excluded?</source>
        <translation>排除 {code} 的原因是什麼？</translation>
    </message>
    <message>
        <source>{code} is excluded.</source>
        <translation>已排除 {code}。</translation>
    </message>
    <message>
        <source>Saving the decision on {code}…</source>
        <translation>正在儲存對 {code} 的決定…</translation>
    </message>
    <message>
        <source>Are they one person?</source>
        <translation>這些是同一個人嗎？</translation>
    </message>
    <message>
        <source>Join them</source>
        <translation>合併為一人</translation>
    </message>
    <message>
        <source>Erase {code} for good?</source>
        <translation>要永久清除 {code} 嗎？</translation>
    </message>
    <message>
        <source>Erased {answers} from the study and this laptop&apos;s backups.</source>
        <translation>已從研究及這台筆電的備份中清除 {answers}。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Erasing {code}…</source>
        <translation>正在清除 {code}…</translation>
    </message>
    <message>
        <source>{code} counts in the scores.</source>
        <translation>{code} 已計入分數。</translation>
    </message>
    <message>
        <source>{n} respondents now count as one.</source>
        <translation>{n} 位受訪者現在視為同一人。</translation>
    </message>
    <message>
        <source>A new study asks people only what the machine was not sure of. This one stays as it is.</source>
        <translation>新的研究只請人回答機器沒有把握的部分。目前的研究維持不變。</translation>
    </message>
    <message>
        <source>Reading the study…</source>
        <translation>正在讀取研究…</translation>
    </message>
    <message>
        <source>Draw an audit sample</source>
        <translation>抽取抽查樣本</translation>
    </message>
    <message>
        <source>{n} labels: within {points} points</source>
        <translation>{n} 個標籤：誤差在 {points} 個百分點內</translation>
    </message>
    <message>
        <source>For each question</source>
        <translation>每個問題</translation>
    </message>
    <message>
        <source>Have someone who knows the true answers fill in a random sample, and import it as gold answers. That measures the labels&apos; accuracy. The margins are for an accuracy of about 90%.</source>
        <translation>請知道正確答案的人填寫一份隨機樣本，再匯入為標準答案，即可測量標籤的正確率。誤差以正確率約 90% 計。</translation>
    </message>
    <message>
        <source>Save the sample…</source>
        <translation>儲存樣本…</translation>
    </message>
    <message>
        <source>Confidence under</source>
        <translation>信心低於</translation>
    </message>
    <message>
        <source>Defer to people</source>
        <translation>轉交給人判斷</translation>
    </message>
    <message>
        <source>Make the study</source>
        <translation>建立研究</translation>
    </message>
    <message>
        <source>From 0 to 1. Empty: learnt from the gold answers.</source>
        <translation>0 到 1。留空：由標準答案推得。</translation>
    </message>
    <message>
        <source>From 0 to 1.</source>
        <translation>0 到 1。</translation>
    </message>
    <message>
        <source>Type a confidence from 0 to 1, such as 0.8.</source>
        <translation>請輸入 0 到 1 的信心，例如 0.8。</translation>
    </message>
    <message>
        <source>Import a machine&apos;s answers…</source>
        <translation>匯入機器的回答…</translation>
    </message>
    <message>
        <source>No machine has judged this study&apos;s stimuli.</source>
        <translation>還沒有機器評判過這個研究的刺激。</translation>
    </message>
    <message>
        <source>It asks this pilot&apos;s questions, frozen where they are well known, and starts with no answers.</source>
        <translation>新研究沿用這次前導研究的問題，估計夠準的會固定下來，且不含任何回答。</translation>
    </message>
    <message>
        <source>See each laptop</source>
        <translation>查看各台筆電</translation>
    </message>
    <message>
        <source>A stick can be pulled out or lost. Use a copy in {folder}, and Sync to put its answers on the stick.</source>
        <translation>隨身碟可能被拔出或遺失。請使用 {folder} 中的副本，再用「同步」把回答存到隨身碟。</translation>
    </message>
    <message>
        <source>Backed up {tally} to {path}.</source>
        <translation>已將 {tally}備份到 {path}。</translation>
    </message>
    <message>
        <source>That is on this laptop&apos;s own disk, not on a stick.</source>
        <translation>這是在這台筆電本身的磁碟上，不是隨身碟。</translation>
    </message>
    <message>
        <source>The copy was read back. The stick can be ejected.</source>
        <translation>副本已讀回確認，可以退出隨身碟。</translation>
    </message>
    <message>
        <source>Change the passphrase</source>
        <translation>更改密碼</translation>
    </message>
    <message>
        <source>Lock the study with a passphrase</source>
        <translation>用密碼鎖住研究</translation>
    </message>
    <message>
        <source>Lock it</source>
        <translation>上鎖</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>正在撰寫報告…</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在匯出…</translation>
    </message>
    <message>
        <source>Choose a table of presentations to predict</source>
        <translation>選擇要預測的題目表格</translation>
    </message>
    <message>
        <source>Predicting…</source>
        <translation>預測中…</translation>
    </message>
    <message>
        <source>Calibrate the next study</source>
        <translation>校準下一項研究</translation>
    </message>
    <message>
        <source>This is the new study, {name}. The pilot&apos;s answers are still in {pilot}.</source>
        <translation>這是新的研究 {name}。前導研究的回答仍在 {pilot} 中。</translation>
    </message>
    <message>
        <source>There were no new answers for this laptop.</source>
        <translation>這台筆電沒有收到新的回答。</translation>
    </message>
    <message>
        <source>The study has taken in edits from elsewhere.</source>
        <translation>研究已納入別處的編輯。</translation>
    </message>
    <message>
        <source>The study has taken in decisions about respondents.</source>
        <translation>研究已納入對受訪者的決定。</translation>
    </message>
    <message>
        <source>Opening the study…</source>
        <translation>正在開啟研究…</translation>
    </message>
    <message>
        <source>This study is on a stick</source>
        <translation>這項研究位於隨身碟</translation>
    </message>
    <message>
        <source>Choose the stick</source>
        <translation>請選擇隨身碟</translation>
    </message>
    <message>
        <source>Syncing…</source>
        <translation>正在同步…</translation>
    </message>
    <message>
        <source>Choose copies of this study</source>
        <translation>請選擇這項研究的副本</translation>
    </message>
    <message>
        <source>Merging…</source>
        <translation>正在合併…</translation>
    </message>
    <message>
        <source>It applies to this laptop&apos;s backups at once, and to sticks and other laptops when they next sync.</source>
        <translation>這台筆電的備份會立即套用，隨身碟與其他筆電則在下次同步時套用。</translation>
    </message>
    <message>
        <source>Sync every stick and laptop. Each laptop asks for the new passphrase.</source>
        <translation>請同步每個隨身碟和每台筆電。每台筆電都會要求輸入新密碼。</translation>
    </message>
    <message>
        <source>Locking…</source>
        <translation>正在上鎖…</translation>
    </message>
    <message>
        <source>Open the PDF</source>
        <translation>開啟 PDF</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>顯示資料夾</translation>
    </message>
    <message>
        <source>Wrote {folder}. The files under “tables” open in a spreadsheet.</source>
        <translation>已寫入 {folder}。「tables」裡的檔案可用試算表開啟。</translation>
    </message>
    <message>
        <source>Wrote {folder}, for programs. For a spreadsheet, with a guide to its columns, write the report.</source>
        <translation>已寫入 {folder}，供程式讀取。若要附有欄位說明的試算表，請產生報告。</translation>
    </message>
    <message>
        <source>Calibrating…</source>
        <translation>正在校準…</translation>
    </message>
    <message>
        <source>This is the laptop&apos;s own copy, {path}. Use it from now on.</source>
        <translation>這是這台筆電自己的副本：{path}。之後請都使用它。</translation>
    </message>
    <message>
        <source>Use a copy</source>
        <translation>使用副本</translation>
    </message>
    <message>
        <source>Choose where the export&apos;s folder goes</source>
        <translation>請選擇匯出資料夾的存放位置</translation>
    </message>
    <message>
        <source>Erased {answers} of people who withdrew.</source>
        <translation>已清除退出者的 {answers}。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>亂數種子</translation>
    </message>
    <message>
        <source>Another number gives other simulations</source>
        <translation>換一個數字會得到另一組模擬</translation>
    </message>
    <message>
        <source>“{name}” is no number, or is out of range. {hint}.</source>
        <translation>「{name}」不是數字，或超出範圍。{hint}。</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>圖片</translation>
    </message>
    <message>
        <source>Which landscape feels calmer? In nine languages.</source>
        <translation>哪一幅風景比較平靜？有九種語言。</translation>
    </message>
    <message>
        <source>Tiredness</source>
        <translation>疲倦程度</translation>
    </message>
    <message>
        <source>People answer about themselves. Not a medical test.</source>
        <translation>受訪者回答自己的狀況。這不是醫學檢測。</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>聲音</translation>
    </message>
    <message>
        <source>A listening test that finds the best of seven chimes.</source>
        <translation>從七種提示音中找出最好的一種。</translation>
    </message>
    <message>
        <source>Spoken prompts</source>
        <translation>語音提示</translation>
    </message>
    <message>
        <source>Every screen speaks, in a synthetic voice.</source>
        <translation>每個畫面都會以合成語音朗讀。</translation>
    </message>
    <message>
        <source>Choosing a clinic</source>
        <translation>選擇診所</translation>
    </message>
    <message>
        <source>A choice experiment on price, wait and more.</source>
        <translation>關於價格、等候時間等的選擇實驗。</translation>
    </message>
    <message>
        <source>What matters to you</source>
        <translation>您在乎什麼</translation>
    </message>
    <message>
        <source>One patient&apos;s own priorities, on one sheet.</source>
        <translation>一位病人自己的優先順序，一頁印完。</translation>
    </message>
    <message>
        <source>Screening</source>
        <translation>篩檢</translation>
    </message>
    <message>
        <source>Above or below a line? Invented, and not a medical test.</source>
        <translation>高於還是低於切點？題目為虛構，並非醫學檢測。</translation>
    </message>
    <message>
        <source>A sitting in parts</source>
        <translation>分成幾個部分的場次</translation>
    </message>
    <message>
        <source>From a roster, through screening and arms, to fatigue.</source>
        <translation>從名冊、篩選、分組到疲勞。</translation>
    </message>
    <message>
        <source>They could not be written to this laptop&apos;s disk. Free some space, or save them to the study.</source>
        <translation>編輯內容無法寫入這台筆電的磁碟。請騰出空間，或將它們儲存到研究中。</translation>
    </message>
    <message>
        <source>{name} is a copy from before the passphrase was set or changed. Type the newest one.</source>
        <translation>{name} 是設定或更改密碼之前的副本。請輸入最新的密碼。</translation>
    </message>
    <message>
        <source>That passphrase is wrong</source>
        <translation>密碼不正確</translation>
    </message>
    <message>
        <source>This study is locked</source>
        <translation>這項研究已上鎖</translation>
    </message>
    <message>
        <source>Restore it from backups</source>
        <translation>從備份還原</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>解鎖</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was left half done.</source>
        <translation>已取消，沒有留下做到一半的內容。</translation>
    </message>
    <message>
        <source>{name} stays locked until its passphrase is typed.</source>
        <translation>{name} 仍然上鎖，輸入密碼後才能開啟。</translation>
    </message>
    <message>
        <source>Lose your edits?</source>
        <translation>要放棄編輯內容嗎？</translation>
    </message>
    <message>
        <source>Lose them</source>
        <translation>放棄</translation>
    </message>
    <message>
        <source>That was not begun. Try again when the work under way has finished.</source>
        <translation>這項操作尚未開始。請等進行中的工作完成後再試一次。</translation>
    </message>
    <message>
        <source>Type the passphrase of {name}.</source>
        <translation>請輸入 {name} 的密碼。</translation>
    </message>
    <message>
        <source>{path} has been moved or deleted.</source>
        <translation>{path} 已被移動或刪除。</translation>
    </message>
    <message>
        <source>Binquire met a fault of its own ({fault}). Stored answers are safe.</source>
        <translation>Binquire 發生內部錯誤（{fault}）。已儲存的回答不受影響。</translation>
    </message>
    <message>
        <source>Please report it, with {log}, which holds no answers.</source>
        <translation>請附上 {log} 回報問題，該檔案不含任何回答。</translation>
    </message>
    <message>
        <source>If it is forgotten, the answers cannot be recovered.</source>
        <translation>忘記密碼就無法取回回答。</translation>
    </message>
    <message>
        <source>The two passphrases differ. Type them again.</source>
        <translation>兩次輸入的密碼不同，請重新輸入。</translation>
    </message>
    <message>
        <source>Study file</source>
        <translation>研究檔案</translation>
    </message>
    <message>
        <source>Lock it with a passphrase, in case a laptop is lost</source>
        <translation>以密碼上鎖，以防筆電遺失</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation>密碼</translation>
    </message>
    <message>
        <source>That folder cannot be made. Choose another.</source>
        <translation>無法建立該資料夾，請另選一個。</translation>
    </message>
    <message>
        <source>Use a passphrase of at least {n} characters, such as four words.</source>
        <translation>密碼至少要有 {n} 個字元，例如四個詞。</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>變更…</translation>
    </message>
    <message>
        <source>Use this wording</source>
        <translation>採用這個寫法</translation>
    </message>
    <message>
        <source>Try: {text}</source>
        <translation>建議：{text}</translation>
    </message>
    <message>
        <source>For example: {text}</source>
        <translation>例如：{text}</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Does not play</source>
        <translation>無法播放</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Media</source>
        <translation>媒體</translation>
    </message>
    <message>
        <source>Every picture, sound and video opens on this laptop.</source>
        <translation>所有圖片、聲音和影片都能在這台筆電上開啟。</translation>
    </message>
    <message>
        <source>Every question can be asked.</source>
        <translation>每個問題都能被問到。</translation>
    </message>
    <message>
        <source>Fonts</source>
        <translation>字型</translation>
    </message>
    <message>
        <source>Every character can be drawn.</source>
        <translation>每個字元都能顯示。</translation>
    </message>
    <message>
        <source>Translations</source>
        <translation>翻譯</translation>
    </message>
    <message>
        <source>No text is missing in any language.</source>
        <translation>每種語言的文字都齊全。</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>聲音</translation>
    </message>
    <message>
        <source>This laptop can make all the sound that the study needs.</source>
        <translation>這台筆電能播放研究所需的所有聲音。</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>磁碟</translation>
    </message>
    <message>
        <source>There is room for answers and backups, in a safe folder.</source>
        <translation>資料夾安全，也有足夠空間存放回答與備份。</translation>
    </message>
    <message>
        <source>Safeguards</source>
        <translation>防護措施</translation>
    </message>
    <message>
        <source>There is a staff PIN and a consent page.</source>
        <translation>已設定工作人員 PIN 碼和同意頁。</translation>
    </message>
    <message>
        <source>Not checked yet.</source>
        <translation>尚未檢查。</translation>
    </message>
    <message>
        <source>Checking the study…</source>
        <translation>正在檢查研究…</translation>
    </message>
    <message>
        <source>Not ready. Mend the faults first.</source>
        <translation>尚未就緒，請先修正問題。</translation>
    </message>
    <message>
        <source>Ready for fieldwork on this laptop.</source>
        <translation>這台筆電可以開始實地調查。</translation>
    </message>
    <message>
        <source>What to ask</source>
        <translation>要問什麼</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>要顯示什麼</translation>
    </message>
    <message>
        <source>Welcome and consent</source>
        <translation>歡迎語與同意書</translation>
    </message>
    <message>
        <source>Short, concrete questions get the truest answers.</source>
        <translation>問題越簡短、具體，回答越真實。</translation>
    </message>
    <message>
        <source>Respondents choose theirs on the welcome page.</source>
        <translation>受訪者在歡迎頁選擇自己的語言。</translation>
    </message>
    <message>
        <source>Reading aloud</source>
        <translation>朗讀</translation>
    </message>
    <message>
        <source>For people who cannot read the screen.</source>
        <translation>給無法閱讀畫面的人。</translation>
    </message>
    <message>
        <source>Attention checks</source>
        <translation>專心檢核</translation>
    </message>
    <message>
        <source>A sentinel is a question with an obvious answer. It tests attention and never moves a score.</source>
        <translation>檢核題是答案顯而易見的問題，用來檢查是否專心，不會影響分數。</translation>
    </message>
    <message>
        <source>Each picture, sound, video or text is a stimulus. Drop files here to add more.</source>
        <translation>每張圖片、每段聲音、影片或文字都是一個刺激。把檔案拖到這裡即可新增。</translation>
    </message>
    <message>
        <source>An attribute is a feature, such as price. Each option shows one of its values, or levels.</source>
        <translation>屬性是一項特點，例如價格。每個方案顯示它的其中一個值，稱為水準。</translation>
    </message>
    <message>
        <source>Keep options simple, and leave out absurd ones.</source>
        <translation>讓方案保持簡單，並排除不合理的方案。</translation>
    </message>
    <message>
        <source>How they are played and shown.</source>
        <translation>播放與顯示的方式。</translation>
    </message>
    <message>
        <source>What respondents read before and after the questions.</source>
        <translation>受訪者在作答前後會讀到的內容。</translation>
    </message>
    <message>
        <source>Staff put each respondent in a group, and the results compare them.</source>
        <translation>工作人員將每位受訪者歸入組別，結果會比較各組。</translation>
    </message>
    <message>
        <source>Screening, arms and parts</source>
        <translation>篩選、試驗組與部分</translation>
    </message>
    <message>
        <source>The kiosk is the full screen on which people answer.</source>
        <translation>作答畫面是受訪者回答問題時的全螢幕。</translation>
    </message>
    <message>
        <source>Binquire picks the questions, and tells you when it knows enough.</source>
        <translation>Binquire 會挑選問題，並在資料足夠時告訴您。</translation>
    </message>
    <message>
        <source>Plan how many people</source>
        <translation>規劃人數</translation>
    </message>
    <message>
        <source>Simulated respondents take the study. It takes about a minute.</source>
        <translation>由模擬的受訪者作答，約需一分鐘。</translation>
    </message>
    <message>
        <source>For whom and where the result holds. The report says so.</source>
        <translation>結果適用於哪些人、哪些場合。報告中會寫明。</translation>
    </message>
    <message>
        <source>Run this on each laptop before it goes into the field.</source>
        <translation>每台筆電帶到現場之前，請先執行這項檢查。</translation>
    </message>
    <message>
        <source>Check this laptop</source>
        <translation>檢查這台筆電</translation>
    </message>
    <message>
        <source>Unsaved edits were not checked.</source>
        <translation>未儲存的編輯不在檢查範圍內。</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>This code is new, so this is a first visit.</source>
        <translation>這是新的代碼，所以是第一次到訪。</translation>
    </message>
    <message>
        <source>{code} is also a code from another laptop or a table. If it is the same person, join the two afterwards with Respondents &gt; Same person.</source>
        <translation>{code} 也是另一台筆電或表格中的代碼。若是同一人，請事後到「受訪者」頁用「同一人」合併。</translation>
    </message>
    <message>
        <source>Their groups stay: {groups}.</source>
        <translation>組別維持不變：{groups}。</translation>
    </message>
    <message>
        <source>{code} has come before. This is visit {n}.</source>
        <translation>{code} 曾經來過。這是第 {n} 次到訪。</translation>
    </message>
    <message>
        <source>Last visit: {date}.</source>
        <translation>上次到訪：{date}。</translation>
    </message>
    <message>
        <source>{who}: visit {n} of {planned}.</source>
        <translation>{who}：第 {n} 次到訪，共 {planned} 次。</translation>
    </message>
    <message>
        <source>{who} is not due: {status}.</source>
        <translation>{who} 不在待到訪之列：{status}。</translation>
    </message>
    <message>
        <source>Where or when, such as “Morning clinic”</source>
        <translation>地點或時間，例如「上午門診」</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Keep the groups for the people who follow</source>
        <translation>之後的受訪者沿用這些組別</translation>
    </message>
    <message>
        <source>Answer “{question}” first.</source>
        <translation>請先回答「{question}」。</translation>
    </message>
    <message>
        <source>Their number in your records, to find their result. Never a name</source>
        <translation>對方在您紀錄中的編號，用來查找結果。切勿填姓名</translation>
    </message>
    <message>
        <source>Only if they have one. Never a name</source>
        <translation>有代碼才需要填，請勿填姓名</translation>
    </message>
    <message>
        <source>Search the roster: {due:,} of {n:,} are due</source>
        <translation>搜尋名冊：{n:,} 人中有 {due:,} 人待到訪</translation>
    </message>
    <message>
        <source>Would rather not say</source>
        <translation>不想回答</translation>
    </message>
    <message>
        <source>Have they taken part before, on another laptop?</source>
        <translation>此人是否曾在另一台筆電上參加過？</translation>
    </message>
    <message>
        <source>Note where, when or a group</source>
        <translation>記下地點、時間或組別</translation>
    </message>
    <message>
        <source>Note where or when</source>
        <translation>記下地點或時間</translation>
    </message>
    <message>
        <source>{name} (required)</source>
        <translation>{name}（必填）</translation>
    </message>
    <message>
        <source>Not on the roster.</source>
        <translation>不在名冊上。</translation>
    </message>
    <message>
        <source>Pick one from the list, or type the whole code.</source>
        <translation>請從清單中選一位，或輸入完整的代碼。</translation>
    </message>
    <message>
        <source>The study</source>
        <translation>研究概要</translation>
    </message>
    <message>
        <source>What respondents are told</source>
        <translation>告知受訪者的內容</translation>
    </message>
    <message>
        <source>Every background question</source>
        <translation>所有背景問題</translation>
    </message>
    <message>
        <source>Every part</source>
        <translation>所有部分</translation>
    </message>
    <message>
        <source>Every question</source>
        <translation>所有問題</translation>
    </message>
    <message>
        <source>Every stimulus</source>
        <translation>所有刺激</translation>
    </message>
    <message>
        <source>Every attribute</source>
        <translation>所有屬性</translation>
    </message>
    <message>
        <source>Every stored field</source>
        <translation>所有儲存的欄位</translation>
    </message>
    <message>
        <source>Questions and stored fields, for an ethics board</source>
        <translation>問題與儲存欄位，供倫理審查委員會參考</translation>
    </message>
    <message>
        <source>See each part, below</source>
        <translation>見下方各部分</translation>
    </message>
    <message>
        <source>Respondents answer about</source>
        <translation>受訪者回答的對象</translation>
    </message>
    <message>
        <source>A sitting (one person&apos;s turn)</source>
        <translation>一個場次（一人作答一次）</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>組別</translation>
    </message>
    <message>
        <source>Roster</source>
        <translation>名冊</translation>
    </message>
    <message>
        <source>Type more to find the rest</source>
        <translation>請多輸入幾個字以找到其他人</translation>
    </message>
    <message>
        <source>{n:,} codes with their groups, stored before anyone comes</source>
        <translation>{n:,} 個代碼及其組別，在任何人到場之前即已儲存</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>Stored for each sitting, by the laptop&apos;s own clock</source>
        <translation>依筆電的時鐘，每個場次各記錄一次</translation>
    </message>
    <message>
        <source>In Binquire&apos;s kiosk a respondent may skip any question, undo their last answer and stop at any time. One who stops may have that sitting&apos;s answers erased at once. The list below is all that can be asked; each person may get only part of it, and some questions twice.</source>
        <translation>在 Binquire 的作答畫面中，受訪者可以跳過任何問題、收回上一個回答，並隨時停止。停止的人可以要求立即刪除該場次的回答。以下列出所有可能提出的問題；每個人可能只會遇到其中一部分，有些問題可能出現兩次。</translation>
    </message>
    <message>
        <source>A background question can be skipped only where its entry says so.</source>
        <translation>背景問題只有在該題註明時才可以跳過。</translation>
    </message>
    <message>
        <source>Study report</source>
        <translation>研究報告</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Where the findings hold</source>
        <translation>結果的適用範圍</translation>
    </message>
    <message>
        <source>Charts like these that are not printed: {n:,}. Binquire&apos;s window shows them all.</source>
        <translation>另有 {n:,} 張同類圖表未印出，可在 Binquire 的視窗中查看。</translation>
    </message>
    <message>
        <source>The first {n} of {all:,} rows; the workbook has all.</source>
        <translation>此為 {all:,} 列中的前 {n} 列；完整內容見活頁簿。</translation>
    </message>
    <message>
        <source>Contexts met</source>
        <translation>實際的情境</translation>
    </message>
    <message>
        <source>Groups met</source>
        <translation>實際的組別</translation>
    </message>
    <message>
        <source>Languages used</source>
        <translation>使用的語言</translation>
    </message>
    <message>
        <source>Binquire {version} wrote this from the definition&apos;s version {definitions}. The workbook and the folder “tables” come from the same fit, and Binquire&apos;s window has further charts. The answers&apos; SHA-256, a fingerprint that changes if any of them does:</source>
        <translation>本報告由 Binquire {version} 依定義版本 {definitions} 產生，中文由模型翻譯。活頁簿與「tables」資料夾來自同一次配適，Binquire 的視窗中還有更多圖表。回答的 SHA-256（資料的指紋，任何回答改變它就會改變）：</translation>
    </message>
    <message>
        <source>In this study</source>
        <translation>本研究</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>Not stated by the study: {what}.</source>
        <translation>研究未說明：{what}。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標人數</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>顯示內容</translation>
    </message>
    <message>
        <source>Sentinels</source>
        <translation>檢核題</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>The right answer</source>
        <translation>正確答案</translation>
    </message>
    <message>
        <source>Such as “Over 60”</source>
        <translation>例如「60 歲以上」</translation>
    </message>
    <message>
        <source>How many people you want in this group.</source>
        <translation>這個組別希望有多少人。</translation>
    </message>
    <message>
        <source>Add a group</source>
        <translation>新增組別</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>Practice comes first, and is never scored.</source>
        <translation>練習排在最前面，不會計分。</translation>
    </message>
    <message>
        <source>Add a sentinel</source>
        <translation>新增檢核題</translation>
    </message>
    <message>
        <source>Add a practice</source>
        <translation>新增練習</translation>
    </message>
    <message>
        <source>Two statements</source>
        <translation>兩個陳述</translation>
    </message>
    <message>
        <source>Such as “Age band”</source>
        <translation>例如「年齡層」</translation>
    </message>
    <message>
        <source>Between the two options on a screen. Few are easier for tired people.</source>
        <translation>指同一畫面上的兩個方案之間。差異少，疲倦的人較容易作答。</translation>
    </message>
    <message>
        <source>Most differences</source>
        <translation>最多差異數</translation>
    </message>
    <message>
        <source>Forbidden</source>
        <translation>禁止的組合</translation>
    </message>
    <message>
        <source>No option has all of</source>
        <translation>任何方案都不會同時具有</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>絕不讓</translation>
    </message>
    <message>
        <source>Together with</source>
        <translation>搭配</translation>
    </message>
    <message>
        <source>And with</source>
        <translation>再搭配</translation>
    </message>
    <message>
        <source>Forbid a combination</source>
        <translation>禁止一種組合</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>How far a number could rise before it cancels a change, by people&apos;s average worths. For a price, that is the willingness to pay. Below zero, the number would have to fall.</source>
        <translation>依眾人的平均效用值，某個數字要升高多少才會抵銷一項改變。若該數字是價格，這就是願付價格。小於零表示該數字必須降低。</translation>
    </message>
    <message>
        <source>Trade-offs against {name}</source>
        <translation>以{name}衡量的取捨</translation>
    </message>
    <message>
        <source>On {dimension}, it is not yet clear that {name} matters, so there are no trade-offs against it.</source>
        <translation>在{dimension}上，還不能確定{name}有影響，因此沒有以它衡量的取捨。</translation>
    </message>
    <message>
        <source>{level} in place of {base}</source>
        <translation>以「{level}」取代「{base}」</translation>
    </message>
    <message>
        <source>no bounds</source>
        <translation>沒有上下限</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>屬性</translation>
    </message>
    <message>
        <source>Change</source>
        <comment>of an option</comment>
        <translation>改變</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位數</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選擇…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Choose: {what}</source>
        <translation>選擇：{what}</translation>
    </message>
    <message>
        <source>This is the study&apos;s own language. Add another, and respondents choose on the welcome page.</source>
        <translation>這是研究本身的語言。新增其他語言後，受訪者可在歡迎頁選擇。</translation>
    </message>
    <message>
        <source>The kiosk has its own words in the languages at the top of the list. For others, you add them.</source>
        <translation>清單最上方的語言已內建作答畫面的用語，其他語言需要自行加入。</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原文</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>翻譯</translation>
    </message>
    <message>
        <source>File</source>
        <translation>檔案</translation>
    </message>
    <message>
        <source>Compose options, and see the share of people who would choose each if they had to take one of them.</source>
        <translation>組合方案，看看在必須擇一時，各有多少比例的人會選它。</translation>
    </message>
    <message>
        <source>Add an option</source>
        <translation>新增方案</translation>
    </message>
    <message>
        <source>Option {n}</source>
        <translation>選項 {n}</translation>
    </message>
    <message>
        <source>Share of choices</source>
        <translation>選擇比例</translation>
    </message>
    <message>
        <source>Ranges are 95% intervals. Shares allow for people&apos;s differing tastes, but not for choosing none. People saw two options at a time, so shares among three or more rest on the model, which overstates the joint share of options that are nearly the same.</source>
        <translation>範圍為 95% 區間。比例已考慮各人喜好不同，但未考慮全都不選。受訪者每次只看兩個方案，因此三個以上方案的比例依賴模型，而模型會高估幾乎相同的方案合計的比例。</translation>
    </message>
    <message>
        <source>Option {letter}</source>
        <translation>方案 {letter}</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>{lower} to {upper}</source>
        <translation>{lower} 至 {upper}</translation>
    </message>
    <message>
        <source>The question is reversed, so these are the shares who would be least likely to choose each.</source>
        <translation>此題為反向題，因此這是最不可能選各方案者的比例。</translation>
    </message>
    <message>
        <source>The study covers {name} from {lower} to {upper}. Beyond that, the shares are an extrapolation.</source>
        <translation>本研究的{name}從 {lower} 到 {upper}。超出此範圍的比例屬於外推。</translation>
    </message>
    <message>
        <source>No answers compare these levels of {name} yet, so the shares are partly a guess.</source>
        <translation>還沒有回答比較過{name}的這些水準，因此占比有一部分是推測。</translation>
    </message>
    <message>
        <source>Option {letter} has a combination that the study forbids.</source>
        <translation>方案 {letter} 含有研究禁止的組合。</translation>
    </message>
    <message>
        <source>(needed)</source>
        <translation>（必填）</translation>
    </message>
    <message>
        <source>New language</source>
        <translation>新語言</translation>
    </message>
    <message>
        <source>To say</source>
        <translation>要唸的內容</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>錄音</translation>
    </message>
    <message>
        <source>Read every screen aloud, by recordings or else the system&apos;s voice</source>
        <translation>朗讀每個畫面；沒有錄音時使用系統語音</translation>
    </message>
    <message>
        <source>Left out, since only sounds named after this study&apos;s texts are taken: {files}</source>
        <translation>只接受依本研究的文字命名的聲音檔，因此未加入：{files}</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>The kiosk&apos;s own words too</source>
        <translation>包含作答畫面的用語</translation>
    </message>
    <message>
        <source>What</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>Introduction</source>
        <translation>開場說明</translation>
    </message>
    <message>
        <source>Kiosk word</source>
        <translation>畫面用語</translation>
    </message>
    <message>
        <source>Code character</source>
        <translation>代碼字元</translation>
    </message>
    <message>
        <source>Add a language…</source>
        <translation>新增語言…</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>新增檔案…</translation>
    </message>
    <message>
        <source>(name its file “{name}”)</source>
        <translation>（檔案請命名為「{name}」）</translation>
    </message>
    <message>
        <source>Thanks</source>
        <translation>感謝語</translation>
    </message>
    <message>
        <source>Add a language</source>
        <translation>新增語言</translation>
    </message>
    <message>
        <source>People differ</source>
        <translation>因人而異</translation>
    </message>
    <message>
        <source>The first level</source>
        <translation>第一個水準</translation>
    </message>
    <message>
        <source>The last level</source>
        <translation>最後一個水準</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>標題</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>水準</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>較好的一端</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>屬性</translation>
    </message>
    <message>
        <source>One a line</source>
        <translation>一行一個</translation>
    </message>
    <message>
        <source>Such as £ or minutes</source>
        <translation>例如 NT$ 或分鐘</translation>
    </message>
    <message>
        <source>A worth for each, not one slope</source>
        <translation>各有效用值，而非單一斜率</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>單位</translation>
    </message>
    <message>
        <source>If all would prefer one end, obvious pairs are not asked.</source>
        <translation>若人人都偏好某一端，就不會詢問答案明顯的配對。</translation>
    </message>
    <message>
        <source>For the level</source>
        <translation>針對水準</translation>
    </message>
    <message>
        <source>A picture or other words for a level</source>
        <translation>為水準加上圖片或其他文字</translation>
    </message>
    <message>
        <source>Options need an attribute. Add another first.</source>
        <translation>方案至少需要一個屬性。請先新增另一個。</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Add an attribute…</source>
        <translation>新增屬性…</translation>
    </message>
    <message>
        <source>Level</source>
        <comment>of an attribute</comment>
        <translation>水準</translation>
    </message>
    <message>
        <source>Shown as</source>
        <translation>顯示為</translation>
    </message>
    <message>
        <source>Shown as, such as “Free”</source>
        <translation>顯示為，例如「免費」</translation>
    </message>
    <message>
        <source>Its picture alone</source>
        <translation>只顯示圖片</translation>
    </message>
    <message>
        <source>Its picture</source>
        <translation>它的圖片</translation>
    </message>
    <message>
        <source>What options differ in, such as the price or the wait. The results will call it so.</source>
        <translation>方案之間的差異所在，例如價格或等候時間。結果中會用這個名稱。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>New attribute</source>
        <translation>新屬性</translation>
    </message>
    <message>
        <source>Recordings added: {n:,}.</source>
        <translation>已加入 {n:,} 個錄音。</translation>
    </message>
    <message>
        <source>(a description, if you wish)</source>
        <translation>（可加上描述）</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>標題</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>歡迎語</translation>
    </message>
    <message>
        <source>Consent</source>
        <translation>同意書</translation>
    </message>
    <message>
        <source>Left, right or skip</source>
        <translation>左、右或跳過</translation>
    </message>
    <message>
        <source>Yes, no or skip</source>
        <translation>是、否或跳過</translation>
    </message>
    <message>
        <source>This statement, the other, or skip</source>
        <translation>這個陳述、另一個陳述，或跳過</translation>
    </message>
    <message>
        <source>A grade (imported only)</source>
        <translation>評分（僅限匯入）</translation>
    </message>
    <message>
        <source>A category (imported only)</source>
        <translation>類別（僅限匯入）</translation>
    </message>
    <message>
        <source>At most {questions} or {minutes:g} minutes of answering</source>
        <translation>最多 {questions}或作答 {minutes:g} 分鐘</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>內建</translation>
    </message>
    <message>
        <source>The study has no consent text, so the kiosk shows no consent page.</source>
        <translation>這項研究沒有同意書文字，因此作答畫面不會顯示同意頁。</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>頁面</translation>
    </message>
    <message>
        <source>{option} (ends the sitting)</source>
        <translation>{option}（結束這個場次）</translation>
    </message>
    <message>
        <source>May be declined</source>
        <translation>可以拒答</translation>
    </message>
    <message>
        <source>May be declined, which ends the sitting</source>
        <translation>可以拒答，拒答即結束這個場次</translation>
    </message>
    <message>
        <source>Answered by staff</source>
        <translation>由工作人員回答</translation>
    </message>
    <message>
        <source>Answered by the respondent</source>
        <translation>由受訪者回答</translation>
    </message>
    <message>
        <source>Cannot be declined</source>
        <translation>不可拒答</translation>
    </message>
    <message>
        <source>Asked at every visit</source>
        <translation>每次到訪都會問</translation>
    </message>
    <message>
        <source>No longer asked</source>
        <translation>已不再提問</translation>
    </message>
    <message>
        <source>The answers are stored with the person&apos;s code, also for those who prove ineligible.</source>
        <translation>回答會連同受訪者的代碼一併儲存，不符合資格者也是如此。</translation>
    </message>
    <message>
        <source>Its place varies</source>
        <translation>順序不固定</translation>
    </message>
    <message>
        <source>Only in arms</source>
        <translation>僅限試驗組</translation>
    </message>
    <message>
        <source>About, and length</source>
        <translation>對象與長度</translation>
    </message>
    <message>
        <source>A rating {steps}, or skip</source>
        <translation>{steps}的評分，或跳過</translation>
    </message>
    <message>
        <source>Used in an attention check</source>
        <translation>用於注意力檢核</translation>
    </message>
    <message>
        <source>Respondents may also be asked to type a reason for an answer.</source>
        <translation>受訪者也可能被請求輸入回答的理由。</translation>
    </message>
    <message>
        <source>No longer shown</source>
        <translation>已不再呈現</translation>
    </message>
    <message>
        <source>Text or file</source>
        <translation>文字或檔案</translation>
    </message>
    <message>
        <source> with </source>
        <translation> 搭配 </translation>
    </message>
    <message>
        <source>An option has one level of each attribute. The two on a screen differ in at most {n}.</source>
        <translation>每個方案在每個屬性各有一個水準。同一畫面上的兩個方案最多有 {n} 個屬性不同。</translation>
    </message>
    <message>
        <source>Never shown: {combinations}.</source>
        <translation>絕不呈現：{combinations}。</translation>
    </message>
    <message>
        <source>Its levels</source>
        <translation>水準</translation>
    </message>
    <message>
        <source>Choose one for each change.</source>
        <translation>請為每項變更選擇一個選項。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>備註</translation>
    </message>
    <message>
        <source>Does it still mean the same?</source>
        <translation>意思還是一樣嗎？</translation>
    </message>
    <message>
        <source>People have already answered the earlier form.</source>
        <translation>已經有人回答過先前的版本。</translation>
    </message>
    <message>
        <source>In {languages}, people would still see the old one. Cancel, and translate it under Languages.</source>
        <translation>在這些語言中，受訪者仍會看到舊的內容：{languages}。請取消，並到「語言」翻譯。</translation>
    </message>
    <message>
        <source>A new question</source>
        <translation>新的問題</translation>
    </message>
    <message>
        <source>A new stimulus</source>
        <translation>新的刺激</translation>
    </message>
    <message>
        <source>A new level</source>
        <translation>新的水準</translation>
    </message>
    <message>
        <source>A correction: old and new answers are pooled</source>
        <translation>只是更正：新舊回答合併計算</translation>
    </message>
    <message>
        <source>If it means something else, cancel, undo it and make a new study.</source>
        <translation>如果意思已經不同，請取消、復原這項更改，並另建一項研究。</translation>
    </message>
    <message>
        <source>Either way it stays an attention check, with the same right answer.</source>
        <translation>無論選哪一項，它仍是專心檢核，正確答案也不變。</translation>
    </message>
    <message>
        <source>A new one starts without sentinels, anchors or gold answers.</source>
        <translation>新的項目不會沿用檢核題、定錨樣本與標準答案。</translation>
    </message>
    <message>
        <source>Why the study changed (optional)</source>
        <translation>變更研究的原因（選填）</translation>
    </message>
    <message>
        <source>Was</source>
        <translation>原本</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>All are corrections</source>
        <translation>全部都是更正</translation>
    </message>
    <message>
        <source>{new}: the old one retires and keeps its answers</source>
        <translation>{new}：舊的停用，並保留它的回答</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>Kiosk and PIN</source>
        <translation>作答畫面與 PIN 碼</translation>
    </message>
    <message>
        <source>Where it holds</source>
        <translation>適用範圍</translation>
    </message>
    <message>
        <source>When to stop</source>
        <translation>何時停止</translation>
    </message>
    <message>
        <source>attribute</source>
        <translation>屬性</translation>
    </message>
    <message>
        <source>background question</source>
        <translation>背景問題</translation>
    </message>
    <message>
        <source>dimension</source>
        <translation>維度</translation>
    </message>
    <message>
        <source>ends</source>
        <translation>兩端</translation>
    </message>
    <message>
        <source>file</source>
        <translation>檔案</translation>
    </message>
    <message>
        <source>files</source>
        <translation>檔案</translation>
    </message>
    <message>
        <source>label</source>
        <translation>標籤</translation>
    </message>
    <message>
        <source>levels</source>
        <translation>水準</translation>
    </message>
    <message>
        <source>options</source>
        <translation>選項</translation>
    </message>
    <message>
        <source>part</source>
        <translation>部分</translation>
    </message>
    <message>
        <source>practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>questions</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>ratio</source>
        <translation>比例</translation>
    </message>
    <message>
        <source>sentinel</source>
        <translation>檢核題</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>級數</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Sound and pictures</source>
        <translation>聲音與圖片</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>規劃</translation>
    </message>
    <message>
        <source>Readiness</source>
        <translation>就緒檢查</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步驟</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Test sitting</source>
        <translation>測試作答</translation>
    </message>
    <message>
        <source>What respondents, the people who answer, will see</source>
        <translation>受訪者（作答的人）會看到的畫面</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>編輯器</translation>
    </message>
    <message>
        <source>If you need it:</source>
        <translation>需要時再用：</translation>
    </message>
    <message>
        <source>Unsaved edits, kept on this laptop</source>
        <translation>編輯尚未儲存，暫存於這台筆電</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已儲存</translation>
    </message>
    <message>
        <source>Save and test</source>
        <translation>儲存並測試</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>組合</translation>
    </message>
    <message>
        <source>To mend before saving:</source>
        <translation>儲存前需要修正：</translation>
    </message>
    <message>
        <source>Probability of being right</source>
        <translation>判斷正確的機率</translation>
    </message>
    <message>
        <source>Largest SD of a score</source>
        <translation>分數的最大標準差</translation>
    </message>
    <message>
        <source>Simulate the study</source>
        <translation>模擬研究</translation>
    </message>
    <message>
        <source>Standard deviation in log-odds, where a lead of 1 wins about three times in four</source>
        <translation>標準差，單位為對數勝算；領先 1 約四次贏三次</translation>
    </message>
    <message>
        <source>Standard deviation; 0.9 to 2.8 in real studies</source>
        <translation>標準差；實際研究中為 0.9 到 2.8</translation>
    </message>
    <message>
        <source>Plan the raters…</source>
        <translation>規劃評分者人數…</translation>
    </message>
    <message>
        <source>Precision curve</source>
        <translation>精確度曲線</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>正在模擬…</translation>
    </message>
    <message>
        <source>Minutes of answering</source>
        <translation>作答分鐘數</translation>
    </message>
    <message>
        <source>A sitting takes about {questions:.0f} questions and {minutes:.1f} minutes.</source>
        <translation>每個場次約有 {questions:.0f} 題，需時 {minutes:.1f} 分鐘。</translation>
    </message>
    <message>
        <source>Nine studies in ten: {low:,.0f} to {high:,.0f}</source>
        <translation>九成的研究落在 {low:,.0f} 至 {high:,.0f}</translation>
    </message>
    <message>
        <source>Spread of the scores</source>
        <translation>分數的分散程度</translation>
    </message>
    <message>
        <source>Personal taste</source>
        <translation>個人喜好</translation>
    </message>
    <message>
        <source>Careless respondents</source>
        <translation>不專心的受訪者</translation>
    </message>
    <message>
        <source>A share, such as 0.1</source>
        <translation>比例，例如 0.1</translation>
    </message>
    <message>
        <source>Skipped questions</source>
        <translation>跳過的問題</translation>
    </message>
    <message>
        <source>A share, such as 0.05</source>
        <translation>比例，例如 0.05</translation>
    </message>
    <message>
        <source>Seconds an answer</source>
        <translation>每題秒數</translation>
    </message>
    <message>
        <source>Empty: guessed from the wording</source>
        <translation>留空則依題目文字推估</translation>
    </message>
    <message>
        <source>Share who are eligible</source>
        <translation>符合資格的比例</translation>
    </message>
    <message>
        <source>Empty: the pilot&apos;s, or 0.8</source>
        <translation>留空：依前導研究，否則為 0.8</translation>
    </message>
    <message>
        <source>As typed below</source>
        <translation>依下方輸入的數值</translation>
    </message>
    <message>
        <source>From a pilot&apos;s file…</source>
        <translation>取自前導研究的檔案…</translation>
    </message>
    <message>
        <source>From the answers so far</source>
        <translation>取自目前的回答</translation>
    </message>
    <message>
        <source>Choose the pilot&apos;s study file</source>
        <translation>選擇前導研究的檔案</translation>
    </message>
    <message>
        <source>From {name}</source>
        <translation>取自 {name}</translation>
    </message>
    <message>
        <source>People to approach</source>
        <translation>需接觸的人數</translation>
    </message>
    <message>
        <source>A rater&apos;s accuracy</source>
        <translation>評分者的正確率</translation>
    </message>
    <message>
        <source>A share, such as 0.8</source>
        <translation>比例，例如 0.8</translation>
    </message>
    <message>
        <source>Respondents available</source>
        <translation>可邀請的受訪者</translation>
    </message>
    <message>
        <source>The most that you could find</source>
        <translation>最多能找到的人數</translation>
    </message>
    <message>
        <source>What the simulation assumes</source>
        <translation>模擬所用的假設</translation>
    </message>
    <message>
        <source>The goal is out of reach.</source>
        <translation>目標無法達成。</translation>
    </message>
    <message>
        <source>The study has been edited since this plan.</source>
        <translation>這次規劃之後，研究已有修改。</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>假設</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>費用</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>預覽</translation>
    </message>
    <message>
        <source>There is nothing to show yet.</source>
        <translation>目前沒有可顯示的內容。</translation>
    </message>
    <message>
        <source>Which of two</source>
        <translation>二選一</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>是非題</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>陳述</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>類別</translation>
    </message>
    <message>
        <source>Frozen at slope {slope} and threshold {threshold}.</source>
        <translation>已固定：斜率 {slope}，門檻 {threshold}。</translation>
    </message>
    <message>
        <source>Wording</source>
        <translation>題目</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>維度</translation>
    </message>
    <message>
        <source>New version of</source>
        <translation>改寫自</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>校準</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>已停用</translation>
    </message>
    <message>
        <source>One short, concrete question</source>
        <translation>一個簡短、具體的問題</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>評分</translation>
    </message>
    <message>
        <source>Also measures</source>
        <translation>同時測量</translation>
    </message>
    <message>
        <source>Learn it afresh</source>
        <translation>重新估計</translation>
    </message>
    <message>
        <source>Screen people, randomise them, or set several tasks in a row.</source>
        <translation>篩選受訪者、隨機分組，或依序安排多項任務。</translation>
    </message>
    <message>
        <source>Add a question</source>
        <translation>新增問題</translation>
    </message>
    <message>
        <source>See advice</source>
        <translation>有建議</translation>
    </message>
    <message>
        <source>What it measures</source>
        <translation>這題測量什麼</translation>
    </message>
    <message>
        <source>More about this question</source>
        <translation>這個問題的其他設定</translation>
    </message>
    <message>
        <source>Reversed: yes, or being chosen, lowers the score</source>
        <translation>反向題：答「是」或被選中會降低分數</translation>
    </message>
    <message>
        <source>Questions with the same dimension share one score.</source>
        <translation>維度相同的問題合計為一個分數。</translation>
    </message>
    <message>
        <source>Other dimensions, if any</source>
        <translation>其他維度（若有）</translation>
    </message>
    <message>
        <source>For you only</source>
        <translation>只有您看得到</translation>
    </message>
    <message>
        <source>The id names it in the results. Respondents never see it, and once saved it stays.</source>
        <translation>識別碼是它在結果中的名稱。受訪者不會看到，儲存後就不能更改。</translation>
    </message>
    <message>
        <source>Change the id…</source>
        <translation>變更識別碼…</translation>
    </message>
    <message>
        <source>Show retired</source>
        <translation>顯示已停用的項目</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>恢復使用</translation>
    </message>
    <message>
        <source>That id is taken.</source>
        <translation>這個識別碼已被使用。</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>識別碼</translation>
    </message>
    <message>
        <source>What you ask, what you keep, and that they may stop at any time. Leave empty for no consent page.</source>
        <translation>說明會問什麼、保留什麼，以及可以隨時停止。留空則不顯示同意頁。</translation>
    </message>
    <message>
        <source>Type 4 to 12 digits.</source>
        <translation>請輸入 4 到 12 位數字。</translation>
    </message>
    <message>
        <source>Leave empty for the kiosk&apos;s own words</source>
        <translation>留空則使用內建的用語</translation>
    </message>
    <message>
        <source>Written in</source>
        <translation>撰寫語言</translation>
    </message>
    <message>
        <source>Leaving the kiosk takes the PIN.</source>
        <translation>離開作答畫面需要 PIN 碼。</translation>
    </message>
    <message>
        <source>Anyone can leave the kiosk.</source>
        <translation>任何人都能離開作答畫面。</translation>
    </message>
    <message>
        <source>Anyone who walks up</source>
        <translation>任何人都可以</translation>
    </message>
    <message>
        <source>Only when staff hand over</source>
        <translation>須由工作人員交付</translation>
    </message>
    <message>
        <source>Who may start</source>
        <translation>誰可以開始</translation>
    </message>
    <message>
        <source>Idle seconds</source>
        <translation>閒置秒數</translation>
    </message>
    <message>
        <source>Then wait, in seconds</source>
        <translation>接著等候的秒數</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外觀</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字大小</translation>
    </message>
    <message>
        <source>Rest after</source>
        <translation>休息間隔</translation>
    </message>
    <message>
        <source>Double tap, in seconds</source>
        <translation>連點秒數</translation>
    </message>
    <message>
        <source>Volume check</source>
        <translation>音量檢查</translation>
    </message>
    <message>
        <source>Counts as played</source>
        <translation>視為已播放</translation>
    </message>
    <message>
        <source>Keys, for switches and button boxes</source>
        <translation>按鍵（供開關與按鈕盒使用）</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>母體</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>情境</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任務</translation>
    </message>
    <message>
        <source>Presentation</source>
        <translation>呈現方式</translation>
    </message>
    <message>
        <source>Find the best</source>
        <translation>找出最好的</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>信心</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>容許差距</translation>
    </message>
    <message>
        <source>Blinding</source>
        <translation>盲化</translation>
    </message>
    <message>
        <source>Contexts to compare</source>
        <translation>要比較的情境</translation>
    </message>
    <message>
        <source>Fewest questions</source>
        <translation>最少題數</translation>
    </message>
    <message>
        <source>Tell what matters to each person</source>
        <translation>得知每個人在乎什麼</translation>
    </message>
    <message>
        <source>Rank them all</source>
        <translation>排出全部的順序</translation>
    </message>
    <message>
        <source>Label each one</source>
        <translation>逐一加上標籤</translation>
    </message>
    <message>
        <source>Tell what each feature is worth</source>
        <translation>得知每項特點的效用值</translation>
    </message>
    <message>
        <source>0 is average and 1 about the highest sixth, unless calibrated. It screens; it does not diagnose.</source>
        <translation>未經校準時，0 是平均，1 約為最高的六分之一。這是篩檢，不是診斷。</translation>
    </message>
    <message>
        <source>1 for a winner, 3 for the top three.</source>
        <translation>1 是只選第一名，3 是前三名。</translation>
    </message>
    <message>
        <source>Most questions</source>
        <translation>最多題數</translation>
    </message>
    <message>
        <source>Most minutes</source>
        <translation>最多分鐘數</translation>
    </message>
    <message>
        <source>The largest standard deviation of a score. Halving it takes about four times the answers.</source>
        <translation>分數的最大標準差。減半約需四倍的回答。</translation>
    </message>
    <message>
        <source>A sitting ends at the latest when the person&apos;s own scores have this standard deviation.</source>
        <translation>本人分數的標準差達到此值時，場次最遲就會結束。</translation>
    </message>
    <message>
        <source>Adaptive: the fewest questions</source>
        <translation>適性：題數最少</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>隨機</translation>
    </message>
    <message>
        <source>Every pair</source>
        <translation>所有配對</translation>
    </message>
    <message>
        <source>Choice of question</source>
        <translation>選題方式</translation>
    </message>
    <message>
        <source>Most exposure</source>
        <translation>曝光上限</translation>
    </message>
    <message>
        <source>Overall ordering</source>
        <translation>整體排序</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>價格</translation>
    </message>
    <message>
        <source>Price of an hour</source>
        <translation>每小時費用</translation>
    </message>
    <message>
        <source>Set a PIN…</source>
        <translation>設定 PIN 碼…</translation>
    </message>
    <message>
        <source>Before it asks “Are you still there?”</source>
        <translation>之後會詢問受訪者是否還在。</translation>
    </message>
    <message>
        <source>Before the sitting counts as a dropout.</source>
        <translation>之後這個場次會記為中途離開。</translation>
    </message>
    <message>
        <source>From 100 to 200 per cent.</source>
        <translation>100% 至 200%。</translation>
    </message>
    <message>
        <source>This many questions; 0 for no rest.</source>
        <translation>每隔這麼多題休息一次；0 表示不休息。</translation>
    </message>
    <message>
        <source>A second tap this soon is ignored.</source>
        <translation>在這段時間內的第二次點按會被忽略。</translation>
    </message>
    <message>
        <source>Ask for an optional reason after each answer</source>
        <translation>每次回答後詢問理由（可不填）</translation>
    </message>
    <message>
        <source>After this many seconds.</source>
        <translation>播放達到這個秒數之後。</translation>
    </message>
    <message>
        <source>Play each in turn, without a press</source>
        <translation>自動依序播放聲音和影片</translation>
    </message>
    <message>
        <source>Play sounds equally loud</source>
        <translation>以相同音量播放聲音</translation>
    </message>
    <message>
        <source>Set it</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Stop when we can</source>
        <translation>停止條件</translation>
    </message>
    <message>
        <source>The person&apos;s score is known</source>
        <translation>已測得此人的分數</translation>
    </message>
    <message>
        <source>They are clearly above or below a line</source>
        <translation>此人明顯高於或低於切點</translation>
    </message>
    <message>
        <source>End a sitting when</source>
        <translation>結束場次的時機</translation>
    </message>
    <message>
        <source>The line</source>
        <translation>切點</translation>
    </message>
    <message>
        <source>How many to keep</source>
        <translation>保留幾個</translation>
    </message>
    <message>
        <source>How sure a verdict must be.</source>
        <translation>下結論所需的把握。</translation>
    </message>
    <message>
        <source>A smaller difference does not matter.</source>
        <translation>小於此值的差異不重要。</translation>
    </message>
    <message>
        <source>Fewest respondents</source>
        <translation>最少受訪者人數</translation>
    </message>
    <message>
        <source>Each part has this goal and length unless it sets its own.</source>
        <translation>各部分若未另行設定，就採用這裡的目標與長度。</translation>
    </message>
    <message>
        <source>A sitting: one person&apos;s turn</source>
        <translation>場次：一個人作答一次</translation>
    </message>
    <message>
        <source>Precision and other settings</source>
        <translation>精確度與其他設定</translation>
    </message>
    <message>
        <source>The welcome page says that it takes about {n} min.</source>
        <translation>歡迎頁會說明約需 {n} 分鐘。</translation>
    </message>
    <message>
        <source>I declare that no stimulus gives away its origin</source>
        <translation>我聲明沒有任何刺激透露其來源</translation>
    </message>
    <message>
        <source>For grade A+, such as: Ward, Waiting room</source>
        <translation>供等級 A+ 使用，例如：病房, 候診室</translation>
    </message>
    <message>
        <source>The share of a sitting that one stimulus may appear in.</source>
        <translation>同一個刺激在一個場次中最多可出現的比例。</translation>
    </message>
    <message>
        <source>Dimensions and results, by priority</source>
        <translation>維度與結果，依優先順序排列</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>幣別</translation>
    </message>
    <message>
        <source>For the cost in plans and reports.</source>
        <translation>用於計算規劃與報告中的費用。</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>淺色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Both must be played before an answer</source>
        <translation>兩個都播放過才能回答</translation>
    </message>
    <message>
        <source>Switch between A and B in one place</source>
        <translation>在同一位置切換 A 與 B</translation>
    </message>
    <message>
        <source>Show pictures pixel for pixel, on grey</source>
        <translation>在灰底上以原始像素顯示圖片</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳過</translation>
    </message>
    <message>
        <source>Pauses and waiting</source>
        <translation>休息與等候</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>聆聽</translation>
    </message>
    <message>
        <source>Play the left</source>
        <translation>播放左邊</translation>
    </message>
    <message>
        <source>Play the right</source>
        <translation>播放右邊</translation>
    </message>
    <message>
        <source>Play the reference</source>
        <translation>播放參考</translation>
    </message>
    <message>
        <source>Read on</source>
        <translation>往下讀</translation>
    </message>
    <message>
        <source>Read back</source>
        <translation>往回讀</translation>
    </message>
    <message>
        <source>Adults in the waiting room</source>
        <translation>候診室裡的成人</translation>
    </message>
    <message>
        <source>A clinic, in the morning</source>
        <translation>上午的診所</translation>
    </message>
    <message>
        <source>Finding out what to do next</source>
        <translation>弄清楚下一步該做什麼</translation>
    </message>
    <message>
        <source>14-inch touch screen</source>
        <translation>14 吋觸控螢幕</translation>
    </message>
    <message>
        <source>No end</source>
        <translation>不設限</translation>
    </message>
    <message>
        <source>The study is done at this many.</source>
        <translation>達到這個人數即完成研究。</translation>
    </message>
    <message>
        <source>Fewest raters for a label</source>
        <translation>每個標籤最少評分者</translation>
    </message>
    <message>
        <source>Most raters for a label</source>
        <translation>每個標籤最多評分者</translation>
    </message>
    <message>
        <source>Price of an answer</source>
        <translation>每個回答的價格</translation>
    </message>
    <message>
        <source>For labels, and to set people against a machine.</source>
        <translation>用於標籤，以及比較人與機器的成本。</translation>
    </message>
    <message>
        <source>Price of a stimulus</source>
        <translation>每個刺激的價格</translation>
    </message>
    <message>
        <source>For one person to judge one, in any number of questions.</source>
        <translation>一個人評判一個刺激的價格，不論題數。</translation>
    </message>
    <message>
        <source>Price of a machine&apos;s answer</source>
        <translation>機器每個回答的價格</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>條件</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>More about this stimulus</source>
        <translation>這個刺激的其他設定</translation>
    </message>
    <message>
        <source>Only stimuli of one set are compared.</source>
        <translation>只有同一集合的刺激會互相比較。</translation>
    </message>
    <message>
        <source>What made it, such as a system or a design.</source>
        <translation>它的來源，例如某個系統或設計。</translation>
    </message>
    <message>
        <source>Shown above its set&apos;s pairs</source>
        <translation>顯示在同組配對的上方</translation>
    </message>
    <message>
        <source>Fails a check</source>
        <translation>未通過檢查</translation>
    </message>
    <message>
        <source>Not scored</source>
        <translation>不計分</translation>
    </message>
    <message>
        <source>The stimulus itself, or a caption for its file</source>
        <translation>刺激本身，或檔案的說明文字</translation>
    </message>
    <message>
        <source>Gets a score</source>
        <translation>計分</translation>
    </message>
    <message>
        <source>Add a text</source>
        <translation>新增文字</translation>
    </message>
    <message>
        <source>Small questions, true error bars, no network.</source>
        <translation>簡單的問題、可信的誤差範圍，不需網路。</translation>
    </message>
    <message>
        <source>A study, a definition or a table of answers.</source>
        <translation>研究、定義或回答表格。</translation>
    </message>
    <message>
        <source>Begin with a folder…</source>
        <translation>從資料夾開始…</translation>
    </message>
    <message>
        <source>or drop one on this window</source>
        <translation>或把資料夾拖到這個視窗</translation>
    </message>
    <message>
        <source>New study: what do you want to learn?</source>
        <translation>新增研究：您想知道什麼？</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開啟…</translation>
    </message>
    <message>
        <source>Try a demo</source>
        <translation>試用範例</translation>
    </message>
    <message>
        <source>Recent studies</source>
        <translation>最近的研究</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>略過</translation>
    </message>
    <message>
        <source>Respondent</source>
        <translation>受訪者</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>勝方</translation>
    </message>
    <message>
        <source>Loser</source>
        <translation>負方</translation>
    </message>
    <message>
        <source>Wins of left</source>
        <translation>左方勝場</translation>
    </message>
    <message>
        <source>Wins of right</source>
        <translation>右方勝場</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>平手次數</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>次數</translation>
    </message>
    <message>
        <source>Milliseconds</source>
        <translation>毫秒數</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>順序</translation>
    </message>
    <message>
        <source>Choose a table with a row for each person</source>
        <translation>選擇每人一列的表格</translation>
    </message>
    <message>
        <source>Take off everyone who is not in it</source>
        <translation>移除不在此表格中的人</translation>
    </message>
    <message>
        <source>Visits for each person</source>
        <translation>每人的到訪次數</translation>
    </message>
    <message>
        <source>It needs a column “code”, and may have one for each kind of group. Other columns, such as names, are left out. From then on only these codes can start a sitting.</source>
        <translation>表格需要有「code」欄，每一類組別也可以各有一欄。姓名等其他欄會略過。此後只有這些代碼可以開始作答。</translation>
    </message>
    <message>
        <source>Import {name} as the roster?</source>
        <translation>要把 {name} 匯入為名冊嗎？</translation>
    </message>
    <message>
        <source>Any code can then start a sitting. Answers and groups stay.</source>
        <translation>此後任何代碼都可以開始作答。回答與組別會保留。</translation>
    </message>
    <message>
        <source>Remove the roster?</source>
        <translation>要移除名冊嗎？</translation>
    </message>
    <message>
        <source>Kind of group</source>
        <translation>組別類型</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>The export records the old group, the new one and the reason.</source>
        <translation>匯出時會記錄原組別、新組別與理由。</translation>
    </message>
    <message>
        <source>Correct a group of {code}</source>
        <translation>更正 {code} 的組別</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>更正</translation>
    </message>
    <message>
        <source>Give a reason.</source>
        <translation>請填寫理由。</translation>
    </message>
    <message>
        <source>What was rated</source>
        <translation>受評對象</translation>
    </message>
    <message>
        <source>Rater&apos;s answers</source>
        <translation>評分者的回答</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動判斷</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>西歐</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中歐</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>波羅的海</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>西里爾文</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>希臘文</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>土耳其文</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>希伯來文</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>阿拉伯文</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>泰文</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>越南文</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁體中文</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>簡體中文</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日文</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韓文</translation>
    </message>
    <message>
        <source>Western European, from a Mac</source>
        <translation>西歐（來自 Mac）</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>平手</translation>
    </message>
    <message>
        <source>{winner} over {loser}</source>
        <translation>{winner} 勝過 {loser}</translation>
    </message>
    <message>
        <source>{first}, and {n:,} more</source>
        <translation>{first}，另有 {n:,} 筆</translation>
    </message>
    <message>
        <source>The machine&apos;s version</source>
        <translation>機器的版本</translation>
    </message>
    <message>
        <source>Its version (optional)</source>
        <translation>版本（選填）</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>編碼</translation>
    </message>
    <message>
        <source>The table&apos;s first rows</source>
        <translation>表格的前幾列</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>讀取結果</translation>
    </message>
    <message>
        <source>These are a machine&apos;s answers</source>
        <translation>這些是機器的回答</translation>
    </message>
    <message>
        <source>Attribute: {name}</source>
        <translation>屬性：{name}</translation>
    </message>
    <message>
        <source>Amounts</source>
        <translation>數量</translation>
    </message>
    <message>
        <source>Levels</source>
        <comment>a column&apos;s role</comment>
        <translation>水準</translation>
    </message>
    <message>
        <source>Task</source>
        <comment>a column&apos;s role</comment>
        <translation>題次</translation>
    </message>
    <message>
        <source>Option&apos;s place</source>
        <translation>方案的位置</translation>
    </message>
    <message>
        <source>Save these choices…</source>
        <translation>儲存這些選擇…</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新開始</translation>
    </message>
    <message>
        <source>Use saved choices…</source>
        <translation>使用已存的選擇…</translation>
    </message>
    <message>
        <source>Choose saved choices</source>
        <translation>選擇已儲存的檔案</translation>
    </message>
    <message>
        <source>Saved choices</source>
        <translation>已存的選擇</translation>
    </message>
    <message>
        <source>Save these choices</source>
        <translation>儲存這些選擇</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <translation>已儲存為 {name}。</translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation>正在讀取表格…</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>已略過</translation>
    </message>
    <message>
        <source>As guessed: {name}</source>
        <translation>自動判斷：{name}</translation>
    </message>
    <message>
        <source>Answer the question above to see how the rows will be read.</source>
        <translation>請先回答上方的問題，即可看到各列的讀取結果。</translation>
    </message>
    <message>
        <source>Ready: {tally}.</source>
        <translation>可以匯入：{tally}。</translation>
    </message>
    <message>
        <source>Import {name}</source>
        <translation>匯入 {name}</translation>
    </message>
    <message>
        <source>The box above each column says what it holds; change any that is wrong. Nothing is added yet.</source>
        <translation>每欄上方的選單說明該欄的內容，不對的請修改。目前尚未加入任何資料。</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Answers to this</source>
        <translation>這一項的回答</translation>
    </message>
    <message>
        <source>Checking this installation…</source>
        <translation>正在檢查安裝…</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built on Qt (LGPL). Its translations are model-translated.</source>
        <translation>採用 MIT 授權的自由軟體，以 Qt（LGPL）建構。譯文由模型翻譯。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>列印…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>另存為 PDF…</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>已送至印表機。</translation>
    </message>
    <message>
        <source>It did not print. Save it as a PDF.</source>
        <translation>無法列印，請另存為 PDF。</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>說明(&amp;H)</translation>
    </message>
    <message>
        <source>Check this installation</source>
        <translation>檢查安裝</translation>
    </message>
    <message>
        <source>Close the study</source>
        <translation>關閉研究</translation>
    </message>
    <message>
        <source>Save a template workbook…</source>
        <translation>儲存範本活頁簿…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>備份…</translation>
    </message>
    <message>
        <source>Restore a lost or damaged study…</source>
        <translation>還原遺失或損壞的研究…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>結束</translation>
    </message>
    <message>
        <source>Save with a note…</source>
        <translation>儲存並加上說明…</translation>
    </message>
    <message>
        <source>Discard unsaved edits</source>
        <translation>捨棄未儲存的編輯</translation>
    </message>
    <message>
        <source>Sync</source>
        <translation>同步</translation>
    </message>
    <message>
        <source>Merge copies…</source>
        <translation>合併副本…</translation>
    </message>
    <message>
        <source>Withdraw by code…</source>
        <translation>依代碼退出…</translation>
    </message>
    <message>
        <source>Set the passphrase…</source>
        <translation>設定密碼…</translation>
    </message>
    <message>
        <source>Import answers…</source>
        <translation>匯入回答…</translation>
    </message>
    <message>
        <source>Import stimuli&apos;s results…</source>
        <translation>匯入刺激的檢測結果…</translation>
    </message>
    <message>
        <source>Draw an audit sample…</source>
        <translation>抽取抽查樣本…</translation>
    </message>
    <message>
        <source>Import gold answers…</source>
        <translation>匯入標準答案…</translation>
    </message>
    <message>
        <source>Back up to a USB stick, and take in its answers. This laptop is “{name}”.</source>
        <translation>備份到 USB 隨身碟，並取回其中的回答。這台筆電是「{name}」。</translation>
    </message>
    <message>
        <source>A PDF to hand on, and the answers and results for a spreadsheet.</source>
        <translation>可轉交的 PDF，以及可用試算表開啟的回答與結果。</translation>
    </message>
    <message>
        <source>For programs: dozens of files, always under the same names.</source>
        <translation>給程式讀取：數十個檔案，檔名固定不變。</translation>
    </message>
    <message>
        <source>Back up to…</source>
        <translation>備份到…</translation>
    </message>
    <message>
        <source>Sync with a stick or a folder that you choose.</source>
        <translation>與您選擇的隨身碟或資料夾同步。</translation>
    </message>
    <message>
        <source>Import anchors…</source>
        <translation>匯入定錨樣本…</translation>
    </message>
    <message>
        <source>Import a roster…</source>
        <translation>匯入名冊…</translation>
    </message>
    <message>
        <source>Who is to take part, and how many visits each makes.</source>
        <translation>誰要參加，以及每人到訪幾次。</translation>
    </message>
    <message>
        <source>Remove the roster…</source>
        <translation>移除名冊…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>匯出…</translation>
    </message>
    <message>
        <source>Write the report</source>
        <translation>產生報告</translation>
    </message>
    <message>
        <source>From a spreadsheet or a CSV file. You check it before it is added.</source>
        <translation>來自試算表或 CSV 檔。加入之前可先檢查。</translation>
    </message>
    <message>
        <source>Sticks, backups and the passphrase</source>
        <translation>隨身碟、備份與密碼</translation>
    </message>
    <message>
        <source>Lock the study file, in case a laptop is lost.</source>
        <translation>鎖上研究檔，以防筆電遺失。</translation>
    </message>
    <message>
        <source>The roster and other tables</source>
        <translation>名冊與其他表格</translation>
    </message>
    <message>
        <source>The codes of those who are to take part.</source>
        <translation>預定參加的受訪者代碼。</translation>
    </message>
    <message>
        <source>What you measured of each, such as its cost.</source>
        <translation>你為每個刺激量得的數值，例如成本。</translation>
    </message>
    <message>
        <source>Predict answers…</source>
        <translation>預測回答…</translation>
    </message>
    <message>
        <source>The chance of each answer, for a table of questions.</source>
        <translation>為表格中的問題算出各種回答的機率。</translation>
    </message>
    <message>
        <source>Checking raters and machines</source>
        <translation>查核評分者與機器</translation>
    </message>
    <message>
        <source>Labels picked at random, for an expert to check.</source>
        <translation>隨機抽出標籤，交給專家查核。</translation>
    </message>
    <message>
        <source>Using this study again</source>
        <translation>沿用這項研究</translation>
    </message>
    <message>
        <source>Calibrate the next study…</source>
        <translation>校準下一項研究…</translation>
    </message>
    <message>
        <source>A new study that scores on this one&apos;s scale.</source>
        <translation>建立新研究，沿用這項研究的量尺計分。</translation>
    </message>
    <message>
        <source>Its questions and settings, to edit elsewhere.</source>
        <translation>問題與設定，可在別處編輯。</translation>
    </message>
    <message>
        <source>Defer to people…</source>
        <translation>轉交給人判斷…</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟隨系統</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>檔案(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編輯(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Study</source>
        <translation>研究(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Data</source>
        <translation>資料(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>About Binquire</source>
        <translation>關於 Binquire</translation>
    </message>
    <message>
        <source>model-translated</source>
        <translatorcomment>Model-translated, as is this whole file; not checked by a native speaker</translatorcomment>
        <translation>模型翻譯</translation>
    </message>
    <message>
        <source>Which one do you prefer?</source>
        <translation>您比較喜歡哪一個？</translation>
    </message>
    <message>
        <source>Rank these</source>
        <translation>排出順序</translation>
    </message>
    <message>
        <source>Order pictures, sounds or texts.</source>
        <translation>為圖片、聲音或文字排序。</translation>
    </message>
    <message>
        <source>What matters to each person</source>
        <translation>每個人在乎什麼</translation>
    </message>
    <message>
        <source>Everyone&apos;s own order of priorities.</source>
        <translation>每個人自己的優先順序。</translation>
    </message>
    <message>
        <source>Which features drive a choice</source>
        <translation>哪些特點左右選擇</translation>
    </message>
    <message>
        <source>Price against waiting time, say.</source>
        <translation>例如價格與等候時間的取捨。</translation>
    </message>
    <message>
        <source>How people are doing</source>
        <translation>大家的狀況如何</translation>
    </message>
    <message>
        <source>Score or screen them by yes or no.</source>
        <translation>用是非題計分或篩檢。</translation>
    </message>
    <message>
        <source>Ten or so on one topic, one a line, from mild to severe. Yes must mean more of it.</source>
        <translation>同一主題約十個問題，一行一個，由輕到重。答「是」必須表示程度較高。</translation>
    </message>
    <message>
        <source>Label these</source>
        <translation>加上標籤</translation>
    </message>
    <message>
        <source>Settle a yes or no for each one.</source>
        <translation>為每一項確定「是」或「否」。</translation>
    </message>
    <message>
        <source>A yes or no question, such as “Is there a bird in it?”</source>
        <translation>一道是非題，例如「裡面有鳥嗎？」</translation>
    </message>
    <message>
        <source>Analyse ratings I have</source>
        <translation>分析我已有的評分</translation>
    </message>
    <message>
        <source>Start from a spreadsheet of ratings or choices.</source>
        <translation>從評分或選擇的試算表開始。</translation>
    </message>
    <message>
        <source>Which one matters more to you?</source>
        <translation>哪一個對你比較重要？</translation>
    </message>
    <message>
        <source>Have you yawned in the last hour?
Would you like a rest right now?
Is your mind drifting today?
Do your eyes feel heavy?
Did you wake up tired today?
Have you put off a task today for lack of energy?
Would two flights of stairs feel like hard work?
Could you fall asleep right now?
Did you doze off by accident today?
Did getting dressed wear you out today?</source>
        <translation>過去一小時內，您打過呵欠嗎？
您現在想休息一下嗎？
您今天容易分心嗎？
您現在覺得眼皮很重嗎？
您今天醒來時覺得累嗎？
您今天曾因為太累而延後做某件事嗎？
現在爬兩層樓梯會讓您覺得吃力嗎？
您現在馬上就能睡著嗎？
您今天打過瞌睡嗎？
今天光是穿衣服就讓您很累嗎？</translation>
    </message>
    <message>
        <source>One winner, or the best few.</source>
        <translation>選出第一名或前幾名。</translation>
    </message>
    <message>
        <source>Which one would you choose?</source>
        <translation>您會選哪一個？</translation>
    </message>
    <message>
        <source>Make it and test it</source>
        <translation>建立並測試</translation>
    </message>
    <message>
        <source>Make it and start</source>
        <translation>建立並開始</translation>
    </message>
    <message>
        <source>A test stays out of the results. The Editor can change the study later.</source>
        <translation>測試不會計入結果。之後可在編輯器修改研究。</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>更多設定</translation>
    </message>
    <message>
        <source>What to learn</source>
        <translation>想知道什麼</translation>
    </message>
    <message>
        <source>Or type texts, one a line</source>
        <translation>或輸入文字，一行一個</translation>
    </message>
    <message>
        <source>Texts to show</source>
        <translation>要顯示的文字</translation>
    </message>
    <message>
        <source>Compare within each subfolder</source>
        <translation>在每個子資料夾內比較</translation>
    </message>
    <message>
        <source>Compare files of one name across subfolders</source>
        <translation>比較各子資料夾中的同名檔案</translation>
    </message>
    <message>
        <source>Subfolders</source>
        <translation>子資料夾</translation>
    </message>
    <message>
        <source>One a line, such as “Price: $5, $10, $20” and “Who sees you: a nurse, a doctor”</source>
        <translation>一行一個，例如「價格：$5, $10, $20」和「看診者：護理師, 醫師」</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特點</translation>
    </message>
    <message>
        <source>Use an example</source>
        <translation>使用範例</translation>
    </message>
    <message>
        <source>Above it is high: 1 marks about the highest sixth, and 0 is average. Results begin with the {n}th person.</source>
        <translation>高於此即為高分：1 約為最高的六分之一，0 是平均。從第 {n} 個人起才有結果。</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>選填</translation>
    </message>
    <message>
        <source>4 to 12 digits, to keep those who answer away from the results.</source>
        <translation>4 到 12 位數字，讓作答的人看不到結果。</translation>
    </message>
    <message>
        <source>Such as “{a}” against “{b}”.</source>
        <translation>例如「{a}」對「{b}」。</translation>
    </message>
    <message>
        <source>Keep at least 1, and fewer than the {n:,} that are shown.</source>
        <translation>至少保留 1 個，且須少於呈現的 {n:,} 個。</translation>
    </message>
    <message>
        <source>A PIN has 4 to 12 digits.</source>
        <translation>PIN 碼須為 4 到 12 位數字。</translation>
    </message>
    <message>
        <source>{n:,} files from “{name}”</source>
        <translation>「{name}」中的 {n:,} 個檔案</translation>
    </message>
    <message>
        <source>“{line}” has a second colon. Give each feature a line of its own.</source>
        <translation>「{line}」有第二個冒號。請每個特點各寫一行。</translation>
    </message>
    <message>
        <source>“{line}” needs a colon, and then two or more things that it can be.</source>
        <translation>「{line}」需要一個冒號，後面再寫兩種以上的可能內容。</translation>
    </message>
    <message>
        <source>Find the people who score high, such as the very tired</source>
        <translation>找出分數高的人，例如非常疲倦的人</translation>
    </message>
    <message>
        <source>Texts typed: {n:,}</source>
        <translation>已輸入 {n:,} 段文字</translation>
    </message>
    <message>
        <source>Pictures, sounds, videos or .txt files</source>
        <translation>圖片、聲音、影片或 .txt 檔</translation>
    </message>
    <message>
        <source>Such as:
Did you yawn in the last hour?
Could you fall asleep right now?</source>
        <translation>例如：
過去一小時內，您打過呵欠嗎？
您現在能馬上睡著嗎？</translation>
    </message>
    <message>
        <source>Choose a folder, or type at least two texts.</source>
        <translation>請選擇資料夾，或輸入至少兩段文字。</translation>
    </message>
    <message>
        <source>Write the features, each with a colon and what it can be.</source>
        <translation>請寫下各項特點，後面加上冒號和可能的值。</translation>
    </message>
    <message>
        <source>Write a question.</source>
        <translation>請寫下一個問題。</translation>
    </message>
    <message>
        <source>Give the line as a number, such as 1.</source>
        <translation>請以數字輸入切點，例如 1。</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>選擇資料夾…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Locked with a passphrase. Reports and exports are not.</source>
        <translation>已用密碼上鎖。報告與匯出檔不會上鎖。</translation>
    </message>
    <message>
        <source>Everything is kept in {path}.</source>
        <translation>所有內容都存放在 {path}。</translation>
    </message>
    <message>
        <source>Each answer is backed up at once on this laptop, in {folder}.</source>
        <translation>每個回答都會立即備份在這台筆電的 {folder}。</translation>
    </message>
    <message>
        <source>Add what other copies or a backup hold. They stay unchanged.</source>
        <translation>加入其他副本或備份的內容，來源不會變動。</translation>
    </message>
    <message>
        <source>Bring back whatever is missing. Nothing newer is lost.</source>
        <translation>找回遺失的內容，較新的資料不會消失。</translation>
    </message>
    <message>
        <source>The true answers, to measure accuracy against.</source>
        <translation>正確的答案，用來衡量正確率。</translation>
    </message>
    <message>
        <source>Agreed answers, which train and monitor raters.</source>
        <translation>事先議定的答案，用來訓練與監測評分者。</translation>
    </message>
    <message>
        <source>They stay out of people&apos;s results.</source>
        <translation>不會計入人的結果。</translation>
    </message>
    <message>
        <source>A new study of what a machine was not sure of.</source>
        <translation>把機器沒有把握的部分做成新的研究。</translation>
    </message>
    <message>
        <source>It comes in as an edit, for you to look over.</source>
        <translation>載入為編輯內容，供您檢查。</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>資料</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>測試</translation>
    </message>
    <message>
        <source>imported</source>
        <translation>匯入</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜尋</translation>
    </message>
    <message>
        <source>Reached the limit of questions</source>
        <translation>達到題數上限</translation>
    </message>
    <message>
        <source>Reached the limit of time</source>
        <translation>達到時間上限</translation>
    </message>
    <message>
        <source>Nothing was left to ask</source>
        <translation>已沒有可問的問題</translation>
    </message>
    <message>
        <source>Reached the precision wanted</source>
        <translation>達到所需的精確度</translation>
    </message>
    <message>
        <source>Clearly above or below the line</source>
        <translation>明顯高於或低於切點</translation>
    </message>
    <message>
        <source>More questions would add little</source>
        <translation>再問下去幫助不大</translation>
    </message>
    <message>
        <source>Ended for inattention</source>
        <translation>因不專心而結束</translation>
    </message>
    <message>
        <source>The respondent chose to stop</source>
        <translation>受訪者選擇停止</translation>
    </message>
    <message>
        <source>The respondent walked away</source>
        <translation>受訪者中途離開</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>仍在進行</translation>
    </message>
    <message>
        <source>Imported from a table</source>
        <translation>從表格匯入</translation>
    </message>
    <message>
        <source>Gave no answer that can be scored: {n:,}</source>
        <translation>沒有可計分的回答：{n:,}</translation>
    </message>
    <message>
        <source>Skipped: {n:,}</source>
        <translation>跳過：{n:,}</translation>
    </message>
    <message>
        <source>Tied: {n:,}</source>
        <translation>平手：{n:,}</translation>
    </message>
    <message>
        <source>Attention checks, or not scored: {n:,}</source>
        <translation>注意力檢核或不計分：{n:,}</translation>
    </message>
    <message>
        <source>Sittings: {sittings:,} · questions put: {questions:,}</source>
        <translation>場次：{sittings:,} · 提問數：{questions:,}</translation>
    </message>
    <message>
        <source>Worth about {n:,.0f} independent, attentive ones</source>
        <translation>約相當於 {n:,.0f} 個獨立且專心的回答</translation>
    </message>
    <message>
        <source>{people} on file</source>
        <translation>檔案中有 {people}</translation>
    </message>
    <message>
        <source>{people} analysed</source>
        <translation>分析了 {people}</translation>
    </message>
    <message>
        <source>{answers} fitted</source>
        <translation>配適了 {answers}</translation>
    </message>
    <message>
        <source>answers undone by the respondent</source>
        <translation>受訪者收回的回答</translation>
    </message>
    <message>
        <source>No refusal, withdrawal or test sitting is on record.</source>
        <translation>沒有拒絕、退出或測試場次的紀錄。</translation>
    </message>
    <message>
        <source>From respondents to fitted answers</source>
        <translation>從受訪者到配適的回答</translation>
    </message>
    <message>
        <source>Sittings</source>
        <translation>場次</translation>
    </message>
    <message>
        <source>How the sittings ended</source>
        <translation>場次如何結束</translation>
    </message>
    <message>
        <source>Without those excluded.</source>
        <translation>不含被排除者。</translation>
    </message>
    <message>
        <source>Parts done</source>
        <translation>完成部分</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>A whole code, a group or a date</source>
        <translation>完整的代碼、組別或日期</translation>
    </message>
    <message>
        <source>Show their result</source>
        <translation>顯示個人結果</translation>
    </message>
    <message>
        <source>Same person…</source>
        <translation>同一人…</translation>
    </message>
    <message>
        <source>Correct a group…</source>
        <translation>更正組別…</translation>
    </message>
    <message>
        <source>{respondents}, and {n:,} not counted</source>
        <translation>{respondents}，另有 {n:,} 位不列入計算</translation>
    </message>
    <message>
        <source>Select someone to exclude or withdraw them, or two who are the same person.</source>
        <translation>選取一位即可排除或讓其退出；選取兩位可標為同一人。</translation>
    </message>
    <message>
        <source>Select someone to see their result, or to exclude or withdraw them.</source>
        <translation>選取一位即可查看其結果、排除或讓其退出。</translation>
    </message>
    <message>
        <source>No answers</source>
        <translation>沒有回答</translation>
    </message>
    <message>
        <source>{count}. Due: {due:,} of {n:,} on the roster.</source>
        <translation>{count}。名冊上 {n:,} 人中有 {due:,} 人待到訪。</translation>
    </message>
    <message>
        <source>Nobody has answered yet.</source>
        <translation>還沒有人回答。</translation>
    </message>
    <message>
        <source>Save chart</source>
        <translation>儲存圖表</translation>
    </message>
    <message>
        <source>Save table</source>
        <translation>儲存表格</translation>
    </message>
    <message>
        <source>The results will appear here. You may use the other pages meanwhile.</source>
        <translation>結果會顯示在這裡。等候時可以使用其他頁面。</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Working out the results…</source>
        <translation>正在計算結果…</translation>
    </message>
    <message>
        <source>From earlier answers. Updating…</source>
        <translation>這是先前回答的結果。正在更新…</translation>
    </message>
    <message>
        <source>Up to date</source>
        <translation>已是最新</translation>
    </message>
    <message>
        <source>Not up to date</source>
        <translation>不是最新的結果</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Wrote {path}.</source>
        <translation>已寫入 {path}。</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在計算…</translation>
    </message>
    <message>
        <source>Take a turn at answering. It does not count.</source>
        <translation>自己作答一輪，不計入結果。</translation>
    </message>
    <message>
        <source>Back up to a USB stick, and take in its answers.</source>
        <translation>備份到 USB 隨身碟，並取回其中的回答。</translation>
    </message>
    <message>
        <source>The Editor has unsaved edits. Respondents will not see them until they are saved.</source>
        <translation>編輯器中有未儲存的編輯，儲存後受訪者才會看到。</translation>
    </message>
    <message>
        <source>Due: {due:,} of {n:,} on the roster.</source>
        <translation>名冊上 {n:,} 人中有 {due:,} 人待到訪。</translation>
    </message>
    <message>
        <source>Parts that differ by arm</source>
        <translation>因試驗組而異的部分</translation>
    </message>
    <message>
        <source>No goal</source>
        <translation>未設目標</translation>
    </message>
    <message>
        <source>Respondents today</source>
        <translation>今天的受訪者</translation>
    </message>
    <message>
        <source>See the results</source>
        <translation>查看結果</translation>
    </message>
    <message>
        <source>Go on collecting answers.</source>
        <translation>繼續蒐集回答。</translation>
    </message>
    <message>
        <source>Respondents in all</source>
        <translation>全部的受訪者</translation>
    </message>
    <message>
        <source>Ask as many respondents as you like.</source>
        <translation>受訪者人數不限。</translation>
    </message>
    <message>
        <source>This study&apos;s answers come from tables. Add more under Data.</source>
        <translation>這項研究的回答來自表格。可到「資料」頁再加入。</translation>
    </message>
    <message>
        <source>Binquire studies</source>
        <translation>Binquire 研究</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>定義</translation>
    </message>
    <message>
        <source>Type something first.</source>
        <translation>請先輸入內容。</translation>
    </message>
    <message>
        <source>Even {n} raters for each stimulus leave the interval too wide. Use more stimuli.</source>
        <translation>即使每個刺激有 {n} 位評分者，區間仍然太寬。請增加刺激。</translation>
    </message>
    <message>
        <source>That is for {stimuli:,} stimuli, {classes} classes and an accuracy of {accuracy:.0%}.</source>
        <translation>這是以 {stimuli:,} 個刺激、{classes} 個類別、正確率 {accuracy:.0%} 計算。</translation>
    </message>
    <message>
        <source>Accuracy from the answers so far</source>
        <translation>由目前的回答估計正確率</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 區間</translation>
    </message>
    <message>
        <source>Majority right</source>
        <translation>多數決正確率</translation>
    </message>
    <message>
        <source>More raters make alpha, the measure of their agreement, more precise.</source>
        <translation>評分者越多，衡量一致性的 Alpha 係數就越精確。</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>模擬</translation>
    </message>
    <message>
        <source>{n} raters for each stimulus are enough.</source>
        <translation>每個刺激有 {n} 位評分者就足夠。</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>類別數</translation>
    </message>
    <message>
        <source>The labels that a rater chooses among</source>
        <translation>評分者可選的標籤數</translation>
    </message>
    <message>
        <source>Widest interval</source>
        <translation>區間寬度上限</translation>
    </message>
    <message>
        <source>Of alpha, at 95%</source>
        <translation>Alpha 係數的 95% 區間</translation>
    </message>
    <message>
        <source>Empty: the study&apos;s price, if any</source>
        <translation>留空：採用研究的價格（若有）</translation>
    </message>
    <message>
        <source>How many raters?</source>
        <translation>需要幾位評分者？</translation>
    </message>
    <message>
        <source>Empty: as in the saved study</source>
        <translation>留空：依已儲存的研究</translation>
    </message>
    <message>
        <source>Two or more</source>
        <translation>至少兩個</translation>
    </message>
    <message>
        <source>…and {n} more.</source>
        <translation>…還有 {n} 項。</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>(and {n} more under way)</source>
        <translation>（另有 {n} 項工作進行中）</translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation>正在取消…</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>All studies</source>
        <translation>所有研究</translation>
    </message>
    <message>
        <source>Quit before this is finished?</source>
        <translation>要在完成之前結束嗎？</translation>
    </message>
    <message>
        <source>Stop it and quit</source>
        <translation>停止並結束</translation>
    </message>
    <message>
        <source>1 answer</source>
        <translation>1 個回答</translation>
    </message>
    <message>
        <source>1 respondent</source>
        <translation>1 位受訪者</translation>
    </message>
    <message>
        <source>{answers} from {respondents}</source>
        <translation>{respondents}，共 {answers}</translation>
    </message>
    <message>
        <source>{n:,} answers</source>
        <translation>{n:,} 個回答</translation>
    </message>
    <message>
        <source>{n:,} respondents</source>
        <translation>{n:,} 位受訪者</translation>
    </message>
    <message>
        <source>the definition</source>
        <translation>定義</translation>
    </message>
    <message>
        <source>&quot;{value}&quot; will not do; {remedy}</source>
        <translation>「{value}」不適用，{remedy}</translation>
    </message>
    <message>
        <source>write text in quotes.</source>
        <translation>請輸入文字，並加上引號。</translation>
    </message>
    <message>
        <source>it is empty; add at least one.</source>
        <translation>尚未填寫，請至少加入一項。</translation>
    </message>
    <message>
        <source>write true or false.</source>
        <translation>請輸入 true 或 false。</translation>
    </message>
    <message>
        <source>write a finite number.</source>
        <translation>請輸入有限的數字。</translation>
    </message>
    <message>
        <source>write it as a table, with keys of its own.</source>
        <translation>請寫成有自己的鍵的表。</translation>
    </message>
    <message>
        <source>it must be greater than or equal to {ge:.15g}.</source>
        <translation>必須大於或等於 {ge:.15g}。</translation>
    </message>
    <message>
        <source>it must be greater than {gt:.15g}.</source>
        <translation>必須大於 {gt:.15g}。</translation>
    </message>
    <message>
        <source>it must be less than or equal to {le:.15g}.</source>
        <translation>必須小於或等於 {le:.15g}。</translation>
    </message>
    <message>
        <source>it must be less than {lt:.15g}.</source>
        <translation>必須小於 {lt:.15g}。</translation>
    </message>
    <message>
        <source>it must be {others:list} or &quot;{last}&quot;.</source>
        <translation>必須是 {others:list} 或 &quot;{last}&quot;。</translation>
    </message>
    <message>
        <source>write 4 to 12 digits in quotes, such as &quot;2580&quot;.</source>
        <translation>請輸入 4 到 12 位數字並加上引號，例如 &quot;2580&quot;。</translation>
    </message>
    <message>
        <source>there is no question &quot;{name}&quot;. {remedy}</source>
        <translation>沒有問題「{name}」。{remedy}</translation>
    </message>
    <message>
        <source>there is no question &quot;{name}&quot; to ask. {remedy}</source>
        <translation>沒有問題「{name}」可問。{remedy}</translation>
    </message>
    <message>
        <source>there is no pair or yes/no question &quot;{name}&quot;. {remedy}</source>
        <translation>沒有二選一或是非題「{name}」。{remedy}</translation>
    </message>
    <message>
        <source>there is no statement &quot;{name}&quot;. {remedy}</source>
        <translation>沒有陳述「{name}」。{remedy}</translation>
    </message>
    <message>
        <source>there is no stimulus &quot;{name}&quot;. {remedy}</source>
        <translation>沒有刺激「{name}」。{remedy}</translation>
    </message>
    <message>
        <source>there is no set &quot;{name}&quot;. {remedy}</source>
        <translation>沒有集合「{name}」。{remedy}</translation>
    </message>
    <message>
        <source>there is no word &quot;{name}&quot;. {remedy}</source>
        <translation>沒有用語「{name}」。{remedy}</translation>
    </message>
    <message>
        <source>duplicate id &quot;{name}&quot;. Give each question an id of its own.</source>
        <translation>識別碼「{name}」重複。請給每個問題各自的識別碼。</translation>
    </message>
    <message>
        <source>duplicate id &quot;{name}&quot;. Give each stimulus an id of its own.</source>
        <translation>識別碼「{name}」重複。請給每個刺激各自的識別碼。</translation>
    </message>
    <message>
        <source>Add it.</source>
        <translation>請新增。</translation>
    </message>
    <message>
        <source>Correct it or remove it.</source>
        <translation>請更正或移除。</translation>
    </message>
    <message>
        <source>Choose among {names:list}.</source>
        <translation>請從 {names:list} 中選擇。</translation>
    </message>
    <message>
        <source>Remove it; the keys here are {keys:join, }.</source>
        <translation>請移除；這裡可用的鍵是 {keys:join, }。</translation>
    </message>
    <message>
        <source>Name one, or remove revises.</source>
        <translation>請指定一個，或移除 revises。</translation>
    </message>
    <message>
        <source>there are {n:,} stimuli, and a study takes {most:,}. Split it into several studies.</source>
        <translation>共有 {n:,} 個刺激，一項研究最多 {most:,} 個。請分成幾項研究。</translation>
    </message>
    <message>
        <source>there are {n:,} questions, and a study takes {most:,}. Split it into several studies.</source>
        <translation>共有 {n:,} 個問題，一項研究最多 {most:,} 個。請分成幾項研究。</translation>
    </message>
    <message>
        <source>there are {n:,} dimensions, and a study takes {most:,}. Split it into several studies.</source>
        <translation>共有 {n:,} 個維度，一項研究最多 {most:,} 個。請分成幾項研究。</translation>
    </message>
    <message>
        <source>there are {n:,} scores (stimuli times dimensions), and a study takes {most:,}. Split it into several studies.</source>
        <translation>共有 {n:,} 個分數（刺激數乘以維度數），一項研究最多 {most:,} 個。請分成幾項研究。</translation>
    </message>
    <message>
        <source>there are {n:,} labels (stimuli times questions), and a study takes {most:,}. Split it into several studies.</source>
        <translation>共有 {n:,} 個標籤（刺激數乘以問題數），一項研究最多 {most:,} 個。請分成幾項研究。</translation>
    </message>
    <message>
        <source>there are {n:,} questions times sets, and a study takes {most:,}. Split it into several studies.</source>
        <translation>問題數乘以集合數為 {n:,}，一項研究最多 {most:,}。請分成幾項研究。</translation>
    </message>
    <message>
        <source>unknown key. {remedy}</source>
        <translation>不明的鍵。{remedy}</translation>
    </message>
    <message>
        <source>this key is missing. Add it.</source>
        <translation>缺少這個鍵，請加入。</translation>
    </message>
    <message>
        <source>this must be a list. Write each table under [[{key}]], or plain values in [ ].</source>
        <translation>這必須是清單。請把每個表寫在 [[{key}]] 之下，或把值寫在 [ ] 中。</translation>
    </message>
    <message>
        <source>also repeats a dimension. Name each once.</source>
        <translation>also 重複了某個維度。每個維度只需列出一次。</translation>
    </message>
    <message>
        <source>no question loads on it alone. {remedy}</source>
        <translation>沒有任何問題單獨測量這個維度。{remedy}</translation>
    </message>
    <message>
        <source>threshold has no slope. Give both, or neither to have them learnt.</source>
        <translation>有 threshold 卻沒有 slope。請兩者都填，或都不填而由回答估計。</translation>
    </message>
    <message>
        <source>slope has no threshold. Give both, or neither to have them learnt.</source>
        <translation>有 slope 卻沒有 threshold。請兩者都填，或都不填而由回答估計。</translation>
    </message>
    <message>
        <source>slope needs one number for each of {dimensions:list}, in that order.</source>
        <translation>slope 須依序為 {dimensions:list} 各填一個數字。</translation>
    </message>
    <message>
        <source>a slope of {slope:g} measures nothing. Correct it, or remove it to have it learnt.</source>
        <translation>斜率 {slope:g} 測量不到任何東西。請更正，或移除而由回答估計。</translation>
    </message>
    <message>
        <source>a slope is within ±{slope} and a threshold within ±{threshold}, in log-odds. Correct them.</source>
        <translation>以對數勝算計，斜率須在 ±{slope} 之內，門檻須在 ±{threshold} 之內。請更正。</translation>
    </message>
    <message>
        <source>reverse is true but slope is positive. Make the slope negative, or remove reverse.</source>
        <translation>這是反向題，斜率卻是正的。請改成負的斜率，或取消反向。</translation>
    </message>
    <message>
        <source>revises must name another {kind} question. {remedy}</source>
        <translation>revises 必須指定另一個 {kind} 問題。{remedy}</translation>
    </message>
    <message>
        <source>{least} is above max_questions. Lower it to {most}.</source>
        <translation>{least} 超過最多題數，請降到 {most}。</translation>
    </message>
    <message>
        <source>{least} is above max_raters. Raise max_raters to {least}.</source>
        <translation>{least} 大於最多的評分者數。請將後者調高到 {least}。</translation>
    </message>
    <message>
        <source>The goal is to place each person above or below a line, but there is none. Give the line&apos;s score, such as 1.</source>
        <translation>目標是判定每個人高於或低於切點，但尚未設定切點。請填入切點的分數，例如 1。</translation>
    </message>
    <message>
        <source>keeping {keep} of {n} stimuli leaves nothing to find out. Keep fewer.</source>
        <translation>從 {n} 個刺激中保留 {keep} 個，就沒有需要比較的了。請保留少一些。</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is neither a dimension nor a structured result. {remedy}</source>
        <translation>「{name}」既不是維度，也不是量測值。{remedy}</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is both a dimension and a structured result. Rename one.</source>
        <translation>「{name}」既是維度，也是量測值。請將其中一個更名。</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; is no key. Write one character, F1 to F24, or one of {names:join, }.</source>
        <translation>「{key}」不是按鍵。請輸入一個字元、F1 到 F24，或下列之一：{names:join, }。</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; is already the key for {action}. Give each action its own keys.</source>
        <translation>「{key}」已是 {action} 的按鍵。請給每個動作各自的按鍵。</translation>
    </message>
    <message>
        <source>&quot;{label}&quot; is listed twice under the kind &quot;{kind}&quot;. Remove one.</source>
        <translation>「{label}」在「{kind}」之下出現兩次，請移除一個。</translation>
    </message>
    <message>
        <source>name a language by its tag, such as &quot;sw&quot; or &quot;zh-Hant&quot;, and give its own name as name.</source>
        <translation>請用語言標籤（例如 &quot;sw&quot; 或 &quot;zh-Hant&quot;）指定語言，並把它的名稱填在 name。</translation>
    </message>
    <message>
        <source>add the wording of {questions:list} in this language.</source>
        <translation>請加入 {questions:list} 在這個語言的題目。</translation>
    </message>
    <message>
        <source>this study measures {old}. Make a new study to measure {new}.</source>
        <translation>這項研究測量的是 {old}。要測量 {new}，請新增研究。</translation>
    </message>
    <message>
        <source>its kind cannot change from &quot;{kind}&quot;. Give it a new id.</source>
        <translation>它的類型是「{kind}」，不能更改。請給它新的識別碼。</translation>
    </message>
    <message>
        <source>a pair compares stimuli, but measures is &quot;respondents&quot;. Use kind &quot;yesno&quot; or &quot;statement&quot;.</source>
        <translation>二選一用來比較刺激，但這項研究測量的是受訪者。請改為是非題或陳述。</translation>
    </message>
    <message>
        <source>a statement is about oneself. Set measures = &quot;respondents&quot;, or use kind &quot;pair&quot; or &quot;yesno&quot;.</source>
        <translation>陳述是關於受訪者自己的。請設定 measures = &quot;respondents&quot;，或改為二選一或是非題。</translation>
    </message>
    <message>
        <source>a pair question takes left and right, and no stimulus.</source>
        <translation>二選一的問題須填左右兩邊，不填單一刺激。</translation>
    </message>
    <message>
        <source>a yes/no question takes a stimulus (none when about oneself), and no left or right.</source>
        <translation>是非題須填一個刺激（關於自己時不填），不填左右。</translation>
    </message>
    <message>
        <source>a {kind} question takes a stimulus, and no left or right.</source>
        <translation>{kind} 問題須填一個刺激，不填左右。</translation>
    </message>
    <message>
        <source>a pair is answered &quot;left&quot; or &quot;right&quot;. Correct the answer.</source>
        <translation>配對的答案是 &quot;left&quot; 或 &quot;right&quot;，請更正。</translation>
    </message>
    <message>
        <source>a pair question is answered &quot;left&quot; or &quot;right&quot;. Correct the answer.</source>
        <translation>二選一的答案是 &quot;left&quot; 或 &quot;right&quot;，請更正。</translation>
    </message>
    <message>
        <source>a yes/no question is answered &quot;yes&quot; or &quot;no&quot;. Correct the answer.</source>
        <translation>是非題的答案是 &quot;yes&quot; 或 &quot;no&quot;，請更正。</translation>
    </message>
    <message>
        <source>a grade is a number. Correct the answer.</source>
        <translation>等級必須是數字，請更正。</translation>
    </message>
    <message>
        <source>&quot;{question}&quot; is of kind &quot;{kind}&quot;. Name a pair or yes/no question.</source>
        <translation>「{question}」的類型是「{kind}」。請指定二選一或是非題。</translation>
    </message>
    <message>
        <source>name its question, or two statements as left and right.</source>
        <translation>請指定問題，或在左右各指定一個陳述。</translation>
    </message>
    <message>
        <source>people answer about themselves here, so no answer is the right one. Remove it.</source>
        <translation>這裡的人回答的是自己的情況，沒有正確答案。請移除。</translation>
    </message>
    <message>
        <source>&quot;{stimulus}&quot; has another answer to &quot;{question}&quot; above. Keep one.</source>
        <translation>「{stimulus}」在上方對「{question}」另有答案，請只保留一個。</translation>
    </message>
    <message>
        <source>&quot;{left}&quot; and &quot;{right}&quot; has another answer to &quot;{question}&quot; above. Keep one.</source>
        <translation>「{left}」與「{right}」在上方對「{question}」另有答案，請只保留一個。</translation>
    </message>
    <message>
        <source>The question &quot;{question}&quot; can never be asked: statements are shown two at a time, and no other is in use. Add one, or retire the question.</source>
        <translation>問題「{question}」永遠問不到：陳述每次顯示兩個，但沒有其他使用中的陳述。請新增一個，或停用這個問題。</translation>
    </message>
    <message>
        <source>The question &quot;{question}&quot; can never be asked: every stimulus is retired, unscored or fails a hard check. Add one, or retire the question.</source>
        <translation>問題「{question}」永遠問不到：每個刺激都已停用、不計分或未通過硬性檢查。請新增一個，或停用這個問題。</translation>
    </message>
    <message>
        <source>The question &quot;{question}&quot; can never be asked: no set has two stimuli that are scored, not retired and pass their hard checks. Add one, or retire the question.</source>
        <translation>問題「{question}」永遠問不到：沒有任何集合有兩個計分、未停用且通過硬性檢查的刺激。請新增一個，或停用這個問題。</translation>
    </message>
    <message>
        <source>The question &quot;{question}&quot; can never be asked: adaptive sittings for the goal &quot;labels&quot; ask only yes/no questions. Change the goal or the choice, or retire the question.</source>
        <translation>問題「{question}」永遠問不到：以標籤為目標的適性場次只問是非題。請更改目標或選題方式，或停用這個問題。</translation>
    </message>
    <message>
        <source>The question &quot;{question}&quot; can never be asked: every stimulus has an ask that leaves it out. Name it in one, or retire the question.</source>
        <translation>問題「{question}」永遠問不到：每個刺激的 ask 都沒有列出它。請在其中一個列出，或停用這個問題。</translation>
    </message>
    <message>
        <source>this is a folder. Name a file in it.</source>
        <translation>這是資料夾，請選擇其中的檔案。</translation>
    </message>
    <message>
        <source>this is a study. Open it, or merge it into a copy of itself.</source>
        <translation>這是一項研究。請開啟它，或合併到它的副本。</translation>
    </message>
    <message>
        <source>it cannot be read ({cause}). Close it elsewhere, or copy it.</source>
        <translation>無法讀取（{cause}）。請在其他程式中關閉它，或複製一份。</translation>
    </message>
    <message>
        <source>it is larger than the limit of {megabytes} MB. Split it or make it smaller.</source>
        <translation>超過 {megabytes} MB 的上限，請分割或縮小。</translation>
    </message>
    <message>
        <source>it has its own questions. Leave out the question, or name a folder of media.</source>
        <translation>它已有自己的問題。請不要另給問題，或改選媒體資料夾。</translation>
    </message>
    <message>
        <source>it holds no pictures, sounds or videos, and no study.toml. Choose another.</source>
        <translation>其中沒有圖片、聲音或影片，也沒有 study.toml。請另選一個。</translation>
    </message>
    <message>
        <source>workbooks are written as xlsx only. End the name in .xlsx or .toml.</source>
        <translation>活頁簿只能存成 xlsx。檔名請以 .xlsx 或 .toml 結尾。</translation>
    </message>
    <message>
        <source>its brackets are nested too deeply. A definition needs three levels.</source>
        <translation>括號的層數太多。定義只需要三層。</translation>
    </message>
    <message>
        <source>this is not valid TOML: {cause}. {remedy}</source>
        <translation>這不是有效的 TOML：{cause}。{remedy}</translation>
    </message>
    <message>
        <source>That line has curly quotes or special spaces. Retype it in a plain text editor.</source>
        <translation>該行有彎引號或特殊空白。請用純文字編輯器重新輸入。</translation>
    </message>
    <message>
        <source>Write / instead of \ in a file&apos;s name.</source>
        <translation>檔名中請用 / 取代 \。</translation>
    </message>
    <message>
        <source>Write a decimal point, not a comma.</source>
        <translation>小數點請用句點，不要用逗號。</translation>
    </message>
    <message>
        <source>Write one key = &quot;value&quot; a line, with text in straight quotes, and each key once.</source>
        <translation>每行寫一個 key = &quot;value&quot;，文字用直引號，每個鍵只寫一次。</translation>
    </message>
    <message>
        <source>it has no sheet &quot;study&quot; or &quot;questions&quot;. Name its sheets so.</source>
        <translation>沒有名為 &quot;study&quot; 或 &quot;questions&quot; 的工作表，請如此命名。</translation>
    </message>
    <message>
        <source>it looks like the sheet &quot;{name}&quot;, but is not read under this name. Call it &quot;{name}&quot;, or &quot;notes&quot; to leave it out.</source>
        <translation>看起來是「{name}」工作表，但用這個名稱不會被讀取。請改名為 &quot;{name}&quot;，或改名為 &quot;notes&quot; 以略過。</translation>
    </message>
    <message>
        <source>it needs the columns &quot;key&quot; and &quot;value&quot;. Add that header row.</source>
        <translation>需要 &quot;key&quot; 與 &quot;value&quot; 兩欄，請加入標題列。</translation>
    </message>
    <message>
        <source>it needs the columns &quot;key&quot; and one for each language. Add that header row.</source>
        <translation>需要 &quot;key&quot; 欄，以及每個語言各一欄。請加入標題列。</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is a setting too. Remove that setting.</source>
        <translation>「{name}」同時也是一項設定，請移除該設定。</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; is given twice. Remove one.</source>
        <translation>「{key}」出現兩次，請移除一個。</translation>
    </message>
    <message>
        <source>a workbook cannot hold this definition exactly, as with a text of over 32,767 characters. Save it as study.toml.</source>
        <translation>活頁簿無法完整保存這份定義，例如超過 32,767 個字元的文字。請存成 study.toml。</translation>
    </message>
    <message>
        <source>will not do: {problem}</source>
        <translation>無法使用：{problem}</translation>
    </message>
    <message>
        <source>cannot be decoded as a picture. Save it again as {format} or {other}.</source>
        <translation>無法解讀為圖片，請另存為 {format} 或 {other}。</translation>
    </message>
    <message>
        <source>has over {millions} million pixels. Make it smaller.</source>
        <translation>超過 {millions} 百萬像素，請縮小。</translation>
    </message>
    <message>
        <source>This asks for a sweeping judgement. Ask about what the respondent can see or feel, here and now.</source>
        <translation>這需要籠統的判斷。請改問受訪者此時此地看得到或感覺得到的事。</translation>
    </message>
    <message>
        <source>This may ask two things, and one answer cannot tell them apart. Make a question of each.</source>
        <translation>這可能同時問了兩件事，一個答案無法區分。請各自寫成一題。</translation>
    </message>
    <message>
        <source>This word means something different to each person. Name what they would see, hear or do.</source>
        <translation>每個人對這個詞的理解不同。請說出他們會看到、聽到或做到的事。</translation>
    </message>
    <message>
        <source>This leaves the period open. Name a short one that has just passed.</source>
        <translation>時間範圍不明確。請指明剛過去的一小段時間。</translation>
    </message>
    <message>
        <source>This asks for an amount. Ask for a yes or a no, or for a choice of two: Binquire builds the scale.</source>
        <translation>這是在問數量。請改成是非題或二選一，量尺由 Binquire 建立。</translation>
    </message>
    <message>
        <source>A yes to a negative is unclear. Ask it the plain way round, and mark the question as reversed.</source>
        <translation>對否定句答「是」，意思並不清楚。請改用肯定句，並標為反向題。</translation>
    </message>
    <message>
        <source>This suggests the answer. Ask it so that either answer is easy to give.</source>
        <translation>這暗示了答案。請改成兩種答案都容易說出口的問法。</translation>
    </message>
    <message>
        <source>Yes or no does not answer this. Ask something that they do answer.</source>
        <translation>這一題無法用「是」或「否」回答。請改成可以這樣回答的問題。</translation>
    </message>
    <message>
        <source>Choosing one of two does not answer this. Ask which one.</source>
        <translation>這一題無法用二選一回答。請改問是哪一個。</translation>
    </message>
    <message>
        <source>A tired person will lose the thread by here. Keep the question to one short sentence.</source>
        <translation>疲倦的人讀到這裡會跟不上。請縮短成一個短句。</translation>
    </message>
    <message>
        <source>is damaged in the study file. Add it again.</source>
        <translation>在研究檔案中已損壞，請重新加入。</translation>
    </message>
    <message>
        <source>cannot be drawn on this laptop. Save it again as PNG or JPEG.</source>
        <translation>無法在這台筆電上顯示，請另存為 PNG 或 JPEG。</translation>
    </message>
    <message>
        <source>is of a type that the kiosk cannot show. Save it as PNG, JPEG, WAV, MP3 or MP4.</source>
        <translation>的格式無法顯示，請另存為 PNG、JPEG、WAV、MP3 或 MP4。</translation>
    </message>
    <message>
        <source>is no sound or video. Save it again as WAV, MP3 or MP4.</source>
        <translation>不是聲音或影片，請另存為 WAV、MP3 或 MP4。</translation>
    </message>
    <message>
        <source>must be a sound. Name a WAV, MP3 or OGG file.</source>
        <translation>必須是聲音，請選擇 WAV、MP3 或 OGG 檔。</translation>
    </message>
    <message>
        <source>is missing. Put it there, or correct the name, which starts from the definition&apos;s folder.</source>
        <translation>不存在。請放入該檔案，或更正檔名（從定義檔所在的資料夾算起）。</translation>
    </message>
    <message>
        <source>{path}: this study has no pair, yes/no or statement question to ask. Add one with `edit`.</source>
        <translation>{path}：這項研究沒有可以提問的配對題、是非題或陳述題。請用 `edit` 新增一題。</translation>
    </message>
    <message>
        <source>{path}: the file is damaged. Close it and open it again to recover it.</source>
        <translation>{path}：檔案已損壞。請關閉後重新開啟以復原。</translation>
    </message>
    <message>
        <source>The code &quot;{code}&quot; is a machine&apos;s. Use another.</source>
        <translation>代碼「{code}」屬於一部機器，請改用其他代碼。</translation>
    </message>
    <message>
        <source>Binquire closed unexpectedly last time. Stored answers are safe. Please report it, with {log}, which holds no answers.</source>
        <translation>Binquire 上次意外關閉。已儲存的回答不受影響。請回報此問題並附上 {log}，其中不含任何回答。</translation>
    </message>
    <message>
        <source>Binquire met a fault of its own: {error}.</source>
        <translation>Binquire 發生內部錯誤：{error}。</translation>
    </message>
    <message>
        <source>The sound output “{name}” has gone. Connect it or another, then try again.</source>
        <translation>聲音輸出「{name}」已中斷。請重新接上或改接其他裝置，然後再試一次。</translation>
    </message>
    <message>
        <source>The kiosk has stopped. {why}</source>
        <translation>作答畫面已停止。{why}</translation>
    </message>
    <message>
        <source>This is a test, and its answers stay out of the scores. Leave the kiosk before anyone real takes part.</source>
        <translation>這是測試，回答不會計入分數。請在真正的受訪者開始之前離開作答畫面。</translation>
    </message>
    <message>
        <source>This study has groups. Choose each respondent&apos;s here before you hand over, or they will have none.</source>
        <translation>這項研究有組別。請在交給受訪者之前在此選擇，否則他們不會有組別。</translation>
    </message>
    <message>
        <source>This laptop has no microphone. Plug one in, or choose a sound file.</source>
        <translation>這台筆電沒有麥克風。請接上麥克風，或選擇聲音檔。</translation>
    </message>
    <message>
        <source>{code} erased the answers of one visit. Those of earlier visits stay. Ask whether they should go too; if so, leave the kiosk and choose Study &gt; Withdraw by code.</source>
        <translation>{code} 清除了一次到訪的回答，先前到訪的回答仍然保留。請詢問是否也要清除；若要，請離開作答畫面，再選擇「研究 &gt; 依代碼退出」。</translation>
    </message>
    <message>
        <source>“{file}” did not play. No answer was taken on it. {why}</source>
        <translation>「{file}」無法播放，因此沒有收取它的回答。{why}</translation>
    </message>
    <message>
        <source>“{file}” is too large to show whole, pixel for pixel. Crop it, or use a larger screen.</source>
        <translation>「{file}」太大，無法以原始像素完整顯示。請裁切，或改用較大的螢幕。</translation>
    </message>
    <message>
        <source>This laptop lacks what plays sound and video. On an N edition of Windows, add the Media Feature Pack under Optional features in Settings. Otherwise install Binquire again.</source>
        <translation>這台筆電缺少播放聲音和影片所需的元件。若是 Windows N 版，請在「設定」的「選用功能」中加入媒體功能套件；否則請重新安裝 Binquire。</translation>
    </message>
    <message>
        <source>cannot be played. {why}</source>
        <translation>無法播放。{why}</translation>
    </message>
    <message>
        <source>does not play: the decoder stopped on it. Save it again as WAV, MP3 or MP4.</source>
        <translation>無法播放：解碼器在處理時停止。請另存為 WAV、MP3 或 MP4。</translation>
    </message>
    <message>
        <source>does not play: no sound or picture comes out of it. Save it again as WAV, MP3 or MP4.</source>
        <translation>無法播放：沒有聲音也沒有畫面。請另存為 WAV、MP3 或 MP4。</translation>
    </message>
    <message>
        <source>is AV1 video, of which the kiosk can show no frame. Save it again as MP4 with H.264 video and AAC sound.</source>
        <translation>是 AV1 影片，作答畫面無法顯示。請另存為 MP4（H.264 影像與 AAC 聲音）。</translation>
    </message>
    <message>
        <source>is a video of which the kiosk can show no frame. Save it again as MP4 with H.264 video and AAC sound.</source>
        <translation>是作答畫面無法顯示的影片。請另存為 MP4（H.264 影像與 AAC 聲音）。</translation>
    </message>
    <message>
        <source>has a sound track that does not play. Save it again as MP4 with H.264 video and AAC sound.</source>
        <translation>的音軌無法播放。請另存為 MP4（H.264 影像與 AAC 聲音）。</translation>
    </message>
    <message>
        <source>HDR video will look pale or dim in the kiosk: {names:list}. Save it again as SDR, or turn HDR off in the camera.</source>
        <translation>HDR 影片在作答畫面中會顯得蒼白或昏暗：{names:list}。請另存為 SDR，或關閉相機的 HDR。</translation>
    </message>
    <message>
        <source>Nothing can be heard in {names:list}. Unless silence is meant, record it again.</source>
        <translation>{names:list} 聽不到任何聲音。若非刻意靜音，請重新錄製。</translation>
    </message>
    <message>
        <source>&quot;{loudest}&quot; is {decibels:.0f} dB louder than &quot;{quietest}&quot;, which can sway answers. Unless that is meant, tick &quot;Play sounds equally loud&quot; in the Editor, or set kiosk.lab.equal_loudness = true.</source>
        <translation>「{loudest}」比「{quietest}」大聲 {decibels:.0f} dB，可能影響回答。若非刻意如此，請在編輯器勾選「以相同音量播放聲音」，或設定 kiosk.lab.equal_loudness = true。</translation>
    </message>
    <message>
        <source>There is no question that the kiosk can ask. Add a pair or yes/no question.</source>
        <translation>沒有作答畫面能提問的問題。請新增配對題或是非題。</translation>
    </message>
    <message>
        <source>The kiosk does not ask {names:list}: grades and categories are imported.</source>
        <translation>作答畫面不會提問 {names:list}：等級和類別只能匯入。</translation>
    </message>
    <message>
        <source>&quot;{language}&quot; has no {keys:join, } of its own.</source>
        <translation>「{language}」還沒有自己的 {keys:join, }。</translation>
    </message>
    <message>
        <source>In &quot;{language}&quot;, the text of {names:list} is untranslated.</source>
        <translation>{names:list} 的文字尚未翻譯成「{language}」。</translation>
    </message>
    <message>
        <source>In {language}, {n} of the kiosk&apos;s own words will show in English. Add them under Languages in the Editor.</source>
        <translation>在 {language} 中，有 {n} 個畫面用語會以英文顯示。請在編輯器的「語言」中加入翻譯。</translation>
    </message>
    <message>
        <source>The disk of {folder} has {free:,} MB free, and answers and backups need {needed:,} MB. Free some space.</source>
        <translation>{folder} 所在的磁碟剩下 {free:,} MB，回答與備份需要 {needed:,} MB。請騰出空間。</translation>
    </message>
    <message>
        <source>There is no staff PIN, so anyone can leave the kiosk.</source>
        <translation>尚未設定工作人員 PIN 碼，任何人都能離開作答畫面。</translation>
    </message>
    <message>
        <source>There is no consent page.</source>
        <translation>沒有同意頁。</translation>
    </message>
    <message>
        <source>No font on this laptop has {characters}, so boxes would show in the language “{tag}”, as in “{text}”. Install a font for that script, or change the text.</source>
        <translation>這台筆電的字型都沒有 {characters}，語言「{tag}」會出現方框，例如「{text}」。請安裝該文字的字型，或修改內容。</translation>
    </message>
    <message>
        <source>{characters} and more</source>
        <translation>{characters} 等字元</translation>
    </message>
    <message>
        <source>In {language} these cannot be spoken: {parts:join, }. Record them, or install a system voice for it.</source>
        <translation>下列內容無法以 {language} 朗讀：{parts:join, }。請加入錄音，或安裝該語言的系統語音。</translation>
    </message>
    <message>
        <source>the questions ({n})</source>
        <translation>問題（{n}）</translation>
    </message>
    <message>
        <source>the stimuli&apos;s texts ({n})</source>
        <translation>刺激的文字（{n}）</translation>
    </message>
    <message>
        <source>the background questions, their options, ratings&apos; ends and introductions ({n})</source>
        <translation>背景問題及其選項、評分的兩端與各部分的說明（{n}）</translation>
    </message>
    <message>
        <source>the kiosk&apos;s own words ({n})</source>
        <translation>作答畫面的用語（{n}）</translation>
    </message>
    <message>
        <source>This study plays sound, but this laptop has no sound output. Connect speakers or headphones.</source>
        <translation>這項研究會播放聲音，但這台筆電沒有聲音輸出。請接上喇叭或耳機。</translation>
    </message>
    <message>
        <source>Binquire may not use the microphone. Allow it in the system&apos;s privacy settings.</source>
        <translation>Binquire 沒有使用麥克風的權限。請在系統的隱私設定中允許。</translation>
    </message>
    <message>
        <source>The microphone did not open. Close other programs that use it, and check the system&apos;s privacy settings.</source>
        <translation>無法開啟麥克風。請關閉其他正在使用它的程式，並檢查系統的隱私設定。</translation>
    </message>
    <message>
        <source>No speech was heard. Check that the microphone is not muted, and speak closer to it.</source>
        <translation>沒有聽到說話聲。請確認麥克風沒有靜音，並靠近一點說話。</translation>
    </message>
    <message>
        <source>The study is in {risk}. Move it to this laptop&apos;s own disk.</source>
        <translation>研究位於{risk}，請移到這台筆電本身的磁碟。</translation>
    </message>
    <message>
        <source>The study is on a stick. Copy it to this laptop&apos;s own disk.</source>
        <translation>這項研究位於隨身碟。請把它複製到這台筆電的磁碟。</translation>
    </message>
    <message>
        <source>the consent page</source>
        <translation>同意書</translation>
    </message>
    <message>
        <source>the code for withdrawing</source>
        <translation>退出代碼</translation>
    </message>
    <message>
        <source>it is empty; write some text.</source>
        <translation>尚未填寫，請輸入文字。</translation>
    </message>
    <message>
        <source>write a whole number.</source>
        <translation>請輸入整數。</translation>
    </message>
    <message>
        <source>write a number, such as 0.5.</source>
        <translation>請輸入數字，例如 0.5。</translation>
    </message>
    <message>
        <source>there is none. Add one.</source>
        <translation>目前沒有，請新增一個。</translation>
    </message>
    <message>
        <source>there is none. Add some.</source>
        <translation>目前沒有，請新增。</translation>
    </message>
    <message>
        <source>there is nothing to show. Give it a text or a file.</source>
        <translation>沒有可顯示的內容，請加入文字或檔案。</translation>
    </message>
    <message>
        <source>a pair question needs two stimuli in one set. Add one, or give two the same set.</source>
        <translation>二選一的問題需要同一集合內有兩個刺激。請新增一個，或將兩個設為同一集合。</translation>
    </message>
    <message>
        <source>a pair question takes two different stimuli as left and right, and no stimulus.</source>
        <translation>二選一的問題左右必須是兩個不同的刺激。</translation>
    </message>
    <message>
        <source>statements are shown two at a time. Add another, or use kind &quot;yesno&quot;.</source>
        <translation>陳述每次顯示兩個。請再新增一個，或改為是非題。</translation>
    </message>
    <message>
        <source>{key[0]:noun} {numbers:join and }</source>
        <translation>{key[0]:noun} {numbers:join 和 }</translation>
    </message>
    <message>
        <source>Add a question with this dimension and no also.</source>
        <translation>請新增一個只測量這個維度的問題。</translation>
    </message>
    <message>
        <source>add the consent text in this language.</source>
        <translation>請加入這個語言的同意書。</translation>
    </message>
    <message>
        <source>there is no such file. Check the name.</source>
        <translation>找不到這個檔案，請確認檔名。</translation>
    </message>
    <message>
        <source>this is not text in any known encoding. Save it again as UTF-8.</source>
        <translation>無法辨識文字編碼，請另存為 UTF-8。</translation>
    </message>
    <message>
        <source>this file already exists, and is never overwritten. Choose another.</source>
        <translation>這個檔案已存在，不會被覆寫。請另選一個。</translation>
    </message>
    <message>
        <source>it holds no pictures, sounds, videos or .txt files. Choose another.</source>
        <translation>其中沒有圖片、聲音、影片或 .txt 檔，請另選一個。</translation>
    </message>
    <message>
        <source>To compare systems, give each a subfolder, and give their outputs for one input the same file name.</source>
        <translation>要比較系統，請為每個系統建立子資料夾，並讓同一輸入的輸出使用相同檔名。</translation>
    </message>
    <message>
        <source>Look at the result in the Editor, and save to confirm it.</source>
        <translation>請在編輯器中查看結果，並儲存以確認。</translation>
    </message>
    <message>
        <source>If they answered on another laptop, sync or merge first.</source>
        <translation>若是在另一台筆電上作答，請先同步或合併。</translation>
    </message>
    <message>
        <source>it is empty. Choose a table with a header row.</source>
        <translation>內容是空的。請選擇有標題列的表格。</translation>
    </message>
    <message>
        <source>it has a header but no answers. Choose a table with one answer a row.</source>
        <translation>只有標題列而沒有回答。請選擇每列一個回答的表格。</translation>
    </message>
    <message>
        <source>this workbook is damaged, has a password, or is no workbook. Save it again as xlsx or CSV.</source>
        <translation>活頁簿已損壞、設有密碼，或不是活頁簿。請另存為 xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>The text was read as {encoding}, which gives {names:list}. If that is wrong, choose another encoding.</source>
        <translation>文字以 {encoding} 讀取，結果如 {names:list}。若不正確，請選擇其他編碼。</translation>
    </message>
    <message>
        <source>it cannot be read as &quot;{encoding}&quot;. Choose another encoding.</source>
        <translation>無法以「{encoding}」讀取。請選擇其他編碼。</translation>
    </message>
    <message>
        <source>this SPSS or Stata file cannot be read ({cause}). Save it again, or as CSV.</source>
        <translation>無法讀取這個 SPSS 或 Stata 檔案（{cause}）。請重新儲存，或另存為 CSV。</translation>
    </message>
    <message>
        <source>its first row is no header. Add one above it, such as winner, loser.</source>
        <translation>第一列不是標題列。請在上方加上標題，例如 winner、loser。</translation>
    </message>
    <message>
        <source>Read as an export of {name}, without that program&apos;s own columns.</source>
        <translation>已當作 {name} 的匯出檔讀取，並略過該程式本身的欄位。</translation>
    </message>
    <message>
        <source>Read like the last table with these headings.</source>
        <translation>已依照上一個標題相同的表格讀取。</translation>
    </message>
    <message>
        <source>Where nobody is named, each row or win counts as a different person&apos;s.</source>
        <translation>未註明受訪者時，每一列或每一勝場都算作不同的人。</translation>
    </message>
    <message>
        <source>For {n:#answer} it is not known who gave them, so each counts as a different person&apos;s. If some people gave many, the intervals are too narrow. Their number, their disagreement and their attention cannot be known.</source>
        <translation>有 {n:,} 筆回答不知道是誰給的，因此每筆都算作不同的人。若有人回答了很多筆，區間會過窄。這些人的人數、分歧與專注程度都無法得知。</translation>
    </message>
    <message>
        <source>it is no saved mapping ({cause}). Save one again.</source>
        <translation>這不是已儲存的對應設定（{cause}）。請重新儲存一份。</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; does not belong in a mapping as it stands. Correct it; the keys are {keys:join, }.</source>
        <translation>對應設定中的「{key}」不正確。請修正；可用的鍵有 {keys:join、}。</translation>
    </message>
    <message>
        <source>this file exists, and is no mapping. Choose another name.</source>
        <translation>這個檔案已存在，而且不是對應設定。請改用其他名稱。</translation>
    </message>
    <message>
        <source>{n:#row} marked {cells:list} under &quot;{column}&quot;</source>
        <translation>{n:,} 列在「{column}」標為 {cells:list}</translation>
    </message>
    <message>
        <source>Left out: {n:#row} with {cells:list} under &quot;{column}&quot;.</source>
        <translation>已略過：「{column}」為 {cells:list} 的 {n:,} 列。</translation>
    </message>
    <message>
        <source>Left out: {marked}.</source>
        <translation>已略過：{marked}。</translation>
    </message>
    <message>
        <source>Counted: {marked}.</source>
        <translation>已計入：{marked}。</translation>
    </message>
    <message>
        <source>Left out: {n:#row} without a stimulus or an answer, such as instructions.</source>
        <translation>已略過：沒有刺激或回答的 {n:,} 列，例如說明畫面。</translation>
    </message>
    <message>
        <source>Left out as faulty: {n:#row} ({rows:list}).</source>
        <translation>因有錯誤而略過：{n:,} 列（{rows:list}）。</translation>
    </message>
    <message>
        <source>no row is left. Keep more of them.</source>
        <translation>沒有剩下任何一列。請多保留一些。</translation>
    </message>
    <message>
        <source>There is no column &quot;{role}&quot;. Which one holds that?</source>
        <translation>沒有「{role}」欄。哪一欄才是？</translation>
    </message>
    <message>
        <source>There is no column &quot;respondent&quot;. Who answered?</source>
        <translation>沒有「respondent」欄。是誰回答的？</translation>
    </message>
    <message>
        <source>There is no column &quot;stimulus&quot;. Which one names what was rated?</source>
        <translation>沒有「stimulus」欄。哪一欄是被評的對象？</translation>
    </message>
    <message>
        <source>There is no column &quot;answer&quot;. Which one holds the answers?</source>
        <translation>沒有「answer」欄。哪一欄是回答？</translation>
    </message>
    <message>
        <source>Several columns could say who answered. Which one does?</source>
        <translation>有好幾欄都可能是受訪者。是哪一欄？</translation>
    </message>
    <message>
        <source>Several columns could name the pair. Which two do?</source>
        <translation>有好幾欄都可能是配對。是哪兩欄？</translation>
    </message>
    <message>
        <source>{names:list} hold the same names, as a pair&apos;s columns do. What are they?</source>
        <translation>{names:list} 裡的名稱相同，像是配對的兩欄。它們是什麼？</translation>
    </message>
    <message>
        <source>&quot;item&quot; may be a question or a stimulus. Which is it?</source>
        <translation>「item」可能是問題，也可能是刺激。是哪一種？</translation>
    </message>
    <message>
        <source>Respondents have several rows each, which differ in {names:list}. What is that?</source>
        <translation>每位受訪者有好幾列，差別在 {names:list}。那是什麼？</translation>
    </message>
    <message>
        <source>Raters have several rows each, but no column tells those rows apart. What did they rate?</source>
        <translation>每位評分者有好幾列，但沒有任何一欄能區分。他們評的是什麼？</translation>
    </message>
    <message>
        <source>Under &quot;{column}&quot;, the respondent is empty in {n:#row}, first in row {row}. Do they count?</source>
        <translation>「{column}」欄有 {n:,} 列沒有受訪者，最早在第 {row} 列。要計入嗎？</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; and &quot;{other}&quot; are spelt almost alike ({n:#such case}). Are they the same?</source>
        <translation>「{name}」與「{other}」的寫法幾乎相同（共 {n:,} 例）。它們是同一個嗎？</translation>
    </message>
    <message>
        <source>Changed since an earlier import: {n:#row} ({rows:list}). Answers in the study are never replaced, so if these are corrections, make a new study from the corrected table. Otherwise, what should count?</source>
        <translation>與先前匯入時不同：{n:,} 列（{rows:list}）。研究中的回答不會被取代；若這些是更正，請用更正後的表格建立新的研究。否則，要計入哪些？</translation>
    </message>
    <message>
        <source>These answers are in the study already, under the codes in &quot;{column}&quot;. If that column does not say who answered, make a new study. Does it?</source>
        <translation>這些回答已在研究中，用的是「{column}」欄的代碼。若該欄不是受訪者，請建立新的研究。該欄是受訪者嗎？</translation>
    </message>
    <message>
        <source>An earlier import read &quot;{name}&quot; as &quot;{earlier}&quot;, so its rows would count twice. If that was wrong, make a new study. Was it right?</source>
        <translation>先前匯入時把「{name}」讀成「{earlier}」，這些列會重複計算。若當時讀錯了，請建立新的研究。當時讀對了嗎？</translation>
    </message>
    <message>
        <source>an earlier import read {n:#answer} of this table in another way, so old and new would both count. If that reading was wrong, make a new study. Otherwise choose as you did then.</source>
        <translation>先前匯入時，此表格有 {n:,} 個回答是以另一種方式讀取的，新舊會重複計入。若當時讀錯了，請建立新的研究；否則請照當時的方式選擇。</translation>
    </message>
    <message>
        <source>Left out now, but in the study from an earlier import: {n:#answer}. To be without them, make a new study.</source>
        <translation>這次略過、但先前已匯入研究：{n:,} 個回答。若不要這些回答，請建立新的研究。</translation>
    </message>
    <message>
        <source>Taken for the earlier table without respondents, with more answers.</source>
        <translation>視為先前那份沒有受訪者的表格，只是回答變多了。</translation>
    </message>
    <message>
        <source>This table names nobody, and is like an earlier one in {n:#row or win|rows or wins}. Whose answers are they?</source>
        <translation>此表格沒有註明受訪者，且有 {n:,} 列或勝場與先前的表格相同。這些是誰的回答？</translation>
    </message>
    <message>
        <source>Other people&apos;s: count them all</source>
        <translation>其他人的：全部計入</translation>
    </message>
    <message>
        <source>Those of batch &quot;{name}&quot; again: add only what is new</source>
        <translation>與批次「{name}」相同：只加入新的回答</translation>
    </message>
    <message>
        <source>Unlike the other answers, those under {names:list} are not yes and no. Do they count?</source>
        <translation>{names:list} 欄的回答與其他欄不同，並非「是」與「否」。要計入嗎？</translation>
    </message>
    <message>
        <source>This is a matrix. Does a cell count the wins of its row, or of its column?</source>
        <translation>這是矩陣。每一格是該列的勝場，還是該欄的勝場？</translation>
    </message>
    <message>
        <source>Does &quot;{column}&quot; say how often the answer in its row was given?</source>
        <translation>「{column}」是該列回答出現的次數嗎？</translation>
    </message>
    <message>
        <source>The table has {marked}. Do they count?</source>
        <translation>表格有 {marked}。要計入嗎？</translation>
    </message>
    <message>
        <source>Answers come from several kinds of screen, under &quot;{column}&quot;. Which count?</source>
        <translation>回答來自「{column}」欄的好幾種畫面。要計入哪一種？</translation>
    </message>
    <message>
        <source>Some rows are faulty. Mend them, or leave them out?</source>
        <translation>有些列有錯誤。要先修正，還是略過？</translation>
    </message>
    <message>
        <source>What does &quot;{column}&quot; hold?</source>
        <translation>「{column}」欄是什麼？</translation>
    </message>
    <message>
        <source>Everyone has the same under {names:list}. Is that a question?</source>
        <translation>每個人在 {names:list} 的值都相同。這是問題嗎？</translation>
    </message>
    <message>
        <source>There are words under {names:list}. Are they answers?</source>
        <translation>{names:list} 裡是文字。這些是回答嗎？</translation>
    </message>
    <message>
        <source>The numbers under {names:list} are far above the others. Are they answers?</source>
        <translation>{names:list} 的數字遠大於其他欄。這些是回答嗎？</translation>
    </message>
    <message>
        <source>The answers under {names:list} have labels such as {labels:list4}. Are they in order?</source>
        <translation>{names:list} 的回答有 {labels:list4} 等標籤。它們有順序嗎？</translation>
    </message>
    <message>
        <source>{cells:list} stands apart from the other answers, in {n:#cell}. What does it mean?</source>
        <translation>{cells:list} 與其他回答不同，共有 {n:,} 格。它代表什麼？</translation>
    </message>
    <message>
        <source>The answers are &quot;{first}&quot; and &quot;{second}&quot;. What do they mean?</source>
        <translation>回答是「{first}」和「{second}」。它們代表什麼？</translation>
    </message>
    <message>
        <source>The answers under &quot;{column}&quot; are &quot;{first}&quot; and &quot;{second}&quot;. What do they mean?</source>
        <translation>「{column}」欄的回答是「{first}」和「{second}」。它們代表什麼？</translation>
    </message>
    <message>
        <source>What does &quot;{cell}&quot; under &quot;{column}&quot; mean?</source>
        <translation>「{column}」欄的「{cell}」代表什麼？</translation>
    </message>
    <message>
        <source>{names:list} says who answered</source>
        <translation>{names:list} 是受訪者</translation>
    </message>
    <message>
        <source>{names:list} names what was rated</source>
        <translation>{names:list} 是被評的對象</translation>
    </message>
    <message>
        <source>{names:list} names the question</source>
        <translation>{names:list} 是問題</translation>
    </message>
    <message>
        <source>{names:list} names the visit</source>
        <translation>{names:list} 是第幾次到訪</translation>
    </message>
    <message>
        <source>{names:list} names the setting of each answer</source>
        <translation>{names:list} 是每筆回答的情境</translation>
    </message>
    <message>
        <source>{names:list} gives a machine judge&apos;s version</source>
        <translation>{names:list} 是機器評審的版本</translation>
    </message>
    <message>
        <source>{names:list} holds the answers</source>
        <translation>{names:list} 是回答</translation>
    </message>
    <message>
        <source>Take {names:list} for questions</source>
        <translation>把 {names:list} 當作問題</translation>
    </message>
    <message>
        <source>{names:list} stood on the left</source>
        <translation>{names:list} 在左邊</translation>
    </message>
    <message>
        <source>{names:list} stood on the right</source>
        <translation>{names:list} 在右邊</translation>
    </message>
    <message>
        <source>{names:list} was chosen</source>
        <translation>{names:list} 被選中</translation>
    </message>
    <message>
        <source>{names:list} was not chosen</source>
        <translation>{names:list} 未被選中</translation>
    </message>
    <message>
        <source>{names:list} counts the wins of the left one</source>
        <translation>{names:list} 是左方的勝場</translation>
    </message>
    <message>
        <source>{names:list} counts the wins of the right one</source>
        <translation>{names:list} 是右方的勝場</translation>
    </message>
    <message>
        <source>{names:list} says how often</source>
        <translation>{names:list} 是次數</translation>
    </message>
    <message>
        <source>Leave out {names:list}</source>
        <translation>略過 {names:list}</translation>
    </message>
    <message>
        <source>&quot;{first}&quot; and &quot;{second}&quot; were shown together</source>
        <translation>「{first}」和「{second}」一起呈現</translation>
    </message>
    <message>
        <source>&quot;{first}&quot; was chosen over &quot;{second}&quot;</source>
        <translation>「{first}」勝過「{second}」</translation>
    </message>
    <message>
        <source>&quot;{first}&quot; and &quot;{second}&quot; count the wins of each</source>
        <translation>「{first}」和「{second}」是各自的勝場</translation>
    </message>
    <message>
        <source>How often the row beat the column</source>
        <translation>該列勝過該欄的次數</translation>
    </message>
    <message>
        <source>How often the column beat the row</source>
        <translation>該欄勝過該列的次數</translation>
    </message>
    <message>
        <source>The table does not say</source>
        <translation>表格沒有註明</translation>
    </message>
    <message>
        <source>One person gave every answer: &quot;{code}&quot;</source>
        <translation>全部由同一人回答：「{code}」</translation>
    </message>
    <message>
        <source>Nothing: they answered about themselves</source>
        <translation>沒有對象：他們回答的是自己的情況</translation>
    </message>
    <message>
        <source>Count them, without a respondent</source>
        <translation>計入，不註明受訪者</translation>
    </message>
    <message>
        <source>Count them: &quot;{cell}&quot; is somebody&apos;s code</source>
        <translation>計入：「{cell}」是某人的代碼</translation>
    </message>
    <message>
        <source>The same: count them together</source>
        <translation>同一個：合併計算</translation>
    </message>
    <message>
        <source>Different: keep them apart</source>
        <translation>不同的：分開計算</translation>
    </message>
    <message>
        <source>Only the earlier answers</source>
        <translation>只計入先前的回答</translation>
    </message>
    <message>
        <source>Both: they answered again</source>
        <translation>新舊都計入：他們又回答了一次</translation>
    </message>
    <message>
        <source>Read it as before</source>
        <translation>照先前的方式讀取</translation>
    </message>
    <message>
        <source>Leave them out</source>
        <translation>略過這些列</translation>
    </message>
    <message>
        <source>Count them all</source>
        <translation>全部計入</translation>
    </message>
    <message>
        <source>Only &quot;{cell}&quot; ({n:#row})</source>
        <translation>只計入「{cell}」（{n:,} 列）</translation>
    </message>
    <message>
        <source>Yes: take their numbers as grades</source>
        <translation>有：把數字當作等第</translation>
    </message>
    <message>
        <source>No: take the labels as categories</source>
        <translation>沒有：把標籤當作類別</translation>
    </message>
    <message>
        <source>Under &quot;{column}&quot;, {meanings}</source>
        <translation>「{column}」欄中，{meanings}</translation>
    </message>
    <message>
        <source>{parts:join, }</source>
        <translation>{parts:join，}</translation>
    </message>
    <message>
        <source>{cell} means &quot;{heading}&quot;</source>
        <translation>{cell} 代表「{heading}」</translation>
    </message>
    <message>
        <source>{cell} means yes</source>
        <translation>{cell} 代表「是」</translation>
    </message>
    <message>
        <source>{cell} means no</source>
        <translation>{cell} 代表「否」</translation>
    </message>
    <message>
        <source>{cell} means a tie</source>
        <translation>{cell} 代表平手</translation>
    </message>
    <message>
        <source>{cell} means no answer</source>
        <translation>{cell} 代表未回答</translation>
    </message>
    <message>
        <source>{cell} stays as it is</source>
        <translation>{cell} 維持原樣</translation>
    </message>
    <message>
        <source>{names:list} name pairs of stimuli, but in this study people answer about themselves. Make a new study.</source>
        <translation>{names:list} 是成對的刺激，但這項研究的受訪者回答的是自己的情況。請建立新的研究。</translation>
    </message>
    <message>
        <source>the answers are in one column, in one for each question, or in one for each rater. Choose one way.</source>
        <translation>回答只能放在同一欄、每個問題一欄，或每位評分者一欄。請擇一。</translation>
    </message>
    <message>
        <source>&quot;{stimulus}&quot; is taken to name what was rated, and each of {raters:list} for a rater.</source>
        <translation>「{stimulus}」視為受評對象的名稱，{raters:list} 各視為一位評分者。</translation>
    </message>
    <message>
        <source>&quot;{stimulus}&quot; is taken to name what was rated, and &quot;{rater}&quot; its rater.</source>
        <translation>「{stimulus}」視為被評分的項目，「{rater}」視為它的評分者。</translation>
    </message>
    <message>
        <source>&quot;{first}&quot; is taken for the winner, and &quot;{second}&quot; for the loser.</source>
        <translation>已將「{first}」當作勝方，「{second}」當作負方。</translation>
    </message>
    <message>
        <source>&quot;{first}&quot; and &quot;{second}&quot; are taken for the pair.</source>
        <translation>已將「{first}」和「{second}」當作配對。</translation>
    </message>
    <message>
        <source>&quot;{column}&quot; differs in every row, so each row counts as a different person&apos;s.</source>
        <translation>「{column}」每一列都不同，因此每一列都算作不同的人。</translation>
    </message>
    <message>
        <source>only one of the pair is named. Fill in both.</source>
        <translation>配對只填了一邊，請兩邊都填寫。</translation>
    </message>
    <message>
        <source>the question is empty. Fill it in.</source>
        <translation>問題是空的，請填寫。</translation>
    </message>
    <message>
        <source>sheet &quot;{sheet}&quot;</source>
        <translation>工作表「{sheet}」</translation>
    </message>
    <message>
        <source>row {row}</source>
        <translation>第 {row} 列</translation>
    </message>
    <message>
        <source>sheet &quot;{sheet}&quot;, row {row}</source>
        <translation>工作表「{sheet}」第 {row} 列</translation>
    </message>
    <message>
        <source>{first} (and {more:#more row})</source>
        <translation>{first}（另有 {more:,} 列）</translation>
    </message>
    <message>
        <source>its column of answers is empty. Fill it in, or choose another above its column.</source>
        <translation>回答欄是空的。請填寫，或在另一欄上方指定。</translation>
    </message>
    <message>
        <source>near row {row}: a quote (&quot;) is never closed, or a cell is enormous. Mend that row.</source>
        <translation>第 {row} 列附近：引號（&quot;）沒有結束，或儲存格過大。請修正該列。</translation>
    </message>
    <message>
        <source>it has more than the limit of {most:,} rows. Split it into several.</source>
        <translation>超過 {most:,} 列的上限，請分成幾份。</translation>
    </message>
    <message>
        <source>it has more than the limit of {most:,} answers. Split it into several.</source>
        <translation>超過 {most:,} 個回答的上限，請分成幾份。</translation>
    </message>
    <message>
        <source>a sheet spans more than the limit of {most:,} cells. Delete stray cells, or split it.</source>
        <translation>有工作表的範圍超過 {most:,} 個儲存格的上限。請刪除零星的儲存格，或分割。</translation>
    </message>
    <message>
        <source>it unpacks to over {megabytes:,} MB. Save the table as CSV.</source>
        <translation>解壓縮後超過 {megabytes:,} MB，請將表格存成 CSV。</translation>
    </message>
    <message>
        <source>there is no sheet &quot;{name}&quot;. Choose among {sheets:list}.</source>
        <translation>沒有工作表「{name}」。請從 {sheets:list} 中選擇。</translation>
    </message>
    <message>
        <source>reading stopped at {row}. Mend these and try again.</source>
        <translation>讀到{row}為止。請修正這些問題後再試一次。</translation>
    </message>
    <message>
        <source>Left out as a summary of the others: row {row}.</source>
        <translation>第 {row} 列是其他列的彙總，已略過。</translation>
    </message>
    <message>
        <source>Columns left out: {names:list}.</source>
        <translation>已略過的欄位：{names:list}。</translation>
    </message>
    <message>
        <source>Taken as machines, and kept out of people&apos;s results: {names:list}.</source>
        <translation>視為機器，不計入人的結果：{names:list}。</translation>
    </message>
    <message>
        <source>Left out, since their counts are 0 or empty: {n:#row} ({rows:list}).</source>
        <translation>因次數為 0 或空白而略過：{n:,} 列（{rows:list}）。</translation>
    </message>
    <message>
        <source>It looks as if each rater has a column. Choose that, or say who answered.</source>
        <translation>看起來每位評分者各占一欄。請選擇這一項，或指出是誰回答的。</translation>
    </message>
    <message>
        <source>{names:list} are each headed like an answer. Which one holds the answers?</source>
        <translation>{names:list}的標題都像是回答。哪一欄才是回答？</translation>
    </message>
    <message>
        <source>The codes &quot;{code}&quot; and &quot;{other}&quot; are spelt almost alike ({n:#such case}). Whose are they?</source>
        <translation>代碼「{code}」與「{other}」的寫法幾乎相同（共 {n:,} 例）。它們是誰的？</translation>
    </message>
    <message>
        <source>Each rater has a column, and &quot;{name}&quot; names what was rated</source>
        <translation>每位評分者各佔一欄，「{name}」是被評的對象</translation>
    </message>
    <message>
        <source>One respondent&apos;s: count them together</source>
        <translation>同一位受訪者的：合併計算</translation>
    </message>
    <message>
        <source>Different respondents&apos;</source>
        <translation>不同受訪者的</translation>
    </message>
    <message>
        <source>the column {names:list} is there twice. Rename or remove one.</source>
        <translation>欄位 {names:list} 出現兩次，請更名或移除其中一個。</translation>
    </message>
    <message>
        <source>there is no column &quot;{role}&quot; among {headings:list12}. Choose it above its column.</source>
        <translation>{headings:list12} 之中沒有「{role}」欄。請在欄位上方指定。</translation>
    </message>
    <message>
        <source>the cells under &quot;{name}&quot; pack several answers or stimuli together. Give each a column.</source>
        <translation>「{name}」欄的儲存格包含多個回答或刺激。請讓每一項各佔一欄。</translation>
    </message>
    <message>
        <source>there is no column &quot;{name}&quot;. {remedy}</source>
        <translation>沒有「{name}」欄。{remedy}</translation>
    </message>
    <message>
        <source>each rater has a column, but none names what they rated. Add one headed &quot;stimulus&quot;.</source>
        <translation>每位評分者各佔一欄，但沒有欄位寫明評分的對象。請加入標題為 &quot;stimulus&quot; 的欄位。</translation>
    </message>
    <message>
        <source>Respondents have several rows each, which differ in &quot;{column}&quot;, and count as repeats. If they are not, say above that column what it holds.</source>
        <translation>每位受訪者有好幾列，差別在「{column}」，這些列視為重複作答。若非如此，請在該欄上方指定它的內容。</translation>
    </message>
    <message>
        <source>Check its name.</source>
        <translation>請確認名稱。</translation>
    </message>
    <message>
        <source>it has more cells than the header. Put quotes round text with a separator in it.</source>
        <translation>儲存格比標題列多。含有分隔符號的文字請加上引號。</translation>
    </message>
    <message>
        <source>it stops before its answer. Complete the row, or delete it if it is a note.</source>
        <translation>這一列在回答之前就結束了。請補齊；若是備註，請刪除。</translation>
    </message>
    <message>
        <source>its cells do not match the header. Put quotes round text with a separator in it.</source>
        <translation>儲存格與標題列不符。含有分隔符號的文字請加上引號。</translation>
    </message>
    <message>
        <source>the stimulus is empty. Fill it in.</source>
        <translation>刺激是空的，請填寫。</translation>
    </message>
    <message>
        <source>the question is not named. Give its id in a column &quot;question&quot;.</source>
        <translation>沒有指明問題。請在 &quot;question&quot; 欄填入識別碼。</translation>
    </message>
    <message>
        <source>it has both a stimulus and a pair. Keep one.</source>
        <translation>同時有刺激與配對，請只保留一種。</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is paired with itself. Correct the row or delete it.</source>
        <translation>「{name}」與自己配對。請更正或刪除該列。</translation>
    </message>
    <message>
        <source>people answer about themselves here, so a pair must be two statements. Correct it.</source>
        <translation>這裡的人回答的是自己的情況，配對必須是兩個陳述。請更正。</translation>
    </message>
    <message>
        <source>people answer about themselves here. Empty the stimulus.</source>
        <translation>這裡的人回答的是自己的情況，請清空刺激。</translation>
    </message>
    <message>
        <source>&quot;{question}&quot; is a {kind} question, which takes left and right. Correct the row.</source>
        <translation>「{question}」是 {kind} 問題，須填左右兩邊。請更正該列。</translation>
    </message>
    <message>
        <source>&quot;{question}&quot; is a {kind} question, which takes no left or right. Correct the row.</source>
        <translation>「{question}」是 {kind} 問題，不填左右。請更正該列。</translation>
    </message>
    <message>
        <source>&quot;{respondent}&quot; is in group &quot;{group}&quot; here and &quot;{earlier}&quot; above. Give each person one group; what changes between answers goes under &quot;context&quot;.</source>
        <translation>「{respondent}」在這裡屬於「{group}」，在上方卻屬於「{earlier}」。每人只能有一個組別；隨回答改變的內容請放在 &quot;context&quot; 欄。</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; has a row above too. Keep one.</source>
        <translation>「{name}」在上方已有一列，請只保留一列。</translation>
    </message>
    <message>
        <source>the answer &quot;{cell}&quot; does not fit a yes/no question. Write yes, no or skip.</source>
        <translation>回答「{cell}」不適用於是非題。請填入「是」、「否」或「跳過」。</translation>
    </message>
    <message>
        <source>the answer &quot;{cell}&quot; does not fit a pair. Write left, right, tie, skip or the chosen id.</source>
        <translation>回答「{cell}」不適用於二選一。請填入「左」、「右」、「平」、「跳過」或被選者的識別碼。</translation>
    </message>
    <message>
        <source>the answer &quot;{cell}&quot; is no grade. Write a number, or skip.</source>
        <translation>回答「{cell}」不是等級。請填入數字或「跳過」。</translation>
    </message>
    <message>
        <source>the confidence &quot;{cell}&quot; is not from 0 to 1. Write one such as 0.9 or 90%, or none.</source>
        <translation>信心「{cell}」不在 0 到 1 之間。請填入如 0.9 或 90% 的值，或留空。</translation>
    </message>
    <message>
        <source>&quot;{cell}&quot; is no number of {unit}. Write one such as 2.5, or leave it empty.</source>
        <translation>「{cell}」不是數字（{unit}）。請填入如 2.5 的數字，或留空。</translation>
    </message>
    <message>
        <source>the order &quot;{cell}&quot; is no whole number. Number the answers, or rename that column.</source>
        <translation>順序「{cell}」不是整數。請為回答編號，或將該欄更名。</translation>
    </message>
    <message>
        <source>&quot;{cell}&quot; is no count. Write a whole number, such as 0 or 12.</source>
        <translation>「{cell}」不是次數。請填入整數，例如 0 或 12。</translation>
    </message>
    <message>
        <source>&quot;{cell}&quot; is no result of the check &quot;{name}&quot;. Write pass or fail, or leave it empty.</source>
        <translation>「{cell}」不是檢查「{name}」的結果。請填入「通過」或「不通過」，或留空。</translation>
    </message>
    <message>
        <source>&quot;{cell}&quot; under &quot;{name}&quot; is no number. Write one such as 2.5, or leave it empty.</source>
        <translation>「{name}」欄的「{cell}」不是數字。請填入如 2.5 的數字，或留空。</translation>
    </message>
    <message>
        <source>the comma in &quot;{cell}&quot; may mark thousands or decimals. Remove it, or write a point.</source>
        <translation>「{cell}」的逗號可能是千分位，也可能是小數點。請移除，或改用句點。</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is no option of this study. Name each attribute once, as in &quot;{example}&quot;.</source>
        <translation>「{name}」不是此研究的方案。請每個屬性各寫一次，如「{example}」。</translation>
    </message>
    <message>
        <source>an option has no level of &quot;{attribute}&quot;. Fill it in.</source>
        <translation>有方案缺少「{attribute}」的水準。請填入。</translation>
    </message>
    <message>
        <source>&quot;{attribute}&quot; is a number, and &quot;{cell}&quot; is none. Write one such as 2.5.</source>
        <translation>「{attribute}」須為數字，但「{cell}」不是。請填入如 2.5 的數字。</translation>
    </message>
    <message>
        <source>&quot;{attribute}&quot; has no level &quot;{cell}&quot;, only {levels:list}. {remedy}</source>
        <translation>「{attribute}」沒有「{cell}」這個水準，只有{levels:list}。{remedy}</translation>
    </message>
    <message>
        <source>Left out, since both options are the same: {n:#row} ({rows:list}).</source>
        <translation>因兩個方案相同而略過：{n:,} 列（{rows:list}）。</translation>
    </message>
    <message>
        <source>its task has no other option. Add that row, or delete this one.</source>
        <translation>此題沒有另一個方案。請補上該列，或刪除這一列。</translation>
    </message>
    <message>
        <source>both options of its task are marked as chosen. Mark one.</source>
        <translation>此題的兩個方案都標為獲選。請只標一個。</translation>
    </message>
    <message>
        <source>its task has {n} options, and only choices between two can be analysed. Keep two rows of each task, or check which column names the task.</source>
        <translation>此題有 {n} 個方案，但只能分析二選一的選擇。請每題只留兩列，或檢查哪一欄是題次。</translation>
    </message>
    <message>
        <source>{names:list} describe a third option, and only choices between two can be analysed. Remove those columns, and the rows where it was chosen.</source>
        <translation>{names:list}描述第三個方案，但只能分析二選一的選擇。請移除這些欄，以及選了該方案的列。</translation>
    </message>
    <message>
        <source>no column holds the attribute &quot;{attribute}&quot;. Add one, or one for each side.</source>
        <translation>沒有任何一欄是屬性「{attribute}」。請加上一欄，或每邊各一欄。</translation>
    </message>
    <message>
        <source>no column tells the two options of a task apart. Add one for each attribute.</source>
        <translation>沒有任何一欄能區分同一題的兩個方案。請為每個屬性加上一欄。</translation>
    </message>
    <message>
        <source>the options of a task never differ in {names:list}, so it has no worth. Leave it out, or make it a group.</source>
        <translation>同一題的方案在{names:list}上從無差異，因此沒有效用值。請略過它，或把它設為組別。</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; does not hold two different numbers. Take it for levels.</source>
        <translation>「{name}」沒有兩個不同的數字。請把它當作水準。</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; has one level only. Fill in its empty cells, such as with &quot;no&quot;, or leave it out.</source>
        <translation>「{name}」只有一個水準。請填滿空白的儲存格（例如填「否」），或略過它。</translation>
    </message>
    <message>
        <source>{names:list} look like dummy codes, and each counts as an attribute of its own. For the importance of whole attributes, give each one column of levels.</source>
        <translation>{names:list}看似虛擬編碼，各自算作一個屬性。若要整個屬性的重要性，請把每個屬性寫成一欄水準。</translation>
    </message>
    <message>
        <source>Which column holds the attribute &quot;{attribute}&quot;?</source>
        <translation>哪一欄是屬性「{attribute}」？</translation>
    </message>
    <message>
        <source>Under &quot;{column}&quot; stand {cells:list}. Which levels of &quot;{attribute}&quot; are they?</source>
        <translation>「{column}」欄的內容是{cells:list}。它們是「{attribute}」的哪些水準？</translation>
    </message>
    <message>
        <source>Is what stands under {names:list} an attribute of the options?</source>
        <translation>{names:list}欄的內容是方案的屬性嗎？</translation>
    </message>
    <message>
        <source>Do the numbers under {names:list} stand for levels, or are they amounts?</source>
        <translation>{names:list}欄的數字是水準的代碼，還是數量？</translation>
    </message>
    <message>
        <source>&quot;{cell}&quot; under &quot;{column}&quot; is the choice of neither option, and only choices between two can be analysed. Go on without it?</source>
        <translation>「{column}」欄的「{cell}」表示兩者皆不選，但只能分析二選一的選擇。要略過它並繼續嗎？</translation>
    </message>
    <message>
        <source>Leave it out: where it was chosen, the task counts as skipped</source>
        <translation>略過它：選了它的題目算作跳過</translation>
    </message>
    <message>
        <source>{names:list} holds &quot;{attribute}&quot;</source>
        <translation>{names:list}是「{attribute}」</translation>
    </message>
    <message>
        <source>Levels, each with a worth of its own: {names:list}</source>
        <translation>水準，各有自己的效用值：{names:list}</translation>
    </message>
    <message>
        <source>Amounts, where every unit is worth the same: {names:list}</source>
        <translation>數量，每單位的效用值相同：{names:list}</translation>
    </message>
    <message>
        <source>{names:list} names the task</source>
        <translation>{names:list}是題次</translation>
    </message>
    <message>
        <source>{names:list} gives the option&apos;s place on the screen</source>
        <translation>{names:list}是方案在畫面上的位置</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; (a number)</source>
        <translation>「{name}」（數字）</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; ({n:#level})</source>
        <translation>「{name}」（{n:,} 個水準）</translation>
    </message>
    <message>
        <source>the study has no question &quot;{name}&quot;. {remedy}</source>
        <translation>研究中沒有問題「{name}」。{remedy}</translation>
    </message>
    <message>
        <source>the study has no stimulus &quot;{name}&quot;. {remedy}</source>
        <translation>研究中沒有刺激「{name}」。{remedy}</translation>
    </message>
    <message>
        <source>the question &quot;{name}&quot; looks like {damage}. Import the table as it was first saved.</source>
        <translation>問題「{name}」看起來像{damage}。請匯入最初儲存的表格。</translation>
    </message>
    <message>
        <source>the stimulus &quot;{name}&quot; looks like {damage}. Import the table as it was first saved.</source>
        <translation>刺激「{name}」看起來像{damage}。請匯入最初儲存的表格。</translation>
    </message>
    <message>
        <source>a long number whose last digits a spreadsheet dropped</source>
        <translation>被試算表捨去末幾位的長數字</translation>
    </message>
    <message>
        <source>a name whose letters a spreadsheet could not save</source>
        <translation>試算表無法儲存其文字的名稱</translation>
    </message>
    <message>
        <source>something that a spreadsheet turned into a date</source>
        <translation>被試算表轉成日期的內容</translation>
    </message>
    <message>
        <source>The code &quot;{code}&quot; is read as &quot;{other}&quot; ({n:#such case}).</source>
        <translation>代碼「{code}」已讀作「{other}」（共 {n:,} 例）。</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is read as &quot;{other}&quot; ({n:#such case}).</source>
        <translation>「{name}」已讀作「{other}」（共 {n:,} 例）。</translation>
    </message>
    <message>
        <source>{names:list} are spelt almost alike, and count as different stimuli.</source>
        <translation>{names:list} 的寫法幾乎相同，視為不同的刺激。</translation>
    </message>
    <message>
        <source>{names:list} are spelt almost alike, and count as different levels.</source>
        <translation>{names:list}的寫法幾乎相同，但算作不同的水準。</translation>
    </message>
    <message>
        <source>{names:list} are spelt almost alike, and count as different questions.</source>
        <translation>{names:list} 的寫法幾乎相同，視為不同的問題。</translation>
    </message>
    <message>
        <source>{names:list} are spelt almost alike, and count as different respondents.</source>
        <translation>{names:list} 的寫法幾乎相同，視為不同的受訪者。</translation>
    </message>
    <message>
        <source>Added {n:#answer}.</source>
        <translation>已新增 {n:,} 個回答。</translation>
    </message>
    <message>
        <source>Already in the study: {n:,}.</source>
        <translation>研究中已有的回答：{n:,}。</translation>
    </message>
    <message>
        <source>Left out because their respondents withdrew: {n:,}.</source>
        <translation>因受訪者已退出而略過：{n:,}。</translation>
    </message>
    <message>
        <source>If this is a new run of a machine, give it a number of its own in a column &quot;visit&quot;.</source>
        <translation>若這是機器新的一輪評判，請在 &quot;visit&quot; 欄給它自己的編號。</translation>
    </message>
    <message>
        <source>Added {n:#gold answer}.</source>
        <translation>已新增 {n:,} 個標準答案。</translation>
    </message>
    <message>
        <source>Added {n:#anchor}.</source>
        <translation>已新增 {n:,} 個定錨樣本。</translation>
    </message>
    <message>
        <source>Replaced by another answer: {n:,}.</source>
        <translation>已由新答案取代：{n:,}。</translation>
    </message>
    <message>
        <source>Rows left out for having no answer: {n:,}.</source>
        <translation>因為沒有答案而略過的列：{n:,}。</translation>
    </message>
    <message>
        <source>no row gives the answer to a question about stimuli. Fill some in.</source>
        <translation>沒有任何一列提供關於刺激的答案，請填寫。</translation>
    </message>
    <message>
        <source>In the study: {n:#question} about {stimuli:#thing}, such as &quot;{first}&quot;. Each answer is {kinds:join; }.</source>
        <translation>研究內容：{n:,} 個問題，對象共 {stimuli:,} 個，例如「{first}」。每個回答是{kinds:join；}。</translation>
    </message>
    <message>
        <source>In the study: {n:#question} about the respondents themselves. Each answer is {kinds:join; }.</source>
        <translation>研究內容：{n:,} 個問題，對象是受訪者自己。每個回答是{kinds:join；}。</translation>
    </message>
    <message>
        <source>a choice between two</source>
        <translation>二選一</translation>
    </message>
    <message>
        <source>a yes or no</source>
        <translation>是或否</translation>
    </message>
    <message>
        <source>a step on a scale</source>
        <translation>量尺上的一級</translation>
    </message>
    <message>
        <source>one of several categories, in no order</source>
        <translation>幾個不分順序的類別之一</translation>
    </message>
    <message>
        <source>Grades and categories about oneself are not scored. If these are ratings of something else, import them into a new study, and say which column is the stimulus.</source>
        <translation>關於自己的等級與類別不計分。若評的是其他對象，請匯入新的研究，並指定哪一欄是刺激。</translation>
    </message>
    <message>
        <source>Each measures a dimension of its own. Change that in the Editor.</source>
        <translation>每個問題各測量一個維度。可在編輯器中更改。</translation>
    </message>
    <message>
        <source>They measure one dimension. Change that in the Editor.</source>
        <translation>這些問題測量同一個維度。可在編輯器中更改。</translation>
    </message>
    <message>
        <source>They measure one dimension, and {names:list} run against the rest and count as reversed. Change that in the Editor.</source>
        <translation>這些問題測量同一個維度；{names:list} 與其餘的方向相反，視為反向題。可在編輯器中更改。</translation>
    </message>
    <message>
        <source>there is no column &quot;stimulus&quot; among {headings:list}. Name the column of ids so.</source>
        <translation>{headings:list} 之中沒有 &quot;stimulus&quot; 欄。請如此命名識別碼的欄位。</translation>
    </message>
    <message>
        <source>it holds no results. Add columns such as &quot;formal.legal&quot; or &quot;structured.speed&quot;, and a row a stimulus.</source>
        <translation>其中沒有結果。請加入如 &quot;formal.legal&quot; 或 &quot;structured.speed&quot; 的欄位，每個刺激一列。</translation>
    </message>
    <message>
        <source>the column &quot;{heading}&quot; may or may not be a hard check. Head it &quot;formal.{heading}&quot; if it is, &quot;structured.{heading}&quot; if it is a number, or remove it.</source>
        <translation>無法確定「{heading}」欄是不是硬性檢查。若是，請將標題改為 &quot;formal.{heading}&quot;；若是數字，改為 &quot;structured.{heading}&quot;；否則請移除。</translation>
    </message>
    <message>
        <source>Made a new version.</source>
        <translation>已建立新版本。</translation>
    </message>
    <message>
        <source>The study had these results, so no version was made.</source>
        <translation>研究中已有這些結果，因此沒有建立新版本。</translation>
    </message>
    <message>
        <source>Hard checks of {n:#stimulus|stimuli}: {names:list}.</source>
        <translation>{n:,} 個刺激的硬性檢查：{names:list}。</translation>
    </message>
    <message>
        <source>Structured results of {n:#stimulus|stimuli}: {names:list}.</source>
        <translation>{n:,} 個刺激的量測值：{names:list}。</translation>
    </message>
    <message>
        <source>Failing a hard check, and so not shown to respondents: {names:list}.</source>
        <translation>未通過硬性檢查，因此不顯示給受訪者：{names:list}。</translation>
    </message>
    <message>
        <source>the respondent is empty. Fill it in on every row.</source>
        <translation>受訪者是空的，請在每一列填寫。</translation>
    </message>
    <message>
        <source>the column &quot;machine&quot; may hold a machine judge&apos;s version or a computer&apos;s name.</source>
        <translation>「machine」欄可能是機器評審的版本，也可能是電腦的名稱。</translation>
    </message>
    <message>
        <source>In the study: {n:#question} about options made of {attributes:join, }.</source>
        <translation>研究內容：{n:,} 個問題，其方案由{attributes:join、}組成。</translation>
    </message>
    <message>
        <source>Correct it, or add it in the Editor.</source>
        <translation>請更正，或在編輯器中新增。</translation>
    </message>
    <message>
        <source>Left out as changed since an earlier import: {n:#row} ({rows:list}).</source>
        <translation>因與先前匯入時不同而略過：{n:,} 列（{rows:list}）。</translation>
    </message>
    <message>
        <source>Left and right in this table are not taken for real screen sides.</source>
        <translation>這份表格的左右不視為螢幕上真正的位置。</translation>
    </message>
    <message>
        <source>{path}: this file exists. Choose another name for the next study.</source>
        <translation>{path}: 這個檔案已存在。請為下一個研究選擇其他名稱。</translation>
    </message>
    <message>
        <source>Froze {questions:#question}.</source>
        <translation>已固定 {questions:,} 個問題。</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is too uncertain to freeze: {why}.</source>
        <translation>「{name}」太不確定，無法固定：{why}。</translation>
    </message>
    <message>
        <source>More than one respondent has the code {codes:list}. They count as different people; if they are one, say so under Respondents.</source>
        <translation>不只一位受訪者使用代碼 {codes:list}。他們會算作不同的人；若是同一人，請在「受訪者」頁指明。</translation>
    </message>
    <message>
        <source>The definition was edited in {places} places. Every version is kept.</source>
        <translation>定義在 {places} 個地方被編輯過。每個版本都有保留。</translation>
    </message>
    <message>
        <source>The edits contradict each other, so version {version} is in use.</source>
        <translation>這些編輯互相矛盾，因此使用版本 {version}。</translation>
    </message>
    <message>
        <source>(hidden)</source>
        <translation>（已隱藏）</translation>
    </message>
    <message>
        <source>{key:join.} is now {used}; another edit made it {others:join or }.</source>
        <translation>{key:join.} 現在是 {used}；另一次編輯把它改成 {others:join 或 }。</translation>
    </message>
    <message>
        <source>The sample&apos;s {n:,} labels all have a gold answer. Ask for a larger sample.</source>
        <translation>樣本中的 {n:,} 個標籤都已有標準答案。請改抽較大的樣本。</translation>
    </message>
    <message>
        <source>{path}: this file exists. Choose another name for the sample.</source>
        <translation>{path}：這個檔案已存在。請為樣本另取名稱。</translation>
    </message>
    <message>
        <source>Left out, since they have a gold answer: {n:,}.</source>
        <translation>因已有標準答案而略過：{n:,}。</translation>
    </message>
    <message>
        <source>{path}: nobody has labelled a stimulus, so there is nothing to check.</source>
        <translation>{path}：還沒有人為任何刺激加上標籤，因此沒有可查核的內容。</translation>
    </message>
    <message>
        <source>{path}: the sample is a CSV file. End its name with .csv.</source>
        <translation>{path}：樣本是 CSV 檔。檔名請以 .csv 結尾。</translation>
    </message>
    <message>
        <source>Wrote {path}, with {n:#label} to check. Fill in its column &quot;answer&quot;, then import it as gold answers.</source>
        <translation>已寫入 {path}，有 {n:,} 個標籤待查核。請填寫其中的「answer」欄，再匯入為標準答案。</translation>
    </message>
    <message>
        <source>{path}: this file exists. Choose another name for the new study.</source>
        <translation>{path}: 這個檔案已存在。請為新研究選擇其他名稱。</translation>
    </message>
    <message>
        <source>It asks people {deferred:,} of the {cases:,} cases: those that &quot;{judge}&quot; answered {rule}. They are about {stimuli:#stimulus|stimuli}.</source>
        <translation>它會請人回答 {cases:,} 個案例中的 {deferred:,} 個，也就是「{judge}」{rule}的案例。這些案例涉及 {stimuli:,} 個刺激。</translation>
    </message>
    <message>
        <source>at any confidence</source>
        <translation>以任何信心作答</translation>
    </message>
    <message>
        <source>with a confidence under {limit:g}, or none</source>
        <translation>信心低於 {limit:g} 或未給信心</translation>
    </message>
    <message>
        <source>the file &quot;{name}&quot; is not in the study.</source>
        <translation>研究中沒有檔案「{name}」。</translation>
    </message>
    <message>
        <source>It takes two stimuli or more. Type their number.</source>
        <translation>至少需要兩個刺激。請輸入數量。</translation>
    </message>
    <message>
        <source>The pilot&apos;s raters do not overlap, or agree no more than chance. Type an accuracy instead.</source>
        <translation>評分者沒有評判相同的刺激，或一致程度不高於隨機。請改為輸入正確率。</translation>
    </message>
    <message>
        <source>An exclusion needs a reason, for the export&apos;s record. Give one.</source>
        <translation>排除需要理由，以便記錄在匯出中。請填寫理由。</translation>
    </message>
    <message>
        <source>{path}: {codes:list} is one respondent already. Name another to join with.</source>
        <translation>{path}: {codes:list} 已經是同一位受訪者。請指定另一位來合併。</translation>
    </message>
    <message>
        <source>{path}: nobody has the code or withdrawal code &quot;{code}&quot;. {remedy}</source>
        <translation>{path}: 沒有人使用代碼或退出代碼「{code}」。 {remedy}</translation>
    </message>
    <message>
        <source>Did you mean {codes:list}?</source>
        <translation>您是指 {codes:list} 嗎？</translation>
    </message>
    <message>
        <source>{path}: &quot;{code}&quot; may be {codes:list}. Tell them apart under Respondents; name one.</source>
        <translation>{path}: 「{code}」可能是 {codes:list}。請在「受訪者」頁分辨，並指定其中一位。</translation>
    </message>
    <message>
        <source>The backup {path} is damaged or at odds with the study, and was passed over.</source>
        <translation>備份 {path} 已損壞或與研究不符，已略過。</translation>
    </message>
    <message>
        <source>This installation could not {task}. {why} {remedy}</source>
        <translation>這份安裝無法{task}。 {why} {remedy}</translation>
    </message>
    <message>
        <source>Wrote {path}, with chances in {n:#row}.</source>
        <translation>已寫入 {path}，其中 {n:,} 列有機率。</translation>
    </message>
    <message>
        <source>No chance is given in {n:#row} ({rows:list}), which an import leaves out or the model does not score.</source>
        <translation>有 {n:,} 列（{rows:list}）沒有機率：匯入時會略過，或模型不計分。</translation>
    </message>
    <message>
        <source>Taken for new people, since the study has no answers from them: {names:list}.</source>
        <translation>研究中沒有這些人的回答，因此視為新的受訪者：{names:list}。</translation>
    </message>
    <message>
        <source>Ignored, since nobody in the study is in such a group: {names:list}.</source>
        <translation>研究中沒有人屬於這些組別，因此忽略：{names:list}。</translation>
    </message>
    <message>
        <source>it has no yes/no or pair answers to predict these rows from. Collect or import some.</source>
        <translation>沒有可用來預測這些列的是非題或配對題回答。請先收集或匯入。</translation>
    </message>
    <message>
        <source>it has a header but no rows. List one presentation a row.</source>
        <translation>只有標題列，沒有資料列。請每列列出一題。</translation>
    </message>
    <message>
        <source>it has a column &quot;chance&quot; already. Rename or remove it.</source>
        <translation>已有「chance」欄。請重新命名或移除。</translation>
    </message>
    <message>
        <source>a matrix has no row for each pair. List the pairs under left and right.</source>
        <translation>矩陣沒有逐一列出配對。請在 left 與 right 欄列出各配對。</translation>
    </message>
    <message>
        <source>There is no column &quot;respondent&quot;, but others hold respondents&apos; codes. Head the right one so.</source>
        <translation>沒有「respondent」欄，但其他欄含有受訪者代碼。請將正確的那一欄改用此標題。</translation>
    </message>
    <message>
        <source>the chances are written as CSV. Give a name that ends in .csv.</source>
        <translation>機率以 CSV 格式寫出。請使用以 .csv 結尾的檔名。</translation>
    </message>
    <message>
        <source>its folder does not exist. Make it, or choose another.</source>
        <translation>資料夾不存在。請建立，或另選一個。</translation>
    </message>
    <message>
        <source>this exists, and is no earlier prediction. Choose another name.</source>
        <translation>此檔案已存在，且不是先前的預測。請另取名稱。</translation>
    </message>
    <message>
        <source>The machine gave no confidence.</source>
        <translation>機器沒有提供信心。</translation>
    </message>
    <message>
        <source>Binquire chooses its own pairs among those stimuli.</source>
        <translation>Binquire 會在這些刺激中自行配對。</translation>
    </message>
    <message>
        <source>Its stimuli have only their ids to show. Give them texts or files in the Editor.</source>
        <translation>這些刺激只有代號可以顯示。請在編輯器中加上文字或檔案。</translation>
    </message>
    <message>
        <source>The pilot has no yes/no or pair answers. Collect some, or plan from assumptions.</source>
        <translation>前導研究還沒有是非題或二選一的回答。請先蒐集，或依假設規劃。</translation>
    </message>
    <message>
        <source>There is nothing to ask. Add a question, or stimuli that can be compared.</source>
        <translation>沒有可問的內容。請新增問題，或可比較的刺激。</translation>
    </message>
    <message>
        <source>This study has {stimuli:,} stimuli, and Binquire can ask about {most:,}. Split the study.</source>
        <translation>這項研究有 {stimuli:,} 個刺激，而 Binquire 最多能詢問 {most:,} 個。請將研究拆開。</translation>
    </message>
    <message>
        <source>The pilot has no yes/no answers. Collect some, or plan from assumptions.</source>
        <translation>前導研究還沒有是非題的回答。請先蒐集，或依假設規劃。</translation>
    </message>
    <message>
        <source>The study and its pilot do not both score stimuli, options or respondents. Choose a pilot of the same kind.</source>
        <translation>研究與前導研究評分的對象不同（刺激、方案或受訪者）。請選擇同類的前導研究。</translation>
    </message>
    <message>
        <source>The pilot has no answers of a kind that this study asks for. Choose another.</source>
        <translation>前導研究沒有這項研究所需種類的回答。請選擇另一個。</translation>
    </message>
    <message>
        <source>Part &quot;{part}&quot;: {note}</source>
        <translation>部分「{part}」：{note}</translation>
    </message>
    <message>
        <source>Assumed: {share:.0%} of those approached are eligible.</source>
        <translation>假設：接觸的人當中有 {share:.0%} 符合資格。</translation>
    </message>
    <message>
        <source>The simulated people are like the pilot&apos;s (respondents: {respondents:,}).</source>
        <translation>模擬的受訪者仿照前導研究（受訪者 {respondents:,} 人）。</translation>
    </message>
    <message>
        <source>Assumed: scores spread by {spread:.1f} and personal tastes by {taste:.1f} (SDs, in log-odds), {careless:.0%} of people are careless, and {skips:.0%} of questions are skipped.</source>
        <translation>假設：分數的標準差為 {spread:.1f}，個人喜好的標準差為 {taste:.1f}（對數勝算），{careless:.0%} 的人不專心，{skips:.0%} 的問題被跳過。</translation>
    </message>
    <message>
        <source>Assumed: people&apos;s scores spread by {spread:.1f} (SD, in log-odds, unless the questions are calibrated), {careless:.0%} of people are careless, and {skips:.0%} of questions are skipped.</source>
        <translation>假設：受訪者分數的標準差為 {spread:.1f}（對數勝算；問題已校準者除外），{careless:.0%} 的人不專心，{skips:.0%} 的問題被跳過。</translation>
    </message>
    <message>
        <source>Assumed: a usual rater is right {accuracy:.0%} of the time, {careless:.0%} of people are careless, and {skips:.0%} of questions are skipped.</source>
        <translation>假設：一般評分者的正確率為 {accuracy:.0%}，{careless:.0%} 的人不專心，{skips:.0%} 的問題被跳過。</translation>
    </message>
    <message>
        <source>Real tastes spread by 0.9 to 2.8. A pilot shows what your people are like.</source>
        <translation>真實的個人喜好標準差介於 0.9 到 2.8。前導研究可以測出您的受訪者的情形。</translation>
    </message>
    <message>
        <source>It would take about {needed:,.0f} respondents, and {available:,} are available. They would bring the largest SD to about {reached:.2f}, for a goal of {goal:g}. Ask for a coarser precision, allow longer sittings, or use fewer stimuli or levels.</source>
        <translation>約需 {needed:,.0f} 位受訪者，但只有 {available:,} 位可邀請。他們能把最大的標準差降到約 {reached:.2f}，而目標是 {goal:g}。請放寬精確度、允許較長的作答，或減少刺激或水準。</translation>
    </message>
    <message>
        <source>It would take about {needed:,.0f} respondents, and {available:,} are available. They would bring the probability to about {reached:.2f}, for a goal of {goal:g}. Ask for a wider margin or a lower confidence, allow longer sittings, or use fewer stimuli or levels.</source>
        <translation>約需 {needed:,.0f} 位受訪者，但只有 {available:,} 位可邀請。他們能把機率提高到約 {reached:.2f}，而目標是 {goal:g}。請加大容許差距或降低信心、允許較長的作答，或減少刺激或水準。</translation>
    </message>
    <message>
        <source>It would take about {needed:,.0f} respondents, and {available:,} are available. Ask for a lower confidence, or allow longer sittings.</source>
        <translation>約需 {needed:,.0f} 位受訪者，但只有 {available:,} 位可邀請。請降低信心，或允許較長的作答。</translation>
    </message>
    <message>
        <source>The {available:,} respondents available may not be enough.</source>
        <translation>可邀請的 {available:,} 位受訪者可能不夠。</translation>
    </message>
    <message>
        <source>The simulations stopped short of the goal to save time, and their curves were carried on.</source>
        <translation>為了節省時間，模擬在達到目標前停止，曲線的後段是推估的。</translation>
    </message>
    <message>
        <source>A verdict of &quot;equivalent&quot; is out of reach, because the margin is 0.</source>
        <translation>容許差距為 0，因此無法判定「相當」。</translation>
    </message>
    <message>
        <source>A verdict of &quot;equivalent&quot; is out of reach: within a margin of {margin:g} it needs SDs near {sd:.2f}, which takes about {needed:,.0f} respondents.</source>
        <translation>無法判定「相當」：容許差距為 {margin:g} 時，標準差須接近 {sd:.2f}，約需 {needed:,.0f} 位受訪者。</translation>
    </message>
    <message>
        <source>A verdict of &quot;equivalent&quot; is out of reach at this precision: within a margin of {margin:g} it needs SDs near {sd:.2f}, which takes about {needed:,.0f} respondents.</source>
        <translation>在這個精確度下無法判定「相當」：容許差距為 {margin:g} 時，標準差須接近 {sd:.2f}，約需 {needed:,.0f} 位受訪者。</translation>
    </message>
    <message>
        <source>It takes about {answers:,.0f} answers, and {right:.0%} of the labels should be right.</source>
        <translation>約需 {answers:,.0f} 個回答，預計 {right:.0%} 的標籤會是正確的。</translation>
    </message>
    <message>
        <source>About {share:.0%} of respondents would reach the precision.</source>
        <translation>約有 {share:.0%} 的受訪者能達到這個精確度。</translation>
    </message>
    <message>
        <source>About {share:.0%} of respondents would be placed above or below the line.</source>
        <translation>約 {share:.0%} 的受訪者可判定為高於或低於切點。</translation>
    </message>
    <message>
        <source>A usual SD would be {sd:.2f}, for a goal of {goal:g}, because sittings end at {max_questions} questions. Allow more.</source>
        <translation>一般的標準差會是 {sd:.2f}，而目標是 {goal:g}，因為作答在 {max_questions} 題時結束。請允許更多題。</translation>
    </message>
    <message>
        <source>A usual SD would be {sd:.2f}, for a goal of {goal:g}, because sittings end at {max_minutes:g} minutes. Allow longer.</source>
        <translation>一般的標準差會是 {sd:.2f}，而目標是 {goal:g}，因為作答在 {max_minutes:g} 分鐘時結束。請允許更長的時間。</translation>
    </message>
    <message>
        <source>A usual SD would be {sd:.2f}, for a goal of {goal:g}, because the questions run out. Add more or sharper ones.</source>
        <translation>一般的標準差會是 {sd:.2f}，而目標是 {goal:g}，因為問題不夠用。請加入更多或更有鑑別力的問題。</translation>
    </message>
    <message>
        <source>An accuracy of {accuracy:g} is no better than guessing among {classes}. Raise it.</source>
        <translation>正確率 {accuracy:g} 並不比在 {classes} 個類別中亂猜好。請調高。</translation>
    </message>
    <message>
        <source>The pilot has no yes/no or pair answers to calibrate from. Collect some first.</source>
        <translation>前導研究還沒有可供校準的是非題或二選一回答。請先蒐集。</translation>
    </message>
    <message>
        <source>The pilot&apos;s fit has not converged, so nothing is safe to freeze. Collect more answers.</source>
        <translation>前導研究的估計尚未收斂，因此沒有可以放心固定的問題。請蒐集更多回答。</translation>
    </message>
    <message>
        <source>it has {answers} of the {needed} answers needed</source>
        <translation>需要 {needed} 個回答，目前有 {answers} 個</translation>
    </message>
    <message>
        <source>its slope is {mean:.2f}, give or take {sd:.2f}</source>
        <translation>其斜率為 {mean:.2f}，誤差約 {sd:.2f}</translation>
    </message>
    <message>
        <source>its threshold is {mean:.2f}, give or take {sd:.2f}</source>
        <translation>其門檻為 {mean:.2f}，誤差約 {sd:.2f}</translation>
    </message>
    <message>
        <source>these rules leave no two options that may be shown together. To mend that, {remedies:join, or }.</source>
        <translation>依這些規則，沒有任何兩個選項可以一起顯示。請{remedies:join，或}。</translation>
    </message>
    <message>
        <source>no pairs that these rules allow can reveal the worth of {levels:list}. To mend that, {remedies:join, or }.</source>
        <translation>這些規則允許的配對都無法測出 {levels:list} 的價值。請{remedies:join，或}。</translation>
    </message>
    <message>
        <source>forbid fewer combinations</source>
        <translation>減少禁止的組合</translation>
    </message>
    <message>
        <source>let more attributes differ at once</source>
        <translation>允許更多屬性同時不同</translation>
    </message>
    <message>
        <source>leave open which end of an attribute is better</source>
        <translation>不指定屬性的哪一端較好</translation>
    </message>
    <message>
        <source>{names} and {n:,} more</source>
        <translation>{names} 及另外 {n:,} 個</translation>
    </message>
    <message>
        <source>Did you mean &quot;{name}&quot;?</source>
        <translation>您是指「{name}」嗎？</translation>
    </message>
    <message>
        <source>Label</source>
        <comment>a group&apos;s name</comment>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Grade</source>
        <comment>a kind of question</comment>
        <translation>等第</translation>
    </message>
    <message>
        <source>Change</source>
        <comment>a button</comment>
        <translation>變更</translation>
    </message>
    <message>
        <source>Visit</source>
        <comment>a column&apos;s role</comment>
        <translation>第幾次到訪</translation>
    </message>
    <message>
        <source>{path} is stored, but its backup could not be brought up to date. {causes:join }</source>
        <translation>{path} 已儲存，但無法更新其備份。{causes:join }</translation>
    </message>
    <message>
        <source>Another program is busy with this study&apos;s backups. Close it.</source>
        <translation>另一個程式正在處理這個研究的備份。請關閉它。</translation>
    </message>
    <message>
        <source>{path} was an older copy. This laptop&apos;s backups held {answers:#answer} that it lacked, and they have been brought back.</source>
        <translation>{path} 是較舊的副本。這台筆電的備份中有它缺少的 {answers:,} 個回答，現已找回。</translation>
    </message>
    <message>
        <source>{path} could not be brought up to date from this laptop&apos;s backups. {causes:join }</source>
        <translation>無法用這台筆電的備份更新 {path}。{causes:join }</translation>
    </message>
    <message>
        <source>This laptop&apos;s clock says {year}. Answers are stored safely and in order, but their dates are wrong.</source>
        <translation>這台筆電的時鐘顯示 {year} 年。回答會安全且依序儲存，但日期是錯的。</translation>
    </message>
    <message>
        <source>{path}: the copy could not be written and read back, so the one before it was kept. Check that the disk is attached and has free space, then try again.</source>
        <translation>{path}: 副本無法寫入並讀回，因此保留了先前的副本。請確認磁碟已連接且有可用空間，然後再試一次。</translation>
    </message>
    <message>
        <source>{path}: could not be written ({reason}). Nothing stored earlier is lost. Check that the disk is attached, has free space and is not read-only.</source>
        <translation>{path}: 無法寫入（{reason}）。先前儲存的內容都沒有遺失。請確認磁碟已連接、有可用空間，而且不是唯讀。</translation>
    </message>
    <message>
        <source>{path}: could not be written, since there is no folder {folder}. Nothing stored earlier is lost. Check that the disk is attached, or make the folder.</source>
        <translation>{path}：無法寫入，因為沒有 {folder} 這個資料夾。先前儲存的內容沒有遺失。請確認磁碟已接上，或建立該資料夾。</translation>
    </message>
    <message>
        <source>Unsaved edits could not be read, and are set aside as {path}.</source>
        <translation>無法讀取未儲存的編輯，已另存為 {path}。</translation>
    </message>
    <message>
        <source>{path}: there is no such file. Check the name.</source>
        <translation>{path}: 沒有這個檔案。請檢查名稱。</translation>
    </message>
    <message>
        <source>{path}: this is not a Binquire study. Choose a .binquire file, or make a new study.</source>
        <translation>{path}: 這不是 Binquire 研究。請選擇 .binquire 檔案，或建立新研究。</translation>
    </message>
    <message>
        <source>{path}: damage or another program changed this study&apos;s tables. Use a copy from before.</source>
        <translation>{path}: 這個研究的資料表因損壞或被其他程式更改。請使用先前的副本。</translation>
    </message>
    <message>
        <source>{path}: it is damaged, cut short or was edited. Copy it again, or restore it from the File menu.</source>
        <translation>{path}: 檔案已損壞、不完整或被修改過。請重新複製，或從「檔案」選單還原。</translation>
    </message>
    <message>
        <source>{path}: a newer release of Binquire wrote this study. Update Binquire to open it.</source>
        <translation>{path}: 這個研究由較新版的 Binquire 寫入。請更新 Binquire 後再開啟。</translation>
    </message>
    <message>
        <source>{path}: this study is already open for asking in another window or program. Close that first.</source>
        <translation>{path}: 這個研究已在另一個視窗或程式中開啟作答。請先關閉它。</translation>
    </message>
    <message>
        <source>{path}: this file already exists, and is never overwritten. Choose another name.</source>
        <translation>{path}: 這個檔案已存在，而且絕不會被覆寫。請選擇其他名稱。</translation>
    </message>
    <message>
        <source>{path}: its definition cannot be read. If a newer release edited it, update Binquire.</source>
        <translation>{path}: 無法讀取其定義。若它由較新的版本編輯過，請更新 Binquire。</translation>
    </message>
    <message>
        <source>a synced folder</source>
        <translation>同步資料夾</translation>
    </message>
    <message>
        <source>a network folder</source>
        <translation>網路資料夾</translation>
    </message>
    <message>
        <source>{path}: {folder} is a synced folder, where answers would be uploaded and could be lost. Copy the study to a folder outside it, and ask from the copy.</source>
        <translation>{path}: {folder} 是同步資料夾，回答會被上傳，也可能遺失。請把研究複製到其他資料夾，再用副本作答。</translation>
    </message>
    <message>
        <source>{path} lacks answers that {gone} held, which is gone. To bring them back, choose Restore from backups under Data.</source>
        <translation>{path} 缺少 {gone} 曾有的回答，而那個檔案已不在。要找回它們，請選擇「資料」下的「從備份還原」。</translation>
    </message>
    <message>
        <source>{path} is in {folder}, where a study in use can be damaged and withdrawn answers linger. Move it to a folder on this laptop&apos;s own disk, and use Sync to share it.</source>
        <translation>{path} 位於{folder}，使用中的研究可能損壞，已退出者的回答也會殘留。請把它移到這台筆電本身的磁碟，並用「同步」分享。</translation>
    </message>
    <message>
        <source>{path}: there is no folder {folder}. Make it first, or choose another.</source>
        <translation>{path}: 沒有資料夾 {folder}。請先建立，或選擇其他資料夾。</translation>
    </message>
    <message>
        <source>{source}: this is a different study from {target}. Merge only copies of one.</source>
        <translation>{source}: 這與 {target} 不是同一個研究。只能合併同一個研究的副本。</translation>
    </message>
    <message>
        <source>{source}: its {table} {id} differs from the one with that id in {target}. One of the two files is damaged or was edited. Nothing was merged; leave that file out.</source>
        <translation>{source}: 其中的 {table} {id} 與 {target} 中同一識別碼的紀錄不同。其中一個檔案已損壞或被修改過。沒有合併任何內容；請排除那個檔案。</translation>
    </message>
    <message>
        <source>{path}: {cause}. Try again, and type it when asked.</source>
        <translation>{path}: {cause}。請再試一次，並在詢問時輸入。</translation>
    </message>
    <message>
        <source>this study was given a new passphrase after this copy was made</source>
        <translation>這個研究在複製之後設了新密碼</translation>
    </message>
    <message>
        <source>that passphrase does not open this study</source>
        <translation>這個密碼無法開啟這個研究</translation>
    </message>
    <message>
        <source>this study is locked with a passphrase</source>
        <translation>這個研究已用密碼上鎖</translation>
    </message>
    <message>
        <source>{path}: {source} has a newer passphrase. Open that copy first, then try again.</source>
        <translation>{path}: {source} 的密碼較新。請先開啟那個副本，再試一次。</translation>
    </message>
    <message>
        <source>The passphrase is too short. Use at least {least} characters, such as four words.</source>
        <translation>密碼太短。請使用至少 {least} 個字元，例如四個單字。</translation>
    </message>
    <message>
        <source>{path} is now locked with the study&apos;s newest passphrase, and so are this laptop&apos;s backups.</source>
        <translation>{path} 和這台筆電的備份現已用這個研究最新的密碼上鎖。</translation>
    </message>
    <message>
        <source>{path} was damaged. It has been rebuilt from {source}, and holds {answers:#answer}.{kept} Sync or merge with another copy to bring back anything else.</source>
        <translation>{path} 已損壞。已從{source}重建，現有 {answers:,} 個回答。{kept}請與其他副本同步或合併，以找回其餘內容。</translation>
    </message>
    <message>
        <source>{path} was missing. It has been rebuilt from {source}, and holds {answers:#answer}.{kept} Sync or merge with another copy to bring back anything else.</source>
        <translation>{path} 不見了。已從{source}重建，現有 {answers:,} 個回答。{kept}請與其他副本同步或合併，以找回其餘內容。</translation>
    </message>
    <message>
        <source>this laptop&apos;s backups and what could be read</source>
        <translation>這台筆電的備份和仍可讀取的內容</translation>
    </message>
    <message>
        <source>this laptop&apos;s backups</source>
        <translation>這台筆電的備份</translation>
    </message>
    <message>
        <source>what could be read</source>
        <translation>仍可讀取的內容</translation>
    </message>
    <message>
        <source> The damaged file is kept as {path} until someone withdraws.</source>
        <translation>損壞的檔案會保留為 {path}，直到有人退出。</translation>
    </message>
    <message>
        <source>{path}: too little of the study can be read, and this laptop has no backup of it. Nothing was changed. Use a copy from the stick or another laptop.</source>
        <translation>{path}: 可讀取的內容太少，這台筆電也沒有備份。沒有更改任何內容。請使用隨身碟或其他筆電上的副本。</translation>
    </message>
    <message>
        <source>{new} as {old}</source>
        <translation>{new} 即 {old}</translation>
    </message>
    <message>
        <source>Taken as respondents whom the study has in another spelling: {pairs:list}.</source>
        <translation>視為研究中已有、但寫法不同的受訪者：{pairs:list}。</translation>
    </message>
    <message>
        <source>the respondent &quot;{code}&quot; looks like {what}, so it is not known who this is. Import the table as it was first saved, with any new rows added and its codes kept as text. If it really is the code, put a letter before it.</source>
        <translation>受訪者「{code}」看起來像{what}，因此無法知道是誰。請匯入最初儲存的表格，加上新的列，並把代碼保持為文字。若這確實是代碼，請在前面加一個字母。</translation>
    </message>
    <message>
        <source>&quot;{code}&quot; may be two people here: an earlier table had two codes that a spreadsheet writes alike, as it does 007 and 7. Import the table as it was first saved, with any new rows added and its codes kept as text.</source>
        <translation>「{code}」可能是兩個人：先前的表格有兩個代碼會被試算表寫成一樣，例如 007 和 7。請匯入最初儲存的表格，加上新的列，並把代碼保持為文字。</translation>
    </message>
    <message>
        <source>&quot;{code}&quot; has the very answers and times of &quot;{other}&quot; in the study, so the code seems to have been changed. Import the table as it was first saved, with any new rows added and its codes kept as text.</source>
        <translation>「{code}」的回答和時間與研究中的「{other}」完全相同，代碼似乎被改過。請匯入最初儲存的表格，加上新的列，並把代碼保持為文字。</translation>
    </message>
    <message>
        <source>{path}: {cause}, then try again. Nothing stored earlier is lost.</source>
        <translation>{path}: {cause}，然後再試一次。先前儲存的內容都沒有遺失。</translation>
    </message>
    <message>
        <source>the disk is full. Free some space</source>
        <translation>磁碟已滿。請騰出空間</translation>
    </message>
    <message>
        <source>the file or its folder is read-only, or the file was moved. Use a folder of your own</source>
        <translation>檔案或其資料夾是唯讀的，或檔案已被移動。請使用自己的資料夾</translation>
    </message>
    <message>
        <source>the file or its folder is read-only or out of reach. Use a folder of your own</source>
        <translation>檔案或其資料夾是唯讀的，或無法存取。請使用自己的資料夾</translation>
    </message>
    <message>
        <source>another program is holding the file. Close it</source>
        <translation>另一個程式正在使用這個檔案。請關閉它</translation>
    </message>
    <message>
        <source>the disk failed, is full or was removed. Check it</source>
        <translation>磁碟故障、已滿或已被移除。請檢查磁碟</translation>
    </message>
    <message>
        <source>a record does not fit, as when its respondent has just withdrawn. Open the study again</source>
        <translation>有一筆紀錄無法存入，例如其受訪者剛剛退出。請重新開啟研究</translation>
    </message>
    <message>
        <source>SQLite says: {reason}. Check the file</source>
        <translation>SQLite 回報：{reason}。請檢查檔案</translation>
    </message>
    <message>
        <source>{path}: this file is in the way. Choose another folder, such as the stick&apos;s.</source>
        <translation>{path}: 這個檔案佔用了名稱。請選擇其他資料夾，例如隨身碟的資料夾。</translation>
    </message>
    <message>
        <source>{path} was damaged. What could be read was merged, and the file is kept as {aside}. Sync the other laptops again to bring back anything else.</source>
        <translation>{path} 已損壞。仍可讀取的內容已合併，檔案保留為 {aside}。請再同步其他筆電，以找回其餘內容。</translation>
    </message>
    <message>
        <source>{path} was damaged. What could be read was merged, and the file is not kept, since it may hold withdrawn answers. Sync the other laptops again to bring back anything else.</source>
        <translation>{path} 已損壞。仍可讀取的內容已合併，檔案可能含有退出者的回答，因此不予保留。請再同步其他筆電，以找回其餘內容。</translation>
    </message>
    <message>
        <source>{path}: there is no such folder. Put the stick in, and name its folder.</source>
        <translation>{path}: 沒有這個資料夾。請插入隨身碟，並指定其資料夾。</translation>
    </message>
    <message>
        <source>{path} holds people who withdrew, and cannot be written. They are left out. Delete this copy.</source>
        <translation>{path} 含有已退出者的資料，而且無法寫入。這些人已被略過。請刪除這個副本。</translation>
    </message>
    <message>
        <source>Erased {answers:#answer} of people who withdrew from {path}, an older copy.</source>
        <translation>已從較舊的副本 {path} 刪除退出者的 {answers:,} 個回答。</translation>
    </message>
    <message>
        <source>Loaded the program and its demos.</source>
        <translation>已載入程式與範例。</translation>
    </message>
    <message>
        <source>Drew the window in memory, since there is no display.</source>
        <translation>因為沒有螢幕，已在記憶體中繪製視窗。</translation>
    </message>
    <message>
        <source>Opened the window.</source>
        <translation>已開啟視窗。</translation>
    </message>
    <message>
        <source>Decoded each type of picture.</source>
        <translation>已解碼每一種圖片格式。</translation>
    </message>
    <message>
        <source>Played WAV and MP3 on “{speakers}”.</source>
        <translation>已用「{speakers}」播放 WAV 與 MP3。</translation>
    </message>
    <message>
        <source>Played WAV and MP3, but found no speakers.</source>
        <translation>已播放 WAV 與 MP3，但找不到喇叭。</translation>
    </message>
    <message>
        <source>There is no system voice, so only recordings speak.</source>
        <translation>沒有系統語音，因此只能用錄音朗讀。</translation>
    </message>
    <message>
        <source>Played an MP4 video.</source>
        <translation>已播放 MP4 影片。</translation>
    </message>
    <message>
        <source>Drew the kiosk&apos;s {n} languages.</source>
        <translation>已顯示作答畫面的 {n} 種語言。</translation>
    </message>
    <message>
        <source>start</source>
        <translation>啟動</translation>
    </message>
    <message>
        <source>Nothing happened for {n} minutes.</source>
        <translation>{n} 分鐘內沒有任何回應。</translation>
    </message>
    <message>
        <source>Binquire {version} works.</source>
        <translation>Binquire {version} 運作正常。</translation>
    </message>
    <message>
        <source>It crashed.</source>
        <translation>程式意外中止。</translation>
    </message>
    <message>
        <source>Install Binquire again.</source>
        <translation>請重新安裝 Binquire。</translation>
    </message>
    <message>
        <source>If that does not help, report it, with {log}.</source>
        <translation>若仍無法解決，請回報並附上 {log}。</translation>
    </message>
    <message>
        <source>load its parts</source>
        <translation>載入各項元件</translation>
    </message>
    <message>
        <source>open a window</source>
        <translation>開啟視窗</translation>
    </message>
    <message>
        <source>make a study</source>
        <translation>建立研究</translation>
    </message>
    <message>
        <source>run the kiosk</source>
        <translation>執行作答畫面</translation>
    </message>
    <message>
        <source>show pictures</source>
        <translation>顯示圖片</translation>
    </message>
    <message>
        <source>play sound</source>
        <translation>播放聲音</translation>
    </message>
    <message>
        <source>play video</source>
        <translation>播放影片</translation>
    </message>
    <message>
        <source>draw each language</source>
        <translation>顯示每一種語言</translation>
    </message>
    <message>
        <source>import and sync</source>
        <translation>匯入與同步</translation>
    </message>
    <message>
        <source>fit the answers and write the report</source>
        <translation>分析回答並寫出報告</translation>
    </message>
    <message>
        <source>Made a locked study.</source>
        <translation>已建立上鎖的研究。</translation>
    </message>
    <message>
        <source>Answered {n} questions in the kiosk.</source>
        <translation>已在作答畫面回答 {n} 題。</translation>
    </message>
    <message>
        <source>Imported two tables and synced with a folder.</source>
        <translation>已匯入兩個表格，並與資料夾同步。</translation>
    </message>
    <message>
        <source>Fitted the right order, and wrote a PDF of {n} pages.</source>
        <translation>已算出正確的排序，並寫出 {n} 頁的 PDF。</translation>
    </message>
    <message>
        <source>How far skips could move the means by {factor}</source>
        <translation>略過可能使各{factor}的平均數移動多少</translation>
    </message>
    <message>
        <source>People did not skip at random. Lowest and highest are the means had every skipped question been answered the one way or the other. Trust a difference only if it holds across these ranges.</source>
        <translation>受訪者並非隨機略過。最低與最高是所有略過的問題都往某一方向作答時的平均數。差異須在這些範圍內都成立，才可採信。</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均數</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>最低</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>最高</translation>
    </message>
    <message>
        <source>How often it is passed over</source>
        <translation>未被選中的比率</translation>
    </message>
    <message>
        <source>How often it is chosen</source>
        <translation>被選中的比率</translation>
    </message>
    <message>
        <source>The question is reversed, so a win rate is how often a person drawn at random passes it over for a rival.</source>
        <translation>這是反向題，所以勝率是隨機一人捨棄它而選對手的機率。</translation>
    </message>
    <message>
        <source>A win rate is how often a person drawn at random would choose it over one of its rivals.</source>
        <translation>勝率是隨機一人在它與一個對手之間選擇它的機率。</translation>
    </message>
    <message>
        <source>there is no background question &quot;{name}&quot;. {remedy}</source>
        <translation>沒有「{name}」這個背景問題。{remedy}</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is none of its options. {remedy}</source>
        <translation>「{name}」不是它的選項。{remedy}</translation>
    </message>
    <message>
        <source>no background option or end of a rating is &quot;{name}&quot;. {remedy}</source>
        <translation>沒有任何背景選項或評分端點是「{name}」。{remedy}</translation>
    </message>
    <message>
        <source>there is no arm &quot;{name}&quot;. {remedy}</source>
        <translation>沒有「{name}」這個試驗組。{remedy}</translation>
    </message>
    <message>
        <source>there is no part &quot;{name}&quot;. {remedy}</source>
        <translation>沒有「{name}」這個部分。{remedy}</translation>
    </message>
    <message>
        <source>there is no kind of group &quot;{name}&quot;. {remedy}</source>
        <translation>沒有「{name}」這種組別。{remedy}</translation>
    </message>
    <message>
        <source>Name a background question, or a kind of group that is listed or required.</source>
        <translation>請指定一個背景問題，或已列出或必填的組別種類。</translation>
    </message>
    <message>
        <source>duplicate id &quot;{name}&quot;. Give each background question an id of its own.</source>
        <translation>代號「{name}」重複。請給每個背景問題各自的代號。</translation>
    </message>
    <message>
        <source>duplicate id &quot;{name}&quot;. Give each arm an id of its own.</source>
        <translation>代號「{name}」重複。請給每個試驗組各自的代號。</translation>
    </message>
    <message>
        <source>duplicate id &quot;{name}&quot;. Give each part an id of its own.</source>
        <translation>代號「{name}」重複。請給每個部分各自的代號。</translation>
    </message>
    <message>
        <source>&quot;arm&quot; is the group that randomisation gives. Choose another id.</source>
        <translation>「arm」是隨機分派所產生的組別。請改用其他代號。</translation>
    </message>
    <message>
        <source>give it from 2 to {most} options.</source>
        <translation>請給它 2 到 {most} 個選項。</translation>
    </message>
    <message>
        <source>the option &quot;{name}&quot; is given twice. Remove one.</source>
        <translation>選項「{name}」出現兩次。請移除一個。</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; stands for no answer. Give the option another text.</source>
        <translation>「{name}」代表沒有作答。請為這個選項改用其他文字。</translation>
    </message>
    <message>
        <source>every option makes people ineligible. Let at least one through.</source>
        <translation>每個選項都會使人不符資格。請至少讓一個通過。</translation>
    </message>
    <message>
        <source>no part is for this arm. Give it one.</source>
        <translation>這個試驗組沒有任何部分。請給它一個。</translation>
    </message>
    <message>
        <source>the arm is drawn at random, and nobody enters it. Remove it here.</source>
        <translation>試驗組是隨機抽出的，不由人輸入。請從這裡移除。</translation>
    </message>
    <message>
        <source>it is in the parts {parts:list}. Keep it in one, and give the others a copy.</source>
        <translation>它同時在 {parts:list} 這些部分中。請只留在一個部分，其他部分改用複本。</translation>
    </message>
    <message>
        <source>it has no question. Give it at least one.</source>
        <translation>它沒有任何問題。請至少加入一題。</translation>
    </message>
    <message>
        <source>it is in no part. Add it to a part&apos;s questions.</source>
        <translation>它不在任何部分中。請把它加入某個部分的問題。</translation>
    </message>
    <message>
        <source>it mixes ratings with other questions. Give the ratings a part of their own.</source>
        <translation>它混合了評分與其他問題。請讓評分自成一個部分。</translation>
    </message>
    <message>
        <source>options made of attributes cannot be rated. Give this part sets of stimuli.</source>
        <translation>由屬性組成的方案無法評分。請為這個部分指定刺激集。</translation>
    </message>
    <message>
        <source>only a rating has steps and ends. Remove them.</source>
        <translation>只有評分才有級數與端點。請移除它們。</translation>
    </message>
    <message>
        <source>a rating needs its steps, from 3 to 11, and the labels of its two ends.</source>
        <translation>評分需要級數（3 到 11）以及兩端的標籤。</translation>
    </message>
    <message>
        <source>a rating may be asked only in a control arm. Put it in a part that only control arms have.</source>
        <translation>評分只能在對照組中詢問。請把它放進只有對照組才有的部分。</translation>
    </message>
    <message>
        <source>people may have answered {names:list}. Keep every option, or ask a new question under a new id.</source>
        <translation>可能已有人回答 {names:list}。請保留所有選項，或用新的識別碼另設一題。</translation>
    </message>
    <message>
        <source>its steps cannot change from {steps}. Give it a new id.</source>
        <translation>它的級數不能從 {steps} 更改。請給它新的代號。</translation>
    </message>
    <message>
        <source>it measured {old}, and its part now measures {new}. Give it a new id.</source>
        <translation>它原本測量 {old}，而它所在的部分現在測量 {new}。請給它新的代號。</translation>
    </message>
    <message>
        <source>This study needs each respondent&apos;s {kinds:list}. Give it first.</source>
        <translation>這項研究需要每位受訪者的 {kinds:list}。請先填寫。</translation>
    </message>
    <message>
        <source>The arm is drawn at random, and cannot be given. Start without it.</source>
        <translation>試驗組是隨機抽出的，不能指定。請不要指定，再重新開始。</translation>
    </message>
    <message>
        <source>{codes:list} got different arms on laptops that had not synced. Someone on the roster, or linked as one person, keeps the first, and their answers to the other arm&apos;s own parts are left out.</source>
        <translation>{codes:list} 在尚未同步的筆電上被分到不同的試驗組。名冊上的人或已連結為同一人者，保留第一個試驗組，其在另一試驗組專屬部分的回答不予計入。</translation>
    </message>
    <message>
        <source>People who were given two arms: {n:,}. Each counts in the first, without their answers to the other arm&apos;s own parts. Exclude them if those parts spoil the rest.</source>
        <translation>被分到兩個試驗組的人數：{n:,}。各自計入第一個試驗組，不含其在另一試驗組專屬部分的回答。若那些部分影響了其餘回答，請將其排除。</translation>
    </message>
    <message>
        <source>every part has ratings, so they are a control for nothing. Add a part without.</source>
        <translation>每個部分都是評分，因此沒有可對照的對象。請加入一個沒有評分的部分。</translation>
    </message>
    <message>
        <source>This works on a study of one part, and this study has several. Its export has each part&apos;s findings.</source>
        <translation>這項功能適用於只有一個部分的研究，而這項研究有好幾個。它的匯出檔含有各部分的結果。</translation>
    </message>
    <message>
        <source>Part &quot;{part}&quot;: {said}</source>
        <translation>部分「{part}」：{said}</translation>
    </message>
    <message>
        <source>Each part has its own.</source>
        <translation>各部分有各自的數值。</translation>
    </message>
    <message>
        <source>It cannot be estimated in any part.</source>
        <translation>在任何部分都無法估計。</translation>
    </message>
    <message>
        <source>It takes the answers of at least {n} people in each part.</source>
        <translation>每個部分至少需要 {n} 人的回答。</translation>
    </message>
    <message>
        <source>It needs a figure from both parts.</source>
        <translation>需要兩個部分都有數值。</translation>
    </message>
    <message>
        <source>The answers do not vary, so their error cannot be seen.</source>
        <translation>回答沒有變異，因此看不出誤差。</translation>
    </message>
    <message>
        <source>The binary answers fail a check of the model, so their reliability is withheld.</source>
        <translation>二元回答未通過模型檢查，因此不提供其信度。</translation>
    </message>
    <message>
        <source>One rating of oneself cannot show its own error. Ask two or more on the dimension.</source>
        <translation>單一自我評分無法顯示其誤差。請在此維度上問兩題以上。</translation>
    </message>
    <message>
        <source>It takes two stimuli of a set that three people judged in each part.</source>
        <translation>同一組中需要有兩個刺激，在每個部分都經三人評判。</translation>
    </message>
    <message>
        <source>One part does not yet clearly tell anything apart.</source>
        <translation>其中一個部分尚無法明確區分任何對象。</translation>
    </message>
    <message>
        <source>Too few stimuli were judged in both parts.</source>
        <translation>兩個部分都評判過的刺激太少。</translation>
    </message>
    <message>
        <source>Too few people answered both ways.</source>
        <translation>以兩種方式作答的人太少。</translation>
    </message>
    <message>
        <source>&quot;{cell}&quot; is no step of this rating, which runs from {first} to {last}. Correct it.</source>
        <translation>「{cell}」不是這個評分的級數，它的範圍是 {first} 到 {last}。請更正。</translation>
    </message>
    <message>
        <source>the group &quot;{group}&quot; makes this person ineligible. Correct it, or remove their rows.</source>
        <translation>組別「{group}」使這個人不符資格。請更正，或移除他們的列。</translation>
    </message>
    <message>
        <source>the study has {codes:list} as ineligible. Correct their group, or remove their rows.</source>
        <translation>研究中 {codes:list} 不符資格。請更正他們的組別，或移除他們的列。</translation>
    </message>
    <message>
        <source>{codes:list} have answers to a part that their arm lacks. Correct or remove those rows.</source>
        <translation>{codes:list} 有回答屬於其試驗組沒有的部分。請更正或移除那些列。</translation>
    </message>
    <message>
        <source>there is no arm &quot;{group}&quot;. Correct it.</source>
        <translation>沒有「{group}」這個試驗組。請更正。</translation>
    </message>
    <message>
        <source>Working out each person&apos;s result…</source>
        <translation>正在計算每個人的結果…</translation>
    </message>
    <message>
        <source>there is no attribute &quot;{name}&quot;. {remedy}</source>
        <translation>沒有屬性「{name}」。{remedy}</translation>
    </message>
    <message>
        <source>there is no level &quot;{name}&quot;; a level is named as attribute=level. {remedy}</source>
        <translation>沒有水準「{name}」；水準的寫法是「屬性=水準」。{remedy}</translation>
    </message>
    <message>
        <source>duplicate id &quot;{name}&quot;. Give each attribute an id of its own.</source>
        <translation>代號「{name}」重複。請給每個屬性各自的代號。</translation>
    </message>
    <message>
        <source>an attribute needs two levels or more. Add one, or remove the attribute.</source>
        <translation>一個屬性至少要有兩個水準。請新增一個，或移除這個屬性。</translation>
    </message>
    <message>
        <source>a level is a finite number, or a text that is not empty. Correct it or remove it.</source>
        <translation>水準必須是有限的數字，或非空白的文字。請更正或移除。</translation>
    </message>
    <message>
        <source>&quot;{attribute}&quot; has no level &quot;{name}&quot;. {remedy}</source>
        <translation>「{attribute}」沒有水準「{name}」。{remedy}</translation>
    </message>
    <message>
        <source>the level &quot;{name}&quot; is listed twice. Remove one.</source>
        <translation>水準「{name}」列了兩次。請移除一個。</translation>
    </message>
    <message>
        <source>the comma in &quot;{name}&quot; may mark thousands or decimals. Write it without, or with a point.</source>
        <translation>「{name}」裡的逗號可能是千分位，也可能是小數點。請去掉逗號，或改用小數點。</translation>
    </message>
    <message>
        <source>Options are made of attributes here. Give a level its picture under Attributes.</source>
        <translation>這裡的方案由屬性組成。請在「屬性」中為水準指定圖片。</translation>
    </message>
    <message>
        <source>there are {n:,} attributes, and a study takes {most:,}. Leave some out.</source>
        <translation>有 {n:,} 個屬性，而一項研究最多 {most:,} 個。請刪去一些。</translation>
    </message>
    <message>
        <source>there are {n:,} levels, and an attribute takes {most:,}. Leave some out.</source>
        <translation>有 {n:,} 個水準，而一個屬性最多 {most:,} 個。請刪去一些。</translation>
    </message>
    <message>
        <source>a level is within ±{most:,.0f}. Use a larger unit.</source>
        <translation>水準必須在 ±{most:,.0f} 之內。請改用較大的單位。</translation>
    </message>
    <message>
        <source>a study shows either options made of attributes or stimuli. Remove one of the two, or make a study of each.</source>
        <translation>一項研究只能顯示由屬性組成的方案，或是刺激。請移除其中一種，或各建一項研究。</translation>
    </message>
    <message>
        <source>the level &quot;{name}&quot; holds &quot;{part}&quot;, so two options could have one id. Reword it.</source>
        <translation>水準「{name}」含有「{part}」，可能使兩個方案的代號相同。請改寫。</translation>
    </message>
    <message>
        <source>one end is better, but the numbers are out of order. List them rising or falling.</source>
        <translation>已指定一端較好，但數字沒有依序排列。請由小到大或由大到小列出。</translation>
    </message>
    <message>
        <source>the level &quot;{name}&quot; has nothing to show. Give it a text or a picture.</source>
        <translation>水準「{name}」沒有可顯示的內容。請給它文字或圖片。</translation>
    </message>
    <message>
        <source>must be a picture. Name a PNG, JPEG or SVG file.</source>
        <translation>必須是圖片。請指定 PNG、JPEG 或 SVG 檔。</translation>
    </message>
    <message>
        <source>it names no level. Name the levels that may not come together, or remove it.</source>
        <translation>它沒有列出任何水準。請列出不可同時出現的水準，或將它移除。</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is no option. Give one level of every attribute, in their order, as in &quot;{example}&quot;.</source>
        <translation>「{name}」不是方案。請依屬性的順序各給一個水準，例如「{example}」。</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; has a forbidden combination. Name another option.</source>
        <translation>「{name}」含有禁止的組合。請指定另一個方案。</translation>
    </message>
    <message>
        <source>options are chosen between, two at a time. Make its kind &quot;pair&quot;, or remove it.</source>
        <translation>方案是每次兩個、從中擇一。請把它的類型改為「pair」，或將它移除。</translation>
    </message>
    <message>
        <source>a study cannot change between stimuli and attributes. Make a new study for that.</source>
        <translation>研究不能在刺激與屬性之間轉換。請另建一項研究。</translation>
    </message>
    <message>
        <source>Answers about options ({n:,}) would be lost: they need the attributes {names:list20}, in this order, with numbers kept as numbers and texts as texts. Put them back, or make a new study. Levels and wordings may change.</source>
        <translation>關於方案的回答（{n:,} 筆）將會遺失：它們需要屬性 {names:list20}，順序不變，數字仍是數字、文字仍是文字。請將屬性改回，或另建一項研究。水準與措辭可以更改。</translation>
    </message>
    <message>
        <source>In {language}, options will show {names:list} untranslated. Translate them under Languages.</source>
        <translation>在{language}中，方案的 {names:list} 會以原文顯示。請在「語言」中翻譯。</translation>
    </message>
    <message>
        <source>the attributes and levels ({n})</source>
        <translation>屬性與水準（{n}）</translation>
    </message>
    <message>
        <source>Answers about options ({n:,}) are kept but left out of the results: the attributes were changed elsewhere while people were asked about options such as &quot;{name}&quot;. To count them, edit the attributes back to those.</source>
        <translation>關於方案的回答（{n:,} 筆）仍然保存，但未納入結果：受訪者回答「{name}」這類方案時，屬性已在別處被更改。若要計入，請把屬性改回原樣。</translation>
    </message>
    <message>
        <source>{attribute}: {level}</source>
        <translation>{attribute}：{level}</translation>
    </message>
    <message>
        <source>one unit more ({unit})</source>
        <translation>每多一單位（{unit}）</translation>
    </message>
    <message>
        <source>one unit more</source>
        <translation>每多一單位</translation>
    </message>
    <message>
        <source>The lowest means</source>
        <translation>最低一級代表</translation>
    </message>
    <message>
        <source>The highest means</source>
        <translation>最高一級代表</translation>
    </message>
    <message>
        <source>3 to 11</source>
        <translation>3 到 11</translation>
    </message>
    <message>
        <source>Steps and ends</source>
        <translation>級數與兩端</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部分</translation>
    </message>
    <message>
        <source>Arms</source>
        <translation>試驗組</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>試驗組</translation>
    </message>
    <message>
        <source>Its parts</source>
        <translation>包含的部分</translation>
    </message>
    <message>
        <source>An arm with 2 gets twice the people of an arm with 1.</source>
        <translation>比例為 2 的組，人數是比例為 1 的兩倍。</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>比例</translation>
    </message>
    <message>
        <source>Control arm: its own parts may ask for ratings</source>
        <translation>對照組：它專屬的部分可以使用評分題</translation>
    </message>
    <message>
        <source>Randomisation</source>
        <translation>隨機分派</translation>
    </message>
    <message>
        <source>Balance within</source>
        <translation>分層平衡</translation>
    </message>
    <message>
        <source>Staff see each person&apos;s arm</source>
        <translation>工作人員看得到每個人的試驗組</translation>
    </message>
    <message>
        <source>An arm is one version of the study. Each person is put in one at random; under Parts, say what it gets.</source>
        <translation>試驗組是研究的一個版本。每個人會隨機分到一組；請在「部分」指定各組的內容。</translation>
    </message>
    <message>
        <source>Add an arm…</source>
        <translation>新增試驗組…</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>對照組</translation>
    </message>
    <message>
        <source>Name the arm</source>
        <translation>為試驗組命名</translation>
    </message>
    <message>
        <source>Such as “plain wording”. Respondents never see it.</source>
        <translation>例如「白話問法」。受訪者不會看到。</translation>
    </message>
    <message>
        <source>Background questions</source>
        <translation>背景問題</translation>
    </message>
    <message>
        <source>Such as “How old are you?”</source>
        <translation>例如「您幾歲？」</translation>
    </message>
    <message>
        <source>Saved options name people&apos;s groups, so they stay. To show other words, use Languages under What to ask.</source>
        <translation>已儲存的選項是受訪者的組別名稱，因此不能更改。若要顯示其他文字，請用「要問什麼」下的「語言」。</translation>
    </message>
    <message>
        <source>The respondent</source>
        <translation>受訪者本人</translation>
    </message>
    <message>
        <source>Staff, before they hand over</source>
        <translation>工作人員（交給受訪者之前）</translation>
    </message>
    <message>
        <source>Who answers</source>
        <translation>由誰回答</translation>
    </message>
    <message>
        <source>They may decline to answer</source>
        <translation>可以選擇不回答</translation>
    </message>
    <message>
        <source>Whoever declines this question is ineligible too.</source>
        <translation>不回答這一題的人也視為不符合資格。</translation>
    </message>
    <message>
        <source>Ask only at a person&apos;s first visit</source>
        <translation>只在第一次到訪時詢問</translation>
    </message>
    <message>
        <source>Optional. Asked first, to screen people or to sort them into groups, such as by age.</source>
        <translation>可不設。最先詢問，用來篩選受訪者或將他們分群，例如依年齡。</translation>
    </message>
    <message>
        <source>Add a background question…</source>
        <translation>新增背景問題…</translation>
    </message>
    <message>
        <source>Type to add an option</source>
        <translation>輸入以新增選項</translation>
    </message>
    <message>
        <source>Ineligible</source>
        <translation>不符合資格</translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation>圖片…</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>移除圖片</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>選項</translation>
    </message>
    <message>
        <source>Groups from staff or the roster</source>
        <translation>由工作人員或名冊提供的組別</translation>
    </message>
    <message>
        <source>No sitting without</source>
        <translation>開始前必填</translation>
    </message>
    <message>
        <source>Screens</source>
        <translation>用於篩選</translation>
    </message>
    <message>
        <source>Such as “age”. The answers become groups of this name in the results.</source>
        <translation>例如「年齡」。答案在結果中會成為以此為名的組別。</translation>
    </message>
    <message>
        <source>Name the background question</source>
        <translation>為背景問題命名</translation>
    </message>
    <message>
        <source>The stimuli</source>
        <translation>刺激</translation>
    </message>
    <message>
        <source>About</source>
        <translation>對象</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>部分</translation>
    </message>
    <message>
        <source>Leave it out once its goal is met</source>
        <translation>達成目標後就略過這個部分</translation>
    </message>
    <message>
        <source>Goal and length of this part</source>
        <translation>這個部分的目標與長度</translation>
    </message>
    <message>
        <source>A part is one task. Respondents go through their arm&apos;s parts in this order, with a pause between them.</source>
        <translation>一個部分是一項任務。受訪者依此順序完成所屬試驗組的各部分，中間會稍作停頓。</translation>
    </message>
    <message>
        <source>Add a part…</source>
        <translation>新增部分…</translation>
    </message>
    <message>
        <source>Write a new question</source>
        <translation>撰寫新問題</translation>
    </message>
    <message>
        <source>Only the sets</source>
        <translation>僅限這些集合</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Only for the arms</source>
        <translation>僅限這些試驗組</translation>
    </message>
    <message>
        <source>With no tick, it is for all.</source>
        <translation>都不勾選即適用於全部。</translation>
    </message>
    <message>
        <source>Shown and spoken before it. Optional</source>
        <translation>開始前顯示並朗讀，可不填</translation>
    </message>
    <message>
        <source>Counterbalance: it changes places with the other parts so ticked</source>
        <translation>平衡順序：與其他勾選此項的部分輪換位置</translation>
    </message>
    <message>
        <source>To compare the arms, give a question here the dimension “{name}”.</source>
        <translation>若要比較試驗組，請將這裡某個問題的維度設為「{name}」。</translation>
    </message>
    <message>
        <source>{question} (now in “{part}”)</source>
        <translation>{question}（目前在「{part}」）</translation>
    </message>
    <message>
        <source>Name the part</source>
        <translation>為這個部分命名</translation>
    </message>
    <message>
        <source>Such as “posters”. Respondents never see it.</source>
        <translation>例如「海報」。受訪者不會看到。</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>An id and a code for the respondent. The code is random unless staff or a table give it.</source>
        <translation>受訪者的識別碼與代碼。除非由工作人員或表格指定，代碼是隨機產生的。</translation>
    </message>
    <message>
        <source>A random code with which the respondent can later have their answers erased. Where their own code was made at random or is on a roster, that serves: the last page shows it, and exports hold it.</source>
        <translation>一組隨機代碼，受訪者日後可憑此要求刪除自己的回答。若其本人的代碼是隨機產生或列在名冊上，就以該代碼為準：最後一頁會顯示它，匯出的檔案也含有它。</translation>
    </message>
    <message>
        <source>Labels that staff give the respondent, such as a site or an age band.</source>
        <translation>工作人員給受訪者的標籤，例如地點或年齡層。</translation>
    </message>
    <message>
        <source>The setting of the sitting, and which of the person&apos;s visits it is.</source>
        <translation>場次的情境，以及這是此人的第幾次到訪。</translation>
    </message>
    <message>
        <source>The language in which they were asked.</source>
        <translation>提問所用的語言。</translation>
    </message>
    <message>
        <source>A random id of the laptop, and the date.</source>
        <translation>筆電的隨機識別碼與日期。</translation>
    </message>
    <message>
        <source>Whether it is a test or imported, and its sides and order are real.</source>
        <translation>是否為測試或匯入，以及左右位置與順序是否真實。</translation>
    </message>
    <message>
        <source>What was shown, on which side, and in which wording.</source>
        <translation>呈現了什麼、在哪一側、用哪一種措辭。</translation>
    </message>
    <message>
        <source>Its place in the sitting, and why it was asked.</source>
        <translation>它在場次中的順序，以及提問的原因。</translation>
    </message>
    <message>
        <source>The answer or skip, the seconds that it took, and its setting.</source>
        <translation>回答或跳過、所花的秒數及其情境。</translation>
    </message>
    <message>
        <source>That the respondent took an answer back. The answer stays stored, and is not analysed.</source>
        <translation>受訪者收回了某個回答。該回答仍會保存，但不納入分析。</translation>
    </message>
    <message>
        <source>When and why the sitting ended.</source>
        <translation>場次何時結束、為何結束。</translation>
    </message>
    <message>
        <source>Consent and its wording, a refusal, practice answers, plays of sound or video, ignored taps, faults of media or display, any reason typed or imported, a machine judge&apos;s version and confidence, and where the study has them the arm, the parts and the time of day. Each code on a roster with its groups and whether they declined or erased a sitting, and each correction of a group with its reason.</source>
        <translation>同意及其文字、拒絕、練習的回答、聲音或影片的播放、被忽略的點按、媒體或顯示的故障、輸入或匯入的理由、機器評審的版本與信心，以及研究若有設定時的試驗組、部分與時刻。名冊上的每個代碼及其組別、是否不同意參加或清除過場次，以及每次組別更正及其理由。</translation>
    </message>
    <message>
        <source>That staff excluded or again included someone, and why.</source>
        <translation>工作人員排除或重新納入了某人，以及原因。</translation>
    </message>
    <message>
        <source>That staff said two records are one person.</source>
        <translation>工作人員指出兩筆紀錄是同一個人。</translation>
    </message>
    <message>
        <source>A marker of what was erased, so that no merge or import brings it back.</source>
        <translation>已刪除內容的標記，使合併或匯入不會把它帶回來。</translation>
    </message>
    <message>
        <source>Each version of the study&apos;s own definition.</source>
        <translation>研究定義的每個版本。</translation>
    </message>
    <message>
        <source>No field asks for a name, and nothing is recorded by camera or microphone. Free text (a code, a label or staff&apos;s reason for an exclusion) could still identify someone.</source>
        <translation>沒有任何欄位詢問姓名，也不以相機或麥克風記錄任何內容。自由輸入的文字（代碼、標籤或工作人員的排除理由）仍可能識別出個人。</translation>
    </message>
    <message>
        <source>So could a typed reason for an answer.</source>
        <translation>為回答輸入的理由也是如此。</translation>
    </message>
    <message>
        <source>Records also carry ids and sequence numbers that tie them together.</source>
        <translation>紀錄另帶有識別碼與序號，用來彼此連結。</translation>
    </message>
    <message>
        <source>The time of day is stored, by the laptop&apos;s own clock.</source>
        <translation>時刻會依筆電的時鐘儲存。</translation>
    </message>
    <message>
        <source>The time of day is not stored.</source>
        <translation>時刻不會儲存。</translation>
    </message>
    <message>
        <source>Everything is kept in one study file, with automatic backups on the same laptop. Binquire sends nothing over a network; answers move only when staff copy, sync or export them. A study may be encrypted with a passphrase; exports and reports are not. A withdrawal erases the person&apos;s records from the file and from that laptop&apos;s backups, and from other copies when they are next merged or synced. It does not reach exports that were already made.</source>
        <translation>所有內容都存放在一個研究檔案中，並在同一台筆電上自動備份。Binquire 不經由網路傳送任何資料；只有工作人員複製、同步或匯出時，回答才會移動。研究可以用密碼加密；匯出的檔案與報告則不加密。受訪者退出時，其紀錄會從檔案及該筆電的備份中刪除，其他副本則在下次合併或同步時刪除。已經匯出的檔案不受影響。</translation>
    </message>
    <message>
        <source>The laptop also keeps the last analysis, encrypted. A withdrawal deletes that too.</source>
        <translation>筆電也會加密保存最近一次的分析結果，受訪者退出時一併刪除。</translation>
    </message>
    <message>
        <source>Kind of record</source>
        <translation>紀錄類別</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>錄音</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>欄位</translation>
    </message>
    <message>
        <source>What they hold</source>
        <translation>內容</translation>
    </message>
    <message>
        <source>Level of the microphone</source>
        <translation>麥克風音量</translation>
    </message>
    <message>
        <source>Opening the microphone…</source>
        <translation>正在開啟麥克風…</translation>
    </message>
    <message>
        <source>Say it now, then press Stop.</source>
        <translation>請現在念出來，念完按「停止」。</translation>
    </message>
    <message>
        <source>Recorded. Press Play to listen.</source>
        <translation>已錄好。按「播放」可試聽。</translation>
    </message>
    <message>
        <source>Record again</source>
        <translation>重新錄音</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>無法達成</translation>
    </message>
    <message>
        <source>No set number</source>
        <translation>未設定人數</translation>
    </message>
    <message>
        <source>{likely:,.0f} ({low:,.0f} to {high:,.0f})</source>
        <translation>{likely:,.0f}（{low:,.0f} 至 {high:,.0f}）</translation>
    </message>
    <message>
        <source>Minutes each</source>
        <translation>每人分鐘數</translation>
    </message>
    <message>
        <source>Part “{name}”</source>
        <translation>部分「{name}」</translation>
    </message>
    <message>
        <source>Arm “{name}”</source>
        <translation>試驗組「{name}」</translation>
    </message>
    <message>
        <source>there is no column &quot;code&quot; among {headings:list12}. Put that heading over the codes.</source>
        <translation>{headings:list12} 之中沒有「code」欄。請在代碼上方加上這個標題。</translation>
    </message>
    <message>
        <source>the codes may be in {headings:list}. Head the right column &quot;code&quot;, and no other.</source>
        <translation>代碼可能在 {headings:list}。請只把正確的那一欄命名為「code」。</translation>
    </message>
    <message>
        <source>the arm is drawn at random, so no roster can give it. Remove the column &quot;{column}&quot;.</source>
        <translation>試驗組是隨機分派的，不能由名冊指定。請移除「{column}」欄。</translation>
    </message>
    <message>
        <source>&quot;{column}&quot; is asked at every visit, so no roster can give it. Remove the column.</source>
        <translation>「{column}」每次到訪都會詢問，不能由名冊指定。請移除該欄。</translation>
    </message>
    <message>
        <source>The study has {kinds:list}. Rename the column, or add the group to the study.</source>
        <translation>研究中有 {kinds:list}。請更改欄名，或把該組別加入研究。</translation>
    </message>
    <message>
        <source>&quot;{label}&quot; is no group of the kind &quot;{kind}&quot;. {remedy}</source>
        <translation>「{label}」不是「{kind}」這一類的組別。{remedy}</translation>
    </message>
    <message>
        <source>The study has {labels:list}.</source>
        <translation>研究中有 {labels:list}。</translation>
    </message>
    <message>
        <source>the code is empty. Fill it in, or remove the row.</source>
        <translation>代碼是空的。請填入，或移除該列。</translation>
    </message>
    <message>
        <source>the code &quot;{name}&quot; is also in row {row}. Give each person one row.</source>
        <translation>代碼「{name}」也出現在第 {row} 列。每人只能有一列。</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is too like &quot;{other}&quot; in row {row}: case, spaces, dashes and zeros in front tell no codes apart. Change one, or remove it.</source>
        <translation>「{name}」與第 {row} 列的「{other}」太相似：大小寫、空格、連字號和開頭的零都不能區分代碼。請更改或移除其中一個。</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is {damage}. Format the column as text, and enter the codes again.</source>
        <translation>「{name}」是{damage}。請把該欄設為文字格式，再重新輸入代碼。</translation>
    </message>
    <message>
        <source>a code is one line of at most {most} characters. Shorten it.</source>
        <translation>代碼只能有一行，最多 {most} 個字元。請縮短。</translation>
    </message>
    <message>
        <source>&quot;{cell}&quot; is no number of visits. Give a whole number from 1 to {most}.</source>
        <translation>「{cell}」不是到訪次數。請填入 1 到 {most} 的整數。</translation>
    </message>
    <message>
        <source>it has no codes. Put one in each row, under the heading.</source>
        <translation>沒有任何代碼。請在標題下每列填入一個。</translation>
    </message>
    <message>
        <source>rows with further faults: {n:,}.</source>
        <translation>另有 {n:,} 列有錯誤。</translation>
    </message>
    <message>
        <source>Codes on the roster: {total:,}. New: {added:,}. Changed: {changed:,}.</source>
        <translation>名冊上共 {total:,} 個代碼。新增 {added:,} 個，更改 {changed:,} 個。</translation>
    </message>
    <message>
        <source>Taken off the roster: {codes:list}. Their answers stay.</source>
        <translation>已從名冊移除：{codes:list}。他們的回答會保留。</translation>
    </message>
    <message>
        <source>Not in this table, and still on the roster: {codes:list}.</source>
        <translation>不在此表格中，但仍留在名冊上：{codes:list}。</translation>
    </message>
    <message>
        <source>Left out, since they withdrew: {codes:list}. Delete their rows from your table too.</source>
        <translation>因已退出而略過：{codes:list}。請也從您的表格中刪除這些列。</translation>
    </message>
    <message>
        <source>{codes:list} are on the roster in another spelling, which stays.</source>
        <translation>{codes:list} 已以另一種寫法列在名冊上，並沿用原寫法。</translation>
    </message>
    <message>
        <source>A corrected group stands against the table for {codes:list}.</source>
        <translation>{codes:list} 的組別已更正，以更正為準，不採用表格。</translation>
    </message>
    <message>
        <source>{codes:list} have answered, and this table makes them ineligible. Correct it, or exclude them.</source>
        <translation>{codes:list} 已經作答，而這份表格使他們不符資格。請更正表格，或將他們排除。</translation>
    </message>
    <message>
        <source>Columns left out: {names:list}. To keep one as a group, head it as in &quot;group:site&quot;.</source>
        <translation>略過的欄：{names:list}。若要保留為組別，請把標題寫成「group:site」的形式。</translation>
    </message>
    <message>
        <source>The table gives no &quot;{kind}&quot; for {codes:list}.</source>
        <translation>表格中 {codes:list} 沒有「{kind}」。</translation>
    </message>
    <message>
        <source>The study has no roster now, so any code can start a sitting.</source>
        <translation>研究現在沒有名冊，任何代碼都可以開始作答。</translation>
    </message>
    <message>
        <source>This study has a roster. Give a code that is on it.</source>
        <translation>這項研究有名冊。請輸入名冊上的代碼。</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is not on the roster. Check the code; to add it, import the roster again.</source>
        <translation>「{name}」不在名冊上。請檢查代碼；若要加入，請重新匯入名冊。</translation>
    </message>
    <message>
        <source>The &quot;{kind}&quot; of &quot;{name}&quot; is &quot;{label}&quot;. Leave it out, or correct it first.</source>
        <translation>「{name}」的「{kind}」是「{label}」。請留空，或先更正。</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; came to another laptop, which holds their arm. Sync first, so that they keep it.</source>
        <translation>「{name}」曾在另一台筆電作答，其試驗組記在那裡。請先同步，試驗組才不會改變。</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>待到訪</translation>
    </message>
    <message>
        <source>Due for visit {n}</source>
        <translation>待第 {n} 次到訪</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Stopped early</source>
        <translation>提前停止</translation>
    </message>
    <message>
        <source>Declined</source>
        <translation>不同意參加</translation>
    </message>
    <message>
        <source>Not eligible</source>
        <translation>不符資格</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>A correction needs a reason, for the export&apos;s record. Give one.</source>
        <translation>更正需要理由，以便記入匯出的紀錄。請填寫。</translation>
    </message>
    <message>
        <source>An arm is drawn at random, and can never be changed.</source>
        <translation>試驗組是隨機分派的，永遠不能更改。</translation>
    </message>
    <message>
        <source>There is no kind of group &quot;{kind}&quot;. {remedy}</source>
        <translation>沒有「{kind}」這一類組別。{remedy}</translation>
    </message>
    <message>
        <source>The study has {kinds:list}.</source>
        <translation>研究中有 {kinds:list}。</translation>
    </message>
    <message>
        <source>Everyone needs a &quot;{kind}&quot;. Give one.</source>
        <translation>每個人都必須有「{kind}」。請指定一個。</translation>
    </message>
    <message>
        <source>&quot;{label}&quot; makes someone ineligible. Exclude them instead, with that reason.</source>
        <translation>「{label}」表示不符資格。請改以此理由排除對方。</translation>
    </message>
    <message>
        <source>The &quot;{kind}&quot; of {name} is now &quot;{label}&quot;. The export records the correction.</source>
        <translation>{name} 的「{kind}」現在是「{label}」。匯出時會記錄這項更正。</translation>
    </message>
    <message>
        <source>{name} now has no &quot;{kind}&quot;. The export records the correction.</source>
        <translation>{name} 現在沒有「{kind}」。匯出時會記錄這項更正。</translation>
    </message>
    <message>
        <source>That is what the study has, so nothing was changed.</source>
        <translation>這與研究現有的內容相同，所以沒有更改。</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>勝率</translation>
    </message>
    <message>
        <source>Each person had one wording, at random. A clear difference allows for how many were compared.</source>
        <translation>每人隨機看到一種措辭。判定差異是否明確時，已考慮比較的次數。</translation>
    </message>
    <message>
        <source>Said yes</source>
        <translation>答「是」</translation>
    </message>
    <message>
        <source>No difference between the two wordings is clear.</source>
        <translation>兩種措辭看不出明確的差異。</translation>
    </message>
    <message>
        <source>The two wordings clearly differ for {names}.</source>
        <translation>兩種措辭在{names}上有明確的差異。</translation>
    </message>
    <message>
        <source>Lines show what is still possible, with 95% probability.</source>
        <translation>線段是有 95% 機率的可能範圍。</translation>
    </message>
    <message>
        <source>{name} ({a} against {b})</source>
        <translation>{name}（{a} 對 {b}）</translation>
    </message>
    <message>
        <source>First less second</source>
        <translation>前者減後者</translation>
    </message>
    <message>
        <source>These have no scale in common. Read each part alone.</source>
        <translation>這兩者沒有共同的量尺，請分別看各部分。</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>分數</translation>
    </message>
    <message>
        <source>Differences are in percentage points.</source>
        <translation>差異以百分點表示。</translation>
    </message>
    <message>
        <source>Two wordings</source>
        <translation>兩種措辭</translation>
    </message>
    <message>
        <source>No answers count yet, so there are no methods to report.</source>
        <translation>目前還沒有可計入的回答，因此沒有方法可以報告。</translation>
    </message>
    <message>
        <source>This holds for every part with binary answers.</source>
        <translation>以下適用於每個採用二元回答的部分。</translation>
    </message>
    <message>
        <source>Part {name}.</source>
        <translation>部分{name}。</translation>
    </message>
    <message>
        <source>{n:,} paired choices</source>
        <translation>{n:,} 次成對選擇</translation>
    </message>
    <message>
        <source>{n:,} yes/no answers</source>
        <translation>{n:,} 個是非回答</translation>
    </message>
    <message>
        <source>{n:,} choices between two statements</source>
        <translation>{n:,} 次兩個陳述之間的選擇</translation>
    </message>
    <message>
        <source>{n:,} grades</source>
        <translation>{n:,} 個評分</translation>
    </message>
    <message>
        <source>{n:,} choices of a category</source>
        <translation>{n:,} 次類別選擇</translation>
    </message>
    <message>
        <source>{share} were chosen adaptively</source>
        <translation>{share} 以適性方式選出</translation>
    </message>
    <message>
        <source>{share} were drawn without regard to the answers</source>
        <translation>{share} 的抽取與先前的回答無關</translation>
    </message>
    <message>
        <source>{share} were repeats</source>
        <translation>{share} 為重複提問</translation>
    </message>
    <message>
        <source>{share} were repeats with the sides reversed</source>
        <translation>{share} 為左右對調的重複提問</translation>
    </message>
    <message>
        <source>{share} were attention checks with a known answer</source>
        <translation>{share} 為答案已知的注意力檢核</translation>
    </message>
    <message>
        <source>{share} were anchors with an agreed answer</source>
        <translation>{share} 為有公認答案的定錨樣本</translation>
    </message>
    <message>
        <source>when the running estimate of the score&apos;s SD fell to {sd:g} ({n:,})</source>
        <translation>分數標準差的即時估計降到 {sd:g}（{n:,} 場）</translation>
    </message>
    <message>
        <source>once the person&apos;s side of the cut-off was known ({n:,})</source>
        <translation>已確知受訪者在切點的哪一側（{n:,} 場）</translation>
    </message>
    <message>
        <source>when further questions would have added little ({n:,})</source>
        <translation>再問下去幫助不大（{n:,} 場）</translation>
    </message>
    <message>
        <source>on direct evidence of inattention after a reminder ({n:,})</source>
        <translation>提醒之後仍有不專心的直接證據（{n:,} 場）</translation>
    </message>
    <message>
        <source>because the respondent stopped or left ({n:,})</source>
        <translation>受訪者停止或離開（{n:,} 場）</translation>
    </message>
    <message>
        <source>{n:,} ratings</source>
        <translation>{n:,} 個量表評分</translation>
    </message>
    <message>
        <source>In {sittings}, {people} responded to {questions} about {subject}, and gave {answers}.</source>
        <translation>在 {sittings}中，{people}回答了 {questions}（對象：{subject}），共有 {answers}。</translation>
    </message>
    <message>
        <source>Treated as missing, and not counted above: {missing}.</source>
        <translation>以下視為遺漏值，未計入上述數字：{missing}。</translation>
    </message>
    <message>
        <source>The answers were imported from a table, which cannot show blinding, randomisation or consent.</source>
        <translation>回答是從表格匯入的，表格無法顯示是否採用盲法、隨機化或取得同意。</translation>
    </message>
    <message>
        <source>Of the sittings, {n:,} were imported from a table, which cannot show blinding, randomisation or consent.</source>
        <translation>其中 {n:,} 個場次是從表格匯入的，表格無法顯示是否採用盲法、隨機化或取得同意。</translation>
    </message>
    <message>
        <source>Where the table did not give true screen sides, no side effect was fitted.</source>
        <translation>表格未提供真實的畫面左右位置時，不估計左右位置的效應。</translation>
    </message>
    <message>
        <source>Staff excluded {people}.</source>
        <translation>工作人員排除了 {people}。</translation>
    </message>
    <message>
        <source>No respondent on file was excluded.</source>
        <translation>檔案中沒有受訪者被排除。</translation>
    </message>
    <message>
        <source>Answers were erased after {withdrawals}.</source>
        <translation>因 {withdrawals}而刪除了相關回答。</translation>
    </message>
    <message>
        <source>The study&apos;s definition had {n} versions; the settings given here are those of the last.</source>
        <translation>研究的定義共有 {n} 個版本，此處所列為最後一版的設定。</translation>
    </message>
    <message>
        <source>Binquire {version} put the questions one at a time, on {laptops}.</source>
        <translation>Binquire {version} 在 {laptops}上逐題提問。</translation>
    </message>
    <message>
        <source>Answers were collected between {first} and {last}.</source>
        <translation>回答於 {first} 至 {last} 之間蒐集。</translation>
    </message>
    <message>
        <source>Answers were collected on {date}.</source>
        <translation>回答於 {date} 蒐集。</translation>
    </message>
    <message>
        <source>Consent was recorded on screen in {sittings}.</source>
        <translation>有 {sittings}在畫面上記錄了同意。</translation>
    </message>
    <message>
        <source>Of the {questions} put, {shares}.</source>
        <translation>在提出的 {questions}中，{shares}。</translation>
    </message>
    <message>
        <source>The adaptive choice sought the most expected information about {aim} for each expected second.</source>
        <translation>適性選題以每一預期秒數所得的期望資訊量最大為原則，所求的資訊是：{aim}。</translation>
    </message>
    <message>
        <source>The researcher declared that no stimulus revealed its origin; the data cannot show this.</source>
        <translation>研究者聲明沒有任何刺激透露其來源；這一點無法由資料證實。</translation>
    </message>
    <message>
        <source>Left and right were balanced.</source>
        <translation>左右位置經過平衡。</translation>
    </message>
    <message>
        <source>The part was limited to {questions} or {minutes:g} minutes; the median sitting held {median:g}.</source>
        <translation>這個部分以 {questions}或 {minutes:g} 分鐘為限；各場次題數的中位數為 {median:g}。</translation>
    </message>
    <message>
        <source>A sitting was limited to {questions} or {minutes:g} minutes; the median sitting held {median:g}.</source>
        <translation>每個場次以 {questions}或 {minutes:g} 分鐘為限；各場次題數的中位數為 {median:g}。</translation>
    </message>
    <message>
        <source>Sittings ended early {reasons}; their answers were kept.</source>
        <translation>場次提早結束的原因為：{reasons}；這些回答均予保留。</translation>
    </message>
    <message>
        <source>The goal, which these answers met, was {goal}.</source>
        <translation>目標是：{goal}。這些回答已達成目標。</translation>
    </message>
    <message>
        <source>The goal, which these answers had not met, was {goal}.</source>
        <translation>目標是：{goal}。這些回答尚未達成目標。</translation>
    </message>
    <message>
        <source>For failing a hard check, {stimuli} got no verdict or rank.</source>
        <translation>有 {stimuli}未通過硬性檢查，因此沒有判定或名次。</translation>
    </message>
    <message>
        <source>Stimuli were ordered within their set by a written policy.</source>
        <translation>各集合內的刺激依書面規則排序。</translation>
    </message>
    <message>
        <source>The posterior was sampled in Binquire {version} by Markov chain Monte Carlo with Pólya–gamma augmentation ({chains} chains, {draws:,} draws kept).</source>
        <translation>後驗分布由 Binquire {version} 以馬可夫鏈蒙地卡羅法配合 Pólya–gamma 資料擴增抽樣（{chains} 條鏈，保留 {draws:,} 次抽樣）。</translation>
    </message>
    <message>
        <source>Where tastes were strong, Hamiltonian steps also moved all terms together.</source>
        <translation>個人喜好差異大時，另以漢米爾頓步驟同時更新所有項。</translation>
    </message>
    <message>
        <source>The largest rank-normalised, folded split R-hat was {rhat}, and the scores&apos; least effective sample size was {least} (at least {low} for 19 scores in 20).</source>
        <translation>經秩常態化與摺疊的分半 R-hat 最大為 {rhat}，分數的有效樣本數最小為 {least}（每 20 個分數中有 19 個至少為 {low}）。</translation>
    </message>
    <message>
        <source>That leaves out the spreads and the lapse rate, which did not count towards convergence (R-hat up to {rhat}, least effective sample size {least}).</source>
        <translation>上述數字不含離散程度與失誤率，這兩者不列入收斂的判斷（R-hat 最大 {rhat}，有效樣本數最小 {least}）。</translation>
    </message>
    <message>
        <source>The fit did not meet the criteria for convergence, so its figures may be wrong.</source>
        <translation>這次配適未達收斂標準，數字可能有誤。</translation>
    </message>
    <message>
        <source>Intervals for scores are central 95% credible intervals.</source>
        <translation>分數的區間為中央 95% 可信區間。</translation>
    </message>
    <message>
        <source>Each respondent&apos;s own scores were the population&apos;s plus their posterior departure from it, centred within the person and pooled over their visits. One was called high or low for them where the posterior probability of its sign reached {confidence:g}, with no correction for their number.</source>
        <translation>每位受訪者本人的分數，是母體分數加上其個人偏離的後驗估計，在個人內置中，並合併各次到訪。正負號的後驗機率達到 {confidence:g} 時，判定該項對此人偏高或偏低，未作多重比較校正。</translation>
    </message>
    <message>
        <source>A respondent was placed above or below the cut-off of {cutoff:g} where the posterior probability of that side reached {confidence:g}, and was otherwise undecided. This is screening, not diagnosis.</source>
        <translation>受訪者位於切點 {cutoff:g} 某一側的後驗機率達到 {confidence:g} 時，判定為高於或低於切點，否則列為未定。這是篩檢，不是診斷。</translation>
    </message>
    <message>
        <source>The first page counts what each respondent&apos;s own page says, which comes from a quicker approximation for their latest visit. The counts by the full fit are among the findings.</source>
        <translation>第一頁的人數是依每位受訪者的個人結果頁計算，該頁來自對其最近一次到訪的較快近似。依完整配適計算的人數列在「完整的發現」中。</translation>
    </message>
    <message>
        <source>Equivalence was tested between neighbours in the order of scores only.</source>
        <translation>只對分數排序中相鄰者檢驗是否相當。</translation>
    </message>
    <message>
        <source>Contrasts were judged by simultaneous intervals within each factor.</source>
        <translation>各項對比以同一因子內的聯立區間判定。</translation>
    </message>
    <message>
        <source>Changes since the first visit, and their differences between groups, were taken from the same draws. They use everyone&apos;s answers, and take a missed visit to be missing at random.</source>
        <translation>自第一次到訪以來的變化及其組別差異，取自同一批抽樣。計算使用所有人的回答，並假設缺席的到訪屬於隨機遺漏。</translation>
    </message>
    <message>
        <source>Posterior predictive checks of the residuals tested {checks}.</source>
        <translation>以殘差的後驗預測檢查檢驗了{checks}。</translation>
    </message>
    <message>
        <source>No misfit was both beyond chance and large enough to matter.</source>
        <translation>沒有任何不符之處既超出機遇範圍又大到有影響。</translation>
    </message>
    <message>
        <source>On {dimension}, the check of {check} failed; what rests on it was withheld.</source>
        <translation>{dimension}未通過{check}的檢查；以此為依據的結果不予呈現。</translation>
    </message>
    <message>
        <source>The scores&apos; intervals were widened {times:.2f} times.</source>
        <translation>分數的區間已放寬為 {times:.2f} 倍。</translation>
    </message>
    <message>
        <source>Two halves of the respondents, fitted apart, agreed within their errors on {dimension} ({figures}).</source>
        <translation>受訪者分成兩半分別配適，在{dimension}上的結果於誤差範圍內一致（{figures}）。</translation>
    </message>
    <message>
        <source>Two halves of the respondents, fitted apart, differed beyond their errors on {dimension} ({figures}).</source>
        <translation>受訪者分成兩半分別配適，在{dimension}上的差異超出誤差範圍（{figures}）。</translation>
    </message>
    <message>
        <source>The answers did not allow a check that each question worked alike on every visit.</source>
        <translation>現有回答不足以檢查每個問題在各次到訪的作用是否相同。</translation>
    </message>
    <message>
        <source>Skips on {dimension} were not spread at random. Giving every skipped question the one answer or the other moved a mean by at most {down} down and {up} up.</source>
        <translation>{dimension}的跳過並非隨機分布。把所有跳過的問題都填入其中一種回答，平均最多下降 {down}、上升 {up}。</translation>
    </message>
    <message>
        <source>The halves predicted each other&apos;s answers as well as the model expected ({figures}).</source>
        <translation>兩半互相預測對方回答的表現符合模型的預期（{figures}）。</translation>
    </message>
    <message>
        <source>The halves predicted each other&apos;s answers worse than the model expected ({figures}).</source>
        <translation>兩半互相預測對方回答的表現不如模型的預期（{figures}）。</translation>
    </message>
    <message>
        <source>log loss {loss:.3f}; expected {expected:.3f}; by chance {chance:.3f}</source>
        <translation>對數損失 {loss:.3f}；預期 {expected:.3f}；隨機猜測 {chance:.3f}</translation>
    </message>
    <message>
        <source>A stimulus&apos;s win rate is the model&apos;s chance that an attentive person drawn at random from the population puts it above another stimulus of its set in the first pair question, averaged over those others.</source>
        <translation>刺激的勝率，是模型估計從母體隨機抽出一位專心作答的人，在第一個成對問題中把它排在同組另一個刺激之上的機率，並對同組其他刺激取平均。</translation>
    </message>
    <message>
        <source>Stimuli that no chain of answers linked were not compared.</source>
        <translation>沒有任何一連串回答相連的刺激，彼此不作比較。</translation>
    </message>
    <message>
        <source>Stimuli that they are shown</source>
        <translation>呈現給他們的刺激</translation>
    </message>
    <message>
        <source>the scores</source>
        <translation>各項分數</translation>
    </message>
    <message>
        <source>which stimuli are best</source>
        <translation>哪些刺激最好</translation>
    </message>
    <message>
        <source>a posterior SD of at most {sd:g} for every score</source>
        <translation>每個分數的後驗標準差不超過 {sd:g}</translation>
    </message>
    <message>
        <source>to find the best {keep} among rival stimuli, such that with probability {confidence:g} nothing left out was better by over {margin:g}</source>
        <translation>在互相競爭的刺激中找出最好的 {keep} 個，使落選者沒有一個勝出超過 {margin:g} 的機率達到 {confidence:g}</translation>
    </message>
    <message>
        <source>The rest ({n:,}) were attention checks, which bear on attention only.</source>
        <translation>其餘 {n:,} 個是注意力檢核，只用來判斷是否專心。</translation>
    </message>
    <message>
        <source>a Bradley–Terry form for pairs of stimuli</source>
        <translation>成對刺激採 Bradley–Terry 形式</translation>
    </message>
    <message>
        <source>each respondent&apos;s taste for each stimulus</source>
        <translation>每位受訪者對每個刺激的個人喜好</translation>
    </message>
    <message>
        <source>One stimulus was called better than another, or equivalent to it within {margin:g}, only where all such claims on a dimension held jointly with posterior probability {confidence:g}.</source>
        <translation>只有當同一維度上所有這類主張同時成立的後驗機率達到 {confidence:g}，才判定一個刺激優於另一個，或兩者在 {margin:g} 之內相當。</translation>
    </message>
    <message>
        <source>One level was called better than another, or equivalent to it within {margin:g}, only where all such claims on a dimension held jointly with posterior probability {confidence:g}.</source>
        <translation>只有當同一維度上所有這類主張同時成立的後驗機率達到 {confidence:g}，才判定一個水準優於另一個，或兩者在 {margin:g} 之內相當。</translation>
    </message>
    <message>
        <source>Options made of attributes, two at a time</source>
        <translation>由屬性組成的方案，每次兩個</translation>
    </message>
    <message>
        <source>pairs of options</source>
        <translation>成對的方案</translation>
    </message>
    <message>
        <source>the worths</source>
        <translation>各項效用值</translation>
    </message>
    <message>
        <source>which levels are best</source>
        <translation>哪些水準最好</translation>
    </message>
    <message>
        <source>a posterior SD of at most {sd:g} for every difference between two levels of an attribute</source>
        <translation>同一屬性任兩個水準之差的後驗標準差不超過 {sd:g}</translation>
    </message>
    <message>
        <source>to find the best {keep} of each attribute&apos;s levels, such that with probability {confidence:g} no other was better by over {margin:g}</source>
        <translation>找出每個屬性最好的 {keep} 個水準，使其他水準沒有一個勝出超過 {margin:g} 的機率達到 {confidence:g}</translation>
    </message>
    <message>
        <source>a mixed logit form for pairs of options (Train, 2009)</source>
        <translation>成對方案採混合 logit 形式（Train, 2009）</translation>
    </message>
    <message>
        <source>each respondent&apos;s taste for each level</source>
        <translation>每位受訪者對每個水準的個人喜好</translation>
    </message>
    <message>
        <source>Themselves</source>
        <translation>他們自己</translation>
    </message>
    <message>
        <source>themselves</source>
        <translation>他們自己</translation>
    </message>
    <message>
        <source>the respondent&apos;s own score</source>
        <translation>受訪者本人的分數</translation>
    </message>
    <message>
        <source>The rest ({n:,}) were repeats or attention checks, which bear on attention only.</source>
        <translation>其餘 {n:,} 個是重複提問或注意力檢核，只用來判斷是否專心。</translation>
    </message>
    <message>
        <source>For the effects compared, the prior was multiplied by the spread, to leave no mass at 0.</source>
        <translation>對於要比較的效應，先驗分布再乘上離散程度，使其在 0 處沒有機率質量。</translation>
    </message>
    <message>
        <source>the respondent&apos;s own scores</source>
        <translation>受訪者本人的各項分數</translation>
    </message>
    <message>
        <source>the respondent&apos;s side of the cut-off</source>
        <translation>受訪者在切點的哪一側</translation>
    </message>
    <message>
        <source>the labels still in doubt</source>
        <translation>仍有疑問的標籤</translation>
    </message>
    <message>
        <source>to settle every label, or give it up after {raters}</source>
        <translation>確定每個標籤，或在 {raters}之後放棄</translation>
    </message>
    <message>
        <source>{goal}, with at least {people}</source>
        <translation>{goal}，且至少有 {people}</translation>
    </message>
    <message>
        <source>a two-parameter logistic form for yes/no questions</source>
        <translation>是非題採雙參數邏輯斯形式</translation>
    </message>
    <message>
        <source>the difference of two statements&apos; log-odds for a choice between them</source>
        <translation>兩個陳述之間的選擇採兩者對數勝算之差</translation>
    </message>
    <message>
        <source>a mean for each set</source>
        <translation>每個集合的平均</translation>
    </message>
    <message>
        <source>a mean for each condition</source>
        <translation>每個條件的平均</translation>
    </message>
    <message>
        <source>context effects</source>
        <translation>情境效應</translation>
    </message>
    <message>
        <source>visit effects</source>
        <translation>到訪效應</translation>
    </message>
    <message>
        <source>variation between a person&apos;s visits</source>
        <translation>同一人各次到訪之間的變異</translation>
    </message>
    <message>
        <source>learnt factors by which those tastes were correlated</source>
        <translation>使這些喜好彼此相關的因素（由資料學得）</translation>
    </message>
    <message>
        <source>their taste for each condition</source>
        <translation>他們對每個條件的喜好</translation>
    </message>
    <message>
        <source>how sharply each respondent discriminated</source>
        <translation>每位受訪者的分辨程度</translation>
    </message>
    <message>
        <source>each respondent&apos;s tendency to say yes</source>
        <translation>每位受訪者回答「是」的傾向</translation>
    </message>
    <message>
        <source>a general and a personal preference for one side</source>
        <translation>整體與個人對某一側的偏好</translation>
    </message>
    <message>
        <source>Scores on {names} are on the scale of the calibrated questions.</source>
        <translation>{names}的分數採用已校準問題的量尺。</translation>
    </message>
    <message>
        <source>Scores on {names} are the mean of people&apos;s own log-odds in the first pair question.</source>
        <translation>{names}的分數，是各人在第一個成對問題中的對數勝算的平均。</translation>
    </message>
    <message>
        <source>Scores on {names} are standardised to mean 0 and SD 1.</source>
        <translation>{names}的分數已標準化為平均 0、標準差 1。</translation>
    </message>
    <message>
        <source>Scores on {names} are too few to standardise.</source>
        <translation>{names}的分數太少，無法標準化。</translation>
    </message>
    <message>
        <source>For the scores, a Bayesian hierarchical model was fitted to {answers}, with {forms}.</source>
        <translation>分數由貝氏階層模型配適 {answers}而得，其中{forms}。</translation>
    </message>
    <message>
        <source>The rest ({n:,}) were grades, categories or attention checks.</source>
        <translation>其餘 {n:,} 個是評分、類別或注意力檢核。</translation>
    </message>
    <message>
        <source>Calibrated parameters were held fixed for {questions}.</source>
        <translation>有 {questions}的參數已校準並固定不變。</translation>
    </message>
    <message>
        <source>Answers to {names} ran against the other questions, and were keyed opposite to the study&apos;s definition.</source>
        <translation>{names}的回答與其他問題方向相反，因此以和研究定義相反的方向計分。</translation>
    </message>
    <message>
        <source>{factor} effects</source>
        <translation>{factor}效應</translation>
    </message>
    <message>
        <source>an interaction of {factor} and visit</source>
        <translation>{factor}與到訪的交互作用</translation>
    </message>
    <message>
        <source>The model allowed for {terms}.</source>
        <translation>模型納入了{terms}。</translation>
    </message>
    <message>
        <source>Effects had normal priors whose spreads were learnt under half-t priors (for the scores, scale {scale:g} and {freedom:g} degrees of freedom).</source>
        <translation>各效應採常態先驗分布，其離散程度在半 t 先驗下由資料學得（分數的尺度為 {scale:g}，自由度為 {freedom:g}）。</translation>
    </message>
    <message>
        <source>Any effects of groups, contexts and visits, and any variation between a person&apos;s visits, had heavy tails (a spike-and-slab mixture of two normals), so that a few large differences were not shrunk away.</source>
        <translation>組別、情境與到訪的效應，以及同一人各次到訪之間的變異，均採厚尾分布（兩個常態分布的尖峰與平板混合），以免少數大的差異被收縮掉。</translation>
    </message>
    <message>
        <source>The correlations of the {n} dimensions were learnt under an LKJ prior.</source>
        <translation>{n} 個維度之間的相關在 LKJ 先驗下由資料學得。</translation>
    </message>
    <message>
        <source>A mixture over styles of answering gave less weight to answers that probably ignored the question.</source>
        <translation>作答風格的混合模型，讓很可能沒有理會問題的回答權重較低。</translation>
    </message>
    <message>
        <source>Attentive respondents were estimated to give {mean:.1%} of their answers at random (95% interval {lower:.1%} to {upper:.1%}), and the scores allow for that.</source>
        <translation>估計專心的受訪者有 {mean:.1%} 的回答是隨機給出的（95% 區間 {lower:.1%} 至 {upper:.1%}），分數已將此納入考量。</translation>
    </message>
    <message>
        <source>A mixture over respondents found {n} camps with different views ({shares} of the population); scores are their weighted average, given that number of camps.</source>
        <translation>受訪者的混合模型找到 {n} 個看法不同的陣營（分別占母體的 {shares}）；分數是在此陣營數下各陣營的加權平均。</translation>
    </message>
    <message>
        <source>A search for clusters of respondents with opposite views found none.</source>
        <translation>未發現看法相反的受訪者群集。</translation>
    </message>
    <message>
        <source>“{name}” ({first} to {last})</source>
        <translation>「{name}」（{first} 至 {last}）</translation>
    </message>
    <message>
        <source>“{name}” ({n} levels)</source>
        <translation>「{name}」（{n} 個水準）</translation>
    </message>
    <message>
        <source>Each option had one level of {attributes}.</source>
        <translation>每個方案在下列屬性各有一個水準：{attributes}。</translation>
    </message>
    <message>
        <source>In the pairs that Binquire composed, the options differed in at most {attributes} (partial profiles; Kessels, Jones and Goos, 2011).</source>
        <translation>在 Binquire 組成的配對中，兩個方案最多有 {attributes}不同（部分輪廓；Kessels, Jones and Goos, 2011）。</translation>
    </message>
    <message>
        <source>It left out the forbidden combinations of levels ({n}).</source>
        <translation>禁用的水準組合（{n} 種）不會出現。</translation>
    </message>
    <message>
        <source>A pair in which one option was plainly better served only as an attention check.</source>
        <translation>其中一個方案明顯較好的配對，只用作注意力檢核。</translation>
    </message>
    <message>
        <source>Adaptive pairs came from a Bayesian optimal design on the running posterior, found by coordinate exchange (Meyer and Nachtsheim, 1995).</source>
        <translation>適性配對來自以即時後驗分布為基礎的貝氏最適設計，並以座標交換法求得（Meyer and Nachtsheim, 1995）。</translation>
    </message>
    <message>
        <source>An option&apos;s worth was the sum of its levels&apos; worths; levels are reported against the first.</source>
        <translation>方案的效用值是各水準效用值的總和；各水準以第一個水準為基準呈現。</translation>
    </message>
    <message>
        <source>A number had one slope.</source>
        <translation>數值屬性只有一個斜率。</translation>
    </message>
    <message>
        <source>An attribute&apos;s importance is the range of a person&apos;s own worths of it, as a share of the sum of such ranges, averaged over people simulated from the fitted population.</source>
        <translation>屬性的重要性，是個人對該屬性各水準效用值的全距占所有屬性全距總和的比例，再對由配適母體模擬出的人取平均。</translation>
    </message>
    <message>
        <source>A trade-off is the negative ratio of a mean worth to a number&apos;s mean slope. Its interval inverts the test of that ratio on the posterior draws (Fieller, 1954), and is unbounded where the slope may be zero.</source>
        <translation>取捨值是平均效用值與數值屬性平均斜率之比的負值。其區間由後驗抽樣上對該比值的檢定反推而得（Fieller, 1954）；斜率可能為零時，區間沒有界限。</translation>
    </message>
    <message>
        <source>from {low} ({first}) to {high} ({last})</source>
        <translation>從 {low}（{first}）到 {high}（{last}）</translation>
    </message>
    <message>
        <source>{arm} (control)</source>
        <translation>{arm}（對照組）</translation>
    </message>
    <message>
        <source>The arms are {arms}, in the ratio {ratio}.</source>
        <translation>試驗組為{arms}，比例為 {ratio}。</translation>
    </message>
    <message>
        <source>It does so within each combination of {names}.</source>
        <translation>分派在{names}的每種組合內分別進行。</translation>
    </message>
    <message>
        <source>A place is drawn only when someone takes it, and a person who returns keeps their arm.</source>
        <translation>有人加入時才抽出名額，再次到訪的人留在原來的試驗組。</translation>
    </message>
    <message>
        <source>Staff can see a person&apos;s arm.</source>
        <translation>工作人員看得到受訪者的試驗組。</translation>
    </message>
    <message>
        <source>Staff&apos;s screens do not name a person&apos;s arm.</source>
        <translation>工作人員的畫面不顯示受訪者的試驗組。</translation>
    </message>
    <message>
        <source>Each laptop allocates eligible people in its own permuted blocks, of {small} or {large} at random.</source>
        <translation>每台筆電以各自的隨機排列區塊分派符合資格者，區塊大小隨機為 {small} 或 {large}。</translation>
    </message>
    <message>
        <source>A sitting began with background questions ({names}).</source>
        <translation>每個場次先問背景問題（{names}）。</translation>
    </message>
    <message>
        <source> or </source>
        <translation>或</translation>
    </message>
    <message>
        <source>Whoever answered {answers} to {question}, or declined to, was ineligible.</source>
        <translation>對{question}回答{answers}或拒答者，不符合資格。</translation>
    </message>
    <message>
        <source>Of {people} who started, {barred:,} proved ineligible and {allocated:,} went on.</source>
        <translation>開始作答的 {people}中，{barred:,} 位不符合資格，{allocated:,} 位繼續作答。</translation>
    </message>
    <message>
        <source>An imported table gave its respondents&apos; arms, and cannot show how they were allocated.</source>
        <translation>匯入的表格載有受訪者的試驗組，但無法顯示分派的方式。</translation>
    </message>
    <message>
        <source>{part} (in {arms})</source>
        <translation>{part}（限{arms}）</translation>
    </message>
    <message>
        <source>The parts were {parts}. Each was analysed alone.</source>
        <translation>各部分為{parts}，每個部分單獨分析。</translation>
    </message>
    <message>
        <source>The order of {parts} was counterbalanced by a Williams design; the rest kept their places.</source>
        <translation>{parts}的順序以 Williams 設計作對抗平衡，其餘部分位置不變。</translation>
    </message>
    <message>
        <source>New people were spared {parts} once its goal was met.</source>
        <translation>{parts}達成目標後，新的受訪者不必再作答。</translation>
    </message>
    <message>
        <source>Ratings were asked without adapting, and moved no binary score: {ratings}.</source>
        <translation>量表評分不採適性提問，也不影響二元回答的分數：{ratings}。</translation>
    </message>
    <message>
        <source>Binary answers and ratings were compared by signal to noise (the variance of true scores over their error variance) for each minute of answering on a target, skips and checks included. One was called better where the 95% interval of the difference left out zero, with no allowance for several dimensions.</source>
        <translation>二元回答與量表評分，以對每個對象每作答一分鐘（含跳過與檢核）的訊噪比（真分數變異數除以誤差變異數）比較。差異的 95% 區間不含零時判定其中一種較好，未對多個維度作校正。</translation>
    </message>
    <message>
        <source>For stimuli, both arms were scored by the same least squares, with a level for each person&apos;s ratings, errors clustered by person, and jackknife intervals over people.</source>
        <translation>對於刺激，兩個試驗組以相同的最小平方法計分，每個人的評分各有一個基準，誤差依人作群集調整，區間以對人的摺刀法求得。</translation>
    </message>
    <message>
        <source>About oneself, the ratings&apos; error came from their internal consistency, with jackknife intervals, and that of binary answers from their Fisher information in each posterior draw.</source>
        <translation>對於自陳，量表評分的誤差取自其內部一致性，附摺刀法區間；二元回答的誤差則取自每次後驗抽樣的 Fisher 資訊量。</translation>
    </message>
    <message>
        <source>Wordings in different arms were compared as independent estimates, with Bonferroni&apos;s correction.</source>
        <translation>不同試驗組的措辭視為獨立的估計值加以比較，並作 Bonferroni 校正。</translation>
    </message>
    <message>
        <source>a severity for each rater</source>
        <translation>每位評分者的嚴苛度</translation>
    </message>
    <message>
        <source>a consistency for each rater (a factor on their log-odds)</source>
        <translation>每位評分者的一致性（其對數勝算的乘數）</translation>
    </message>
    <message>
        <source>each rater&apos;s own view of each stimulus</source>
        <translation>每位評分者對每個刺激的個人看法</translation>
    </message>
    <message>
        <source>an ideal rating of each stimulus on each question, which its raters share</source>
        <translation>每個刺激在每個問題上由評分者共有的理想評分</translation>
    </message>
    <message>
        <source>each rater&apos;s view of each condition (with heavy tails)</source>
        <translation>每位評分者對每個條件的看法（厚尾分布）</translation>
    </message>
    <message>
        <source>Labels were inferred from each rater&apos;s first answer by a Bayesian latent class model, with an ability and a lean for each rater and an easiness for each stimulus, fitted by Hamiltonian Monte Carlo.</source>
        <translation>標籤由每位評分者的第一次回答，以貝氏潛在類別模型推論；模型含每位評分者的能力與偏向，以及每個刺激的容易度，並以漢米爾頓蒙地卡羅法配適。</translation>
    </message>
    <message>
        <source>Their probabilities allow for errors that raters share, by a fixed rule that grows with the share of hard stimuli.</source>
        <translation>標籤的機率以固定規則考量評分者共同的錯誤，困難刺激的比例越高，調整越大。</translation>
    </message>
    <message>
        <source>It also grows with how often dissenting raters coincide.</source>
        <translation>持異議的評分者越常彼此一致，調整也越大。</translation>
    </message>
    <message>
        <source>A label was called settled at probability {confidence:g}, with at least {raters}.</source>
        <translation>機率達到 {confidence:g} 且至少有 {raters}時，標籤視為已確定。</translation>
    </message>
    <message>
        <source>The probabilities were calibrated on {gold} by a Bayesian logistic regression, which changed no label.</source>
        <translation>機率以 {gold}經貝氏邏輯斯迴歸校準，校準不改變任何標籤。</translation>
    </message>
    <message>
        <source>No label was checked against a gold answer, so the figures show agreement among raters, not accuracy.</source>
        <translation>沒有任何標籤與標準答案核對過，因此數字代表評分者之間的一致程度，而非正確率。</translation>
    </message>
    <message>
        <source>Accuracy was measured on a random sample of {labels}, with Wilson&apos;s interval.</source>
        <translation>正確率以隨機抽出的 {labels}測量，並附 Wilson 區間。</translation>
    </message>
    <message>
        <source>The labels of {anchors} were fixed at the agreed answer.</source>
        <translation>{anchors}的標籤固定為公認答案。</translation>
    </message>
    <message>
        <source>Grades were fitted in Binquire {version} by a Bayesian many-facet partial credit model, with {terms}. Effects had normal priors whose spreads were learnt under half-t priors, and intervals are central 95% credible intervals.</source>
        <translation>評分由 Binquire {version} 以貝氏多面向部分給分模型配適，模型含{terms}。各效應採常態先驗分布，其離散程度在半 t 先驗下由資料學得；區間為中央 95% 可信區間。</translation>
    </message>
    <message>
        <source>steps for each question</source>
        <translation>每個問題的級距</translation>
    </message>
    <message>
        <source>As in the hierarchical rater model (Patz, Junker, Johnson and Mariano, 2002), but with continuous ideal ratings, a score is what lies behind a stimulus&apos;s ideal ratings, so further raters narrow it only so far.</source>
        <translation>如同階層評分者模型（Patz, Junker, Johnson and Mariano, 2002），但理想評分為連續值：分數是刺激各項理想評分背後的量，因此增加評分者只能把區間縮小到一定程度。</translation>
    </message>
    <message>
        <source>Markov chain Monte Carlo ({chains} chains, {draws:,} draws kept) gave a largest R-hat of {rhat} over the scores, and a least effective sample size of {least}.</source>
        <translation>馬可夫鏈蒙地卡羅法（{chains} 條鏈，保留 {draws:,} 次抽樣）所得分數的 R-hat 最大為 {rhat}，有效樣本數最小為 {least}。</translation>
    </message>
    <message>
        <source>The fit of the grades did not meet the criteria for convergence, so its figures may be wrong.</source>
        <translation>評分的配適未達收斂標準，數字可能有誤。</translation>
    </message>
    <message>
        <source>Infit, outfit and the signs of rater effects set each rater&apos;s grades against grades replicated by the model.</source>
        <translation>Infit、outfit 與評分者效應的跡象，是把每位評分者的評分與模型複製出的評分相比而得。</translation>
    </message>
    <message>
        <source>Agreement (Krippendorff&apos;s alpha and the coefficients beside it) was computed on each person&apos;s first answers, with jackknife intervals over the stimuli.</source>
        <translation>一致性（Krippendorff&apos;s alpha 及並列的其他係數）以每個人的第一次回答計算，區間以對刺激的摺刀法求得。</translation>
    </message>
    <message>
        <source>Agreement used only answers that were randomly assigned.</source>
        <translation>一致性的計算只採用隨機分派的回答。</translation>
    </message>
    <message>
        <source>The ICCs have F intervals.</source>
        <translation>ICC 採用 F 區間。</translation>
    </message>
    <message>
        <source>Variance components were estimated by Henderson&apos;s method I, and negative estimates were set to 0.</source>
        <translation>變異成分以 Henderson 第一法估計，負的估計值設為 0。</translation>
    </message>
    <message>
        <source>The answers of {judges} were analysed apart, and are in none of the counts above.</source>
        <translation>{judges}的回答另行分析，未計入上述任何數字。</translation>
    </message>
    <message>
        <source>Their side bias is the order effect of a Bradley–Terry fit in which a tie counts as half.</source>
        <translation>其左右偏誤是 Bradley–Terry 配適中的順序效應，平手以一半計。</translation>
    </message>
    <message>
        <source>A machine&apos;s offset is the mean over the stimuli of its answer less people&apos;s, with a t interval; for people in general, its variance was clustered by both stimulus and person.</source>
        <translation>機器的偏差是它的回答減去人的回答後對各刺激取平均，附 t 區間；推論到一般人時，變異數同時依刺激與人作群集調整。</translation>
    </message>
    <message>
        <source>Cascades were cross-fitted over {n} folds of the stimuli, and compared with their rivals by exact sign tests with Holm&apos;s correction.</source>
        <translation>串接流程以刺激的 {n} 折交叉配適，並以精確符號檢定加上 Holm 校正與其他做法比較。</translation>
    </message>
    <message>
        <source>A judge&apos;s bias by kind of stimulus is their mean gap from other people on one condition or set less that on the rest, with a t interval. It was called clear at {alarm:.0%} after Bonferroni&apos;s correction, if it exceeded {least:g} SD of people&apos;s answers, both with and without allowing for the judge&apos;s use of the scale or the sides.</source>
        <translation>評審對某類刺激的偏誤，是他在某個條件或集合上與其他人的平均差距，減去在其餘刺激上的差距，附 t 區間。無論是否考量該評審使用量尺或左右位置的習慣，偏誤經 Bonferroni 校正後都達 {alarm:.0%} 顯著水準，且超過人們回答的 {least:g} 個標準差，才判定為明確。</translation>
    </message>
    <message>
        <source>{n} anchor</source>
        <translation>{n} 個定錨樣本</translation>
    </message>
    <message>
        <source>{n} anchors</source>
        <translation>{n} 個定錨樣本</translation>
    </message>
    <message>
        <source>{n} attribute</source>
        <translation>{n} 個屬性</translation>
    </message>
    <message>
        <source>{n} attributes</source>
        <translation>{n} 個屬性</translation>
    </message>
    <message>
        <source>{n} laptop</source>
        <translation>{n} 台筆電</translation>
    </message>
    <message>
        <source>{n} laptops</source>
        <translation>{n} 台筆電</translation>
    </message>
    <message>
        <source>{n} gold answer</source>
        <translation>{n} 個標準答案</translation>
    </message>
    <message>
        <source>{n} gold answers</source>
        <translation>{n} 個標準答案</translation>
    </message>
    <message>
        <source>{n} label</source>
        <translation>{n} 個標籤</translation>
    </message>
    <message>
        <source>{n} labels</source>
        <translation>{n} 個標籤</translation>
    </message>
    <message>
        <source>{n} machine judge</source>
        <translation>{n} 個機器評審</translation>
    </message>
    <message>
        <source>{n} machine judges</source>
        <translation>{n} 個機器評審</translation>
    </message>
    <message>
        <source>{n} question</source>
        <translation>{n} 個問題</translation>
    </message>
    <message>
        <source>{n} questions</source>
        <translation>{n} 個問題</translation>
    </message>
    <message>
        <source>{n} rater</source>
        <translation>{n} 位評分者</translation>
    </message>
    <message>
        <source>{n} raters</source>
        <translation>{n} 位評分者</translation>
    </message>
    <message>
        <source>{n} sitting</source>
        <translation>{n} 個場次</translation>
    </message>
    <message>
        <source>{n} sittings</source>
        <translation>{n} 個場次</translation>
    </message>
    <message>
        <source>{n} skip</source>
        <translation>{n} 次跳過</translation>
    </message>
    <message>
        <source>{n} skips</source>
        <translation>{n} 次跳過</translation>
    </message>
    <message>
        <source>{n} tie</source>
        <translation>{n} 次平手</translation>
    </message>
    <message>
        <source>{n} ties</source>
        <translation>{n} 次平手</translation>
    </message>
    <message>
        <source>{n} withdrawal</source>
        <translation>{n} 次退出</translation>
    </message>
    <message>
        <source>{n} withdrawals</source>
        <translation>{n} 次退出</translation>
    </message>
    <message>
        <source>How sure</source>
        <translation>有多確定</translation>
    </message>
    <message>
        <source>What to do next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Also found</source>
        <translation>其他發現</translation>
    </message>
    <message>
        <source>Shown are the first {n} of {all}.</source>
        <translation>只顯示 {all} 個中的前 {n} 個。</translation>
    </message>
    <message>
        <source>Working out how far the study has got…</source>
        <translation>正在計算研究的進度…</translation>
    </message>
    <message>
        <source>The study has reached its goal. You may stop here, or go on collecting.</source>
        <translation>研究已達成目標。可以就此停止，也可以繼續蒐集。</translation>
    </message>
    <message>
        <source>It is too early to say how many more respondents the goal needs.</source>
        <translation>現在還說不準達成目標需要再多少位受訪者。</translation>
    </message>
    <message>
        <source>About 1 more respondent needed to reach the goal.</source>
        <translation>大約再 1 位受訪者就能達成目標。</translation>
    </message>
    <message>
        <source>About {n:,} more respondents needed to reach the goal.</source>
        <translation>大約再 {n:,} 位受訪者就能達成目標。</translation>
    </message>
    <message>
        <source>For their result, leave the kiosk and open Respondents. Set a PIN to see the next here.</source>
        <translation>要看對方的結果，請離開作答畫面並開啟「受訪者」。設定 PIN 碼後，下一位的結果可在這裡查看。</translation>
    </message>
    <message>
        <source>Show the result for {code}</source>
        <translation>顯示 {code} 的結果</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試一次</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Hand over</source>
        <translation>交給受訪者</translation>
    </message>
    <message>
        <source>The PIN is set. Leaving now takes it.</source>
        <translation>PIN 碼已設定。現在離開時需要輸入。</translation>
    </message>
    <message>
        <source>Figure {n}. {title}</source>
        <translation>圖 {n}&#x3000;{title}</translation>
    </message>
    <message>
        <source>Who was asked</source>
        <translation>受訪對象</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>地點</translation>
    </message>
    <message>
        <source>For what task</source>
        <translation>任務</translation>
    </message>
    <message>
        <source>How it was shown</source>
        <translation>呈現方式</translation>
    </message>
    <message>
        <source>a thing that people are shown, such as a picture or a text.</source>
        <translation>呈現給人看或聽的東西，例如圖片或文字。</translation>
    </message>
    <message>
        <source>sitting</source>
        <translation>場次</translation>
    </message>
    <message>
        <source>one person&apos;s turn at answering.</source>
        <translation>一個人作答一次。</translation>
    </message>
    <message>
        <source>the quality or state that is scored.</source>
        <translation>被計分的特質或狀態。</translation>
    </message>
    <message>
        <source>adaptive</source>
        <translation>適性</translation>
    </message>
    <message>
        <source>chosen from the answers so far, to learn the most.</source>
        <translation>依目前已有的回答挑選，以求得到最多資訊。</translation>
    </message>
    <message>
        <source>anchor</source>
        <translation>定錨樣本</translation>
    </message>
    <message>
        <source>a case with an agreed answer, used to train and check raters.</source>
        <translation>有公認答案的樣本，用來訓練與檢核評分者。</translation>
    </message>
    <message>
        <source>the range that holds the true value with 95% probability, drawn as a line or in brackets.</source>
        <translation>有 95% 的機率包含真值的範圍，以線段或方括號表示。</translation>
    </message>
    <message>
        <source>a scale for chances, on which 0 is 50%, 1 is 73% and 2 is 88%.</source>
        <translation>表示機率的一種量尺，0 是 50%，1 是 73%，2 是 88%。</translation>
    </message>
    <message>
        <source>SD</source>
        <translation>標準差</translation>
    </message>
    <message>
        <source>standard deviation, the usual distance from the mean.</source>
        <translation>與平均之間通常的距離。</translation>
    </message>
    <message>
        <source>Bayesian</source>
        <translation>貝氏</translation>
    </message>
    <message>
        <source>stating what is known as probabilities.</source>
        <translation>以機率表達所知的統計方法。</translation>
    </message>
    <message>
        <source>hierarchical</source>
        <translation>階層</translation>
    </message>
    <message>
        <source>people may differ, and how much is learnt too.</source>
        <translation>容許人與人不同，差異的大小也一併估計。</translation>
    </message>
    <message>
        <source>prior</source>
        <translation>先驗</translation>
    </message>
    <message>
        <source>what is assumed before the answers.</source>
        <translation>在看到回答之前所作的假設。</translation>
    </message>
    <message>
        <source>posterior</source>
        <translation>後驗</translation>
    </message>
    <message>
        <source>what is known after the answers.</source>
        <translation>看過回答之後所知的情形。</translation>
    </message>
    <message>
        <source>Bradley–Terry</source>
        <translation>Bradley–Terry</translation>
    </message>
    <message>
        <source>the chance of a choice follows the gap between two scores.</source>
        <translation>選擇的機率取決於兩個分數的差距。</translation>
    </message>
    <message>
        <source>two-parameter logistic</source>
        <translation>雙參數邏輯斯</translation>
    </message>
    <message>
        <source>each question has its own sharpness and difficulty.</source>
        <translation>每個問題各有其鑑別度與難度。</translation>
    </message>
    <message>
        <source>mixed logit</source>
        <translation>混合 logit</translation>
    </message>
    <message>
        <source>each person chooses by worths of their own.</source>
        <translation>每個人依自己的效用值作選擇。</translation>
    </message>
    <message>
        <source>latent class</source>
        <translation>潛在類別</translation>
    </message>
    <message>
        <source>the true label is unseen, and inferred from raters who may err.</source>
        <translation>真正的標籤看不到，而是從可能出錯的評分者推論。</translation>
    </message>
    <message>
        <source>partial credit</source>
        <translation>部分給分</translation>
    </message>
    <message>
        <source>a model of ordered grades, with a threshold between each two.</source>
        <translation>有序評分的模型，相鄰兩級之間各有一個門檻。</translation>
    </message>
    <message>
        <source>half-t</source>
        <translation>半 t</translation>
    </message>
    <message>
        <source>a cautious assumption about a spread, which still allows a large one.</source>
        <translation>對離散程度的保守假設，但仍容許很大的值。</translation>
    </message>
    <message>
        <source>LKJ</source>
        <translation>LKJ</translation>
    </message>
    <message>
        <source>the usual prior for correlations.</source>
        <translation>相關係數常用的先驗分布。</translation>
    </message>
    <message>
        <source>mixture</source>
        <translation>混合模型</translation>
    </message>
    <message>
        <source>a model with several types of people or answers.</source>
        <translation>容許有幾種類型的人或回答的模型。</translation>
    </message>
    <message>
        <source>lapse rate</source>
        <translation>失誤率</translation>
    </message>
    <message>
        <source>how often attentive people still answer at random.</source>
        <translation>專心的人仍然隨機作答的頻率。</translation>
    </message>
    <message>
        <source>Monte Carlo</source>
        <translation>蒙地卡羅</translation>
    </message>
    <message>
        <source>computing by drawing many plausible values, in runs called chains.</source>
        <translation>抽出大量合理的數值來計算，每一串抽樣稱為一條鏈。</translation>
    </message>
    <message>
        <source>Pólya–gamma</source>
        <translation>Pólya–gamma</translation>
    </message>
    <message>
        <source>an exact way to draw those values for binary answers.</source>
        <translation>針對二元回答精確抽出這些數值的方法。</translation>
    </message>
    <message>
        <source>R-hat</source>
        <translation>R-hat</translation>
    </message>
    <message>
        <source>near 1 when the chains agree, which is called convergence.</source>
        <translation>各條鏈一致時接近 1，稱為收斂。</translation>
    </message>
    <message>
        <source>effective sample size</source>
        <translation>有效樣本數</translation>
    </message>
    <message>
        <source>how many independent draws the chains are worth; not a count of people.</source>
        <translation>這些鏈相當於多少次獨立抽樣；不是人數。</translation>
    </message>
    <message>
        <source>credible interval</source>
        <translation>可信區間</translation>
    </message>
    <message>
        <source>the range that holds the true value with that probability.</source>
        <translation>以該機率包含真值的範圍。</translation>
    </message>
    <message>
        <source>an answer less what the model expected.</source>
        <translation>回答減去模型的預期。</translation>
    </message>
    <message>
        <source>if A beats B and B beats C, then A beats C.</source>
        <translation>若 A 勝過 B、B 勝過 C，則 A 勝過 C。</translation>
    </message>
    <message>
        <source>whether the questions measure one thing.</source>
        <translation>各個問題是否測量同一件事。</translation>
    </message>
    <message>
        <source>no two questions are near copies.</source>
        <translation>沒有兩個問題幾乎重複。</translation>
    </message>
    <message>
        <source>an option is worth the sum of its levels.</source>
        <translation>方案的效用值等於各水準的總和。</translation>
    </message>
    <message>
        <source>RMS z</source>
        <translation>RMS z</translation>
    </message>
    <message>
        <source>the usual gap between the halves, in standard errors; about 1 is as expected.</source>
        <translation>兩半之間通常的差距，以標準誤為單位；約為 1 即符合預期。</translation>
    </message>
    <message>
        <source>log loss</source>
        <translation>對數損失</translation>
    </message>
    <message>
        <source>the error of a prediction; lower is better.</source>
        <translation>預測的誤差，越低越好。</translation>
    </message>
    <message>
        <source>jackknife</source>
        <translation>摺刀法</translation>
    </message>
    <message>
        <source>finding an error by leaving out one case at a time.</source>
        <translation>每次去掉一個個案，藉此估計誤差。</translation>
    </message>
    <message>
        <source>Bonferroni</source>
        <translation>Bonferroni</translation>
    </message>
    <message>
        <source>a stricter test where many are made.</source>
        <translation>同時作許多檢定時採用較嚴格的標準。</translation>
    </message>
    <message>
        <source>ICC</source>
        <translation>ICC</translation>
    </message>
    <message>
        <source>intraclass correlation, the share of the grades&apos; variation that is due to the stimuli.</source>
        <translation>組內相關，即評分的變異中來自刺激的比例。</translation>
    </message>
    <message>
        <source>kappa</source>
        <translation>kappa</translation>
    </message>
    <message>
        <source>agreement beyond chance, from 0 for none to 1 for full.</source>
        <translation>扣除機遇後的一致程度，0 為毫無，1 為完全。</translation>
    </message>
    <message>
        <source>gold answer</source>
        <translation>標準答案</translation>
    </message>
    <message>
        <source>one that is known to be true.</source>
        <translation>已知為正確的答案。</translation>
    </message>
    <message>
        <source>{word}:</source>
        <translation>{word}：</translation>
    </message>
    <message>
        <source>permuted block</source>
        <translation>隨機排列區塊</translation>
    </message>
    <message>
        <source>a shuffled run of places that keeps the arms in their ratio.</source>
        <translation>一段打亂順序的名額，使各試驗組維持既定比例。</translation>
    </message>
    <message>
        <source>Williams design</source>
        <translation>Williams 設計</translation>
    </message>
    <message>
        <source>orders in which each part follows each other equally often.</source>
        <translation>讓每個部分緊接在其他各部分之後的次數都相同的排序方式。</translation>
    </message>
    <message>
        <source>To pass on. These show the pictures and the groups, but name no respondent:</source>
        <translation>可以轉寄。這些檔案含有圖片和組別，但不會指出任何受訪者：</translation>
    </message>
    <message>
        <source>The findings. The first page can be sent alone.</source>
        <translation>研究發現。第一頁可以單獨寄出。</translation>
    </message>
    <message>
        <source>The method, to paste into a paper.</source>
        <translation>研究方法，可貼進論文。</translation>
    </message>
    <message>
        <source>For an ethics board: all that respondents see, and what is stored.</source>
        <translation>供倫理審查：受訪者會看到的全部內容，以及會儲存哪些資料。</translation>
    </message>
    <message>
        <source>The answers, with no codes, dates, laptops or typed reasons.</source>
        <translation>所有回答，不含代碼、日期、筆電或輸入的理由。</translation>
    </message>
    <message>
        <source>To keep private. These hold each person&apos;s code and answers, and are not encrypted:</source>
        <translation>請勿外流。這些檔案含有每個人的代碼和回答，而且沒有加密：</translation>
    </message>
    <message>
        <source>The findings, the answers and the people, as one workbook.</source>
        <translation>研究發現、回答和受訪者，合為一本活頁簿。</translation>
    </message>
    <message>
        <source>The other tables, for statistics programs. codebook.csv explains every column.</source>
        <translation>其餘的表格，供統計軟體使用。codebook.csv 說明每個欄位。</translation>
    </message>
    <message>
        <source>That may take dozens of people, or hundreds. An estimate comes once some have answered.</source>
        <translation>可能需要數十人，甚至數百人。有一些人作答後就會提供估計。</translation>
    </message>
    <message>
        <source>Several people must answer for each one.</source>
        <translation>每一個都需要好幾個人作答。</translation>
    </message>
    <message>
        <source>Each person gets a result of their own. Done when {n:,} have answered.</source>
        <translation>每個人都有自己的結果。滿 {n:,} 人回答即完成。</translation>
    </message>
    <message>
        <source>Each person gets a result of their own. Ask as many as you like.</source>
        <translation>每個人都有自己的結果，人數不限。</translation>
    </message>
    <message>
        <source>Done when every label is {sure}% sure.</source>
        <translation>每個標籤都有 {sure}% 的把握即完成。</translation>
    </message>
    <message>
        <source>Done when the best {n:,} are {sure}% sure.</source>
        <translation>對前 {n:,} 名有 {sure}% 的把握即完成。</translation>
    </message>
    <message>
        <source>Done when the winner is {sure}% sure.</source>
        <translation>對第一名有 {sure}% 的把握即完成。</translation>
    </message>
    <message>
        <source>Done when each feature&apos;s worth is known. Small differences may stay open.</source>
        <translation>得知每項特點的價值即完成，細微的差異可能仍無定論。</translation>
    </message>
    <message>
        <source>Done when each one is measured precisely, not just put in order.</source>
        <translation>每一項都測得精確（而不只是排出順序）時即完成。</translation>
    </message>
    <message>
        <source>Done when the broad order is known. Close ones may stay tied.</source>
        <translation>得知大致的順序即完成，相近的可能仍不分高下。</translation>
    </message>
</context>
</TS>
