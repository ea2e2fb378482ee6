function Co(n,t){if(!t?.deltas)return t;let{deltas:e,width:s,step:o}=t;for(let i=s;i<e.length;i++)e[i]+=e[i-s];return Float32Array.from(e,i=>i*o)}async function us(n){if(typeof DecompressionStream>"u")
throw new Error("This browser is too old to unpack it. Update the browser, or use another.");let t=Uint8Array.from(atob(n),s=>s.charCodeAt(0)),e=new Blob([t]).stream().pipeThrough(new DecompressionStream(
"deflate"));return JSON.parse(await new Response(e).text(),Co)}function ps(n,{art:t,placements:e}){return{...n,art:{...t,...n.art},placements:e}}function _(n,t,e){return n.subarray(t*e,(t+1)*e)}var Lo=6;function Po(n){return new Promise((t,e)=>{let s=Object.assign(document.createElement("script"),{src:n});s.onload=s.onerror=()=>{s.remove();let o="Check the connection, and that the site's fol\
der was copied whole.";s.packed?t(s.packed):e(new Error(`The file ${n.split("?")[0]} did not load. ${o}`))},document.head.append(s)})}var qt=class{constructor(){this.boards=new Map,this.ending=""}inPage(t){
return document.querySelector(`[data-part="${t}"]`)?.textContent}async load(t){return us(this.inPage(t)??await Po(`${t}.js${this.ending}`))}async playable(t){let e=await this.load(t),s=this.boards.get(
e.board)??await this.load(e.board);return this.boards.set(e.board,s),this.boards.size>Lo&&this.boards.delete(this.boards.keys().next().value),ps(e,s)}};function D(n){try{return localStorage.getItem(n)}catch{return null}}function Y(n,t){try{return localStorage.setItem(n,t),!0}catch{return!1}}function q(n){try{return JSON.parse(n)}catch{return null}}var Le="starbattle3d-colours",ms=matchMedia("(prefers-color-scheme: dark)");function gs(n,t){let{art:e,fills:s,bands:o,glyphs:i,verdict:r}=n,{setting:a,filters:l,pens:c}=e.schemes[t][r.solved?"solved":
"playing"],d=f=>{let[[u,p],m]=[l,Math.max(...f)-Math.min(...f)];return f.map((g,v)=>g*(u[v]+(p[v]-u[v])*Math.min(m/85,1)))},h=f=>({...f,colour:c[`${f.colour}`]??f.colour});return{art:e,setting:a,fills:l?
s.map(d):s,bands:o.map(h),glyphs:i.map(h)}}var pt=class{constructor(t){this.changed=t,this.recall(),ms.addEventListener("change",()=>this.apply()),addEventListener("storage",({key:e})=>{e===Le&&(this.
recall(),this.apply())}),this.markPage()}recall(){this.chosen=D(Le)}get name(){return["light","paper","dusk","night"].includes(this.chosen)?this.chosen:ms.matches?"night":"light"}get dark(){return["du\
sk","night"].includes(this.name)}choose(t){this.chosen=t,Y(Le,t),this.apply()}markPage(){let{dataset:t,style:e}=document.documentElement;t.theme=e.colorScheme=this.dark?"dark":"light"}apply(){this.markPage(),
this.changed()}};function Rt(){try{return decodeURI(location.hash.slice(1))}catch{return location.hash.slice(1)}}function Vt(n,t,e){if(/^\d+$/.test(n)){let s=t.filter(({identity:o})=>o===e[Number(n)-1]);return s.find(
({number:o})=>o===Number(n))??s[0]}return t.find(s=>n===s.address||n===`p-${s.identity.slice(0,10)}`)}function Jt(n,t){let e=/^(?:print\/)?(\d+)$/.exec(n)?.[1];return e&&Number(e)-1 in t?`Puzzle ${Number(
e)} is no longer in this collection.`:`There is nothing at \u201C${n.slice(0,80)}\u201D in this collection.`}var Bo=/^(tint:\d+:[0-5]|dot:\d+(,\d+)*:\d+(,\d+)?|group:\d+(,\d+)*:[≥≤]?\d{1,4}|pin:\d+(,\d+)*:(line|region)|trial::\d+)$/,bs=n=>typeof n=="string"&&Bo.test(n),Pe=n=>[...new Set(n)].sort((t,e)=>t-
e),J=(n,t,e)=>`${n}:${Pe(t)}:${e}`,et=(n,t)=>J("pin",n,t?"region":"line"),Be={exactly:"","at least":"\u2265","at most":"\u2264"};function De(n){let[t,e,s]=n.split(":");return{note:n,kind:t,cells:e?e.split(
",").map(Number):[],detail:s}}var Z=(n,t)=>[...n].filter(e=>e.startsWith(`${t}:`)).map(De),_t=({writing:{starts:n}},t)=>Array.from({length:n[t+1]-n[t]},(e,s)=>n[t]+s);function ws(n,t){let{cells:e,across:s,
vertices:o}=n.art.sides,i=_t(n,t);return i.flatMap((r,a)=>{let l=[...e].filter((h,f)=>o[f]===o[r]),c=[t,s[r]].filter(h=>h>=0),d=Pe([o[r],o[i[(a+1)%i.length]]]);return[J("dot",l,o[r]),J("dot",c,d)]})}var Zt=class{constructor(t){
this.play=t,this.colour=0,this.bound="exactly",this.chosen=new Set,this.erasing=!1}click(t,e,s,o){let{notes:i,puzzle:r}=this.play;if(t==="colour")this.erasing=!s||i.has(J("tint",[e],this.colour)),this.
paint([e],!1);else if(t==="group"&&(s||this.chosen.has(e)))this.chosen.delete(e)||this.chosen.add(e);else if(!s)this.replace(t,({cells:a})=>a.includes(e),[]);else if(o!==null)this.flip(ws(r,e)[o]);else{
let a=ws(r,e),l=a.findLastIndex(c=>i.has(c));this.flip(...a.slice(Math.max(l,0),l+2))}}beginStroke(t,e){let s=this.play.notes.has(J("tint",[e],this.colour));this.erasing=t==="colour"?s:this.chosen.has(
e),this.extendStroke(t,[e],!1)}extendStroke(t,e,s=!0){if(t==="colour"&&this.paint(e,s),t==="group")for(let o of e)this.chosen[this.erasing?"delete":"add"](o)}finishGroup(t){if(!this.chosen.size)return;
let e=Pe(this.chosen),s=J("group",e,Be[this.bound]+t);this.replace("group",({cells:o})=>`${o}`==`${e}`,[s]),this.chosen=new Set}flip(...t){let e=new Set(this.play.notes);for(let s of new Set(t))e.delete(
s)||e.add(s);this.play.write(e)}paint(t,e){let s=this.erasing?[]:t.map(o=>J("tint",[o],this.colour));this.replace("tint",({cells:o})=>t.includes(o[0]),s,e)}replace(t,e,s,o=!1){let i=new Set(this.play.
notes);for(let{note:r}of Z(i,t).filter(e))i.delete(r);this.play.write(new Set([...i,...s]),o)}};var st=2,Fe=()=>({version:st,history:[],made:0,seconds:0,hints:0,recorded:!1,solves:[],played:0,rivals:[]}),It=()=>[new Set,new Set,new Set],Qt=n=>Number.isInteger(n)&&n>=0,Ue=n=>Number.isFinite(n)&&n>=
0,je=(n,t)=>Array.isArray(n)&&n.every(t),ys=n=>Ue(n[0])&&Qt(n[1])&&typeof n[2]=="boolean",Do=n=>Ue(n?.seconds)&&Qt(n.hints)&&typeof n.day=="string";function jo(n){if(!Array.isArray(n))return!1;let[t,e,
s=[],o=null,i=[],r=[]]=n;return[t,e,s,r].every(l=>je(l,Qt))&&(o===null||ys(o))&&je(i,bs)}function Fo({history:n,made:t,seconds:e}){let s=n.map((i,r)=>i?.length>3?[...i.slice(0,3),[i[3],0,r<t]]:i),o=s.
filter(i=>i?.[3]?.[2]).map(i=>({seconds:i[3][0],hints:0,day:""}));return{...Fe(),history:s,made:t,seconds:e,solves:o}}function Nt(n){if(!Array.isArray(n?.history))return null;let t=n.version===1?Fo(n):
n,{version:e,history:s,made:o,seconds:i,hints:r,recorded:a,solves:l,played:c}=t,d=e===st&&s.every(jo)&&Qt(o)&&o<=s.length&&ys([i,r,a])&&je(l,Do)&&Ue(c),h=Array.isArray(t.rivals)?t.rivals.map(Nt):[];return d&&
h.every(Boolean)?{version:e,history:s,made:o,seconds:i,hints:r,recorded:a,solves:l,played:c,rivals:h}:null}function mt(n,t){for(let e of t)n.delete(e)||n.add(e)}function gt(n,[t,e,,,s=[]]){mt(n[0],t),
mt(n[1],e),mt(n[2],s)}function te(n,t){let e=({seconds:o,hints:i,day:r})=>`${o} ${i} ${r}`,s=new Set(t.map(e));return[...n.filter(o=>!s.has(e(o))),...t]}function*xs({history:n,made:t}){let e=It();yield e;
for(let s of n.slice(0,t))gt(e,s),yield e}var vs=n=>[...xs(n)].at(-1),ks=(n,t)=>t.every((e,s)=>e.size<=n[s].size&&[...e].every(o=>n[s].has(o)));function Uo(n,t){for(let e of xs(n))if([0,1].every(s=>e[s].
size===t[s].size)&&ks(e,t))return!0;return!1}function Xt(n,t){let e=[n,t],s=e.map(vs),o=e.filter((i,r)=>Uo(i,s[1-r]));return o.length===2?t.made>n.made?t:n:o[0]??e.find((i,r)=>ks(s[r],s[1-r]))}function He(n,t){
let e=n.history.slice(0,n.made),s=JSON.stringify(t.history.slice(0,n.made))===JSON.stringify(e),[o,i,r]=vs(n),a=s?[]:[...e,[[...o],[...i],[],null,[...r]]],l=c=>Math.max(t[c],n.recorded?0:n[c]);return{
...n,history:[...a,...t.history],made:a.length+t.made,seconds:l("seconds"),hints:l("hints"),recorded:t.recorded,solves:te(n.solves,t.solves),played:Math.max(n.played,t.played)}}function Ct(n,t){let e={
...n,solves:te(t.solves,n.solves)};for(let o of[{...t,rivals:[]},...t.rivals]){let i=Xt(e,o);i===o?e=He(e,o):!i&&!e.rivals.some(r=>Xt(r,o)===r)&&(e.rivals=[...e.rivals.filter(r=>!Xt(r,o)),o])}let s=e.
rivals.filter(o=>Xt(e,o)!==e);return{...e,rivals:s}}var P=(n,t)=>`${n.toLocaleString("en")} ${t}${n===1?"":"s"}`,ot=n=>n[0].toUpperCase()+n.slice(1);function Lt(n){let[t,e,s]=[n/3600,n/60%60,n%60].map(Math.floor),o=i=>String(i).padStart(2,"0");return t?
`${t}:${o(e)}:${o(s)}`:`${e}:${o(s)}`}function Ss({seconds:n,hints:t,solves:e,unsaved:s}){let o=s?" This browser is not keeping your progress.":"",i=h=>({title:"Solved!",text:h+o,success:!0}),r=`Solve\
d in ${Lt(n)}`;if(t)return i(`${r}, with ${P(t,"hint")}.`);let a=e.slice(0,-1).filter(h=>!h.hints),l=Math.min(...a.map(h=>h.seconds)),d=a.length&&Math.floor(n)<Math.floor(l)?` That is a new best time:\
 the old one was ${Lt(l)}.`:"";return i(`${r}. Well done!${d}`)}function X(n,t){return n.pieces.map((e,s)=>s*n.size+t)}var We=n=>[...new Set(n)],Pt=n=>We(n.map(t=>t.owner)),se=n=>n.flatMap(t=>t.spots),ee=n=>n.filter(t=>t.over),oe=n=>n.filter(t=>t.under),Ge=n=>Object.
