<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<extra-po-header-last_translator>Model-translated; not checked by a native speaker</extra-po-header-last_translator>
<context>
  <name>charts</name>
  <message><source>Chart to show</source>
    <translation>要顯示的圖表</translation></message>
  <message><source>Save chart…</source>
    <translation>儲存圖表…</translation></message>
  <message><source>ask more respondents</source>
    <translation>邀請更多受訪者</translation></message>
  <message><source>Grades and categories are counted, but they are not scored.</source>
    <translation>等第與類別會計入數量，但不計分。</translation></message>
  <message><source>There are no yes/no or pair answers, so any scores are the prior's and say nothing about the targets.</source>
    <translation>目前沒有是非題或二選一的回答，分數只反映先驗，不代表評分對象。</translation></message>
  <message><source>The fit has not converged, so its scores and intervals may be wrong. More answers usually mend this.</source>
    <translation>模型尚未收斂，分數與區間可能有誤。通常增加回答即可改善。</translation></message>
  <message><source>Answers do not link everything on "{dimension}". Do not compare scores across unlinked parts.</source>
    <translation>回答尚未連結「{dimension}」上的所有對象。請勿比較未連結部分之間的分數。</translation></message>
  <message><source>Answers to "{name}" run against its dimension, which blurs the scores. If its wording is the other way round, change its "reverse" and save that as a correction.</source>
    <translation>「{name}」的回答與其向度的方向相反，使分數變得模糊。若它是反向措辭，請更改它的「反向」設定，並儲存為更正。</translation></message>
  <message><source>Respondents form {n} camps. Scores are their average; see each camp's own.</source>
    <translation>受訪者分成 {n} 個陣營。分數是各陣營的平均，請另看各陣營的分數。</translation></message>
  <message><source>These questions work differently by {factor}: {questions}.</source>
    <translation>這些問題在不同{factor}下表現不一：{questions}。</translation></message>
  <message><source>{n} such answers were fitted</source>
    <translation>已擬合 {n} 個此類回答</translation></message>
  <message><source>{n} of {all} answers were asked by Binquire; a table cannot show this</source>
    <translation>{all} 個回答中有 {n} 個由 Binquire 提問；表格無法證明這一點</translation></message>
  <message><source>{n} of {all} answers were asked by Binquire</source>
    <translation>{all} 個回答中有 {n} 個由 Binquire 提問</translation></message>
  <message><source>there are no stimuli</source>
    <translation>沒有刺激</translation></message>
  <message><source>the text of "{name}" names its condition</source>
    <translation>「{name}」的文字透露了它的條件</translation></message>
  <message><source>there is only one thing to ask</source>
    <translation>只有一件事可問</translation></message>
  <message><source>sittings differ in their order</source>
    <translation>各場次的順序不同</translation></message>
  <message><source>no two sittings differ in their order</source>
    <translation>各場次的順序都相同</translation></message>
  <message><source>no question has sides</source>
    <translation>沒有分左右的問題</translation></message>
  <message><source>there are too few answers with real sides</source>
    <translation>記有真實左右位置的回答太少</translation></message>
  <message><source>each was on the left about half the time</source>
    <translation>每一項約有一半的次數在左邊</translation></message>
  <message><source>some stood mostly on one side</source>
    <translation>有些項目多半出現在同一邊</translation></message>
  <message><source>respondent effects take {least} respondents, and there are {n}</source>
    <translation>估計受訪者效應需要 {least} 位受訪者，目前有 {n} 位</translation></message>
  <message><source>R-hat is at most {rhat}, with {n} effective draws</source>
    <translation>R-hat 最高為 {rhat}，有效抽樣數為 {n}</translation></message>
  <message><source>answers do not link everything on {dimension}</source>
    <translation>回答尚未連結 {dimension} 上的所有對象</translation></message>
  <message><source>answers link all that is compared</source>
    <translation>回答已連結所有要比較的對象</translation></message>
  <message><source>{n} of {all} were chosen adaptively</source>
    <translation>{all} 題中有 {n} 題為適性選出</translation></message>
  <message><source>{dimension}: too few answers or respondents</source>
    <translation>{dimension}：回答或受訪者太少</translation></message>
  <message><source>too few respondents have held-out answers</source>
    <translation>有保留回答的受訪者太少</translation></message>
  <message><source>log loss {loss} against {chance} by chance</source>
    <translation>對數損失為 {loss}，隨機猜測為 {chance}</translation></message>
  <message><source>no pair was answered with its sides reversed</source>
    <translation>沒有任何配對在左右對調後再次作答</translation></message>
  <message><source>{n} of {all} agree; clearly over half must</source>
    <translation>{all} 次中有 {n} 次一致；須明顯過半</translation></message>
  <message><source>all answers come from one context and one group</source>
    <translation>所有回答都來自同一情境與同一組別</translation></message>
  <message><source>every question works alike by {factor}</source>
    <translation>每個問題在不同{factor}下表現一致</translation></message>
  <message><source>{questions} works differently by {factor}</source>
    <translation>{questions} 在不同{factor}下表現不一</translation></message>
  <message><source>too few answers to tell for {questions} by {factor}</source>
    <translation>回答太少，無法判斷 {questions} 在不同{factor}下的表現</translation></message>
  <message><source>see the contrasts by {factor}</source>
    <translation>請見各{factor}的對比</translation></message>
  <message><source>there are none to report</source>
    <translation>沒有可報告的差異</translation></message>
  <message><source>Yes/no or pair answers</source>
    <translation>是非題或二選一的回答</translation></message>
  <message><source>Blind stimuli</source>
    <translation>刺激不透露來源</translation></message>
  <message><source>Randomised order</source>
    <translation>順序隨機</translation></message>
  <message><source>Balanced sides</source>
    <translation>左右平衡</translation></message>
  <message><source>A converged fit of question and respondent effects</source>
    <translation>問題與受訪者效應的擬合已收斂</translation></message>
  <message><source>Linked data</source>
    <translation>資料互相連結</translation></message>
  <message><source>Adaptive asking</source>
    <translation>適性提問</translation></message>
  <message><source>Halves of the respondents replicate each other</source>
    <translation>兩半受訪者的結果互相重現</translation></message>
  <message><source>Held-out answers are predicted better than chance</source>
    <translation>對保留回答的預測優於隨機</translation></message>
  <message><source>Reversals agree</source>
    <translation>左右對調後選擇一致</translation></message>
  <message><source>Questions work alike in two or more contexts or groups</source>
    <translation>問題在兩個以上的情境或組別中表現一致</translation></message>
  <message><source>Real differences between them are reported</source>
    <translation>已報告其間的真實差異</translation></message>
  <message><source>collect answers to yes/no or pair questions</source>
    <translation>蒐集是非題或二選一的回答</translation></message>
  <message><source>keep the names of conditions out of the stimuli</source>
    <translation>不要讓刺激中出現條件的名稱</translation></message>
  <message><source>collect more pair answers in the kiosk, which balances the sides</source>
    <translation>用作答畫面蒐集更多二選一的回答，它會平衡左右</translation></message>
  <message><source>go on until answers link everything that is compared</source>
    <translation>繼續蒐集，直到回答連結所有要比較的對象</translation></message>
  <message><source>let Binquire choose the questions adaptively</source>
    <translation>讓 Binquire 適性選題</translation></message>
  <message><source>ask more respondents, to see whether two halves of them give the same result</source>
    <translation>邀請更多受訪者，看兩半的人是否得到相同結果</translation></message>
  <message><source>collect more answers, to see whether the scores predict new ones</source>
    <translation>蒐集更多回答，看分數能否預測新的回答</translation></message>
  <message><source>collect more full sittings, to see whether choices hold when the sides are swapped</source>
    <translation>蒐集更多完整的場次，看左右對調後選擇是否不變</translation></message>
  <message><source>show that the questions work alike in two or more groups or contexts, with enough respondents in each</source>
    <translation>證明問題在兩個以上的組別或情境中表現一致，且各有足夠的受訪者</translation></message>
  <message><source>record each respondent's group or context</source>
    <translation>記錄每位受訪者的組別或情境</translation></message>
  <message><source>allow longer sittings, so that some pairs are asked again with the sides swapped</source>
    <translation>加長場次，讓部分配對能左右對調後再問一次</translation></message>
  <message><source>Stimuli, in the same order as the rows</source>
    <translation>刺激（順序與各列相同）</translation></message>
  <message><source>Views of the results</source>
    <translation>結果的檢視方式</translation></message>
  <message><source>Findings</source>
    <translation>主要發現</translation></message>
  <message><source>Code</source>
    <translation>代碼</translation></message>
  <message><source>Answers</source>
    <translation>回答數</translation></message>
  <message><source>Skipped</source>
    <translation>略過</translation></message>
  <message><source>Seconds</source>
    <translation>秒數</translation></message>
  <message><source>Inattention</source>
    <translation>不專心</translation></message>
  <message><source>Notes</source>
    <translation>備註</translation></message>
  <message><source>Everyone who took part</source>
    <translation>所有參與者</translation></message>
  <message><source>Excluded: {reason}</source>
    <translation>已排除：{reason}</translation></message>
  <message><source>Find a code</source>
    <translation>尋找代碼</translation></message>
  <message><source>Exclude…</source>
    <translation>排除…</translation></message>
  <message><source>Include again</source>
    <translation>重新納入</translation></message>
  <message><source>Withdraw…</source>
    <translation>撤回…</translation></message>
  <message><source>Excluding keeps the answers out of the results and can be undone. Withdrawing erases them.</source>
    <translation>排除只是不把回答計入結果，可以復原。撤回則會清除回答。</translation></message>
  <message><source>Camp {n}</source>
    <translation>陣營 {n}</translation></message>
  <message><source>Scores</source>
    <translation>分數</translation></message>
  <message><source>Verdicts</source>
    <translation>判定</translation></message>
  <message><source>Checks and ordering</source>
    <translation>檢查與排序</translation></message>
  <message><source>Camps</source>
    <translation>陣營</translation></message>
  <message><source>Contrasts</source>
    <translation>對比</translation></message>
  <message><source>Progress</source>
    <translation>進度</translation></message>
  <message><source>Comparisons</source>
    <translation>比較</translation></message>
  <message><source>Questions</source>
    <translation>問題</translation></message>
  <message><source>Respondents</source>
    <translation>受訪者</translation></message>
  <message><source>Burden</source>
    <translation>負擔</translation></message>
  <message><source>Laptops</source>
    <translation>筆電</translation></message>
  <message><source>Grade</source>
    <translation>等級</translation></message>
  <message><source>By the question's place in its sitting. The band holds the middle half of the times. Later places come only from those who went on, and none is shown that very few reached. Burden never enters a score.</source>
    <translation>依問題在場次中的順序呈現。色帶涵蓋中間一半的作答時間。後段只來自繼續作答的人，極少人答到的位置不顯示。負擔絕不計入分數。</translation></message>
  <message><source>Skipped or tied</source>
    <translation>略過或平手</translation></message>
  <message><source>Choice changed when the sides were reversed</source>
    <translation>左右對調後改變選擇</translation></message>
  <message><source>Answer changed on a repeat</source>
    <translation>重複提問時改變回答</translation></message>
  <message><source>Sittings left early</source>
    <translation>提早離開的場次</translation></message>
  <message><source>9 in 10 within {seconds}</source>
    <translation>九成在 {seconds} 秒內</translation></message>
  <message><source>{have} of {want}</source>
    <translation>{have}／{want}</translation></message>
  <message><source>Sittings still going</source>
    <translation>仍在進行的場次</translation></message>
  <message><source>Place in the sitting</source>
    <translation>場次中的第幾題</translation></message>
  <message><source>Burden through a sitting</source>
    <translation>場次中的負擔變化</translation></message>
  <message><source>The order of asking is not known, so burden through a sitting cannot be shown.</source>
    <translation>提問順序不明，因此無法顯示場次中的負擔變化。</translation></message>
  <message><source>Median seconds</source>
    <translation>秒數中位數</translation></message>
  <message><source>Change in time over ten questions</source>
    <translation>每十題的作答時間變化</translation></message>
  <message><source>Measure</source>
    <translation>指標</translation></message>
  <message><source>Value [95% interval]</source>
    <translation>數值 [95% 區間]</translation></message>
  <message><source>Detail</source>
    <translation>說明</translation></message>
  <message><source>Each camp's own scores with 95% intervals. Disagreement is a finding, not an error.</source>
    <translation>各陣營自己的分數與 95% 區間。意見分歧是一項發現，不是誤差。</translation></message>
  <message><source>Camp</source>
    <translation>陣營</translation></message>
  <message><source>Share of the population [95% interval]</source>
    <translation>母體占比 [95% 區間]</translation></message>
  <message><source>The size of each camp</source>
    <translation>各陣營的大小</translation></message>
  <message><source>Shown are the {n} of {all} stimuli on which they differ most.</source>
    <translation>圖中是 {all} 個刺激中差異最大的 {n} 個。</translation></message>
  <message><source>Asked: {pairs}.</source>
    <translation>已提問：{pairs}。</translation></message>
  <message><source>Heaviest line: {answers}</source>
    <translation>最粗的線：{answers}</translation></message>
  <message><source>A line joins two stimuli that were compared; heavier means more answers. Scores fall clockwise.</source>
    <translation>連線表示兩個刺激曾被比較，越粗代表回答越多。分數沿順時針遞減。</translation></message>
  <message><source>Each cell is a pair, shaded by its answers. Rows run set by set, from the highest score down.</source>
    <translation>每一格是一組配對，深淺表示回答數。各列依集合排列，分數由高到低。</translation></message>
  <message><source>Answers link all that is compared.</source>
    <translation>回答已連結所有要比較的對象。</translation></message>
  <message><source>Some stimuli are not linked yet.</source>
    <translation>有些刺激尚未連結。</translation></message>
  <message><source>Not asked</source>
    <translation>未提問</translation></message>
  <message><source>Answers: {n}</source>
    <translation>回答數：{n}</translation></message>
  <message><source>There are too many stimuli to chart every pair. The exported tables list them.</source>
    <translation>刺激太多，無法畫出每一組配對。請見匯出的表格。</translation></message>
  <message><source>Comparison graph</source>
    <translation>比較關係圖</translation></message>
  <message><source>Lines are 95% intervals. Judge a difference by its own interval, not by the overlap of these.</source>
    <translation>線段是 95% 區間。判斷差異時請看差異本身的區間，不要看這些線段是否重疊。</translation></message>
  <message><source>Each 95% interval is for that difference alone. The verdict allows for how many were compared, so an interval can leave out zero and still be uncertain (hollow dot).</source>
    <translation>每個 95% 區間只針對該項差異。判定已考慮比較的次數，因此區間即使不含零，仍可能是不確定（空心點）。</translation></message>
  <message><source>Scores by {factor}</source>
    <translation>各{factor}的分數</translation></message>
  <message><source>overall</source>
    <translation>整體</translation></message>
  <message><source>Shown are the {n} clearest of {all}.</source>
    <translation>圖中是 {all} 項中最明確的 {n} 項。</translation></message>
  <message><source>Mean [95% interval]</source>
    <translation>平均 [95% 區間]</translation></message>
  <message><source>Difference [95% interval]</source>
    <translation>差異 [95% 區間]</translation></message>
  <message><source>Verdict</source>
    <translation>判定</translation></message>
  <message><source>Difference</source>
    <translation>差異</translation></message>
  <message><source>Some of these cannot be compared with each other: no chain of answers links them.</source>
    <translation>其中有些無法互相比較：沒有回答把它們連結起來。</translation></message>
  <message><source>Differences by {factor}</source>
    <translation>{factor}之間的差異</translation></message>
  <message><source>The study is {share} of the way to its goal.</source>
    <translation>研究已完成目標的 {share}。</translation></message>
  <message><source>Each dot is one score. The lower it lies, the better that score is known.</source>
    <translation>每個點是一個分數。位置越低，該分數越精確。</translation></message>
  <message><source>No number of respondents was set as a goal.</source>
    <translation>尚未設定受訪者人數的目標。</translation></message>
  <message><source>The study has reached its goal.</source>
    <translation>研究已達成目標。</translation></message>
  <message><source>Each bar is full when that part of the goal is met.</source>
    <translation>長條填滿即表示該項目標已達成。</translation></message>
  <message><source>For the same precision a fixed design would need an estimated {fixed}; this study took {asked}.</source>
    <translation>要達到相同的精確度，固定設計估計需要 {fixed}；本研究用了 {asked} 個。</translation></message>
  <message><source>Posterior SD</source>
    <translation>後驗標準差</translation></message>
  <message><source>Respondents still needed: roughly {n}.</source>
    <translation>大約還需要 {n} 位受訪者。</translation></message>
  <message><source>{have}, goal {want}</source>
    <translation>{have}，目標 {want}</translation></message>
  <message><source>probability {have}, goal {want}</source>
    <translation>機率 {have}，目標 {want}</translation></message>
  <message><source>Best {keep} on {dimension}</source>
    <translation>{dimension}的前 {keep} 名</translation></message>
  <message><source>largest SD {have}, goal {want}</source>
    <translation>最大標準差 {have}，目標 {want}</translation></message>
  <message><source>Goal</source>
    <translation>目標</translation></message>
  <message><source>Progress to the goal</source>
    <translation>目標進度</translation></message>
  <message><source>Whole goal</source>
    <translation>整體目標</translation></message>
  <message><source>Precision</source>
    <translation>精確度</translation></message>
  <message><source>Met</source>
    <translation>已符合</translation></message>
  <message><source>Not met</source>
    <translation>未符合</translation></message>
  <message><source>Waived</source>
    <translation>免除</translation></message>
  <message><source>Each level needs all those before it. The grade is about the evidence that the scale is stable; it does not say that the questions measure the right thing.</source>
    <translation>每個等級都須先符合前面所有等級。等級說明量尺穩定的證據有多強，並不表示問題測到了該測的東西。</translation></message>
  <message><source>Level</source>
    <translation>等級</translation></message>
  <message><source>Need</source>
    <translation>要求</translation></message>
  <message><source>Status</source>
    <translation>狀態</translation></message>
  <message><source>Evidence</source>
    <translation>證據</translation></message>
  <message><source>Why the grade is {level}</source>
    <translation>為何是 {level} 級</translation></message>
  <message><source>Dates are by each laptop's own clock. Another laptop's sittings appear here after a sync.</source>
    <translation>日期依各筆電自己的時鐘。其他筆電的場次在同步後才會出現。</translation></message>
  <message><source>Where one laptop stands out, ask how it is set up and handed over.</source>
    <translation>若某台筆電與眾不同，請了解它的擺設與交給受訪者的方式。</translation></message>
  <message><source>Its latest day</source>
    <translation>最近一天</translation></message>
  <message><source>Earlier days</source>
    <translation>之前各天</translation></message>
  <message><source>Laptop</source>
    <translation>筆電</translation></message>
  <message><source>Left early</source>
    <translation>提早離開</translation></message>
  <message><source>{laptop} (this one)</source>
    <translation>{laptop}（本機）</translation></message>
  <message><source>Sittings by laptop</source>
    <translation>各筆電的場次</translation></message>
  <message><source>All days, by laptop</source>
    <translation>各筆電的累計</translation></message>
  <message><source>{n} on {day}, {all} in all</source>
    <translation>{day} 有 {n} 場，共 {all} 場</translation></message>
  <message><source>Stimulus</source>
    <translation>刺激</translation></message>
  <message><source>Set</source>
    <translation>集合</translation></message>
  <message><source>Failed checks</source>
    <translation>未通過的檢查</translation></message>
  <message><source>Structured results</source>
    <translation>結構化結果</translation></message>
  <message><source>The study has no policy, so these make no single ordering.</source>
    <translation>本研究沒有排序規則，因此這些結果不合併成單一排序。</translation></message>
  <message><source>Place</source>
    <translation>名次</translation></message>
  <message><source>The chance of yes, or of being chosen, from an average respondent who attends, with its 95% band. A steeper curve tells more. A question that fixes the scale, or is calibrated, has no band.</source>
    <translation>一般專心的受訪者回答「是」或選擇該項的機率，以及 95% 區間帶。曲線越陡，資訊越多。用來固定量尺或已校準的問題沒有區間帶。</translation></message>
  <message><source>The last column says whether the question works alike in each context and group.</source>
    <translation>最後一欄說明該問題在各情境與組別中是否表現一致。</translation></message>
  <message><source>Question</source>
    <translation>問題</translation></message>
  <message><source>Slope ± SD</source>
    <translation>斜率 ± 標準差</translation></message>
  <message><source>Threshold ± SD</source>
    <translation>門檻 ± 標準差</translation></message>
  <message><source>Works alike?</source>
    <translation>表現一致？</translation></message>
  <message><source>The questions</source>
    <translation>各問題</translation></message>
  <message><source>Question curves</source>
    <translation>問題曲線</translation></message>
  <message><source>Lead on {dimension}</source>
    <translation>{dimension} 的領先幅度</translation></message>
  <message><source>Each dot is a respondent. Inattention is the share of their answers that probably ignored the question; the model already gives those answers less weight. A consistent view of one's own is not inattention.</source>
    <translation>每個點是一位受訪者。不專心是指其回答中可能未理會問題的比例；模型已降低這些回答的權重。持續抱持自己的看法不算不專心。</translation></message>
  <message><source>Probably ignored most of the questions: {n} of {people}.</source>
    <translation>{people}中，有 {n} 位可能未理會大部分的問題。</translation></message>
  <message><source>The pull towards the left is {pull} log-odds.</source>
    <translation>偏向左邊的程度為 {pull} 對數勝算。</translation></message>
  <message><source>Attention</source>
    <translation>專心程度</translation></message>
  <message><source>Shares a view</source>
    <translation>與他人看法相同</translation></message>
  <message><source>Has a view of their own</source>
    <translation>有自己的看法</translation></message>
  <message><source>Respondents, from the most attentive</source>
    <translation>受訪者（由最專心者排起）</translation></message>
  <message><source>Respondents' visits, from the highest score down</source>
    <translation>受訪者的各次到訪（分數由高到低）</translation></message>
  <message><source>Lines are 95% intervals. Rank gives the places that the answers leave open.</source>
    <translation>線段是 95% 區間。名次是依現有回答仍有可能的範圍。</translation></message>
  <message><source>Dimensions</source>
    <translation>向度</translation></message>
  <message><source>Correlation [95% interval]</source>
    <translation>相關 [95% 區間]</translation></message>
  <message><source>Each dot is one respondent on one visit, and its line is the 95% interval. People are not ranked.</source>
    <translation>每個點是一位受訪者的一次到訪，線段是 95% 區間。不對人排名。</translation></message>
  <message><source>fails a check</source>
    <translation>未通過檢查</translation></message>
  <message><source>Do not compare scores across sets or parts: no answers link them.</source>
    <translation>請勿跨集合或部分比較分數：沒有回答把它們連結起來。</translation></message>
  <message><source>Sets or parts, each from its highest score down</source>
    <translation>各集合或部分（分數由高到低）</translation></message>
  <message><source>Place in the order of scores</source>
    <translation>依分數排列的位置</translation></message>
  <message><source>A hollow dot is retired or fails a hard check.</source>
    <translation>空心點表示已停用或未通過硬性檢查。</translation></message>
  <message><source>Score [95% interval]</source>
    <translation>分數 [95% 區間]</translation></message>
  <message><source>Rank</source>
    <translation>名次</translation></message>
  <message><source>How the dimensions go together</source>
    <translation>向度之間的關聯</translation></message>
  <message><source>No answers yet on {dimension} for {names}.</source>
    <translation>{names}在{dimension}上還沒有回答。</translation></message>
  <message><source>overview</source>
    <translation>總覽</translation></message>
  <message><source>Each dot is a stimulus, and its line is the 95% interval.</source>
    <translation>每個點是一個刺激，線段是 95% 區間。</translation></message>
  <message><source>Read along a row; the columns are the same stimuli in the same order. Verdicts of one kind hold together with probability {confidence}. Equivalent means within {margin} of each other.</source>
    <translation>請沿著橫列閱讀；直欄是同樣的刺激，順序相同。同一類判定全部成立的機率為 {confidence}。「相當」指彼此相差在 {margin} 以內。</translation></message>
  <message><source>Row: {row}
