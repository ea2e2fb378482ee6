function _o(n,t){if(!t?.deltas)return t;let{deltas:e,width:s,step:o}=t;for(let i=s;i<e.length;i++)e[i]+=e[i-s];return Float32Array.from(e,i=>i*o)}async function us(n){if(typeof DecompressionStream>"u")
throw new Error("This browser is too old to unpack it. Update the browser, or use another.");let t=Uint8Array.from(atob(n),s=>s.charCodeAt(0)),e=new Blob([t]).stream().pipeThrough(new DecompressionStream(
"deflate"));return JSON.parse(await new Response(e).text(),_o)}function ps(n,{art:t,placements:e}){return{...n,art:{...t,...n.art},placements:e}}function I(n,t,e){return n.subarray(t*e,(t+1)*e)}var Io=6;function No(n){return new Promise((t,e)=>{let s=Object.assign(document.createElement("script"),{src:n});s.onload=s.onerror=()=>{s.remove();let o="Check the connection, and that the site's fol\
der was copied whole.";s.packed?t(s.packed):e(new Error(`The file ${n.split("?")[0]} did not load. ${o}`))},document.head.append(s)})}var Yt=class{constructor(){this.boards=new Map,this.ending=""}inPage(t){
return document.querySelector(`[data-part="${t}"]`)?.textContent}async load(t){return us(this.inPage(t)??await No(`${t}.js${this.ending}`))}async playable(t){let e=await this.load(t),s=this.boards.get(
e.board)??await this.load(e.board);return this.boards.set(e.board,s),this.boards.size>Io&&this.boards.delete(this.boards.keys().next().value),ps(e,s)}};function D(n){try{return localStorage.getItem(n)}catch{return null}}function Y(n,t){try{return localStorage.setItem(n,t),!0}catch{return!1}}function q(n){try{return JSON.parse(n)}catch{return null}}var Ce="starbattle3d-colours",ms=matchMedia("(prefers-color-scheme: dark)");function gs(n,t){let{art:e,fills:s,bands:o,glyphs:i,verdict:r}=n,{setting:a,filters:l,pens:c}=e.schemes[t][r.solved?"solved":
"playing"],h=f=>{let[[u,p],m]=[l,Math.max(...f)-Math.min(...f)];return f.map((g,v)=>g*(u[v]+(p[v]-u[v])*Math.min(m/85,1)))},d=f=>({...f,colour:c[`${f.colour}`]??f.colour});return{art:e,setting:a,fills:l?
s.map(h):s,bands:o.map(d),glyphs:i.map(d)}}var pt=class{constructor(t){this.changed=t,this.recall(),ms.addEventListener("change",()=>this.apply()),addEventListener("storage",({key:e})=>{e===Ce&&(this.
recall(),this.apply())}),this.markPage()}recall(){this.chosen=D(Ce)}get name(){return["light","paper","dusk","night"].includes(this.chosen)?this.chosen:ms.matches?"night":"light"}get dark(){return["du\
sk","night"].includes(this.name)}choose(t){this.chosen=t,Y(Ce,t),this.apply()}markPage(){let{dataset:t,style:e}=document.documentElement;t.theme=e.colorScheme=this.dark?"dark":"light"}apply(){this.markPage(),
this.changed()}};function Rt(){try{return decodeURI(location.hash.slice(1))}catch{return location.hash.slice(1)}}function qt(n,t,e){if(/^\d+$/.test(n)){let s=t.filter(({identity:o})=>o===e[Number(n)-1]);return s.find(
({number:o})=>o===Number(n))??s[0]}return t.find(s=>n===s.address||n===`p-${s.identity.slice(0,10)}`)}function Vt(n,t){let e=/^(?:print\/)?(\d+)$/.exec(n)?.[1];return e&&Number(e)-1 in t?`Puzzle ${Number(
e)} is no longer in this collection.`:`There is nothing at \u201C${n.slice(0,80)}\u201D in this collection.`}var Lo=/^(tint:\d+:[0-5]|dot:\d+(,\d+)*:\d+(,\d+)?|group:\d+(,\d+)*:[≥≤]?\d{1,4}|pin:\d+(,\d+)*:(line|region)|trial::\d+)$/,bs=n=>typeof n=="string"&&Lo.test(n),Pe=n=>[...new Set(n)].sort((t,e)=>t-
e),J=(n,t,e)=>`${n}:${Pe(t)}:${e}`,et=(n,t)=>J("pin",n,t?"region":"line"),Be={exactly:"","at least":"\u2265","at most":"\u2264"};function De(n){let[t,e,s]=n.split(":");return{note:n,kind:t,cells:e?e.split(
",").map(Number):[],detail:s}}var Z=(n,t)=>[...n].filter(e=>e.startsWith(`${t}:`)).map(De),_t=({writing:{starts:n}},t)=>Array.from({length:n[t+1]-n[t]},(e,s)=>n[t]+s);function ws(n,t){let{cells:e,across:s,
vertices:o}=n.art.sides,i=_t(n,t);return i.flatMap((r,a)=>{let l=[...e].filter((d,f)=>o[f]===o[r]),c=[t,s[r]].filter(d=>d>=0),h=Pe([o[r],o[i[(a+1)%i.length]]]);return[J("dot",l,o[r]),J("dot",c,h)]})}var Jt=class{constructor(t){
this.play=t,this.colour=0,this.bound="exactly",this.chosen=new Set,this.erasing=!1}click(t,e,s,o){let{notes:i,puzzle:r}=this.play;if(t==="colour")this.erasing=!s||i.has(J("tint",[e],this.colour)),this.
paint([e],!1);else if(t==="group"&&(s||this.chosen.has(e)))this.chosen.delete(e)||this.chosen.add(e);else if(!s)this.replace(t,({cells:a})=>a.includes(e),[]);else if(o!==null)this.flip(ws(r,e)[o]);else{
let a=ws(r,e),l=a.findLastIndex(c=>i.has(c));this.flip(...a.slice(Math.max(l,0),l+2))}}beginStroke(t,e){let s=this.play.notes.has(J("tint",[e],this.colour));this.erasing=t==="colour"?s:this.chosen.has(
e),this.extendStroke(t,[e],!1)}extendStroke(t,e,s=!0){if(t==="colour"&&this.paint(e,s),t==="group")for(let o of e)this.chosen[this.erasing?"delete":"add"](o)}finishGroup(t){if(!this.chosen.size)return;
let e=Pe(this.chosen),s=J("group",e,Be[this.bound]+t);this.replace("group",({cells:o})=>`${o}`==`${e}`,[s]),this.chosen=new Set}flip(...t){let e=new Set(this.play.notes);for(let s of new Set(t))e.delete(
s)||e.add(s);this.play.write(e)}paint(t,e){let s=this.erasing?[]:t.map(o=>J("tint",[o],this.colour));this.replace("tint",({cells:o})=>t.includes(o[0]),s,e)}replace(t,e,s,o=!1){let i=new Set(this.play.
notes);for(let{note:r}of Z(i,t).filter(e))i.delete(r);this.play.write(new Set([...i,...s]),o)}};var st=2,Ue=()=>({version:st,history:[],made:0,seconds:0,hints:0,recorded:!1,solves:[],played:0,rivals:[]}),It=()=>[new Set,new Set,new Set],Xt=n=>Number.isInteger(n)&&n>=0,Fe=n=>Number.isFinite(n)&&n>=
0,je=(n,t)=>Array.isArray(n)&&n.every(t),ys=n=>Fe(n[0])&&Xt(n[1])&&typeof n[2]=="boolean",Co=n=>Fe(n?.seconds)&&Xt(n.hints)&&typeof n.day=="string";function Po(n){if(!Array.isArray(n))return!1;let[t,e,
s=[],o=null,i=[],r=[]]=n;return[t,e,s,r].every(l=>je(l,Xt))&&(o===null||ys(o))&&je(i,bs)}function Bo({history:n,made:t,seconds:e}){let s=n.map((i,r)=>i?.length>3?[...i.slice(0,3),[i[3],0,r<t]]:i),o=s.
filter(i=>i?.[3]?.[2]).map(i=>({seconds:i[3][0],hints:0,day:""}));return{...Ue(),history:s,made:t,seconds:e,solves:o}}function Nt(n){if(!Array.isArray(n?.history))return null;let t=n.version===1?Bo(n):
n,{version:e,history:s,made:o,seconds:i,hints:r,recorded:a,solves:l,played:c}=t,h=e===st&&s.every(Po)&&Xt(o)&&o<=s.length&&ys([i,r,a])&&je(l,Co)&&Fe(c),d=Array.isArray(t.rivals)?t.rivals.map(Nt):[];return h&&
d.every(Boolean)?{version:e,history:s,made:o,seconds:i,hints:r,recorded:a,solves:l,played:c,rivals:d}:null}function mt(n,t){for(let e of t)n.delete(e)||n.add(e)}function gt(n,[t,e,,,s=[]]){mt(n[0],t),
mt(n[1],e),mt(n[2],s)}function Qt(n,t){let e=({seconds:o,hints:i,day:r})=>`${o} ${i} ${r}`,s=new Set(t.map(e));return[...n.filter(o=>!s.has(e(o))),...t]}function*xs({history:n,made:t}){let e=It();yield e;
for(let s of n.slice(0,t))gt(e,s),yield e}var vs=n=>[...xs(n)].at(-1),ks=(n,t)=>t.every((e,s)=>e.size<=n[s].size&&[...e].every(o=>n[s].has(o)));function Do(n,t){for(let e of xs(n))if([0,1].every(s=>e[s].
size===t[s].size)&&ks(e,t))return!0;return!1}function Zt(n,t){let e=[n,t],s=e.map(vs),o=e.filter((i,r)=>Do(i,s[1-r]));return o.length===2?t.made>n.made?t:n:o[0]??e.find((i,r)=>ks(s[r],s[1-r]))}function He(n,t){
let e=n.history.slice(0,n.made),s=JSON.stringify(t.history.slice(0,n.made))===JSON.stringify(e),[o,i,r]=vs(n),a=s?[]:[...e,[[...o],[...i],[],null,[...r]]],l=c=>Math.max(t[c],n.recorded?0:n[c]);return{
...n,history:[...a,...t.history],made:a.length+t.made,seconds:l("seconds"),hints:l("hints"),recorded:t.recorded,solves:Qt(n.solves,t.solves),played:Math.max(n.played,t.played)}}function Lt(n,t){let e={
...n,solves:Qt(t.solves,n.solves)};for(let o of[{...t,rivals:[]},...t.rivals]){let i=Zt(e,o);i===o?e=He(e,o):!i&&!e.rivals.some(r=>Zt(r,o)===r)&&(e.rivals=[...e.rivals.filter(r=>!Zt(r,o)),o])}let s=e.
rivals.filter(o=>Zt(e,o)!==e);return{...e,rivals:s}}var P=(n,t)=>`${n.toLocaleString("en")} ${t}${n===1?"":"s"}`,ot=n=>n[0].toUpperCase()+n.slice(1);function Ct(n){let[t,e,s]=[n/3600,n/60%60,n%60].map(Math.floor),o=i=>String(i).padStart(2,"0");return t?
`${t}:${o(e)}:${o(s)}`:`${e}:${o(s)}`}function Ss({seconds:n,hints:t,solves:e,unsaved:s}){let o=s?" This browser is not keeping your progress.":"",i=d=>({title:"Solved!",text:d+o,success:!0}),r=`Solve\
d in ${Ct(n)}`;if(t)return i(`${r}, with ${P(t,"hint")}.`);let a=e.slice(0,-1).filter(d=>!d.hints),l=Math.min(...a.map(d=>d.seconds)),h=a.length&&Math.floor(n)<Math.floor(l)?` That is a new best time:\
 the old one was ${Ct(l)}.`:"";return i(`${r}. Well done!${h}`)}function X(n,t){return n.pieces.map((e,s)=>s*n.size+t)}var We=n=>[...new Set(n)],Pt=n=>We(n.map(t=>t.owner)),ee=n=>n.flatMap(t=>t.spots),te=n=>n.filter(t=>t.over),se=n=>n.filter(t=>t.under),Ge=n=>Object.