values(n).some(t=>t.length);function Os(n,t){let e=([d,h,f,u])=>{let p=d.filter(m=>t.has(m)).length;return{spots:d,least:h,most:f,owner:u,count:p,over:p>f,under:p<h}},[s,o,i,r]=[n.lines,n.regions,n.beams,
n.numbers].map(d=>d.map(e)),a=se(i.filter(d=>d.count)),l=new Set(n.to_light.length?[...t,...a]:[]),c={lines:Pt(oe(s)),regions:oe(o),numbers:Pt(oe(r)),dark:n.to_light.filter(d=>!l.has(d))};return{lines:s,
regions:o,beams:i,numbers:r,lit:l,lacks:c}}function ct(n,t,e){let{rules:s,size:o}=n,i=new Set([...t,...n.given]),r=new Set([...i].map(S=>S%o)),a=Os(s,i),{lines:l,regions:c,beams:d,numbers:h,lacks:f}=a,
u=[...l,...c,...d,...h].filter(S=>S.count>=S.most),p=s.apart.filter(S=>S.some(C=>r.has(C))).flat(),m=new Set([...e,...se(u),...p]),g=n.playable.filter(S=>!m.has(S)&&!r.has(S%o)),v=Os(s,new Set([...i,...g])),
x=new Set(Pt(l.filter(S=>!S.count))),T=s.sights.filter(([,S,C,V])=>!x.has(V)&&i.has(S.find(No=>r.has(No)))!==C),y={lines:Pt(ee(l)),regions:ee(c),apart:s.apart.flatMap(([S,C],V)=>r.has(S)&&r.has(C)?[V]:
[]),beams:We(se(ee(d)).filter(S=>i.has(S))),numbers:Pt(ee(h)),sights:We(T.map(([S])=>S)),shared:[...r].filter(S=>X(n,S).filter(C=>i.has(C)).length>1),starved_lines:v.lacks.lines,starved_regions:v.lacks.
regions,starved_numbers:v.lacks.numbers,starved_dark:v.lacks.dark},w=new Set(se(oe([...v.lines,...v.regions]))),z=n.playable.filter(S=>w.has(S)&&!i.has(S)),M=new Set([...y.beams,...y.numbers,...y.sights,
...y.shared,...y.starved_numbers,...y.starved_dark,...z.map(S=>S%o)]),$=[...f.dark,...f.numbers].filter(S=>!M.has(S)),A=!Ge(y)&&!Ge(f);return{...a,held:i,filled:r,open:new Set(g),faults:y,broken:[...M],
unmet:$,solved:A}}function Ms(n,t){let e=Object.entries(n).filter(([o])=>t[o].length).map(([o,[i,r]])=>`${P(t[o].length,i)} ${r}`),s=e.pop();return e.length?`${e.join(", ")} and ${s}.`:`${s}.`}function ne({
rules:n},{faults:t,lacks:e}){return Ge(t)?Ms(n.faults,t):`Unfinished: ${Ms(n.lacks,e)} No rule is broken.`}function zs(n,{held:t,lacks:e}){return n.rules.to_light.length?P(e.dark.length,"dark cell"):n.
pieces.map((o,i)=>{let r=[...t].filter(c=>Math.floor(c/n.size)===i).length,[a,l]=[n.rules.totals[i],o.slice(0,-1)];return a?`${r} of ${P(a,l)}`:P(r,l)}).join(", ")}var I=(n,t)=>[...n].filter(e=>!t.has(e)),W=(n,t)=>[...I(n,t),...I(t,n)],Ts=(n,t)=>new Set(n.filter(e=>e.some(s=>t.has(s))).flat()),Bt=(n,t)=>Ts(n.moves.exclusive,new Set([...t,...n.given]));function Es(n,t,e,s,o){
let i=X(n,e),r=l=>i.reduce((c,d,h)=>c+(Number(l.has(d))<<h),0),a=n.moves.clicks[[...t.map(r),s,o].join()];for(let[l,c]of t.entries())for(let[d,h]of i.entries())a[l]>>d&1?c.add(h):c.delete(h)}function $s(n,[
t,e],s){let o=Ts(n.moves.exclusive,new Set(s));return I(o,Bt(n,t)).filter(i=>e.has(i))}function ie(n,[t,e]){let s=new Set(n.playable),o=i=>s.has(i)&&!e.has(i);for(;;){for(let a of I(Bt(n,t),t))o(a)&&e.
add(a);let i=new Set([...t,...n.given]),r=n.moves.needed.filter(a=>!a.some(l=>i.has(l))).map(a=>a.filter(o)).find(a=>a.length===1);if(!r)return;t.add(r[0])}}function Ke(n,[,,t=[],,,e=[]],s,o){let[i,r]=o.
map((h,f)=>I(h,s[f])),a=Bt(n,o[0]),l=r.filter(h=>!a.has(h)||t.includes(h));if(t.length)return[[],l];let c=h=>{let f=o.map((u,p)=>new Set(I(u,new Set([i,r][p]))));return f[0].add(h),ie(n,f),f.every((u,p)=>!W(
u,o[p]).length)},d=!e.length&&i.length>1?i.find(c):void 0;return[d===void 0?I(i,new Set(e)):[d],l]}var re=n=>n.startsWith("trial:"),As=(n,[t,e])=>[t,e].map((s,o)=>new Set(W(n[o],new Set(s))));function Ho(){let n=new Date;return new Date(n.getTime()-n.getTimezoneOffset()*6e4).toISOString().slice(0,10)}
var wt=class n{constructor(t,{options:e={followOn:!0},guide:s=null,progress:o=null}={}){this.puzzle=t,this.options=e,this.guide=s,this.progress=o,this.playable=new Set(t.playable),this.settled=0,this.
hintedAt=null,this.ahead=!1,this.load(o?.news()),this.noteSolve("")&&this.save()}load(t){let e={...Fe(),...t};this.history=e.history,this.historyIndex=e.made,this.seconds=e.seconds,this.hints=e.hints,
this.recorded=e.recorded,this.solves=e.solves,this.played=e.played,this.otherRecords=e.rivals,this.strokeIsOpen=!1,this.replay(),this.verdict=ct(this.puzzle,this.placed,this.crossed)}get record(){let{
history:t,seconds:e,hints:s,recorded:o,solves:i,played:r}=this,[a,l,c]=[st,this.historyIndex,this.otherRecords];return{version:a,history:t,made:l,seconds:e,hints:s,recorded:o,solves:i,played:r,rivals:c}}replay(){
let t=It(),e=new Map;for(let[s,o]of this.history.slice(0,this.historyIndex).entries()){for(let i of o[4]?.filter(re)??[]){let[r,a,l]=[new Set(t[0]),new Set(t[1]),new Set(t[2])];e.delete(i)||e.set(i,{placed:r,
crossed:a,notes:l,historyIndex:s})}gt(t,o)}this.placed=t[0],this.crossed=t[1],this.notes=t[2],this.trials=[...e.values()]}catchUp(){let t=this.progress?.news();if(!t)return!1;let e=({history:i,made:r})=>JSON.
stringify([i,r]),s=te(t.solves,this.solves);if(e(t)===e(this.record)){this.seconds=Math.max(this.seconds,t.seconds),this.hints=Math.max(this.hints,t.hints);let i=t.rivals.length!==this.otherRecords.length;
return this.solves=s,this.otherRecords=t.rivals,this.recorded=this.recorded||t.recorded,i}let{ahead:o}=this;return this.load(o?Ct(this.record,t):{...t,solves:s}),(this.noteSolve("")||o)&&this.save(),!0}get otherPlay(){
let t=new n(this.puzzle);return t.load(this.otherRecords[0]),t}choose(t){let[e,...s]=this.otherRecords;this.load({...t?He(this.record,e):this.record,rivals:s}),this.save()}save(){this.catchUp()||(this.
progress?.write(this.record),this.ahead&&=this.unsaved)}get unsaved(){return!!this.progress?.trouble}get running(){return this.history.length>0&&!this.verdict.solved}position(){return[new Set(this.placed),
new Set(this.crossed)]}click(t,e,s){if(!this.playable.has(t))return;let[o,i]=this.position();Es(this.puzzle,[o,i],t,e,s);let r=$s(this.puzzle,[o,i],I(this.placed,o)),[,a]=r.length?this.ownPosition():[];
for(let l of r)a.has(l)||i.delete(l);this.make(o,i)}ownPosition(){if(!this.puzzle.moves.exclusive.length)return this.position();let[t,e]=[0,1].map(()=>[new Set,new Set]),s=new Map;for(let o of this.history.
slice(0,this.historyIndex)){let i=As(t,o),r=o[4]?.filter(re)??[],a=s.get([...s.keys()].find(c=>r.includes(c)));for(let c of r)s.delete(c)||s.set(c,[t,e]);a&&o[0].length+o[1].length&&([t,e]=a);let l=Ke(
this.puzzle,o,t,i);e=i.map((c,d)=>new Set([...e[d],...l[d]].filter(h=>c.has(h)))),t=i}return e}beginStroke(t,e=-1){let s=i=>X(this.puzzle,i).filter((r,a)=>e<0||a===e),o=!s(t).every(i=>this.crossed.has(
i));this.stroke={painting:o,spotsAt:s,start:this.position(),filled:this.verdict.filled,covered:new Set},this.strokeIsOpen=!1,this.extendStroke([t])}extendStroke(t){let{stroke:e,verdict:s}=this;this.strokeIsOpen||
Object.assign(e,{start:this.position(),filled:s.filled,covered:new Set});let[o,i]=e.start.map(c=>new Set(c)),a=I(I(t,e.filled).flatMap(e.spotsAt),e.covered).filter(c=>this.playable.has(c)&&i.has(c)!==
e.painting);if(!a.length)return!1;this.strokeIsOpen&&this.undo();for(let c of a)e.covered.add(c);mt(i,e.covered);let l=this.historyIndex;return this.make(o,i),this.strokeIsOpen=this.historyIndex>Math.
max(l,this.settled),!0}make(t,e,s=!0){if(this.guide){if(!W(this.placed,t).length&&!W(this.crossed,e).length)return;let o=this.guide.judge(this,[t,e]);this.moveTo(o[0],o[1]),this.guide.moved?.(this);return}
this.makeFrom(this,t,e,{follow:s})}accept([t,e],s){this.trials.length?this.leave(this.trials[0],t,e,s):this.make(t,e,s)}positions(){let[t,e]=[It(),new Set],s=[[new Set,new Set]];for(let o of this.history.
slice(0,this.historyIndex)){gt(t,o),mt(e,o[4]?.filter(re)??[]);let[i,r]=s.at(-1);!e.size&&(W(i,t[0]).length||W(r,t[1]).length)&&s.push([new Set(t[0]),new Set(t[1])])}return s}makeFrom(t,e,s,{follow:o=!0,
notes:i=[]}={}){let[r,a]=[I(e,t.placed),I(s,t.crossed)],l=new Set(e);o&&this.options.followOn&&(r.length||a.length)&&ie(this.puzzle,[e,s]);let c=Bt(this.puzzle,e),d=r.length?[]:a.filter(h=>c.has(h));this.
moveTo(e,s,{byHand:d,notes:i,forced:I(e,l)})}cleared(t){let e=this.ownPosition(),s=e[0].size+e[1].size<this.placed.size+this.crossed.size,o=e.map(i=>new Set(I(i,new Set(t))));return s&&o.some(i=>i.size)&&
ie(this.puzzle,o),o}settle(t,e){this.moveTo(t,e),this.history.length=this.historyIndex,this.settled=this.historyIndex}write(t,e=!1){if(this.strokeIsOpen&&=e,!W(t,this.notes).length)return;this.strokeIsOpen&&
this.undo();let s=this.historyIndex;this.moveTo(this.placed,this.crossed,{notes:W(t,this.notes)}),this.strokeIsOpen=this.historyIndex>s}triedIn(t){let e=this.placed.has(t)?"placed":"crossed";return this.
verdict.solved||!this[e].has(t)?0:this.trials.findLastIndex(s=>!s[e].has(t))+1}get depth(){return Math.max(0,...Z(this.notes,"trial").map(({detail:t})=>Number(t)))}beginTrial(){this.guide?this.guide.refuseTrial?.():
this.write(new Set([...this.notes,`trial::${this.depth+1}`]))}keepTrial(){this.write(new Set(I(this.notes,new Set([`trial::${this.depth}`]))))}discardTrial(t=!1){let e=this.trials.at(-1);if(!e)return;
let s=new Set([...e.crossed,...t?this.supposed:[]]);this.leave(e,new Set(e.placed),s,!0)}get supposed(){let t=this.trials.at(-1),s=this.history.slice(t?.historyIndex??this.historyIndex,this.historyIndex).
find(([a,l])=>a.length||l.length);if(!s)return[];let o=[t.placed,t.crossed],i=As(o,s),[r]=Ke(this.puzzle,s,o,i);return r.length===1&&this.placed.has(r[0])?r:[]}leave(t,e,s,o){let i=W(this.notes,t.notes).
filter(r=>!r.startsWith("pin:"));this.makeFrom(t,e,s,{follow:o,notes:i})}beforeTrials(){let[t]=this.trials;return t?Object.assign(Object.create(this),t,{trials:[],verdict:ct(this.puzzle,t.placed,t.crossed)}):
this}countHint(){let t=JSON.stringify(this.position().map(e=>[...e].sort()));t===this.hintedAt||this.verdict.solved||(this.hintedAt=t,this.hints++,this.save())}noteSolve(t){if(!this.verdict.solved||this.
recorded)return!1;let e={seconds:Math.round(this.seconds*10)/10,hints:this.hints,day:t};return this.solves=[...this.solves,e],this.recorded=!0,!0}moveTo(t,e,{byHand:s=[],other:o=null,notes:i=[],forced:r=[]}={}){
let a=[W(this.placed,t),W(this.crossed,e),s,o,i,r];if(!(!a[0].length&&!a[1].length&&!i.length)){for(;a.length>2&&!a.at(-1)?.length;)a.pop();this.history.splice(this.historyIndex,1/0,a),this.redo()}}restart(){
let t=It();for(let s of this.history.slice(0,this.settled))gt(t,s);let e=this.verdict.solved&&!this.guide?[0,0,!1]:null;this.moveTo(t[0],t[1],{other:e,notes:[...this.notes]})}undo(){this.historyIndex>
this.settled&&this.arrive(this.history[--this.historyIndex])}redo(){this.historyIndex<this.history.length&&this.arrive(this.history[this.historyIndex++])}arrive(t){let[,,,e,s]=t;e&&(t[3]=[this.seconds,
this.hints,this.recorded],[this.seconds,this.hints,this.recorded]=e,this.hintedAt=null),s?.some(re)?this.replay():gt([this.placed,this.crossed,this.notes],t),this.verdict=ct(this.puzzle,this.placed,this.
crossed),this.noteSolve(Ho()),this.ahead=!0,this.strokeIsOpen=!1,this.played=Date.now(),this.save()}};var Wo=n=>`starbattle3d:${n}`,lt=n=>`starbattle3d:progress:${n}`,_s=/^starbattle3d:(?:progress:)?([0-9a-f]{8,})$/,Is="starbattle3d-browser-progress",Ye=2e7,bt=new Map,Rs=!1;function ae(n){let t=D(lt(n)),
e=q(t),s=Nt(e),o=e?.version>st,i=o?null:s??Nt(q(D(Wo(n)))),r=bt.get(n);return r&&(i=i&&t!==r.text?Ct(r.record,i):r.record),{record:i,barred:o,damaged:s||o?null:t}}function Ns(n,t,{damaged:e}){e&&localStorage.
setItem(`starbattle3d:damaged:${n}`,e),localStorage.setItem(lt(n),JSON.stringify(t)),Rs||navigator.storage?.persist?.().catch(()=>{}),Rs=!0}function Go(){try{return Object.keys(localStorage).map(n=>_s.
exec(n)?.[1]).filter(Boolean)}catch{return[]}}function qe(n){let{record:t}=ae(n);if(!t?.made&&!t?.solves.length)return null;let{solves:e,seconds:s,played:o}=t,i=e.filter(a=>!a.hints).map(a=>a.seconds);
return{completion:i.length?"solved":e.length?"helped":"begun",best:i.length?Math.min(...i):null,solves:e,seconds:s,played:o}}function Cs(){let t=[...Go(),...bt.keys()].sort().map(s=>[s,ae(s).record]),
e=Object.fromEntries(t.filter(([,s])=>s));return JSON.stringify({format:Is,version:st,puzzles:e})}function Ls(n){let t=r=>new Error(`${r} Nothing was changed.`);if(n.length>Ye)throw t("This file is to\
o large to be progress.");let e=q(n.trim());if(e?.format!==Is)throw t("This is not a whole file of progress that was saved from one of these pages.");if(e.version>st)throw t("This file needs a newer v\
ersion of the page.");if(e.puzzles?.constructor!==Object)throw t("This file has no list of puzzles.");let s=Object.entries(e.puzzles).map(([r,a],l)=>{let[c,d]=[Nt(a),ae(r)];if(!c||_s.exec(lt(r))?.[1]!==
r)throw t(`The progress of puzzle ${l+1} in this file is damaged.`);if(d.barred)throw t("This browser has progress from a newer version of the page.");let h=d.record?Ct(d.record,c):c;return{identity:r,
merged:h,stored:d,before:D(lt(r))}}),o=[];try{for(let r of s)Ns(r.identity,r.merged,r.stored),o.unshift(r)}catch{for(let{identity:r,before:a}of o)a===null?localStorage.removeItem(lt(r)):localStorage.setItem(
lt(r),a);throw t("This browser has no room for the progress, or does not keep any.")}for(let{identity:r}of s)bt.delete(r);let i=s.filter(({merged:r})=>r.rivals.length).length;return{count:s.length,disputed:i}}
var yt=class{constructor(t){this.puzzle=t,this.identity=t.identity,this.stored={},this.seen=void 0}get text(){return D(lt(this.identity))}news(){let{text:t}=this;if(t===this.seen)return null;this.seen=
t,this.stored=ae(this.identity);let{record:e}=this.stored;return e&&this.fitted(e)}fitted(t){let e=new Set(this.puzzle.playable),s=r=>typeof r=="string"?De(r).cells.every(a=>a<this.puzzle.size):e.has(
r),o=r=>r.slice(0,6).map((a,l)=>l===3?a:a.filter(s)),i=t.history.map(o);return{...t,history:i,rivals:t.rivals.map(r=>this.fitted(r))}}get trouble(){return this.stored.barred?"This browser has progress\
 from a newer version of the page.":bt.get(this.identity)?.cause}write(t){let{identity:e,text:s}=this,o=i=>bt.set(e,{record:structuredClone(t),text:s,cause:i});if(this.stored.barred)return o();try{Ns(
e,t,this.stored),bt.delete(e),this.seen=this.text}catch(i){o(i.name==="QuotaExceededError"?"This browser's storage is full.":"This browser gives the page no storage.")}}};var Ko=719163,Yo=864e5,le=n=>qe(n.identity)?.completion??"new",Dt=n=>["solved","helped"].includes(le(n));function Ps({identity:n},t){let e=Number.parseInt(n.slice(0,8),16)^t;for(let s=0;s<3;s++)e=Math.
imul(e^e>>>16,73244475);return e>>>0}var ce=class{constructor(t){this.title=t.title,this.games=t.games,this.families=t.families,this.levels=t.levels,this.numbers=t.numbers,this.site=t.site;let e=t.shelves.
map(s=>({...s,puzzles:[]}));this.entries=t.puzzles.map(s=>({...s,shelf:e[s.shelf]})),this.puzzles=this.entries.filter(s=>!s.retired);for(let s of this.puzzles)s.shelf.puzzles.push(s);this.shelves=e.filter(
s=>s.puzzles.length)}find(t){return this.site&&t==="today"?this.ofTheDay(new Date):Vt(t,this.entries,this.numbers)}async judgeOldProgress(t){let e=o=>o?.completion==="begun"&&!o.played,s=this.puzzles.
filter(o=>e(qe(o.identity)));await Promise.allSettled(s.map(async({address:o})=>{let i=await t.playable(`puzzles/${o}`);return new wt(i,{progress:new yt(i)})}))}nameOf(t){return`${t.number}. ${t.title||
t.shelf.title}`}after(t){let e=this.puzzles.indexOf(t);return[...this.puzzles.slice(e+1),...this.puzzles].find(o=>o.address!==t.address&&!Dt(o))}ofTheDay(t){let{rota:e}=this.site,o=Date.UTC(t.getFullYear(),
t.getMonth(),t.getDate())/Yo+Ko;return e[o%e.length].map(r=>this.entries[r]).reduce((r,a)=>Ps(a,o)>Ps(r,o)?a:r)}};var Bs=`starbattle3d-bookmark:${location.pathname.replace(/index\.html$/,"")}`,xt=()=>({...q(D(Bs))});function vt(n){Y(Bs,JSON.stringify({...xt(),...n}))}function b(n,t,...e){let[s,...o]=n.split("."),i=Object.assign(document.createElement(s),t);return i.classList.add(...o),i.append(...e.flat().filter(Boolean)),i}var U=(n,t,...e)=>b(`a.${t}`,{href:`#${encodeURI(
n)}`},...e),jt=(n,t)=>b("button.chip",{type:"button",onclick:t},n),ht=(...n)=>n.filter(Boolean).join(" \xB7 ");var k=n=>document.getElementById(n),qo={star:"M12 2.5 14.8 8.9 21.7 9.6 16.5 14.2 18 21 12 17.5 6 21 7.5 14.2 2.3 9.6 9.2 8.9z",bulb:"M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 20.5h4",sun:"M4.5\
 12a7.5 7.5 0 1 0 0-.01z",cloud:"M5.5 5.5h13v13h-13z",cross:"M6 6l12 12M18 6 6 18",struck:"M3 21 21 3",look:"M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM9 12a3 3 0 1 0 0-.01",notes:"M4 20l1-5L16 4l4 4L9 19zM13\
.5 6.5l4 4",colour:"M12 3c3 4.5 6 7.5 6 11.5a6 6 0 0 1-12 0C6 10.5 9 7.5 12 3z",dot:"M12 3v5m0 8v5M3 12h5m8 0h5M9 12a3 3 0 1 0 0-.01M11 12a1 1 0 1 0 0-.01",group:"M4 4h16v8h-8v8H4zM15.5 16.5 17.5 15v6",
pin:"M8 3h8M9.5 3v7L6 14h12l-3.5-4V3M12 14v7",trial:"M9 3h6M10 3v6L4.5 20h15L14 9V3M7.5 15h9",undo:"M8.5 5 4 9.5 8.5 14M4 9.5h11a4.75 4.75 0 0 1 0 9.5h-5",redo:"M15.5 5 20 9.5 15.5 14M20 9.5H9A4.75 4.\
75 0 0 0 9 19h5",errors:"M12 4 21 20H3zM12 10v4.5M12 17.2v.1",net:"M9 2h5v20H9zM4 7h15v5H4zM9 17h5",hint:"M3 12a9 9 0 1 0 0-.01M9.3 9.5c0-3.3 5.4-3.3 5.4 0 0 2-2.7 2-2.7 4.3M12 16.8v.1",menu:"M4 6.5h1\
6M4 12h16M4 17.5h16"};function Ve(n){let[t,e]=["svg","path"].map(s=>document.createElementNS("http://www.w3.org/2000/svg",s));return t.setAttribute("viewBox","0 0 24 24"),t.setAttribute("aria-hidden",
"true"),e.setAttribute("d",n.replace(/\w+/g,s=>qo[s])),t.append(e),t}function G(n,t){let{label:e,keys:s}=n.table[t],o=()=>n.handle({type:"Commanded",command:t});return{id:t,label:e,title:s.join(" or "),
run:o}}function nt(n,t){let e=JSON.stringify(t.map(({id:s,icon:o,label:i})=>[s??i,o]));if(n.dataset.kinds!==e){n.dataset.kinds=e;let s=t.map(({id:o,icon:i})=>{let r=[...i?[Ve(i)]:[],b("span",{})];return b(
"button",{type:"button",...o&&{id:o}},...r)});n.replaceChildren(...s)}for(let[s,{label:o,run:i,title:r="",pressed:a,disabled:l,swatch:c}]of t.entries()){let d=n.querySelectorAll("button")[s];Object.assign(
d,{title:r,disabled:l,onclick:()=>i(),ariaPressed:a??null}),d.textContent!==o&&(d.lastChild.textContent=o),d.classList.toggle("swatch",!!c),c&&d.style.setProperty("--swatch",`rgb(${c})`)}n.hidden=!t.length}function Ds(n,t){let{open:e,lit:s,filled:o}=ct(n,t,new Set),i=n.playable.filter(r=>!e.has(r)&&!t.has(r));return{all:i,plain:i.filter(r=>!s.has(r)&&!o.has(r%n.size))}}var he=class{constructor(t){this.puzzle=
t,this.taught=t.lesson,this.tasksDone=0,this.reply="",this.refused=[],this.solution=new Set(this.taught.solution)}get task(){return this.taught.tasks[this.tasksDone]}get hasHelped(){return!!(this.task&&
this.reply.endsWith(this.task.help))}begin(t){let{place:e,cross:s}=this.taught.start;this.settle(t,[new Set(e),new Set(s)])}help(){return this.task?.answers.length?(this.giveHelp(),!0):!1}giveHelp(){this.
showingAnswer=this.hasHelped,this.reply=this.task.help,this.refused=[]}refuseTrial(){this.reply="A lesson takes back wrong moves by itself, so it has no trials."}judge(t,e){let s=t.position(),o=e.map(
(a,l)=>I(a,s[l])),i=this.allowed(t),r=o.map((a,l)=>a.filter(c=>!i[l](c)));return this.reply="",this.refused=r.flat(),this.refused.length?(this.reply=`${this.objection(t,r)} ${this.task?.help??""}`.trim(),
[s[0],new Set([...s[1],...o[1].filter(i[1])])]):this.settled.some((a,l)=>I(a,e[l]).length)?(this.reply="That cell is already settled, so it stays as it is.",s):o[0].length?this.assisted(e):e}moved(t){
let e=({answers:s})=>s.length&&!this.missing(t).flat().length;for(;this.task&&(t.verdict.solved||e(this.task));)this.tasksDone++,this.reply="",this.refused=[],this.showingAnswer=!1,this.settle(t,t.position())}settle(t,e){
this.settled=this.assisted(e),t.settle(this.settled[0],this.settled[1])}assisted([t,e]){return this.task&&!this.task.assisted?[t,e]:[t,new Set([...e,...Ds(this.puzzle,t).plain])]}missing(t){let e=(this.
task?.answers??[]).map(({place:o,cross:i})=>{let r=[I(o,t.placed),I(i,t.crossed)],a=r.flat().length;return{rest:r,count:a,begun:a<o.length+i.length}});return[...e.filter(({begun:o})=>o).sort((o,i)=>o.
count-i.count),...e][0]?.rest??[[],[]]}allowed(t){let{solution:e,task:s}=this;if(!s?.answers.length)return[i=>e.has(i),i=>!e.has(i)];let o=Ds(this.puzzle,t.placed).all;return[s.answers.flatMap(({place:i})=>i),
[...s.answers.flatMap(({cross:i})=>i),...o]].map(i=>r=>i.includes(r))}objection(t,[e,s]){let{puzzle:o,solution:i}=this,r=u=>u%o.size,a=new Set(this.missing(t).flat().map(r));if([...e,...s].every(u=>a.
has(r(u))))return"That is the right cell, but the wrong move for it.";if(e.every(u=>i.has(u))&&!s.some(u=>i.has(u)))return"That happens to be true, but it is not what this step shows.";let l=[new Set(
[...t.placed,...e]),new Set([...t.crossed,...s])],c=ct(o,l[0],l[1]),{apart:d,lines:h,regions:f}=c.faults;return[d,h,f,c.broken].some(u=>u.length)?`Not there. That would leave ${ne(o,c)}`:e.length?"Not\
 there: it breaks no rule yet, but the puzzle could not be finished.":"That cannot be ruled out."}};function js({puzzle:{size:n,writing:t},verdict:e}){let s=new Map;for(let o of e.lines){let i=s.get(o.owner);if(i)for(let r of["count","least","most"])i[r]+=o[r];else s.set(o.owner,{...o,name:t.lineNames[o.
owner]})}return[...s.values(),...e.beams.map((o,i)=>({...o,name:t.beamNames[i]})),...e.regions.map(o=>({...o,name:"Region",isRegion:!0}))].map(o=>({...o,cells:o.spots.map(i=>i%n)}))}var Je=(n,t)=>js(n).
filter(({cells:e})=>e.includes(t));function Ze(n){return[...n.notes].some(t=>t.startsWith("pin:"))?js(n).filter(t=>n.notes.has(et(t.cells,t.isRegion))):[]}function Xe({puzzle:n,verdict:t,playable:e}){
if(n.art.buttons.length)return new Set;let{lines:s,regions:o,numbers:i,filled:r,lit:a}=t,l=[...[...s,...o].filter(({count:h,most:f})=>h>=f),...i.filter(({count:h,most:f})=>h===f)],c=n.rules.apart.filter(
h=>h.some(f=>r.has(f))),d=[...l.flatMap(({spots:h})=>h),...c.flat()];return new Set(d.filter(h=>e.has(h)&&!r.has(h)&&!a.has(h)))}function de(n,t){let{puzzle:e,verdict:s,playable:o,crossed:i}=n,r=new Set(
[...Xe(n),...s.filled,...s.lit]),a=l=>!r.has(l)&&X(e,l).some(c=>o.has(c)&&!i.has(c));return Je(n,t).map(l=>{let{name:c,count:d,least:h,most:f,cells:u}=l,p=`${d} of ${h<f?"at most ":""}${f}`;return{...l,
text:`${c}: ${p}, ${u.filter(a).length} open`}})}function Qe(n){let{pieces:t}=n.puzzle,[e,s]=[t.length>1?"piece":t[0].slice(0,-1),Ze(n)];return["line","region"].map(i=>{let r=s.filter(({isRegion:p=!1})=>p===
(i==="region"));if(!r.length)return"";let[a,l]=["least","most"].map(p=>r.reduce((m,g)=>m+Math.max(0,g[p]-g.count),0)),c=r.flatMap(p=>p.cells),d=(l&&!a?"take":"need")+(r.length===1?"s":""),h=a===l?"":a?
`${a} to `:"at most ",f=l?P(l,`more ${e}`):`no more ${e}s`,u=new Set(c).size<c.length?" (crossings count twice)":"";return`${P(r.length,i)} ${d} ${h}${f}${u}`}).filter(Boolean).join(" \xB7 ")}var ue=["primary","secondary","middle"],ts=["colour","dot","group","pin"];function kt({pieces:n,art:t,writing:e}){let s=(o,i)=>n.map((r,a)=>{let[l,c]=[r.slice(0,-1),e.symbols[a]];return{id:o+a,kind:o,
piece:a,noun:l,symbol:c,label:i(l)}});return[...s("piece",ot),...s("mark",o=>t.buttons.length?`No ${o}`:"Mark")]}var fe=class{constructor(t){this.play=t,this.notes=new Zt(t),this.lastForNotes="colour",
this.number=1,this.take("piece")}take(t,e=0){this.kind=t,this.piece=e,this.pinning=null,this.notes.chosen=new Set,this.writing&&(this.lastForNotes=t)}get writing(){return ts.includes(this.kind)}get paints(){
return["mark","colour","group"].includes(this.kind)&&!this.play.verdict.solved}get hasButtons(){return this.play.puzzle.art.buttons.length>0}click({cell:t,click:e,button:s,rim_place:o,byFinger:i}){let{
play:r,kind:a,piece:l}=this,c=e==="primary";a==="pin"?this.pinning=t:this.writing?this.notes.click(a,t,c,o?2*o[0]+Number(o[1]):null):a==="mark"&&c||i&&e==="secondary"?this.toggleMark(t,l):i||l&&c?r.click(
t,l,-1):r.click(t,ue.indexOf(e),s??-1)}typeDigit(t,e){let{writing:s,art:o}=this.play.puzzle,i=r=>t>=1&&t<=r;this.kind==="group"?this.notes.finishGroup(t):this.kind==="pin"?this.pin(t-1):this.kind==="c\
olour"?i(Object.keys(s.tints).length)&&(this.notes.colour=t-1):!this.writing&&e!==null&&i(o.buttons.length)&&this.toggleMark(e,t-1)}toggleMark(t,e){let{play:s}=this;this.hasButtons?s.verdict.filled.has(
t)||s.click(t,s.crossed.has(e*s.puzzle.size+t)?0:1,e):s.click(t,1,-1)}stroke(t,e){let{play:s,kind:o,notes:i}=this;return o==="look"?()=>{}:this.writing?(i.beginStroke(o,t),r=>i.extendStroke(o,r)):(s.beginStroke(
t,o==="mark"?this.piece:e),r=>s.extendStroke(r))}pin(t){let e=Je(this.play,this.pinning)[t];e&&this.notes.flip(et(e.cells,e.isRegion))}unpinAll(){this.notes.flip(...Z(this.play.notes,"pin").map(({note:t})=>t))}};var Fs="starbattle3d-lessons",Us=[],St=()=>new Set([...D(Fs)?.split(" ")??[],...Us]);function pe(n){let t=new Set([...St(),...n]);Y(Fs,[...t].join(" "))||Us.push(...n)}function Vo(n){let t={look:"choose Look and tap",hint:"tap Hint",trackpad:""};for(let{kind:e,noun:s,label:o}of kt(n))t[`${e==="piece"?"place":"mark"} ${s}`]=`choose ${o} and tap`;return t}function Hs(n,t){
let s=matchMedia("(pointer: coarse)").matches?Vo(t):t.lesson.mouseWords;return n.replace(/\{([\w ]+)\}/g,(o,i)=>{let r=s[i.toLowerCase()];return i===i.toLowerCase()?r:ot(r)})}var me=class extends he{constructor(t,e){
super(t),this.onward=e}moved(t){super.moved(t),this.task||pe([this.taught.id])}explanation(t){let{task:e,taught:s,onward:o}=this;if(!e)return{pages:[{title:"Lesson done",text:Hs(s.moral,t.puzzle),success:!0}],
offer:o.label,accept:o.run,lasting:!0};let i=this.hasHelped?e.answers.length?"Show me":void 0:"Help me";return{pages:[this.taskPage(t)],offer:i,accept:()=>this.giveHelp(),lasting:!0}}taskPage(t){let{task:e,
taught:s,reply:o,refused:i}=this,r=this.missing(t),[a,l]=this.showingAnswer?r:[[],[]],c=r.flat().length,d=`Step ${this.tasksDone+1} of ${s.tasks.length}`,h={title:c?`${d} \xB7 ${P(c,"move")} to go`:d,
text:Hs(o?`${o}

${e.text}`:e.text,t.puzzle),refused:i.map(m=>m%t.puzzle.size)},f=this.hasHelped?e.helpLook:e.look;if(!f.areas.length&&!this.showingAnswer)return h;let u={placed:a,crossed:l,concluded:[...a,...l]};Object.
assign(h,f,u,{aim:[],ringed:[],known:[],tags:[]}),!i.length&&!this.showingAnswer&&(h.singledOut=f.areas.flatMap(({cells:m})=>m.length===1?m:[]));let p=JSON.stringify(f.areas);return h.still=p===this.shownAreas,
this.shownAreas=p,h}};function es(n,t,e){let s=URL.createObjectURL(new Blob([e],{type:t}));b("a",{href:s,download:n}).click(),setTimeout(()=>URL.revokeObjectURL(s),6e4)}function Jo(){let n={...JSON.parse(Cs()),lessons:[...St()]};
es("starbattle3d-progress.json","application/json",JSON.stringify(n))}var Ot={label:"Save progress",run:Jo};async function Zo(n,t){try{let e=await n.slice(0,Ye+1).text(),{count:s,disputed:o}=Ls(e),{lessons:i}=JSON.
parse(e.trim());Array.isArray(i)&&pe(i.filter(c=>/^[\w-]{1,60}$/.test(c)));let r=`The progress of ${P(s,"puzzle")} was added to what this browser had.`,a=o>1?"each":"it",l=`In ${P(o,"puzzle")} the two\
 differ. Open ${a} to choose.`;t(o?`${r} ${l}`:r)}catch(e){t(e.message)}}function ge(n){function t(){let e=Object.assign(document.createElement("input"),{type:"file",accept:".json",hidden:!0});e.oncancel=
()=>e.remove(),e.onchange=()=>Zo(e.files[0],n).then(()=>e.remove()),document.body.appendChild(e).click()}return[Ot,{label:"Load progress",run:t}]}var Xo=48,Qo={solved:"\u2713 Solved",helped:"\u2713 With hints",begun:"Begun"},ss=n=>n?ot(n):"Not graded",os=n=>`${n.filter(Dt).length} of ${n.length} solved`,Gs=n=>b("div.tiles",{},n);function Ws(n,t,e,s,o){
return t.flatMap(i=>{let r=n.filter(a=>e(a)===i);return r.length?[s(i,r),Gs(r.map(o))]:[]})}function Mt(n,t,...e){let s=t&&Object.assign(U(t,"chip","\u2039 Back"),{id:"way-back"});return b("div.bar",{},
s,b("h1",{tabIndex:-1},n),...e)}var we=class{constructor(t,e){this.catalogue=t,this.ending=e,this.large=t.puzzles.length>Xo}placeOf({shelf:t}){return this.large&&t.puzzles.length?`board/${t.address}`:
"puzzles"}home(t,e,s){let{title:o,games:i,puzzles:r,site:a}=this.catalogue,l=Object.hasOwn(i,t)?t:Object.keys(i)[0],c=[e&&!Dt(e)&&this.feature("Continue",e),a&&this.feature("Puzzle of the day",this.catalogue.
ofTheDay(new Date)),a?.lessons.length&&this.courseFeature()],d=[Mt(o,null,b("span.quiet",{},os(r))),b("div.features",{},c),...this.large?this.boards(l):this.everyShelf(),b("div.transfer",{},b("p.quiet",
{},"Your progress stays in this browser. A file takes it to another device."),ge(s).map(({label:h,run:f})=>jt(h,f)),b("p",{id:"transfer-outcome",role:"status"}))];return{title:o,content:d}}everyShelf(){
let{games:t,levels:e,shelves:s}=this.catalogue,o=(a,l)=>e.indexOf(a.level)-e.indexOf(l.level),i=({title:a,rule:l,game:c,puzzles:d})=>[b("h2",{},a,b("span.quiet",{},ht(t[c],l))),Gs(d.toSorted(o).map(h=>this.
tile(h)))],r=s.map(a=>b("div",{},i(a)));return[b("div.shelves",{},r)]}boards(t){let{games:e,families:s,shelves:o}=this.catalogue,i=Object.entries(e).map(([c,d])=>Object.assign(U(`puzzles/${c}`,"chip",
d),{ariaCurrent:c===t?"page":null})),r=({address:c,title:d,rule:h,puzzles:f})=>{let u=f.filter(v=>le(v)==="begun").length,p=ht(os(f),u&&`${u} begun`),m={value:f.filter(Dt).length,max:f.length,ariaHidden:!0},
g=[b("b",{},d),h&&b("span.quiet",{},h),b("span.quiet",{},p),b("progress",m)];return b("div.tile",{},U(`board/${c}`,"face",this.image(f[0]),g))},a=o.filter(c=>c.game===t),l=c=>b("h2",{},c);return[b("di\
v.tabs",{},i.length>1&&i),...Ws(a,s,c=>c.family,l,r)]}shelf(t){let{games:e,levels:s,shelves:o}=this.catalogue,i=o.find(c=>`${c.address}/`.startsWith(`${t}/`));if(!i)return null;let r=(c,d)=>b("h2",{},
ss(c),b("span.quiet",{},os(d))),a=c=>this.tile(c,c.title?null:`No. ${c.number}`),l=[Mt(i.title,`puzzles/${i.game}`,b("span.quiet",{},e[i.game])),...i.rule?[b("p.quiet",{},i.rule)]:[],...Ws(i.puzzles,s,
c=>c.level,r,a)];return{title:ht(i.title,e[i.game]),content:l}}course(){let{games:t,site:e}=this.catalogue,s=St(),o=r=>{let a=s.has(r.id)&&b("span.badge.solved",{},"\u2713 Done"),l=b("b",{},`${e.lessons.
indexOf(r)+1}. ${r.title}`);return U(`lesson/${r.id}`,"feature.lesson",l,a)},i=Object.entries(t).flatMap(([r,a])=>{let l=e.lessons.filter(c=>c.game===r);return l.length?[b("h2",{},a),b("div.features",
{},l.map(o))]:[]});return{title:"The course",content:[Mt("The course","puzzles"),...i]}}notice(t,e){return{title:t,content:[Mt(t,"puzzles"),b("p",{role:"alert"},e)]}}image({picture:t}){return b("img",
{loading:"lazy",alt:"",src:t+this.ending})}badge(t){let e=le(t);return e!=="new"&&b(`span.badge.${e}`,{},Qo[e])}tile(t,e){let s=e??this.catalogue.nameOf(t),o=b("span.quiet",{},ht(ss(t.level),t.stars)),
i=[this.image(t),b("b",{},s),o,this.badge(t)],r=(l,c)=>Object.assign(U(l,"action",c),{ariaLabel:`${c} ${s}`}),a=[r(t.address,"Play"),r(`print/${t.address}`,"Print")];return b("div.tile",{},U(t.address,
"face",i),this.catalogue.site&&b("div.actions",{},a))}feature(t,e){let{shelf:s,level:o,stars:i}=e,r=[b("b",{},t),b("span",{},ht(e.title||s.title,this.catalogue.games[s.game])),b("span.quiet",{},ht(ss(
o),i))],a=b("span.words",{},r);return U(e.address,"feature",this.image(e),a,this.badge(e))}courseFeature(){let{lessons:t}=this.catalogue.site,e=St(),s=t.filter(r=>e.has(r.id)).length,o=[b("b",{},"The \
course"),b("span",{},"New here? Learn by playing."),b("span.quiet",{},`${s} of ${P(t.length,"lesson")} done`)],i=b("span.emblem",{ariaHidden:!0},"\u2605");return U("course","feature",i,b("span.words",
{},o))}};function Ks(n,t,e,{pages:s}){let o=({svg:l,sideways:c},d)=>b(`img.paper.${c?"sideways":"upright"}`,{src:`data:image/svg+xml,${encodeURIComponent(l)}`,alt:`Page ${d+1} of the sheet`});function i(){for(let[
l,{svg:c}]of s.entries()){let d=`puzzle-${t.address}${l?`-page${l+1}`:""}.svg`;es(d,"image/svg+xml",c)}}let r=[jt("Print",()=>print()),jt("Save as SVG",i),U(t.address,"chip","Play")],a=[Mt(n,e),b("div\
.tabs",{},r),...s.map(o)];return{title:n,content:a}}var Ft=n=>location.assign(`#${encodeURI(n)}`),be=class{constructor(t,e,s){this.catalogue=t,this.parts=e,this.playScreen=s,this.scrolls=new Map,this.turn=0,this.gallery=new we(t,e.ending),this.screen=b(
"div",{id:"gallery"}),this.up=Object.assign(U("puzzles","up","\u2039"),{id:"up"}),document.body.append(this.screen),k("heading").prepend(this.up)}async start(){history.scrollRestoration="manual",location.
hash||this.reopen(),addEventListener("hashchange",()=>this.follow());let t=()=>!this.playScreen.inUse&&!this.address.startsWith("print/")&&this.follow();addEventListener("storage",({key:s})=>!s?.includes(
"bookmark")&&t()),addEventListener("pageshow",({persisted:s})=>s&&t());let e=new Date().toDateString();setInterval(()=>{let s=e;e=new Date().toDateString(),e!==s&&t()},1e3),await this.follow()}reopen(){
let{address:t}=xt(),e=t==="puzzle"?this.lastPlayed?.address:t;history.replaceState(null,"","#puzzles"),typeof e=="string"&&e!=="puzzles"&&history.pushState(null,"",`#${encodeURI(e)}`)}get lastPlayed(){
let{identity:t}=xt();return this.catalogue.entries.find(e=>e.identity===t)}async follow(){let t=++this.turn;this.playScreen.inUse||this.scrolls.set(this.address,scrollY);let e=this.address===Rt();this.
address=Rt(),document.body.classList.add("loading");try{let s=await this.prepare(this.address);t===this.turn&&s(e)}catch(s){t===this.turn&&this.browse(this.gallery.notice("This cannot be shown",s.message))}
t===this.turn&&document.body.classList.remove("loading")}async prepare(t){let{catalogue:e,gallery:s,parts:o}=this,[,i,r]=/^([^/]*)\/?(.*)$/s.exec(t),{site:a}=e,l=e.find(t);if(l){let h=await o.playable(
`puzzles/${l.address}`);return()=>{this.settleAt(l.address),this.play(l,h)}}if(i==="lesson"&&a?.lessons.some(({id:h})=>h===r)){let h=await o.playable(`lessons/${r}`);return()=>this.teach(h)}let c=i===
"print"&&a&&e.find(r);if(c){let h=await o.load(`sheets/${c.address}`),f=e.nameOf(c);return()=>{this.settleAt(`print/${c.address}`),this.browse(Ks(f,c,s.placeOf(c),h))}}let d=null;if(i==="puzzles"||!t?
d=s.home(r,this.lastPlayed,h=>this.report(h)):i==="board"?d=s.shelf(r):t==="course"&&a&&(d=s.course()),!d)throw new Error(Jt(t,e.numbers));return h=>{this.browse(d,h),h||vt({address:t})}}settleAt(t){this.
address=t,history.replaceState(null,"",`#${encodeURI(t)}`)}async report(t){await this.follow();let e=k("transfer-outcome");e?.replaceChildren(t),e?.scrollIntoView({block:"nearest"})}browse({title:t,content:e},s){
this.playScreen.clear(),document.title=t,document.body.classList.add("browsing"),this.screen.replaceChildren(...e),s||this.screen.querySelector("h1").focus({preventScroll:!0}),scrollTo(0,this.scrolls.
get(this.address)??0)}leaveGallery(t,e,s){document.title=t,document.body.classList.remove("browsing"),Object.assign(this.up,{hash:encodeURI(e),ariaLabel:s,title:s}),scrollTo(0,0)}play(t,e){let s=this.
catalogue.nameOf(t);this.leaveGallery(s,this.gallery.placeOf(t),"Back to the puzzles");let o=this.catalogue.after(t),i=o?{label:"Next puzzle",run:()=>Ft(o.address)}:{label:"All puzzles",run:()=>Ft("pu\
zzles")},r={label:"Print",run:()=>Ft(`print/${t.address}`)};this.playScreen.play({...e,name:s},[i],this.catalogue.site?[r]:[]),vt({address:"puzzle"})}teach(t){let{lessons:e}=this.catalogue.site,s=e[e.
findIndex(({id:i})=>i===t.lesson.id)+1];this.leaveGallery(t.name,"course","Back to the course");let o=s?{label:"Next lesson",run:()=>Ft(`lesson/${s.id}`)}:{label:"Play a puzzle",run:()=>Ft("puzzles")};
this.playScreen.teach(t,new me(t,o)),vt({address:this.address})}};function tn(n){let[t,e,s,o,i,r,a,l,c,d]=["click","right_click","tool:colour","tool:dot","tool:group","tool:pin","begin_trial","undo","errors","hint"].map(h=>n[h].keys.at(-1));return[`W, A, S, D move a\
 cursor. ${t} clicks there, and ${e} right clicks.`,`${s}, ${o}, ${i} and ${r} write notes, and ${a} begins a trial.`,`${l} undoes, ${c} shows errors, and ${d} gives a hint.`,"Drag or use the arrow ke\
ys to move the board, and the wheel to zoom."]}function Ut(n,t,e=[]){k("card").hidden=!n,k("card").classList.toggle("success",!!n?.success),k("card-title").textContent=n?.title,k("card-text").textContent=
n?.text,k("card-glossary").textContent=n?.glossary??"",k("card-body").scrollTop=0,k("next").hidden=!t,k("next").textContent=t,nt(k("card-actions"),e)}function en(n){let t=kt(n),e=s=>t.filter(o=>o.kind===
s).map(o=>o.label).join(" or ");return[`With ${e("piece")}, tap a cell to place one.`,`With ${e("mark")}, tap or drag to rule cells out. Look shows a cell's lines.`,"Drag to move the board, and pinch \
to zoom."]}function Ys(n,t){let{goal:e,rulesText:s,controls:o,writing:i}=n,r=matchMedia("(pointer: coarse)").matches?en(n):[...o.map(a=>a.join(": ")),...tn(t)];return[{title:`How to play ${i.game}`,text:`${e}\
. ${s}`,next:"Controls"},{title:"Controls",text:r.join(`
`)}]}var qs={mouse:5,touch:10},sn=[0,2,1];function Vs(n,t){let{view:e}=t,s=new Map,o=null,i=d=>{let{left:h,top:f}=n.getBoundingClientRect();return[d.clientX-h,d.clientY-f]},r=(d,h)=>Math.hypot(d[0]-h[0],d[1]-
h[1]);function a(d,h,f){let u=t.tools.paints?"drag":"pan";e.camera[u]((h[0]-d[0])/2,(h[1]-d[1])/2);let p=Math.max(1,r(h,f))/Math.max(1,r(d,f));e.camera.zoomAt(p,[(h[0]+f[0])/2,(h[1]+f[1])/2])}function l(d,h,f){
o.paints?(o.stroke??=t.stroke(o.start),o.stroke([d,...f,h])):o.kind===2?e.camera.pan(h[0]-d[0],h[1]-d[1]):e.camera.drag(h[0]-d[0],h[1]-d[1])}n.addEventListener("pointerdown",d=>{n.setPointerCapture(d.
pointerId),s.set(d.pointerId,i(d)),clearTimeout(o?.timer);let h=d.shiftKey||d.ctrlKey?1:sn[d.button];o={start:i(d),kind:h??0,spent:s.size>1||h===void 0},o.byFinger=d.pointerType!=="mouse",o.paints=!o.
spent&&(h===1||h===0&&t.paintsFrom(o.start)),!(!o.byFinger||o.spent||o.paints&&t.tools.kind!=="group")&&(o.timer=setTimeout(()=>{o.spent=!0,t.click(o.start,1,!0)},450))});function c(d){let[h,f]=[s.get(
d.pointerId),i(d)];if(!h)return t.hover(f);let u=(d.getCoalescedEvents?.()??[]).map(i),p=g=>r(o.start,g)>(qs[d.pointerType]??qs.touch),m=[...s].find(([g])=>g!==d.pointerId)?.[1];if(m)a(h,f,m);else{if(o.
spent&&t.tools.paints)return;if(o.moved||[...u,f].some(p))clearTimeout(o.timer),o.moved=!0,l(h,f,u);else return}s.set(d.pointerId,f),e.redraw()}n.addEventListener("pointermove",c);for(let d of["pointe\
rup","pointercancel"])n.addEventListener(d,h=>{d==="pointerup"&&s.has(h.pointerId)&&c(h),s.delete(h.pointerId)&&(clearTimeout(o.timer),d==="pointerup"&&!o.spent&&!o.moved&&t.click(o.start,o.kind,o.byFinger))});
n.addEventListener("pointerleave",d=>{d.pointerType==="mouse"&&t.hover(null)}),n.addEventListener("touchmove",d=>d.preventDefault(),{passive:!1}),n.addEventListener("contextmenu",d=>d.preventDefault()),
n.addEventListener("wheel",d=>{d.preventDefault();let h=d.deltaMode?.05:d.ctrlKey?.01:.0015;e.camera.zoomAt(Math.exp(-d.deltaY*h),i(d)),e.redraw()},{passive:!1})}var on={" ":"SPACE",ESCAPE:"ESC",DELETE:"DEL"},is={KeyW:[0,-1],KeyA:[-1,0],KeyS:[0,1],KeyD:[1,0]},ns={ARROWLEFT:[-40,0],ARROWRIGHT:[40,0],ARROWUP:[0,-40],ARROWDOWN:[0,40]};function Js({key:n,code:t}){
let e=/^(?:Key|Digit)(.)$/.exec(t),s=(e&&/[^ -~]/.test(n)?e[1]:n).toUpperCase();return on[s]??s}function nn(n,{table:t,commands:e}){let[s,o]=[n.ctrlKey||n.metaKey?"CTRL+":"",Js(n)],i=r=>Object.keys(e).
find(a=>t[a]?.keys.some(l=>l.toUpperCase()===r));return n.shiftKey&&i(`${s}SHIFT+${o}`)||i(s+o)}function rn(n,t){let[{view:e,tools:s,table:o},i,r]=[t,Js(n),nn(n,t)],a=l=>()=>t.handle({type:"DigitTyped",
digit:l});if(!n.ctrlKey&&!n.metaKey){if(n.code in is&&(t.steering||!r))return()=>t.step(is[n.code]);if(/^[1-9]$/.test(i)||i==="0"&&s.notes.chosen.size)return a(Number(i));if(i==="ENTER"&&s.notes.chosen.
size)return a(s.number);if(i in ns)return()=>e.camera.drag(ns[i][0],ns[i][1])}return r?()=>n.repeat&&!o[r].repeats||t.give(r):null}function Zs(n){let t=()=>document.querySelector(":focus")?.blur();addEventListener(
"click",({detail:e})=>{e&&document.activeElement.matches("button")&&t()}),addEventListener("keydown",e=>{let s=i=>e.target instanceof Element&&e.target.closest(i);if(e.altKey||!n.play||!k("board").offsetParent||
s("input, select, textarea")||document.querySelector("dialog[open]")||s("button, a")&&[" ","Enter"].includes(e.key))return;let o=rn(e,n);o&&(e.code in is&&t(),e.preventDefault(),o(),n.view.redraw())})}var Xs=["automatic","conflicts","followOn"],ye=()=>k("menu"),dt=n=>k(n),Ht=()=>ye().close();function an(n){let{options:t,view:e,puzzle:s}=n,o={...G(n,"both_views"),pressed:e.shown.length>1},r=[G(n,"ho\
w_to_play"),G(n,"reset_view"),...e.stages.net?[o]:[],G(n,"restart"),...n.menuEntries()].map(a=>({...a,run(){Ht(),a.run()}}));nt(k("menu-entries"),r),t.recall();for(let a of Xs)dt(a).checked=t[a];dt("f\
ollowOn").parentElement.hidden=!s.moves.exclusive.length,dt("colours").value=e.colours.name===e.colours.chosen?e.colours.name:"system",ye().showModal()}function Qs(n){for(let t of document.querySelectorAll(
"button")){let e=t.id in n.commands;if(e){let{label:o,title:i,run:r}=G(n,t.id);Object.assign(t,{title:i,onclick:r}).append(o)}let s=e?n.table[t.id].icon:t.dataset.icon;s&&t.prepend(Ve(s))}k("errors").
onclick=()=>n.give(n.errors?"board":"errors"),k("next").onclick=()=>n.give("onward"),k("close").onclick=()=>n.give("close_hint"),k("more").onclick=()=>an(n),k("menu-close").onclick=Ht,ye().addEventListener(
"click",({target:t})=>t===ye()&&Ht());for(let t of Xs)dt(t).onchange=()=>{n.options.set(t,dt(t).checked),n.refresh()};dt("colours").onchange=()=>n.view.colours.choose(dt("colours").value)}var[to,cn,ln,hn,eo]=[.36,.13,.2,.18,9],Q=([n,t],[e,s],o)=>[n+o*e,t+o*s],ft=(n,t,e)=>Q(n,Q(t,n,-1),e),so=([n,t],e)=>[-t,n].map(s=>e*s/Math.hypot(n,t));function*dn({cells:n,paths:t,across:e,vertices:s},o,i){
let r=u=>[...n.keys()].filter(p=>n[p]===u),a=u=>!i.includes(e[u]),l=(u,p)=>{let m=_(t,u,t.length/n.length),g=p*(m.length/2-1),[v,x]=[Math.floor(g),Math.ceil(g)].map(T=>[..._(m,T,2)]);return ft(v,x,.5)},
c=r(o),d=c.flatMap(u=>[l(u,0),l(u,.5)]),h=Math.sign(d.reduce((u,[p,m],g)=>u+d.at(g-1)[0]*m-d.at(g-1)[1]*p,0)),f=i.map(r).flatMap(u=>u.flatMap((p,m)=>a(p)?[p,u[m+1]??u[0]]:[])).map(u=>s[u]);for(let[u,p]of c.
entries()){let[m,g]=[l(p,0),[c.at(u-1),p]],v=g.map(A=>l(A,.5)),x=g.map(A=>so(Q(l(A,1),l(A,0),-1),h)),T=v.map((A,S)=>Q(A,x[S],to)),y=Q(x[0],x[1],1),w=Q(m,y,to/Math.max(.3,Math.hypot(...y)**2/2)),z=f.filter(
A=>A===s[p]).length/2,M=v.map(A=>ft(m,A,z>1?0:2*hn)),$=g.map(a);if($[0]&&$[1]&&z>1){let A=Math.abs(Math.hypot(...y)**2-2)<.1?ln:0;for(let[S,C]of T.entries()){let V=Q(m,so(y,h),S?-A:A);yield[C,ft(C,w,.5),
V]}}else if($[0]&&$[1])yield[T[0],w,T[1]];else if($[0]||$[1]){let[A,S]=[T[$.indexOf(!0)],M[$.indexOf(!1)]];yield[A,ft(A,S,.5),S]}else if(z===1){let A=ft(M[0],M[1],.5);yield[M[0],ft(A,w,.5),M[1]]}}}function oo(n,t,e){
let[s,o]=[[],[]];for(let i of t)for(let[r,a,l]of dn(n,i,t)){s.push(i);for(let c=0;c<eo;c++){let d=c/(eo-1),h=ft(a,r,(1-d)**3);o.push(...Q(h,Q(l,a,-1),d**3))}}return{strokes:{cells:s,paths:Float32Array.
from(o)},colour:e,width:cn}}var O=(n,t)=>n[0]*t[0]+n[1]*t[1]+n[2]*t[2],R=(n,t)=>[n[0]-t[0],n[1]-t[1],n[2]-t[2]],L=(n,t)=>[n[0]*t,n[1]*t,n[2]*t],E=(n,t,e)=>[n[0]+e*t[0],n[1]+e*t[1],n[2]+e*t[2]],B=(n,t)=>[n[1]*t[2]-n[2]*t[1],n[2]*
t[0]-n[0]*t[2],n[0]*t[1]-n[1]*t[0]],j=(n,t,e)=>Math.min(e,Math.max(t,n)),N=n=>L(n,1/(Math.hypot(...n)||1));var no=.42,rs=[2,3,1],fn=[[.56,-.56],[-.56,-.56],[.56,.56]],un=12;function io(n,{automatic:t,conflicts:e,chosen:s=[]}){let{play:o,puzzle:i,colours:r,fills:a}=n,{writing:l}=i,c=t?[...Xe(o)]:[];if(n.plain&&
c.length)for(let h of new Set([...c,...o.crossed]))a[h]=it(a[h],r.FADED,.5);let d=c.filter(h=>!o.crossed.has(h));n.pointed.push(...l.automatic.map(h=>({...h,cells:d})));for(let{cells:h,detail:f}of Z(o.
notes,"tint"))n.fill(h,Object.values(l.tints)[Number(f)]);for(let h of s)a[h]=it(a[h],r.LINES[rs[0]],.45);pn(n),gn(n),bn(n),e&&yn(n)}function pn(n){let{pin:t,pinnedRegion:e}=n.puzzle.writing,s=n.bands.
splice(0);for(let{owner:o,cells:i,isRegion:r}of Ze(n.play))r||i.length<2?n.outline(i,e,.24):n.stripe(o,0,.7,t,a=>i.includes(a));n.bands.push(...s)}function mn(n,t){let e=n.cells.findIndex((s,o)=>s!==t.
cells[o]);return e<0?n.cells.length-t.cells.length:n.cells[e]-(t.cells[e]??-1)}function gn(n){let t=[];for(let{cells:e,detail:s}of Z(n.play.notes,"group").sort(mn)){let o=rs.map((a,l)=>t.filter(c=>c.lane===
l&&e.some(d=>c.cells.includes(d))).length),i=o.indexOf(Math.min(...o)),r=n.colours.LINES[rs[i]];t.push({cells:e,lane:i}),n.outline(e,r,.13),n.bands.at(-1).inset+=.13*i,wn(n,e,s,r,fn[i])}}function wn(n,t,e,s,[
o,i]){let r=h=>_(n.placement.frames,3*h+2,3),a=[];for(let h of t)a.every(f=>O(r(h),r(f))<=.55)&&a.push(h);let{WHITE:l}=n.colours,c=(h,f,u,p=0)=>n.pointed.push({shape:h,cells:a,colour:f,size:u,offset:[
o+p,i],upright:!0});c("disc",l,.42),c("disc",s,.38);let d=.57/(e.length+1);for(let[h,f]of[...e].entries())c(`text:${f}`,l,d,(h-(e.length-1)/2)*d*1.4)}function bn(n){let{puzzle:t}=n,{paths:e,vertices:s}=t.
art.sides,o=(l,c)=>{let d=_(e,l,e.length/s.length),h=c*(d.length/2-1);return[0,1].map(f=>(d[2*Math.floor(h)+f]+d[2*Math.ceil(h)+f])/2)},[i,r]=[[],[]];for(let l of Z(n.play.notes,"dot")){let c=l.detail.
split(",").map(Number);for(let d of l.cells){let h=_t(t,d),f=y=>h[y%h.length],u=h.findIndex((y,w)=>c.every((z,M)=>c.includes(s[f(w+M)])));if(u<0)continue;let[p,...m]=c.length===1?[o(f(u),0),o(f(u+h.length-
1),.5),o(f(u),.5)]:[o(f(u),.5),o(f(u),0),o(f(u),1)],g=([y,w])=>Math.atan2(w-p[1],y-p[0]),v=g([0,0]),[x,T]=m.map(y=>g(y)-v).map(y=>Math.atan2(Math.sin(y),Math.cos(y)));i.push(d);for(let y=0;y<=8;y++){let w=v+
x+(T-x)*y/8;r.push(...[Math.cos,Math.sin].map((z,M)=>p[M]+no/2*z(w)))}}}let a={cells:i,paths:Float32Array.from(r)};i.length&&n.bands.push({strokes:a,colour:t.writing.dot,width:no})}function yn(n){let{
verdict:t,colours:e,puzzle:s}=n,o=r=>{for(let a of r)t.held.has(a)&&n.wrong.add(a)};for(let{owner:r,spots:a}of t.lines.filter(l=>l.over))n.stripe(r,1,.2,e.ERROR),o(a);let i=t.faults.apart.map(r=>s.rules.
apart[r]);n.link(i,e.ERROR),o(i.flat());for(let{spots:r}of t.faults.regions)n.outline(r,e.ERROR,.2,1),o(r)}function ro(n){let[t]=n.colours.LINES,e=new Map(n.verdict.lines.filter(o=>o.under).map(o=>[o.
owner,o])),s=n.bands.splice(0);for(let[o,i]of e)n.stripe(o,2,.1,t),n.plain&&e.size<=un&&n.labelLine(i,i.spots[0],t);n.bands.push(...s)}function ao({play:n,puzzle:t},e,s){let o=e==="placed"||e==="cross\
ed"?n.triedIn(s):0;return o?e+(o-1)%t.writing.trials.length:e}var it=(n,t,e)=>n.map((s,o)=>s+(t[o]-s)*e),as=n=>n.map(t=>228*(t/255)**1.5),xe=class{constructor(t,e,{errors:s,cursor:o,page:i,aids:r={}}){let{puzzle:a,verdict:l}=t;this.play=t,this.puzzle=a,this.verdict=
l,this.placement=e,this.art=a.art,this.colours=this.art.palette,this.plain=!a.art.buttons.length&&!a.rules.to_light.length,this.fills=[...l.solved?this.art.enamels:this.art.fills],this.bricked=new Set(
this.art.bricked),this.bands=[],this.pointed=[],this.labels=new Map,this.wrong=new Set(l.faults.beams),this.showLight(),l.solved?this.showSuccess():s?this.showErrors():io(this,r),i?.areas&&!i.singledOut?.
includes(o)?co(this,i):i?.wrong?this.showMistakes(i.wrong):o!==null&&!l.solved&&this.showFocus(o,s),i?.refused&&this.fill(i.refused,this.colours.TOO_MANY);for(let c of this.art.ends)this.bands.unshift(
{...c,strokes:c});this.glyphs=[...this.clues(),...this.pieces(),...this.art.lineNumbers],this.glyphs.push(...this.pointed,...this.labelGlyphs())}tint(t,e){this.fills=this.fills.map((s,o)=>t(o)?it(s,e,
.72):s)}fill(t,e){for(let s of t)this.fills[s]=e}lineColour(t){return this.colours.LINES[t%this.colours.LINES.length]}stripe(t,e,s,o=this.lineColour(e),i=()=>!0){let r=this.art.dashes[e%this.art.dashes.
length],a=d=>!this.bricked.has(d)&&i(d),l=this.art.stripes[t],c=l.course==="scattered"?.8:1;this.bands.push({strokes:l,colour:o,width:c*s,dashes:r,only:a})}link(t,e){let s=this.art.links,o=new Set(t.flatMap(
([r,a])=>[`${r},${a}`,`${a},${r}`])),i=(r,a)=>o.has(`${r},${s.others[a]}`);t.length&&this.bands.push({strokes:s,colour:e,width:.4,only:i})}outline(t,e,s,o=0,i=.1+s/2){let[r,{sides:a,dashes:l}]=[new Set(
t),this.art],c=(d,h)=>r.has(d)&&!r.has(a.across[h]);this.bands.push({strokes:a,colour:e,width:s,only:c,dashes:l[o],inset:i})}showLight(){this.fill(this.verdict.lit,this.colours.LIT);for(let{owner:t,spots:e,
over:s}of this.verdict.beams.filter(o=>o.count).sort((o,i)=>Number(o.over)-Number(i.over))){let o=s?this.colours.ERROR:this.colours.BEAM;this.stripe(t,0,s?.27:.17,o,i=>e.includes(i))}}showSuccess(){let t=[
...this.verdict.held].filter(e=>e<this.puzzle.size);for(let e of t)this.fills[e]=it(this.fills[e],this.colours.WHITE,.22);for(let e of this.art.rays)this.pointed.push({...e,cells:t})}showErrors(){let{
colours:t,verdict:e,art:s}=this;for(let[r,a]of e.regions.entries()){let l=a.under?t.TOO_FEW:t.WHITE;this.fill(a.spots,a.over?t.TOO_MANY:l);for(let c of s.labelPlaces[r]){let d=c.find(h=>!e.filled.has(
h))??c[0];this.labels.set(d,[a,t.INK])}}let o=[[e.unmet,t.TOO_FEW,t.LINES[0],"ring",.9],[e.broken,t.TOO_MANY,t.BROKEN_CLUE,"corners",1.1]];for(let[r,a,l,c,d]of o){let h=r.filter(f=>s.solid[f]);this.fill(
r,a),this.fill(h,l),this.pointed.push({shape:c,size:d,cells:h,colour:t.WHITE})}for(let r of e.lines.filter(a=>a.over)){let a=r.spots.filter(c=>e.held.has(c));for(let c of a)this.wrong.add(c);this.stripe(
r.owner,1,.2,t.ERROR);let l=s.stripes[r.owner].line.find(c=>e.filled.has(c));this.labelLine(r,l,t.ERROR)}let i=e.faults.apart.map(r=>this.puzzle.rules.apart[r]);for(let r of i.flat())this.wrong.add(r);
this.link(i,t.ERROR),ro(this)}showMistakes(t){this.wrong=new Set(t),this.fill(t.map(e=>e%this.puzzle.size),this.colours.TOO_MANY)}showFocus(t,e){let{verdict:s,colours:o}=this,{cells:i,across:r}=this.art.
sides,a=s.numbers.some(({owner:u})=>u===t),l=[...this.puzzle.rules.apart.filter(u=>u.includes(t)).flat(),...r.filter((u,p)=>a&&i[p]===t)].filter(u=>u>=0&&u!==t);if(!e){for(let u of l)this.fills[u]=as(
this.fills[u]);this.plain&&!this.art.solid[t]&&(this.fills[t]=it(this.fills[t],o.WHITE,.6))}let c=s.regions.find(({spots:u})=>u.includes(t));c&&this.outline(c.spots,o.GOLD,.34,0,.17),l.length&&this.outline(
[t,...l],o.MARK,.07,2,.4);let d=({owner:u})=>this.art.stripes[u].line.includes(t),h=new Map(s.lines.filter(d).map(u=>[u.owner,u])),f=s.beams.filter(({spots:u})=>u.includes(t));for(let[u,p]of[...h.values(),
...f].entries()){let m=g=>!f.length||p.spots.length>1&&p.spots.includes(g);this.stripe(p.owner,u,this.plain?.2:.08,this.lineColour(u),m),this.plain&&this.labelLine(p,t,this.lineColour(u))}this.outline(
[t],o.CURSOR,.07)}labelLine(t,e,s){let{line:o,course:i}=this.art.stripes[t.owner],r=[...o],a=h=>_(this.placement.frames,3*h+2,3),l=r.indexOf(e),c=h=>{let f=Math.abs(h-l);return i==="closed"?Math.min(f,
r.length-f):f},[d]=r.map((h,f)=>[h,Math.abs(c(f)-1.9)-3*O(a(h),a(e))+1.5*Number(!this.art.buttons.length&&this.play.crossed.has(h))]).filter(([h])=>h!==e&&!this.verdict.filled.has(h)&&!this.labels.has(
h)&&(this.plain||!this.art.solid[h])).sort((h,f)=>h[1]-f[1]);d&&this.labels.set(d[0],[t,s])}*clues(){yield*this.art.fixed;let t=({over:s,under:o})=>s?"exceeded":o?"open":"met",e=new Map(this.verdict.numbers.
map(s=>[s.owner,t(s)]));for(let[s,o]of Object.entries(this.art.numbers))for(let i of o)yield{...i,cells:i.cells.filter(r=>e.get(r)===s)}}lookOf(t,e){let{held:s,filled:o,solved:i}=this.verdict;return s.
has(t)?this.wrong.has(t)?"wrong":i?"won":"placed":i||o.has(e)||!this.play.playable.has(t)?null:this.play.crossed.has(t)?this.wrong.has(t)?"wronglyCrossed":"crossed":"open"}*pieces(){let t=this.fills.map(
(e,s)=>s);for(let[e,s]of this.art.pieces.entries()){let o=t.map(r=>{let a=X(this.puzzle,r)[e];return ao(this,this.lookOf(a,r),a)}),i=this.puzzle.writing.looks[e];for(let[r,a]of Object.entries({...s,...i})){
let l=t.filter(c=>o[c]===r);for(let c of a)yield{...c,cells:l}}}}*labelGlyphs(){for(let[t,[{count:e,least:s,most:o},i]]of this.labels){let r=this.verdict.filled.has(t)||this.plain&&this.play.crossed.has(
t),[a,l]=r?[.5,[0,-.6]]:[.76,[0,0]],c=`text:${e}${s<o?"\u2264":"/"}${o}`,d={cells:[t],offset:l,upright:!0};yield{...d,shape:"label",colour:i,size:a};let[h,f]=c in this.art.shapes?[c,.8]:["text:!",.4];
yield{...d,shape:h,colour:this.colours.WHITE,size:f*a}}}};var[xn,vn]=[2,3],kn={piece:[.35,[-.65,.65]],mark:[.48,[-.5,.5]],empty:[.62,[0,0]]},Sn=100,ut=(n,t)=>[...new Set(n.map(e=>e%t))];function lo({areas:n,aim:t,concluded:e,ringed:s,placed:o,crossed:i,tags:r},a){
let l=new Map,c=(g,v)=>{for(let x of g)l.set(x,(l.get(x)??0)+v/g.length)};for(let{cells:g}of n)c(g,1/n.length);let h=n.length&&r.some(([,g])=>g==="?")?[e]:[[...t,...e],s];for(let g of[...h,[...o,...i]])
c(ut(g,a),.6);let f=[...l.keys()].sort((g,v)=>l.get(v)-l.get(g)||g-v),u=[...s,...e,...o,...i,...r.map(([g])=>g)],p=ut(u,a).map(g=>[g]),m=[...n.map(g=>g.cells),...p];return{cells:f,weights:f.map(g=>l.get(
g)),things:m}}function On(n,{areas:t,ringed:e,aim:s,concluded:o,placed:i}){let{art:r,colours:a,fills:l,puzzle:c}=n,d=p=>ut(p,c.size),h=new Set([...d(e),...t.flatMap(p=>p.cells)]);for(let{spots:p}of n.
verdict.beams)for(let m of p.some(g=>i.includes(g))?p:[])n.verdict.lit.has(m)||(l[m]=a.SUPPOSED_LIGHT),h.add(m);let f=new Set(t.flatMap(p=>p.style===xn?p.cells:[]));for(let p of f)l[p]=as(l[p]);for(let{
cells:p,style:m}of t)p.length===1&&Math.max(...l[p[0]])<Sn&&(l[p[0]]=it(l[p[0]],a.LINES[m],.55));let u=p=>h.has(p)||r.solid[p]||n.verdict.lit.has(p);n.tint(p=>!u(p),a.FADED),n.fill(d(o),n.plain?a.CONCLUDED:
a.CONCLUDED_GREEN),r.buttons.length&&!o.length&&n.fill(d(s),a.AIMED)}function Mn(n,{areas:t,aim:e,fullLines:s=[]}){let o=n.art.buttons.length>0;for(let i of s)n.stripe(i,vn,.1);for(let{cells:i,line:r,
style:a,clump:l}of t){let c=n.lineColour(a);r!==null?n.stripe(r,a,o?.09:.14):l?n.bands.push(oo(n.art.sides,i,c)):n.outline(i,c,o&&i.length>1?.05:.16,a)}o&&n.outline(ut(e,n.puzzle.size),n.colours.SURROUND,
.12)}function*zn({puzzle:n,verdict:t},{placed:e,crossed:s,known:o,ringed:i}){let{size:r,solve:a}=n,l=new Set([...t.filled,...ut(e,r)]),c=h=>!l.has(h%r),d={ghost:e,known:o.filter(c),supposed:s.filter(c),
ringOnPiece:i.filter(h=>!c(h)),ring:i.filter(c)};for(let[h,f]of Object.entries(d))for(let[u,p]of a.looks.entries()){let m=f.filter(g=>Math.floor(g/r)===u);for(let g of p[h])yield{...g,cells:ut(m,r)}}}
function*Tn({art:n,colours:t,play:e,puzzle:s,verdict:o},i){let r=(...x)=>new Set(ut(x.flat(),s.size)),a=n.lineNumbers.map(x=>[...x.cells]),[l,c]=[r([...o.filled],i.placed,i.ringed,...a),r([...e.crossed],
i.crossed,i.known)],d=r(i.concluded),h=x=>l.has(x)||n.solid[x],f=x=>c.has(x)||n.buttons.length>0,u=x=>i.areas.filter(T=>T.cells.includes(x)).length+4*Number(d.has(x)),p=x=>u(x)+(f(x)?.6:0)+(h(x)?99:0);
function*m(x,T,y,w,z){let M={cells:[x],offset:z,upright:!0};yield{...M,shape:"disc",colour:t.WHITE,size:w},yield{...M,shape:"disc",colour:y,size:.9*w},yield{...M,shape:`text:${T}`,colour:t.WHITE,size:.68*
w}}let g=new Set,v=i.areas.filter(x=>x.label);for(let{sides:x,label:T,style:y}of v.sort((w,z)=>w.cells.length-z.cells.length)){let w=x.map(M=>M.filter($=>!g.has($))),z=w.filter(M=>!M.every(h));for(let M of z.
length?z:w.filter($=>$.length).slice(0,1)){let $=M.reduce((S,C)=>p(C)<p(S)?C:S);g.add($);let A=kn[h($)?"piece":f($)?"mark":"empty"];yield*m($,T,t.LINES[y],...A)}}for(let[x,T,y]of i.tags)for(let w of m(
x,T,t.INK,.35,y?[0,0]:[.65,.65]))yield y?{...w,shifts:[y]}:w}function co(n,t){On(n,t),Mn(n,t),n.pointed.push(...zn(n,t),...Tn(n,t))}function En(n,t){let e=([s,o,i])=>{let r=s.filter(t).length;return r===1?o:i.replace("#",`${r}`)};return n.map(s=>typeof s=="string"?s:e(s)).join("")}function $n(n,t,e){let s=new Set(Object.keys(e));return n.
map((o,i)=>{let r=`${t}, ${i+1} of ${n.length}`,a=c=>new RegExp(`\\b${c}s?\\b`,"i").test(`${r} ${o.text}`),l=[...s].filter(c=>a(c)&&s.delete(c));return{...o,title:r,glossary:l.map(c=>e[c]).join(" ")}})}
function An(n,t,e){let{areas:s,ringed:o=[],placed:i=[],crossed:r=[],concluded:a=[],tags:l=[]}=n,c=d=>e.open.has(d);return{text:En(n.text,c),key:n.key??[],areas:(s??[]).map(d=>t.areas[d]).map(d=>d.shrinks?
{...d,cells:d.cells.filter(c)}:d),ringed:o.filter(d=>c(d)||e.held.has(d)),placed:i.filter(c),crossed:r.filter(c),concluded:a.filter(c),tags:l,ways:n.ways,fullLines:n.fullLines}}function Rn({pieces:n,size:t},e,s){
let o=(r,a,l)=>n.map((c,d)=>{let h=r.filter(u=>Math.floor(u/t)===d).length,f=c.slice(0,-1);return h?h===1?`1 cell ${a} a ${f}`:`${h} cells ${l} a ${f}`:""});return`It follows that ${[...o(e,"holds","e\
ach hold"),...o(s,"cannot hold","cannot hold")].filter(Boolean).join(", and ")}.`}function _n(n,t,e){let{solve:s,size:o}=n,i=w=>t.open.has(w),r=s.steps.filter(({place:w=[],cross:z=[],shut:M=[]})=>(w.some(
i)||z.some(i))&&!M.some(i)),a=({kept:w=[],some:z=[]})=>w.every(i)&&z.every(M=>M.some(i)),l=r.find(a),c=l??r[0];if(!c)return null;let[d,h]=[c.place,c.cross].map((w=[])=>w.filter(i)),f=[...d,...h],p={text:[
Rn(n,d,h)],placed:d,crossed:h,concluded:f},m=l?c.pages.filter(w=>!w.skippable||w.ringed.some(i)):[...c.outline,{...c.outline.at(-1),...p}],g=w=>t.lit.has(w)||t.filled.has(w%o),v=n.playable.filter(w=>!i(
w)&&!e.has(w)&&!g(w)),x=$n(m.map(w=>({...An(w,s,t),known:v,aim:f})),c.title,s.terms);l||(x[0].glossary=`${x[0].glossary} ${s.outlineNote}`.trim());let T=(l&&c.groups||[]).map(([w,z])=>({cells:w.filter(
i),number:z})).filter(({cells:w,number:z})=>w.length>z);return{kind:c.singleRule?"single rule":l?"whole step":"outline",pages:x,place:d,cross:h,groups:T}}function In(n,t,e,s){let o=t.positions().reverse(),
i=o.findIndex(l=>!s(l).length),r=e.length===1?"There is a mistake":`There are ${e.length} mistakes`,a=`go back ${P(i,"move")}, to your last correct position.`;return{pages:[{title:r,text:`The puzzle c\
annot be finished from here. You can ${a}`,next:"Show where"},{title:r,text:`What is wrong is shown in red. You can clear it, or ${a}`,wrong:e}].slice(n.puzzle.hintsShowMistakes?1:0),offer:"Clear",accept:()=>n.
accept(t.cleared(e),!1),goBack:()=>n.accept(o[i],!1)}}function Nn(n,t){let{placed:e,crossed:s,verdict:o,puzzle:i}=t,r=new Set(i.solve.solution),a=([m,g])=>[...[...m].filter(v=>!r.has(v)),...[...g].filter(
v=>r.has(v))],c=[t.ownPosition(),[e,new Set],[e,s]].map(a).find(m=>m.length);if(c)return In(n,t,c,a);let d=_n(i,o,s),h=d?.place??[[...r].find(m=>!o.held.has(m))],f=[new Set([...e,...h]),new Set([...s,
...d?.cross??[]])],u=()=>n.accept(f,!0);return d?{...d,offer:"Apply",accept:u}:{pages:[{title:"No step to show",text:"You are right so far."}],offer:"Reveal a cell",accept:u}}function ho(n){let t=n.beforeTrials(),
e=Nn(n,t);return t!==n&&(e.pages[0].text+=`
Your trial is left out of this. ${e.offer} also discards it.`),{...e,seenFrom:t}}var ve=class{constructor(t,e){this.table=t,this.options=e,this.commands=this.playCommands(),this.successActions=()=>[]}playCommands(){let t=s=>()=>this.act(s),e=s=>()=>this.take(this.tools.kind===s?"p\
iece":s);return{undo:t(()=>this.play.undo()),redo:t(()=>this.play.redo()),restart:t(()=>this.play.restart()),begin_trial:t(()=>{this.tools.take("piece"),this.play.beginTrial()}),keep_trial:t(()=>this.
play.keepTrial()),discard_trial:t(()=>this.play.discardTrial()),refute_trial:t(()=>this.play.discardTrial(!0)),"tool:pieces":()=>this.take("piece"),"tool:colour":e("colour"),"tool:dot":e("dot"),"tool:\
group":e("group"),"tool:pin":e("pin"),unpin:t(()=>this.tools.unpinAll()),hint:()=>this.hint(),hint_groups:()=>this.noteGroups(),previous_page:()=>this.turnPage(-1),next_page:()=>this.turnPage(1),errors:()=>this.
showErrors(!0),board:()=>this.showErrors(!1),onward:()=>this.advance(),close_hint:()=>this.closeCard(),escape:()=>this.escape()}}start(t,e=null,s=null){this.puzzle=t,this.play=new wt(t,{options:this.options,
guide:e,progress:s}),this.tools=new fe(this.play),this.errors=!1,this.cursor=null,this.extendStroke=null,e?.begin?.(this.play),this.moved()}handle(t){switch(t.type){case"Commanded":return this.give(t.
command);case"Pointed":return this.cursor=t.cell,this.refresh();case"Clicked":return!this.playable||this.tools.kind==="look"?this.refresh():this.act(()=>this.tools.click(t));case"StrokeBegan":return this.
extendStroke=null,this.playable?this.act(()=>{this.extendStroke=this.tools.stroke(t.cell,t.button??-1)}):void 0;case"StrokeCrossed":this.playable&&this.act(()=>this.extendStroke?.(t.cells));return;case"\
BoundChosen":return this.tools.notes.bound=t.bound,this.refresh();case"PinChosen":return this.act(()=>this.tools.notes.flip(et(t.pin.cells,t.pin.is_region)));case"DigitTyped":return this.act(()=>this.
tools.typeDigit(t.digit,this.playable?this.cursor:null))}}get conditions(){let{play:t,playable:e,page:s,explanation:o}=this,i=e&&t.trials.length>0;return{can_undo:t.historyIndex>t.settled,can_redo:t.historyIndex<
t.history.length,playable:e,pinned:e&&!!Qe(t),in_trial:i,trial_has_piece:i&&t.supposed.length>0,explaining:!!(s&&!s.success&&!o.lasting&&!o.warning),hint_has_groups:!!o?.groups?.length&&!t.guide}}can(t){
let e=this.table[t]?.when;return t in this.commands&&(!e||this.conditions[e])}give(t){this.can(t)&&this.commands[t]()}get playable(){return!this.play.verdict.solved&&!this.explanation?.otherPlay}get status(){
let{play:t,puzzle:e}=this;if(t.verdict.solved)return"Solved";if(this.errors)return ne(e,t.verdict);let[s,{length:o}]=[Qe(t),t.trials];return(o?`Trial${o>1?` ${o}`:""} \xB7 `:"")+(s?`Pinned: ${s}`:zs(e,
t.verdict))}get legend(){return this.play.verdict.solved?[]:de(this.play,this.cursor)}act(t){t(),this.moved()}take(t,e=0){if(!(this.play.guide&&!["piece","mark","look"].includes(t))){if(this.tools.take(
t,e),!this.tools.writing)return this.refresh();this.errors=!1,this.moved()}}escape(){this.conditions.explaining||this.tools.take(this.tools.notes.chosen.size?"group":"piece"),this.closeCard()}catchUp(){
this.play?.catchUp()&&this.moved()}moved(){let{play:t}=this,e=t.verdict.solved&&{pages:[Ss(t)],actions:this.successActions()};this.explain(this.lastingExplanation()??(e||this.warning()))}closeCard(){this.
explain(this.lastingExplanation()??this.warning())}lastingExplanation(){let{play:t}=this;return t.otherRecords.length?this.choice(!1):t.guide?.explanation?.(t)}choice(t){let{play:e}=this;return{pages:[
{title:"Two different positions",text:t?"This is the other one, from a file or another tab.":"The board shows the one that was here."}],actions:[{label:"Show the other",run:()=>this.explain(this.choice(
!t))}],offer:"Keep this one",accept:()=>e.choose(t),otherPlay:t?e.otherPlay:null,lasting:!0}}showErrors(t){this.errors=t,t&&!this.play.verdict.solved?this.closeCard():this.refresh()}hint(){let{play:t}=this;
if(this.explanation?.seenFrom)return this.advance();if(t.guide?.help?.())return this.moved();if(!this.puzzle.solve||t.verdict.solved)return;t.countHint(),this.errors=!1;let{goBack:e,...s}=ho(t),o={id:"\
go_back",label:"Go back",run:()=>this.act(e)};this.explain(e?{...s,actions:[o]}:s)}noteGroups(){let{play:t,explanation:e}=this,s=e.groups.map(({cells:o,number:i})=>J("group",o,i));t.write(new Set([...t.
notes,...s])),this.explain({...e,groups:[]},this.pageIndex)}advance(){this.pageIndex+1<this.explanation.pages.length?this.turnPage(1):this.act(()=>this.explanation.accept())}turnPage(t){let e=this.pageIndex+
t;this.explanation?.pages[e]&&this.explain(this.explanation,e)}explain(t,e=0){this.explanation=t,this.pageIndex=e,this.page=t?.pages[e],this.showCard(),this.refresh()}warning(){return null}showCard(){}refresh(){}};var fo="starbattle3d-options",ke=class{constructor(){this.automatic=!1,this.conflicts=!0,this.followOn=!0,this.greeted=[],this.recall()}recall(){let t=q(D(fo));for(let[e,s]of Object.entries(this))t?.[e]?.
constructor===s.constructor&&Object.assign(this,{[e]:t[e]})}set(t,e){this.recall(),Object.assign(this,{[t]:e}),Y(fo,JSON.stringify(this))}};var Cn=.06,Ln=2.7;function zt({patches:n,frames:t,radii:e},s,o,i,r){let a=n.length/e.length,l=[1,o,i,o*o,o*i,i*i,o*o*o,o*o*i,o*i*i,i*i*i],c=[0,0,0];for(let d=0;d<3;d++){c[d]=r*Cn*e[s]*t[9*s+6+d];for(let h=0;3*
h<a;h++)c[d]+=l[h]*n[s*a+3*h+d]}return c}function Pn(n,[t,e]){let s=n.length/2-1;return Array.from({length:s+1},(o,i)=>{let r=(t+(e-t)*i/s)*s,a=Math.min(s-1,Math.floor(r));return[0,1].map(l=>n[2*a+l]+
(n[2*a+2+l]-n[2*a+l])*(r-a))})}function Bn(n,t,e,s,o){let i=n[t],r=n[t-1]===i?t-1:n.lastIndexOf(i),a=n[t+1]===i?t+1:n.indexOf(i),l=Math.min(.4,s/Math.hypot(e.at(-2)-e[0],e.at(-1)-e[1]));return[o(i,r)?
l:0,o(i,a)?1-l:1]}var Se=class{constructor(t,e){let{placement:s}=e;this.stage=e,this.placement=s,this.points=[],this.colours=[],this.triangles=[],this.normals=s.globe&&[];for(let o of s.faces){for(let i of t.
bands)this.band(i,o);for(let i of t.glyphs)this.glyphs(i,t.art.shapes[i.shape],o)}}add(t,e,s,o,i,r=[0,0]){this.normals?.push(r[0],r[1],0);let a=zt(this.placement,t,e,s,o);this.points.push(a[0],a[1],a[2]),
this.colours.push(i[0],i[1],i[2])}band({strokes:{cells:t,paths:e},colour:s,width:o,only:i,inset:r=0,dashes:a=[[0,1]]},l){for(let[c,d]of t.entries()){if(i&&!i(d,c))continue;let h=_(e,c,e.length/t.length),
[f,u]=r?Bn(t,c,h,r-o/2,i):[0,1];for(let p of a){let m=Pn(h,p.map(g=>j(g,f,u)));for(let g of this.stage.places[d])this.ribbon(g,m,o,r,l,s)}}}ribbon(t,e,s,o,i,r){let a=o*Math.sign(e[0][0]*e[1][1]-e[0][1]*
e[1][0]);for(let[l,[c,d]]of e.entries()){let[h,f]=[e[l-1]??e[l],e[l+1]??e[l]],u=Math.atan2(f[1]-h[1],f[0]-h[0]),p=this.points.length/3;for(let m of[a-s/2,a+s/2])this.add(t,c-m*Math.sin(u),d+m*Math.cos(
u),i,r);l&&this.triangles.push(p-2,p-1,p,p-1,p+1,p)}}glyphs(t,e,s){for(let[o,i]of t.cells.entries())for(let r of this.stage.places[i])this.glyph(r,t,o,e,s)}angleOf(t,{upright:e,towards:s},o){let{stage:i,
placement:r}=this;if(s){let[[c,d],[h,f,u,p]]=[s[o],_(r.axes,t,4)],m=Math.sign(h*p-f*u);return Math.atan2(m*(c*p-d*u),m*(d*h-c*f))}if(r.flat)return i.camera.twist(i.centres[t]);if(!e)return 0;let[a,l]=i.
frame(t).map(c=>O(i.camera.axes[1],c));return Math.atan2(a,l+.001)}glyph(t,e,s,{points:o,triangles:i},r){let{colour:a,size:l,offset:c=[0,0],shifts:d}=e,[h,f]=d?.[s]??[0,0],u=this.placement.globe&&!e.towards,
p=u?0:this.angleOf(t,e,s),m=this.placement.radii[t],[g,v,x,T]=_(this.placement.axes,t,4),[y,w,z]=[Math.sin(p),Math.cos(p),this.points.length/3],M=r*(e.upright&&c.some(Boolean)?Ln:1);for(let $=0;$<o.length;$+=
2){let A=r*(o[$]*l+c[0]),S=o[$+1]*l+c[1],C=A*w+S*y,V=S*w-A*y;u?this.add(t,h,f,0,a,[C*m,V*m]):this.add(t,h+C*g+V*x,f+C*v+V*T,M,a)}for(let $ of i)this.triangles.push(z+$)}};var[Dn,jn]=[.8,.25];function uo(n,t){let e=n.frame(t)[2],s=n.placement.faces.length>1&&O(e,n.camera.axes[2])<0;return L(e,s?-1:1)}function cs(n,t,e,s=n.camera){let[[o,i,r],a]=[s.axes,n.centres[t]],l=uo(
n,t),c=R(e,a);c=E(c,l,-O(c,l)),c=E(c,E(l,r,1),-O(c,r)/Math.max(1+O(l,r),1e-6));let[d,h]=s.mirroring(a);return Math.atan2(h*O(c,i),d*O(c,o))+s.twist(a)}function Fn(n,t,e){let s=n.sidePath(e),o=(s.length/
2-1)/2,[i,r]=[2*Math.floor(o),2*Math.ceil(o)];return zt(n.placement,t,(s[i]+s[r])/2,(s[i+1]+s[r+1])/2,0)}function po(n,t,[e,s]){let o=Math.atan2(-s,e)+.02,i=c=>Math.cos(cs(n,t,c)-o),[[r]]=n.sidesOf[t].
map(c=>[n.sides.across[c],i(Fn(n,t,c))]).sort((c,d)=>d[1]+.3*+(d[0]>=0)-c[1]-.3*+(c[0]>=0));if(r>=0)return r;let a=c=>Math.hypot(...R(n.centres[c],n.centres[t]));return[...n.places.keys()].filter(c=>c!==
t&&i(n.centres[c])>.8).sort((c,d)=>a(c)-a(d))[0]??t}function mo(n,t,e){let[s,o]=[n.camera.copy(),uo(n,t)],i=Math.acos(j(O(o,s.axes[2]),-1,1))-Dn;if(i<=1e-6||(s.turn(B(s.axes[2],o),i+jn),e===t))return s;
let r=cs(n,e,n.centres[t]);return s.turn(s.axes[2],cs(n,t,n.centres[e],s)+Math.PI-r),s}var Oe=class{constructor(t){let{canvas:e}=t,s=new Set;this.stage=null;let o=null,i=({clientX:c,clientY:d})=>{let{left:h,top:f}=e.getBoundingClientRect();return[c-h,d-f]},r=c=>{t.travel.halt(),s.size||
(this.stage=t.stageAt(i(c)))},a=()=>{s.size||!this.stage||(this.stage.camera.held=null,this.stage=null)},l=(c,d)=>e.addEventListener(c,h=>t.stages&&d(h),!0);l("wheel",r),addEventListener("wheel",a),l(
"pointerdown",c=>{c.isPrimary&&s.clear(),r(c),o=s.size?null:i(c),t.camera.held=o,s.add(c.pointerId)});for(let c of["pointerup","pointercancel"])addEventListener(c,d=>{if(!s.delete(d.pointerId))return;
let[h,f]=i(d),p=o&&Math.hypot(h-o[0],f-o[1])<10&&this.stage?.name==="net"&&this.stage.pick(o);p&&t.turnSolidTo(p.cell),a()})}};var go="starbattle3d-views",wo=()=>({...q(D(go))}),bo=n=>wo()[n];function yo(n,t){Y(go,JSON.stringify({...wo(),[n]:t}))}var K=class{constructor({camera:t,flat:e}){this.flat=e,this.centre=t.centre,this.radius=t.radius,this.distance=t.distance,this.extent=t.extent,this.mostZoom=t.mostZoom,this.home=t.axes,this.slide=void 0,
this.held=null,this.box={left:0,top:0,width:1,height:1},this.reset()}reset(){this.axes=this.home,this.zoom=1,this.shift=[0,0]}get pose(){return{axes:this.axes,zoom:this.zoom,shift:this.shift}}copy(){return Object.
assign(Object.create(Object.getPrototypeOf(this)),this)}get size(){return[Math.max(1,this.box.width),Math.max(1,this.box.height)]}get middle(){return[this.box.left+this.box.width/2,this.box.top+this.box.
height/2]}get focus(){return this.middle}get reach(){return this.extent}get unitsAPixel(){let[[t,e],[s,o]]=[this.size,this.reach];return 2*Math.max(s/t,o/e)/this.zoom}within(t){let{middle:e,size:s}=this;
return t.every((o,i)=>Math.abs(o-e[i])<s[i]/2)?t:null}get eye(){return E(this.target,this.axes[2],this.distance)}get wholeZoom(){return 1}get screenAxes(){return this.axes}get windowShift(){return[0,0]}repeats(){
return[[0,0]]}mirroring(t){return[1,1]}twist(t){return 0}pixelsAUnit(t){return 1/this.unitsAPixel}get target(){return this.onPlane(this.centre,this.shift)}onPlane(t,[e,s]){return E(E(t,this.axes[0],e),
this.axes[1],s)}offset([t,e]){let{middle:s,unitsAPixel:o}=this;return[(t-s[0])*o,(s[1]-e)*o]}drag(t,e){if(this.flat)return this.pan(t,e);let s=3.4/Math.min(...this.size)/Math.max(1,this.zoom);this.turn(
this.onPlane([0,0,0],[-e,-t]),s*Math.hypot(t,e))}turn(t,e){let s=N(t),[o,i]=[Math.sin(e),Math.cos(e)];this.axes=this.axes.map(r=>E(E(L(r,i),B(s,r),o),s,O(s,r)*(1-i)))}lookFrom(t){let e=Math.abs(t[1])>
.93?this.axes[1]:[0,1,0],s=N(B(E(e,[1,0,2],1e-6),t));this.axes=[s,B(t,s),t]}pan(t,e){this.shiftBy([-t*this.unitsAPixel,e*this.unitsAPixel])}zoomAt(t,e){let s=this.offset(e);this.zoom=j(this.zoom*t,.4,
this.mostZoom);let o=this.offset(e);this.shiftBy([s[0]-o[0],s[1]-o[1]])}centreOn(t,e){let s=this.offset(t);this.zoom=Math.min(this.zoom*e,this.mostZoom),this.shiftBy(s)}shiftBy([t,e]){let s=[this.shift[0]+
t,this.shift[1]+e],o=this.radius*(this.flat?1:Math.max(0,1-1/this.zoom));this.shift=s.map(i=>i*Math.min(1,o/(Math.hypot(...s)||1)))}ray(t){let e=this.onPlane(this.target,this.offset(t)),s=E(this.flat?
e:this.target,this.axes[2],this.distance);return[s,R(e,s)]}project(t){let[e,s,o]=this.screenAxes.map(r=>O(r,R(t,this.target))),i=(this.flat?1:this.distance/(this.distance-o))/this.unitsAPixel;return[this.
middle[0]+e*i,this.middle[1]-s*i]}};var Un=.98,Hn=1.25,Me=[0,0],F=([n,t])=>Math.hypot(n,t),H=([n,t])=>Math.atan2(t,n),Tt=(n,t)=>[n*Math.cos(t),n*Math.sin(t)],rt=([n,t])=>[-n,-t],ze=(n,t)=>Tt(F(n),H(n)+t),hs=([n,t],[e,s])=>[1+n*e+t*s,n*s-
t*e];function tt(n,t){let[e,s]=[[t[0]+n[0],t[1]+n[1]],hs(n,t)];return Tt(F(e)/F(s),H(e)-H(s))}var vo=({focus:n,turn:t},e)=>ze(tt(rt(n),e),H(t)),ko=({focus:n,turn:t},e)=>tt(n,ze(e,-H(t))),ls=({focus:n},t)=>(1-
F(n)**2)/F(hs(rt(n),t))**2,xo=(n,t)=>So(n,vo(n,t),Me);function So(n,t,e){let s=rt(tt(rt(t),e)),o=r=>ko(n,tt(t,tt(s,tt(rt(t),r)))),i=o(Me);return{focus:i,turn:Tt(1,-H(tt(rt(i),o([.5,0]))))}}function Oo(n,t,e){
let s=tt(rt(n.focus),t.focus),o=Tt(Math.tanh(e*Math.atanh(F(s))),H(s)),i=ze(n.turn,e*H(ze(t.turn,-H(n.turn))));return{focus:tt(n.focus,o),turn:i}}var Et=class extends K{constructor(t){super(t),this.disc=
t.disc}reset(){super.reset(),this.slide={focus:Me,turn:[1,0]}}get pose(){return{...super.pose,slide:this.slide}}inDisc(t){return[t[0]/this.disc.radius,t[1]/this.disc.radius]}outOfDisc([t,e],s){return[
t*this.disc.radius,e*this.disc.radius,s]}drag(t,e){let s=this.held??this.middle,o=[s[0]+t,s[1]+e];this.held&&=o;let[i,r]=[s,o].map(d=>this.inDisc(super.ray(d)[0]));if(Math.max(F(i),F(r))>Un){let d=[r[0]-
i[0],r[1]-i[1]];[i,r]=[Me,Tt(Math.tanh(Math.min(F(d),2)),H(d))]}let[a,{reach:l}]=[So(this.slide,i,r),this.disc],c=F(a.focus)>l;this.slide=c?xo(a,Tt(l,H(a.focus))):a}slideTo(t,e){let s=t.map(d=>this.inDisc(
d)),o=d=>s.reduce((h,f,u)=>h+e[u]*d(f),0),i=o(d=>(1+F(d)**2)/(1-F(d)**2)),r=[0,1].map(d=>o(h=>2*h[d]/(1-F(h)**2))/i),a=1+Math.sqrt(Math.max(1e-16,1-F(r)**2)),l=xo(this.slide,[r[0]/a,r[1]/a]);o(d=>Math.
log(ls(l,d)/ls(this.slide,d)))<=o(()=>Math.log(Hn))||(super.reset(),this.slide=l)}twist(t){let{focus:e,turn:s}=this.slide;return H(s)-2*H(hs(rt(e),this.inDisc(t)))}pixelsAUnit(t){return ls(this.slide,
this.inDisc(t))/this.unitsAPixel}project(t){return super.project(this.outOfDisc(vo(this.slide,this.inDisc(t)),0))}ray(t){let[e,s]=super.ray(t);return[this.outOfDisc(ko(this.slide,this.inDisc(e)),e[2]),
s]}};var at=class extends K{constructor(t){super(t),this.globe=t.globe}get stacked(){return this.box.height>this.box.width}get reach(){let[t,e]=this.extent;return this.stacked?[e,t]:[t,e]}axesOf(t){let e=this.
stacked?0:1;return this.axes.map((s,o)=>t&&o!==e?L(s,-1):s)}placeOf(t){let e=(2*t-1)*this.globe.apart;return[(this.stacked?0:e)-this.shift[0],(this.stacked?-e:0)-this.shift[1]]}onScreen([t,e]){let{middle:s,
unitsAPixel:o}=this;return[s[0]+t/o,s[1]-e/o]}get focus(){return this.onScreen(this.placeOf(0))}discOf(t){return+(O(t,this.axes[2])<0)}discAt(t){let[e,s]=this.offset(t);return+(this.stacked?s+this.shift[1]<
0:e+this.shift[0]>0)}project(t,e=this.discOf(t)){let[s,o,i]=this.axesOf(e).map(l=>O(l,N(t))),[r,a]=[this.globe.radius*Math.sqrt(2/(1+i)),this.placeOf(e)];return this.onScreen([a[0]+r*s,a[1]+r*o])}directionAt(t){
let e=this.discAt(t),[s,o,{radius:i,rim:r}]=[this.placeOf(e),this.axesOf(e),this.globe],[a,l]=this.offset(t).map((h,f)=>(h-s[f])/i),c=a*a+l*l;if(c>(r/i)**2)return null;let d=L(E(L(o[0],a),o[1],l),Math.
sqrt(1-c/4));return E(d,o[2],1-c/2)}glyphShare(t,e){return Math.sqrt((1+O(N(t),this.axesOf(e)[2]))/2)}drag(t,e){let[s,o]=this.axesOf(this.held?this.discAt(this.held):0),i=Math.hypot(t,e)*this.unitsAPixel/
this.globe.radius;this.turn(E(L(s,-e),o,-t),i)}shiftBy(t){this.shift=this.reach.map((e,s)=>{let o=e*Math.max(0,1-1/this.zoom);return j(this.shift[s]+t[s],-o,o)})}};var To=Array.from({length:160},(n,t)=>{let[e,s]=[1-(2*t+1)/160,t*Math.PI*(3-Math.sqrt(5))],o=Math.sqrt(1-e**2);return[o*Math.cos(s),e,o*Math.sin(s)]}),[Wn,Gn]=[40,40],Eo=1.06,Kn=.6,[Mo,zo]=[.15,.77],Wt=n=>n.
reduce((t,e)=>t+e,0);function Yn(n,t,e,s){let[o,[i]]=[t.axes[2],e],r=n.facing(i,t.eye)>=zo;if(e.length===1&&r&&n.unhidden(i,t.eye))return;let a=[...e.keys()].sort((h,f)=>s[f]-s[h]).slice(0,Gn),l=[o,...To].
map(h=>{let f=E(t.centre,h,t.distance),u=(h===o?Eo:1)*(1+.02*O(h,o)),p=a.map(m=>{let g=(n.facing(e[m],f)-Mo)/(zo-Mo),v=t.distance/Math.hypot(...R(f,n.centres[e[m]]));return j(g,0,1)**.7*s[m]*v*u});return{
direction:h,eye:f,worths:p,bound:Wt(p)}}),[c,d]=[o,0];for(let[h,f]of l.sort((u,p)=>p.bound-u.bound).entries()){if(f.bound<=d||d&&h>=Wn)break;let u=(m,g)=>m&&n.unhidden(e[a[g]],f.eye),p=Wt(f.worths.filter(
u));p>d&&([c,d]=[f.direction,p])}c!==o&&t.lookFrom(c)}function qn(n,t,e){let[[,s,o],i]=[n.axes,t.map(N)],r=i.reduce((d,h,f)=>E(d,h,e[f]),L(o,1e-6)),a=[o,N(r),...To],l=a.map(d=>{let h=i.map(u=>O(d,u));
return Wt(h.map((u,p)=>e[p]*Math.max(u,-Kn*u)))*(d===o?Eo:1)*(1+.02*O(d,o))}),c=a[l.indexOf(Math.max(...l))];c!==o&&n.turn(E(B(o,c),s,1e-9),Math.acos(j(O(c,o),-1,1)))}function Vn(n,t,e,s){let o=e.map(
u=>n.pixels(u,t)).sort((u,p)=>u-p)[e.length>>1],i=e.map(u=>t.project(n.centres[u])),r=[0,1].map(u=>Math.min(...i.map(p=>p[u]))-o),a=[0,1].map(u=>Math.max(...i.map(p=>p[u]))+o),{middle:l,size:c}=t,d=u=>u.
every((p,m)=>Math.abs(p-l[m])<=c[m]/2);if(o>=s&&d(r)&&d(a))return;let h=.9*Math.min(...c.map((u,p)=>u/(a[p]-r[p]))),f=Math.min(h,Math.max(1,2*s/o));if(t.zoom*f>t.wholeZoom)return t.centreOn([(r[0]+a[0])/
2,(r[1]+a[1])/2],f);Object.assign(t,{zoom:t.wholeZoom,shift:t.windowShift})}function Te(n,t,e,s,o){let i=t.copy(),r=e.map(a=>n.centres[a]);return i instanceof Et?i.slideTo(r,s):i instanceof at?qn(i,r,
s):i.flat||Yn(n,i,e,s),Vn(n,i,e,o),i}function Jn(n,t){let e=(Wt(n.map((a,l)=>O(a,t[l])))-1)/2,s=n.map((a,l)=>R(t[l],a)),[o]=s.map((a,l)=>B(a,s[(l+1)%3])).sort((a,l)=>O(l,l)-O(a,a)),i=N(o),r=Wt(n.map((a,l)=>O(
B(a,t[l]),i)))/2;return[i,Math.atan2(r,e)]}function $o(n,t){let[e,s]=[n.pose,t.pose];if(JSON.stringify(e)===JSON.stringify(s))return null;let[o,i]=Jn(e.axes,s.axes);return r=>{Object.assign(n,r<1?e:s),
!(r>=1)&&(i&&n.turn(o,r*i),n.zoom=e.zoom*(s.zoom/e.zoom)**r,n.shift=e.shift.map((a,l)=>a+r*(s.shift[l]-a)),e.slide&&(n.slide=Oo(e.slide,s.slide,r)))}}var Zn=12,[Xn,Qn]=[31,40],ti=1.3,ei=[[0,1,0],[-1,0,0],[0,0,1]],Ee=class extends K{constructor(t){super(t),this.repeat=t.repeat,this.byFinger=matchMedia("(pointer: coarse)").matches}get upended(){let[[
t,e],[s,o]]=[this.size,this.extent],i=Math.min(t/s,e/o);return Math.min(t/o,e/s)>ti*i}get span(){return this.upended?this.size.reverse():this.size}get screenAxes(){return this.upended?ei:this.axes}twist(){
return this.upended?-Math.PI/2:0}alongBoard([t,e]){return this.upended?[-e,t]:[t,e]}offset(t){return this.alongBoard(super.offset(t))}pan(t,e){this.shiftBy(this.alongBoard([-t*this.unitsAPixel,e*this.
unitsAPixel]))}get wholeZoom(){let{lap:t,cellSize:e}=this.repeat,s=this.span.map((i,r)=>i*e/(2*this.extent[r])),o=Math.min(...s);return!this.byFinger||o>=Xn?1:o/Math.min(Qn,...s.filter((i,r)=>!t[r]))}get reach(){
let t=this.extent.map(e=>e*this.wholeZoom);return this.upended?t.reverse():t}get windowShift(){let{lap:t,cellSize:e}=this.repeat;return this.shift.map((s,o)=>t[o]&&Math.round(s/e)*e)}repeats(){let{lap:t,
period:e,mirror:s}=this.repeat,[o,i]=e.map((r,a)=>{if(!r)return[0];let l=s&&r>t[a]?s[2][a]:0,c=this.shift[a]-l/2,d=(this.span[a]*this.unitsAPixel+t[a]+Math.abs(l))/2,h=Math.min(d,Zn*r),[f,u]=[Math.ceil(
(c-h)/r),Math.floor((c+h)/r)];return Array.from({length:u-f+1},(p,m)=>(f+m)*r)});return o.flatMap(r=>i.map(a=>[r,a]))}inWindow([t,e]){let{lap:s,period:o,mirror:i}=this.repeat,r=this.windowShift.map((f,u)=>f+
this.centre[u]),a=i&&[0,1].map(f=>t*i[0][f]+e*i[1][f]+i[2][f]),l=(a?[[t,e],a]:[[t,e]]).map(f=>f.map((u,p)=>{let m=u-r[p];return m-(o[p]&&Math.round(m/o[p])*o[p])})),c=o[0]>s[0]?0:1,d=!!a&&Math.abs(l[1][c])<
Math.abs(l[0][c]);return{point:[...l[Number(d)].map((f,u)=>f+r[u]),0],mirrored:d}}project(t){return super.project(this.inWindow(t).point)}mirroring(t){let{mirror:e}=this.repeat;return this.inWindow(t).
mirrored?[e[0][0],e[1][1]]:[1,1]}ray(t){let[[e,s],{period:o,corner:i}]=[super.ray(t),this.repeat];for(let[r,a]of o.entries())a&&(e[r]-=Math.floor((e[r]-i[r])/a)*a);return[e,s]}shiftBy(t){this.shift=t.
map((e,s)=>{let o=this.byFinger?this.span[s]*this.unitsAPixel/2:0,i=this.repeat.lap[s]?1/0:Math.max(0,this.extent[s]-o);return j(this.shift[s]+e,-i,i)})}};function si(n,t,[e,s,o]){let[i,r,a]=[R(s,e),R(o,e),R(n,e)],[l,c]=[B(t,r),B(a,i)],d=O(i,l),[h,f]=[O(a,l)/d,O(t,c)/d];return h>=-1e-6&&f>=-1e-6&&h+f<=1+1e-6?O(r,c)/d:1/0}function oi([n,t],e){let s=1/0;for(let o=2;o<
e.length;o+=2){let[i,r]=[e[o]-e[o-2],e[o+1]-e[o-1]],[a,l]=[n-e[o-2],t-e[o-1]],c=j((a*i+l*r)/(i*i+r*r),0,1);s=Math.min(s,Math.hypot(a-c*i,l-c*r))}return s}var $t=class{constructor(t,e,{size:s,art:o}){let{
cells:i,points:r,triangles:a,pointPlaces:l,disc:c,repeat:d}=e;this.name=t,this.placement=e,this.sides=o.sides,this.camera=new(c?Et:d?Ee:K)(e),this.centres=Array.from(i,(h,f)=>zt(e,f,0,0,0)),this.places=
Array.from({length:s},()=>[]);for(let[h,f]of i.entries())this.places[f].push(h);this.sidesOf=this.places.map(()=>[]);for(let[h,f]of o.sides.cells.entries())this.sidesOf[f].push(h);this.patches=this.centres.
map(()=>({reach:0,triangles:[]}));for(let h=0;h<a.length;h+=3){let f=l[a[h]],[u,p]=[this.patches[f],this.centres[f]],m=[0,1,2].map(g=>[..._(r,a[h+g],3)]);u.triangles.push(m);for(let g of m)u.reach=Math.
max(u.reach,1.001*Math.hypot(...R(g,p)))}}frame(t){return[0,1,2].map(e=>_(this.placement.frames,3*t+e,3))}sidePath(t){let{paths:e,cells:s}=this.sides;return _(e,t,e.length/s.length)}pixels(t,e=this.camera){
return this.placement.radii[t]*e.pixelsAUnit(this.centres[t])}cast(t,e){let s=N(e),o=1/0,i=null;for(let[a,{reach:l,triangles:c}]of this.patches.entries()){let d=B(R(this.centres[a],t),s);if(!(O(d,d)>l*
l))for(let h of c){let f=si(t,s,h);f<o&&([o,i]=[f,a])}}if(i===null)return null;let r=O(this.frame(i)[2],s)>0?-1:1;return this.placement.hollow&&r<0?null:{place:i,face:r,point:E(t,s,o)}}pick(t){let[e,s]=this.
camera.ray(t),o=this.cast(e,s);if(!o)return null;let{place:i,face:r,point:a}=o,l=this.placement.cells[i],[c,d]=this.inFrame(i,R(a,this.centres[i])),h=this.camera.twist(this.centres[i]),[f,u]=[Math.sin(
h),Math.cos(h)],[p,m]=[r*(c*u-d*f),c*f+d*u];return{cell:l,x:p,y:m,...this.nearestSide(o)}}nearestSide({place:t,point:e}){let[s,o]=[this.placement.cells[t],this.ownCoordinates(t,e)],i=d=>this.sidesOf[s].
map(h=>[h,d(this.sidePath(h))]).reduce((h,f)=>f[1]<h[1]?f:h),[r,a]=i(d=>oi(o,d)),[l,c]=i(([d,h])=>Math.hypot(d-o[0],h-o[1]));return{side:r,sideGap:a,corner:l,cornerGap:c}}inFrame(t,e){let[s,o]=this.frame(
t);return[O(e,s),O(e,o)].map(i=>i/this.placement.radii[t])}ownCoordinates(t,e){let[s,o,i,r]=_(this.placement.axes,t,4),[a,l]=[0,0];for(let c=0;c<4;c++){let[d,h]=this.inFrame(t,R(e,zt(this.placement,t,
a,l,0)));[a,l]=[a+d*s+h*i,l+d*o+h*r]}return[a,l]}facing(t,e){let s=O(N(R(e,this.centres[t])),this.frame(t)[2]);return this.placement.faces.length>1?Math.abs(s):s}unhidden(t,e){return this.cast(e,R(this.
centres[t],e))?.place===t}locate(t,e=this.camera){let[s,{flat:o,eye:i}]=[e.within(e.project(this.centres[t])),e];return s&&(o||this.facing(t,i)>.3&&this.unhidden(t,i))?s:null}seenAt(t){return this}following(t,e){
return mo(this,t,e)}};var $e=class extends $t{constructor(t,e,s){super(t,e,s),this.camera=new at(e)}pick(t){let{camera:e,placement:s}=this,o=e.directionAt(t),i=o&&this.cast(L(o,e.distance),L(o,-1));if(!i)return null;let[r,
a]=[this.centres[i.place],e.discAt(t)],[l,c]=e.project(r,a),d=this.pixels(i.place)*e.glyphShare(r,a),h={x:(t[0]-l)/d,y:(c-t[1])/d},f=this.nearestSide({...i,point:L(o,e.globe.radius)});return{cell:s.cells[i.
place],...h,...f}}cast(t,e){let s=super.cast(t,e);return s?.face>0?s:null}locate(t,e=this.camera){return e.within(e.project(this.centres[t]))}seenAt(t){let e=this.camera.discOf(this.centres[t]),s=Object.
assign(new K(this.placement),{axes:this.camera.axesOf(e)});return Object.assign(Object.create(this),{camera:s})}following(t,e){let s=this.camera.copy();return s.axes=super.following.call(this.seenAt(e),
t,e).axes,s.axes=s.axesOf(this.camera.discOf(this.centres[e])),s}};var ni=matchMedia("(prefers-reduced-motion: reduce)"),Gt=class{start(t,e){this.step=t,this.milliseconds=e,this.began=performance.now(),ni.matches&&this.finish()}get running(){return!!this.step}advance(){
if(!this.step)return;let t=(performance.now()-this.began)/this.milliseconds;t>=1?this.finish():this.step(t*t*(3-2*t))}finish(){this.step?.(1),this.halt()}halt(){this.step=null}};var Ae=2*Math.PI;function ii(n,t){let e=N(B(n,Math.abs(N(n)[1])<.9?[0,1,0]:[1,0,0]));return E(L(e,Math.cos(t)),N(B(n,e)),Math.sin(t))}var Kt=class{constructor({edges:t,flat:e,globe:s},o,i){this.points=
[],this.triangles=[],this.normals=s&&[];let{numbers:r,points:a,normals:l,scales:c,radii:d}=t,[h,f]=[new Set(o),a.length/3/r.length],u=new Map;for(let[p,m]of r.entries()){if(h.has(m)!==i)continue;let g=(y,w)=>_(
y,p*f+Math.min(f-1,Math.max(0,w)),3),[v,x]=_(c,p,2).map(y=>y*d[Number(i)]),T=s?1:e?2:i?8:4;this.sheet(f,T+1,(y,w)=>{let z=v+(x-v)*y/(f-1),M=R(g(a,y+1),g(a,y-1));if(s)return this.widened(g(a,y),M,w?z:-z);
let $=N(g(l,y)),A=N(B(M,$)),S=Ae*w/T,C=E(g(a,y),A,z*Math.cos(S));return E(C,$,z*Math.sin(S))}),i&&(u.set(`${g(a,0)}`,[g(a,0),v]),u.set(`${g(a,f)}`,[g(a,f),x]))}for(let[p,m]of u.values())this.sheet(e||
s?2:5,s?17:11,(g,v)=>{if(s)return this.widened(p,ii(p,Ae*v/16),m*(g||.01));let[x,T]=[Ae*g/(e?4:8),Ae*v/10],y=[Math.cos(T),Math.sin(T)].map(w=>w*Math.sin(x));return E(p,[...y,Math.cos(x)],m)})}widened(t,e,s){
return this.normals.push(...L(N(e),s)),[...t]}sheet(t,e,s){for(let o=0;o<t;o++)for(let i=0;i<e;i++){let r=this.points.length/3;this.points.push(...s(o,i)),o&&i&&this.triangles.push(r-e-1,r-e,r,r-e-1,r,
r-1)}}};function Ao(n){let{cuts:t}=n.globe;return{...n,...ri(n,t),edges:ai(n.edges,t)}}function ri({points:n,triangles:t,pointPlaces:e},s){let[o,i,r]=[[],[],[]];for(let a=0;a<t.length;a+=3){let[l,c,d]=[0,1,2].
map(h=>_(n,t[a+h],3));for(let h=0;h<=s;h++)for(let f=0;f<=h;f++){let u=i.length;o.push(...E(E(l,R(c,l),h/s),R(d,c),f/s)),i.push(e[t[a]]),f&&r.push(u-h-1,u-1,u),f&&f<h&&r.push(u-h-1,u,u-h)}}return{points:new Float32Array(
o),pointPlaces:new Float32Array(i),triangles:new Float32Array(r)}}function ai(n,t){let e=n.points.length/3/n.numbers.length,s=[];for(let o=0;3*o<n.points.length;o++){let i=_(n.points,o,3);for(let r=t-
1;o%e&&r;r--)s.push(...E(i,R(_(n.points,o-1,3),i),r/t));s.push(...i)}return{...n,points:new Float32Array(s)}}var ci=[[1,0,0],[0,1,0],[0,0,1]],Re=class{constructor(t,e,s){this.renderer=t,this.stage=e;let o=e.placement.globe?Ao(e.placement):e.placement;this.pointPlaces=o.pointPlaces,this.load("cells",o),this.load(
"grid",new Kt(o,s,!1)),this.load("borders",new Kt(o,s,!0)),o.disc&&this.load("rim",o.disc.rim),o.globe&&this.load("rim",o.globe.outline),o.veil&&this.load("veil",o.veil),o.labels&&this.load("labels",o.
labels),this.picture=null}load(t,e){this.renderer.load(`${this.stage.name} ${t}`,e)}draw(t,e){this.renderer.draw(`${this.stage.name} ${t}`,e)}update(t){let{camera:e,placement:s}=this.stage;if(t!==this.
picture){let[{pointPlaces:r},{cells:a}]=[this,s],l=new Float32Array(3*r.length);for(let[c,d]of r.entries())l.set(t.fills[a[d]],3*c);this.load("cells",{colours:l})}let o=t.glyphs.some(r=>r.upright&&r.cells.
length),i=e.slide??(e.flat?e.screenAxes:o&&!s.globe&&e.axes);(t!==this.picture||i!==this.attitude)&&this.load("decals",new Se(t,this.stage)),this.picture=t,this.attitude=i}paint(t,e){this.update(t);let{
camera:s,placement:o}=this.stage,[{flat:i,hollow:r,veil:a},{grid:l,border:c}]=[o,t.setting],d=o.disc?.radius;if(this.renderer.aim(s,e),s instanceof at)return this.paintDiscs(s,t);d&&this.draw("rim",{colour:l});
let h=s.repeats(),f={cells:{shaded:!i,hollow:r},grid:{colour:l},decals:{thin:!0},borders:{colour:c}};for(let[u,p]of Object.entries(f))for(let m of h)this.draw(u,{...p,shift:m,disc:d});a&&(this.draw("v\
eil",{shift:s.windowShift,opacity:a.opacity}),this.draw("labels",{shift:s.windowShift}))}paintDiscs(t,{setting:{grid:e,border:s}}){for(let o of[0,1]){let i={globe:t.globe,shift:t.placeOf(o)};this.renderer.
look(t.axesOf(o),[0,0,0]),this.draw("cells",i),this.draw("grid",{...i,colour:e,stroked:!0}),this.draw("decals",i),this.draw("borders",{...i,colour:s,stroked:!0}),this.renderer.look(ci,[0,0,0]),this.draw(
"rim",{colour:e,shift:i.shift})}}};function ds(n,{left:t,top:e,width:s,height:o}){if(n.length<2)return[{left:t,top:e,width:s,height:o}];let[i,r]=[Math.round(.56*s),Math.round(.56*o)],a=[{left:t,top:e,width:i,height:o},{left:t+i,top:e,width:s-
i,height:o}],l=[{left:t,top:e,width:s,height:r},{left:t,top:e+r,width:s,height:o-r}],c=d=>d.reduce((h,f,u)=>{let[p,m]=n[u].camera.extent;return h*Math.min(f.width*m/p,f.height)},1);return c(l)>c(a)?l:
a}function Ro({left:n,top:t,width:e,height:s},[o,i]){return o>=n&&o<n+e&&i>=t&&i<t+s}var li=`#version 300 es
layout(location = 0) in vec3 point;
layout(location = 1) in vec3 colour;
layout(location = 2) in vec3 normal;
uniform mat3 axes;
uniform vec3 target, scale;
uniform float convergence, disc;
uniform vec2 middle, shift, focus, turn;
uniform float globe;
uniform bool stroked;
out vec3 paint, facing, sight, onDisc;
vec3 lambert(vec3 at) {
  vec3 way = normalize(at) * axes;
  return vec3(globe * way.xy * sqrt(2.0 / max(1.0 + way.z, 1e-4)), way.z);
}
// On a globe the normal holds a step on the screen, so that glyphs and edges keep their shapes.
// A glyph gives the step itself. An edge gives its direction, and the step is across that.
vec3 onGlobe() {
  vec3 at = lambert(point);
  if (!stroked) return at + vec3(normal.xy * sqrt(max(0.0, 1.0 + at.z) / 2.0), 0);
  vec2 ahead = normalize(lambert(point + normal).xy - lambert(point - normal).xy);
  return at + vec3(length(normal) * vec2(-ahead.y, ahead.x), 0);
}
vec2 product(vec2 a, vec2 b) {
  return vec2(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}
vec2 slid(vec2 z) {
  vec2 below = vec2(1, 0) - product(focus * vec2(1, -1), z);
  return product(turn, product(z - focus, below * vec2(1, -1))) / dot(below, below);
}
void main() {
  vec2 moved = disc > 0.0 ? disc * slid(point.xy / disc) : point.xy + shift;
  vec3 seen = (vec3(moved, point.z) - target) * axes;
  onDisc = globe > 0.0 ? onGlobe() : vec3(0);
  if (globe > 0.0) seen = vec3(onDisc.xy + shift, 0);
  float depth = 1.0 - seen.z * convergence;
  gl_Position = vec4(seen * scale + vec3(middle * depth, 0), depth);
  paint = colour / 255.0;
  facing = normal * axes;
  sight = vec3(0, 0, 1) - seen * convergence;
}`,hi=`#version 300 es
precision highp float;
uniform bool shaded, hollow;
uniform float opacity, rim;
in vec3 paint, facing, sight, onDisc;
out vec4 result;
void main() {
  // A triangle round the point opposite a disc's middle would be smeared across the whole disc.
  if (length(onDisc.xy) > rim || onDisc.z < -0.6) discard;
  vec3 colour = paint;
  if (shaded) {
    float light = abs(dot(normalize(facing), normalize(vec3(-0.1, 0.4, 1))));
    bool inside = hollow && dot(facing, sight) < 0.0;
    colour = inside ? vec3(0.56, 0.42, 0.3) * (0.45 + 0.55 * light) : paint * (0.82 + 0.2 * light);
  }
  result = vec4(min(colour, 1.0), opacity);
}`,Yt=class{constructor(t){let e=t.getContext("webgl2");if(!e)throw new Error("This browser has no WebGL2, which the board needs.");let s=e.createProgram();for(let[o,i]of new Map([[e.VERTEX_SHADER,li],
[e.FRAGMENT_SHADER,hi]])){let r=e.createShader(o);e.shaderSource(r,i),e.compileShader(r),e.attachShader(s,r)}e.linkProgram(s),e.useProgram(s),e.blendFunc(e.ZERO,e.ONE_MINUS_SRC_ALPHA),this.gl=e,this.program=
s,this.meshes=new Map,this.uniforms={}}uniform(t){return this.uniforms[t]??=this.gl.getUniformLocation(this.program,t),this.uniforms[t]}empty(){for(let{array:t,buffers:e}of this.meshes.values()){this.
gl.deleteVertexArray(t);for(let s of e)this.gl.deleteBuffer(s)}this.meshes.clear()}load(t,{points:e,colours:s,normals:o,triangles:i}){let{gl:r,meshes:a}=this;a.has(t)||a.set(t,{array:r.createVertexArray(),
buffers:[0,1,2,3].map(()=>r.createBuffer())});let l=a.get(t);r.bindVertexArray(l.array);for(let[c,d]of[e,s,o].entries())d&&(r.bindBuffer(r.ARRAY_BUFFER,l.buffers[c]),r.bufferData(r.ARRAY_BUFFER,new Float32Array(
d),r.DYNAMIC_DRAW),r.enableVertexAttribArray(c),r.vertexAttribPointer(c,3,r.FLOAT,!1,0,0));i&&(r.bindBuffer(r.ELEMENT_ARRAY_BUFFER,l.buffers[3]),r.bufferData(r.ELEMENT_ARRAY_BUFFER,new Uint32Array(i),
r.DYNAMIC_DRAW),l.count=i.length)}clear(t){let{gl:e}=this,[s,o]=t.map(i=>Math.round(i*devicePixelRatio));(e.canvas.width!==s||e.canvas.height!==o)&&Object.assign(e.canvas,{width:s,height:o}),this.size=
t,e.viewport(0,0,s,o),e.disable(e.SCISSOR_TEST),e.clear(e.COLOR_BUFFER_BIT)}aim(t,e){let s=t.flat||"globe"in t,{gl:o,size:i}=this;if(e){let{left:d,top:h,width:f,height:u}=t.box,p=[d,i[1]-h-u,f,u];o.enable(
o.SCISSOR_TEST);let[m,g,v,x]=p.map(T=>Math.round(T*devicePixelRatio));o.scissor(m,g,v,x)}o[s?"disable":"enable"](o.DEPTH_TEST),o.depthMask(!0),o.clear(o.DEPTH_BUFFER_BIT);let[r,a]=i.map(d=>2/(d*t.unitsAPixel)),
[l,c]=t.middle;this.look(t.screenAxes,t.target),o.uniform3f(this.uniform("scale"),r,a,s?0:-.5/t.radius),o.uniform2f(this.uniform("middle"),2*l/i[0]-1,1-2*c/i[1]),o.uniform1f(this.uniform("convergence"),
s?0:1/t.distance),t.slide&&(o.uniform2fv(this.uniform("focus"),t.slide.focus),o.uniform2fv(this.uniform("turn"),t.slide.turn))}look(t,e){this.gl.uniformMatrix3fv(this.uniform("axes"),!1,t.flat()),this.
gl.uniform3fv(this.uniform("target"),e)}draw(t,{shift:e=[0,0],disc:s=0,colour:o,shaded:i,hollow:r,thin:a,opacity:l=1,globe:c,stroked:d}){let{gl:h}=this,{array:f,count:u}=this.meshes.get(t);h.uniform2fv(
this.uniform("shift"),e),h.uniform1f(this.uniform("disc"),s),h.uniform1f(this.uniform("globe"),c?.radius??0),h.uniform1f(this.uniform("rim"),c?.rim??1),h.uniform1i(this.uniform("stroked"),d?1:0),h.uniform1f(
this.uniform("opacity"),l),h.uniform1i(this.uniform("shaded"),i?1:0),h.uniform1i(this.uniform("hollow"),r?1:0),h[l<1?"enable":"disable"](h.BLEND),h.depthMask(!a),h.bindVertexArray(f),o&&h.vertexAttrib3fv(
1,o),h.drawElements(h.TRIANGLES,u,h.UNSIGNED_INT,0)}};var[di,fi]=[8,.5],[ui,pi]=[11,9],At=["solid","solid+net","net+solid","net"],_e=class{constructor(t){this.canvas=t,this.renderer=new Yt(t),this.shown=[],this.painters={},this.travel=new Gt,this.fitting=
new Gt,this.colours=new pt(()=>this.picture&&this.show(this.picture)),new ResizeObserver(()=>this.resized()).observe(t),t.addEventListener("webglcontextlost",e=>e.preventDefault()),t.addEventListener(
"webglcontextrestored",()=>{this.renderer=new Yt(t),this.painters={},this.redraw()}),this.grasp=new Oe(this)}open(t){this.travel.halt(),this.renderer.empty(),this.stages={};for(let o of t.placements){
let{name:i,globe:r}=o;this.stages[i]=new(r?$e:$t)(i,o,t)}this.placement=t.placements[0],this.board=t.board,this.offered=t.art.views;let e=bo(this.board),s=this.offered.includes(e)||this.stages.net&&At.
includes(e);this.chosen=s?e:this.offered[0],this.shown=[],this.painters={},this.picture=null,this.enlarges=!1,this.borrowed=null,this.arrange()}get camera(){return(this.shown.find(t=>t===this.grasp.stage)??
this.shown[0]).camera}get views(){return this.shown.map(t=>t.name).join("+")}get fixed(){let{flat:t,slide:e,zoom:s}=this.camera;return t&&!e&&s<=1&&!("repeat"in this.camera)}choose(t){yo(this.board,t),
this.chosen=t,this.borrowed=null,this.arrange()}borrow(t){this.borrowed=t,this.arrange()}next(){let{offered:t,shown:e}=this;this.choose(t[(t.indexOf(e[0].name)+1)%t.length])}swap(){if(!this.stages.net)
return;let{views:t,shown:e,offered:s}=this;if(e.length>1)return this.choose(`${e[1].name}+${e[0].name}`);let o=s.includes(this.folded)?this.folded:s.find(i=>i!=="net");this.folded=t,this.choose(t==="n\
et"?o:"net")}toggleBoth(){this.stages.net&&this.choose(At[Math.max(0,At.indexOf(this.views))^1])}get state(){return Object.fromEntries(Object.values(this.stages).map(t=>[t.name,t.camera.pose]))}restore(t){
for(let{name:e,camera:s}of Object.values(this.stages))for(let o of Object.keys(s.pose))t?.[e]?.[o]&&Object.assign(s,{[o]:t[e][o]});this.fitting.finish(),this.redraw()}get room(){return{left:0,top:0,width:this.
canvas.clientWidth,height:this.canvas.clientHeight}}stagesOf(t){return t.split("+").map(e=>this.stages[e])}arrange(){let{stages:t,room:e}=this,s=t.net&&this.borrowed||this.chosen,o=this.stagesOf(s),i=ds(
o,e),r=c=>this.painted&&c.name in this.painters&&this.shown.includes(c),a=o.map((c,d)=>r(c)?c.camera.box:i[d]),l=c=>{for(let[d,{camera:h}]of o.entries()){let f=u=>a[d][u]+c*(i[d][u]-a[d][u]);h.box={left:f(
"left"),top:f("top"),width:f("width"),height:f("height")}}};l(0),a.some((c,d)=>c!==i[d])?this.fitting.start(l,260):this.fitting.halt(),this.shown=o,this.boxes=i,this.redraw()}resized(){if(!this.stages)
return;let{left:t,top:e}=this.canvas.getBoundingClientRect();this.painted?.screenWidth!==innerWidth&&(this.painted=null);for(let{box:s}of this.painted?this.shown.map(o=>o.camera):[])s.left+=this.painted.
left-t,s.top+=this.painted.top-e;this.arrange(),this.draw()}show(t){this.picture=t,this.dressed=gs(t,this.colours.name);let{sky_top:e,sky_bottom:s}=this.dressed.setting,o=`linear-gradient(rgb(${e}), r\
gb(${s}))`;document.documentElement.style.setProperty("--sky",o),this.redraw()}redraw(){this.frame||=requestAnimationFrame(()=>{this.frame=0,this.travel.advance(),this.fitting.advance(),this.draw(),(this.
travel.running||this.fitting.running)&&this.redraw()})}draw(){let{renderer:t,painters:e,dressed:s,shown:o}=this,{width:i,height:r}=this.room,{left:a,top:l}=this.canvas.getBoundingClientRect();if(this.
painted=this.picture&&i&&r?{left:a,top:l,screenWidth:innerWidth}:null,!!this.painted){t.clear([i,r]);for(let c of o)e[c.name]??=new Re(t,c,s.art.borders),e[c.name].paint(s,o.length>1)}}stageAt(t){let e=this.
shown.at(-1);return Ro(e.camera.box,t)?e:this.shown[0]}pick(t){let e=this.stageAt(t);return e===(this.grasp.stage??e)?e.pick(t):null}cellsAlong(t,e){let s=i=>({point:i,cell:this.pick(i)?.cell}),o=(i,r)=>{
if(Math.hypot(i.point[0]-r.point[0],i.point[1]-r.point[1])<=(i.cell===r.cell?di:fi))return[i.cell,r.cell];let l=s(i.point.map((c,d)=>(c+r.point[d])/2));return[...o(i,l),...o(l,r)]};return[...new Set(o(
s(t),s(e)))].filter(i=>i!==void 0)}locate(t){return this.shown.map(e=>e.locate(t)).find(Boolean)??null}middleCell(){let[t]=this.shown,[e,s]=t.camera.focus,o=t.places.map((i,r)=>{let a=t.locate(r);return a?
Math.hypot(a[0]-e,a[1]-s):1/0});return o.indexOf(Math.min(...o))}beside(t,e){return this.travel.finish(),po(this.shown[0].seenAt(t),t,e)}follow(t,e=t){this.travel.finish(),this.glide(220,(s,o)=>{let i=s===
this.shown[0]?s.following(t,e):o;return!i.slide&&s.locate(t,i)?i:Te(s,o,[t],[1],0)})}glide(t,e){let s=this.shown.map((i,r)=>{let a=Object.assign(i.camera.copy(),{box:this.boxes[r]});return $o(i.camera,
e(i,a))}),o=i=>s.map(r=>r?.(i));s.some(Boolean)?this.travel.start(o,t):this.travel.halt(),this.redraw()}feature({cells:t,weights:e=t.map(()=>1),things:s=[],least:o=ui}){if(!t.length)return;let i=(a,l)=>Te(
a,l,[...t],[...e],o),r=a=>{let l=this.stagesOf(a),c=ds(l,this.room).map((d,h)=>{let f=l[h],u=i(f,Object.assign(f.camera.copy(),{box:d}));return p=>f.pixels(p,u)>=pi&&f.locate(p,u)});return s.every(d=>c.
some(h=>d.every(h)))};if(this.stages.net&&s.length&&At.includes(this.views)){let a=At.slice(At.indexOf(this.views)).find(r)??"net";a!==this.views&&(this.borrowed=a)}this.enlarges||=this.shown[0].camera.
zoom>=1&&this.shown[0].camera.wholeZoom<1,this.arrange(),this.glide(550,i)}release(){this.enlarges&&this.glide(350,(t,e)=>Object.assign(e,{zoom:Math.max(1,e.zoom)})),this.enlarges=!1,this.borrowed&&(this.
borrowed=null,this.arrange())}reveal(t){this.settle(),this.locate(t)||this.feature({cells:[t],least:0}),this.settle()}turnSolidTo(t){this.glide(450,(e,s)=>s.flat?s:Te(e,s,[t],[1],0))}zoom(t){this.travel.
halt();let[{camera:e}]=this.shown;e.zoomAt(t,e.focus),this.redraw()}home(){for(let t of Object.values(this.stages))this.shown.includes(t)||t.camera.reset();this.glide(350,(t,e)=>(e.reset(),e))}settle(){
this.travel.finish(),this.fitting.finish(),this.redraw()}};function Ie(n,{palette:t,dashes:e}){return n.map(([s,o])=>{let[i,r]=["li","i"].map(c=>document.createElement(c));if(i.append(o),s===null)return i;let a=`rgb(${t.LINES[s%t.LINES.length]})`,l=e[s%e.length].
map(([c,d])=>`transparent 0 ${100*c}%, ${a} 0 ${100*d}%`);return r.style.backgroundImage=`linear-gradient(to right, ${l}, transparent 0)`,i.prepend(r),i})}var mi={colour:"Choose a cell to colour it, or paint with a drag.",dot:"Choose a side or a corner: one of the cells that meet there holds a piece.",group:"Choose cells, and say how many pieces they ho\
ld.",pin:"Choose a cell, and then one of its lines or its region.",look:"Choose a cell to see its lines. Nothing will change.",mark:"Drag over cells to paint. Two fingers move the board."},fs=["exactl\
y","at least","at most"];function gi(n){let{tools:t,puzzle:e,play:s}=n,o=(d,h=0)=>()=>n.take(d,h),i=kt(e).map(({id:d,kind:h,piece:f,label:u,symbol:p})=>({id:`tool-${d}`,label:u,icon:h==="piece"?p:t.hasButtons?
`${p} struck`:"cross",pressed:t.kind===h&&t.piece===f,run:o(h,f)})),{writing:r,kind:a,lastForNotes:l}=t,c=[{icon:"notes",label:"Notes",pressed:r,run:o(r?"piece":l)},{icon:"look",label:"Look",pressed:a===
"look",run:o("look")}].map(d=>({id:`tool-${d.icon}`,...d}));return[...i,...c.slice(s.guide?1:0)]}function wi(n){let t=s=>({...G(n,s),icon:n.table[s].icon});return[...ts.map(s=>({...t(`tool:${s}`),id:`\
tool-${s}`,pressed:n.tools.kind===s,run:()=>n.take(s)})),t("begin_trial")]}function bi(n){let{tools:t,play:e,puzzle:s}=n,{notes:o,kind:i}=t;if(i==="colour")return Object.entries(s.writing.tints).map(([
r,a],l)=>{let c=()=>Object.assign(o,{colour:l});return{label:r,swatch:a,title:`${r} (${l+1})`,pressed:o.colour===l,run:c}});if(i==="group"){let r=fs[(fs.indexOf(o.bound)+1)%fs.length],a=()=>o.finishGroup(
t.number);return[{id:"bound",label:ot(o.bound),run:()=>n.handle({type:"BoundChosen",bound:r})},{label:"\u2212",title:"Fewer",disabled:!t.number,run:()=>t.number--},{label:"+",title:"More",disabled:t.number>=
99,run:()=>t.number++},{id:"finish-group",label:`Write ${Be[o.bound]}${t.number}`,disabled:!o.chosen.size,run:a}]}if(i==="pin"){let r=de(e,t.pinning).map((a,l)=>({label:a.name,title:`${a.text} (${l+1}\
)`,pressed:e.notes.has(et(a.cells,a.isRegion)),run:()=>n.handle({type:"PinChosen",pin:{cells:a.cells,is_region:a.isRegion}})}));return n.can("unpin")?[...r,G(n,"unpin")]:r}return t.writing||!n.can("ke\
ep_trial")?[]:["keep_trial","discard_trial","refute_trial"].map(r=>({...G(n,r),disabled:!n.can(r)}))}function yi({tools:n,play:t,puzzle:e}){let s=t.trials.length?"These moves are only a trial.":e.goal;
return mi[n.kind]??s}function xi({legend:n,puzzle:t,tools:e}){let s=e.writing?[]:n,o=Ie(s.map(({text:i},r)=>[r,i]),t.art);s.at(-1)?.isRegion&&(o.at(-1).querySelector("i").style.background=`rgb(${t.art.
palette.GOLD})`),k("legend").replaceChildren(...o)}function _o(n){let{play:t,tools:e}=n,s=({run:i,...r})=>({...r,run:()=>n.act(i)});nt(k("tools"),gi(n)),nt(k("note-tools"),e.writing?wi(n):[]),nt(k("ch\
oices"),bi(n).map(s)),xi(n);let o=t.unsaved?" (this browser is not keeping progress)":"";for(let[i,r]of Object.entries({status:n.status+o,goal:yi(n)}))k(i).textContent!==r&&(k(i).textContent=r)}function Io([n,t,e,s],{palette:o,shapes:i}){return s.map(([r,a],l)=>{let c=document.createElement("canvas");c.width=n*devicePixelRatio,c.height=t*devicePixelRatio,c.style.width=`${n}px`,c.role="img",c.
ariaLabel=`Way ${l+1}${a?", which fails":""}`;let d=c.getContext("2d");d.scale(devicePixelRatio,devicePixelRatio);let h=(u,p,m)=>{let g=new Path2D(u.map(v=>`M${v.join(" ")}Z`).join(""));d.fillStyle=p,
d.fill(g,"evenodd"),m&&(d.strokeStyle=`rgb(${m})`,d.stroke(g))},f=[0,1,2,3].map(u=>[u%3?n:0,u<2?0:t]);h([f],`rgb(${o.FADED})`);for(let[u,p,m]of[...e].reverse())h([u],`rgb(${p})`,m?o.LINES[0]:o.GRID);for(let[
u,p,m,g,v]of r){let{points:x,triangles:T}=i[u],y=[...T].map(z=>[m+v*x[2*z],g-v*x[2*z+1]]),w=y.flatMap((z,M)=>M%3?[]:[y.slice(M,M+3)]);h(w,`rgb(${p})`)}return d.lineWidth=2,a&&h([f,[f[1],f[3]]],`rgba(${o.
TOO_MANY},0.2)`,o.ERROR),c})}var Ne=class extends ve{constructor(t,e){let s=new ke;super(e,s),this.options=s,this.view=new _e(t),this.menuEntries=()=>[],this.steering=!1,this.warned=!1;let o=i=>()=>{i(),this.refresh()};Object.assign(
this.commands,{unfold:o(()=>this.view.swap()),both_views:o(()=>this.view.toggleBoth()),reset_view:()=>this.view.home(),zoom_in:()=>this.view.zoom(1.25),zoom_out:()=>this.view.zoom(.8),how_to_play:()=>this.
explain({pages:Ys(this.puzzle,e)}),click:()=>this.clickAtCursor(0),right_click:()=>this.clickAtCursor(1),middle_click:()=>this.clickAtCursor(2)})}open(t,e=null){this.view.open(t);let{game:s}=t.writing;
k("name").textContent=t.name,k("game").textContent=s,k("author").textContent=t.author&&`by ${t.author}`,k("note").textContent=t.note,k("note").hidden=!t.note,k("unfold").hidden=t.placements.length<2,k(
"hint").hidden=!t.solve&&!e?.help,this.start(t,e,e?null:new yt(t)),!(e||this.explanation||this.options.greeted.includes(s))&&(this.options.set("greeted",[...this.options.greeted,s]),this.give("how_to_\
play"))}click(t,e,s=!1){this.steering=!1;let o=this.view.pick(t);if(this.cursor=o?.cell??null,!o)return this.refresh();let i={cell:o.cell,button:this.buttonAt(o),rim_place:this.rimPlace(o)};this.handle(
{type:"Clicked",click:ue[e],byFinger:s,...i})}clickAtCursor(t){this.cursor===null?this.step([0,0]):this.handle({type:"Clicked",cell:this.cursor,click:ue[t]})}buttonAt({x:t,y:e}){let{buttons:s}=this.puzzle.
art,o=s.findIndex(([i,r])=>Math.hypot(t-i[0],e-i[1])<=r);return o<0?null:o}rimPlace({cell:t,side:e,corner:s,sideGap:o,cornerGap:i}){let[r]=_t(this.puzzle,t);return i<o+.45?[s-r,!1]:[e-r,!0]}paintsFrom(t){
return this.tools.paints&&!!this.view.pick(t)}stroke(t){let{play:e,view:s}=this,o=s.pick(t),i=!!o;return this.cursor=null,o&&this.handle({type:"StrokeBegan",cell:o.cell,button:this.buttonAt(o)}),r=>{if(e!==
this.play)return;let a=r.slice(1).flatMap((l,c)=>s.cellsAlong(r[c],l));a.length&&(i||this.handle({type:"StrokeBegan",cell:a[0]}),i=!0,this.handle({type:"StrokeCrossed",cells:a}))}}step(t){let{view:e,cursor:s}=this,
o=s===null?e.middleCell():e.beside(s,t);this.steering=!0,e.follow(o,s??o),this.handle({type:"Pointed",cell:o})}hover(t){let e=(t&&this.view.pick(t)?.cell)??null;this.steering=!1,e!==this.cursor&&this.
handle({type:"Pointed",cell:e})}tick(t){this.play?.running&&(this.play.seconds+=t,k("clock").textContent=Lt(this.play.seconds))}closeCard(){this.warned||=!!this.explanation?.warning,super.closeCard()}warning(){
return!this.play.unsaved||this.warned?null:{pages:[{title:"Progress is not being kept",text:`${this.play.progress.trouble} Save a file before you close the page.`}],offer:Ot.label,accept:Ot.run,warning:!0}}showCard(){
let{explanation:t,page:e,pageIndex:s,view:o,puzzle:i}=this,r=!t?.pages[s+1],l=r&&this.can("hint_groups")?[G(this,"hint_groups")]:t?.actions;Ut(e,r?t?.offer:e.next??"Next",l),k("previous_page").hidden=
!s,k("card-key").replaceChildren(...Ie(e?.key??[],i.art)),k("card-ways").replaceChildren(...e?.ways?Io(e.ways,i.art):[]),k("close").hidden=!!t?.lasting,e||o.release(),e?.wrong?o.reveal(e.wrong[0]%i.size):
e?.areas&&!e.still&&o.feature(lo(e,i.size))}refresh(){let{play:t,view:e,errors:s,cursor:o,page:i,options:r,tools:a,explanation:l}=this,c={...r,chosen:a.notes.chosen};l?.seenFrom&&(c.automatic=c.conflicts=
!1);let d=l?.seenFrom??l?.otherPlay??t;e.show(new xe(d,e.placement,{errors:s,cursor:o,page:i,aids:c})),_o(this),k("clock").textContent=Lt(t.seconds);for(let h of["undo","redo"])k(h).toggleAttribute("d\
isabled",!this.can(h));k("hint").toggleAttribute("disabled",t.verdict.solved),k("errors").ariaPressed=`${s}`,k("unfold").ariaPressed=`${e.views.startsWith("net")}`}};var Ce=class{constructor(t){this.table=t,this.inUse=!1}play(t,e=[],s=[]){let{identity:o,view:i}=xt();this.open(t,null,e,s),o===t.identity&&this.player.view.restore(i),this.keep()}teach(t,e){this.open(
t,e,[],[]),this.player.view.borrow("solid+net")}clear(){this.keep(),this.inUse&&Ht(),this.inUse=!1}open(t,e,s,o){this.clear(),this.player||this.setUp();let{player:i}=this,r=a=>{i.catchUp(),i.explain({
pages:[{title:"Progress",text:a}]})};i.successActions=()=>[...s,...i.play.unsaved?[Ot]:[]],i.menuEntries=()=>[...o,...ge(r)],k("play").classList.toggle("teaching",!!e),i.open(t,e),this.inUse=!0}keep(){
let{player:t}=this;!this.inUse||t.play.guide||(t.catchUp(),t.play.running&&t.play.save(),vt({identity:t.puzzle.identity,view:t.view.state}))}setUp(){let t=document.querySelector("canvas"),e=new Ne(t,this.
table);this.player=e,Object.assign(window,{player:e}),Vs(t,e),Zs(e),Qs(e),addEventListener("pagehide",()=>this.keep()),document.addEventListener("visibilitychange",()=>document.hidden&&this.keep());for(let o of[
"storage","pageshow","focus"])addEventListener(o,()=>this.inUse&&e.catchUp());let s=performance.now();setInterval(()=>{let o=performance.now();this.inUse&&!document.hidden&&e.tick(Math.min(2,(o-s)/1e3)),
s=o},250)}};async function vi(n,t){let{own:e,numbers:s}=await n.load("addresses"),o=await n.playable(`puzzles/${e}`),[i,{identity:r}]=[Rt(),o],a=s.length?s:[r];if(addEventListener("hashchange",()=>location.reload()),
!i||Vt(i,[{address:e,identity:r}],a))return t.play(o);let l={label:`Open ${o.name}`,run:()=>location.assign("#")};Ut({title:"This cannot be shown",text:Jt(i,s)},null,[l])}async function ki(){let n=new qt,
t=new Ce(await n.load("commands"));if(!n.inPage("catalogue"))return vi(n,t);new pt(()=>{});let e=new ce(await n.load("catalogue"));e.site&&(n.ending=`?${e.site.edition}`),await e.judgeOldProgress(n),await new be(
e,n,t).start()}ki().catch(n=>Ut({title:"The puzzle cannot be shown",text:n.message}));