Column: {column}</source>
    <translation>橫列：{row}
直欄：{column}</translation></message>
  <message><source>With over {n} stimuli only neighbours are tested for equivalent and divided; the other cells compare the population's average.</source>
    <translation>刺激超過 {n} 個時，只檢驗相鄰者是否相當或分歧；其餘格子比較的是母體平均。</translation></message>
  <message><source>Uncertain</source>
    <translation>不確定</translation></message>
  <message><source>Row is better</source>
    <translation>橫列較佳</translation></message>
  <message><source>Column is better</source>
    <translation>直欄較佳</translation></message>
  <message><source>Equivalent</source>
    <translation>相當</translation></message>
  <message><source>Camps are divided</source>
    <translation>陣營分歧</translation></message>
  <message><source>This rests on {answers} from {people}.</source>
    <translation>以上根據 {people}的 {answers}。</translation></message>
  <message><source>The evidence earns grade {level}, on a scale from E to A+.</source>
    <translation>證據達到 {level} 級（由 E 到 A+）。</translation></message>
  <message><source>Findings appear once someone has answered a yes/no or pair question.</source>
    <translation>有人回答是非題或二選一的問題後，這裡就會出現結果。</translation></message>
  <message><source>On {dimension}, the middle half of the scores lie between {low} and {high}.</source>
    <translation>在{dimension}上，中間一半的分數介於 {low} 與 {high} 之間。</translation></message>
  <message><source>The evidence earns grade A+, the highest.</source>
    <translation>證據達到最高的 A+ 級。</translation></message>
  <message><source>To reach {level}: {steps}.</source>
    <translation>要達到 {level} 級：{steps}。</translation></message>
  <message><source>No answer so far can be scored.</source>
    <translation>目前的回答都無法計分。</translation></message>
  <message><source>There are no answers yet.</source>
    <translation>目前還沒有回答。</translation></message>
  <message><source>Also scored: {names}.</source>
    <translation>另有計分：{names}。</translation></message>
  <message><source>On {dimension}, the one score so far is {score}.</source>
    <translation>在{dimension}上，目前唯一的分數是 {score}。</translation></message>
  <message><source>On {dimension}, {name} has the highest estimate; see its rank.</source>
    <translation>在{dimension}上，{name}的估計值最高；請參看其名次。</translation></message>
  <message><source>On {dimension}, no two stimuli can be compared yet.</source>
    <translation>在{dimension}上，還沒有任何兩個刺激可以比較。</translation></message>
  <message><source>On {dimension}, keep {names}: with probability {chance}, nothing left out is better by over {margin}.</source>
    <translation>在{dimension}上，請保留{names}：未入選者都不會勝出超過 {margin} 的機率為 {chance}。</translation></message>
  <message><source>The answers clearly separate {n} of {pairs}.</source>
    <translation>在 {pairs}中，回答能明確分出高下的有 {n} 組。</translation></message>
  <message><source>Found equivalent: {pairs}.</source>
    <translation>判定為相當的有 {pairs}。</translation></message>
  <message><source>Camps take opposite sides on {pairs}.</source>
    <translation>各陣營在 {pairs}上立場相反。</translation></message>
  <message><source>An imported table cannot show how its questions were asked. To reach C, collect the answers in the kiosk.</source>
    <translation>匯入的表格無法證明提問的方式。要達到 C 級，請用作答畫面蒐集回答。</translation></message>
  <message><source>; </source>
    <translation>；</translation></message>
  <message><source>The answers tell people apart well (reliability {value}).</source>
    <translation>回答能清楚區分不同的人（信度 {value}）。</translation></message>
  <message><source>On {dimension}, the stimuli fall into {n} sets or parts, each on a scale of its own.</source>
    <translation>在{dimension}上，刺激分成 {n} 個集合或部分，各有自己的量尺。</translation></message>
  <message><source>No difference by {factor} is clear.</source>
    <translation>{factor}之間沒有明確的差異。</translation></message>
  <message><source>By {factor}, the clearest difference is that {a} is higher than {b} on {dimension}.</source>
    <translation>就{factor}而言，最明確的差異是{a}在{dimension}上高於{b}。</translation></message>
  <message><source>The answers tell people apart only roughly (reliability {value}).</source>
    <translation>回答只能大致區分不同的人（信度 {value}）。</translation></message>
  <message><source>The answers hardly tell people apart (reliability {value}).</source>
    <translation>回答幾乎無法區分不同的人（信度 {value}）。</translation></message>
  <message><source>On {dimension}, {name} comes first, clearly ahead of the rest.</source>
    <translation>在{dimension}上，{name}居首，明顯領先其餘。</translation></message>
  <message><source>By {factor}, the clearest difference is that {name} does better than usual in {a}.</source>
    <translation>就{factor}而言，最明確的差異是{name}在{a}中比平常好。</translation></message>
  <message><source>On {dimension}, {name} is highest on average, but camps disagree about it.</source>
    <translation>在{dimension}上，{name}的平均最高，但各陣營對它看法不同。</translation></message>
  <message><source>By {factor}, the clearest difference is that {name} does worse than usual in {b}.</source>
    <translation>就{factor}而言，最明確的差異是{name}在{b}中比平常差。</translation></message>
  <message><source>By {factor}, the clearest difference is that {name} scores higher in {a} than in {b}.</source>
    <translation>就{factor}而言，最明確的差異是{name}在{a}中的分數高於在{b}中。</translation></message>
  <message><source>On {dimension}, the answers put no stimulus clearly above another.</source>
    <translation>在{dimension}上，回答未顯示任何刺激明顯高於另一個。</translation></message>
  <message><source>On {dimension}, {name} scores highest, but is not clearly ahead of {names}.</source>
    <translation>在{dimension}上，{name}分數最高，但未明顯領先{names}。</translation></message>
  <message><source>Score ({unit})</source>
    <translation>分數（{unit}）</translation></message>
  <message><source>Linked part {n}</source>
    <translation>連結部分 {n}</translation></message>
  <message><source>Set {n}</source>
    <translation>集合 {n}</translation></message>
  <message><source>Set {n}: {name}</source>
    <translation>集合 {n}：{name}</translation></message>
  <message><source>better</source>
    <translation>較佳</translation></message>
  <message><source>higher</source>
    <translation>較高</translation></message>
  <message><source>equivalent</source>
    <translation>相當</translation></message>
  <message><source>divided</source>
    <translation>分歧</translation></message>
  <message><source>uncertain</source>
    <translation>不確定</translation></message>
  <message><source>alike</source>
    <translation>一致</translation></message>
  <message><source>differs</source>
    <translation>不一致</translation></message>
  <message><source>Reached the limit of questions</source>
    <translation>達到題數上限</translation></message>
  <message><source>Reached the limit of time</source>
    <translation>達到時間上限</translation></message>
  <message><source>Nothing was left to ask</source>
    <translation>已無題可問</translation></message>
  <message><source>Reached the precision wanted</source>
    <translation>達到所需的精確度</translation></message>
  <message><source>More questions would add little</source>
    <translation>再問也助益不大</translation></message>
  <message><source>Ended for inattention</source>
    <translation>因不專心而結束</translation></message>
  <message><source>The respondent chose to stop</source>
    <translation>受訪者選擇停止</translation></message>
  <message><source>The respondent walked away</source>
    <translation>受訪者中途離開</translation></message>
  <message><source>Still open</source>
    <translation>尚未結束</translation></message>
  <message><source>Imported from a table</source>
    <translation>由表格匯入</translation></message>
  <message><source>condition</source>
    <translation>條件</translation></message>
  <message><source>context</source>
    <translation>情境</translation></message>
  <message><source>visit</source>
    <translation>到訪</translation></message>
  <message><source>group</source>
    <translation>組別</translation></message>
  <message><source>calibrated scale</source>
    <translation>校準量尺</translation></message>
  <message><source>log-odds</source>
    <translation>對數勝算</translation></message>
  <message><source>standard deviations</source>
    <translation>標準差</translation></message>
  <message><source>“{name}”</source>
    <translation>「{name}」</translation></message>
  <message><source>{most} and {last}</source>
    <translation>{most}及{last}</translation></message>
  <message><source>{n} answer</source>
    <translation>{n} 個回答</translation></message>
  <message><source>{n} answers</source>
    <translation>{n} 個回答</translation></message>
  <message><source>{n} respondent</source>
    <translation>{n} 位受訪者</translation></message>
  <message><source>{n} respondents</source>
    <translation>{n} 位受訪者</translation></message>
  <message><source>{n} stimulus</source>
    <translation>{n} 個刺激</translation></message>
  <message><source>{n} stimuli</source>
    <translation>{n} 個刺激</translation></message>
  <message><source>{n} pair</source>
    <translation>{n} 組配對</translation></message>
  <message><source>{n} pairs</source>
    <translation>{n} 組配對</translation></message>
  <message><source>{n} others</source>
    <translation>另外 {n} 個</translation></message>
  <message><source>, </source>
    <translation>、</translation></message>
  <message><source>The fit of the grades on "{dimension}" has not converged, so its figures may be wrong.</source>
    <translation>「{dimension}」上的評分擬合尚未收斂，其數字可能有誤。</translation></message>
  <message><source>No shared stimuli link all raters on "{dimension}", so severity and quality are mixed up.</source>
    <translation>「{dimension}」上沒有共同的刺激連結所有評分者，因此嚴苛度與品質無法區分。</translation></message>
  <message><source>"{question}" has no labels, because that takes from 2 to {n} different answers.</source>
    <translation>「{question}」沒有標籤，因為需要 2 到 {n} 種不同的回答。</translation></message>
  <message><source>With over {n} yes/no answers, labels are given but no scores, and so no grade above E.</source>
    <translation>是／否回答超過 {n} 個時，只提供標籤而不提供分數，因此等級不會高於 E。</translation></message>
  <message><source>Labels</source>
    <translation>標籤</translation></message>
  <message><source>Agreement</source>
    <translation>一致性</translation></message>
  <message><source>Generalizability</source>
    <translation>概化分析</translation></message>
  <message><source>Rater effects</source>
    <translation>評分者效應</translation></message>
  <message><source>Machine judges</source>
    <translation>機器評審</translation></message>
  <message><source>Share of agreement</source>
    <translation>一致比例</translation></message>
  <message><source>Cohen's kappa</source>
    <translation>Cohen kappa</translation></message>
  <message><source>Cohen's kappa, linear weights</source>
    <translation>Cohen kappa（線性加權）</translation></message>
  <message><source>Cohen's kappa, quadratic weights</source>
    <translation>Cohen kappa（二次加權）</translation></message>
  <message><source>Fleiss' kappa</source>
    <translation>Fleiss kappa</translation></message>
  <message><source>Gwet's AC1</source>
    <translation>Gwet AC1</translation></message>
  <message><source>Alpha, nominal</source>
    <translation>Alpha（名目）</translation></message>
  <message><source>Alpha, with a tie as an answer</source>
    <translation>Alpha（平手算作一種回答）</translation></message>
  <message><source>Alpha, ordinal</source>
    <translation>Alpha（次序）</translation></message>
  <message><source>Alpha, interval</source>
    <translation>Alpha（等距）</translation></message>
  <message><source>one rater, who differs between stimuli</source>
    <translation>單一評分者，各刺激的評分者不同</translation></message>
  <message><source>one rater, against a fixed standard</source>
    <translation>單一評分者，對照固定標準</translation></message>
  <message><source>one rater, for the order only</source>
    <translation>單一評分者，只看排序</translation></message>
  <message><source>the mean of raters who differ between stimuli</source>
    <translation>多位評分者的平均，各刺激的評分者不同</translation></message>
  <message><source>the raters' mean, against a fixed standard</source>
    <translation>評分者的平均，對照固定標準</translation></message>
  <message><source>the raters' mean, for the order only</source>
    <translation>評分者的平均，只看排序</translation></message>
  <message><source>No two raters judged the same stimuli, so agreement cannot be measured. Give them some in common.</source>
    <translation>沒有任何兩位評分者評過相同的刺激，因此無法衡量一致性。請讓他們評一些共同的刺激。</translation></message>
  <message><source>Few stimuli were judged by two raters, so the figures and their intervals are rough.</source>
    <translation>由兩位評分者評過的刺激很少，因此數字及其區間都很粗略。</translation></message>
  <message><source>Nearly all answers are the same. Kappa and alpha then run low and percent agreement high; see AC1.</source>
    <translation>幾乎所有回答都相同。此時 kappa 與 alpha 偏低，一致比例偏高；請看 AC1。</translation></message>
  <message><source>The stimuli hardly differ, so the ICCs and alpha are low however closely the raters agree.</source>
    <translation>刺激之間幾乎沒有差異，因此無論評分者多一致，ICC 與 alpha 都會偏低。</translation></message>
  <message><source>The answers come from more than one version, so they may not measure one thing.</source>
    <translation>回答來自不只一個版本，因此測量的未必是同一件事。</translation></message>
  <message><source>Only randomly assigned answers count here, because adaptive asking seeks out disputed stimuli.</source>
    <translation>這裡只計入隨機分派的回答，因為適性提問會專找有爭議的刺激。</translation></message>
  <message><source>There is no pass mark: what is enough depends on the decision, and raters who agree may all be wrong.</source>
    <translation>沒有及格線：多少才夠取決於要做的決定，而且意見一致的評分者也可能全都錯了。</translation></message>
  <message><source>Krippendorff's alpha, from the least agreed: 0 is chance and 1 is full agreement.</source>
    <translation>Krippendorff alpha，從最不一致的排起：0 是機遇水準，1 是完全一致。</translation></message>
  <message><source>Dropped answers are skips, ties, repeats, adaptive ones and those that no other rater matched.</source>
    <translation>未採用的回答包括跳過、平手、重複、適性選出，以及沒有其他評分者評過的回答。</translation></message>
  <message><source>Raters agree least on {least} (alpha {low}) and most on {most} ({high}).</source>
    <translation>評分者在{least}上最不一致（alpha {low}），在{most}上最一致（{high}）。</translation></message>
  <message><source>Agreement by question</source>
    <translation>各問題的一致性</translation></message>
  <message><source>Alpha [95% interval]</source>
    <translation>Alpha［95% 區間］</translation></message>
  <message><source>Stimuli</source>
    <translation>刺激數</translation></message>
  <message><source>Dropped</source>
    <translation>未採用</translation></message>
  <message><source>Cells of stimuli by raters that were never filled: {n}.</source>
    <translation>刺激與評分者交叉表中未填的格數：{n}。</translation></message>
  <message><source>Coefficient</source>
    <translation>係數</translation></message>
  <message><source>Rater</source>
    <translation>評分者</translation></message>
  <message><source>agreement.csv and disputes.csv have these details for every question.</source>
    <translation>每個問題的這些細節都在 agreement.csv 與 disputes.csv 中。</translation></message>
  <message><source>Alpha</source>
    <translation>Alpha 係數</translation></message>
  <message><source>Answers by question</source>
    <translation>各問題的回答</translation></message>
  <message><source>Versions of a question</source>
    <translation>問題的不同版本</translation></message>
  <message><source>On the stimuli that have both. A gain whose interval holds 0 may be chance.</source>
    <translation>只看兩個版本都有回答的刺激。增益的區間若包含 0，可能只是巧合。</translation></message>
  <message><source>Old</source>
    <translation>舊版</translation></message>
  <message><source>New</source>
    <translation>新版</translation></message>
  <message><source>Old alpha</source>
    <translation>舊版 alpha</translation></message>
  <message><source>New alpha</source>
    <translation>新版 alpha</translation></message>
  <message><source>Gain [95% interval]</source>
    <translation>增益［95% 區間］</translation></message>
  <message><source>Choose the ICC by how the grades will be used.</source>
    <translation>請依評分的用途選擇 ICC。</translation></message>
  <message><source>Coefficients</source>
    <translation>各項係數</translation></message>
  <message><source>Most disputed</source>
    <translation>爭議最大的刺激</translation></message>
  <message><source>Raters two by two</source>
    <translation>評分者兩兩比較</translation></message>
  <message><source>Reasons</source>
    <translation>理由</translation></message>
  <message><source>stimulus</source>
    <translation>刺激</translation></message>
  <message><source>rater</source>
    <translation>評分者</translation></message>
  <message><source>question</source>
    <translation>問題</translation></message>
  <message><source>Only the stimulus's share is what is to be measured; the rest is error.</source>
    <translation>只有刺激所占的部分是要測量的，其餘都是誤差。</translation></message>
  <message><source>residual</source>
    <translation>殘差</translation></message>
  <message><source>Variance components</source>
    <translation>變異成分</translation></message>
  <message><source>{inner} within {outer}</source>
    <translation>{inner}（巢套於{outer}）</translation></message>
  <message><source>An estimate below 0 is shown as 0.</source>
    <translation>小於 0 的估計值以 0 顯示。</translation></message>
  <message><source>Source</source>
    <translation>來源</translation></message>
  <message><source>Variance</source>
    <translation>變異數</translation></message>
  <message><source>Each cell is G / phi, with that many raters for each stimulus and question.</source>
    <translation>每格為 G / phi，評分者數是指每個刺激的每個問題。</translation></message>
  <message><source>What more raters or questions would buy</source>
    <translation>增加評分者或問題的效益</translation></message>
  <message><source>Raters</source>
    <translation>評分者數</translation></message>
  <message><source>Questions: {n}</source>
    <translation>問題數：{n}</translation></message>
  <message><source>severe</source>
    <translation>嚴苛</translation></message>
  <message><source>lenient</source>
    <translation>寬鬆</translation></message>
  <message><source>central tendency</source>
    <translation>趨中</translation></message>
  <message><source>halo</source>
    <translation>月暈</translation></message>
  <message><source>drift</source>
    <translation>飄移</translation></message>
  <message><source>inconsistent</source>
    <translation>不一致</translation></message>
  <message><source>training</source>
    <translation>訓練</translation></message>
  <message><source>monitoring</source>
    <translation>監控</translation></message>
  <message><source>Each dot is a stimulus. Its fair score is the mean grade that the average rater would give it. One above the line met harsh raters, or has few grades and is drawn to the middle.</source>
    <translation>每個點是一個刺激。公平分數是平均水準的評分者會給它的平均評分。位於線上方的刺激遇到了較嚴的評分者，或因評分不多而被拉向中間。</translation></message>
  <message><source>Raters with signs of a rater effect: {n} of {all} ({signs}).</source>
    <translation>有評分者效應跡象的評分者：{all} 位中有 {n} 位（{signs}）。</translation></message>
  <message><source>Severity (log-odds)</source>
    <translation>嚴苛度（對數勝算）</translation></message>
  <message><source>Severity [95% interval]</source>
    <translation>嚴苛度［95% 區間］</translation></message>
  <message><source>Fair score</source>
    <translation>公平分數</translation></message>
  <message><source>Mean grade</source>
    <translation>平均評分</translation></message>
  <message><source>No rater shows a clear rater effect.</source>
    <translation>沒有評分者顯示明確的評分者效應。</translation></message>
  <message><source>fair-scores.csv has them all.</source>
    <translation>全部列在 fair-scores.csv 中。</translation></message>
  <message><source>Higher is harsher than the average rater. The scores allow for it.</source>
    <translation>數值愈高，比平均水準的評分者愈嚴。分數已對此校正。</translation></message>
  <message><source>The raters</source>
    <translation>各評分者</translation></message>
  <message><source>Severity</source>
    <translation>嚴苛度</translation></message>
  <message><source>Infit</source>
    <translation>Infit</translation></message>
  <message><source>Outfit</source>
    <translation>Outfit</translation></message>
  <message><source>Spread</source>
    <translation>分散度</translation></message>
  <message><source>Distinct</source>
    <translation>區辨度</translation></message>
  <message><source>Drift</source>
    <translation>飄移</translation></message>
  <message><source>Signs</source>
    <translation>跡象</translation></message>
  <message><source>Fair scores</source>
    <translation>公平分數</translation></message>
  <message><source>Stimuli that fairness moves most</source>
    <translation>校正後變動最大的刺激</translation></message>
  <message><source>Fair score [95% interval]</source>
    <translation>公平分數［95% 區間］</translation></message>
  <message><source>Anchors</source>
    <translation>定錨樣本</translation></message>
  <message><source>When</source>
    <translation>階段</translation></message>
  <message><source>As agreed</source>
    <translation>與議定相同</translation></message>
  <message><source>Offset [95% interval]</source>
    <translation>偏差［95% 區間］</translation></message>
  <message><source>Misses (agreed answer)</source>
    <translation>答錯之處（議定答案）</translation></message>
  <message><source>Raters, from the harshest</source>
    <translation>評分者，從最嚴的排起</translation></message>
  <message><source>For {question}, {settled} of {all} labels are settled with probability {confidence}.</source>
    <translation>在{question}上，{all} 個標籤中有 {settled} 個已以 {confidence} 的機率確定。</translation></message>
  <message><source>The model expects {expected} to be right. It is too sure here, as happens when raters make the same mistakes.</source>
    <translation>模型預期有 {expected} 正確。它在這裡過於自信；評分者犯相同的錯誤時就會如此。</translation></message>
  <message><source>Each dot is a rater. Towards the upper left is better, and the dashed line is guessing. Raters at the upper right lean to {second}, and those at the lower left to {first}.</source>
    <translation>每個點是一位評分者。愈靠左上愈好，虛線是亂猜。右上方的評分者偏向{second}，左下方的偏向{first}。</translation></message>
  <message><source>The ablest raters oppose the majority. The instructions may be wrong or unclear for such cases.</source>
    <translation>能力最高的評分者反對多數意見。說明對這類情況可能有誤或不清楚。</translation></message>
  <message><source>From the least sure. Difficulty is the chance that a usual rater gets it wrong. labels.csv has all.</source>
    <translation>從最不確定的排起。難度是一般評分者答錯的機率。全部列在 labels.csv 中。</translation></message>
  <message><source>Label</source>
    <translation>標籤</translation></message>
  <message><source>Probability [95% interval]</source>
    <translation>機率［95% 區間］</translation></message>
  <message><source>Difficulty</source>
    <translation>難度</translation></message>
  <message><source>Says {label} when it is true</source>
    <translation>實際如此時回答{label}</translation></message>
  <message><source>Says {label} when it is not</source>
    <translation>實際並非如此時回答{label}</translation></message>
  <message><source>Check the instructions for {names}: there the ablest raters oppose the majority.</source>
    <translation>請檢查關於{names}的說明：能力最高的評分者在這些刺激上反對多數意見。</translation></message>
  <message><source>{n} of {all} settled</source>
    <translation>{all} 個中已確定 {n} 個</translation></message>
  <message><source>A label is settled when it has the confidence wanted and the least number of raters.</source>
    <translation>標籤達到所要的信心水準與最少評分者數時，即為確定。</translation></message>
  <message><source>An ability of 0 tells nothing, and one below 0 is mostly wrong. A lean is shown where it is clear. Judge nobody by a wide interval.</source>
    <translation>能力為 0 表示不帶任何資訊，低於 0 表示多半答錯。偏向只在明確時顯示。請勿依據很寬的區間評斷任何人。</translation></message>
  <message><source>Stimuli by their likeliest label</source>
    <translation>各刺激最可能的標籤</translation></message>
  <message><source>Ability [95% interval]</source>
    <translation>能力［95% 區間］</translation></message>
  <message><source>Accuracy</source>
    <translation>正確率</translation></message>
  <message><source>Lean</source>
    <translation>偏向</translation></message>
  <message><source>Hits and false alarms</source>
    <translation>命中與誤報</translation></message>
  <message><source>Likely faults in the instructions</source>
    <translation>說明中可能的缺失</translation></message>
  <message><source>Settled labels</source>
    <translation>已確定的標籤</translation></message>
  <message><source>Labels still in doubt</source>
    <translation>仍有疑問的標籤</translation></message>
  <message><source>Settled</source>
    <translation>已確定</translation></message>
  <message><source>In doubt</source>
    <translation>有疑問</translation></message>
  <message><source>Machines never enter people's scores or the grade.</source>
    <translation>機器不會計入人的分數或等級。</translation></message>
  <message><source>Above 0 the left is favoured, and below 0 the right, net of which stimuli stood there.</source>
    <translation>高於 0 表示偏好左邊，低於 0 表示偏好右邊，已扣除各邊所放刺激的影響。</translation></message>
  <message><source>Use of the scale, and noise</source>
    <translation>量尺的使用與雜訊</translation></message>
  <message><source>Levels used is the exponential of the entropy of the answers. Rerun noise is the share of answers that changed in a second run; no smaller difference between judges means anything.</source>
    <translation>使用的級數是回答之亂度（entropy）的指數。重跑雜訊是第二次執行時改變的回答比例；評審之間小於它的差異沒有意義。</translation></message>
  <message><source>The floor is their own rerun noise. Without a rerun of each, it is not known.</source>
    <translation>底線是它們自身的重跑雜訊。兩者都重跑過才能得知。</translation></message>
  <message><source>In a cascade, {name} keeps {kept} of {cases} cases, and accuracy is {accuracy}.</source>
    <translation>在串接流程中，{name}保留 {cases} 個案例中的 {kept}，正確率為 {accuracy}。</translation></message>
  <message><source>It leans to the left, by {pull} log-odds.</source>
    <translation>它偏向左邊，幅度為 {pull} 對數勝算。</translation></message>
  <message><source>No cascade for {names}: it takes the machine's confidence, and enough gold answers that people judged too.</source>
    <translation>{names}沒有串接結果：需要機器的信心值，以及足夠多且人也評過的標準答案。</translation></message>
  <message><source>People</source>
    <translation>人</translation></message>
  <message><source>Machine</source>
    <translation>機器</translation></message>
  <message><source>Levels used</source>
    <translation>使用的級數</translation></message>
  <message><source>By people</source>
    <translation>人使用的級數</translation></message>
  <message><source>Rerun noise</source>
    <translation>重跑雜訊</translation></message>
  <message><source>Machines</source>
    <translation>機器</translation></message>
  <message><source>Differ</source>
    <translation>不同</translation></message>
  <message><source>Floor</source>
    <translation>底線</translation></message>
  <message><source>Excess</source>
    <translation>超出</translation></message>
  <message><source>Keep its answers from a confidence of {threshold} up.</source>
    <translation>信心值達 {threshold} 以上時保留其回答。</translation></message>
  <message><source>People are better at every confidence.</source>
    <translation>在任何信心值下，人都表現得更好。</translation></message>
  <message><source>That costs {ours}, against {theirs} for people alone.</source>
    <translation>費用為 {ours}，全由人做則為 {theirs}。</translation></message>
  <message><source>A rater</source>
    <translation>某位評分者</translation></message>
  <message><source>the people's vote</source>
    <translation>人的多數決</translation></message>
  <message><source>The threshold and the best judge were chosen on other stimuli than they are scored on. Alone right counts the cases that only the cascade, and only the rival, got right; p is their exact sign test.</source>
    <translation>門檻與最佳評審是在另一批刺激上選出的，與計分所用的不同。「獨自答對」是只有串接流程答對與只有對手答對的案例數；p 是兩者的精確符號檢定。</translation></message>
  <message><source>The machine {name} judged nothing that people did.</source>
    <translation>機器{name}評過的項目都沒有人評過。</translation></message>
  <message><source>Without gold answers only agreement is given: no accuracy, and no cascade.</source>
    <translation>沒有標準答案時只提供一致性：沒有正確率，也沒有串接結果。</translation></message>
  <message><source>No pair came both ways round, so this holds only if the table's sides are real.</source>
    <translation>沒有任何配對以兩種順序出現過，因此只有表格中的左右屬實時，此結果才成立。</translation></message>
  <message><source>Pull to the left (log-odds)</source>
    <translation>偏向左邊的程度（對數勝算）</translation></message>
  <message><source>Side bias</source>
    <translation>位置偏誤</translation></message>
  <message><source>Agreement with people</source>
    <translation>與人的一致性</translation></message>
  <message><source>Same and kappa are against the people's commonest answer; a tie counts as an answer. The last two columns are how often it agrees with one person, and how often two people agree with each other.</source>
    <translation>「相同」與 kappa 是對照人最常見的回答；平手算作一種回答。最後兩欄是它與單一個人一致的比例，以及兩個人彼此一致的比例。</translation></message>
  <message><source>Machine against machine</source>
    <translation>機器之間的比較</translation></message>
  <message><source>The cascade against its rivals</source>
    <translation>串接流程與對手的比較</translation></message>
  <message><source>Rival</source>
    <translation>對手</translation></message>
  <message><source>Gain, points</source>
    <translation>增益（百分點）</translation></message>
  <message><source>Alone right</source>
    <translation>獨自答對</translation></message>
  <message><source>p (Holm)</source>
    <translation>p（Holm）</translation></message>
  <message><source>It leans to the right, by {pull} log-odds.</source>
    <translation>它偏向右邊，幅度為 {pull} 對數勝算。</translation></message>
  <message><source>Agreement among the machines</source>
    <translation>機器之間的一致性</translation></message>
  <message><source>Pull [95% interval]</source>
    <translation>偏向［95% 區間］</translation></message>
  <message><source>Cases</source>
    <translation>案例數</translation></message>
  <message><source>Same</source>
    <translation>相同</translation></message>
  <message><source>Kappa [95% interval]</source>
    <translation>Kappa［95% 區間］</translation></message>
  <message><source>With one</source>
    <translation>與一人</translation></message>
  <message><source>Two people</source>
    <translation>兩人之間</translation></message>
  <message><source>Fallback alone</source>
    <translation>只用備援</translation></message>
  <message><source>Best single judge</source>
    <translation>最佳單一評審</translation></message>
  <message><source>yes</source>
    <translation>是</translation></message>
  <message><source>no</source>
    <translation>否</translation></message>
  <message><source>left</source>
    <translation>左</translation></message>
  <message><source>right</source>
    <translation>右</translation></message>
  <message><source>tie</source>
    <translation>平手</translation></message>
  <message><source>skip</source>
    <translation>跳過</translation></message>
  <message><source>Rater {n}</source>
    <translation>評分者 {n}</translation></message>
  <message><source>Labels settled for {question}</source>
    <translation>{question}已確定的標籤</translation></message>
  <message><source>nothing is scored</source>
    <translation>沒有任何項目被計分</translation></message>
  <message><source>The grades for "{question}" are all the same, so they are not scored.</source>
    <translation>「{question}」的評分全都相同，因此不予計分。</translation></message>
  <message><source>Still in doubt after the most raters allowed: {n}.</source>
    <translation>評分者已達上限但仍有疑問的有 {n} 個。</translation></message>
  <message><source>For each stimulus's likeliest label and each rater's accuracy, set the study's goal to labels, or run `binquire raters --labels`.</source>
    <translation>若要得到每個刺激最可能的標籤與每位評分者的準確度，請把研究目標設為標籤，或執行 `binquire raters --labels`。</translation></message>
  <message><source>Answers (how often)</source>
    <translation>回答（次數）</translation></message>
  <message><source>Those ending in k hold for the mean of {k} raters.</source>
    <translation>以 k 結尾者適用於 {k} 位評分者的平均。</translation></message>
  <message><source>A stimulus's mean answer has a reliability G of {g} for ordering stimuli that the same raters judged, and phi of {phi} against a fixed standard. Raters for each stimulus, as a harmonic mean: {raters}; questions: {questions}.</source>
    <translation>排序由相同評分者評過的刺激時，刺激平均回答的信度 G 為 {g}；對照固定標準時，phi 為 {phi}。每個刺激的評分者數（調和平均）：{raters}；問題數：{questions}。</translation></message>
  <message><source>Infit, outfit, spread and distinct are 1 where a rater grades as the model expects. High infit is inconsistency, low spread is central tendency, and low distinct is halo: like grades on every question.</source>
    <translation>評分符合模型預期時，infit、outfit、分散度與區辨度都是 1。Infit 高表示不一致，分散度低表示趨中，區辨度低表示月暈：每個問題都給相近的評分。</translation></message>
  <message><source>Drift is the change in severity over their work.</source>
    <translation>飄移是整個評分過程中嚴苛度的變化。</translation></message>
  <message><source>, then </source>
    <translation>，之後 </translation></message>
  <message><source>Change</source>
    <translation>變化</translation></message>
  <message><source>From {since} to {visit}, the mean of {dimension} changed by {change}, in {unit}.</source>
    <translation>從{since}到{visit}，{dimension}的平均變化為 {change}，單位為{unit}。</translation></message>
  <message><source>Means with their 95% intervals. They allow for who did not come back, if that depends only on their earlier answers. Judge a change by its own interval, not by the overlap of these.</source>
    <translation>平均及其 95% 區間。若是否回訪只取決於先前的回答，這些數字已考慮未回訪的人。請依變化本身的區間判斷，不要看這些區間是否重疊。</translation></message>
  <message><source>Each 95% interval is for that change alone. The verdict allows for how many were compared, so an interval can leave out zero and still be uncertain (hollow dot).</source>
    <translation>每個 95% 區間只針對該項變化。判定已考慮比較的次數，因此區間即使不含零，仍可能是不確定（空心點）。</translation></message>
  <message><source>Change ({unit})</source>
    <translation>變化（{unit}）</translation></message>
  <message><source>Each dot is one respondent's change from their first visit to their last, and its line is the 95% interval. Of {people} who came again, {up} clearly rose and {down} clearly fell, each judged alone. Few answers leave a person's change near that of their group.</source>
    <translation>每個點是一位受訪者從第一次到最後一次到訪的變化，線段是 95% 區間。回訪的 {people}中，個別判斷時有 {up} 位明確上升、{down} 位明確下降。回答少時，個人的變化會接近所屬組別的變化。</translation></message>
  <message><source>Respondents, from the highest change down</source>
    <translation>受訪者，依變化由高到低</translation></message>
  <message><source>That is a clear rise.</source>
    <translation>這是明確的上升。</translation></message>
  <message><source>That is a clear fall.</source>
    <translation>這是明確的下降。</translation></message>
  <message><source>That is too small to matter.</source>
    <translation>這小到無關緊要。</translation></message>
  <message><source>Over everyone, no change is clear.</source>
    <translation>就全體而言，沒有明確的變化。</translation></message>
  <message><source>It is not clear that the groups changed differently.</source>
    <translation>無法確定各組的變化是否不同。</translation></message>
  <message><source>Group</source>
    <translation>組別</translation></message>
  <message><source>Visit</source>
    <translation>到訪</translation></message>
  <message><source>Everyone</source>
    <translation>全體</translation></message>
  <message><source>The groups changed differently.</source>
    <translation>各組的變化不同。</translation></message>
  <message><source>Scores at each visit</source>
    <translation>每次到訪的分數</translation></message>
  <message><source>Who came to each visit</source>
    <translation>每次到訪的人數</translation></message>
  <message><source>A row of two groups is the first one's change less the second one's.</source>
    <translation>列出兩組的那一列，是前一組的變化減去後一組的變化。</translation></message>
  <message><source>changes.csv has them all.</source>
    <translation>changes.csv 列有全部。</translation></message>
  <message><source>Change [95% interval]</source>
    <translation>變化 [95% 區間]</translation></message>
  <message><source>The groups changed alike.</source>
    <translation>各組的變化相當。</translation></message>
  <message><source>{a} changed by {by_a} and {b} by {by_b}, a difference of {gap}.</source>
    <translation>{a}的變化為 {by_a}，{b}為 {by_b}，相差 {gap}。</translation></message>
  <message><source>From {since} to {visit}</source>
    <translation>從{since}到{visit}</translation></message>
  <message><source>Change between visits</source>
    <translation>各次到訪間的變化</translation></message>
  <message><source>Each person's change</source>
    <translation>每個人的變化</translation></message>
  <message><source>Difficulty ± SD</source>
    <translation>難度 ± SD</translation></message>
  <message><source>Difficulty is in log-odds: the higher it is, the lower the grades given.</source>
    <translation>難度以對數勝算表示：越高，給出的評分越低。</translation></message>
  <message><source>The gap is {gap}.</source>
    <translation>差距為 {gap}。</translation></message>
  <message><source>lower</source>
    <translation>較低</translation></message>
  <message><source>{mean} (95% interval {lower} to {upper})</source>
    <translation>{mean}（95% 區間 {lower} 至 {upper}）</translation></message>
  <message><source>visit {n}</source>
    <translation>第 {n} 次到訪</translation></message>
  <message><source>On {dimension}, the best so far: {names}. That nothing left out is better by over {margin} has probability {chance}, short of the {goal} wanted.</source>
    <translation>在{dimension}上，目前最佳者為{names}。未入選者都不會勝出超過 {margin} 的機率為 {chance}，尚未達到所要求的 {goal}。</translation></message>
  <message><source>That grade is about the scores, not the labels.</source>
    <translation>此等級針對的是分數，而非標籤。</translation></message>
  <message><source>The study's policy gives first place to {names}.</source>
    <translation>依本研究的排序規則，第一名是{names}。</translation></message>
  <message><source>Under the policy, these are tied or still rivals for first: {names}.</source>
    <translation>依排序規則，下列刺激並列或仍在爭奪第一名：{names}。</translation></message>
  <message><source>Out of the running for failing a hard check: {names}.</source>
    <translation>因未通過硬性檢查而不列入排序：{names}。</translation></message>
  <message><source>A condition's mean is for new stimuli made the same way, so only more stimuli can make it precise.</source>
    <translation>條件的平均數是針對以相同方式製作的新刺激，因此只有增加刺激才能使它精確。</translation></message>
  <message><source>A score treats yes as a matter of degree. For what is true of each stimulus, use its label.</source>
    <translation>分數把「是」視為程度問題。要知道各刺激的實情，請看它的標籤。</translation></message>
  <message><source>For the same accuracy a majority vote would need an estimated {fixed}; this study took {asked}.</source>
    <translation>要達到相同的正確率，多數決估計需要 {fixed}；本研究用了 {asked} 個。</translation></message>
  <message><source>Of the {n} with a gold answer, {right} are right, and {majority} by majority vote.</source>
    <translation>在有標準答案的 {n} 個之中，有 {right} 正確；多數決則為 {majority}。</translation></message>
  <message><source>The machine {name} agrees with people's commonest answer {share} of the time.</source>
    <translation>機器{name}有 {share} 的情況與人最常見的回答一致。</translation></message>
  <message><source>Accuracy [95% interval]</source>
    <translation>正確率 [95% 區間]</translation></message>
  <message><source>People still do {answers} of their work on those cases if paid by the answer, and {stimuli} if paid by the stimulus.</source>
    <translation>在這些案例上，按回答計酬時人仍須做 {answers} 的工作，按刺激計酬時則為 {stimuli}。</translation></message>
  <message><source>Training comes before a rater's other work.</source>
    <translation>訓練是指評分者開始其他工作之前。</translation></message>
  <message><source>The offset is their grade less the agreed one.</source>
    <translation>偏差是其評分減去議定的評分。</translation></message>
  <message><source>On {question}, the raters' agreement by Krippendorff's alpha is {alpha}.</source>
    <translation>在{question}上，評分者的一致性 Krippendorff's alpha 為 {alpha}。</translation></message>
  <message><source>Stimuli or pairs</source>
    <translation>刺激或配對數</translation></message>
  <message><source>Pairs</source>
    <translation>配對數</translation></message>
</context>
</TS>