values(n).some(t=>t.length);function Os(n,t){let e=([h,d,f,u])=>{let p=h.filter(m=>t.has(m)).length;return{spots:h,least:d,most:f,owner:u,count:p,over:p>f,under:p<d}},[s,o,i,r]=[n.lines,n.regions,n.beams,
n.numbers].map(h=>h.map(e)),a=ee(i.filter(h=>h.count)),l=new Set(n.to_light.length?[...t,...a]:[]),c={lines:Pt(se(s)),regions:se(o),numbers:Pt(se(r)),dark:n.to_light.filter(h=>!l.has(h))};return{lines:s,
regions:o,beams:i,numbers:r,lit:l,lacks:c}}function ct(n,t,e){let{rules:s,size:o}=n,i=new Set([...t,...n.given]),r=new Set([...i].map(S=>S%o)),a=Os(s,i),{lines:l,regions:c,beams:h,numbers:d,lacks:f}=a,
u=[...l,...c,...h,...d].filter(S=>S.count>=S.most),p=s.apart.filter(S=>S.some(L=>r.has(L))).flat(),m=new Set([...e,...ee(u),...p]),g=n.playable.filter(S=>!m.has(S)&&!r.has(S%o)),v=Os(s,new Set([...i,...g])),
x=new Set(Pt(l.filter(S=>!S.count))),z=s.sights.filter(([,S,L,V])=>!x.has(V)&&i.has(S.find(Ro=>r.has(Ro)))!==L),y={lines:Pt(te(l)),regions:te(c),apart:s.apart.flatMap(([S,L],V)=>r.has(S)&&r.has(L)?[V]:
[]),beams:We(ee(te(h)).filter(S=>i.has(S))),numbers:Pt(te(d)),sights:We(z.map(([S])=>S)),shared:[...r].filter(S=>X(n,S).filter(L=>i.has(L)).length>1),starved_lines:v.lacks.lines,starved_regions:v.lacks.
regions,starved_numbers:v.lacks.numbers,starved_dark:v.lacks.dark},w=new Set(ee(se([...v.lines,...v.regions]))),T=n.playable.filter(S=>w.has(S)&&!i.has(S)),M=new Set([...y.beams,...y.numbers,...y.sights,
...y.shared,...y.starved_numbers,...y.starved_dark,...T.map(S=>S%o)]),$=[...f.dark,...f.numbers].filter(S=>!M.has(S)),E=!Ge(y)&&!Ge(f);return{...a,held:i,filled:r,open:new Set(g),faults:y,broken:[...M],
unmet:$,solved:E}}function Ms(n,t){let e=Object.entries(n).filter(([o])=>t[o].length).map(([o,[i,r]])=>`${P(t[o].length,i)} ${r}`),s=e.pop();return e.length?`${e.join(", ")} and ${s}.`:`${s}.`}function oe({
rules:n},{faults:t,lacks:e}){return Ge(t)?Ms(n.faults,t):`Unfinished: ${Ms(n.lacks,e)} No rule is broken.`}function Ts(n,{held:t,lacks:e}){return n.rules.to_light.length?P(e.dark.length,"dark cell"):n.
pieces.map((o,i)=>{let r=[...t].filter(c=>Math.floor(c/n.size)===i).length,[a,l]=[n.rules.totals[i],o.slice(0,-1)];return a?`${r} of ${P(a,l)}`:P(r,l)}).join(", ")}var R=(n,t)=>[...n].filter(e=>!t.has(e)),H=(n,t)=>[...R(n,t),...R(t,n)],zs=(n,t)=>new Set(n.filter(e=>e.some(s=>t.has(s))).flat()),Bt=(n,t)=>zs(n.moves.exclusive,new Set([...t,...n.given]));function $s(n,t,e,s,o){
let i=X(n,e),r=l=>i.reduce((c,h,d)=>c+(Number(l.has(h))<<d),0),a=n.moves.clicks[[...t.map(r),s,o].join()];for(let[l,c]of t.entries())for(let[h,d]of i.entries())a[l]>>h&1?c.add(d):c.delete(d)}function Es(n,[
t,e],s){let o=zs(n.moves.exclusive,new Set(s));return R(o,Bt(n,t)).filter(i=>e.has(i))}function ne(n,[t,e]){let s=new Set(n.playable),o=i=>s.has(i)&&!e.has(i);for(;;){for(let a of R(Bt(n,t),t))o(a)&&e.
add(a);let i=new Set([...t,...n.given]),r=n.moves.needed.filter(a=>!a.some(l=>i.has(l))).map(a=>a.filter(o)).find(a=>a.length===1);if(!r)return;t.add(r[0])}}function Ke(n,[,,t=[],,,e=[]],s,o){let[i,r]=o.
map((d,f)=>R(d,s[f])),a=Bt(n,o[0]),l=r.filter(d=>!a.has(d)||t.includes(d));if(t.length)return[[],l];let c=d=>{let f=o.map((u,p)=>new Set(R(u,new Set([i,r][p]))));return f[0].add(d),ne(n,f),f.every((u,p)=>!H(
u,o[p]).length)},h=!e.length&&i.length>1?i.find(c):void 0;return[h===void 0?R(i,new Set(e)):[h],l]}var ie=n=>n.startsWith("trial:"),As=(n,[t,e])=>[t,e].map((s,o)=>new Set(H(n[o],new Set(s))));function jo(){let n=new Date;return new Date(n.getTime()-n.getTimezoneOffset()*6e4).toISOString().slice(0,10)}
var wt=class n{constructor(t,{options:e={followOn:!0},guide:s=null,progress:o=null}={}){this.puzzle=t,this.options=e,this.guide=s,this.progress=o,this.playable=new Set(t.playable),this.settled=0,this.
hintedAt=null,this.ahead=!1,this.load(o?.news()),this.noteSolve("")&&this.save()}load(t){let e={...Ue(),...t};this.history=e.history,this.historyIndex=e.made,this.seconds=e.seconds,this.hints=e.hints,
this.recorded=e.recorded,this.solves=e.solves,this.played=e.played,this.otherRecords=e.rivals,this.strokeIsOpen=!1,this.replay(),this.verdict=ct(this.puzzle,this.placed,this.crossed)}get record(){let{
history:t,seconds:e,hints:s,recorded:o,solves:i,played:r}=this,[a,l,c]=[st,this.historyIndex,this.otherRecords];return{version:a,history:t,made:l,seconds:e,hints:s,recorded:o,solves:i,played:r,rivals:c}}replay(){
let t=It(),e=new Map;for(let[s,o]of this.history.slice(0,this.historyIndex).entries()){for(let i of o[4]?.filter(ie)??[]){let[r,a,l]=[new Set(t[0]),new Set(t[1]),new Set(t[2])];e.delete(i)||e.set(i,{placed:r,
crossed:a,notes:l,historyIndex:s})}gt(t,o)}this.placed=t[0],this.crossed=t[1],this.notes=t[2],this.trials=[...e.values()]}catchUp(){let t=this.progress?.news();if(!t)return!1;let e=({history:i,made:r})=>JSON.
stringify([i,r]),s=Qt(t.solves,this.solves);if(e(t)===e(this.record)){this.seconds=Math.max(this.seconds,t.seconds),this.hints=Math.max(this.hints,t.hints);let i=t.rivals.length!==this.otherRecords.length;
return this.solves=s,this.otherRecords=t.rivals,this.recorded=this.recorded||t.recorded,i}let{ahead:o}=this;return this.load(o?Lt(this.record,t):{...t,solves:s}),(this.noteSolve("")||o)&&this.save(),!0}get otherPlay(){
let t=new n(this.puzzle);return t.load(this.otherRecords[0]),t}choose(t){let[e,...s]=this.otherRecords;this.load({...t?He(this.record,e):this.record,rivals:s}),this.save()}save(){this.catchUp()||(this.
progress?.write(this.record),this.ahead&&=this.unsaved)}get unsaved(){return!!this.progress?.trouble}get running(){return this.history.length>0&&!this.verdict.solved}position(){return[new Set(this.placed),
new Set(this.crossed)]}click(t,e,s){if(!this.playable.has(t))return;let[o,i]=this.position();$s(this.puzzle,[o,i],t,e,s);let r=Es(this.puzzle,[o,i],R(this.placed,o)),[,a]=r.length?this.ownPosition():[];
for(let l of r)a.has(l)||i.delete(l);this.make(o,i)}ownPosition(){if(!this.puzzle.moves.exclusive.length)return this.position();let[t,e]=[0,1].map(()=>[new Set,new Set]),s=new Map;for(let o of this.history.
slice(0,this.historyIndex)){let i=As(t,o),r=o[4]?.filter(ie)??[],a=s.get([...s.keys()].find(c=>r.includes(c)));for(let c of r)s.delete(c)||s.set(c,[t,e]);a&&o[0].length+o[1].length&&([t,e]=a);let l=Ke(
this.puzzle,o,t,i);e=i.map((c,h)=>new Set([...e[h],...l[h]].filter(d=>c.has(d)))),t=i}return e}beginStroke(t,e=-1){let s=i=>X(this.puzzle,i).filter((r,a)=>e<0||a===e),o=!s(t).every(i=>this.crossed.has(
i));this.stroke={painting:o,spotsAt:s,start:this.position(),filled:this.verdict.filled,covered:new Set},this.strokeIsOpen=!1,this.extendStroke([t])}extendStroke(t){let{stroke:e,verdict:s}=this;this.strokeIsOpen||
Object.assign(e,{start:this.position(),filled:s.filled,covered:new Set});let[o,i]=e.start.map(c=>new Set(c)),a=R(R(t,e.filled).flatMap(e.spotsAt),e.covered).filter(c=>this.playable.has(c)&&i.has(c)!==
e.painting);if(!a.length)return!1;this.strokeIsOpen&&this.undo();for(let c of a)e.covered.add(c);mt(i,e.covered);let l=this.historyIndex;return this.make(o,i),this.strokeIsOpen=this.historyIndex>Math.
max(l,this.settled),!0}make(t,e,s=!0){if(this.guide){if(!H(this.placed,t).length&&!H(this.crossed,e).length)return;let o=this.guide.judge(this,[t,e]);this.moveTo(o[0],o[1]),this.guide.moved?.(this);return}
this.makeFrom(this,t,e,{follow:s})}accept([t,e],s){this.trials.length?this.leave(this.trials[0],t,e,s):this.make(t,e,s)}positions(){let[t,e]=[It(),new Set],s=[[new Set,new Set]];for(let o of this.history.
slice(0,this.historyIndex)){gt(t,o),mt(e,o[4]?.filter(ie)??[]);let[i,r]=s.at(-1);!e.size&&(H(i,t[0]).length||H(r,t[1]).length)&&s.push([new Set(t[0]),new Set(t[1])])}return s}makeFrom(t,e,s,{follow:o=!0,
notes:i=[]}={}){let[r,a]=[R(e,t.placed),R(s,t.crossed)],l=new Set(e);o&&this.options.followOn&&(r.length||a.length)&&ne(this.puzzle,[e,s]);let c=Bt(this.puzzle,e),h=r.length?[]:a.filter(d=>c.has(d));this.
moveTo(e,s,{byHand:h,notes:i,forced:R(e,l)})}cleared(t){let e=this.ownPosition(),s=e[0].size+e[1].size<this.placed.size+this.crossed.size,o=e.map(i=>new Set(R(i,new Set(t))));return s&&o.some(i=>i.size)&&
ne(this.puzzle,o),o}settle(t,e){this.moveTo(t,e),this.history.length=this.historyIndex,this.settled=this.historyIndex}write(t,e=!1){if(this.strokeIsOpen&&=e,!H(t,this.notes).length)return;this.strokeIsOpen&&
this.undo();let s=this.historyIndex;this.moveTo(this.placed,this.crossed,{notes:H(t,this.notes)}),this.strokeIsOpen=this.historyIndex>s}triedIn(t){let e=this.placed.has(t)?"placed":"crossed";return this.
verdict.solved||!this[e].has(t)?0:this.trials.findLastIndex(s=>!s[e].has(t))+1}get depth(){return Math.max(0,...Z(this.notes,"trial").map(({detail:t})=>Number(t)))}beginTrial(){this.guide?this.guide.refuseTrial?.():
this.write(new Set([...this.notes,`trial::${this.depth+1}`]))}keepTrial(){this.write(new Set(R(this.notes,new Set([`trial::${this.depth}`]))))}discardTrial(t=!1){let e=this.trials.at(-1);if(!e)return;
let s=new Set([...e.crossed,...t?this.supposed:[]]);this.leave(e,new Set(e.placed),s,!0)}get supposed(){let t=this.trials.at(-1),s=this.history.slice(t?.historyIndex??this.historyIndex,this.historyIndex).
find(([a,l])=>a.length||l.length);if(!s)return[];let o=[t.placed,t.crossed],i=As(o,s),[r]=Ke(this.puzzle,s,o,i);return r.length===1&&this.placed.has(r[0])?r:[]}leave(t,e,s,o){let i=H(this.notes,t.notes).
filter(r=>!r.startsWith("pin:"));this.makeFrom(t,e,s,{follow:o,notes:i})}beforeTrials(){let[t]=this.trials;return t?Object.assign(Object.create(this),t,{trials:[],verdict:ct(this.puzzle,t.placed,t.crossed)}):
this}countHint(){let t=JSON.stringify(this.position().map(e=>[...e].sort()));t===this.hintedAt||this.verdict.solved||(this.hintedAt=t,this.hints++,this.save())}noteSolve(t){if(!this.verdict.solved||this.
recorded)return!1;let e={seconds:Math.round(this.seconds*10)/10,hints:this.hints,day:t};return this.solves=[...this.solves,e],this.recorded=!0,!0}moveTo(t,e,{byHand:s=[],other:o=null,notes:i=[],forced:r=[]}={}){
let a=[H(this.placed,t),H(this.crossed,e),s,o,i,r];if(!(!a[0].length&&!a[1].length&&!i.length)){for(;a.length>2&&!a.at(-1)?.length;)a.pop();this.history.splice(this.historyIndex,1/0,a),this.redo()}}restart(){
let t=It();for(let s of this.history.slice(0,this.settled))gt(t,s);let e=this.verdict.solved&&!this.guide?[0,0,!1]:null;this.moveTo(t[0],t[1],{other:e,notes:[...this.notes]})}undo(){this.historyIndex>
this.settled&&this.arrive(this.history[--this.historyIndex])}redo(){this.historyIndex<this.history.length&&this.arrive(this.history[this.historyIndex++])}arrive(t){let[,,,e,s]=t;e&&(t[3]=[this.seconds,
this.hints,this.recorded],[this.seconds,this.hints,this.recorded]=e,this.hintedAt=null),s?.some(ie)?this.replay():gt([this.placed,this.crossed,this.notes],t),this.verdict=ct(this.puzzle,this.placed,this.
crossed),this.noteSolve(jo()),this.ahead=!0,this.strokeIsOpen=!1,this.played=Date.now(),this.save()}};var Uo=n=>`starbattle3d:${n}`,lt=n=>`starbattle3d:progress:${n}`,_s=/^starbattle3d:(?:progress:)?([0-9a-f]{8,})$/,Is="starbattle3d-browser-progress",Ye=2e7,bt=new Map,Rs=!1;function re(n){let t=D(lt(n)),
e=q(t),s=Nt(e),o=e?.version>st,i=o?null:s??Nt(q(D(Uo(n)))),r=bt.get(n);return r&&(i=i&&t!==r.text?Lt(r.record,i):r.record),{record:i,barred:o,damaged:s||o?null:t}}function Ns(n,t,{damaged:e}){e&&localStorage.
setItem(`starbattle3d:damaged:${n}`,e),localStorage.setItem(lt(n),JSON.stringify(t)),Rs||navigator.storage?.persist?.().catch(()=>{}),Rs=!0}function Fo(){try{return Object.keys(localStorage).map(n=>_s.
exec(n)?.[1]).filter(Boolean)}catch{return[]}}function qe(n){let{record:t}=re(n);if(!t?.made&&!t?.solves.length)return null;let{solves:e,seconds:s,played:o}=t,i=e.filter(a=>!a.hints).map(a=>a.seconds);
return{completion:i.length?"solved":e.length?"helped":"begun",best:i.length?Math.min(...i):null,solves:e,seconds:s,played:o}}function Ls(){let t=[...Fo(),...bt.keys()].sort().map(s=>[s,re(s).record]),
e=Object.fromEntries(t.filter(([,s])=>s));return JSON.stringify({format:Is,version:st,puzzles:e})}function Cs(n){let t=r=>new Error(`${r} Nothing was changed.`);if(n.length>Ye)throw t("This file is to\
o large to be progress.");let e=q(n.trim());if(e?.format!==Is)throw t("This is not a whole file of progress that was saved from one of these pages.");if(e.version>st)throw t("This file needs a newer v\
ersion of the page.");if(e.puzzles?.constructor!==Object)throw t("This file has no list of puzzles.");let s=Object.entries(e.puzzles).map(([r,a],l)=>{let[c,h]=[Nt(a),re(r)];if(!c||_s.exec(lt(r))?.[1]!==
r)throw t(`The progress of puzzle ${l+1} in this file is damaged.`);if(h.barred)throw t("This browser has progress from a newer version of the page.");let d=h.record?Lt(h.record,c):c;return{identity:r,
merged:d,stored:h,before:D(lt(r))}}),o=[];try{for(let r of s)Ns(r.identity,r.merged,r.stored),o.unshift(r)}catch{for(let{identity:r,before:a}of o)a===null?localStorage.removeItem(lt(r)):localStorage.setItem(
lt(r),a);throw t("This browser has no room for the progress, or does not keep any.")}for(let{identity:r}of s)bt.delete(r);let i=s.filter(({merged:r})=>r.rivals.length).length;return{count:s.length,disputed:i}}
var yt=class{constructor(t){this.puzzle=t,this.identity=t.identity,this.stored={},this.seen=void 0}get text(){return D(lt(this.identity))}news(){let{text:t}=this;if(t===this.seen)return null;this.seen=
t,this.stored=re(this.identity);let{record:e}=this.stored;return e&&this.fitted(e)}fitted(t){let e=new Set(this.puzzle.playable),s=r=>typeof r=="string"?De(r).cells.every(a=>a<this.puzzle.size):e.has(
r),o=r=>r.slice(0,6).map((a,l)=>l===3?a:a.filter(s)),i=t.history.map(o);return{...t,history:i,rivals:t.rivals.map(r=>this.fitted(r))}}get trouble(){return this.stored.barred?"This browser has progress\
 from a newer version of the page.":bt.get(this.identity)?.cause}write(t){let{identity:e,text:s}=this,o=i=>bt.set(e,{record:structuredClone(t),text:s,cause:i});if(this.stored.barred)return o();try{Ns(
e,t,this.stored),bt.delete(e),this.seen=this.text}catch(i){o(i.name==="QuotaExceededError"?"This browser's storage is full.":"This browser gives the page no storage.")}}};var Ho=719163,Wo=864e5,ce=n=>qe(n.identity)?.completion??"new",Dt=n=>["solved","helped"].includes(ce(n));function Ps({identity:n},t){let e=Number.parseInt(n.slice(0,8),16)^t;for(let s=0;s<3;s++)e=Math.
imul(e^e>>>16,73244475);return e>>>0}var ae=class{constructor(t){this.title=t.title,this.games=t.games,this.families=t.families,this.levels=t.levels,this.numbers=t.numbers,this.site=t.site;let e=t.shelves.
map(s=>({...s,puzzles:[]}));this.entries=t.puzzles.map(s=>({...s,shelf:e[s.shelf]})),this.puzzles=this.entries.filter(s=>!s.retired);for(let s of this.puzzles)s.shelf.puzzles.push(s);this.shelves=e.filter(
s=>s.puzzles.length)}find(t){return this.site&&t==="today"?this.ofTheDay(new Date):qt(t,this.entries,this.numbers)}async judgeOldProgress(t){let e=o=>o?.completion==="begun"&&!o.played,s=this.puzzles.
filter(o=>e(qe(o.identity)));await Promise.allSettled(s.map(async({address:o})=>{let i=await t.playable(`puzzles/${o}`);return new wt(i,{progress:new yt(i)})}))}nameOf(t){return`${t.number}. ${t.title||
t.shelf.title}`}after(t){let e=this.puzzles.indexOf(t);return[...this.puzzles.slice(e+1),...this.puzzles].find(o=>o.address!==t.address&&!Dt(o))}ofTheDay(t){let{rota:e}=this.site,o=Date.UTC(t.getFullYear(),
t.getMonth(),t.getDate())/Wo+Ho;return e[o%e.length].map(r=>this.entries[r]).reduce((r,a)=>Ps(a,o)>Ps(r,o)?a:r)}};var Bs=`starbattle3d-bookmark:${location.pathname.replace(/index\.html$/,"")}`,xt=()=>({...q(D(Bs))});function vt(n){Y(Bs,JSON.stringify({...xt(),...n}))}function b(n,t,...e){let[s,...o]=n.split("."),i=Object.assign(document.createElement(s),t);return i.classList.add(...o),i.append(...e.flat().filter(Boolean)),i}var U=(n,t,...e)=>b(`a.${t}`,{href:`#${encodeURI(
n)}`},...e),jt=(n,t)=>b("button.chip",{type:"button",onclick:t},n),ht=(...n)=>n.filter(Boolean).join(" \xB7 ");var k=n=>document.getElementById(n),Go={star:"M12 2.5 14.8 8.9 21.7 9.6 16.5 14.2 18 21 12 17.5 6 21 7.5 14.2 2.3 9.6 9.2 8.9z",bulb:"M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 20.5h4",sun:"M4.5\
 12a7.5 7.5 0 1 0 0-.01z",cloud:"M5.5 5.5h13v13h-13z",cross:"M6 6l12 12M18 6 6 18",struck:"M3 21 21 3",look:"M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM9 12a3 3 0 1 0 0-.01",notes:"M4 20l1-5L16 4l4 4L9 19zM13\
.5 6.5l4 4",colour:"M12 3c3 4.5 6 7.5 6 11.5a6 6 0 0 1-12 0C6 10.5 9 7.5 12 3z",dot:"M12 3v5m0 8v5M3 12h5m8 0h5M9 12a3 3 0 1 0 0-.01M11 12a1 1 0 1 0 0-.01",group:"M4 4h16v8h-8v8H4zM15.5 16.5 17.5 15v6",
pin:"M8 3h8M9.5 3v7L6 14h12l-3.5-4V3M12 14v7",trial:"M9 3h6M10 3v6L4.5 20h15L14 9V3M7.5 15h9",undo:"M8.5 5 4 9.5 8.5 14M4 9.5h11a4.75 4.75 0 0 1 0 9.5h-5",redo:"M15.5 5 20 9.5 15.5 14M20 9.5H9A4.75 4.\
75 0 0 0 9 19h5",errors:"M12 4 21 20H3zM12 10v4.5M12 17.2v.1",net:"M9 2h5v20H9zM4 7h15v5H4zM9 17h5",hint:"M3 12a9 9 0 1 0 0-.01M9.3 9.5c0-3.3 5.4-3.3 5.4 0 0 2-2.7 2-2.7 4.3M12 16.8v.1",menu:"M4 6.5h1\
6M4 12h16M4 17.5h16"};function Ve(n){let[t,e]=["svg","path"].map(s=>document.createElementNS("http://www.w3.org/2000/svg",s));return t.setAttribute("viewBox","0 0 24 24"),t.setAttribute("aria-hidden",
"true"),e.setAttribute("d",n.replace(/\w+/g,s=>Go[s])),t.append(e),t}function W(n,t){let{label:e,keys:s}=n.table[t],o=()=>n.handle({type:"Commanded",command:t});return{id:t,label:e,title:s.join(" or "),
run:o}}function nt(n,t){let e=JSON.stringify(t.map(({id:s,icon:o,label:i})=>[s??i,o]));if(n.dataset.kinds!==e){n.dataset.kinds=e;let s=t.map(({id:o,icon:i})=>{let r=[...i?[Ve(i)]:[],b("span",{})];return b(
"button",{type:"button",...o&&{id:o}},...r)});n.replaceChildren(...s)}for(let[s,{label:o,run:i,title:r="",pressed:a,disabled:l,swatch:c}]of t.entries()){let h=n.querySelectorAll("button")[s];Object.assign(
h,{title:r,disabled:l,onclick:()=>i(),ariaPressed:a??null}),h.textContent!==o&&(h.lastChild.textContent=o),h.classList.toggle("swatch",!!c),c&&h.style.setProperty("--swatch",`rgb(${c})`)}n.hidden=!t.length}function Ds(n,t){let{open:e,lit:s,filled:o}=ct(n,t,new Set),i=n.playable.filter(r=>!e.has(r)&&!t.has(r));return{all:i,plain:i.filter(r=>!s.has(r)&&!o.has(r%n.size))}}var le=class{constructor(t){this.puzzle=
t,this.taught=t.lesson,this.tasksDone=0,this.reply="",this.refused=[],this.solution=new Set(this.taught.solution)}get task(){return this.taught.tasks[this.tasksDone]}get hasHelped(){return!!(this.task&&
this.reply.endsWith(this.task.help))}begin(t){let{place:e,cross:s}=this.taught.start;this.settle(t,[new Set(e),new Set(s)])}help(){return this.task?.answers.length?(this.giveHelp(),!0):!1}giveHelp(){this.
showingAnswer=this.hasHelped,this.reply=this.task.help,this.refused=[]}refuseTrial(){this.reply="A lesson takes back wrong moves by itself, so it has no trials."}judge(t,e){let s=t.position(),o=e.map(
(a,l)=>R(a,s[l])),i=this.allowed(t),r=o.map((a,l)=>a.filter(c=>!i[l](c)));return this.reply="",this.refused=r.flat(),this.refused.length?(this.reply=`${this.objection(t,r)} ${this.task?.help??""}`.trim(),
[s[0],new Set([...s[1],...o[1].filter(i[1])])]):this.settled.some((a,l)=>R(a,e[l]).length)?(this.reply="That cell is already settled, so it stays as it is.",s):o[0].length?this.assisted(e):e}moved(t){
let e=({answers:s})=>s.length&&!this.missing(t).flat().length;for(;this.task&&(t.verdict.solved||e(this.task));)this.tasksDone++,this.reply="",this.refused=[],this.showingAnswer=!1,this.settle(t,t.position())}settle(t,e){
this.settled=this.assisted(e),t.settle(this.settled[0],this.settled[1])}assisted([t,e]){return this.task&&!this.task.assisted?[t,e]:[t,new Set([...e,...Ds(this.puzzle,t).plain])]}missing(t){let e=(this.
task?.answers??[]).map(({place:o,cross:i})=>{let r=[R(o,t.placed),R(i,t.crossed)],a=r.flat().length;return{rest:r,count:a,begun:a<o.length+i.length}});return[...e.filter(({begun:o})=>o).sort((o,i)=>o.
count-i.count),...e][0]?.rest??[[],[]]}allowed(t){let{solution:e,task:s}=this;if(!s?.answers.length)return[i=>e.has(i),i=>!e.has(i)];let o=Ds(this.puzzle,t.placed).all;return[s.answers.flatMap(({place:i})=>i),
[...s.answers.flatMap(({cross:i})=>i),...o]].map(i=>r=>i.includes(r))}objection(t,[e,s]){let{puzzle:o,solution:i}=this,r=u=>u%o.size,a=new Set(this.missing(t).flat().map(r));if([...e,...s].every(u=>a.
has(r(u))))return"That is the right cell, but the wrong move for it.";if(e.every(u=>i.has(u))&&!s.some(u=>i.has(u)))return"That happens to be true, but it is not what this step shows.";let l=[new Set(
[...t.placed,...e]),new Set([...t.crossed,...s])],c=ct(o,l[0],l[1]),{apart:h,lines:d,regions:f}=c.faults;return[h,d,f,c.broken].some(u=>u.length)?`Not there. That would leave ${oe(o,c)}`:e.length?"Not\
 there: it breaks no rule yet, but the puzzle could not be finished.":"That cannot be ruled out."}};function js({puzzle:{size:n,writing:t},verdict:e}){let s=new Map;for(let o of e.lines){let i=s.get(o.owner);if(i)for(let r of["count","least","most"])i[r]+=o[r];else s.set(o.owner,{...o,name:t.lineNames[o.
owner]})}return[...s.values(),...e.beams.map((o,i)=>({...o,name:t.beamNames[i]})),...e.regions.map(o=>({...o,name:"Region",isRegion:!0}))].map(o=>({...o,cells:o.spots.map(i=>i%n)}))}var Je=(n,t)=>js(n).
filter(({cells:e})=>e.includes(t));function Ze(n){return[...n.notes].some(t=>t.startsWith("pin:"))?js(n).filter(t=>n.notes.has(et(t.cells,t.isRegion))):[]}function Xe({puzzle:n,verdict:t,playable:e}){
if(n.art.buttons.length)return new Set;let{lines:s,regions:o,numbers:i,filled:r,lit:a}=t,l=[...[...s,...o].filter(({count:d,most:f})=>d>=f),...i.filter(({count:d,most:f})=>d===f)],c=n.rules.apart.filter(
d=>d.some(f=>r.has(f))),h=[...l.flatMap(({spots:d})=>d),...c.flat()];return new Set(h.filter(d=>e.has(d)&&!r.has(d)&&!a.has(d)))}function he(n,t){let{puzzle:e,verdict:s,playable:o,crossed:i}=n,r=new Set(
[...Xe(n),...s.filled,...s.lit]),a=l=>!r.has(l)&&X(e,l).some(c=>o.has(c)&&!i.has(c));return Je(n,t).map(l=>{let{name:c,count:h,least:d,most:f,cells:u}=l,p=`${h} of ${d<f?"at most ":""}${f}`;return{...l,
text:`${c}: ${p}, ${u.filter(a).length} open`}})}function Qe(n){let{pieces:t}=n.puzzle,[e,s]=[t.length>1?"piece":t[0].slice(0,-1),Ze(n)];return["line","region"].map(i=>{let r=s.filter(({isRegion:p=!1})=>p===
(i==="region"));if(!r.length)return"";let[a,l]=["least","most"].map(p=>r.reduce((m,g)=>m+Math.max(0,g[p]-g.count),0)),c=r.flatMap(p=>p.cells),h=(l&&!a?"take":"need")+(r.length===1?"s":""),d=a===l?"":a?
`${a} to `:"at most ",f=l?P(l,`more ${e}`):`no more ${e}s`,u=new Set(c).size<c.length?" (crossings count twice)":"";return`${P(r.length,i)} ${h} ${d}${f}${u}`}).filter(Boolean).join(" \xB7 ")}var fe=["primary","secondary","middle"],ts=["colour","dot","group","pin"];function kt({pieces:n,art:t,writing:e}){let s=(o,i)=>n.map((r,a)=>{let[l,c]=[r.slice(0,-1),e.symbols[a]];return{id:o+a,kind:o,
piece:a,noun:l,symbol:c,label:i(l)}});return[...s("piece",ot),...s("mark",o=>t.buttons.length?`No ${o}`:"Mark")]}var de=class{constructor(t){this.play=t,this.notes=new Jt(t),this.lastForNotes="colour",
this.number=1,this.take("piece")}take(t,e=0){this.kind=t,this.piece=e,this.pinning=null,this.notes.chosen=new Set,this.writing&&(this.lastForNotes=t)}get writing(){return ts.includes(this.kind)}get paints(){
return["mark","colour","group"].includes(this.kind)&&!this.play.verdict.solved}get hasButtons(){return this.play.puzzle.art.buttons.length>0}click({cell:t,click:e,button:s,rim_place:o,byFinger:i}){let{
play:r,kind:a,piece:l}=this,c=e==="primary";a==="pin"?this.pinning=t:this.writing?this.notes.click(a,t,c,o?2*o[0]+Number(o[1]):null):a==="mark"&&c||i&&e==="secondary"?this.toggleMark(t,l):i||l&&c?r.click(
t,l,-1):r.click(t,fe.indexOf(e),s??-1)}typeDigit(t,e){let{writing:s,art:o}=this.play.puzzle,i=r=>t>=1&&t<=r;this.kind==="group"?this.notes.finishGroup(t):this.kind==="pin"?this.pin(t-1):this.kind==="c\
olour"?i(Object.keys(s.tints).length)&&(this.notes.colour=t-1):!this.writing&&e!==null&&i(o.buttons.length)&&this.toggleMark(e,t-1)}toggleMark(t,e){let{play:s}=this;this.hasButtons?s.verdict.filled.has(
t)||s.click(t,s.crossed.has(e*s.puzzle.size+t)?0:1,e):s.click(t,1,-1)}stroke(t,e){let{play:s,kind:o,notes:i}=this;return o==="look"?()=>{}:this.writing?(i.beginStroke(o,t),r=>i.extendStroke(o,r)):(s.beginStroke(
t,o==="mark"?this.piece:e),r=>s.extendStroke(r))}pin(t){let e=Je(this.play,this.pinning)[t];e&&this.notes.flip(et(e.cells,e.isRegion))}unpinAll(){this.notes.flip(...Z(this.play.notes,"pin").map(({note:t})=>t))}};var Us="starbattle3d-lessons",Fs=[],St=()=>new Set([...D(Us)?.split(" ")??[],...Fs]);function ue(n){let t=new Set([...St(),...n]);Y(Us,[...t].join(" "))||Fs.push(...n)}function Ko(n){let t={look:"choose Look and tap",hint:"tap Hint",trackpad:""};for(let{kind:e,noun:s,label:o}of kt(n))t[`${e==="piece"?"place":"mark"} ${s}`]=`choose ${o} and tap`;return t}function Hs(n,t){
let s=matchMedia("(pointer: coarse)").matches?Ko(t):t.lesson.mouseWords;return n.replace(/\{([\w ]+)\}/g,(o,i)=>{let r=s[i.toLowerCase()];return i===i.toLowerCase()?r:ot(r)})}var pe=class extends le{constructor(t,e){
super(t),this.onward=e}moved(t){super.moved(t),this.task||ue([this.taught.id])}explanation(t){let{task:e,taught:s,onward:o}=this;if(!e)return{pages:[{title:"Lesson done",text:Hs(s.moral,t.puzzle),success:!0}],
offer:o.label,accept:o.run,lasting:!0};let i=this.hasHelped?e.answers.length?"Show me":void 0:"Help me";return{pages:[this.taskPage(t)],offer:i,accept:()=>this.giveHelp(),lasting:!0}}taskPage(t){let{task:e,
taught:s,reply:o,refused:i}=this,r=this.missing(t),[a,l]=this.showingAnswer?r:[[],[]],c=r.flat().length,h=`Step ${this.tasksDone+1} of ${s.tasks.length}`,d={title:c?`${h} \xB7 ${P(c,"move")} to go`:h,
text:Hs(o?`${o}

${e.text}`:e.text,t.puzzle),refused:i.map(m=>m%t.puzzle.size)},f=this.hasHelped?e.helpLook:e.look;if(!f.areas.length&&!this.showingAnswer)return d;let u={placed:a,crossed:l,concluded:[...a,...l]};Object.
assign(d,f,u,{aim:[],ringed:[],known:[],tags:[]}),!i.length&&!this.showingAnswer&&(d.singledOut=f.areas.flatMap(({cells:m})=>m.length===1?m:[]));let p=JSON.stringify(f.areas);return d.still=p===this.shownAreas,
this.shownAreas=p,d}};function es(n,t,e){let s=URL.createObjectURL(new Blob([e],{type:t}));b("a",{href:s,download:n}).click(),setTimeout(()=>URL.revokeObjectURL(s),6e4)}function Yo(){let n={...JSON.parse(Ls()),lessons:[...St()]};
es("starbattle3d-progress.json","application/json",JSON.stringify(n))}var Ot={label:"Save progress",run:Yo};async function qo(n,t){try{let e=await n.slice(0,Ye+1).text(),{count:s,disputed:o}=Cs(e),{lessons:i}=JSON.
parse(e.trim());Array.isArray(i)&&ue(i.filter(c=>/^[\w-]{1,60}$/.test(c)));let r=`The progress of ${P(s,"puzzle")} was added to what this browser had.`,a=o>1?"each":"it",l=`In ${P(o,"puzzle")} the two\
 differ. Open ${a} to choose.`;t(o?`${r} ${l}`:r)}catch(e){t(e.message)}}function me(n){function t(){let e=Object.assign(document.createElement("input"),{type:"file",accept:".json",hidden:!0});e.oncancel=
()=>e.remove(),e.onchange=()=>qo(e.files[0],n).then(()=>e.remove()),document.body.appendChild(e).click()}return[Ot,{label:"Load progress",run:t}]}var Vo=48,Jo={solved:"\u2713 Solved",helped:"\u2713 With hints",begun:"Begun"},ss=n=>n?ot(n):"Not graded",os=n=>`${n.filter(Dt).length} of ${n.length} solved`,Gs=n=>b("div.tiles",{},n);function Ws(n,t,e,s,o){
return t.flatMap(i=>{let r=n.filter(a=>e(a)===i);return r.length?[s(i,r),Gs(r.map(o))]:[]})}function Mt(n,t,...e){let s=t&&Object.assign(U(t,"chip","\u2039 Back"),{id:"way-back"});return b("div.bar",{},
s,b("h1",{tabIndex:-1},n),...e)}var ge=class{constructor(t,e){this.catalogue=t,this.ending=e,this.large=t.puzzles.length>Vo}placeOf({shelf:t}){return this.large&&t.puzzles.length?`board/${t.address}`:
"puzzles"}home(t,e,s){let{title:o,games:i,puzzles:r,site:a}=this.catalogue,l=Object.hasOwn(i,t)?t:Object.keys(i)[0],c=[e&&!Dt(e)&&this.feature("Continue",e),a&&this.feature("Puzzle of the day",this.catalogue.
ofTheDay(new Date)),a?.lessons.length&&this.courseFeature()],h=[Mt(o,null,b("span.quiet",{},os(r))),b("div.features",{},c),...this.large?this.boards(l):this.everyShelf(),b("div.transfer",{},b("p.quiet",
{},"Your progress stays in this browser. A file takes it to another device."),me(s).map(({label:d,run:f})=>jt(d,f)),b("p",{id:"transfer-outcome",role:"status"}))];return{title:o,content:h}}everyShelf(){
let{games:t,levels:e,shelves:s}=this.catalogue,o=(a,l)=>e.indexOf(a.level)-e.indexOf(l.level),i=({title:a,rule:l,game:c,puzzles:h})=>[b("h2",{},a,b("span.quiet",{},ht(t[c],l))),Gs(h.toSorted(o).map(d=>this.
tile(d)))],r=s.map(a=>b("div",{},i(a)));return[b("div.shelves",{},r)]}boards(t){let{games:e,families:s,shelves:o}=this.catalogue,i=Object.entries(e).map(([c,h])=>Object.assign(U(`puzzles/${c}`,"chip",
h),{ariaCurrent:c===t?"page":null})),r=({address:c,title:h,rule:d,puzzles:f})=>{let u=f.filter(v=>ce(v)==="begun").length,p=ht(os(f),u&&`${u} begun`),m={value:f.filter(Dt).length,max:f.length,ariaHidden:!0},
g=[b("b",{},h),d&&b("span.quiet",{},d),b("span.quiet",{},p),b("progress",m)];return b("div.tile",{},U(`board/${c}`,"face",this.image(f[0]),g))},a=o.filter(c=>c.game===t),l=c=>b("h2",{},c);return[b("di\
v.tabs",{},i.length>1&&i),...Ws(a,s,c=>c.family,l,r)]}shelf(t){let{games:e,levels:s,shelves:o}=this.catalogue,i=o.find(c=>`${c.address}/`.startsWith(`${t}/`));if(!i)return null;let r=(c,h)=>b("h2",{},
ss(c),b("span.quiet",{},os(h))),a=c=>this.tile(c,c.title?null:`No. ${c.number}`),l=[Mt(i.title,`puzzles/${i.game}`,b("span.quiet",{},e[i.game])),...i.rule?[b("p.quiet",{},i.rule)]:[],...Ws(i.puzzles,s,
c=>c.level,r,a)];return{title:ht(i.title,e[i.game]),content:l}}course(){let{games:t,site:e}=this.catalogue,s=St(),o=r=>{let a=s.has(r.id)&&b("span.badge.solved",{},"\u2713 Done"),l=b("b",{},`${e.lessons.
indexOf(r)+1}. ${r.title}`);return U(`lesson/${r.id}`,"feature.lesson",l,a)},i=Object.entries(t).flatMap(([r,a])=>{let l=e.lessons.filter(c=>c.game===r);return l.length?[b("h2",{},a),b("div.features",
{},l.map(o))]:[]});return{title:"The course",content:[Mt("The course","puzzles"),...i]}}notice(t,e){return{title:t,content:[Mt(t,"puzzles"),b("p",{role:"alert"},e)]}}image({picture:t}){return b("img",
{loading:"lazy",alt:"",src:t+this.ending})}badge(t){let e=ce(t);return e!=="new"&&b(`span.badge.${e}`,{},Jo[e])}tile(t,e){let s=e??this.catalogue.nameOf(t),o=b("span.quiet",{},ht(ss(t.level),t.stars)),
i=[this.image(t),b("b",{},s),o,this.badge(t)],r=(l,c)=>Object.assign(U(l,"action",c),{ariaLabel:`${c} ${s}`}),a=[r(t.address,"Play"),r(`print/${t.address}`,"Print")];return b("div.tile",{},U(t.address,
"face",i),this.catalogue.site&&b("div.actions",{},a))}feature(t,e){let{shelf:s,level:o,stars:i}=e,r=[b("b",{},t),b("span",{},ht(e.title||s.title,this.catalogue.games[s.game])),b("span.quiet",{},ht(ss(
o),i))],a=b("span.words",{},r);return U(e.address,"feature",this.image(e),a,this.badge(e))}courseFeature(){let{lessons:t}=this.catalogue.site,e=St(),s=t.filter(r=>e.has(r.id)).length,o=[b("b",{},"The \
course"),b("span",{},"New here? Learn by playing."),b("span.quiet",{},`${s} of ${P(t.length,"lesson")} done`)],i=b("span.emblem",{ariaHidden:!0},"\u2605");return U("course","feature",i,b("span.words",
{},o))}};function Ks(n,t,e,{pages:s}){let o=({svg:l,sideways:c},h)=>b(`img.paper.${c?"sideways":"upright"}`,{src:`data:image/svg+xml,${encodeURIComponent(l)}`,alt:`Page ${h+1} of the sheet`});function i(){for(let[
l,{svg:c}]of s.entries()){let h=`puzzle-${t.address}${l?`-page${l+1}`:""}.svg`;es(h,"image/svg+xml",c)}}let r=[jt("Print",()=>print()),jt("Save as SVG",i),U(t.address,"chip","Play")],a=[Mt(n,e),b("div\
.tabs",{},r),...s.map(o)];return{title:n,content:a}}var Ut=n=>location.assign(`#${encodeURI(n)}`),we=class{constructor(t,e,s){this.catalogue=t,this.parts=e,this.playScreen=s,this.scrolls=new Map,this.turn=0,this.gallery=new ge(t,e.ending),this.screen=b(
"div",{id:"gallery"}),this.up=Object.assign(U("puzzles","up","\u2039"),{id:"up"}),document.body.append(this.screen),k("heading").prepend(this.up)}async start(){history.scrollRestoration="manual",location.
hash||this.reopen(),addEventListener("hashchange",()=>this.follow());let t=()=>!this.playScreen.inUse&&!this.address.startsWith("print/")&&this.follow();addEventListener("storage",({key:s})=>!s?.includes(
"bookmark")&&t()),addEventListener("pageshow",({persisted:s})=>s&&t());let e=new Date().toDateString();setInterval(()=>{let s=e;e=new Date().toDateString(),e!==s&&t()},1e3),await this.follow()}reopen(){
let{address:t}=xt(),e=t==="puzzle"?this.lastPlayed?.address:t;history.replaceState(null,"","#puzzles"),typeof e=="string"&&e!=="puzzles"&&history.pushState(null,"",`#${encodeURI(e)}`)}get lastPlayed(){
let{identity:t}=xt();return this.catalogue.entries.find(e=>e.identity===t)}async follow(){let t=++this.turn;this.playScreen.inUse||this.scrolls.set(this.address,scrollY);let e=this.address===Rt();this.
address=Rt(),document.body.classList.add("loading");try{let s=await this.prepare(this.address);t===this.turn&&s(e)}catch(s){t===this.turn&&this.browse(this.gallery.notice("This cannot be shown",s.message))}
t===this.turn&&document.body.classList.remove("loading")}async prepare(t){let{catalogue:e,gallery:s,parts:o}=this,[,i,r]=/^([^/]*)\/?(.*)$/s.exec(t),{site:a}=e,l=e.find(t);if(l){let d=await o.playable(
`puzzles/${l.address}`);return()=>{this.settleAt(l.address),this.play(l,d)}}if(i==="lesson"&&a?.lessons.some(({id:d})=>d===r)){let d=await o.playable(`lessons/${r}`);return()=>this.teach(d)}let c=i===
"print"&&a&&e.find(r);if(c){let d=await o.load(`sheets/${c.address}`),f=e.nameOf(c);return()=>{this.settleAt(`print/${c.address}`),this.browse(Ks(f,c,s.placeOf(c),d))}}let h=null;if(i==="puzzles"||!t?
h=s.home(r,this.lastPlayed,d=>this.report(d)):i==="board"?h=s.shelf(r):t==="course"&&a&&(h=s.course()),!h)throw new Error(Vt(t,e.numbers));return d=>{this.browse(h,d),d||vt({address:t})}}settleAt(t){this.
address=t,history.replaceState(null,"",`#${encodeURI(t)}`)}async report(t){await this.follow();let e=k("transfer-outcome");e?.replaceChildren(t),e?.scrollIntoView({block:"nearest"})}browse({title:t,content:e},s){
this.playScreen.clear(),document.title=t,document.body.classList.add("browsing"),this.screen.replaceChildren(...e),s||this.screen.querySelector("h1").focus({preventScroll:!0}),scrollTo(0,this.scrolls.
get(this.address)??0)}leaveGallery(t,e,s){document.title=t,document.body.classList.remove("browsing"),Object.assign(this.up,{hash:encodeURI(e),ariaLabel:s,title:s}),scrollTo(0,0)}play(t,e){let s=this.
catalogue.nameOf(t);this.leaveGallery(s,this.gallery.placeOf(t),"Back to the puzzles");let o=this.catalogue.after(t),i=o?{label:"Next puzzle",run:()=>Ut(o.address)}:{label:"All puzzles",run:()=>Ut("pu\
zzles")},r={label:"Print",run:()=>Ut(`print/${t.address}`)};this.playScreen.play({...e,name:s},[i],this.catalogue.site?[r]:[]),vt({address:"puzzle"})}teach(t){let{lessons:e}=this.catalogue.site,s=e[e.
findIndex(({id:i})=>i===t.lesson.id)+1];this.leaveGallery(t.name,"course","Back to the course");let o=s?{label:"Next lesson",run:()=>Ut(`lesson/${s.id}`)}:{label:"Play a puzzle",run:()=>Ut("puzzles")};
this.playScreen.teach(t,new pe(t,o)),vt({address:this.address})}};function Zo(n){let[t,e,s,o,i,r,a,l,c,h]=["click","right_click","tool:colour","tool:dot","tool:group","tool:pin","begin_trial","undo","errors","hint"].map(d=>n[d].keys.at(-1));return[`W, A, S, D move a\
 cursor. ${t} clicks there, and ${e} right clicks.`,`${s}, ${o}, ${i} and ${r} write notes, and ${a} begins a trial.`,`${l} undoes, ${c} shows errors, and ${h} gives a hint.`,"Drag or use the arrow ke\
ys to move the board, and the wheel to zoom."]}function Ft(n,t,e=[]){k("card").hidden=!n,k("card").classList.toggle("success",!!n?.success),k("card-title").textContent=n?.title,k("card-text").textContent=
n?.text,k("card-glossary").textContent=n?.glossary??"",k("card-body").scrollTop=0,k("next").hidden=!t,k("next").textContent=t,nt(k("card-actions"),e)}function Xo(n){let t=kt(n),e=s=>t.filter(o=>o.kind===
s).map(o=>o.label).join(" or ");return[`With ${e("piece")}, tap a cell to place one.`,`With ${e("mark")}, tap or drag to rule cells out. Look shows a cell's lines.`,"Drag to move the board, and pinch \
to zoom."]}function Ys(n,t){let{goal:e,rulesText:s,controls:o,writing:i}=n,r=matchMedia("(pointer: coarse)").matches?Xo(n):[...o.map(a=>a.join(": ")),...Zo(t)];return[{title:`How to play ${i.game}`,text:`${e}\
. ${s}`,next:"Controls"},{title:"Controls",text:r.join(`
`)}]}var qs={mouse:5,touch:10},Qo=[0,2,1];function Vs(n,t){let{view:e}=t,s=new Map,o=null,i=h=>{let{left:d,top:f}=n.getBoundingClientRect();return[h.clientX-d,h.clientY-f]},r=(h,d)=>Math.hypot(h[0]-d[0],h[1]-
d[1]);function a(h,d,f){let u=t.tools.paints?"drag":"pan";e.camera[u]((d[0]-h[0])/2,(d[1]-h[1])/2);let p=Math.max(1,r(d,f))/Math.max(1,r(h,f));e.camera.zoomAt(p,[(d[0]+f[0])/2,(d[1]+f[1])/2])}function l(h,d,f){
o.paints?(o.stroke??=t.stroke(o.start),o.stroke([h,...f,d])):o.kind===2?e.camera.pan(d[0]-h[0],d[1]-h[1]):e.camera.drag(d[0]-h[0],d[1]-h[1])}n.addEventListener("pointerdown",h=>{n.setPointerCapture(h.
pointerId),s.set(h.pointerId,i(h)),clearTimeout(o?.timer);let d=h.shiftKey||h.ctrlKey?1:Qo[h.button];o={start:i(h),kind:d??0,spent:s.size>1||d===void 0},o.byFinger=h.pointerType!=="mouse",o.paints=!o.
spent&&(d===1||d===0&&t.paintsFrom(o.start)),!(!o.byFinger||o.spent||o.paints&&t.tools.kind!=="group")&&(o.timer=setTimeout(()=>{o.spent=!0,t.click(o.start,1,!0)},450))});function c(h){let[d,f]=[s.get(
h.pointerId),i(h)];if(!d)return t.hover(f);let u=(h.getCoalescedEvents?.()??[]).map(i),p=g=>r(o.start,g)>(qs[h.pointerType]??qs.touch),m=[...s].find(([g])=>g!==h.pointerId)?.[1];if(m)a(d,f,m);else{if(o.
spent&&t.tools.paints)return;if(o.moved||[...u,f].some(p))clearTimeout(o.timer),o.moved=!0,l(d,f,u);else return}s.set(h.pointerId,f),e.redraw()}n.addEventListener("pointermove",c);for(let h of["pointe\
rup","pointercancel"])n.addEventListener(h,d=>{h==="pointerup"&&s.has(d.pointerId)&&c(d),s.delete(d.pointerId)&&(clearTimeout(o.timer),h==="pointerup"&&!o.spent&&!o.moved&&t.click(o.start,o.kind,o.byFinger))});
n.addEventListener("pointerleave",h=>{h.pointerType==="mouse"&&t.hover(null)}),n.addEventListener("touchmove",h=>h.preventDefault(),{passive:!1}),n.addEventListener("contextmenu",h=>h.preventDefault()),
n.addEventListener("wheel",h=>{h.preventDefault();let d=h.deltaMode?.05:h.ctrlKey?.01:.0015;e.camera.zoomAt(Math.exp(-h.deltaY*d),i(h)),e.redraw()},{passive:!1})}var tn={" ":"SPACE",ESCAPE:"ESC",DELETE:"DEL"},is={KeyW:[0,-1],KeyA:[-1,0],KeyS:[0,1],KeyD:[1,0]},ns={ARROWLEFT:[-40,0],ARROWRIGHT:[40,0],ARROWUP:[0,-40],ARROWDOWN:[0,40]};function Js({key:n,code:t}){
let e=/^(?:Key|Digit)(.)$/.exec(t),s=(e&&/[^ -~]/.test(n)?e[1]:n).toUpperCase();return tn[s]??s}function en(n,{table:t,commands:e}){let[s,o]=[n.ctrlKey||n.metaKey?"CTRL+":"",Js(n)],i=r=>Object.keys(e).
find(a=>t[a]?.keys.some(l=>l.toUpperCase()===r));return n.shiftKey&&i(`${s}SHIFT+${o}`)||i(s+o)}function sn(n,t){let[{view:e,tools:s,table:o},i,r]=[t,Js(n),en(n,t)],a=l=>()=>t.handle({type:"DigitTyped",
digit:l});if(!n.ctrlKey&&!n.metaKey){if(n.code in is&&(t.steering||!r))return()=>t.step(is[n.code]);if(/^[1-9]$/.test(i)||i==="0"&&s.notes.chosen.size)return a(Number(i));if(i==="ENTER"&&s.notes.chosen.
size)return a(s.number);if(i in ns)return()=>e.camera.drag(ns[i][0],ns[i][1])}return r?()=>n.repeat&&!o[r].repeats||t.give(r):null}function Zs(n){let t=()=>document.querySelector(":focus")?.blur();addEventListener(
"click",({detail:e})=>{e&&document.activeElement.matches("button")&&t()}),addEventListener("keydown",e=>{let s=i=>e.target instanceof Element&&e.target.closest(i);if(e.altKey||!n.play||!k("board").offsetParent||
s("input, select, textarea")||document.querySelector("dialog[open]")||s("button, a")&&[" ","Enter"].includes(e.key))return;let o=sn(e,n);o&&(e.code in is&&t(),e.preventDefault(),o(),n.view.redraw())})}var Xs=["automatic","conflicts","followOn"],be=()=>k("menu"),dt=n=>k(n),Ht=()=>be().close();function on(n){let{options:t,view:e,puzzle:s}=n,o={...W(n,"both_views"),pressed:e.shown.length>1},r=[W(n,"ho\
w_to_play"),W(n,"reset_view"),...e.stages.net?[o]:[],W(n,"restart"),...n.menuEntries()].map(a=>({...a,run(){Ht(),a.run()}}));nt(k("menu-entries"),r),t.recall();for(let a of Xs)dt(a).checked=t[a];dt("f\
ollowOn").parentElement.hidden=!s.moves.exclusive.length,dt("colours").value=e.colours.name===e.colours.chosen?e.colours.name:"system",be().showModal()}function Qs(n){for(let t of document.querySelectorAll(
"button")){let e=t.id in n.commands;if(e){let{label:o,title:i,run:r}=W(n,t.id);Object.assign(t,{title:i,onclick:r}).append(o)}let s=e?n.table[t.id].icon:t.dataset.icon;s&&t.prepend(Ve(s))}k("errors").
onclick=()=>n.give(n.errors?"board":"errors"),k("next").onclick=()=>n.give("onward"),k("close").onclick=()=>n.give("close_hint"),k("more").onclick=()=>on(n),k("menu-close").onclick=Ht,be().addEventListener(
"click",({target:t})=>t===be()&&Ht());for(let t of Xs)dt(t).onchange=()=>{n.options.set(t,dt(t).checked),n.refresh()};dt("colours").onchange=()=>n.view.colours.choose(dt("colours").value)}var[to,nn,rn,an,eo]=[.36,.13,.2,.18,9],Q=([n,t],[e,s],o)=>[n+o*e,t+o*s],ft=(n,t,e)=>Q(n,Q(t,n,-1),e),so=([n,t],e)=>[-t,n].map(s=>e*s/Math.hypot(n,t));function*cn({cells:n,paths:t,across:e,vertices:s},o,i){
let r=u=>[...n.keys()].filter(p=>n[p]===u),a=u=>!i.includes(e[u]),l=(u,p)=>{let m=I(t,u,t.length/n.length),g=p*(m.length/2-1),[v,x]=[Math.floor(g),Math.ceil(g)].map(z=>[...I(m,z,2)]);return ft(v,x,.5)},
c=r(o),h=c.flatMap(u=>[l(u,0),l(u,.5)]),d=Math.sign(h.reduce((u,[p,m],g)=>u+h.at(g-1)[0]*m-h.at(g-1)[1]*p,0)),f=i.map(r).flatMap(u=>u.flatMap((p,m)=>a(p)?[p,u[m+1]??u[0]]:[])).map(u=>s[u]);for(let[u,p]of c.
entries()){let[m,g]=[l(p,0),[c.at(u-1),p]],v=g.map(E=>l(E,.5)),x=g.map(E=>so(Q(l(E,1),l(E,0),-1),d)),z=v.map((E,S)=>Q(E,x[S],to)),y=Q(x[0],x[1],1),w=Q(m,y,to/Math.max(.3,Math.hypot(...y)**2/2)),T=f.filter(
E=>E===s[p]).length/2,M=v.map(E=>ft(m,E,T>1?0:2*an)),$=g.map(a);if($[0]&&$[1]&&T>1){let E=Math.abs(Math.hypot(...y)**2-2)<.1?rn:0;for(let[S,L]of z.entries()){let V=Q(m,so(y,d),S?-E:E);yield[L,ft(L,w,.5),
V]}}else if($[0]&&$[1])yield[z[0],w,z[1]];else if($[0]||$[1]){let[E,S]=[z[$.indexOf(!0)],M[$.indexOf(!1)]];yield[E,ft(E,S,.5),S]}else if(T===1){let E=ft(M[0],M[1],.5);yield[M[0],ft(E,w,.5),M[1]]}}}function oo(n,t,e){
let[s,o]=[[],[]];for(let i of t)for(let[r,a,l]of cn(n,i,t)){s.push(i);for(let c=0;c<eo;c++){let h=c/(eo-1),d=ft(a,r,(1-h)**3);o.push(...Q(d,Q(l,a,-1),h**3))}}return{strokes:{cells:s,paths:Float32Array.
from(o)},colour:e,width:nn}}var O=(n,t)=>n[0]*t[0]+n[1]*t[1]+n[2]*t[2],_=(n,t)=>[n[0]-t[0],n[1]-t[1],n[2]-t[2]],B=(n,t)=>[n[0]*t,n[1]*t,n[2]*t],A=(n,t,e)=>[n[0]+e*t[0],n[1]+e*t[1],n[2]+e*t[2]],C=(n,t)=>[n[1]*t[2]-n[2]*t[1],n[2]*
t[0]-n[0]*t[2],n[0]*t[1]-n[1]*t[0]],G=(n,t,e)=>Math.min(e,Math.max(t,n)),N=n=>B(n,1/(Math.hypot(...n)||1));var no=.42,rs=[2,3,1],ln=[[.56,-.56],[-.56,-.56],[.56,.56]],hn=12;function io(n,{automatic:t,conflicts:e,chosen:s=[]}){let{play:o,puzzle:i,colours:r,fills:a}=n,{writing:l}=i,c=t?[...Xe(o)]:[];if(n.plain&&
c.length)for(let d of new Set([...c,...o.crossed]))a[d]=it(a[d],r.FADED,.5);let h=c.filter(d=>!o.crossed.has(d));n.pointed.push(...l.automatic.map(d=>({...d,cells:h})));for(let{cells:d,detail:f}of Z(o.
notes,"tint"))n.fill(d,Object.values(l.tints)[Number(f)]);for(let d of s)a[d]=it(a[d],r.LINES[rs[0]],.45);dn(n),un(n),mn(n),e&&gn(n)}function dn(n){let{pin:t,pinnedRegion:e}=n.puzzle.writing,s=n.bands.
splice(0);for(let{owner:o,cells:i,isRegion:r}of Ze(n.play))r||i.length<2?n.outline(i,e,.24):n.stripe(o,0,.7,t,a=>i.includes(a));n.bands.push(...s)}function fn(n,t){let e=n.cells.findIndex((s,o)=>s!==t.
cells[o]);return e<0?n.cells.length-t.cells.length:n.cells[e]-(t.cells[e]??-1)}function un(n){let t=[];for(let{cells:e,detail:s}of Z(n.play.notes,"group").sort(fn)){let o=rs.map((a,l)=>t.filter(c=>c.lane===
l&&e.some(h=>c.cells.includes(h))).length),i=o.indexOf(Math.min(...o)),r=n.colours.LINES[rs[i]];t.push({cells:e,lane:i}),n.outline(e,r,.13),n.bands.at(-1).inset+=.13*i,pn(n,e,s,r,ln[i])}}function pn(n,t,e,s,[
o,i]){let r=d=>I(n.placement.frames,3*d+2,3),a=[];for(let d of t)a.every(f=>O(r(d),r(f))<=.55)&&a.push(d);let{WHITE:l}=n.colours,c=(d,f,u,p=0)=>n.pointed.push({shape:d,cells:a,colour:f,size:u,offset:[
o+p,i],upright:!0});c("disc",l,.42),c("disc",s,.38);let h=.57/(e.length+1);for(let[d,f]of[...e].entries())c(`text:${f}`,l,h,(d-(e.length-1)/2)*h*1.4)}function mn(n){let{puzzle:t}=n,{paths:e,vertices:s}=t.
art.sides,o=(l,c)=>{let h=I(e,l,e.length/s.length),d=c*(h.length/2-1);return[0,1].map(f=>(h[2*Math.floor(d)+f]+h[2*Math.ceil(d)+f])/2)},[i,r]=[[],[]];for(let l of Z(n.play.notes,"dot")){let c=l.detail.
split(",").map(Number);for(let h of l.cells){let d=_t(t,h),f=y=>d[y%d.length],u=d.findIndex((y,w)=>c.every((T,M)=>c.includes(s[f(w+M)])));if(u<0)continue;let[p,...m]=c.length===1?[o(f(u),0),o(f(u+d.length-
1),.5),o(f(u),.5)]:[o(f(u),.5),o(f(u),0),o(f(u),1)],g=([y,w])=>Math.atan2(w-p[1],y-p[0]),v=g([0,0]),[x,z]=m.map(y=>g(y)-v).map(y=>Math.atan2(Math.sin(y),Math.cos(y)));i.push(h);for(let y=0;y<=8;y++){let w=v+
x+(z-x)*y/8;r.push(...[Math.cos,Math.sin].map((T,M)=>p[M]+no/2*T(w)))}}}let a={cells:i,paths:Float32Array.from(r)};i.length&&n.bands.push({strokes:a,colour:t.writing.dot,width:no})}function gn(n){let{
verdict:t,colours:e,puzzle:s}=n,o=r=>{for(let a of r)t.held.has(a)&&n.wrong.add(a)};for(let{owner:r,spots:a}of t.lines.filter(l=>l.over))n.stripe(r,1,.2,e.ERROR),o(a);let i=t.faults.apart.map(r=>s.rules.
apart[r]);n.link(i,e.ERROR),o(i.flat());for(let{spots:r}of t.faults.regions)n.outline(r,e.ERROR,.2,1),o(r)}function ro(n){let[t]=n.colours.LINES,e=new Map(n.verdict.lines.filter(o=>o.under).map(o=>[o.
owner,o])),s=n.bands.splice(0);for(let[o,i]of e)n.stripe(o,2,.1,t),n.plain&&e.size<=hn&&n.labelLine(i,i.spots[0],t);n.bands.push(...s)}function ao({play:n,puzzle:t},e,s){let o=e==="placed"||e==="cross\
ed"?n.triedIn(s):0;return o?e+(o-1)%t.writing.trials.length:e}var it=(n,t,e)=>n.map((s,o)=>s+(t[o]-s)*e),as=n=>n.map(t=>228*(t/255)**1.5),ye=class{constructor(t,e,{errors:s,cursor:o,page:i,aids:r={}}){let{puzzle:a,verdict:l}=t;this.play=t,this.puzzle=a,this.verdict=
l,this.placement=e,this.art=a.art,this.colours=this.art.palette,this.plain=!a.art.buttons.length&&!a.rules.to_light.length,this.fills=[...l.solved?this.art.enamels:this.art.fills],this.bricked=new Set(
this.art.bricked),this.bands=[],this.pointed=[],this.labels=new Map,this.wrong=new Set(l.faults.beams),this.showLight(),l.solved?this.showSuccess():s?this.showErrors():io(this,r),i?.areas&&!i.singledOut?.
includes(o)?co(this,i):i?.wrong?this.showMistakes(i.wrong):o!==null&&!l.solved&&this.showFocus(o,s),i?.refused&&this.fill(i.refused,this.colours.TOO_MANY);for(let c of this.art.ends)this.bands.unshift(
{...c,strokes:c});this.glyphs=[...this.clues(),...this.pieces(),...this.art.lineNumbers],this.glyphs.push(...this.pointed,...this.labelGlyphs())}tint(t,e){this.fills=this.fills.map((s,o)=>t(o)?it(s,e,
.72):s)}fill(t,e){for(let s of t)this.fills[s]=e}lineColour(t){return this.colours.LINES[t%this.colours.LINES.length]}stripe(t,e,s,o=this.lineColour(e),i=()=>!0){let r=this.art.dashes[e%this.art.dashes.
length],a=h=>!this.bricked.has(h)&&i(h),l=this.art.stripes[t],c=l.course==="scattered"?.8:1;this.bands.push({strokes:l,colour:o,width:c*s,dashes:r,only:a})}link(t,e){let s=this.art.links,o=new Set(t.flatMap(
([r,a])=>[`${r},${a}`,`${a},${r}`])),i=(r,a)=>o.has(`${r},${s.others[a]}`);t.length&&this.bands.push({strokes:s,colour:e,width:.4,only:i})}outline(t,e,s,o=0,i=.1+s/2){let[r,{sides:a,dashes:l}]=[new Set(
t),this.art],c=(h,d)=>r.has(h)&&!r.has(a.across[d]);this.bands.push({strokes:a,colour:e,width:s,only:c,dashes:l[o],inset:i})}showLight(){this.fill(this.verdict.lit,this.colours.LIT);for(let{owner:t,spots:e,
over:s}of this.verdict.beams.filter(o=>o.count).sort((o,i)=>Number(o.over)-Number(i.over))){let o=s?this.colours.ERROR:this.colours.BEAM;this.stripe(t,0,s?.27:.17,o,i=>e.includes(i))}}showSuccess(){let t=[
...this.verdict.held].filter(e=>e<this.puzzle.size);for(let e of t)this.fills[e]=it(this.fills[e],this.colours.WHITE,.22);for(let e of this.art.rays)this.pointed.push({...e,cells:t})}showErrors(){let{
colours:t,verdict:e,art:s}=this;for(let[r,a]of e.regions.entries()){let l=a.under?t.TOO_FEW:t.WHITE;this.fill(a.spots,a.over?t.TOO_MANY:l);for(let c of s.labelPlaces[r]){let h=c.find(d=>!e.filled.has(
d))??c[0];this.labels.set(h,[a,t.INK])}}let o=[[e.unmet,t.TOO_FEW,t.LINES[0],"ring",.9],[e.broken,t.TOO_MANY,t.BROKEN_CLUE,"corners",1.1]];for(let[r,a,l,c,h]of o){let d=r.filter(f=>s.solid[f]);this.fill(
r,a),this.fill(d,l),this.pointed.push({shape:c,size:h,cells:d,colour:t.WHITE})}for(let r of e.lines.filter(a=>a.over)){let a=r.spots.filter(c=>e.held.has(c));for(let c of a)this.wrong.add(c);this.stripe(
r.owner,1,.2,t.ERROR);let l=s.stripes[r.owner].line.find(c=>e.filled.has(c));this.labelLine(r,l,t.ERROR)}let i=e.faults.apart.map(r=>this.puzzle.rules.apart[r]);for(let r of i.flat())this.wrong.add(r);
this.link(i,t.ERROR),ro(this)}showMistakes(t){this.wrong=new Set(t),this.fill(t.map(e=>e%this.puzzle.size),this.colours.TOO_MANY)}showFocus(t,e){let{verdict:s,colours:o}=this,{cells:i,across:r}=this.art.
sides,a=s.numbers.some(({owner:u})=>u===t),l=[...this.puzzle.rules.apart.filter(u=>u.includes(t)).flat(),...r.filter((u,p)=>a&&i[p]===t)].filter(u=>u>=0&&u!==t);if(!e){for(let u of l)this.fills[u]=as(
this.fills[u]);this.plain&&!this.art.solid[t]&&(this.fills[t]=it(this.fills[t],o.WHITE,.6))}let c=s.regions.find(({spots:u})=>u.includes(t));c&&this.outline(c.spots,o.GOLD,.34,0,.17),l.length&&this.outline(
[t,...l],o.MARK,.07,2,.4);let h=({owner:u})=>this.art.stripes[u].line.includes(t),d=new Map(s.lines.filter(h).map(u=>[u.owner,u])),f=s.beams.filter(({spots:u})=>u.includes(t));for(let[u,p]of[...d.values(),
...f].entries()){let m=g=>!f.length||p.spots.length>1&&p.spots.includes(g);this.stripe(p.owner,u,this.plain?.2:.08,this.lineColour(u),m),this.plain&&this.labelLine(p,t,this.lineColour(u))}this.outline(
[t],o.CURSOR,.07)}labelLine(t,e,s){let{line:o,course:i}=this.art.stripes[t.owner],r=[...o],a=d=>I(this.placement.frames,3*d+2,3),l=r.indexOf(e),c=d=>{let f=Math.abs(d-l);return i==="closed"?Math.min(f,
r.length-f):f},[h]=r.map((d,f)=>[d,Math.abs(c(f)-1.9)-3*O(a(d),a(e))+1.5*Number(!this.art.buttons.length&&this.play.crossed.has(d))]).filter(([d])=>d!==e&&!this.verdict.filled.has(d)&&!this.labels.has(
d)&&(this.plain||!this.art.solid[d])).sort((d,f)=>d[1]-f[1]);h&&this.labels.set(h[0],[t,s])}*clues(){yield*this.art.fixed;let t=({over:s,under:o})=>s?"exceeded":o?"open":"met",e=new Map(this.verdict.numbers.
map(s=>[s.owner,t(s)]));for(let[s,o]of Object.entries(this.art.numbers))for(let i of o)yield{...i,cells:i.cells.filter(r=>e.get(r)===s)}}lookOf(t,e){let{held:s,filled:o,solved:i}=this.verdict;return s.
has(t)?this.wrong.has(t)?"wrong":i?"won":"placed":i||o.has(e)||!this.play.playable.has(t)?null:this.play.crossed.has(t)?this.wrong.has(t)?"wronglyCrossed":"crossed":"open"}*pieces(){let t=this.fills.map(
(e,s)=>s);for(let[e,s]of this.art.pieces.entries()){let o=t.map(r=>{let a=X(this.puzzle,r)[e];return ao(this,this.lookOf(a,r),a)}),i=this.puzzle.writing.looks[e];for(let[r,a]of Object.entries({...s,...i})){
let l=t.filter(c=>o[c]===r);for(let c of a)yield{...c,cells:l}}}}*labelGlyphs(){for(let[t,[{count:e,least:s,most:o},i]]of this.labels){let r=this.verdict.filled.has(t)||this.plain&&this.play.crossed.has(
t),[a,l]=r?[.5,[0,-.6]]:[.76,[0,0]],c=`text:${e}${s<o?"\u2264":"/"}${o}`,h={cells:[t],offset:l,upright:!0};yield{...h,shape:"label",colour:i,size:a};let[d,f]=c in this.art.shapes?[c,.8]:["text:!",.4];
yield{...h,shape:d,colour:this.colours.WHITE,size:f*a}}}};var[wn,bn]=[2,3],yn={piece:[.35,[-.65,.65]],mark:[.48,[-.5,.5]],empty:[.62,[0,0]]},xn=100,ut=(n,t)=>[...new Set(n.map(e=>e%t))];function lo({areas:n,aim:t,concluded:e,ringed:s,placed:o,crossed:i,tags:r},a){
let l=new Map,c=(g,v)=>{for(let x of g)l.set(x,(l.get(x)??0)+v/g.length)};for(let{cells:g}of n)c(g,1/n.length);let d=n.length&&r.some(([,g])=>g==="?")?[e]:[[...t,...e],s];for(let g of[...d,[...o,...i]])
c(ut(g,a),.6);let f=[...l.keys()].sort((g,v)=>l.get(v)-l.get(g)||g-v),u=[...s,...e,...o,...i,...r.map(([g])=>g)],p=ut(u,a).map(g=>[g]),m=[...n.map(g=>g.cells),...p];return{cells:f,weights:f.map(g=>l.get(
g)),things:m}}function vn(n,{areas:t,ringed:e,aim:s,concluded:o,placed:i}){let{art:r,colours:a,fills:l,puzzle:c}=n,h=p=>ut(p,c.size),d=new Set([...h(e),...t.flatMap(p=>p.cells)]);for(let{spots:p}of n.
verdict.beams)for(let m of p.some(g=>i.includes(g))?p:[])n.verdict.lit.has(m)||(l[m]=a.SUPPOSED_LIGHT),d.add(m);let f=new Set(t.flatMap(p=>p.style===wn?p.cells:[]));for(let p of f)l[p]=as(l[p]);for(let{
cells:p,style:m}of t)p.length===1&&Math.max(...l[p[0]])<xn&&(l[p[0]]=it(l[p[0]],a.LINES[m],.55));let u=p=>d.has(p)||r.solid[p]||n.verdict.lit.has(p);n.tint(p=>!u(p),a.FADED),n.fill(h(o),n.plain?a.CONCLUDED:
a.CONCLUDED_GREEN),r.buttons.length&&!o.length&&n.fill(h(s),a.AIMED)}function kn(n,{areas:t,aim:e,fullLines:s=[]}){let o=n.art.buttons.length>0;for(let i of s)n.stripe(i,bn,.1);for(let{cells:i,line:r,
style:a,clump:l}of t){let c=n.lineColour(a);r!==null?n.stripe(r,a,o?.09:.14):l?n.bands.push(oo(n.art.sides,i,c)):n.outline(i,c,o&&i.length>1?.05:.16,a)}o&&n.outline(ut(e,n.puzzle.size),n.colours.SURROUND,
.12)}function*Sn({puzzle:n,verdict:t},{placed:e,crossed:s,known:o,ringed:i}){let{size:r,solve:a}=n,l=new Set([...t.filled,...ut(e,r)]),c=d=>!l.has(d%r),h={ghost:e,known:o.filter(c),supposed:s.filter(c),
ringOnPiece:i.filter(d=>!c(d)),ring:i.filter(c)};for(let[d,f]of Object.entries(h))for(let[u,p]of a.looks.entries()){let m=f.filter(g=>Math.floor(g/r)===u);for(let g of p[d])yield{...g,cells:ut(m,r)}}}
function*On({art:n,colours:t,play:e,puzzle:s,verdict:o},i){let r=(...x)=>new Set(ut(x.flat(),s.size)),a=n.lineNumbers.map(x=>[...x.cells]),[l,c]=[r([...o.filled],i.placed,i.ringed,...a),r([...e.crossed],
i.crossed,i.known)],h=r(i.concluded),d=x=>l.has(x)||n.solid[x],f=x=>c.has(x)||n.buttons.length>0,u=x=>i.areas.filter(z=>z.cells.includes(x)).length+4*Number(h.has(x)),p=x=>u(x)+(f(x)?.6:0)+(d(x)?99:0);
function*m(x,z,y,w,T){let M={cells:[x],offset:T,upright:!0};yield{...M,shape:"disc",colour:t.WHITE,size:w},yield{...M,shape:"disc",colour:y,size:.9*w},yield{...M,shape:`text:${z}`,colour:t.WHITE,size:.68*
w}}let g=new Set,v=i.areas.filter(x=>x.label);for(let{sides:x,label:z,style:y}of v.sort((w,T)=>w.cells.length-T.cells.length)){let w=x.map(M=>M.filter($=>!g.has($))),T=w.filter(M=>!M.every(d));for(let M of T.
length?T:w.filter($=>$.length).slice(0,1)){let $=M.reduce((S,L)=>p(L)<p(S)?L:S);g.add($);let E=yn[d($)?"piece":f($)?"mark":"empty"];yield*m($,z,t.LINES[y],...E)}}for(let[x,z,y]of i.tags)for(let w of m(
x,z,t.INK,.35,y?[0,0]:[.65,.65]))yield y?{...w,shifts:[y]}:w}function co(n,t){vn(n,t),kn(n,t),n.pointed.push(...Sn(n,t),...On(n,t))}function Mn(n,t){let e=([s,o,i])=>{let r=s.filter(t).length;return r===1?o:i.replace("#",`${r}`)};return n.map(s=>typeof s=="string"?s:e(s)).join("")}function Tn(n,t,e){let s=new Set(Object.keys(e));return n.
map((o,i)=>{let r=`${t}, ${i+1} of ${n.length}`,a=c=>new RegExp(`\\b${c}s?\\b`,"i").test(`${r} ${o.text}`),l=[...s].filter(c=>a(c)&&s.delete(c));return{...o,title:r,glossary:l.map(c=>e[c]).join(" ")}})}
function zn(n,t,e){let{areas:s,ringed:o=[],placed:i=[],crossed:r=[],concluded:a=[],tags:l=[]}=n,c=h=>e.open.has(h);return{text:Mn(n.text,c),key:n.key??[],areas:(s??[]).map(h=>t.areas[h]).map(h=>h.shrinks?
{...h,cells:h.cells.filter(c)}:h),ringed:o.filter(h=>c(h)||e.held.has(h)),placed:i.filter(c),crossed:r.filter(c),concluded:a.filter(c),tags:l,ways:n.ways,fullLines:n.fullLines}}function $n({pieces:n,size:t},e,s){
let o=(r,a,l)=>n.map((c,h)=>{let d=r.filter(u=>Math.floor(u/t)===h).length,f=c.slice(0,-1);return d?d===1?`1 cell ${a} a ${f}`:`${d} cells ${l} a ${f}`:""});return`It follows that ${[...o(e,"holds","e\
ach hold"),...o(s,"cannot hold","cannot hold")].filter(Boolean).join(", and ")}.`}function En(n,t,e){let{solve:s,size:o}=n,i=w=>t.open.has(w),r=s.steps.filter(({place:w=[],cross:T=[],shut:M=[]})=>(w.some(
i)||T.some(i))&&!M.some(i)),a=({kept:w=[],some:T=[]})=>w.every(i)&&T.every(M=>M.some(i)),l=r.find(a),c=l??r[0];if(!c)return null;let[h,d]=[c.place,c.cross].map((w=[])=>w.filter(i)),f=[...h,...d],p={text:[
$n(n,h,d)],placed:h,crossed:d,concluded:f},m=l?c.pages.filter(w=>!w.skippable||w.ringed.some(i)):[...c.outline,{...c.outline.at(-1),...p}],g=w=>t.lit.has(w)||t.filled.has(w%o),v=n.playable.filter(w=>!i(
w)&&!e.has(w)&&!g(w)),x=Tn(m.map(w=>({...zn(w,s,t),known:v,aim:f})),c.title,s.terms);l||(x[0].glossary=`${x[0].glossary} ${s.outlineNote}`.trim());let z=(l&&c.groups||[]).map(([w,T])=>({cells:w.filter(
i),number:T})).filter(({cells:w,number:T})=>w.length>T);return{kind:c.singleRule?"single rule":l?"whole step":"outline",pages:x,place:h,cross:d,groups:z}}function An(n,t,e,s){let o=t.positions().reverse(),
i=o.findIndex(l=>!s(l).length),r=e.length===1?"There is a mistake":`There are ${e.length} mistakes`,a=`go back ${P(i,"move")}, to your last correct position.`;return{pages:[{title:r,text:`The puzzle c\
annot be finished from here. You can ${a}`,next:"Show where"},{title:r,text:`What is wrong is shown in red. You can clear it, or ${a}`,wrong:e}].slice(n.puzzle.hintsShowMistakes?1:0),offer:"Clear",accept:()=>n.
accept(t.cleared(e),!1),goBack:()=>n.accept(o[i],!1)}}function Rn(n,t){let{placed:e,crossed:s,verdict:o,puzzle:i}=t,r=new Set(i.solve.solution),a=([m,g])=>[...[...m].filter(v=>!r.has(v)),...[...g].filter(
v=>r.has(v))],c=[t.ownPosition(),[e,new Set],[e,s]].map(a).find(m=>m.length);if(c)return An(n,t,c,a);let h=En(i,o,s),d=h?.place??[[...r].find(m=>!o.held.has(m))],f=[new Set([...e,...d]),new Set([...s,
...h?.cross??[]])],u=()=>n.accept(f,!0);return h?{...h,offer:"Apply",accept:u}:{pages:[{title:"No step to show",text:"You are right so far."}],offer:"Reveal a cell",accept:u}}function ho(n){let t=n.beforeTrials(),
e=Rn(n,t);return t!==n&&(e.pages[0].text+=`
Your trial is left out of this. ${e.offer} also discards it.`),{...e,seenFrom:t}}var xe=class{constructor(t,e){this.table=t,this.options=e,this.commands=this.playCommands(),this.successActions=()=>[]}playCommands(){let t=s=>()=>this.act(s),e=s=>()=>this.take(this.tools.kind===s?"p\
iece":s);return{undo:t(()=>this.play.undo()),redo:t(()=>this.play.redo()),restart:t(()=>this.play.restart()),begin_trial:t(()=>{this.tools.take("piece"),this.play.beginTrial()}),keep_trial:t(()=>this.
play.keepTrial()),discard_trial:t(()=>this.play.discardTrial()),refute_trial:t(()=>this.play.discardTrial(!0)),"tool:pieces":()=>this.take("piece"),"tool:colour":e("colour"),"tool:dot":e("dot"),"tool:\
group":e("group"),"tool:pin":e("pin"),unpin:t(()=>this.tools.unpinAll()),hint:()=>this.hint(),hint_groups:()=>this.noteGroups(),previous_page:()=>this.turnPage(-1),next_page:()=>this.turnPage(1),errors:()=>this.
showErrors(!0),board:()=>this.showErrors(!1),onward:()=>this.advance(),close_hint:()=>this.closeCard(),escape:()=>this.escape()}}start(t,e=null,s=null){this.puzzle=t,this.play=new wt(t,{options:this.options,
guide:e,progress:s}),this.tools=new de(this.play),this.errors=!1,this.cursor=null,this.extendStroke=null,e?.begin?.(this.play),this.moved()}handle(t){switch(t.type){case"Commanded":return this.give(t.
command);case"Pointed":return this.cursor=t.cell,this.refresh();case"Clicked":return!this.playable||this.tools.kind==="look"?this.refresh():this.act(()=>this.tools.click(t));case"StrokeBegan":return this.
extendStroke=null,this.playable?this.act(()=>{this.extendStroke=this.tools.stroke(t.cell,t.button??-1)}):void 0;case"StrokeCrossed":this.playable&&this.act(()=>this.extendStroke?.(t.cells));return;case"\
BoundChosen":return this.tools.notes.bound=t.bound,this.refresh();case"PinChosen":return this.act(()=>this.tools.notes.flip(et(t.pin.cells,t.pin.is_region)));case"DigitTyped":return this.act(()=>this.
tools.typeDigit(t.digit,this.playable?this.cursor:null))}}get conditions(){let{play:t,playable:e,page:s,explanation:o}=this,i=e&&t.trials.length>0;return{can_undo:t.historyIndex>t.settled,can_redo:t.historyIndex<
t.history.length,playable:e,pinned:e&&!!Qe(t),in_trial:i,trial_has_piece:i&&t.supposed.length>0,explaining:!!(s&&!s.success&&!o.lasting&&!o.warning),hint_has_groups:!!o?.groups?.length&&!t.guide}}can(t){
let e=this.table[t]?.when;return t in this.commands&&(!e||this.conditions[e])}give(t){this.can(t)&&this.commands[t]()}get playable(){return!this.play.verdict.solved&&!this.explanation?.otherPlay}get status(){
let{play:t,puzzle:e}=this;if(t.verdict.solved)return"Solved";if(this.errors)return oe(e,t.verdict);let[s,{length:o}]=[Qe(t),t.trials];return(o?`Trial${o>1?` ${o}`:""} \xB7 `:"")+(s?`Pinned: ${s}`:Ts(e,
t.verdict))}get legend(){return this.play.verdict.solved?[]:he(this.play,this.cursor)}act(t){t(),this.moved()}take(t,e=0){if(!(this.play.guide&&!["piece","mark","look"].includes(t))){if(this.tools.take(
t,e),!this.tools.writing)return this.refresh();this.errors=!1,this.moved()}}escape(){this.conditions.explaining||this.tools.take(this.tools.notes.chosen.size?"group":"piece"),this.closeCard()}catchUp(){
this.play?.catchUp()&&this.moved()}moved(){let{play:t}=this,e=t.verdict.solved&&{pages:[Ss(t)],actions:this.successActions()};this.explain(this.lastingExplanation()??(e||this.warning()))}closeCard(){this.
explain(this.lastingExplanation()??this.warning())}lastingExplanation(){let{play:t}=this;return t.otherRecords.length?this.choice(!1):t.guide?.explanation?.(t)}choice(t){let{play:e}=this;return{pages:[
{title:"Two different positions",text:t?"This is the other one, from a file or another tab.":"The board shows the one that was here."}],actions:[{label:"Show the other",run:()=>this.explain(this.choice(
!t))}],offer:"Keep this one",accept:()=>e.choose(t),otherPlay:t?e.otherPlay:null,lasting:!0}}showErrors(t){this.errors=t,t&&!this.play.verdict.solved?this.closeCard():this.refresh()}hint(){let{play:t}=this;
if(this.explanation?.seenFrom)return this.advance();if(t.guide?.help?.())return this.moved();if(!this.puzzle.solve||t.verdict.solved)return;t.countHint(),this.errors=!1;let{goBack:e,...s}=ho(t),o={id:"\
go_back",label:"Go back",run:()=>this.act(e)};this.explain(e?{...s,actions:[o]}:s)}noteGroups(){let{play:t,explanation:e}=this,s=e.groups.map(({cells:o,number:i})=>J("group",o,i));t.write(new Set([...t.
notes,...s])),this.explain({...e,groups:[]},this.pageIndex)}advance(){this.pageIndex+1<this.explanation.pages.length?this.turnPage(1):this.act(()=>this.explanation.accept())}turnPage(t){let e=this.pageIndex+
t;this.explanation?.pages[e]&&this.explain(this.explanation,e)}explain(t,e=0){this.explanation=t,this.pageIndex=e,this.page=t?.pages[e],this.showCard(),this.refresh()}warning(){return null}showCard(){}refresh(){}};var fo="starbattle3d-options",ve=class{constructor(){this.automatic=!1,this.conflicts=!0,this.followOn=!0,this.greeted=[],this.recall()}recall(){let t=q(D(fo));for(let[e,s]of Object.entries(this))t?.[e]?.
constructor===s.constructor&&Object.assign(this,{[e]:t[e]})}set(t,e){this.recall(),Object.assign(this,{[t]:e}),Y(fo,JSON.stringify(this))}};var _n=.06,In=2.7;function Tt({patches:n,frames:t,radii:e},s,o,i,r){let a=n.length/e.length,l=[1,o,i,o*o,o*i,i*i,o*o*o,o*o*i,o*i*i,i*i*i],c=[0,0,0];for(let h=0;h<3;h++){c[h]=r*_n*e[s]*t[9*s+6+h];for(let d=0;3*
d<a;d++)c[h]+=l[d]*n[s*a+3*d+h]}return c}function Nn(n,[t,e]){let s=n.length/2-1;return Array.from({length:s+1},(o,i)=>{let r=(t+(e-t)*i/s)*s,a=Math.min(s-1,Math.floor(r));return[0,1].map(l=>n[2*a+l]+
(n[2*a+2+l]-n[2*a+l])*(r-a))})}function Ln(n,t,e,s,o){let i=n[t],r=n[t-1]===i?t-1:n.lastIndexOf(i),a=n[t+1]===i?t+1:n.indexOf(i),l=Math.min(.4,s/Math.hypot(e.at(-2)-e[0],e.at(-1)-e[1]));return[o(i,r)?
l:0,o(i,a)?1-l:1]}var ke=class{constructor(t,e){let{placement:s}=e;this.stage=e,this.placement=s,this.points=[],this.colours=[],this.triangles=[],this.normals=s.globe&&[];for(let o of s.faces){for(let i of t.
bands)this.band(i,o);for(let i of t.glyphs)this.glyphs(i,t.art.shapes[i.shape],o)}}add(t,e,s,o,i,r=[0,0]){this.normals?.push(r[0],r[1],0);let a=Tt(this.placement,t,e,s,o);this.points.push(a[0],a[1],a[2]),
this.colours.push(i[0],i[1],i[2])}band({strokes:{cells:t,paths:e},colour:s,width:o,only:i,inset:r=0,dashes:a=[[0,1]]},l){for(let[c,h]of t.entries()){if(i&&!i(h,c))continue;let d=I(e,c,e.length/t.length),
[f,u]=r?Ln(t,c,d,r-o/2,i):[0,1];for(let p of a){let m=Nn(d,p.map(g=>G(g,f,u)));for(let g of this.stage.places[h])this.ribbon(g,m,o,r,l,s)}}}ribbon(t,e,s,o,i,r){let a=o*Math.sign(e[0][0]*e[1][1]-e[0][1]*
e[1][0]);for(let[l,[c,h]]of e.entries()){let[d,f]=[e[l-1]??e[l],e[l+1]??e[l]],u=Math.atan2(f[1]-d[1],f[0]-d[0]),p=this.points.length/3;for(let m of[a-s/2,a+s/2])this.add(t,c-m*Math.sin(u),h+m*Math.cos(
u),i,r);l&&this.triangles.push(p-2,p-1,p,p-1,p+1,p)}}glyphs(t,e,s){for(let[o,i]of t.cells.entries())for(let r of this.stage.places[i])this.glyph(r,t,o,e,s)}angleOf(t,{upright:e,towards:s},o){let{stage:i,
placement:r}=this;if(s){let[[c,h],[d,f,u,p]]=[s[o],I(r.axes,t,4)],m=Math.sign(d*p-f*u);return Math.atan2(m*(c*p-h*u),m*(h*d-c*f))}if(r.flat)return i.camera.twist(i.centres[t]);if(!e)return 0;let[a,l]=i.
frame(t).map(c=>O(i.camera.axes[1],c));return Math.atan2(a,l+.001)}glyph(t,e,s,{points:o,triangles:i},r){let{colour:a,size:l,offset:c=[0,0],shifts:h}=e,[d,f]=h?.[s]??[0,0],u=this.placement.globe&&!e.towards,
p=u?0:this.angleOf(t,e,s),m=this.placement.radii[t],[g,v,x,z]=I(this.placement.axes,t,4),[y,w,T]=[Math.sin(p),Math.cos(p),this.points.length/3],M=r*(e.upright&&c.some(Boolean)?In:1);for(let $=0;$<o.length;$+=
2){let E=r*(o[$]*l+c[0]),S=o[$+1]*l+c[1],L=E*w+S*y,V=S*w-E*y;u?this.add(t,d,f,0,a,[L*m,V*m]):this.add(t,d+L*g+V*x,f+L*v+V*z,M,a)}for(let $ of i)this.triangles.push(T+$)}};var[Cn,Pn]=[.8,.25];function uo(n,t){let e=n.frame(t)[2],s=n.placement.faces.length>1&&O(e,n.camera.axes[2])<0;return B(e,s?-1:1)}function cs(n,t,e,s=n.camera){let[[o,i,r],a]=[s.axes,n.centres[t]],l=uo(
n,t),c=_(e,a);c=A(c,l,-O(c,l)),c=A(c,A(l,r,1),-O(c,r)/Math.max(1+O(l,r),1e-6));let[h,d]=s.mirroring(a);return Math.atan2(d*O(c,i),h*O(c,o))+s.twist(a)}function Bn(n,t,e){let s=n.sidePath(e),o=(s.length/
2-1)/2,[i,r]=[2*Math.floor(o),2*Math.ceil(o)];return Tt(n.placement,t,(s[i]+s[r])/2,(s[i+1]+s[r+1])/2,0)}function po(n,t,[e,s]){let o=Math.atan2(-s,e)+.02,i=c=>Math.cos(cs(n,t,c)-o),[[r]]=n.sidesOf[t].
map(c=>[n.sides.across[c],i(Bn(n,t,c))]).sort((c,h)=>h[1]+.3*+(h[0]>=0)-c[1]-.3*+(c[0]>=0));if(r>=0)return r;let a=c=>Math.hypot(..._(n.centres[c],n.centres[t]));return[...n.places.keys()].filter(c=>c!==
t&&i(n.centres[c])>.8).sort((c,h)=>a(c)-a(h))[0]??t}function mo(n,t,e){let[s,o]=[n.camera.copy(),uo(n,t)],i=Math.acos(G(O(o,s.axes[2]),-1,1))-Cn;if(i<=1e-6||(s.turn(C(s.axes[2],o),i+Pn),e===t))return s;
let r=cs(n,e,n.centres[t]);return s.turn(s.axes[2],cs(n,t,n.centres[e],s)+Math.PI-r),s}var Se=class{constructor(t){let{canvas:e}=t,s=new Set;this.stage=null;let o=null,i=({clientX:c,clientY:h})=>{let{left:d,top:f}=e.getBoundingClientRect();return[c-d,h-f]},r=c=>{t.travel.halt(),s.size||
(this.stage=t.stageAt(i(c)))},a=()=>{s.size||!this.stage||(this.stage.camera.held=null,this.stage=null)},l=(c,h)=>e.addEventListener(c,d=>t.stages&&h(d),!0);l("wheel",r),addEventListener("wheel",a),l(
"pointerdown",c=>{c.isPrimary&&s.clear(),r(c),o=s.size?null:i(c),t.camera.held=o,s.add(c.pointerId)});for(let c of["pointerup","pointercancel"])addEventListener(c,h=>{if(!s.delete(h.pointerId))return;
let[d,f]=i(h),p=o&&Math.hypot(d-o[0],f-o[1])<10&&this.stage?.name==="net"&&this.stage.pick(o);p&&t.turnSolidTo(p.cell),a()})}};var go="starbattle3d-views",wo=()=>({...q(D(go))}),bo=n=>wo()[n];function yo(n,t){Y(go,JSON.stringify({...wo(),[n]:t}))}var K=class{constructor({camera:t,flat:e}){this.flat=e,this.centre=t.centre,this.radius=t.radius,this.distance=t.distance,this.extent=t.extent,this.mostZoom=t.mostZoom,this.home=t.axes,this.slide=void 0,
this.held=null,this.box={left:0,top:0,width:1,height:1},this.reset()}reset(){this.axes=this.home,this.zoom=1,this.shift=[0,0]}get pose(){return{axes:this.axes,zoom:this.zoom,shift:this.shift}}copy(){return Object.
assign(Object.create(Object.getPrototypeOf(this)),this)}get size(){return[Math.max(1,this.box.width),Math.max(1,this.box.height)]}get middle(){return[this.box.left+this.box.width/2,this.box.top+this.box.
height/2]}get focus(){return this.middle}get reach(){return this.extent}get unitsAPixel(){let[[t,e],[s,o]]=[this.size,this.reach];return 2*Math.max(s/t,o/e)/this.zoom}within(t){let{middle:e,size:s}=this;
return t.every((o,i)=>Math.abs(o-e[i])<s[i]/2)?t:null}get eye(){return A(this.target,this.axes[2],this.distance)}get windowShift(){return[0,0]}repeats(){return[[0,0]]}mirroring(t){return[1,1]}twist(t){
return 0}pixelsAUnit(t){return 1/this.unitsAPixel}get target(){return this.onPlane(this.centre,this.shift)}onPlane(t,[e,s]){return A(A(t,this.axes[0],e),this.axes[1],s)}offset([t,e]){let{middle:s,unitsAPixel:o}=this;
return[(t-s[0])*o,(s[1]-e)*o]}drag(t,e){if(this.flat)return this.pan(t,e);let s=3.4/Math.min(...this.size)/Math.max(1,this.zoom);this.turn(this.onPlane([0,0,0],[-e,-t]),s*Math.hypot(t,e))}turn(t,e){let s=N(
t),[o,i]=[Math.sin(e),Math.cos(e)];this.axes=this.axes.map(r=>A(A(B(r,i),C(s,r),o),s,O(s,r)*(1-i)))}lookFrom(t){let e=Math.abs(t[1])>.93?this.axes[1]:[0,1,0],s=N(C(A(e,[1,0,2],1e-6),t));this.axes=[s,C(
t,s),t]}pan(t,e){this.shiftBy([-t*this.unitsAPixel,e*this.unitsAPixel])}zoomAt(t,e){let s=this.offset(e);this.zoom=G(this.zoom*t,.4,this.mostZoom);let o=this.offset(e);this.shiftBy([s[0]-o[0],s[1]-o[1]])}centreOn(t,e){
let s=this.offset(t);this.zoom=Math.min(this.zoom*e,this.mostZoom),this.shiftBy(s)}shiftBy([t,e]){let s=[this.shift[0]+t,this.shift[1]+e],o=this.radius*(this.flat?1:Math.max(0,1-1/this.zoom));this.shift=
s.map(i=>i*Math.min(1,o/(Math.hypot(...s)||1)))}ray(t){let e=this.onPlane(this.target,this.offset(t)),s=A(this.flat?e:this.target,this.axes[2],this.distance);return[s,_(e,s)]}project(t){let[e,s,o]=this.
axes.map(r=>O(r,_(t,this.target))),i=(this.flat?1:this.distance/(this.distance-o))/this.unitsAPixel;return[this.middle[0]+e*i,this.middle[1]-s*i]}};var Dn=.98,jn=1.25,Oe=[0,0],j=([n,t])=>Math.hypot(n,t),F=([n,t])=>Math.atan2(t,n),zt=(n,t)=>[n*Math.cos(t),n*Math.sin(t)],rt=([n,t])=>[-n,-t],Me=(n,t)=>zt(j(n),F(n)+t),hs=([n,t],[e,s])=>[1+n*e+t*s,n*s-
t*e];function tt(n,t){let[e,s]=[[t[0]+n[0],t[1]+n[1]],hs(n,t)];return zt(j(e)/j(s),F(e)-F(s))}var vo=({focus:n,turn:t},e)=>Me(tt(rt(n),e),F(t)),ko=({focus:n,turn:t},e)=>tt(n,Me(e,-F(t))),ls=({focus:n},t)=>(1-
j(n)**2)/j(hs(rt(n),t))**2,xo=(n,t)=>So(n,vo(n,t),Oe);function So(n,t,e){let s=rt(tt(rt(t),e)),o=r=>ko(n,tt(t,tt(s,tt(rt(t),r)))),i=o(Oe);return{focus:i,turn:zt(1,-F(tt(rt(i),o([.5,0]))))}}function Oo(n,t,e){
let s=tt(rt(n.focus),t.focus),o=zt(Math.tanh(e*Math.atanh(j(s))),F(s)),i=Me(n.turn,e*F(Me(t.turn,-F(n.turn))));return{focus:tt(n.focus,o),turn:i}}var $t=class extends K{constructor(t){super(t),this.disc=
t.disc}reset(){super.reset(),this.slide={focus:Oe,turn:[1,0]}}get pose(){return{...super.pose,slide:this.slide}}inDisc(t){return[t[0]/this.disc.radius,t[1]/this.disc.radius]}outOfDisc([t,e],s){return[
t*this.disc.radius,e*this.disc.radius,s]}drag(t,e){let s=this.held??this.middle,o=[s[0]+t,s[1]+e];this.held&&=o;let[i,r]=[s,o].map(h=>this.inDisc(super.ray(h)[0]));if(Math.max(j(i),j(r))>Dn){let h=[r[0]-
i[0],r[1]-i[1]];[i,r]=[Oe,zt(Math.tanh(Math.min(j(h),2)),F(h))]}let[a,{reach:l}]=[So(this.slide,i,r),this.disc],c=j(a.focus)>l;this.slide=c?xo(a,zt(l,F(a.focus))):a}slideTo(t,e){let s=t.map(h=>this.inDisc(
h)),o=h=>s.reduce((d,f,u)=>d+e[u]*h(f),0),i=o(h=>(1+j(h)**2)/(1-j(h)**2)),r=[0,1].map(h=>o(d=>2*d[h]/(1-j(d)**2))/i),a=1+Math.sqrt(Math.max(1e-16,1-j(r)**2)),l=xo(this.slide,[r[0]/a,r[1]/a]);o(h=>Math.
log(ls(l,h)/ls(this.slide,h)))<=o(()=>Math.log(jn))||(super.reset(),this.slide=l)}twist(t){let{focus:e,turn:s}=this.slide;return F(s)-2*F(hs(rt(e),this.inDisc(t)))}pixelsAUnit(t){return ls(this.slide,
this.inDisc(t))/this.unitsAPixel}project(t){return super.project(this.outOfDisc(vo(this.slide,this.inDisc(t)),0))}ray(t){let[e,s]=super.ray(t);return[this.outOfDisc(ko(this.slide,this.inDisc(e)),e[2]),
s]}};var Un=.96,Fn=.1,at=class extends K{constructor(t){super(t),this.globe=t.globe}get stacked(){return this.box.height>this.box.width}get reach(){let[t,e]=this.extent;return this.stacked?[e,t]:[t,e]}axesOf(t){
let e=this.stacked?0:1;return this.axes.map((s,o)=>t&&o!==e?B(s,-1):s)}placeOf(t){let e=(2*t-1)*this.globe.apart;return[(this.stacked?0:e)-this.shift[0],(this.stacked?-e:0)-this.shift[1]]}onScreen([t,
e]){let{middle:s,unitsAPixel:o}=this;return[s[0]+t/o,s[1]-e/o]}get focus(){return this.onScreen(this.placeOf(0))}discOf(t){return+(O(t,this.axes[2])<0)}discAt(t){let[e,s]=this.offset(t);return+(this.stacked?
s+this.shift[1]<0:e+this.shift[0]>0)}project(t,e=this.discOf(t)){let[s,o,i]=this.axesOf(e).map(l=>O(l,N(t))),[r,a]=[this.globe.radius*Math.sqrt(2/(1+i)),this.placeOf(e)];return this.onScreen([a[0]+r*s,
a[1]+r*o])}directionAt(t){let e=this.discAt(t),[s,o,{radius:i,rim:r}]=[this.placeOf(e),this.axesOf(e),this.globe],[a,l]=this.offset(t).map((d,f)=>(d-s[f])/i),c=a*a+l*l;if(c>(r/i)**2)return null;let h=B(
A(B(o[0],a),o[1],l),Math.sqrt(1-c/4));return A(h,o[2],1-c/2)}glyphShare(t,e){return Math.sqrt((1+O(N(t),this.axesOf(e)[2]))/2)}drag(t,e){let[s,o]=this.axesOf(this.held?this.discAt(this.held):0),i=Math.
hypot(t,e)*this.unitsAPixel/this.globe.radius;this.turn(A(B(s,-e),o,-t),i)}turnTo(t,e){let s=e.reduce((a,l)=>a+l),o=[0,0,0];for(let[a,l]of t.entries())o=A(o,N(l),e[a]/s);Math.hypot(...o)<Fn&&(o=[...t[e.
indexOf(Math.max(...e))]]);let[i,r]=[N(o),this.axesOf(this.discOf(o))[2]];O(i,r)<Un&&this.turn(C(r,i),Math.acos(O(i,r)))}shiftBy(t){this.shift=this.reach.map((e,s)=>{let o=e*Math.max(0,1-1/this.zoom);
return Math.min(o,Math.max(-o,this.shift[s]+t[s]))})}};var Hn=Array.from({length:160},(n,t)=>{let[e,s]=[1-(2*t+1)/160,t*Math.PI*(3-Math.sqrt(5))],o=Math.sqrt(1-e**2);return[o*Math.cos(s),e,o*Math.sin(s)]}),[Wn,Gn]=[40,40],Kn=1.06,[Mo,To]=[.15,.77],Te=n=>n.
reduce((t,e)=>t+e,0);function Yn(n,t,e,s){let[o,[i]]=[t.axes[2],e],r=n.facing(i,t.eye)>=To;if(e.length===1&&r&&n.unhidden(i,t.eye))return;let a=[...e.keys()].sort((d,f)=>s[f]-s[d]).slice(0,Gn),l=[o,...Hn].
map(d=>{let f=A(t.centre,d,t.distance),u=(d===o?Kn:1)*(1+.02*O(d,o)),p=a.map(m=>{let g=(n.facing(e[m],f)-Mo)/(To-Mo),v=t.distance/Math.hypot(..._(f,n.centres[e[m]]));return G(g,0,1)**.7*s[m]*v*u});return{
direction:d,eye:f,worths:p,bound:Te(p)}}),[c,h]=[o,0];for(let[d,f]of l.sort((u,p)=>p.bound-u.bound).entries()){if(f.bound<=h||h&&d>=Wn)break;let u=(m,g)=>m&&n.unhidden(e[a[g]],f.eye),p=Te(f.worths.filter(
u));p>h&&([c,h]=[f.direction,p])}c!==o&&t.lookFrom(c)}function qn(n,t,e,s){let o=e.map(u=>n.pixels(u,t)).sort((u,p)=>u-p)[e.length>>1],i=e.map(u=>t.project(n.centres[u])),r=[0,1].map(u=>Math.min(...i.
map(p=>p[u]))-o),a=[0,1].map(u=>Math.max(...i.map(p=>p[u]))+o),{middle:l,size:c}=t,h=u=>u.every((p,m)=>Math.abs(p-l[m])<=c[m]/2);if(o>=s&&h(r)&&h(a))return;let d=.9*Math.min(...c.map((u,p)=>u/(a[p]-r[p]))),
f=Math.min(d,Math.max(1,2*s/o));if(t.zoom*f>1)return t.centreOn([(r[0]+a[0])/2,(r[1]+a[1])/2],f);Object.assign(t,{zoom:1,shift:t.windowShift})}function ze(n,t,e,s,o){let i=t.copy(),r=e.map(a=>n.centres[a]);
return i instanceof $t?i.slideTo(r,s):i instanceof at?i.turnTo(r,s):i.flat||Yn(n,i,e,s),qn(n,i,e,o),i}function Vn(n,t){let e=(Te(n.map((a,l)=>O(a,t[l])))-1)/2,s=n.map((a,l)=>_(t[l],a)),[o]=s.map((a,l)=>C(
a,s[(l+1)%3])).sort((a,l)=>O(l,l)-O(a,a)),i=N(o),r=Te(n.map((a,l)=>O(C(a,t[l]),i)))/2;return[i,Math.atan2(r,e)]}function zo(n,t){let[e,s]=[n.pose,t.pose];if(JSON.stringify(e)===JSON.stringify(s))return null;
let[o,i]=Vn(e.axes,s.axes);return r=>{Object.assign(n,r<1?e:s),!(r>=1)&&(i&&n.turn(o,r*i),n.zoom=e.zoom*(s.zoom/e.zoom)**r,n.shift=e.shift.map((a,l)=>a+r*(s.shift[l]-a)),e.slide&&(n.slide=Oo(e.slide,s.
slide,r)))}}var Jn=12,$e=class extends K{constructor(t){super(t),this.repeat=t.repeat}get windowShift(){let{lap:t,cellSize:e}=this.repeat;return this.shift.map((s,o)=>t[o]&&Math.round(s/e)*e)}repeats(){let{lap:t,
period:e,mirror:s}=this.repeat,[o,i]=e.map((r,a)=>{if(!r)return[0];let l=s&&r>t[a]?s[2][a]:0,c=this.shift[a]-l/2,h=(this.size[a]*this.unitsAPixel+t[a]+Math.abs(l))/2,d=Math.min(h,Jn*r),[f,u]=[Math.ceil(
(c-d)/r),Math.floor((c+d)/r)];return Array.from({length:u-f+1},(p,m)=>(f+m)*r)});return o.flatMap(r=>i.map(a=>[r,a]))}inWindow([t,e]){let{lap:s,period:o,mirror:i}=this.repeat,r=this.windowShift.map((f,u)=>f+
this.centre[u]),a=i&&[0,1].map(f=>t*i[0][f]+e*i[1][f]+i[2][f]),l=(a?[[t,e],a]:[[t,e]]).map(f=>f.map((u,p)=>{let m=u-r[p];return m-(o[p]&&Math.round(m/o[p])*o[p])})),c=o[0]>s[0]?0:1,h=!!a&&Math.abs(l[1][c])<
Math.abs(l[0][c]);return{point:[...l[Number(h)].map((f,u)=>f+r[u]),0],mirrored:h}}project(t){return super.project(this.inWindow(t).point)}mirroring(t){let{mirror:e}=this.repeat;return this.inWindow(t).
mirrored?[e[0][0],e[1][1]]:[1,1]}ray(t){let[[e,s],{period:o,corner:i}]=[super.ray(t),this.repeat];for(let[r,a]of o.entries())a&&(e[r]-=Math.floor((e[r]-i[r])/a)*a);return[e,s]}shiftBy(t){this.shift=t.
map((e,s)=>{let o=this.repeat.lap[s]?1/0:this.extent[s];return G(this.shift[s]+e,-o,o)})}};function Zn(n,t,[e,s,o]){let[i,r,a]=[_(s,e),_(o,e),_(n,e)],[l,c]=[C(t,r),C(a,i)],h=O(i,l),[d,f]=[O(a,l)/h,O(t,c)/h];return d>=-1e-6&&f>=-1e-6&&d+f<=1+1e-6?O(r,c)/h:1/0}function Xn([n,t],e){let s=1/0;for(let o=2;o<
e.length;o+=2){let[i,r]=[e[o]-e[o-2],e[o+1]-e[o-1]],[a,l]=[n-e[o-2],t-e[o-1]],c=G((a*i+l*r)/(i*i+r*r),0,1);s=Math.min(s,Math.hypot(a-c*i,l-c*r))}return s}var Et=class{constructor(t,e,{size:s,art:o}){let{
cells:i,points:r,triangles:a,pointPlaces:l,disc:c,repeat:h}=e;this.name=t,this.placement=e,this.sides=o.sides,this.camera=new(c?$t:h?$e:K)(e),this.centres=Array.from(i,(d,f)=>Tt(e,f,0,0,0)),this.places=
Array.from({length:s},()=>[]);for(let[d,f]of i.entries())this.places[f].push(d);this.sidesOf=this.places.map(()=>[]);for(let[d,f]of o.sides.cells.entries())this.sidesOf[f].push(d);this.patches=this.centres.
map(()=>({reach:0,triangles:[]}));for(let d=0;d<a.length;d+=3){let f=l[a[d]],[u,p]=[this.patches[f],this.centres[f]],m=[0,1,2].map(g=>[...I(r,a[d+g],3)]);u.triangles.push(m);for(let g of m)u.reach=Math.
max(u.reach,1.001*Math.hypot(..._(g,p)))}}frame(t){return[0,1,2].map(e=>I(this.placement.frames,3*t+e,3))}sidePath(t){let{paths:e,cells:s}=this.sides;return I(e,t,e.length/s.length)}pixels(t,e=this.camera){
return this.placement.radii[t]*e.pixelsAUnit(this.centres[t])}cast(t,e){let s=N(e),o=1/0,i=null;for(let[a,{reach:l,triangles:c}]of this.patches.entries()){let h=C(_(this.centres[a],t),s);if(!(O(h,h)>l*
l))for(let d of c){let f=Zn(t,s,d);f<o&&([o,i]=[f,a])}}if(i===null)return null;let r=O(this.frame(i)[2],s)>0?-1:1;return this.placement.hollow&&r<0?null:{place:i,face:r,point:A(t,s,o)}}pick(t){let[e,s]=this.
camera.ray(t),o=this.cast(e,s);if(!o)return null;let{place:i,face:r,point:a}=o,l=this.placement.cells[i],[c,h]=this.inFrame(i,_(a,this.centres[i])),d=this.camera.twist(this.centres[i]),[f,u]=[Math.sin(
d),Math.cos(d)],[p,m]=[r*(c*u-h*f),c*f+h*u];return{cell:l,x:p,y:m,...this.nearestSide(o)}}nearestSide({place:t,point:e}){let[s,o]=[this.placement.cells[t],this.ownCoordinates(t,e)],i=h=>this.sidesOf[s].
map(d=>[d,h(this.sidePath(d))]).reduce((d,f)=>f[1]<d[1]?f:d),[r,a]=i(h=>Xn(o,h)),[l,c]=i(([h,d])=>Math.hypot(h-o[0],d-o[1]));return{side:r,sideGap:a,corner:l,cornerGap:c}}inFrame(t,e){let[s,o]=this.frame(
t);return[O(e,s),O(e,o)].map(i=>i/this.placement.radii[t])}ownCoordinates(t,e){let[s,o,i,r]=I(this.placement.axes,t,4),[a,l]=[0,0];for(let c=0;c<4;c++){let[h,d]=this.inFrame(t,_(e,Tt(this.placement,t,
a,l,0)));[a,l]=[a+h*s+d*i,l+h*o+d*r]}return[a,l]}facing(t,e){let s=O(N(_(e,this.centres[t])),this.frame(t)[2]);return this.placement.faces.length>1?Math.abs(s):s}unhidden(t,e){return this.cast(e,_(this.
centres[t],e))?.place===t}locate(t,e=this.camera){let[s,{flat:o,eye:i}]=[e.within(e.project(this.centres[t])),e];return s&&(o||this.facing(t,i)>.3&&this.unhidden(t,i))?s:null}seenAt(t){return this}following(t,e){
return mo(this,t,e)}};var Ee=class extends Et{constructor(t,e,s){super(t,e,s),this.camera=new at(e)}pick(t){let{camera:e,placement:s}=this,o=e.directionAt(t),i=o&&this.cast(B(o,e.distance),B(o,-1));if(!i)return null;let[r,
a]=[this.centres[i.place],e.discAt(t)],[l,c]=e.project(r,a),h=this.pixels(i.place)*e.glyphShare(r,a),d={x:(t[0]-l)/h,y:(c-t[1])/h};return{cell:s.cells[i.place],...d,...this.nearestSide(i)}}cast(t,e){let s=super.
cast(t,e);return s?.face>0?s:null}locate(t,e=this.camera){return e.within(e.project(this.centres[t]))}seenAt(t){let e=this.camera.discOf(this.centres[t]),s=Object.assign(new K(this.placement),{axes:this.
camera.axesOf(e)});return Object.assign(Object.create(this),{camera:s})}following(t,e){let s=this.camera.copy();return s.axes=super.following.call(this.seenAt(e),t,e).axes,s.axes=s.axesOf(this.camera.
discOf(this.centres[e])),s}};var Qn=matchMedia("(prefers-reduced-motion: reduce)"),Wt=class{start(t,e){this.step=t,this.milliseconds=e,this.began=performance.now(),Qn.matches&&this.finish()}get running(){return!!this.step}advance(){
if(!this.step)return;let t=(performance.now()-this.began)/this.milliseconds;t>=1?this.finish():this.step(t*t*(3-2*t))}finish(){this.step?.(1),this.halt()}halt(){this.step=null}};var Ae=2*Math.PI;function ti(n,t){let e=N(C(n,Math.abs(N(n)[1])<.9?[0,1,0]:[1,0,0]));return A(B(e,Math.cos(t)),N(C(n,e)),Math.sin(t))}var Gt=class{constructor({edges:t,flat:e,globe:s},o,i){this.points=
[],this.triangles=[],this.normals=s&&[];let{numbers:r,points:a,normals:l,scales:c,radii:h}=t,[d,f]=[new Set(o),a.length/3/r.length],u=new Map;for(let[p,m]of r.entries()){if(d.has(m)!==i)continue;let g=(y,w)=>I(
y,p*f+Math.min(f-1,Math.max(0,w)),3),[v,x]=I(c,p,2).map(y=>y*h[Number(i)]),z=s?1:e?2:i?8:4;this.sheet(f,z+1,(y,w)=>{let T=v+(x-v)*y/(f-1),M=_(g(a,y+1),g(a,y-1));if(s)return this.widened(g(a,y),M,w?T:-T);
let $=N(g(l,y)),E=N(C(M,$)),S=Ae*w/z,L=A(g(a,y),E,T*Math.cos(S));return A(L,$,T*Math.sin(S))}),i&&(u.set(`${g(a,0)}`,[g(a,0),v]),u.set(`${g(a,f)}`,[g(a,f),x]))}for(let[p,m]of u.values())this.sheet(e||
s?2:5,s?17:11,(g,v)=>{if(s)return this.widened(p,ti(p,Ae*v/16),m*(g||.01));let[x,z]=[Ae*g/(e?4:8),Ae*v/10],y=[Math.cos(z),Math.sin(z)].map(w=>w*Math.sin(x));return A(p,[...y,Math.cos(x)],m)})}widened(t,e,s){
return this.normals.push(...B(N(e),s)),[...t]}sheet(t,e,s){for(let o=0;o<t;o++)for(let i=0;i<e;i++){let r=this.points.length/3;this.points.push(...s(o,i)),o&&i&&this.triangles.push(r-e-1,r-e,r,r-e-1,r,
r-1)}}};var ei=[[1,0,0],[0,1,0],[0,0,1]],Re=class{constructor(t,e,s){this.renderer=t,this.stage=e;let{placement:o}=e;this.load("cells",o),this.load("grid",new Gt(o,s,!1)),this.load("borders",new Gt(o,s,!0)),o.
disc&&this.load("rim",o.disc.rim),o.globe&&this.load("rim",o.globe.outline),o.veil&&this.load("veil",o.veil),o.labels&&this.load("labels",o.labels),this.picture=null}load(t,e){this.renderer.load(`${this.
stage.name} ${t}`,e)}draw(t,e){this.renderer.draw(`${this.stage.name} ${t}`,e)}update(t){let{camera:e,placement:s}=this.stage;if(t!==this.picture){let{pointPlaces:r,cells:a}=s,l=new Float32Array(3*r.length);
for(let[c,h]of r.entries())l.set(t.fills[a[h]],3*c);this.load("cells",{colours:l})}let o=t.glyphs.some(r=>r.upright&&r.cells.length),i=e.slide??(o&&!s.globe&&e.axes[1]);(t!==this.picture||i!==this.attitude)&&
this.load("decals",new ke(t,this.stage)),this.picture=t,this.attitude=i}paint(t,e){this.update(t);let{camera:s,placement:o}=this.stage,[{flat:i,hollow:r,veil:a},{grid:l,border:c}]=[o,t.setting],h=o.disc?.
radius;if(this.renderer.aim(s,e),s instanceof at)return this.paintDiscs(s,t);h&&this.draw("rim",{colour:l});let d=s.repeats(),f={cells:{shaded:!i,hollow:r},grid:{colour:l},decals:{thin:!0},borders:{colour:c}};
for(let[u,p]of Object.entries(f))for(let m of d)this.draw(u,{...p,shift:m,disc:h});a&&(this.draw("veil",{shift:s.windowShift,opacity:a.opacity}),this.draw("labels",{shift:s.windowShift}))}paintDiscs(t,{
setting:{grid:e,border:s}}){for(let o of[0,1]){let i={globe:t.globe,shift:t.placeOf(o)};this.renderer.look(t.axesOf(o),[0,0,0]),this.draw("cells",i),this.draw("grid",{...i,colour:e,stroked:!0}),this.draw(
"decals",i),this.draw("borders",{...i,colour:s,stroked:!0}),this.renderer.look(ei,[0,0,0]),this.draw("rim",{colour:e,shift:i.shift})}}};function ds(n,{left:t,top:e,width:s,height:o}){if(n.length<2)return[{left:t,top:e,width:s,height:o}];let[i,r]=[Math.round(.56*s),Math.round(.56*o)],a=[{left:t,top:e,width:i,height:o},{left:t+i,top:e,width:s-
i,height:o}],l=[{left:t,top:e,width:s,height:r},{left:t,top:e+r,width:s,height:o-r}],c=h=>h.reduce((d,f,u)=>{let[p,m]=n[u].camera.extent;return d*Math.min(f.width*m/p,f.height)},1);return c(l)>c(a)?l:
a}function $o({left:n,top:t,width:e,height:s},[o,i]){return o>=n&&o<n+e&&i>=t&&i<t+s}var si=`#version 300 es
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
}`,oi=`#version 300 es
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
}`,Kt=class{constructor(t){let e=t.getContext("webgl2");if(!e)throw new Error("This browser has no WebGL2, which the board needs.");let s=e.createProgram();for(let[o,i]of new Map([[e.VERTEX_SHADER,si],
[e.FRAGMENT_SHADER,oi]])){let r=e.createShader(o);e.shaderSource(r,i),e.compileShader(r),e.attachShader(s,r)}e.linkProgram(s),e.useProgram(s),e.blendFunc(e.ZERO,e.ONE_MINUS_SRC_ALPHA),this.gl=e,this.program=
s,this.meshes=new Map,this.uniforms={}}uniform(t){return this.uniforms[t]??=this.gl.getUniformLocation(this.program,t),this.uniforms[t]}empty(){for(let{array:t,buffers:e}of this.meshes.values()){this.
gl.deleteVertexArray(t);for(let s of e)this.gl.deleteBuffer(s)}this.meshes.clear()}load(t,{points:e,colours:s,normals:o,triangles:i}){let{gl:r,meshes:a}=this;a.has(t)||a.set(t,{array:r.createVertexArray(),
buffers:[0,1,2,3].map(()=>r.createBuffer())});let l=a.get(t);r.bindVertexArray(l.array);for(let[c,h]of[e,s,o].entries())h&&(r.bindBuffer(r.ARRAY_BUFFER,l.buffers[c]),r.bufferData(r.ARRAY_BUFFER,new Float32Array(
h),r.DYNAMIC_DRAW),r.enableVertexAttribArray(c),r.vertexAttribPointer(c,3,r.FLOAT,!1,0,0));i&&(r.bindBuffer(r.ELEMENT_ARRAY_BUFFER,l.buffers[3]),r.bufferData(r.ELEMENT_ARRAY_BUFFER,new Uint32Array(i),
r.DYNAMIC_DRAW),l.count=i.length)}clear(t){let{gl:e}=this,[s,o]=t.map(i=>Math.round(i*devicePixelRatio));(e.canvas.width!==s||e.canvas.height!==o)&&Object.assign(e.canvas,{width:s,height:o}),this.size=
t,e.viewport(0,0,s,o),e.disable(e.SCISSOR_TEST),e.clear(e.COLOR_BUFFER_BIT)}aim(t,e){let s=t.flat||"globe"in t,{gl:o,size:i}=this;if(e){let{left:h,top:d,width:f,height:u}=t.box,p=[h,i[1]-d-u,f,u];o.enable(
o.SCISSOR_TEST);let[m,g,v,x]=p.map(z=>Math.round(z*devicePixelRatio));o.scissor(m,g,v,x)}o[s?"disable":"enable"](o.DEPTH_TEST),o.depthMask(!0),o.clear(o.DEPTH_BUFFER_BIT);let[r,a]=i.map(h=>2/(h*t.unitsAPixel)),
[l,c]=t.middle;this.look(t.axes,t.target),o.uniform3f(this.uniform("scale"),r,a,s?0:-.5/t.radius),o.uniform2f(this.uniform("middle"),2*l/i[0]-1,1-2*c/i[1]),o.uniform1f(this.uniform("convergence"),s?0:
1/t.distance),t.slide&&(o.uniform2fv(this.uniform("focus"),t.slide.focus),o.uniform2fv(this.uniform("turn"),t.slide.turn))}look(t,e){this.gl.uniformMatrix3fv(this.uniform("axes"),!1,t.flat()),this.gl.
uniform3fv(this.uniform("target"),e)}draw(t,{shift:e=[0,0],disc:s=0,colour:o,shaded:i,hollow:r,thin:a,opacity:l=1,globe:c,stroked:h}){let{gl:d}=this,{array:f,count:u}=this.meshes.get(t);d.uniform2fv(this.
uniform("shift"),e),d.uniform1f(this.uniform("disc"),s),d.uniform1f(this.uniform("globe"),c?.radius??0),d.uniform1f(this.uniform("rim"),c?.rim??1),d.uniform1i(this.uniform("stroked"),h?1:0),d.uniform1f(
this.uniform("opacity"),l),d.uniform1i(this.uniform("shaded"),i?1:0),d.uniform1i(this.uniform("hollow"),r?1:0),d[l<1?"enable":"disable"](d.BLEND),d.depthMask(!a),d.bindVertexArray(f),o&&d.vertexAttrib3fv(
1,o),d.drawElements(d.TRIANGLES,u,d.UNSIGNED_INT,0)}};var[ni,ii]=[8,.5],[ri,ai]=[11,9],At=["solid","solid+net","net+solid","net"],_e=class{constructor(t){this.canvas=t,this.renderer=new Kt(t),this.shown=[],this.painters={},this.travel=new Wt,this.fitting=
new Wt,this.colours=new pt(()=>this.picture&&this.show(this.picture)),new ResizeObserver(()=>this.resized()).observe(t),t.addEventListener("webglcontextlost",e=>e.preventDefault()),t.addEventListener(
"webglcontextrestored",()=>{this.renderer=new Kt(t),this.painters={},this.redraw()}),this.grasp=new Se(this)}open(t){this.travel.halt(),this.renderer.empty(),this.stages={};for(let o of t.placements){
let{name:i,globe:r}=o;this.stages[i]=new(r?Ee:Et)(i,o,t)}this.placement=t.placements[0],this.board=t.board,this.offered=t.art.views;let e=bo(this.board),s=this.offered.includes(e)||this.stages.net&&At.
includes(e);this.chosen=s?e:this.offered[0],this.shown=[],this.painters={},this.picture=null,this.borrowed=null,this.arrange()}get camera(){return(this.shown.find(t=>t===this.grasp.stage)??this.shown[0]).
camera}get views(){return this.shown.map(t=>t.name).join("+")}get fixed(){let{flat:t,slide:e,zoom:s}=this.camera;return t&&!e&&s<=1&&!("repeat"in this.camera)}choose(t){yo(this.board,t),this.chosen=t,
this.borrowed=null,this.arrange()}borrow(t){this.borrowed=t,this.arrange()}next(){let{offered:t,shown:e}=this;this.choose(t[(t.indexOf(e[0].name)+1)%t.length])}swap(){if(!this.stages.net)return;let{views:t,
shown:e,offered:s}=this;if(e.length>1)return this.choose(`${e[1].name}+${e[0].name}`);let o=s.includes(this.folded)?this.folded:s.find(i=>i!=="net");this.folded=t,this.choose(t==="net"?o:"net")}toggleBoth(){
this.stages.net&&this.choose(At[Math.max(0,At.indexOf(this.views))^1])}get state(){return Object.fromEntries(Object.values(this.stages).map(t=>[t.name,t.camera.pose]))}restore(t){for(let{name:e,camera:s}of Object.
values(this.stages))for(let o of Object.keys(s.pose))t?.[e]?.[o]&&Object.assign(s,{[o]:t[e][o]});this.fitting.finish(),this.redraw()}get room(){return{left:0,top:0,width:this.canvas.clientWidth,height:this.
canvas.clientHeight}}stagesOf(t){return t.split("+").map(e=>this.stages[e])}arrange(){let{stages:t,room:e}=this,s=t.net&&this.borrowed||this.chosen,o=this.stagesOf(s),i=ds(o,e),r=c=>this.painted&&c.name in
this.painters&&this.shown.includes(c),a=o.map((c,h)=>r(c)?c.camera.box:i[h]),l=c=>{for(let[h,{camera:d}]of o.entries()){let f=u=>a[h][u]+c*(i[h][u]-a[h][u]);d.box={left:f("left"),top:f("top"),width:f(
"width"),height:f("height")}}};l(0),a.some((c,h)=>c!==i[h])?this.fitting.start(l,260):this.fitting.halt(),this.shown=o,this.boxes=i,this.redraw()}resized(){if(!this.stages)return;let{left:t,top:e}=this.
canvas.getBoundingClientRect();this.painted?.screenWidth!==innerWidth&&(this.painted=null);for(let{box:s}of this.painted?this.shown.map(o=>o.camera):[])s.left+=this.painted.left-t,s.top+=this.painted.
top-e;this.arrange(),this.draw()}show(t){this.picture=t,this.dressed=gs(t,this.colours.name);let{sky_top:e,sky_bottom:s}=this.dressed.setting,o=`linear-gradient(rgb(${e}), rgb(${s}))`;document.documentElement.
style.setProperty("--sky",o),this.redraw()}redraw(){this.frame||=requestAnimationFrame(()=>{this.frame=0,this.travel.advance(),this.fitting.advance(),this.draw(),(this.travel.running||this.fitting.running)&&
this.redraw()})}draw(){let{renderer:t,painters:e,dressed:s,shown:o}=this,{width:i,height:r}=this.room,{left:a,top:l}=this.canvas.getBoundingClientRect();if(this.painted=this.picture&&i&&r?{left:a,top:l,
screenWidth:innerWidth}:null,!!this.painted){t.clear([i,r]);for(let c of o)e[c.name]??=new Re(t,c,s.art.borders),e[c.name].paint(s,o.length>1)}}stageAt(t){let e=this.shown.at(-1);return $o(e.camera.box,
t)?e:this.shown[0]}pick(t){let e=this.stageAt(t);return e===(this.grasp.stage??e)?e.pick(t):null}cellsAlong(t,e){let s=i=>({point:i,cell:this.pick(i)?.cell}),o=(i,r)=>{if(Math.hypot(i.point[0]-r.point[0],
i.point[1]-r.point[1])<=(i.cell===r.cell?ni:ii))return[i.cell,r.cell];let l=s(i.point.map((c,h)=>(c+r.point[h])/2));return[...o(i,l),...o(l,r)]};return[...new Set(o(s(t),s(e)))].filter(i=>i!==void 0)}locate(t){
return this.shown.map(e=>e.locate(t)).find(Boolean)??null}middleCell(){let[t]=this.shown,[e,s]=t.camera.focus,o=t.places.map((i,r)=>{let a=t.locate(r);return a?Math.hypot(a[0]-e,a[1]-s):1/0});return o.
indexOf(Math.min(...o))}beside(t,e){return this.travel.finish(),po(this.shown[0].seenAt(t),t,e)}follow(t,e=t){this.travel.finish(),this.glide(220,(s,o)=>{let i=s===this.shown[0]?s.following(t,e):o;return!i.
slide&&s.locate(t,i)?i:ze(s,o,[t],[1],0)})}glide(t,e){let s=this.shown.map((i,r)=>{let a=Object.assign(i.camera.copy(),{box:this.boxes[r]});return zo(i.camera,e(i,a))}),o=i=>s.map(r=>r?.(i));s.some(Boolean)?
this.travel.start(o,t):this.travel.halt(),this.redraw()}feature({cells:t,weights:e=t.map(()=>1),things:s=[],least:o=ri}){if(!t.length)return;let i=(a,l)=>ze(a,l,[...t],[...e],o),r=a=>{let l=this.stagesOf(
a),c=ds(l,this.room).map((h,d)=>{let f=l[d],u=i(f,Object.assign(f.camera.copy(),{box:h}));return p=>f.pixels(p,u)>=ai&&f.locate(p,u)});return s.every(h=>c.some(d=>h.every(d)))};if(this.stages.net&&s.length&&
At.includes(this.views)){let a=At.slice(At.indexOf(this.views)).find(r)??"net";a!==this.views&&(this.borrowed=a)}this.arrange(),this.glide(550,i)}release(){this.borrowed&&(this.borrowed=null,this.arrange())}reveal(t){
this.settle(),this.locate(t)||this.feature({cells:[t],least:0}),this.settle()}turnSolidTo(t){this.glide(450,(e,s)=>s.flat?s:ze(e,s,[t],[1],0))}zoom(t){this.travel.halt();let[{camera:e}]=this.shown;e.zoomAt(
t,e.focus),this.redraw()}home(){for(let t of Object.values(this.stages))this.shown.includes(t)||t.camera.reset();this.glide(350,(t,e)=>(e.reset(),e))}settle(){this.travel.finish(),this.fitting.finish(),
this.redraw()}};function Ie(n,{palette:t,dashes:e}){return n.map(([s,o])=>{let[i,r]=["li","i"].map(c=>document.createElement(c));if(i.append(o),s===null)return i;let a=`rgb(${t.LINES[s%t.LINES.length]})`,l=e[s%e.length].
map(([c,h])=>`transparent 0 ${100*c}%, ${a} 0 ${100*h}%`);return r.style.backgroundImage=`linear-gradient(to right, ${l}, transparent 0)`,i.prepend(r),i})}var ci={colour:"Choose a cell to colour it, or paint with a drag.",dot:"Choose a side or a corner: one of the cells that meet there holds a piece.",group:"Choose cells, and say how many pieces they ho\
ld.",pin:"Choose a cell, and then one of its lines or its region.",look:"Choose a cell to see its lines. Nothing will change.",mark:"Drag over cells to paint. Two fingers move the board."},fs=["exactl\
y","at least","at most"];function li(n){let{tools:t,puzzle:e,play:s}=n,o=(h,d=0)=>()=>n.take(h,d),i=kt(e).map(({id:h,kind:d,piece:f,label:u,symbol:p})=>({id:`tool-${h}`,label:u,icon:d==="piece"?p:t.hasButtons?
`${p} struck`:"cross",pressed:t.kind===d&&t.piece===f,run:o(d,f)})),{writing:r,kind:a,lastForNotes:l}=t,c=[{icon:"notes",label:"Notes",pressed:r,run:o(r?"piece":l)},{icon:"look",label:"Look",pressed:a===
"look",run:o("look")}].map(h=>({id:`tool-${h.icon}`,...h}));return[...i,...c.slice(s.guide?1:0)]}function hi(n){let t=s=>({...W(n,s),icon:n.table[s].icon});return[...ts.map(s=>({...t(`tool:${s}`),id:`\
tool-${s}`,pressed:n.tools.kind===s,run:()=>n.take(s)})),t("begin_trial")]}function di(n){let{tools:t,play:e,puzzle:s}=n,{notes:o,kind:i}=t;if(i==="colour")return Object.entries(s.writing.tints).map(([
r,a],l)=>{let c=()=>Object.assign(o,{colour:l});return{label:r,swatch:a,title:`${r} (${l+1})`,pressed:o.colour===l,run:c}});if(i==="group"){let r=fs[(fs.indexOf(o.bound)+1)%fs.length],a=()=>o.finishGroup(
t.number);return[{id:"bound",label:ot(o.bound),run:()=>n.handle({type:"BoundChosen",bound:r})},{label:"\u2212",title:"Fewer",disabled:!t.number,run:()=>t.number--},{label:"+",title:"More",disabled:t.number>=
99,run:()=>t.number++},{id:"finish-group",label:`Write ${Be[o.bound]}${t.number}`,disabled:!o.chosen.size,run:a}]}if(i==="pin"){let r=he(e,t.pinning).map((a,l)=>({label:a.name,title:`${a.text} (${l+1}\
)`,pressed:e.notes.has(et(a.cells,a.isRegion)),run:()=>n.handle({type:"PinChosen",pin:{cells:a.cells,is_region:a.isRegion}})}));return n.can("unpin")?[...r,W(n,"unpin")]:r}return t.writing||!n.can("ke\
ep_trial")?[]:["keep_trial","discard_trial","refute_trial"].map(r=>({...W(n,r),disabled:!n.can(r)}))}function fi({tools:n,play:t,puzzle:e}){let s=t.trials.length?"These moves are only a trial.":e.goal;
return ci[n.kind]??s}function ui({legend:n,puzzle:t,tools:e}){let s=e.writing?[]:n,o=Ie(s.map(({text:i},r)=>[r,i]),t.art);s.at(-1)?.isRegion&&(o.at(-1).querySelector("i").style.background=`rgb(${t.art.
palette.GOLD})`),k("legend").replaceChildren(...o)}function Eo(n){let{play:t,tools:e}=n,s=({run:i,...r})=>({...r,run:()=>n.act(i)});nt(k("tools"),li(n)),nt(k("note-tools"),e.writing?hi(n):[]),nt(k("ch\
oices"),di(n).map(s)),ui(n);let o=t.unsaved?" (this browser is not keeping progress)":"";for(let[i,r]of Object.entries({status:n.status+o,goal:fi(n)}))k(i).textContent!==r&&(k(i).textContent=r)}function Ao([n,t,e,s],{palette:o,shapes:i}){return s.map(([r,a],l)=>{let c=document.createElement("canvas");c.width=n*devicePixelRatio,c.height=t*devicePixelRatio,c.style.width=`${n}px`,c.role="img",c.
ariaLabel=`Way ${l+1}${a?", which fails":""}`;let h=c.getContext("2d");h.scale(devicePixelRatio,devicePixelRatio);let d=(u,p,m)=>{let g=new Path2D(u.map(v=>`M${v.join(" ")}Z`).join(""));h.fillStyle=p,
h.fill(g,"evenodd"),m&&(h.strokeStyle=`rgb(${m})`,h.stroke(g))},f=[0,1,2,3].map(u=>[u%3?n:0,u<2?0:t]);d([f],`rgb(${o.FADED})`);for(let[u,p,m]of[...e].reverse())d([u],`rgb(${p})`,m?o.LINES[0]:o.GRID);for(let[
u,p,m,g,v]of r){let{points:x,triangles:z}=i[u],y=[...z].map(T=>[m+v*x[2*T],g-v*x[2*T+1]]),w=y.flatMap((T,M)=>M%3?[]:[y.slice(M,M+3)]);d(w,`rgb(${p})`)}return h.lineWidth=2,a&&d([f,[f[1],f[3]]],`rgba(${o.
TOO_MANY},0.2)`,o.ERROR),c})}var Ne=class extends xe{constructor(t,e){let s=new ve;super(e,s),this.options=s,this.view=new _e(t),this.menuEntries=()=>[],this.steering=!1,this.warned=!1;let o=i=>()=>{i(),this.refresh()};Object.assign(
this.commands,{unfold:o(()=>this.view.swap()),both_views:o(()=>this.view.toggleBoth()),reset_view:()=>this.view.home(),zoom_in:()=>this.view.zoom(1.25),zoom_out:()=>this.view.zoom(.8),how_to_play:()=>this.
explain({pages:Ys(this.puzzle,e)}),click:()=>this.clickAtCursor(0),right_click:()=>this.clickAtCursor(1),middle_click:()=>this.clickAtCursor(2)})}open(t,e=null){this.view.open(t);let{game:s}=t.writing;
k("name").textContent=t.name,k("game").textContent=s,k("author").textContent=t.author&&`by ${t.author}`,k("note").textContent=t.note,k("note").hidden=!t.note,k("unfold").hidden=t.placements.length<2,k(
"hint").hidden=!t.solve&&!e?.help,this.start(t,e,e?null:new yt(t)),!(e||this.explanation||this.options.greeted.includes(s))&&(this.options.set("greeted",[...this.options.greeted,s]),this.give("how_to_\
play"))}click(t,e,s=!1){this.steering=!1;let o=this.view.pick(t);if(this.cursor=o?.cell??null,!o)return this.refresh();let i={cell:o.cell,button:this.buttonAt(o),rim_place:this.rimPlace(o)};this.handle(
{type:"Clicked",click:fe[e],byFinger:s,...i})}clickAtCursor(t){this.cursor===null?this.step([0,0]):this.handle({type:"Clicked",cell:this.cursor,click:fe[t]})}buttonAt({x:t,y:e}){let{buttons:s}=this.puzzle.
art,o=s.findIndex(([i,r])=>Math.hypot(t-i[0],e-i[1])<=r);return o<0?null:o}rimPlace({cell:t,side:e,corner:s,sideGap:o,cornerGap:i}){let[r]=_t(this.puzzle,t);return i<o+.45?[s-r,!1]:[e-r,!0]}paintsFrom(t){
return this.tools.paints&&!!this.view.pick(t)}stroke(t){let{play:e,view:s}=this,o=s.pick(t),i=!!o;return this.cursor=null,o&&this.handle({type:"StrokeBegan",cell:o.cell,button:this.buttonAt(o)}),r=>{if(e!==
this.play)return;let a=r.slice(1).flatMap((l,c)=>s.cellsAlong(r[c],l));a.length&&(i||this.handle({type:"StrokeBegan",cell:a[0]}),i=!0,this.handle({type:"StrokeCrossed",cells:a}))}}step(t){let{view:e,cursor:s}=this,
o=s===null?e.middleCell():e.beside(s,t);this.steering=!0,e.follow(o,s??o),this.handle({type:"Pointed",cell:o})}hover(t){let e=(t&&this.view.pick(t)?.cell)??null;this.steering=!1,e!==this.cursor&&this.
handle({type:"Pointed",cell:e})}tick(t){this.play?.running&&(this.play.seconds+=t,k("clock").textContent=Ct(this.play.seconds))}closeCard(){this.warned||=!!this.explanation?.warning,super.closeCard()}warning(){
return!this.play.unsaved||this.warned?null:{pages:[{title:"Progress is not being kept",text:`${this.play.progress.trouble} Save a file before you close the page.`}],offer:Ot.label,accept:Ot.run,warning:!0}}showCard(){
let{explanation:t,page:e,pageIndex:s,view:o,puzzle:i}=this,r=!t?.pages[s+1],l=r&&this.can("hint_groups")?[W(this,"hint_groups")]:t?.actions;Ft(e,r?t?.offer:e.next??"Next",l),k("previous_page").hidden=
!s,k("card-key").replaceChildren(...Ie(e?.key??[],i.art)),k("card-ways").replaceChildren(...e?.ways?Ao(e.ways,i.art):[]),k("close").hidden=!!t?.lasting,e||o.release(),e?.wrong?o.reveal(e.wrong[0]%i.size):
e?.areas&&!e.still&&o.feature(lo(e,i.size))}refresh(){let{play:t,view:e,errors:s,cursor:o,page:i,options:r,tools:a,explanation:l}=this,c={...r,chosen:a.notes.chosen};l?.seenFrom&&(c.automatic=c.conflicts=
!1);let h=l?.seenFrom??l?.otherPlay??t;e.show(new ye(h,e.placement,{errors:s,cursor:o,page:i,aids:c})),Eo(this),k("clock").textContent=Ct(t.seconds);for(let d of["undo","redo"])k(d).toggleAttribute("d\
isabled",!this.can(d));k("hint").toggleAttribute("disabled",t.verdict.solved),k("errors").ariaPressed=`${s}`,k("unfold").ariaPressed=`${e.views.startsWith("net")}`}};var Le=class{constructor(t){this.table=t,this.inUse=!1}play(t,e=[],s=[]){let{identity:o,view:i}=xt();this.open(t,null,e,s),o===t.identity&&this.player.view.restore(i),this.keep()}teach(t,e){this.open(
t,e,[],[]),this.player.view.borrow("solid+net")}clear(){this.keep(),this.inUse&&Ht(),this.inUse=!1}open(t,e,s,o){this.clear(),this.player||this.setUp();let{player:i}=this,r=a=>{i.catchUp(),i.explain({
pages:[{title:"Progress",text:a}]})};i.successActions=()=>[...s,...i.play.unsaved?[Ot]:[]],i.menuEntries=()=>[...o,...me(r)],k("play").classList.toggle("teaching",!!e),i.open(t,e),this.inUse=!0}keep(){
let{player:t}=this;!this.inUse||t.play.guide||(t.catchUp(),t.play.running&&t.play.save(),vt({identity:t.puzzle.identity,view:t.view.state}))}setUp(){let t=document.querySelector("canvas"),e=new Ne(t,this.
table);this.player=e,Object.assign(window,{player:e}),Vs(t,e),Zs(e),Qs(e),addEventListener("pagehide",()=>this.keep()),document.addEventListener("visibilitychange",()=>document.hidden&&this.keep());for(let o of[
"storage","pageshow","focus"])addEventListener(o,()=>this.inUse&&e.catchUp());let s=performance.now();setInterval(()=>{let o=performance.now();this.inUse&&!document.hidden&&e.tick(Math.min(2,(o-s)/1e3)),
s=o},250)}};async function pi(n,t){let{own:e,numbers:s}=await n.load("addresses"),o=await n.playable(`puzzles/${e}`),[i,{identity:r}]=[Rt(),o],a=s.length?s:[r];if(addEventListener("hashchange",()=>location.reload()),
!i||qt(i,[{address:e,identity:r}],a))return t.play(o);let l={label:`Open ${o.name}`,run:()=>location.assign("#")};Ft({title:"This cannot be shown",text:Vt(i,s)},null,[l])}async function mi(){let n=new Yt,
t=new Le(await n.load("commands"));if(!n.inPage("catalogue"))return pi(n,t);new pt(()=>{});let e=new ae(await n.load("catalogue"));e.site&&(n.ending=`?${e.site.edition}`),await e.judgeOldProgress(n),await new we(
e,n,t).start()}mi().catch(n=>Ft({title:"The puzzle cannot be shown",text:n.message}));
