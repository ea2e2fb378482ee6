function cn(n,t){if(!t?.deltas)return t;let{deltas:e,width:s,step:o}=t;for(let i=s;i<e.length;i++)e[i]+=e[i-s];return Float32Array.from(e,i=>i*o)}async function Es(n){if(typeof DecompressionStream>"u")
throw new Error("This browser is too old to unpack it. Update the browser, or use another.");let t=Uint8Array.from(atob(n),s=>s.charCodeAt(0)),e=new Blob([t]).stream().pipeThrough(new DecompressionStream(
"deflate"));return JSON.parse(await new Response(e).text(),cn)}function As(n,{art:t,placements:e}){return{...n,art:{...t,...n.art},placements:e}}function R(n,t,e){return n.subarray(t*e,(t+1)*e)}var hn=6;function dn(n){return new Promise((t,e)=>{let s=Object.assign(document.createElement("script"),{src:n});s.onload=s.onerror=()=>{s.remove();let o="Check the connection, and that the site's fol\
der was copied whole.";s.packed?t(s.packed):e(new Error(`The file ${n.split("?")[0]} did not load. ${o}`))},document.head.append(s)})}var Zt=class{constructor(){this.boards=new Map,this.ending=""}inPage(t){
return document.querySelector(`[data-part="${t}"]`)?.textContent}async load(t){return Es(this.inPage(t)??await dn(`${t}.js${this.ending}`))}async playable(t){let e=await this.load(t),s=this.boards.get(
e.board)??await this.load(e.board);return this.boards.set(e.board,s),this.boards.size>hn&&this.boards.delete(this.boards.keys().next().value),As(e,s)}};function D(n){try{return localStorage.getItem(n)}catch{return null}}function V(n,t){try{return localStorage.setItem(n,t),!0}catch{return!1}}function J(n){try{return JSON.parse(n)}catch{return null}}var L=(n,t)=>`${n.toLocaleString("en")} ${t}${n===1?"":"s"}`,U=n=>n[0].toUpperCase()+n.slice(1);function Nt(n){let[t,e,s]=[n/3600,n/60%60,n%60].map(Math.floor),o=i=>String(i).padStart(2,"0");return t?
`${t}:${o(e)}:${o(s)}`:`${e}:${o(s)}`}function Rs({seconds:n,hints:t,solves:e,unsaved:s}){let o=s?" This browser is not keeping your progress.":"",i=d=>({title:"Solved!",text:d+o,success:!0}),r=`Solve\
d in ${Nt(n)}`;if(t)return i(`${r}, with ${L(t,"hint")}.`);let a=e.slice(0,-1).filter(d=>!d.hints),l=Math.min(...a.map(d=>d.seconds)),h=a.length&&Math.floor(n)<Math.floor(l)?` That is a new best time:\
 the old one was ${Nt(l)}.`:"";return i(`${r}. Well done!${h}`)}function G(n,t){return n.pieces.map((e,s)=>s*n.size+t)}var Ze=n=>[...new Set(n)],Ct=n=>Ze(n.map(t=>t.owner)),Qt=n=>n.flatMap(t=>t.spots),Xt=n=>n.filter(t=>t.over),te=n=>n.filter(t=>t.under),Xe=n=>Object.
values(n).some(t=>t.length);function Is(n,t){let e=([h,d,f,u])=>{let p=h.filter(m=>t.has(m)).length;return{spots:h,least:d,most:f,owner:u,count:p,over:p>f,under:p<d}},[s,o,i,r]=[n.lines,n.regions,n.beams,
n.numbers].map(h=>h.map(e)),a=Qt(i.filter(h=>h.count)),l=new Set(n.to_light.length?[...t,...a]:[]),c={lines:Ct(te(s)),regions:te(o),numbers:Ct(te(r)),dark:n.to_light.filter(h=>!l.has(h))};return{lines:s,
regions:o,beams:i,numbers:r,lit:l,lacks:c}}function lt(n,t,e){let{rules:s,size:o}=n,i=new Set([...t,...n.given]),r=new Set([...i].map(S=>S%o)),a=Is(s,i),{lines:l,regions:c,beams:h,numbers:d,lacks:f}=a,
u=[...l,...c,...h,...d].filter(S=>S.count>=S.most),p=s.apart.filter(S=>S.some(C=>r.has(C))).flat(),m=new Set([...e,...Qt(u),...p]),g=n.playable.filter(S=>!m.has(S)&&!r.has(S%o)),k=Is(s,new Set([...i,...g])),
y=new Set(Ct(l.filter(S=>!S.count))),M=s.sights.filter(([,S,C,X])=>!y.has(X)&&i.has(S.find(ln=>r.has(ln)))!==C),x={lines:Ct(Xt(l)),regions:Xt(c),apart:s.apart.flatMap(([S,C],X)=>r.has(S)&&r.has(C)?[X]:
[]),beams:Ze(Qt(Xt(h)).filter(S=>i.has(S))),numbers:Ct(Xt(d)),sights:Ze(M.map(([S])=>S)),shared:[...r].filter(S=>G(n,S).filter(C=>i.has(C)).length>1),starved_lines:k.lacks.lines,starved_regions:k.lacks.
regions,starved_numbers:k.lacks.numbers,starved_dark:k.lacks.dark},b=new Set(Qt(te([...k.lines,...k.regions]))),z=n.playable.filter(S=>b.has(S)&&!i.has(S)),$=new Set([...x.beams,...x.numbers,...x.sights,
...x.shared,...x.starved_numbers,...x.starved_dark,...z.map(S=>S%o)]),T=[...f.dark,...f.numbers].filter(S=>!$.has(S)),A=!Xe(x)&&!Xe(f);return{...a,held:i,filled:r,open:new Set(g),faults:x,broken:[...$],
unmet:T,solved:A}}function _s(n,t){let e=Object.entries(n).filter(([o])=>t[o].length).map(([o,[i,r]])=>`${L(t[o].length,i)} ${r}`),s=e.pop();return e.length?`${e.join(", ")} and ${s}.`:`${s}.`}function ee({
rules:n},{faults:t,lacks:e}){return Xe(t)?_s(n.faults,t):`Unfinished: ${_s(n.lacks,e)} No rule is broken.`}function Ls(n,{held:t,lacks:e}){return n.rules.to_light.length?L(e.dark.length,"dark cell"):n.
pieces.map((o,i)=>{let r=[...t].filter(c=>Math.floor(c/n.size)===i).length,[a,l]=[n.rules.totals[i],o.slice(0,-1)];return a?`${r} of ${L(a,l)}`:L(r,l)}).join(", ")}var O=(n,t)=>n[0]*t[0]+n[1]*t[1]+n[2]*t[2],I=(n,t)=>[n[0]-t[0],n[1]-t[1],n[2]-t[2]],P=(n,t)=>[n[0]*t,n[1]*t,n[2]*t],E=(n,t,e)=>[n[0]+e*t[0],n[1]+e*t[1],n[2]+e*t[2]],B=(n,t)=>[n[1]*t[2]-n[2]*t[1],n[2]*
t[0]-n[0]*t[2],n[0]*t[1]-n[1]*t[0]],j=(n,t,e)=>Math.min(e,Math.max(t,n)),N=n=>P(n,1/(Math.hypot(...n)||1));var[Ns,fn,un,pn,Cs]=[.36,.13,.2,.18,9],Q=([n,t],[e,s],o)=>[n+o*e,t+o*s],ct=(n,t,e)=>Q(n,Q(t,n,-1),e),Ps=([n,t],e)=>[-t,n].map(s=>e*s/Math.hypot(n,t));function*mn({cells:n,paths:t,across:e,vertices:s},o,i){
let r=u=>[...n.keys()].filter(p=>n[p]===u),a=u=>!i.includes(e[u]),l=(u,p)=>{let m=R(t,u,t.length/n.length),g=p*(m.length/2-1),[k,y]=[Math.floor(g),Math.ceil(g)].map(M=>[...R(m,M,2)]);return ct(k,y,.5)},
c=r(o),h=c.flatMap(u=>[l(u,0),l(u,.5)]),d=Math.sign(h.reduce((u,[p,m],g)=>u+h.at(g-1)[0]*m-h.at(g-1)[1]*p,0)),f=i.map(r).flatMap(u=>u.flatMap((p,m)=>a(p)?[p,u[m+1]??u[0]]:[])).map(u=>s[u]);for(let[u,p]of c.
entries()){let[m,g]=[l(p,0),[c.at(u-1),p]],k=g.map(A=>l(A,.5)),y=g.map(A=>Ps(Q(l(A,1),l(A,0),-1),d)),M=k.map((A,S)=>Q(A,y[S],Ns)),x=Q(y[0],y[1],1),b=Q(m,x,Ns/Math.max(.3,Math.hypot(...x)**2/2)),z=f.filter(
A=>A===s[p]).length/2,$=k.map(A=>ct(m,A,z>1?0:2*pn)),T=g.map(a);if(T[0]&&T[1]&&z>1){let A=Math.abs(Math.hypot(...x)**2-2)<.1?un:0;for(let[S,C]of M.entries()){let X=Q(m,Ps(x,d),S?-A:A);yield[C,ct(C,b,.5),
X]}}else if(T[0]&&T[1])yield[M[0],b,M[1]];else if(T[0]||T[1]){let[A,S]=[M[T.indexOf(!0)],$[T.indexOf(!1)]];yield[A,ct(A,S,.5),S]}else if(z===1){let A=ct($[0],$[1],.5);yield[$[0],ct(A,b,.5),$[1]]}}}function Bs(n,t,e){
let[s,o]=[[],[]];for(let i of t)for(let[r,a,l]of mn(n,i,t)){s.push(i);for(let c=0;c<Cs;c++){let h=c/(Cs-1),d=ct(a,r,(1-h)**3);o.push(...Q(d,Q(l,a,-1),h**3))}}return{strokes:{cells:s,paths:Float32Array.
from(o)},colour:e,width:fn}}var[gn,wn]=[2,3],bn={piece:[.35,[-.65,.65]],mark:[.48,[-.5,.5]],empty:[.62,[0,0]]},yn=100,ht=(n,t)=>[...new Set(n.map(e=>e%t))];function Ds({areas:n,aim:t,concluded:e,ringed:s,placed:o,crossed:i,tags:r},a){
let l=new Map,c=(g,k)=>{for(let y of g)l.set(y,(l.get(y)??0)+k/g.length)};for(let{cells:g}of n)c(g,1/n.length);let d=n.length&&r.some(([,g])=>g==="?")?[e]:[[...t,...e],s];for(let g of[...d,[...o,...i]])
c(ht(g,a),.6);let f=[...l.keys()].sort((g,k)=>l.get(k)-l.get(g)||g-k),u=[...s,...e,...o,...i,...r.map(([g])=>g)],p=ht(u,a).map(g=>[g]),m=[...n.map(g=>g.cells),...p];return{cells:f,weights:f.map(g=>l.get(
g)),things:m}}function xn(n,{areas:t,ringed:e,aim:s,concluded:o,placed:i}){let{art:r,colours:a,fills:l,puzzle:c}=n,h=p=>ht(p,c.size),d=new Set([...h(e),...t.flatMap(p=>p.cells)]);for(let{spots:p}of n.
verdict.beams)for(let m of p.some(g=>i.includes(g))?p:[])n.verdict.lit.has(m)||(l[m]=a.SUPPOSED_LIGHT),d.add(m);let f=new Set(t.flatMap(p=>p.style===gn?p.cells:[]));for(let p of f)l[p]=Qe(l[p]);for(let{
cells:p,style:m}of t)p.length===1&&Math.max(...l[p[0]])<yn&&(l[p[0]]=q(l[p[0]],a.LINES[m],.55));let u=p=>d.has(p)||r.solid[p]||n.verdict.lit.has(p);n.tint(p=>!u(p),a.FADED),n.fill(h(o),n.plain?a.CONCLUDED:
a.CONCLUDED_GREEN),r.buttons.length&&!o.length&&n.fill(h(s),a.AIMED)}function vn(n,{areas:t,aim:e,fullLines:s=[]}){let o=n.art.buttons.length>0;for(let i of s)n.stripe(i,wn,.1);for(let{cells:i,line:r,
style:a,clump:l}of t){let c=n.lineColour(a);r!==null?n.stripe(r,a,o?.09:.14):l?n.bands.push(Bs(n.art.sides,i,c)):n.outline(i,c,o&&i.length>1?.05:.16,a)}o&&n.outline(ht(e,n.puzzle.size),n.colours.SURROUND,
.12)}function*kn({puzzle:n,verdict:t},{placed:e,crossed:s,known:o,ringed:i}){let{size:r,solve:a}=n,l=new Set([...t.filled,...ht(e,r)]),c=d=>!l.has(d%r),h={ghost:e,known:o.filter(c),supposed:s.filter(c),
ringOnPiece:i.filter(d=>!c(d)),ring:i.filter(c)};for(let[d,f]of Object.entries(h))for(let[u,p]of a.looks.entries()){let m=f.filter(g=>Math.floor(g/r)===u);for(let g of p[d])yield{...g,cells:ht(m,r)}}}
function*Sn({art:n,colours:t,play:e,puzzle:s,verdict:o},i){let r=(...y)=>new Set(ht(y.flat(),s.size)),a=n.lineNumbers.map(y=>[...y.cells]),[l,c]=[r([...o.filled],i.placed,i.ringed,...a),r([...e.crossed],
i.crossed,i.known)],h=r(i.concluded),d=y=>l.has(y)||n.solid[y],f=y=>c.has(y)||n.buttons.length>0,u=y=>i.areas.filter(M=>M.cells.includes(y)).length+4*Number(h.has(y)),p=y=>u(y)+(f(y)?.6:0)+(d(y)?99:0);
function*m(y,M,x,b,z){let $={cells:[y],offset:z,upright:!0};yield{...$,shape:"disc",colour:t.WHITE,size:b},yield{...$,shape:"disc",colour:x,size:.9*b},yield{...$,shape:`text:${M}`,colour:t.WHITE,size:.68*
b}}let g=new Set,k=i.areas.filter(y=>y.label);for(let{sides:y,label:M,style:x}of k.sort((b,z)=>b.cells.length-z.cells.length)){let b=y.map($=>$.filter(T=>!g.has(T))),z=b.filter($=>!$.every(d));for(let $ of z.
length?z:b.filter(T=>T.length).slice(0,1)){let T=$.reduce((S,C)=>p(C)<p(S)?C:S);g.add(T);let A=bn[d(T)?"piece":f(T)?"mark":"empty"];yield*m(T,M,t.LINES[x],...A)}}for(let[y,M,x]of i.tags)for(let b of m(
y,M,t.INK,.35,x?[0,0]:[.65,.65]))yield x?{...b,shifts:[x]}:b}function js(n,t){xn(n,t),vn(n,t),n.pointed.push(...kn(n,t),...Sn(n,t))}var On=/^(tint:\d+:[0-5]|dot:\d+(,\d+)*:\d+(,\d+)?|group:\d+(,\d+)*:[≥≤]?\d{1,4}|pin:\d+(,\d+)*:(line|region)|trial::\d+)$/,Us=n=>typeof n=="string"&&On.test(n),ts=n=>[...new Set(n)].sort((t,e)=>t-
e),tt=(n,t,e)=>`${n}:${ts(t)}:${e}`,ot=(n,t)=>tt("pin",n,t?"region":"line"),es={exactly:"","at least":"\u2265","at most":"\u2264"};function ss(n){let[t,e,s]=n.split(":");return{note:n,kind:t,cells:e?e.
split(",").map(Number):[],detail:s}}var et=(n,t)=>[...n].filter(e=>e.startsWith(`${t}:`)).map(ss),Pt=({writing:{starts:n}},t)=>Array.from({length:n[t+1]-n[t]},(e,s)=>n[t]+s);function Fs(n,t){let{cells:e,
across:s,vertices:o}=n.art.sides,i=Pt(n,t);return i.flatMap((r,a)=>{let l=[...e].filter((d,f)=>o[f]===o[r]),c=[t,s[r]].filter(d=>d>=0),h=ts([o[r],o[i[(a+1)%i.length]]]);return[tt("dot",l,o[r]),tt("dot",
c,h)]})}var se=class{constructor(t){this.play=t,this.colour=0,this.bound="exactly",this.chosen=new Set,this.erasing=!1}click(t,e,s,o){let{notes:i,puzzle:r}=this.play;if(t==="colour")this.erasing=!s||i.
has(tt("tint",[e],this.colour)),this.paint([e],!1);else if(t==="group"&&(s||this.chosen.has(e)))this.chosen.delete(e)||this.chosen.add(e);else if(!s)this.replace(t,({cells:a})=>a.includes(e),[]);else if(o!==
null)this.flip(Fs(r,e)[o]);else{let a=Fs(r,e),l=a.findLastIndex(c=>i.has(c));this.flip(...a.slice(Math.max(l,0),l+2))}}beginStroke(t,e){let s=this.play.notes.has(tt("tint",[e],this.colour));this.erasing=
t==="colour"?s:this.chosen.has(e),this.extendStroke(t,[e],!1)}extendStroke(t,e,s=!0){if(t==="colour"&&this.paint(e,s),t==="group")for(let o of e)this.chosen[this.erasing?"delete":"add"](o)}finishGroup(t){
if(!this.chosen.size)return;let e=ts(this.chosen),s=tt("group",e,es[this.bound]+t);this.replace("group",({cells:o})=>`${o}`==`${e}`,[s]),this.chosen=new Set}flip(...t){let e=new Set(this.play.notes);for(let s of new Set(
t))e.delete(s)||e.add(s);this.play.write(e)}paint(t,e){let s=this.erasing?[]:t.map(o=>tt("tint",[o],this.colour));this.replace("tint",({cells:o})=>t.includes(o[0]),s,e)}replace(t,e,s,o=!1){let i=new Set(
this.play.notes);for(let{note:r}of et(i,t).filter(e))i.delete(r);this.play.write(new Set([...i,...s]),o)}};function Hs({puzzle:{size:n,writing:t},verdict:e}){let s=new Map;for(let o of e.lines){let i=s.get(o.owner);if(i)for(let r of["count","least","most"])i[r]+=o[r];else s.set(o.owner,{...o,name:t.lineNames[o.
owner]})}return[...s.values(),...e.beams.map((o,i)=>({...o,name:t.beamNames[i]})),...e.regions.map(o=>({...o,name:"Region",isRegion:!0}))].map(o=>({...o,cells:o.spots.map(i=>i%n)}))}var wt=(n,t)=>Hs(n).
filter(({cells:e})=>e.includes(t));function os(n){return[...n.notes].some(t=>t.startsWith("pin:"))?Hs(n).filter(t=>n.notes.has(ot(t.cells,t.isRegion))):[]}function Bt({puzzle:n,verdict:t,playable:e}){
if(n.art.buttons.length)return new Set;let{lines:s,regions:o,numbers:i,filled:r,lit:a}=t,l=[...[...s,...o].filter(({count:d,most:f})=>d>=f),...i.filter(({count:d,most:f})=>d===f)],c=n.rules.apart.filter(
d=>d.some(f=>r.has(f))),h=[...l.flatMap(({spots:d})=>d),...c.flat()];return new Set(h.filter(d=>e.has(d)&&!r.has(d)&&!a.has(d)))}function bt(n,t){let{puzzle:e,verdict:s,playable:o,crossed:i}=n,r=new Set(
[...Bt(n),...s.filled,...s.lit]),a=l=>!r.has(l)&&G(e,l).some(c=>o.has(c)&&!i.has(c));return wt(n,t).map(l=>{let{name:c,count:h,least:d,most:f,cells:u}=l,p=`${h} of ${d<f?"at most ":""}${f}`;return{...l,
text:`${c}: ${p}, ${u.filter(a).length} open`}})}function ns(n){let{pieces:t}=n.puzzle,[e,s]=[t.length>1?"piece":t[0].slice(0,-1),os(n)];return["line","region"].map(i=>{let r=s.filter(({isRegion:p=!1})=>p===
(i==="region"));if(!r.length)return"";let[a,l]=["least","most"].map(p=>r.reduce((m,g)=>m+Math.max(0,g[p]-g.count),0)),c=r.flatMap(p=>p.cells),h=(l&&!a?"take":"need")+(r.length===1?"s":""),d=a===l?"":a?
`${a} to `:"at most ",f=l?L(l,`more ${e}`):`no more ${e}s`,u=new Set(c).size<c.length?" (crossings count twice)":"";return`${L(r.length,i)} ${h} ${d}${f}${u}`}).filter(Boolean).join(" \xB7 ")}var Ws=.42,is=[2,3,1],Mn=[[.56,-.56],[-.56,-.56],[.56,.56]],$n=12;function Gs(n,{automatic:t,conflicts:e,chosen:s=[]},o){let{play:i,puzzle:r,colours:a,fills:l}=n,{writing:c}=r,h=t?[...Bt(i)]:[];if(n.plain&&
h.length&&!o)for(let f of new Set([...h,...i.crossed]))l[f]=q(l[f],a.FADED,.64).map(Math.round);let d=h.filter(f=>!i.crossed.has(f));n.pointed.push(...c.automatic.map(f=>({...f,cells:d})));for(let{cells:f,
detail:u}of et(i.notes,"tint"))n.fill(f,Object.values(c.tints)[Number(u)]);for(let f of s)l[f]=q(l[f],a.LINES[is[0]],.45);zn(n),En(n),Rn(n),e&&In(n)}function zn(n){let{pin:t,pinnedRegion:e}=n.puzzle.writing,
s=n.bands.splice(0);for(let{owner:o,cells:i,isRegion:r}of os(n.play))r||i.length<2?n.outline(i,e,.24):n.stripe(o,0,.7,t,a=>i.includes(a));n.bands.push(...s)}function Tn(n,t){let e=n.cells.findIndex((s,o)=>s!==
t.cells[o]);return e<0?n.cells.length-t.cells.length:n.cells[e]-(t.cells[e]??-1)}function En(n){let t=[];for(let{cells:e,detail:s}of et(n.play.notes,"group").sort(Tn)){let o=is.map((a,l)=>t.filter(c=>c.
lane===l&&e.some(h=>c.cells.includes(h))).length),i=o.indexOf(Math.min(...o)),r=n.colours.LINES[is[i]];t.push({cells:e,lane:i}),n.outline(e,r,.13),n.bands.at(-1).inset+=.13*i,An(n,e,s,r,Mn[i])}}function An(n,t,e,s,[
o,i]){let r=d=>R(n.placement.frames,3*d+2,3),a=[];for(let d of t)a.every(f=>O(r(d),r(f))<=.55)&&a.push(d);let{WHITE:l}=n.colours,c=(d,f,u,p=0)=>n.pointed.push({shape:d,cells:a,colour:f,size:u,offset:[
o+p,i],upright:!0});c("disc",l,.42),c("disc",s,.38);let h=.57/(e.length+1);for(let[d,f]of[...e].entries())c(`text:${f}`,l,h,(d-(e.length-1)/2)*h*1.4)}function Rn(n){let{puzzle:t}=n,{paths:e,vertices:s}=t.
art.sides,o=(l,c)=>{let h=R(e,l,e.length/s.length),d=c*(h.length/2-1);return[0,1].map(f=>(h[2*Math.floor(d)+f]+h[2*Math.ceil(d)+f])/2)},[i,r]=[[],[]];for(let l of et(n.play.notes,"dot")){let c=l.detail.
split(",").map(Number);for(let h of l.cells){let d=Pt(t,h),f=x=>d[x%d.length],u=d.findIndex((x,b)=>c.every((z,$)=>c.includes(s[f(b+$)])));if(u<0)continue;let[p,...m]=c.length===1?[o(f(u),0),o(f(u+d.length-
1),.5),o(f(u),.5)]:[o(f(u),.5),o(f(u),0),o(f(u),1)],g=([x,b])=>Math.atan2(b-p[1],x-p[0]),k=g([0,0]),[y,M]=m.map(x=>g(x)-k).map(x=>Math.atan2(Math.sin(x),Math.cos(x)));i.push(h);for(let x=0;x<=8;x++){let b=k+
y+(M-y)*x/8;r.push(...[Math.cos,Math.sin].map((z,$)=>p[$]+Ws/2*z(b)))}}}let a={cells:i,paths:Float32Array.from(r)};i.length&&n.bands.push({strokes:a,colour:t.writing.dot,width:Ws})}function In(n){let{
verdict:t,colours:e,puzzle:s}=n,o=r=>{for(let a of r)t.held.has(a)&&n.wrong.add(a)};for(let{owner:r,spots:a}of t.lines.filter(l=>l.over))n.stripe(r,1,.2,e.ERROR),o(a);let i=t.faults.apart.map(r=>s.rules.
apart[r]);n.link(i,e.ERROR),o(i.flat());for(let{spots:r}of t.faults.regions)n.outline(r,e.ERROR,.2,1),o(r)}function Ks(n){let[t]=n.colours.LINES,e=new Map(n.verdict.lines.filter(o=>o.under).map(o=>[o.
owner,o])),s=n.bands.splice(0);for(let[o,i]of e)n.stripe(o,2,.1,t),n.plain&&e.size<=$n&&n.labelLine(i,i.spots[0],t);n.bands.push(...s)}function Ys({play:n,puzzle:t},e,s){let o=e==="placed"||e==="cross\
ed"?n.triedIn(s):0;return o?e+(o-1)%t.writing.trials.length:e}var q=(n,t,e)=>n.map((s,o)=>s+(t[o]-s)*e),Qe=n=>n.map(t=>228*(t/255)**1.5),_n=n=>q(n,Qe(n).map(Math.floor),.4).map(Math.round),oe=class{constructor(t,e,{errors:s,cursor:o,page:i,aids:r={}}){let{puzzle:a,
verdict:l}=t;this.play=t,this.puzzle=a,this.verdict=l,this.placement=e,this.art=a.art,this.colours=this.art.palette,this.plain=!a.art.buttons.length&&!a.rules.to_light.length,this.fills=[...l.solved?this.
art.enamels:this.art.fills],this.bricked=new Set(this.art.bricked),this.bands=[],this.pointed=[],this.labels=new Map,this.wrong=new Set(l.faults.beams);let c=!!(i?.areas&&!i.singledOut?.includes(o));this.
showLight(),l.solved?this.showSuccess():s?this.showErrors():Gs(this,r,c),c?js(this,i):i?.wrong?this.showMistakes(i.wrong):o!==null&&!l.solved&&!s&&this.showFocus(o),o!==null&&!l.solved&&this.outline([
o],this.colours.CURSOR,.07),i?.refused&&this.fill(i.refused,this.colours.TOO_MANY);for(let h of this.art.ends)this.bands.unshift({...h,strokes:h});this.glyphs=[...this.clues(),...this.pieces(),...this.
art.lineNumbers],this.glyphs.push(...this.pointed,...this.labelGlyphs())}tint(t,e){this.fills=this.fills.map((s,o)=>t(o)?q(s,e,.72):s)}fill(t,e){for(let s of t)this.fills[s]=e}lineColour(t){return this.
colours.LINES[t%this.colours.LINES.length]}stripe(t,e,s,o=this.lineColour(e),i=()=>!0){let r=this.art.dashes[e%this.art.dashes.length],a=h=>!this.bricked.has(h)&&i(h),l=this.art.stripes[t],c=l.course===
"scattered"?.8:1;this.bands.push({strokes:l,colour:o,width:c*s,dashes:r,only:a})}link(t,e){let s=this.art.links,o=new Set(t.flatMap(([r,a])=>[`${r},${a}`,`${a},${r}`])),i=(r,a)=>o.has(`${r},${s.others[a]}`);
t.length&&this.bands.push({strokes:s,colour:e,width:.4,only:i})}outline(t,e,s,o=0,i=.1+s/2){let[r,{sides:a,dashes:l}]=[new Set(t),this.art],c=(h,d)=>r.has(h)&&!r.has(a.across[d]);this.bands.push({strokes:a,
colour:e,width:s,only:c,dashes:l[o],inset:i})}showLight(){this.fill(this.verdict.lit,this.colours.LIT);for(let{owner:t,spots:e,over:s}of this.verdict.beams.filter(o=>o.count).sort((o,i)=>Number(o.over)-
Number(i.over))){let o=s?this.colours.ERROR:this.colours.BEAM;this.stripe(t,0,s?.27:.17,o,i=>e.includes(i))}}showSuccess(){let t=[...this.verdict.held].filter(e=>e<this.puzzle.size);for(let e of t)this.
fills[e]=q(this.fills[e],this.colours.WHITE,.22);for(let e of this.art.rays)this.pointed.push({...e,cells:t})}showErrors(){let{colours:t,verdict:e,art:s}=this;for(let[r,a]of e.regions.entries()){let l=a.
under?t.TOO_FEW:t.WHITE;this.fill(a.spots,a.over?t.TOO_MANY:l);for(let c of s.labelPlaces[r]){let h=c.find(d=>!e.filled.has(d))??c[0];this.labels.set(h,[a,t.INK])}}let o=[[e.unmet,t.TOO_FEW,t.LINES[0],
"ring",.9],[e.broken,t.TOO_MANY,t.BROKEN_CLUE,"corners",1.1]];for(let[r,a,l,c,h]of o){let d=r.filter(f=>s.solid[f]);this.fill(r,a),this.fill(d,l),this.pointed.push({shape:c,size:h,cells:d,colour:t.WHITE})}
for(let r of e.lines.filter(a=>a.over)){let a=r.spots.filter(c=>e.held.has(c));for(let c of a)this.wrong.add(c);this.stripe(r.owner,1,.2,t.ERROR);let l=s.stripes[r.owner].line.find(c=>e.filled.has(c));
this.labelLine(r,l,t.ERROR)}let i=e.faults.apart.map(r=>this.puzzle.rules.apart[r]);for(let r of i.flat())this.wrong.add(r);this.link(i,t.ERROR),Ks(this)}showMistakes(t){this.wrong=new Set(t),this.fill(
t.map(e=>e%this.puzzle.size),this.colours.TOO_MANY)}showFocus(t){let{verdict:e,colours:s}=this,{cells:o,across:i}=this.art.sides,r=e.numbers.some(({owner:d})=>d===t),a=[...this.puzzle.rules.apart.filter(
d=>d.includes(t)).flat(),...i.filter((d,f)=>r&&o[f]===t)].filter(d=>d>=0&&d!==t);for(let d of new Set(a))this.fills[d]=_n(this.fills[d]);let l=({owner:d})=>this.art.stripes[d].line.includes(t),c=new Map(
e.lines.filter(l).map(d=>[d.owner,d])),h=e.beams.filter(({spots:d})=>d.includes(t));for(let[d,f]of[...c.values(),...h].entries()){let u=m=>!h.length||f.spots.length>1&&f.spots.includes(m),p=s.POINTED_LINES[d%
s.POINTED_LINES.length];this.stripe(f.owner,d,.08,p,u);for(let m of this.plain?this.art.counts[f.owner]:[])this.pointed.push({...m,shape:this.countShape(f)})}}countShape({count:t,least:e,most:s}){let o=`\
text:${t}${e<s?"\u2264":"/"}${s}`;return o in this.art.shapes?o:"text:!"}labelLine(t,e,s){let{line:o,course:i}=this.art.stripes[t.owner],r=[...o],a=d=>R(this.placement.frames,3*d+2,3),l=r.indexOf(e),c=d=>{
let f=Math.abs(d-l);return i==="closed"?Math.min(f,r.length-f):f},[h]=r.map((d,f)=>[d,Math.abs(c(f)-1.9)-3*O(a(d),a(e))+1.5*Number(!this.art.buttons.length&&this.play.crossed.has(d))]).filter(([d])=>d!==
e&&!this.verdict.filled.has(d)&&!this.labels.has(d)&&(this.plain||!this.art.solid[d])).sort((d,f)=>d[1]-f[1]);h&&this.labels.set(h[0],[t,s])}*clues(){yield*this.art.fixed;let t=({over:s,under:o})=>s?"\
exceeded":o?"open":"met",e=new Map(this.verdict.numbers.map(s=>[s.owner,t(s)]));for(let[s,o]of Object.entries(this.art.numbers))for(let i of o)yield{...i,cells:i.cells.filter(r=>e.get(r)===s)}}lookOf(t,e){
let{held:s,filled:o,solved:i}=this.verdict;return s.has(t)?this.wrong.has(t)?"wrong":i?"won":"placed":i||o.has(e)||!this.play.playable.has(t)?null:this.play.crossed.has(t)?this.wrong.has(t)?"wronglyCr\
ossed":"crossed":"open"}*pieces(){let t=this.fills.map((e,s)=>s);for(let[e,s]of this.art.pieces.entries()){let o=t.map(r=>{let a=G(this.puzzle,r)[e];return Ys(this,this.lookOf(a,r),a)}),i=this.puzzle.
writing.looks[e];for(let[r,a]of Object.entries({...s,...i})){let l=t.filter(c=>o[c]===r);for(let c of a)yield{...c,cells:l}}}}*labelGlyphs(){for(let[t,[e,s]]of this.labels){let o=this.verdict.filled.has(
t)||this.plain&&this.play.crossed.has(t),[i,r]=o?[.5,[0,-.6]]:[.76,[0,0]],a={cells:[t],offset:r,upright:!0};yield{...a,shape:"label",colour:s,size:i};let l=this.countShape(e),c=l==="text:!"?.4:.8;yield{
...a,shape:l,colour:this.colours.WHITE,size:c*i}}}};var Ln=70,rs="starbattle3d-colours",qs=matchMedia("(prefers-color-scheme: dark)");function Vs(n,t){let{art:e,fills:s,bands:o,glyphs:i,verdict:r}=n,{setting:a,filters:l,pens:c}=e.schemes[t][r.solved?"s\
olved":"playing"],h=f=>{let[[u,p],[m,g,k]]=[l,f],y=Math.atan2(Math.sqrt(3)*(g-k),2*m-g-k)/(2*Math.PI),[M,x]=[(y+1)*p.length,Math.max(...f)-Math.min(...f)],[b,z]=[0,1].map(T=>p[(Math.floor(M)+T)%p.length]),
$=q(u,q(b,z,M%1),Math.min(x/Ln,1));return f.map((T,A)=>Math.min(255,T*$[A]))},d=f=>({...f,colour:c[`${f.colour}`]??f.colour});return{art:e,setting:a,fills:l?s.map(h):s,bands:o.map(d),glyphs:i.map(d)}}
var yt=class{constructor(t){this.changed=t,this.recall(),qs.addEventListener("change",()=>this.apply()),addEventListener("storage",({key:e})=>{e===rs&&(this.recall(),this.apply())}),this.markPage()}recall(){
this.chosen=D(rs)}get name(){return["light","paper","dusk","night"].includes(this.chosen)?this.chosen:qs.matches?"night":"light"}get dark(){return["dusk","night"].includes(this.name)}choose(t){this.chosen=
t,V(rs,t),this.apply()}markPage(){let{dataset:t,style:e}=document.documentElement;t.theme=e.colorScheme=this.dark?"dark":"light"}apply(){this.markPage(),this.changed()}};function Dt(){try{return decodeURI(location.hash.slice(1))}catch{return location.hash.slice(1)}}function ne(n,t,e){if(/^\d+$/.test(n)){let s=t.filter(({identity:o})=>o===e[Number(n)-1]);return s.find(
({number:o})=>o===Number(n))??s[0]}return t.find(s=>n===s.address||n===`p-${s.identity.slice(0,10)}`)}function ie(n,t){let e=/^(?:print\/)?(\d+)$/.exec(n)?.[1];return e&&Number(e)-1 in t?`Puzzle ${Number(
e)} is no longer in this collection.`:`There is nothing at \u201C${n.slice(0,80)}\u201D in this collection.`}var nt=2,ls=()=>({version:nt,history:[],made:0,seconds:0,hints:0,recorded:!1,solves:[],played:0,rivals:[]}),jt=()=>[new Set,new Set,new Set],ae=n=>Number.isInteger(n)&&n>=0,cs=n=>Number.isFinite(n)&&n>=
0,as=(n,t)=>Array.isArray(n)&&n.every(t),Js=n=>cs(n[0])&&ae(n[1])&&typeof n[2]=="boolean",Nn=n=>cs(n?.seconds)&&ae(n.hints)&&typeof n.day=="string";function Cn(n){if(!Array.isArray(n))return!1;let[t,e,
s=[],o=null,i=[],r=[]]=n;return[t,e,s,r].every(l=>as(l,ae))&&(o===null||Js(o))&&as(i,Us)}function Pn({history:n,made:t,seconds:e}){let s=n.map((i,r)=>i?.length>3?[...i.slice(0,3),[i[3],0,r<t]]:i),o=s.
filter(i=>i?.[3]?.[2]).map(i=>({seconds:i[3][0],hints:0,day:""}));return{...ls(),history:s,made:t,seconds:e,solves:o}}function Ft(n){if(!Array.isArray(n?.history))return null;let t=n.version===1?Pn(n):
n,{version:e,history:s,made:o,seconds:i,hints:r,recorded:a,solves:l,played:c}=t,h=e===nt&&s.every(Cn)&&ae(o)&&o<=s.length&&Js([i,r,a])&&as(l,Nn)&&cs(c),d=Array.isArray(t.rivals)?t.rivals.map(Ft):[];return h&&
d.every(Boolean)?{version:e,history:s,made:o,seconds:i,hints:r,recorded:a,solves:l,played:c,rivals:d}:null}function xt(n,t){for(let e of t)n.delete(e)||n.add(e)}function vt(n,[t,e,,,s=[]]){xt(n[0],t),
xt(n[1],e),xt(n[2],s)}function le(n,t){let e=({seconds:o,hints:i,day:r})=>`${o} ${i} ${r}`,s=new Set(t.map(e));return[...n.filter(o=>!s.has(e(o))),...t]}function*Zs({history:n,made:t}){let e=jt();yield e;
for(let s of n.slice(0,t))vt(e,s),yield e}var Xs=n=>[...Zs(n)].at(-1),Qs=(n,t)=>t.every((e,s)=>e.size<=n[s].size&&[...e].every(o=>n[s].has(o)));function Bn(n,t){for(let e of Zs(n))if([0,1].every(s=>e[s].
size===t[s].size)&&Qs(e,t))return!0;return!1}function re(n,t){let e=[n,t],s=e.map(Xs),o=e.filter((i,r)=>Bn(i,s[1-r]));return o.length===2?t.made>n.made?t:n:o[0]??e.find((i,r)=>Qs(s[r],s[1-r]))}function hs(n,t){
let e=n.history.slice(0,n.made),s=JSON.stringify(t.history.slice(0,n.made))===JSON.stringify(e),[o,i,r]=Xs(n),a=s?[]:[...e,[[...o],[...i],[],null,[...r]]],l=c=>Math.max(t[c],n.recorded?0:n[c]);return{
...n,history:[...a,...t.history],made:a.length+t.made,seconds:l("seconds"),hints:l("hints"),recorded:t.recorded,solves:le(n.solves,t.solves),played:Math.max(n.played,t.played)}}function Ut(n,t){let e={
...n,solves:le(t.solves,n.solves)};for(let o of[{...t,rivals:[]},...t.rivals]){let i=re(e,o);i===o?e=hs(e,o):!i&&!e.rivals.some(r=>re(r,o)===r)&&(e.rivals=[...e.rivals.filter(r=>!re(r,o)),o])}let s=e.
rivals.filter(o=>re(e,o)!==e);return{...e,rivals:s}}var _=(n,t)=>[...n].filter(e=>!t.has(e)),K=(n,t)=>[..._(n,t),..._(t,n)],to=(n,t)=>new Set(n.filter(e=>e.some(s=>t.has(s))).flat()),Ht=(n,t)=>to(n.moves.exclusive,new Set([...t,...n.given]));function ds(n,t,e,s,o){
let i=G(n,e),r=l=>i.reduce((c,h,d)=>c+(Number(l.has(h))<<d),0),a=n.moves.clicks[[...t.map(r),s,o].join()];for(let[l,c]of t.entries())for(let[h,d]of i.entries())a[l]>>h&1?c.add(d):c.delete(d)}function eo(n,[
t,e],s){let o=to(n.moves.exclusive,new Set(s));return _(o,Ht(n,t)).filter(i=>e.has(i))}function ce(n,[t,e]){let s=new Set(n.playable),o=i=>s.has(i)&&!e.has(i);for(;;){for(let a of _(Ht(n,t),t))o(a)&&e.
add(a);let i=new Set([...t,...n.given]),r=n.moves.needed.filter(a=>!a.some(l=>i.has(l))).map(a=>a.filter(o)).find(a=>a.length===1);if(!r)return;t.add(r[0])}}function fs(n,[,,t=[],,,e=[]],s,o){let[i,r]=o.
map((d,f)=>_(d,s[f])),a=Ht(n,o[0]),l=r.filter(d=>!a.has(d)||t.includes(d));if(t.length)return[[],l];let c=d=>{let f=o.map((u,p)=>new Set(_(u,new Set([i,r][p]))));return f[0].add(d),ce(n,f),f.every((u,p)=>!K(
u,o[p]).length)},h=!e.length&&i.length>1?i.find(c):void 0;return[h===void 0?_(i,new Set(e)):[h],l]}var he=n=>n.startsWith("trial:"),so=(n,[t,e])=>[t,e].map((s,o)=>new Set(K(n[o],new Set(s))));function Dn(){let n=new Date;return new Date(n.getTime()-n.getTimezoneOffset()*6e4).toISOString().slice(0,10)}
var kt=class n{constructor(t,{options:e={followOn:!0},guide:s=null,progress:o=null}={}){this.puzzle=t,this.options=e,this.guide=s,this.progress=o,this.playable=new Set(t.playable),this.settled=0,this.
hintedAt=null,this.ahead=!1,this.load(o?.news()),this.noteSolve("")&&this.save()}load(t){let e={...ls(),...t};this.history=e.history,this.historyIndex=e.made,this.seconds=e.seconds,this.hints=e.hints,
this.recorded=e.recorded,this.solves=e.solves,this.played=e.played,this.otherRecords=e.rivals,this.strokeIsOpen=!1,this.passing=null,this.replay(),this.verdict=lt(this.puzzle,this.placed,this.crossed)}get record(){
let{history:t,seconds:e,hints:s,recorded:o,solves:i,played:r}=this,[a,l,c]=[nt,this.historyIndex,this.otherRecords];return{version:a,history:t,made:l,seconds:e,hints:s,recorded:o,solves:i,played:r,rivals:c}}replay(){
let t=jt(),e=new Map;for(let[s,o]of this.history.slice(0,this.historyIndex).entries()){for(let i of o[4]?.filter(he)??[]){let[r,a,l]=[new Set(t[0]),new Set(t[1]),new Set(t[2])];e.delete(i)||e.set(i,{placed:r,
crossed:a,notes:l,historyIndex:s})}vt(t,o)}this.placed=t[0],this.crossed=t[1],this.notes=t[2],this.trials=[...e.values()]}catchUp(){let t=this.progress?.news();if(!t)return!1;let e=({history:i,made:r})=>JSON.
stringify([i,r]),s=le(t.solves,this.solves);if(e(t)===e(this.record)){this.seconds=Math.max(this.seconds,t.seconds),this.hints=Math.max(this.hints,t.hints);let i=t.rivals.length!==this.otherRecords.length;
return this.solves=s,this.otherRecords=t.rivals,this.recorded=this.recorded||t.recorded,i}let{ahead:o}=this;return this.load(o?Ut(this.record,t):{...t,solves:s}),(this.noteSolve("")||o)&&this.save(),!0}get otherPlay(){
let t=new n(this.puzzle);return t.load(this.otherRecords[0]),t}choose(t){let[e,...s]=this.otherRecords;this.load({...t?hs(this.record,e):this.record,rivals:s}),this.save()}save(){this.catchUp()||(this.
progress?.write(this.record),this.ahead&&=this.unsaved)}get unsaved(){return!!this.progress?.trouble}get running(){return!this.verdict.solved}position(){return[new Set(this.placed),new Set(this.crossed)]}click(t,e,s){
if(!this.playable.has(t))return;let[o,i]=this.position();ds(this.puzzle,[o,i],t,e,s);let r=eo(this.puzzle,[o,i],_(this.placed,o)),[,a]=r.length?this.ownPosition():[];for(let l of r)a.has(l)||i.delete(
l);this.make(o,i)}toggleCandidate(t,e){this.click(t,this.crossed.has(e*this.puzzle.size+t)?0:1,e)}cycle(t,e){let s=G(this.puzzle,t),[o,i,r]=[s[0],s.at(-1),s.length===1],a=s.some(l=>this.placed.has(l));
if(e>=0&&!a)this.toggleCandidate(t,e);else if(this.placed.has(i))this.click(t,2,-1);else if(a||this.crossed.has(o)&&(r||!this.crossed.has(i)))this.passing===t&&this.undo(),this.click(t,r?0:1,-1);else{
let[l,c]=[this.historyIndex,r?1:0];if(this.guide?.allows?.(this,i)){let h=this.position();ds(this.puzzle,h,t,c,-1),this.moveTo(h[0],h[1])}else this.click(t,c,-1);this.passing=this.historyIndex>l?t:null}}ownPosition(){
if(!this.puzzle.moves.exclusive.length)return this.position();let[t,e]=[0,1].map(()=>[new Set,new Set]),s=new Map;for(let o of this.history.slice(0,this.historyIndex)){let i=so(t,o),r=o[4]?.filter(he)??
[],a=s.get([...s.keys()].find(c=>r.includes(c)));for(let c of r)s.delete(c)||s.set(c,[t,e]);a&&o[0].length+o[1].length&&([t,e]=a);let l=fs(this.puzzle,o,t,i);e=i.map((c,h)=>new Set([...e[h],...l[h]].filter(
d=>c.has(d)))),t=i}return e}beginStroke(t,e=-1){let s=i=>G(this.puzzle,i).filter((r,a)=>e<0||a===e),o=!s(t).every(i=>this.crossed.has(i));this.stroke={painting:o,spotsAt:s,start:this.position(),filled:this.
verdict.filled,covered:new Set},this.strokeIsOpen=!1,this.extendStroke([t])}extendStroke(t){let{stroke:e,verdict:s}=this;this.strokeIsOpen||Object.assign(e,{start:this.position(),filled:s.filled,covered:new Set});
let[o,i]=e.start.map(c=>new Set(c)),a=_(_(t,e.filled).flatMap(e.spotsAt),e.covered).filter(c=>this.playable.has(c)&&i.has(c)!==e.painting);if(!a.length)return!1;this.strokeIsOpen&&this.undo();for(let c of a)
e.covered.add(c);xt(i,e.covered);let l=this.historyIndex;return this.make(o,i),this.strokeIsOpen=this.historyIndex>Math.max(l,this.settled),!0}make(t,e,s=!0){if(this.guide){if(!K(this.placed,t).length&&
!K(this.crossed,e).length)return;let o=this.guide.judge(this,[t,e]);this.moveTo(o[0],o[1]),this.guide.moved?.(this);return}this.makeFrom(this,t,e,{follow:s})}accept([t,e],s){this.trials.length?this.leave(
this.trials[0],t,e,s):this.make(t,e,s)}positions(){let[t,e]=[jt(),new Set],s=[[new Set,new Set]];for(let o of this.history.slice(0,this.historyIndex)){vt(t,o),xt(e,o[4]?.filter(he)??[]);let[i,r]=s.at(
-1);!e.size&&(K(i,t[0]).length||K(r,t[1]).length)&&s.push([new Set(t[0]),new Set(t[1])])}return s}makeFrom(t,e,s,{follow:o=!0,notes:i=[]}={}){let[r,a]=[_(e,t.placed),_(s,t.crossed)],l=new Set(e);o&&this.
options.followOn&&(r.length||a.length)&&ce(this.puzzle,[e,s]);let c=Ht(this.puzzle,e),h=r.length?[]:a.filter(d=>c.has(d));this.moveTo(e,s,{byHand:h,notes:i,forced:_(e,l)})}cleared(t){let e=this.ownPosition(),
s=e[0].size+e[1].size<this.placed.size+this.crossed.size,o=e.map(i=>new Set(_(i,new Set(t))));return s&&o.some(i=>i.size)&&ce(this.puzzle,o),o}settle(t,e){this.moveTo(t,e),this.history.length=this.historyIndex,
this.settled=this.historyIndex}write(t,e=!1){if(this.strokeIsOpen&&=e,!K(t,this.notes).length)return;this.strokeIsOpen&&this.undo();let s=this.historyIndex;this.moveTo(this.placed,this.crossed,{notes:K(
t,this.notes)}),this.strokeIsOpen=this.historyIndex>s}triedIn(t){let e=this.placed.has(t)?"placed":"crossed";return this.verdict.solved||!this[e].has(t)?0:this.trials.findLastIndex(s=>!s[e].has(t))+1}get depth(){
return Math.max(0,...et(this.notes,"trial").map(({detail:t})=>Number(t)))}beginTrial(){this.guide?this.guide.refuseTrial?.():this.write(new Set([...this.notes,`trial::${this.depth+1}`]))}keepTrial(){this.
write(new Set(_(this.notes,new Set([`trial::${this.depth}`]))))}discardTrial(t=!1){let e=this.trials.at(-1);if(!e)return;let s=new Set([...e.crossed,...t?this.supposed:[]]);this.leave(e,new Set(e.placed),
s,!0)}get supposed(){let t=this.trials.at(-1),s=this.history.slice(t?.historyIndex??this.historyIndex,this.historyIndex).find(([a,l])=>a.length||l.length);if(!s)return[];let o=[t.placed,t.crossed],i=so(
o,s),[r]=fs(this.puzzle,s,o,i);return r.length===1&&this.placed.has(r[0])?r:[]}leave(t,e,s,o){let i=K(this.notes,t.notes).filter(r=>!r.startsWith("pin:"));this.makeFrom(t,e,s,{follow:o,notes:i})}beforeTrials(){
let[t]=this.trials;return t?Object.assign(Object.create(this),t,{trials:[],verdict:lt(this.puzzle,t.placed,t.crossed)}):this}countHint(){let t=JSON.stringify(this.position().map(e=>[...e].sort()));t===
this.hintedAt||this.verdict.solved||(this.hintedAt=t,this.hints++,this.save())}noteSolve(t){if(!this.verdict.solved||this.recorded)return!1;let e={seconds:Math.round(this.seconds*10)/10,hints:this.hints,
day:t};return this.solves=[...this.solves,e],this.recorded=!0,!0}moveTo(t,e,{byHand:s=[],other:o=null,notes:i=[],forced:r=[]}={}){let a=[K(this.placed,t),K(this.crossed,e),s,o,i,r];if(!(!a[0].length&&
!a[1].length&&!i.length)){for(;a.length>2&&!a.at(-1)?.length;)a.pop();this.history.splice(this.historyIndex,1/0,a),this.redo()}}restart(){let t=jt();for(let s of this.history.slice(0,this.settled))vt(
t,s);let e=this.verdict.solved&&!this.guide?[0,0,!1]:null;this.moveTo(t[0],t[1],{other:e,notes:[...this.notes]})}undo(){this.historyIndex>this.settled&&this.arrive(this.history[--this.historyIndex])}redo(){
this.historyIndex<this.history.length&&this.arrive(this.history[this.historyIndex++])}arrive(t){let[,,,e,s]=t;e&&(t[3]=[this.seconds,this.hints,this.recorded],[this.seconds,this.hints,this.recorded]=e,
this.hintedAt=null),s?.some(he)?this.replay():vt([this.placed,this.crossed,this.notes],t),this.verdict=lt(this.puzzle,this.placed,this.crossed),this.noteSolve(Dn()),this.ahead=!0,this.strokeIsOpen=!1,
this.passing=null,this.played=Date.now(),this.save()}};var jn=n=>`starbattle3d:${n}`,dt=n=>`starbattle3d:progress:${n}`,no=/^starbattle3d:(?:progress:)?([0-9a-f]{8,})$/,io="starbattle3d-browser-progress",us=2e7,St=new Map,oo=!1;function de(n){let t=D(dt(n)),
e=J(t),s=Ft(e),o=e?.version>nt,i=o?null:s??Ft(J(D(jn(n)))),r=St.get(n);return r&&(i=i&&t!==r.text?Ut(r.record,i):r.record),{record:i,barred:o,damaged:s||o?null:t}}function ro(n,t,{damaged:e}){e&&localStorage.
setItem(`starbattle3d:damaged:${n}`,e),localStorage.setItem(dt(n),JSON.stringify(t)),oo||navigator.storage?.persist?.().catch(()=>{}),oo=!0}function Fn(){try{return Object.keys(localStorage).map(n=>no.
exec(n)?.[1]).filter(Boolean)}catch{return[]}}function fe(n){let{record:t}=de(n);if(!t?.made&&!t?.solves.length)return null;let{solves:e,seconds:s,played:o}=t,i=e.filter(a=>!a.hints).map(a=>a.seconds);
return{completion:i.length?"solved":e.length?"helped":"begun",best:i.length?Math.min(...i):null,solves:e,seconds:s,played:o}}function ao(){let t=[...Fn(),...St.keys()].sort().map(s=>[s,de(s).record]),
e=Object.fromEntries(t.filter(([,s])=>s));return JSON.stringify({format:io,version:nt,puzzles:e})}function lo(n){let t=r=>new Error(`${r} Nothing was changed.`);if(n.length>us)throw t("This file is to\
o large to be progress.");let e=J(n.trim());if(e?.format!==io)throw t("This is not a whole file of progress that was saved from one of these pages.");if(e.version>nt)throw t("This file needs a newer v\
ersion of the page.");if(e.puzzles?.constructor!==Object)throw t("This file has no list of puzzles.");let s=Object.entries(e.puzzles).map(([r,a],l)=>{let[c,h]=[Ft(a),de(r)];if(!c||no.exec(dt(r))?.[1]!==
r)throw t(`The progress of puzzle ${l+1} in this file is damaged.`);if(h.barred)throw t("This browser has progress from a newer version of the page.");let d=h.record?Ut(h.record,c):c;return{identity:r,
merged:d,stored:h,before:D(dt(r))}}),o=[];try{for(let r of s)ro(r.identity,r.merged,r.stored),o.unshift(r)}catch{for(let{identity:r,before:a}of o)a===null?localStorage.removeItem(dt(r)):localStorage.setItem(
dt(r),a);throw t("This browser has no room for the progress, or does not keep any.")}for(let{identity:r}of s)St.delete(r);let i=s.filter(({merged:r})=>r.rivals.length).length;return{count:s.length,disputed:i}}
var Ot=class{constructor(t){this.puzzle=t,this.identity=t.identity,this.stored={},this.seen=void 0}get text(){return D(dt(this.identity))}news(){let{text:t}=this;if(t===this.seen)return null;this.seen=
t,this.stored=de(this.identity);let{record:e}=this.stored;return e&&this.fitted(e)}fitted(t){let e=new Set(this.puzzle.playable),s=r=>typeof r=="string"?ss(r).cells.every(a=>a<this.puzzle.size):e.has(
r),o=r=>r.slice(0,6).map((a,l)=>l===3?a:a.filter(s)),i=t.history.map(o);return{...t,history:i,rivals:t.rivals.map(r=>this.fitted(r))}}get trouble(){return this.stored.barred?"This browser has progress\
 from a newer version of the page.":St.get(this.identity)?.cause}write(t){let{identity:e,text:s}=this,o=i=>St.set(e,{record:structuredClone(t),text:s,cause:i});if(this.stored.barred)return o();try{ro(
e,t,this.stored),St.delete(e),this.seen=this.text}catch(i){o(i.name==="QuotaExceededError"?"This browser's storage is full.":"This browser gives the page no storage.")}}};var Un=719163,co=864e5,pe=n=>fe(n.identity)?.completion??"new",ft=n=>["solved","helped"].includes(pe(n));function ho({identity:n},t){let e=Number.parseInt(n.slice(0,8),16)^t;for(let s=0;s<3;s++)e=Math.
imul(e^e>>>16,73244475);return e>>>0}var fo=n=>Date.UTC(n.getFullYear(),n.getMonth(),n.getDate()),ue=class{constructor(t){this.title=t.title,this.games=t.games,this.families=t.families,this.levels=t.levels,
this.numbers=t.numbers,this.site=t.site;let e=t.shelves.map(s=>({...s,puzzles:[]}));this.entries=t.puzzles.map(s=>({...s,shelf:e[s.shelf]})),this.puzzles=this.entries.filter(s=>!s.retired);for(let s of this.
puzzles)s.shelf.puzzles.push(s);this.tour=(t.site?.tour??[]).map(s=>this.entries[s]),this.shelves=e.filter(s=>s.puzzles.length)}find(t){return this.site&&t==="today"?this.ofTheDay(new Date):ne(t,this.
entries,this.numbers)}async judgeOldProgress(t){let e=o=>o?.completion==="begun"&&!o.played,s=this.puzzles.filter(o=>e(fe(o.identity)));await Promise.allSettled(s.map(async({address:o})=>{let i=await t.
playable(`puzzles/${o}`);return new kt(i,{progress:new Ot(i)})}))}nameOf(t){return`${this.tour.indexOf(t)+1||t.number}. ${t.title||t.shelf.title}`}after(t){if(this.tour.includes(t))return this.tour[this.
tour.indexOf(t)+1];let e=this.puzzles.indexOf(t);return[...this.puzzles.slice(e+1),...this.puzzles].find(o=>o.address!==t.address&&!ft(o))}streak(t){let e=this.entries.flatMap(({identity:a})=>fe(a)?.solves??
[]),s=new Set(e.map(({day:a})=>Date.parse(a))),o=a=>s.has(fo(t)-a*co),i=o(0)?0:1,r=0;for(;o(i+r);)r++;return r}ofTheDay(t){let{rota:e}=this.site,s=fo(t)/co+Un;return e[s%e.length].map(i=>this.entries[i]).
reduce((i,r)=>ho(r,s)>ho(i,s)?r:i)}};var uo=`starbattle3d-bookmark:${location.pathname.replace(/index\.html$/,"")}`,me=()=>({...J(D(uo))}),po=n=>V(uo,JSON.stringify(n));function v(n,t,...e){let[s,...o]=n.split("."),i=Object.assign(document.createElement(s),t);return i.classList.add(...o),i.append(...e.flat().filter(Boolean)),i}var Z=(n,t,...e)=>v(`a.${t}`,{href:`#${encodeURI(
n)}`},...e),Wt=(n,t)=>v("button.chip",{type:"button",onclick:t},n),Gt=(...n)=>n.filter(Boolean).join(" \xB7 ");var w=n=>document.getElementById(n),Hn={star:"M12 2.5 14.8 8.9 21.7 9.6 16.5 14.2 18 21 12 17.5 6 21 7.5 14.2 2.3 9.6 9.2 8.9z",bulb:"M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 20.5h4",sun:"M4.5\
 12a7.5 7.5 0 1 0 0-.01z",cloud:"M5.5 5.5h13v13h-13z",cross:"M6 6l12 12M18 6 6 18",struck:"M3 21 21 3",look:"M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM9 12a3 3 0 1 0 0-.01",notes:"M4 20l1-5L16 4l4 4L9 19zM13\
.5 6.5l4 4",colour:"M12 3c3 4.5 6 7.5 6 11.5a6 6 0 0 1-12 0C6 10.5 9 7.5 12 3z",dot:"M12 3v5m0 8v5M3 12h5m8 0h5M9 12a3 3 0 1 0 0-.01M11 12a1 1 0 1 0 0-.01",group:"M4 4h16v8h-8v8H4zM15.5 16.5 17.5 15v6",
pin:"M8 3h8M9.5 3v7L6 14h12l-3.5-4V3M12 14v7",trial:"M9 3h6M10 3v6L4.5 20h15L14 9V3M7.5 15h9",undo:"M8.5 5 4 9.5 8.5 14M4 9.5h11a4.75 4.75 0 0 1 0 9.5h-5",redo:"M15.5 5 20 9.5 15.5 14M20 9.5H9A4.75 4.\
75 0 0 0 9 19h5",print:"M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",house:"M3.5 11.5 12 4l8.5 7.5M6 9.5V20h4.5v-5.5h3V20H18V9.5",view:"M3 12a9 9 0 1 0 0-.01M12 3v18M12 7.5h7.5M12 12h9M12 16.5h7.5",hint:"\
M3 12a9 9 0 1 0 0-.01M9.3 9.5c0-3.3 5.4-3.3 5.4 0 0 2-2.7 2-2.7 4.3M12 16.8v.1",menu:"M4 6.5h16M4 12h16M4 17.5h16"};function Mt(n){let[t,e]=["svg","path"].map(s=>document.createElementNS("http://www.w\
3.org/2000/svg",s));return t.setAttribute("viewBox","0 0 24 24"),t.setAttribute("aria-hidden","true"),e.setAttribute("d",n.replace(/\w+/g,s=>Hn[s])),t.append(e),t}function H(n,t){let{label:e,keys:s}=n.
table[t],o=()=>n.handle({type:"Commanded",command:t});return{id:t,label:e,title:s.join(" or "),run:o}}function it(n,t){let e=JSON.stringify(t.map(({id:s,icon:o,label:i})=>[s??i,o]));if(n.dataset.kinds!==
e){n.dataset.kinds=e;let s=t.map(({id:o,icon:i})=>{let r=[...i?[Mt(i)]:[],v("span",{})];return v("button",{type:"button",...o&&{id:o}},...r)});n.replaceChildren(...s)}for(let[s,{label:o,run:i,title:r="",
pressed:a,disabled:l,swatch:c}]of t.entries()){let h=n.querySelectorAll("button")[s];Object.assign(h,{title:r,disabled:l,onclick:()=>i(),ariaPressed:a??null}),h.textContent!==o&&(h.lastChild.textContent=
o),h.classList.toggle("swatch",!!c),c&&h.style.setProperty("--swatch",`rgb(${c})`)}n.hidden=!t.length}function mo(n,t){let{open:e,lit:s,filled:o}=lt(n,t,new Set),i=n.playable.filter(r=>!e.has(r)&&!t.has(r));return{all:i,plain:i.filter(r=>!s.has(r)&&!o.has(r%n.size))}}var ge=class{constructor(t){this.puzzle=
t,this.taught=t.lesson,this.tasksDone=0,this.reply="",this.refused=[],this.solution=new Set(this.taught.solution)}get task(){return this.taught.tasks[this.tasksDone]}get hasHelped(){return!!(this.task&&
this.reply.endsWith(this.task.help))}begin(t){let{place:e,cross:s}=this.taught.start;this.settle(t,[new Set(e),new Set(s)])}help(){return this.task?.answers.length?(this.giveHelp(),!0):!1}giveHelp(){this.
showingAnswer=this.hasHelped,this.reply=this.task.help,this.refused=[]}refuseTrial(){this.reply="A lesson takes back wrong moves by itself, so it has no trials."}judge(t,e){let s=t.position(),o=e.map(
(l,c)=>_(l,s[c])),i=this.allowed(t),r=o.map((l,c)=>l.filter(h=>!i[c](h)));this.reply="",this.refused=r.flat();let a=([l,c])=>[new Set([...l].filter(h=>this.solution.has(h))),new Set(_(c,this.solution))];
return this.refused.length?(this.reply=`${this.objection(t,r)} ${this.task?.help??""}`.trim(),a([s[0],[...s[1],...o[1].filter(i[1])]])):this.settled.some((l,c)=>_(l,e[c]).length)?(this.reply="That cel\
l is already settled, so it stays as it is.",a(s)):o[0].length?this.assisted(a(e)):a(e)}allows(t,e){return this.allowed(t)[0](e)}moved(t){let e=({answers:s})=>s.length&&!this.missing(t).flat().length;
for(;this.task&&(t.verdict.solved||e(this.task));)this.tasksDone++,this.reply="",this.refused=[],this.showingAnswer=!1,this.settle(t,t.position())}settle(t,e){this.settled=this.assisted(e),t.settle(this.
settled[0],this.settled[1])}assisted([t,e]){return this.task&&!this.task.assisted?[t,e]:[t,new Set([...e,...mo(this.puzzle,t).plain])]}missing(t){let e=(this.task?.answers??[]).map(({place:o,cross:i})=>{
let r=[_(o,t.placed),_(i,t.crossed)],a=r.flat().length;return{rest:r,count:a,begun:a<o.length+i.length}});return[...e.filter(({begun:o})=>o).sort((o,i)=>o.count-i.count),...e][0]?.rest??[[],[]]}allowed(t){
let{solution:e,task:s}=this;if(!s?.answers.length)return[i=>e.has(i),i=>!e.has(i)];let o=mo(this.puzzle,t.placed).all;return[s.answers.flatMap(({place:i})=>i),[...s.answers.flatMap(({cross:i})=>i),...o]].
map(i=>r=>i.includes(r))}objection(t,[e,s]){let{puzzle:o,solution:i}=this,r=u=>u%o.size,a=new Set(this.missing(t).flat().map(r));if([...e,...s].every(u=>a.has(r(u))))return"That is the right cell, but\
 the wrong move for it.";if(e.every(u=>i.has(u))&&!s.some(u=>i.has(u)))return"That happens to be true, but it is not what this step shows.";let l=[new Set([...t.placed,...e]),new Set([...t.crossed,...s])],
c=lt(o,l[0],l[1]),{apart:h,lines:d,regions:f}=c.faults;return[h,d,f,c.broken].some(u=>u.length)?`Not there. That would leave ${ee(o,c)}`:e.length?"Not there: it breaks no rule yet, but the puzzle coul\
d not be finished.":"That cannot be ruled out."}};var ut=["primary","secondary","middle"],ps=["colour","dot","group","pin"];function $t({pieces:n,art:t,writing:e}){let s=(o,i)=>n.map((r,a)=>{let[l,c]=[r.slice(0,-1),e.symbols[a]];return{id:o+a,kind:o,
piece:a,noun:l,symbol:c,label:i(l)}});return[...s("piece",U),...s("mark",o=>t.buttons.length?`No ${o}`:"Mark")]}var we=class{constructor(t){this.play=t,this.notes=new se(t),this.lastForNotes="colour",
this.number=1,this.take("piece")}take(t,e=0){this.kind=t,this.piece=e,this.pinning=null,this.notes.chosen=new Set,this.writing&&(this.lastForNotes=t)}get writing(){return ps.includes(this.kind)}get paints(){
return["mark","colour","group"].includes(this.kind)&&!this.play.verdict.solved}get hasButtons(){return this.play.puzzle.art.buttons.length>0}click({cell:t,click:e,button:s,rim_place:o,byFinger:i}){let{
play:r,kind:a,piece:l}=this,c=e==="primary";a==="pin"?this.pinning=t:this.writing?this.notes.click(a,t,c,o?2*o[0]+Number(o[1]):null):a==="mark"&&c||i&&e==="secondary"?this.toggleMark(t,l):c&&!l&&r.options.
oneButton?r.cycle(t,i?-1:s??-1):i||l&&c?r.click(t,l,-1):r.click(t,ut.indexOf(e),s??-1)}typeDigit(t,e){let{writing:s,art:o}=this.play.puzzle,i=r=>t>=1&&t<=r;this.kind==="group"?this.notes.finishGroup(t):
this.kind==="pin"?this.pin(t-1):this.kind==="colour"?i(Object.keys(s.tints).length)&&(this.notes.colour=t-1):!this.writing&&e!==null&&i(o.buttons.length)&&this.toggleMark(e,t-1)}toggleMark(t,e){let{play:s}=this;
this.hasButtons?s.verdict.filled.has(t)||s.toggleCandidate(t,e):s.click(t,1,-1)}stroke(t,e){let{play:s,kind:o,notes:i}=this;return o==="look"?()=>{}:this.writing?(i.beginStroke(o,t),r=>i.extendStroke(
o,r)):(s.beginStroke(t,o==="mark"?this.piece:e),r=>s.extendStroke(r))}pin(t){let e=wt(this.play,this.pinning)[t];e&&this.notes.flip(ot(e.cells,e.isRegion))}unpinAll(){this.notes.flip(...et(this.play.notes,
"pin").map(({note:t})=>t))}};function Wn(n){let t={look:"choose Look and tap",hint:"tap Hint",trackpad:""};for(let{kind:e,noun:s,label:o}of $t(n))t[`${e==="piece"?"place":"mark"} ${s}`]=`choose ${o} and tap`;return t}function Gn({
pieces:n,art:t,lesson:e},s){let[o,i]=[s?"tap":"click",n.map(a=>a.slice(0,-1))];if(!t.buttons.length)return{[`mark ${i[0]}`]:o,[`place ${i[0]}`]:`${o} twice on`,trackpad:""};let r={[`place ${i[1]}`]:`${o}\
 until a ${i[1]} shows in`,trackpad:""};for(let a of s?[]:i.map(l=>`mark ${l}`))r[a]=e.mouseWords[a].replace("right ","");return r}function go(n,{puzzle:t,options:e},s){let o={...s?Wn(t):t.lesson.mouseWords,
...e.oneButton&&Gn(t,s)};return n.replace(/\{([\w ]+)\}/g,(i,r)=>{let a=o[r.toLowerCase()];return r===r.toLowerCase()?a:U(a)})}var wo="starbattle3d-lessons",bo=[],pt=()=>new Set([...D(wo)?.split(" ")??[],...bo]);function be(n){let t=new Set([...pt(),...n]);V(wo,[...t].join(" "))||bo.push(...n)}var yo=(n,t)=>go(n,t,matchMedia("(pointer: coarse)").matches),ye=class extends ge{constructor(t,e){super(t),this.onward=e}moved(t){super.moved(t),this.task||be([this.taught.id])}explanation(t){let{task:e,
taught:s,onward:o}=this;if(!e)return{pages:[{title:"Lesson done",text:yo(s.moral,t),success:!0}],offer:o.label,accept:o.run,lasting:!0};let i=this.hasHelped?e.answers.length?"Show me":void 0:"Help me";
return{pages:[this.taskPage(t)],offer:i,accept:()=>this.giveHelp(),lasting:!0}}taskPage(t){let{task:e,taught:s,reply:o,refused:i}=this,r=this.missing(t),[a,l]=this.showingAnswer?r:[[],[]],c=r.flat().length,
h=`Step ${this.tasksDone+1} of ${s.tasks.length}`,d={title:c?`${h} \xB7 ${L(c,"move")} to go`:h,text:yo(o?`${o}

${e.text}`:e.text,t),refused:i.map(m=>m%t.puzzle.size)};d.namesTool=/[Cc]hoose [A-Z][\w ]+ and tap/.test(d.text);let f=this.hasHelped?e.helpLook:e.look;if(!f.areas.length&&!this.showingAnswer)return d;
let u={placed:a,crossed:l,concluded:[...a,...l]};Object.assign(d,f,u,{aim:[],ringed:[],known:[],tags:[]}),!i.length&&!this.showingAnswer&&(d.singledOut=f.areas.flatMap(({cells:m})=>m.length===1?m:[]));
let p=JSON.stringify(f.areas);return d.still=p===this.shownAreas,this.shownAreas=p,d}};function ms(n,t,e){let s=URL.createObjectURL(new Blob([e],{type:t}));v("a",{href:s,download:n}).click(),setTimeout(()=>URL.revokeObjectURL(s),6e4)}function Kn(){let n={...JSON.parse(ao()),lessons:[...pt()]};
ms("starbattle3d-progress.json","application/json",JSON.stringify(n))}var zt={label:"Save progress",run:Kn};async function Yn(n,t){try{let e=await n.slice(0,us+1).text(),{count:s,disputed:o}=lo(e),{lessons:i}=JSON.
parse(e.trim());Array.isArray(i)&&be(i.filter(c=>/^[\w-]{1,60}$/.test(c)));let r=`The progress of ${L(s,"puzzle")} was added to what this browser had.`,a=o>1?"each":"it",l=`In ${L(o,"puzzle")} the two\
 differ. Open ${a} to choose.`;t(o?`${r} ${l}`:r)}catch(e){t(e.message)}}function xe(n){function t(){let e=Object.assign(document.createElement("input"),{type:"file",accept:".json",hidden:!0});e.oncancel=
()=>e.remove(),e.onchange=()=>Yn(e.files[0],n).then(()=>e.remove()),document.body.appendChild(e).click()}return[zt,{label:"Load progress",run:t}]}var qn=48,Vn={solved:"\u2713 Solved",helped:"\u2713 With hints",begun:"Begun"},ve=n=>n?U(n):"Not graded",ke=n=>`${n.filter(ft).length} of ${n.length} solved`,Se=({address:n})=>n.split("/",2).join("/"),
xo=(n,t,e)=>Object.assign(Z(n,"chip",t),{ariaCurrent:e?"page":null}),gs=n=>v("div.tiles",{},n);function vo(n,t,e,s,o){return t.flatMap(i=>{let r=n.filter(a=>e(a)===i);return r.length?[s(i,r),gs(r.map(
o))]:[]})}function mt(n,t,...e){let s=t&&Object.assign(Z(t,"chip","\u2039 Back"),{id:"way-back"});return v("div.bar",{},s,v("h1",{tabIndex:-1},n),...e)}var Oe=class{constructor(t,e){this.catalogue=t,this.
ending=e,this.large=t.puzzles.length>qn,this.watcher=new IntersectionObserver(s=>{for(let{target:o,isIntersecting:i}of s)i&&o.setAttribute("src",o.getAttribute("data-src"))},{rootMargin:"200px"})}placeOf(t){
let{shelf:e}=t;return this.catalogue.tour.includes(t)?"tour":this.large&&e.puzzles.length?`board/${e.address}`:"puzzles"}home(t,e,s){let{title:o,games:i,puzzles:r,site:a,tour:l}=this.catalogue,c=Object.
hasOwn(i,t)?t:Object.keys(i)[0],h=e&&pe(e)==="begun",d=a?.lessons.length&&this.courseFeature(),f=!pt().size&&!h&&!r.some(ft),u=[f&&d,h&&this.feature("Continue",e.address,e,this.factsOf(e)),a&&this.dailyFeature(),
l.length&&this.tourFeature(),!f&&d],p=[mt(o,null,v("span.quiet",{},ke(r))),v("div.features.first",{},u),...this.large?this.boards(c):this.everyShelf(),v("div.transfer",{},v("p.quiet",{},"Your progress\
 stays in this browser. A file takes it to another device."),xe(s).map(({label:m,run:g})=>Wt(m,g)),v("p",{id:"transfer-outcome",role:"status"}))];return{title:o,content:p}}everyShelf(){let{games:t,levels:e,
shelves:s}=this.catalogue,o=(a,l)=>e.indexOf(a.level)-e.indexOf(l.level),i=({title:a,rule:l,game:c,puzzles:h})=>[v("h2",{},a,v("span.quiet",{},Gt(t[c],l))),gs(h.toSorted(o).map(d=>this.tile(d,ve(d.level))))],
r=s.map(a=>v("div",{},i(a)));return[v("div.shelves",{},r)]}boards(t){let{games:e,families:s,shelves:o}=this.catalogue,i=Object.entries(e).map(([h,d])=>xo(`puzzles/${h}`,d,h===t)),r=h=>{let[{address:d,
title:f},u]=[h[0],h.flatMap(g=>g.puzzles)],p=v("span.quiet",{},`${u.filter(ft).length} of ${u.length}`),m=[this.image(u[0]),v("b",{},f),p];return v("div.tile.board",{},Z(`board/${d}`,"face",m))},l=[...new Set(
o.filter(h=>h.game===t).map(Se))].map(h=>o.filter(d=>Se(d)===h)),c=h=>v("h2",{},h);return[v("div.tabs",{},i.length>1&&i),...vo(l,s,([h])=>h.family,c,r)]}shelf(t){let{games:e,levels:s,shelves:o}=this.catalogue,
i=o.find(h=>`${h.address}/`.startsWith(`${t}/`));if(!i)return null;let r=(h,d)=>v("h2",{},ve(h),v("span.quiet",{},ke(d))),a=h=>this.tile(h,"",h.title?null:`No. ${h.number}`),l=o.filter(h=>h.rule&&Se(h)===
Se(i)).map(h=>xo(`board/${h.address}`,h.rule,h===i)),c=[mt(i.title,`puzzles/${i.game}`,v("span.quiet",{},e[i.game])),l.length>1?v("div.tabs",{},l):v("p.quiet",{},i.rule),...vo(i.puzzles,s,h=>h.level,r,
a)];return{title:Gt(i.title,e[i.game]),content:c}}tour(){let{tour:t}=this.catalogue;return{title:"The Tour",content:[mt("The Tour","puzzles",v("span.quiet",{},ke(t))),gs(t.map(s=>this.tile(s,ve(s.level))))]}}course(){
let{games:t,site:e}=this.catalogue,s=pt(),o=r=>{let a=s.has(r.id)&&v("span.badge.solved",{},"\u2713 Done"),l=v("b",{},`${e.lessons.indexOf(r)+1}. ${r.title}`);return Z(`lesson/${r.id}`,"feature.lesson",
l,a)},i=Object.entries(t).flatMap(([r,a])=>{let l=e.lessons.filter(c=>c.game===r);return l.length?[v("h2",{},a),v("div.features",{},l.map(o))]:[]});return{title:"The course",content:[mt("The course","\
puzzles"),...i]}}notice(t,e){return{title:t,content:[mt(t,"puzzles"),v("p",{role:"alert"},e)]}}image({picture:t}){let e=v("img",{alt:""});return e.dataset.src=t+this.ending,this.watcher.observe(e),e}badge(t){
let e=pe(t);return e!=="new"&&v(`span.badge.${e}`,{},Vn[e])}tile(t,e,s){let o=s??this.catalogue.nameOf(t),i=e&&v("span.quiet",{},e),r=[this.image(t),v("b",{},o),i,this.badge(t)],a=Z(`print/${t.address}`,
"print",Mt("print"));return Object.assign(a,{ariaLabel:`Print ${o}`,title:"Print"}),v("div.tile",{},Z(t.address,"face",r),this.catalogue.site&&a)}factsOf({title:t,shelf:e,level:s}){return[t||e.title,Gt(
this.catalogue.games[e.game],ve(s))]}feature(t,e,s,[o,i]){let r=s?this.image(s):v("span.emblem",{},Mt("star")),a=[v("b",{},t),v("span",{},o),v("span.quiet",{},i)];return Z(e,"feature",r,v("span.words",
{},a))}dailyFeature(){let t=new Date,[e,s]=[this.catalogue.ofTheDay(t),this.catalogue.streak(t)],[o,i]=this.factsOf(e),r=ft(e)?"\u2713 Solved":i,a=s&&`${L(s,"day")} in a row`;return this.feature("Toda\
y's puzzle",e.address,e,[o,Gt(r,a)])}tourFeature(){let{tour:t}=this.catalogue,e=t.find(s=>!ft(s))??t[0];return this.feature("The Tour","tour",e,["Every kind of board",ke(t)])}courseFeature(){let{lessons:t}=this.
catalogue.site,e=pt(),s=t.find(r=>!e.has(r.id)),o=t.filter(r=>e.has(r.id)).length,i=`${o} of ${L(t.length,"lesson")}`;return o?this.feature("The course","course",null,[s?.title??"All done",i]):this.feature(
"Learn to play",`lesson/${s.id}`,null,["Start here",i])}};function ko(n,t,e,{pages:s}){let o=({svg:l,sideways:c},h)=>v(`img.paper.${c?"sideways":"upright"}`,{src:`data:image/svg+xml,${encodeURIComponent(l)}`,alt:`Page ${h+1} of the sheet`});function i(){for(let[
l,{svg:c}]of s.entries()){let h=`puzzle-${t.address}${l?`-page${l+1}`:""}.svg`;ms(h,"image/svg+xml",c)}}let r=[Wt("Print",()=>print()),Wt("Save as SVG",i),Z(t.address,"chip","Play")],a=[mt(n,e),v("div\
.tabs",{},r),...s.map(o)];return{title:n,content:a}}var Tt=n=>location.assign(`#${encodeURI(n)}`),Me=class{constructor(t,e,s){this.catalogue=t,this.parts=e,this.playScreen=s,this.scrolls=new Map,this.turn=0,this.gallery=new Oe(t,e.ending),this.screen=v(
"main",{id:"gallery"}),document.body.append(this.screen),w("up").hidden=!1}async start(){history.scrollRestoration="manual",addEventListener("hashchange",()=>this.follow());let t=()=>!this.playScreen.
inUse&&!this.address.startsWith("print/")&&this.follow();addEventListener("storage",({key:s})=>!s?.includes("bookmark")&&t()),addEventListener("pageshow",({persisted:s})=>s&&t());let e=new Date().toDateString();
setInterval(()=>{let s=e;e=new Date().toDateString(),e!==s&&t()},1e3),await this.follow()}get lastPlayed(){let{identity:t}=me();return this.catalogue.entries.find(e=>e.identity===t)}async follow(){let t=++this.
turn;this.playScreen.inUse||this.scrolls.set(this.address,scrollY);let e=this.address===Dt();this.address=Dt(),this.gallery.watcher.disconnect(),document.body.classList.add("loading");try{let s=await this.
prepare(this.address);t===this.turn&&s(e)}catch(s){t===this.turn&&this.browse(this.gallery.notice("This cannot be shown",s.message))}t===this.turn&&document.body.classList.remove("loading")}async prepare(t){
let{catalogue:e,gallery:s,parts:o}=this,[,i,r]=/^([^/]*)\/?(.*)$/s.exec(t),{site:a}=e,l=e.find(t);if(l){let d=await o.playable(`puzzles/${l.address}`);return()=>{this.settleAt(l.address),this.play(l,d)}}
if(i==="lesson"&&a?.lessons.some(({id:d})=>d===r)){let d=await o.playable(`lessons/${r}`);return()=>this.teach(d)}let c=i==="print"&&a&&e.find(r);if(c){let d=await o.load(`sheets/${c.address}`),f=e.nameOf(
c);return()=>{this.settleAt(`print/${c.address}`),this.browse(ko(f,c,s.placeOf(c),d))}}let h=null;if(i==="puzzles"||!t?h=s.home(r,this.lastPlayed,d=>this.report(d)):i==="board"?h=s.shelf(r):t==="cours\
e"&&a?h=s.course():t==="tour"&&e.tour.length&&(h=s.tour()),!h)throw new Error(ie(t,e.numbers));return d=>this.browse(h,d)}settleAt(t){this.address=t,history.replaceState(null,"",`#${encodeURI(t)}`)}async report(t){
await this.follow();let e=w("transfer-outcome");e?.replaceChildren(t),e?.scrollIntoView({block:"nearest"})}browse({title:t,content:e},s){this.playScreen.clear(),document.title=t,document.body.classList.
add("browsing"),this.screen.replaceChildren(...e),s||this.screen.querySelector("h1").focus({preventScroll:!0}),scrollTo(0,this.scrolls.get(this.address)??0)}leaveGallery(t,e,s){document.title=t,document.
body.classList.remove("browsing"),Object.assign(w("up"),{hash:encodeURI(e),title:s}),w("up").lastChild.textContent=s,w("board").focus({preventScroll:!0}),scrollTo(0,0)}play(t,e){let s=this.catalogue.nameOf(
t);this.leaveGallery(s,"puzzles","Home");let o=this.catalogue.after(t),i=o?{label:"Next puzzle",run:()=>Tt(o.address)}:{label:"All puzzles",run:()=>Tt("puzzles")},r={label:"Print",run:()=>Tt(`print/${t.
address}`)},a={label:"More like this",run:()=>Tt(this.gallery.placeOf(t))},l=[i,...this.gallery.large?[a]:[]];this.catalogue.site&&l.push(r),this.playScreen.play({...e,name:s},[i],l)}teach(t){let{lessons:e}=this.
catalogue.site,s=e[e.findIndex(({id:i})=>i===t.lesson.id)+1];this.leaveGallery(t.name,"course","Course");let o=s?{label:"Next lesson",run:()=>Tt(`lesson/${s.id}`)}:{label:"Play a puzzle",run:()=>Tt("p\
uzzles")};this.playScreen.teach(t,new ye(t,o))}};function Jn(n){let[t,e,s,o,i,r,a,l,c,h]=["click","right_click","tool:colour","tool:dot","tool:group","tool:pin","begin_trial","undo","errors","hint"].map(d=>n[d].keys.at(-1));return[`W, A, S, D move a\
 cursor. ${t} clicks there, and ${e} right clicks.`,`${s}, ${o}, ${i} and ${r} write notes, and ${a} begins a trial.`,`${l} undoes, ${c} shows errors, and ${h} gives a hint.`,"Drag or use the arrow ke\
ys to move the board, and the wheel to zoom."]}function Kt(n,t,e=[]){let s=w("card").querySelector(":focus");w("card").hidden=!n,w("card").classList.toggle("success",!!n?.success),w("card-title").textContent=
n?.title,w("card-text").textContent=n?.text,w("card-glossary").textContent=n?.glossary??"",w("card-body").scrollTop=0,w("next").hidden=!t,w("next").textContent=t,it(w("card-actions"),e),s&&!s.getClientRects().
length&&w("board").focus()}function Zn(n,t){let e=$t(n).flatMap(({kind:s,noun:o})=>s==="piece"?[o]:[]);return[t?`Tap a cell to mark it, and tap again for a ${e.join(", then a ")}.`:`Tap a cell to plac\
e a ${e[0]}, and hold it to rule one out.`,"Drag to turn a solid, or to paint marks on a flat board. Pinch to zoom.","Notes has more tools. Its Look shows a cell's lines, and changes nothing."]}function So(n,t,e){
let{goal:s,rulesText:o,controls:i,writing:r}=n,a=matchMedia("(pointer: coarse)").matches?Zn(n,e):[...i.map(l=>l.join(": ")),...Jn(t)];return[{title:`How to play ${r.game}`,text:`${s}. ${o}`,next:"Cont\
rols"},{title:"Controls",text:a.join(`
`)}]}var Oo={mouse:5,touch:10},Xn=[0,2,1],ws=n=>n.shiftKey||n.ctrlKey?1:Xn[n.button];function Mo(n,t){let{view:e}=t,s=new Map,o=null,i=h=>{let{left:d,top:f}=n.getBoundingClientRect();return[h.clientX-d,h.clientY-
f]},r=(h,d)=>Math.hypot(h[0]-d[0],h[1]-d[1]);function a(h,d,f){let u=t.tools.paints?"drag":"pan";e.camera[u]((d[0]-h[0])/2,(d[1]-h[1])/2);let p=Math.max(1,r(d,f))/Math.max(1,r(h,f));e.camera.zoomAt(p,
[(d[0]+f[0])/2,(d[1]+f[1])/2])}function l(h,d,f){o.paints?(o.marked&&!o.stroke&&t.give("undo"),o.stroke??=t.stroke(o.start),o.stroke([h,...f,d])):o.kind===2?e.camera.pan(d[0]-h[0],d[1]-h[1]):e.camera.
drag(d[0]-h[0],d[1]-h[1])}n.addEventListener("pointerdown",h=>{n.setPointerCapture(h.pointerId),s.set(h.pointerId,i(h)),clearTimeout(o?.timer);let d=ws(h);o={start:i(h),kind:d??0,spent:s.size>1||d===void 0},
o.byFinger=h.pointerType!=="mouse",o.paints=!o.spent&&(d===1||d===0&&t.paintsFrom(o.start));let f=o.paints&&t.tools.kind!=="group";!o.spent&&!o.paints&&d===0&&t.tools.kind==="piece"&&e.fixed&&(o.sweepsFrom=
e.pick(o.start)?.cell,o.paints=o.sweepsFrom!==void 0),!(!o.byFinger||o.spent||f)&&(o.timer=setTimeout(()=>{let u=t.play.historyIndex;o.spent=!0,t.click(o.start,1,!0),t.tools.kind==="piece"&&t.play.historyIndex>
u&&Object.assign(o,{marked:!0,paints:!0,sweepsFrom:t.cursor})},450))});function c(h){let[d,f]=[s.get(h.pointerId),i(h)];if(!d)return t.hover(f);let u=(h.getCoalescedEvents?.()??[]).map(i),p=g=>r(o.start,
g)>(Oo[h.pointerType]??Oo.touch)&&(o.sweepsFrom===void 0||e.pick(g)?.cell!==o.sweepsFrom),m=[...s].find(([g])=>g!==h.pointerId)?.[1];if(m)a(d,f,m);else{if(o.spent&&!o.marked&&(t.tools.paints||o.paints))
return;if(o.moved||[...u,f].some(p))clearTimeout(o.timer),o.moved=!0,l(d,f,u);else return}s.set(h.pointerId,f),e.redraw()}n.addEventListener("pointermove",c);for(let h of["pointerup","pointercancel"])
n.addEventListener(h,d=>{h==="pointerup"&&s.has(d.pointerId)&&c(d),s.delete(d.pointerId)&&(clearTimeout(o.timer),h==="pointerup"&&!o.spent&&!o.moved&&t.click(o.start,o.kind,o.byFinger))});n.addEventListener(
"pointerleave",h=>{h.pointerType==="mouse"&&t.hover(null)}),n.addEventListener("touchmove",h=>h.preventDefault(),{passive:!1}),n.addEventListener("contextmenu",h=>h.preventDefault()),n.addEventListener(
"wheel",h=>{h.preventDefault();let d=h.deltaMode?.05:h.ctrlKey?.01:.0015;e.camera.zoomAt(Math.exp(-h.deltaY*d),i(h)),e.redraw()},{passive:!1})}var Qn={" ":"SPACE",ESCAPE:"ESC",DELETE:"DEL"},ys={KeyW:[0,-1],KeyA:[-1,0],KeyS:[0,1],KeyD:[1,0]},bs={ARROWLEFT:[-40,0],ARROWRIGHT:[40,0],ARROWUP:[0,-40],ARROWDOWN:[0,40]};function $o({key:n,code:t}){
let e=/^(?:Key|Digit)(.)$/.exec(t),s=(e&&/[^ -~]/.test(n)?e[1]:n).toUpperCase();return Qn[s]??s}function ti(n,{table:t,commands:e}){let[s,o]=[n.ctrlKey||n.metaKey?"CTRL+":"",$o(n)],i=r=>Object.keys(e).
find(a=>t[a]?.keys.some(l=>l.toUpperCase()===r));return n.shiftKey&&i(`${s}SHIFT+${o}`)||i(s+o)}function ei(n,t){let[{view:e,tools:s,table:o},i,r]=[t,$o(n),ti(n,t)],a=l=>()=>t.handle({type:"DigitTyped",
digit:l});if(!n.ctrlKey&&!n.metaKey){if(n.code in ys&&(t.steering||!r))return()=>t.step(ys[n.code]);if(/^[1-9]$/.test(i)||i==="0"&&s.notes.chosen.size)return a(Number(i));if(i==="ENTER"&&s.notes.chosen.
size)return a(s.number);if(i in bs)return()=>e.camera.drag(bs[i][0],bs[i][1])}return r?()=>n.repeat&&!o[r].repeats||t.give(r):null}function zo(n){let t=()=>document.querySelector(":focus")?.blur();addEventListener(
"click",({detail:e})=>{e&&document.activeElement.matches("button")&&t()}),addEventListener("keydown",e=>{let s=i=>e.target instanceof Element&&e.target.closest(i);if(e.altKey||!n.play||!w("board").offsetParent||
s("input, select, textarea")||document.querySelector("dialog[open]")||s("button, a")&&[" ","Enter"].includes(e.key))return;let o=ei(e,n);o&&(e.code in ys&&t(),e.preventDefault(),o(),n.view.redraw())})}var To=["oneButton","automatic","conflicts","followOn","showClock","lessMotion"],$e=()=>w("menu"),gt=n=>w(n),Yt=()=>$e().close();function xs(n){let{options:t,view:e,puzzle:s}=n,o={...H(n,"both_views"),
pressed:e.shown.length>1},i={...H(n,"errors"),pressed:n.errors,run:()=>n.give(n.errors?"board":"errors")},a=[H(n,"how_to_play"),i,H(n,"reset_view"),...e.stages.net?[o]:[],H(n,"restart"),...n.menuEntries()].
map(l=>({...l,run(){Yt(),l.run()}}));it(w("menu-entries"),a),t.recall();for(let l of To)gt(l).checked=t[l];gt("followOn").parentElement.hidden=!s.moves.exclusive.length,gt("colours").value=e.colours.name===
e.colours.chosen?e.colours.name:"system",$e().showModal()}function Eo(n){for(let t of document.querySelectorAll("button")){if(!(t.id in n.commands))continue;let{label:e,title:s,run:o}=H(n,t.id);Object.
assign(t,{title:s?`${e} (${s})`:e,onclick:o}),t.append(v("span",{},e));let i=t.id==="notes"?"notes":n.table[t.id].icon;i&&(t.dataset.icon=i)}for(let t of document.querySelectorAll("[data-icon]"))t.prepend(
Mt(t.getAttribute("data-icon")));w("rule").onclick=()=>n.give("how_to_play"),w("next").onclick=()=>n.give("onward"),w("close").onclick=()=>n.give("close_hint"),w("more").onclick=()=>xs(n),w("menu-clos\
e").onclick=Yt,$e().addEventListener("click",({target:t})=>t===$e()&&Yt());for(let t of To)gt(t).onchange=()=>{n.options.set(t,gt(t).checked),n.refresh()};gt("colours").onchange=()=>n.view.colours.choose(
gt("colours").value)}function si(n,t){let e=([s,o,i])=>{let r=s.filter(t).length;return r===1?o:i.replace("#",`${r}`)};return n.map(s=>typeof s=="string"?s:e(s)).join("")}function oi(n,t,e){let s=new Set(Object.keys(e));return n.
map((o,i)=>{let r=`${t}, ${i+1} of ${n.length}`,a=c=>new RegExp(`\\b${c}s?\\b`,"i").test(`${r} ${o.text}`),l=[...s].filter(c=>a(c)&&s.delete(c));return{...o,title:r,glossary:l.map(c=>e[c]).join(" ")}})}
function ni(n,t,e){let{areas:s,ringed:o=[],placed:i=[],crossed:r=[],concluded:a=[],tags:l=[]}=n,c=h=>e.open.has(h);return{text:si(n.text,c),key:n.key??[],areas:(s??[]).map(h=>t.areas[h]).map(h=>h.shrinks?
{...h,cells:h.cells.filter(c)}:h),ringed:o.filter(h=>c(h)||e.held.has(h)),placed:i.filter(c),crossed:r.filter(c),concluded:a.filter(c),tags:l,ways:n.ways,fullLines:n.fullLines}}function ii({pieces:n,size:t},e,s){
let o=(r,a,l)=>n.map((c,h)=>{let d=r.filter(u=>Math.floor(u/t)===h).length,f=c.slice(0,-1);return d?d===1?`1 cell ${a} a ${f}`:`${d} cells ${l} a ${f}`:""});return`It follows that ${[...o(e,"holds","e\
ach hold"),...o(s,"cannot hold","cannot hold")].filter(Boolean).join(", and ")}.`}function ri(n,t,e){let{solve:s,size:o}=n,i=b=>t.open.has(b),r=s.steps.filter(({place:b=[],cross:z=[],shut:$=[]})=>(b.some(
i)||z.some(i))&&!$.some(i)),a=({kept:b=[],some:z=[]})=>b.every(i)&&z.every($=>$.some(i)),l=r.find(a),c=l??r[0];if(!c)return null;let[h,d]=[c.place,c.cross].map((b=[])=>b.filter(i)),f=[...h,...d],p={text:[
ii(n,h,d)],placed:h,crossed:d,concluded:f},m=l?c.pages.filter(b=>!b.skippable||b.ringed.some(i)):[...c.outline,{...c.outline.at(-1),...p}],g=b=>t.lit.has(b)||t.filled.has(b%o),k=n.playable.filter(b=>!i(
b)&&!e.has(b)&&!g(b)),y=oi(m.map(b=>({...ni(b,s,t),known:k,aim:f})),c.title,s.terms);l||(y[0].glossary=`${y[0].glossary} ${s.outlineNote}`.trim());let M=(l&&c.groups||[]).map(([b,z])=>({cells:b.filter(
i),number:z})).filter(({cells:b,number:z})=>b.length>z);return{kind:c.singleRule?"single rule":l?"whole step":"outline",pages:y,place:h,cross:d,groups:M}}function ai(n,t,e,s){let o=t.positions().reverse(),
i=o.findIndex(l=>!s(l).length),r=e.length===1?"There is a mistake":`There are ${e.length} mistakes`,a=`go back ${L(i,"move")}, to your last correct position.`;return{pages:[{title:r,text:`The puzzle c\
annot be finished from here. You can ${a}`,next:"Show where"},{title:r,text:`What is wrong is shown in red. You can clear it, or ${a}`,wrong:e}].slice(n.puzzle.hintsShowMistakes?1:0),offer:"Clear",accept:()=>n.
accept(t.cleared(e),!1),goBack:()=>n.accept(o[i],!1)}}function li(n,t){let{placed:e,crossed:s,verdict:o,puzzle:i}=t,r=new Set(i.solve.solution),a=([m,g])=>[...[...m].filter(k=>!r.has(k)),...[...g].filter(
k=>r.has(k))],c=[t.ownPosition(),[e,new Set],[e,s]].map(a).find(m=>m.length);if(c)return ai(n,t,c,a);let h=ri(i,o,s),d=h?.place??[[...r].find(m=>!o.held.has(m))],f=[new Set([...e,...d]),new Set([...s,
...h?.cross??[]])],u=()=>n.accept(f,!0);return h?{...h,offer:"Apply",accept:u}:{pages:[{title:"No step to show",text:"You are right so far."}],offer:"Reveal a cell",accept:u}}function Ao(n){let t=n.beforeTrials(),
e=li(n,t);return t!==n&&(e.pages[0].text+=`
Your trial is left out of this. ${e.offer} also discards it.`),{...e,seenFrom:t}}var ci=3,ze=class{constructor(t){this.puzzle=t,this.cell=null,this.rows=[],this.lines=t.writing.unrolling?t.art.stripes.map(({line:e})=>[...e]):[],this.through=Array.from({length:t.size},()=>[]);for(let[
e,s]of this.lines.entries())for(let o of s)this.through[o].push(e);this.mostStrips=Math.max(...this.through.map(({length:e})=>e)),this.mostCells=Math.max(0,...this.lines.map(({length:e})=>e))}take(t,e=!1){
if(t===this.cell)return;let s=this.through[t],o=this.rows.map(a=>e&&s.includes(a.line)?a:null),i=s.filter(a=>!o.some(l=>l?.line===a)).map(a=>({line:a,start:this.cut(a,t)})),r=[];for(let[a,l]of o.entries())
(i.length||o.slice(a).some(Boolean))&&r.push(l??i.shift()??this.rows[a]);this.cell=t,this.rows=[...r,...i]}cut(t,e){if(this.puzzle.art.stripes[t].course!=="closed")return 0;let{length:s}=this.lines[t],
o=e===null?0:(this.lines[t].indexOf(e)+Math.ceil(s/2))%s,i=a=>Math.min(Math.abs(a-o),s-Math.abs(a-o));return this.puzzle.writing.unrolling[t].folds.filter(a=>4*i(a)<=s).sort((a,l)=>i(a)-i(l))[0]??o}unrolled(t,e){
let{cell:s,lines:o}=this;if(!o.length)return null;let i=[...this.named(e)].map(([c,{style:h,cells:d}])=>this.strip({line:c,start:this.cut(c,null)},h,d,t));if(i.length||s===null)return{strips:i,inHand:null,
region:null};let r=this.through[s],a=this.rows.map(c=>{let h=r.includes(c.line)?r.indexOf(c.line):r.length;return this.strip(c,h,[s],t)}),l=t.regions.find(({spots:c})=>c.includes(s))??null;return{strips:a,
inHand:s,region:l}}named(t){let e=new Map;for(let s of t?.areas??[]){let{cells:o}=s,i=([a])=>a.length===o.length&&o.every(l=>a.includes(l)),r=s.line??(o.length>1?this.puzzle.rules.beams.find(i)?.[3]:null);
typeof r=="number"&&!e.has(r)&&e.set(r,s)}for(let s of t?.fullLines??[])e.has(s)||e.set(s,{style:ci,cells:[]});return e}strip({line:t,start:e},s,o,i){let[r,{name:a,folds:l}]=[this.lines[t],this.puzzle.
writing.unrolling[t]],c=[...r.slice(e),...r.slice(0,e)],h=c.map(f=>i.regions.find(({spots:u})=>u.includes(f))),d=l.map(f=>(f-e+c.length)%c.length);return{name:U(a),style:s,cells:c,borders:[...c.keys()].
filter(f=>f&&h[f]!==h[f-1]),folds:d.filter(Boolean).sort((f,u)=>f-u),closed:this.puzzle.art.stripes[t].course==="closed",tally:this.tally(t,o,i)}}tally(t,e,{lines:s,beams:o}){let i=o.find(({owner:h,spots:d})=>h===
t&&e.length&&e.every(f=>d.includes(f))),r=i?[i]:s.filter(({owner:h})=>h===t);if(!r.length)return null;let[a,l,c]=["count","least","most"].map(h=>r.reduce((d,f)=>d+f[h],0));return{cells:i?.spots??this.
lines[t],count:a,least:l,most:c}}};var Te=class{constructor(t,e){this.table=t,this.options=e,this.commands=this.playCommands(),this.successActions=()=>[]}playCommands(){let t=s=>()=>this.act(s),e=s=>()=>this.take(this.tools.kind===s?"p\
iece":s);return{undo:t(()=>this.play.undo()),redo:t(()=>this.play.redo()),restart:t(()=>this.play.restart()),begin_trial:t(()=>{this.tools.take("piece"),this.play.beginTrial()}),keep_trial:t(()=>this.
play.keepTrial()),discard_trial:t(()=>this.play.discardTrial()),refute_trial:t(()=>this.play.discardTrial(!0)),"tool:pieces":()=>this.take("piece"),"tool:colour":e("colour"),"tool:dot":e("dot"),"tool:\
group":e("group"),"tool:pin":e("pin"),unpin:t(()=>this.tools.unpinAll()),hint:()=>this.hint(),hint_groups:()=>this.noteGroups(),previous_page:()=>this.turnPage(-1),next_page:()=>this.turnPage(1),errors:()=>this.
showErrors(!0),board:()=>this.showErrors(!1),onward:()=>this.advance(),close_hint:()=>this.closeCard(),escape:()=>this.escape()}}start(t,e=null,s=null){this.puzzle=t,this.play=new kt(t,{options:this.options,
guide:e,progress:s}),this.tools=new we(this.play),this.hand=new ze(t),this.errors=!1,this.cursor=null,this.extendStroke=null,e?.begin?.(this.play),this.moved()}handle(t){switch((t.type==="Held"||t.type===
"Clicked"||t.type==="StrokeBegan")&&this.hand.take(t.cell,t.on_strip),t.type){case"Held":return this.refresh();case"Commanded":return this.give(t.command);case"Pointed":return this.cursor=t.cell,t.by_keys&&
t.cell!==null&&this.hand.take(t.cell),this.refresh();case"Clicked":return!this.playable||this.tools.kind==="look"?this.refresh():this.act(()=>this.tools.click(t));case"StrokeBegan":return this.extendStroke=
null,this.playable?this.act(()=>{this.extendStroke=this.tools.stroke(t.cell,t.button??-1)}):void 0;case"StrokeCrossed":this.playable&&this.act(()=>this.extendStroke?.(t.cells));return;case"BoundChosen":
return this.tools.notes.bound=t.bound,this.refresh();case"PinChosen":return this.act(()=>this.tools.notes.flip(ot(t.pin.cells,t.pin.is_region)));case"DigitTyped":return this.act(()=>this.tools.typeDigit(
t.digit,this.playable?this.cursor:null))}}get conditions(){let{play:t,playable:e,page:s,explanation:o}=this,i=e&&t.trials.length>0;return{can_undo:t.historyIndex>t.settled,can_redo:t.historyIndex<t.history.
length,playable:e,pinned:e&&!!ns(t),in_trial:i,trial_has_piece:i&&t.supposed.length>0,explaining:!!(s&&!s.success&&!o.lasting&&!o.warning),hint_has_groups:!!o?.groups?.length&&!t.guide}}can(t){let e=this.
table[t]?.when;return t in this.commands&&(!e||this.conditions[e])}give(t){this.can(t)&&this.commands[t]()}get playable(){return!this.play.verdict.solved&&!this.explanation?.otherPlay}get status(){let{
play:t,puzzle:e}=this;if(t.verdict.solved)return"Solved";if(this.errors)return ee(e,t.verdict);let[s,{length:o}]=[ns(t),t.trials];return(o?`Trial${o>1?` ${o}`:""} \xB7 `:"")+(s?`Pinned: ${s}`:Ls(e,t.verdict))}get unrolled(){
let t=this.explanation?.seenFrom??this.explanation?.otherPlay??this.play;return this.hand.unrolled(t.verdict,this.page)}get legend(){return this.play.verdict.solved?[]:bt(this.play,this.cursor)}act(t){
t(),this.moved()}take(t,e=0){if(!(this.play.guide&&!["piece","mark","look"].includes(t))){if(this.tools.take(t,e),!this.tools.writing)return this.refresh();this.errors=!1,this.moved()}}escape(){this.conditions.
explaining||this.tools.take(this.tools.notes.chosen.size?"group":"piece"),this.closeCard()}catchUp(){this.play?.catchUp()&&this.moved()}moved(){let{play:t}=this,e=t.verdict.solved&&{pages:[Rs(t)],actions:this.
successActions()};this.explain(this.lastingExplanation()??(e||this.warning()))}closeCard(){this.explain(this.lastingExplanation()??this.warning())}lastingExplanation(){let{play:t}=this;return t.otherRecords.
length?this.choice(!1):t.guide?.explanation?.(t)}choice(t){let{play:e}=this;return{pages:[{title:"Two different positions",text:t?"This is the other one, from a file or another tab.":"The board shows \
the one that was here."}],actions:[{label:"Show the other",run:()=>this.explain(this.choice(!t))}],offer:"Keep this one",accept:()=>e.choose(t),otherPlay:t?e.otherPlay:null,lasting:!0}}showErrors(t){this.
errors=t,t&&!this.play.verdict.solved?this.closeCard():this.refresh()}hint(){let{play:t}=this;if(this.explanation?.seenFrom)return this.advance();if(t.guide?.help?.())return this.moved();if(!this.puzzle.
solve||t.verdict.solved)return;t.countHint(),this.errors=!1;let{goBack:e,...s}=Ao(t),o={id:"go_back",label:"Go back",run:()=>this.act(e)};this.explain(e?{...s,actions:[o]}:s)}noteGroups(){let{play:t,explanation:e}=this,
s=e.groups.map(({cells:o,number:i})=>tt("group",o,i));t.write(new Set([...t.notes,...s])),this.explain({...e,groups:[]},this.pageIndex)}advance(){this.pageIndex+1<this.explanation.pages.length?this.turnPage(
1):this.act(()=>this.explanation.accept())}turnPage(t){let e=this.pageIndex+t;this.explanation?.pages[e]&&this.explain(this.explanation,e)}explain(t,e=0){this.explanation=t,this.pageIndex=e,this.page=
t?.pages[e],this.showCard(),this.refresh()}warning(){return null}showCard(){}refresh(){}};var Ro="starbattle3d-options",Ee=class{constructor(){this.automatic=!0,this.oneButton=matchMedia("(pointer: coarse)").matches,this.lessMotion=!1,this.showClock=!0,this.conflicts=!0,this.followOn=!0,this.
greeted=[],this.recall()}recall(){let t=J(D(Ro));for(let[e,s]of Object.entries(this))t?.[e]?.constructor===s.constructor&&Object.assign(this,{[e]:t[e]})}set(t,e){this.recall(),Object.assign(this,{[t]:e}),
V(Ro,JSON.stringify(this))}};var hi=.06,di=2.7;function Et({patches:n,frames:t,radii:e},s,o,i,r){let a=n.length/e.length,l=[1,o,i,o*o,o*i,i*i,o*o*o,o*o*i,o*i*i,i*i*i],c=[0,0,0];for(let h=0;h<3;h++){c[h]=r*hi*e[s]*t[9*s+6+h];for(let d=0;3*
d<a;d++)c[h]+=l[d]*n[s*a+3*d+h]}return c}function fi(n,[t,e]){let s=n.length/2-1;return Array.from({length:s+1},(o,i)=>{let r=(t+(e-t)*i/s)*s,a=Math.min(s-1,Math.floor(r));return[0,1].map(l=>n[2*a+l]+
(n[2*a+2+l]-n[2*a+l])*(r-a))})}function ui(n,t,e,s,o){let i=n[t],r=n[t-1]===i?t-1:n.lastIndexOf(i),a=n[t+1]===i?t+1:n.indexOf(i),l=Math.min(.4,s/Math.hypot(e.at(-2)-e[0],e.at(-1)-e[1]));return[o(i,r)?
l:0,o(i,a)?1-l:1]}var Ae=class{constructor(t,e){let{placement:s}=e;this.stage=e,this.placement=s,this.points=[],this.colours=[],this.triangles=[],this.normals=s.globe&&[];for(let o of s.faces){for(let i of t.
bands)this.band(i,o);for(let i of t.glyphs)this.glyphs(i,t.art.shapes[i.shape],o)}}add(t,e,s,o,i,r=[0,0]){this.normals?.push(r[0],r[1],0);let a=Et(this.placement,t,e,s,o);this.points.push(a[0],a[1],a[2]),
this.colours.push(i[0],i[1],i[2])}band({strokes:{cells:t,paths:e},colour:s,width:o,only:i,inset:r=0,dashes:a=[[0,1]]},l){for(let[c,h]of t.entries()){if(i&&!i(h,c))continue;let d=R(e,c,e.length/t.length),
[f,u]=r?ui(t,c,d,r-o/2,i):[0,1];for(let p of a){let m=fi(d,p.map(g=>j(g,f,u)));for(let g of this.stage.places[h])this.ribbon(g,m,o,r,l,s)}}}ribbon(t,e,s,o,i,r){let a=o*Math.sign(e[0][0]*e[1][1]-e[0][1]*
e[1][0]);for(let[l,[c,h]]of e.entries()){let[d,f]=[e[l-1]??e[l],e[l+1]??e[l]],u=Math.atan2(f[1]-d[1],f[0]-d[0]),p=this.points.length/3;for(let m of[a-s/2,a+s/2])this.add(t,c-m*Math.sin(u),h+m*Math.cos(
u),i,r);l&&this.triangles.push(p-2,p-1,p,p-1,p+1,p)}}glyphs(t,e,s){for(let[o,i]of t.cells.entries())for(let r of this.stage.places[i])this.glyph(r,t,o,e,s)}angleOf(t,{upright:e,towards:s},o){let{stage:i,
placement:r}=this;if(s){let[[c,h],[d,f,u,p]]=[s[o],R(r.axes,t,4)],m=Math.sign(d*p-f*u);return Math.atan2(m*(c*p-h*u),m*(h*d-c*f))}if(r.flat)return i.camera.twist(i.centres[t]);if(!e)return 0;let[a,l]=i.
frame(t).map(c=>O(i.camera.axes[1],c));return Math.atan2(a,l+.001)}glyph(t,e,s,{points:o,triangles:i},r){let{colour:a,size:l,offset:c=[0,0],shifts:h}=e,[d,f]=h?.[s]??[0,0],u=this.placement.globe&&!e.towards,
p=u?0:this.angleOf(t,e,s),m=this.placement.radii[t],[g,k,y,M]=R(this.placement.axes,t,4),[x,b,z]=[Math.sin(p),Math.cos(p),this.points.length/3],$=r*(e.upright&&c.some(Boolean)?di:1);for(let T=0;T<o.length;T+=
2){let A=r*(o[T]*l+c[0]),S=o[T+1]*l+c[1],C=A*b+S*x,X=S*b-A*x;u?this.add(t,d,f,0,a,[C*m,X*m]):this.add(t,d+C*g+X*y,f+C*k+X*M,$,a)}for(let T of i)this.triangles.push(z+T)}};var[pi,mi]=[.8,.25];function Io(n,t){let e=n.frame(t)[2],s=n.placement.faces.length>1&&O(e,n.camera.axes[2])<0;return P(e,s?-1:1)}function vs(n,t,e,s=n.camera){let[[o,i,r],a]=[s.axes,n.centres[t]],l=Io(
n,t),c=I(e,a);c=E(c,l,-O(c,l)),c=E(c,E(l,r,1),-O(c,r)/Math.max(1+O(l,r),1e-6));let[h,d]=s.mirroring(a);return Math.atan2(d*O(c,i),h*O(c,o))+s.twist(a)}function gi(n,t,e){let s=n.sidePath(e),o=(s.length/
2-1)/2,[i,r]=[2*Math.floor(o),2*Math.ceil(o)];return Et(n.placement,t,(s[i]+s[r])/2,(s[i+1]+s[r+1])/2,0)}function _o(n,t,[e,s]){let o=Math.atan2(-s,e)+.02,i=c=>Math.cos(vs(n,t,c)-o),[[r]]=n.sidesOf[t].
map(c=>[n.sides.across[c],i(gi(n,t,c))]).sort((c,h)=>h[1]+.3*+(h[0]>=0)-c[1]-.3*+(c[0]>=0));if(r>=0)return r;let a=c=>Math.hypot(...I(n.centres[c],n.centres[t]));return[...n.places.keys()].filter(c=>c!==
t&&i(n.centres[c])>.8).sort((c,h)=>a(c)-a(h))[0]??t}function Lo(n,t,e){let[s,o]=[n.camera.copy(),Io(n,t)],i=Math.acos(j(O(o,s.axes[2]),-1,1))-pi;if(i<=1e-6||(s.turn(B(s.axes[2],o),i+mi),e===t))return s;
let r=vs(n,e,n.centres[t]);return s.turn(s.axes[2],vs(n,t,n.centres[e],s)+Math.PI-r),s}var Re=class{constructor(t){let{canvas:e}=t,s=new Set;this.stage=null;let o=null,i=({clientX:c,clientY:h})=>{let{left:d,top:f}=e.getBoundingClientRect();return[c-d,h-f]},r=c=>{t.travel.halt(),s.size||
(this.stage=t.stageAt(i(c)))},a=()=>{s.size||!this.stage||(this.stage.camera.held=null,this.stage=null)},l=(c,h)=>e.addEventListener(c,d=>t.stages&&h(d),!0);l("wheel",r),addEventListener("wheel",a),l(
"pointerdown",c=>{c.isPrimary&&s.clear(),r(c),o=s.size?null:i(c),t.camera.held=o,s.add(c.pointerId)});for(let c of["pointerup","pointercancel"])addEventListener(c,h=>{if(!s.delete(h.pointerId))return;
let[d,f]=i(h),p=o&&Math.hypot(d-o[0],f-o[1])<10&&this.stage?.name==="net"&&this.stage.pick(o);p&&t.turnSolidTo(p.cell),a()})}};var No="starbattle3d-views",Co=()=>({...J(D(No))}),Po=n=>Co()[n];function Bo(n,t){V(No,JSON.stringify({...Co(),[n]:t}))}var Y=class{constructor({camera:t,flat:e}){this.flat=e,this.centre=t.centre,this.radius=t.radius,this.distance=t.distance,this.extent=t.extent,this.mostZoom=t.mostZoom,this.home=t.axes,this.slide=void 0,
this.held=null,this.box={left:0,top:0,width:1,height:1},this.reset()}reset(){this.axes=this.home,this.zoom=1,this.shift=[0,0]}get pose(){return{axes:this.axes,zoom:this.zoom,shift:this.shift}}copy(){return Object.
assign(Object.create(Object.getPrototypeOf(this)),this)}get size(){return[Math.max(1,this.box.width),Math.max(1,this.box.height)]}get middle(){return[this.box.left+this.box.width/2,this.box.top+this.box.
height/2]}get focus(){return this.middle}get reach(){return this.extent}get unitsAPixel(){let[[t,e],[s,o]]=[this.size,this.reach];return 2*Math.max(s/t,o/e)/this.zoom}within(t){let{middle:e,size:s}=this;
return t.every((o,i)=>Math.abs(o-e[i])<s[i]/2)?t:null}get eye(){return E(this.target,this.axes[2],this.distance)}get wholeZoom(){return 1}get screenAxes(){return this.axes}get windowShift(){return[0,0]}repeats(){
return[[0,0]]}mirroring(t){return[1,1]}twist(t){return 0}pixelsAUnit(t){return 1/this.unitsAPixel}get target(){return this.onPlane(this.centre,this.shift)}onPlane(t,[e,s]){return E(E(t,this.axes[0],e),
this.axes[1],s)}offset([t,e]){let{middle:s,unitsAPixel:o}=this;return[(t-s[0])*o,(s[1]-e)*o]}drag(t,e){if(this.flat)return this.pan(t,e);let s=3.4/Math.min(...this.size)/Math.max(1,this.zoom);this.turn(
this.onPlane([0,0,0],[-e,-t]),s*Math.hypot(t,e))}turn(t,e){let s=N(t),[o,i]=[Math.sin(e),Math.cos(e)];this.axes=this.axes.map(r=>E(E(P(r,i),B(s,r),o),s,O(s,r)*(1-i)))}lookFrom(t){let e=Math.abs(t[1])>
.93?this.axes[1]:[0,1,0],s=N(B(E(e,[1,0,2],1e-6),t));this.axes=[s,B(t,s),t]}pan(t,e){this.shiftBy([-t*this.unitsAPixel,e*this.unitsAPixel])}zoomAt(t,e){let s=this.offset(e);this.zoom=j(this.zoom*t,.4,
this.mostZoom);let o=this.offset(e);this.shiftBy([s[0]-o[0],s[1]-o[1]])}centreOn(t,e){let s=this.offset(t);this.zoom=Math.min(this.zoom*e,this.mostZoom),this.shiftBy(s)}shiftBy([t,e]){let s=[this.shift[0]+
t,this.shift[1]+e],o=this.radius*(this.flat?1:Math.max(0,1-1/this.zoom));this.shift=s.map(i=>i*Math.min(1,o/(Math.hypot(...s)||1)))}ray(t){let e=this.onPlane(this.target,this.offset(t)),s=E(this.flat?
e:this.target,this.axes[2],this.distance);return[s,I(e,s)]}project(t){let[e,s,o]=this.screenAxes.map(r=>O(r,I(t,this.target))),i=(this.flat?1:this.distance/(this.distance-o))/this.unitsAPixel;return[this.
middle[0]+e*i,this.middle[1]-s*i]}};var wi=.98,bi=1.25,Ie=[0,0],F=([n,t])=>Math.hypot(n,t),W=([n,t])=>Math.atan2(t,n),At=(n,t)=>[n*Math.cos(t),n*Math.sin(t)],rt=([n,t])=>[-n,-t],_e=(n,t)=>At(F(n),W(n)+t),Ss=([n,t],[e,s])=>[1+n*e+t*s,n*s-
t*e];function st(n,t){let[e,s]=[[t[0]+n[0],t[1]+n[1]],Ss(n,t)];return At(F(e)/F(s),W(e)-W(s))}var jo=({focus:n,turn:t},e)=>_e(st(rt(n),e),W(t)),Fo=({focus:n,turn:t},e)=>st(n,_e(e,-W(t))),ks=({focus:n},t)=>(1-
F(n)**2)/F(Ss(rt(n),t))**2,Do=(n,t)=>Uo(n,jo(n,t),Ie);function Uo(n,t,e){let s=rt(st(rt(t),e)),o=r=>Fo(n,st(t,st(s,st(rt(t),r)))),i=o(Ie);return{focus:i,turn:At(1,-W(st(rt(i),o([.5,0]))))}}function Ho(n,t,e){
let s=st(rt(n.focus),t.focus),o=At(Math.tanh(e*Math.atanh(F(s))),W(s)),i=_e(n.turn,e*W(_e(t.turn,-W(n.turn))));return{focus:st(n.focus,o),turn:i}}var Rt=class extends Y{constructor(t){super(t),this.disc=
t.disc}reset(){super.reset(),this.slide={focus:Ie,turn:[1,0]}}get pose(){return{...super.pose,slide:this.slide}}inDisc(t){return[t[0]/this.disc.radius,t[1]/this.disc.radius]}outOfDisc([t,e],s){return[
t*this.disc.radius,e*this.disc.radius,s]}drag(t,e){let s=this.held??this.middle,o=[s[0]+t,s[1]+e];this.held&&=o;let[i,r]=[s,o].map(h=>this.inDisc(super.ray(h)[0]));if(Math.max(F(i),F(r))>wi){let h=[r[0]-
i[0],r[1]-i[1]];[i,r]=[Ie,At(Math.tanh(Math.min(F(h),2)),W(h))]}let[a,{reach:l}]=[Uo(this.slide,i,r),this.disc],c=F(a.focus)>l;this.slide=c?Do(a,At(l,W(a.focus))):a}slideTo(t,e){let s=t.map(h=>this.inDisc(
h)),o=h=>s.reduce((d,f,u)=>d+e[u]*h(f),0),i=o(h=>(1+F(h)**2)/(1-F(h)**2)),r=[0,1].map(h=>o(d=>2*d[h]/(1-F(d)**2))/i),a=1+Math.sqrt(Math.max(1e-16,1-F(r)**2)),l=Do(this.slide,[r[0]/a,r[1]/a]);o(h=>Math.
log(ks(l,h)/ks(this.slide,h)))<=o(()=>Math.log(bi))||(super.reset(),this.slide=l)}twist(t){let{focus:e,turn:s}=this.slide;return W(s)-2*W(Ss(rt(e),this.inDisc(t)))}pixelsAUnit(t){return ks(this.slide,
this.inDisc(t))/this.unitsAPixel}project(t){return super.project(this.outOfDisc(jo(this.slide,this.inDisc(t)),0))}ray(t){let[e,s]=super.ray(t);return[this.outOfDisc(Fo(this.slide,this.inDisc(e)),e[2]),
s]}};var at=class extends Y{constructor(t){super(t),this.globe=t.globe}get stacked(){return this.box.height>this.box.width}get reach(){let[t,e]=this.extent;return this.stacked?[e,t]:[t,e]}axesOf(t){let e=this.
stacked?0:1;return this.axes.map((s,o)=>t&&o!==e?P(s,-1):s)}placeOf(t){let e=(2*t-1)*this.globe.apart;return[(this.stacked?0:e)-this.shift[0],(this.stacked?-e:0)-this.shift[1]]}onScreen([t,e]){let{middle:s,
unitsAPixel:o}=this;return[s[0]+t/o,s[1]-e/o]}get focus(){return this.onScreen(this.placeOf(0))}discOf(t){return+(O(t,this.axes[2])<0)}discAt(t){let[e,s]=this.offset(t);return+(this.stacked?s+this.shift[1]<
0:e+this.shift[0]>0)}project(t,e=this.discOf(t)){let[s,o,i]=this.axesOf(e).map(l=>O(l,N(t))),[r,a]=[this.globe.radius*Math.sqrt(2/(1+i)),this.placeOf(e)];return this.onScreen([a[0]+r*s,a[1]+r*o])}directionAt(t){
let e=this.discAt(t),[s,o,{radius:i,rim:r}]=[this.placeOf(e),this.axesOf(e),this.globe],[a,l]=this.offset(t).map((d,f)=>(d-s[f])/i),c=a*a+l*l;if(c>(r/i)**2)return null;let h=P(E(P(o[0],a),o[1],l),Math.
sqrt(1-c/4));return E(h,o[2],1-c/2)}glyphShare(t,e){return Math.sqrt((1+O(N(t),this.axesOf(e)[2]))/2)}drag(t,e){let[s,o]=this.axesOf(this.held?this.discAt(this.held):0),i=Math.hypot(t,e)*this.unitsAPixel/
this.globe.radius;this.turn(E(P(s,-e),o,-t),i)}shiftBy(t){this.shift=this.reach.map((e,s)=>{let o=e*Math.max(0,1-1/this.zoom);return j(this.shift[s]+t[s],-o,o)})}};var Ko=Array.from({length:160},(n,t)=>{let[e,s]=[1-(2*t+1)/160,t*Math.PI*(3-Math.sqrt(5))],o=Math.sqrt(1-e**2);return[o*Math.cos(s),e,o*Math.sin(s)]}),[yi,xi]=[40,40],Yo=1.06,vi=.6,[Wo,Go]=[.15,.77],qt=n=>n.
reduce((t,e)=>t+e,0);function ki(n,t,e,s){let[o,[i]]=[t.axes[2],e],r=n.facing(i,t.eye)>=Go;if(e.length===1&&r&&n.unhidden(i,t.eye))return;let a=[...e.keys()].sort((d,f)=>s[f]-s[d]).slice(0,xi),l=[o,...Ko].
map(d=>{let f=E(t.centre,d,t.distance),u=(d===o?Yo:1)*(1+.02*O(d,o)),p=a.map(m=>{let g=(n.facing(e[m],f)-Wo)/(Go-Wo),k=t.distance/Math.hypot(...I(f,n.centres[e[m]]));return j(g,0,1)**.7*s[m]*k*u});return{
direction:d,eye:f,worths:p,bound:qt(p)}}),[c,h]=[o,0];for(let[d,f]of l.sort((u,p)=>p.bound-u.bound).entries()){if(f.bound<=h||h&&d>=yi)break;let u=(m,g)=>m&&n.unhidden(e[a[g]],f.eye),p=qt(f.worths.filter(
u));p>h&&([c,h]=[f.direction,p])}c!==o&&t.lookFrom(c)}function Si(n,t,e){let[[,s,o],i]=[n.axes,t.map(N)],r=i.reduce((h,d,f)=>E(h,d,e[f]),P(o,1e-6)),a=[o,N(r),...Ko],l=a.map(h=>{let d=i.map(u=>O(h,u));
return qt(d.map((u,p)=>e[p]*Math.max(u,-vi*u)))*(h===o?Yo:1)*(1+.02*O(h,o))}),c=a[l.indexOf(Math.max(...l))];c!==o&&n.turn(E(B(o,c),s,1e-9),Math.acos(j(O(c,o),-1,1)))}function Oi(n,t,e,s){let o=e.map(
u=>n.pixels(u,t)).sort((u,p)=>u-p)[e.length>>1],i=e.map(u=>t.project(n.centres[u])),r=[0,1].map(u=>Math.min(...i.map(p=>p[u]))-o),a=[0,1].map(u=>Math.max(...i.map(p=>p[u]))+o),{middle:l,size:c}=t,h=u=>u.
every((p,m)=>Math.abs(p-l[m])<=c[m]/2);if(o>=s&&h(r)&&h(a))return;let d=.9*Math.min(...c.map((u,p)=>u/(a[p]-r[p]))),f=Math.min(d,Math.max(1,2*s/o));if(t.zoom*f>t.wholeZoom)return t.centreOn([(r[0]+a[0])/
2,(r[1]+a[1])/2],f);Object.assign(t,{zoom:t.wholeZoom,shift:t.windowShift})}function Le(n,t,e,s,o){let i=t.copy(),r=e.map(a=>n.centres[a]);return i instanceof Rt?i.slideTo(r,s):i instanceof at?Si(i,r,
s):i.flat||ki(n,i,e,s),Oi(n,i,e,o),i}function Mi(n,t){let e=(qt(n.map((a,l)=>O(a,t[l])))-1)/2,s=n.map((a,l)=>I(t[l],a)),[o]=s.map((a,l)=>B(a,s[(l+1)%3])).sort((a,l)=>O(l,l)-O(a,a)),i=N(o),r=qt(n.map((a,l)=>O(
B(a,t[l]),i)))/2;return[i,Math.atan2(r,e)]}function qo(n,t){let[e,s]=[n.pose,t.pose];if(JSON.stringify(e)===JSON.stringify(s))return null;let[o,i]=Mi(e.axes,s.axes);return r=>{Object.assign(n,r<1?e:s),
!(r>=1)&&(i&&n.turn(o,r*i),n.zoom=e.zoom*(s.zoom/e.zoom)**r,n.shift=e.shift.map((a,l)=>a+r*(s.shift[l]-a)),e.slide&&(n.slide=Ho(e.slide,s.slide,r)))}}var $i=12,[zi,Ti]=[31,40],Ei=1.5,Ai=[[0,1,0],[-1,0,0],[0,0,1]],Ne=class extends Y{constructor(t){super(t),this.repeat=t.repeat,this.portrait=matchMedia("(orientation: portrait)"),this.byFinger=matchMedia(
"(pointer: coarse)").matches}get upended(){return this.portrait.matches&&this.extent[0]>Ei*this.extent[1]}get span(){return this.upended?this.size.reverse():this.size}get screenAxes(){return this.upended?
Ai:this.axes}twist(){return this.upended?-Math.PI/2:0}alongBoard([t,e]){return this.upended?[-e,t]:[t,e]}offset(t){return this.alongBoard(super.offset(t))}pan(t,e){this.shiftBy(this.alongBoard([-t*this.
unitsAPixel,e*this.unitsAPixel]))}get wholeZoom(){let{lap:t,cellSize:e}=this.repeat,s=this.span.map((i,r)=>i*e/(2*this.extent[r])),o=Math.min(...s);return!this.byFinger||o>=zi?1:o/Math.min(Ti,...s.filter(
(i,r)=>!t[r]))}get reach(){let t=this.extent.map(e=>e*this.wholeZoom);return this.upended?t.reverse():t}get windowShift(){let{lap:t,cellSize:e}=this.repeat;return this.shift.map((s,o)=>t[o]&&Math.round(
s/e)*e)}repeats(){let{lap:t,period:e,mirror:s}=this.repeat,[o,i]=e.map((r,a)=>{if(!r)return[0];let l=s&&r>t[a]?s[2][a]:0,c=this.shift[a]-l/2,h=(this.span[a]*this.unitsAPixel+t[a]+Math.abs(l))/2,d=Math.
min(h,$i*r),[f,u]=[Math.ceil((c-d)/r),Math.floor((c+d)/r)];return Array.from({length:u-f+1},(p,m)=>(f+m)*r)});return o.flatMap(r=>i.map(a=>[r,a]))}inWindow([t,e]){let{lap:s,period:o,mirror:i}=this.repeat,
r=this.windowShift.map((f,u)=>f+this.centre[u]),a=i&&[0,1].map(f=>t*i[0][f]+e*i[1][f]+i[2][f]),l=(a?[[t,e],a]:[[t,e]]).map(f=>f.map((u,p)=>{let m=u-r[p];return m-(o[p]&&Math.round(m/o[p])*o[p])})),c=o[0]>
s[0]?0:1,h=!!a&&Math.abs(l[1][c])<Math.abs(l[0][c]);return{point:[...l[Number(h)].map((f,u)=>f+r[u]),0],mirrored:h}}project(t){return super.project(this.inWindow(t).point)}mirroring(t){let{mirror:e}=this.
repeat;return this.inWindow(t).mirrored?[e[0][0],e[1][1]]:[1,1]}ray(t){let[[e,s],{period:o,corner:i}]=[super.ray(t),this.repeat];for(let[r,a]of o.entries())a&&(e[r]-=Math.floor((e[r]-i[r])/a)*a);return[
e,s]}shiftBy(t){this.shift=t.map((e,s)=>{let o=this.byFinger?this.span[s]*this.unitsAPixel/2:0,i=this.repeat.lap[s]?1/0:Math.max(0,this.extent[s]-o);return j(this.shift[s]+e,-i,i)})}};function Ri(n,t,[e,s,o]){let[i,r,a]=[I(s,e),I(o,e),I(n,e)],[l,c]=[B(t,r),B(a,i)],h=O(i,l),[d,f]=[O(a,l)/h,O(t,c)/h];return d>=-1e-6&&f>=-1e-6&&d+f<=1+1e-6?O(r,c)/h:1/0}function Ii([n,t],e){let s=1/0;for(let o=2;o<
e.length;o+=2){let[i,r]=[e[o]-e[o-2],e[o+1]-e[o-1]],[a,l]=[n-e[o-2],t-e[o-1]],c=j((a*i+l*r)/(i*i+r*r),0,1);s=Math.min(s,Math.hypot(a-c*i,l-c*r))}return s}var It=class{constructor(t,e,{size:s,art:o}){let{
cells:i,points:r,triangles:a,pointPlaces:l,disc:c,repeat:h}=e;this.name=t,this.placement=e,this.sides=o.sides,this.camera=new(c?Rt:h?Ne:Y)(e),this.centres=Array.from(i,(d,f)=>Et(e,f,0,0,0)),this.places=
Array.from({length:s},()=>[]);for(let[d,f]of i.entries())this.places[f].push(d);this.sidesOf=this.places.map(()=>[]);for(let[d,f]of o.sides.cells.entries())this.sidesOf[f].push(d);this.patches=this.centres.
map(()=>({reach:0,triangles:[]}));for(let d=0;d<a.length;d+=3){let f=l[a[d]],[u,p]=[this.patches[f],this.centres[f]],m=[0,1,2].map(g=>[...R(r,a[d+g],3)]);u.triangles.push(m);for(let g of m)u.reach=Math.
max(u.reach,1.001*Math.hypot(...I(g,p)))}}frame(t){return[0,1,2].map(e=>R(this.placement.frames,3*t+e,3))}sidePath(t){let{paths:e,cells:s}=this.sides;return R(e,t,e.length/s.length)}pixels(t,e=this.camera){
return this.placement.radii[t]*e.pixelsAUnit(this.centres[t])}cast(t,e){let s=N(e),o=1/0,i=null;for(let[a,{reach:l,triangles:c}]of this.patches.entries()){let h=B(I(this.centres[a],t),s);if(!(O(h,h)>l*
l))for(let d of c){let f=Ri(t,s,d);f<o&&([o,i]=[f,a])}}if(i===null)return null;let r=O(this.frame(i)[2],s)>0?-1:1;return this.placement.hollow&&r<0?null:{place:i,face:r,point:E(t,s,o)}}pick(t){let[e,s]=this.
camera.ray(t),o=this.cast(e,s);if(!o)return null;let{place:i,face:r,point:a}=o,l=this.placement.cells[i],[c,h]=this.inFrame(i,I(a,this.centres[i])),d=this.camera.twist(this.centres[i]),[f,u]=[Math.sin(
d),Math.cos(d)],[p,m]=[r*(c*u-h*f),c*f+h*u];return{cell:l,x:p,y:m,...this.nearestSide(o)}}nearestSide({place:t,point:e}){let[s,o]=[this.placement.cells[t],this.ownCoordinates(t,e)],i=h=>this.sidesOf[s].
map(d=>[d,h(this.sidePath(d))]).reduce((d,f)=>f[1]<d[1]?f:d),[r,a]=i(h=>Ii(o,h)),[l,c]=i(([h,d])=>Math.hypot(h-o[0],d-o[1]));return{side:r,sideGap:a,corner:l,cornerGap:c}}inFrame(t,e){let[s,o]=this.frame(
t);return[O(e,s),O(e,o)].map(i=>i/this.placement.radii[t])}ownCoordinates(t,e){let[s,o,i,r]=R(this.placement.axes,t,4),[a,l]=[0,0];for(let c=0;c<4;c++){let[h,d]=this.inFrame(t,I(e,Et(this.placement,t,
a,l,0)));[a,l]=[a+h*s+d*i,l+h*o+d*r]}return[a,l]}facing(t,e){let s=O(N(I(e,this.centres[t])),this.frame(t)[2]);return this.placement.faces.length>1?Math.abs(s):s}unhidden(t,e){return this.cast(e,I(this.
centres[t],e))?.place===t}locate(t,e=this.camera){let[s,{flat:o,eye:i}]=[e.within(e.project(this.centres[t])),e];return s&&(o||this.facing(t,i)>.3&&this.unhidden(t,i))?s:null}seenAt(t){return this}following(t,e){
return Lo(this,t,e)}};var Ce=class extends It{constructor(t,e,s){super(t,e,s),this.camera=new at(e)}pick(t){let{camera:e,placement:s}=this,o=e.directionAt(t),i=o&&this.cast(P(o,e.distance),P(o,-1));if(!i)return null;let[r,
a]=[this.centres[i.place],e.discAt(t)],[l,c]=e.project(r,a),h=this.pixels(i.place)*e.glyphShare(r,a),d={x:(t[0]-l)/h,y:(c-t[1])/h},f=this.nearestSide({...i,point:P(o,e.globe.radius)});return{cell:s.cells[i.
place],...d,...f}}cast(t,e){let s=super.cast(t,e);return s?.face>0?s:null}locate(t,e=this.camera){return e.within(e.project(this.centres[t]))}seenAt(t){let e=this.camera.discOf(this.centres[t]),s=Object.
assign(new Y(this.placement),{axes:this.camera.axesOf(e)});return Object.assign(Object.create(this),{camera:s})}following(t,e){let s=this.camera.copy();return s.axes=super.following.call(this.seenAt(e),
t,e).axes,s.axes=s.axesOf(this.camera.discOf(this.centres[e])),s}};var _i=matchMedia("(prefers-reduced-motion: reduce)"),[Li,Ni]=[{milliseconds:170,growth:.24,waves:1,length:1},{milliseconds:1100,growth:.36,waves:6,length:.35}],Ci=()=>_i.matches||document.documentElement.
dataset.motion==="less",_t=class{start(t,e){this.step=t,this.milliseconds=e,this.began=performance.now(),Ci()&&this.finish()}get running(){return!!this.step}advance(){if(!this.step)return;let t=(performance.
now()-this.began)/this.milliseconds;t>=1?this.finish():this.step(t*t*(3-2*t))}finish(){this.step?.(1),this.halt()}halt(){this.step=null}},Pe=class extends _t{scales=new Map;follow(t,e){if(!t)return this.
finish();let s=e.verdict.solved&&!t.verdict.solved,o=[...e.verdict.filled].filter(h=>s||!t.verdict.filled.has(h)).sort((h,d)=>h-d);if(!s&&o.length!==1)return;let{milliseconds:i,growth:r,waves:a,length:l}=s?
Ni:Li,c=h=>{this.scales.clear();for(let[d,f]of h<1?o.entries():[]){let u=Math.floor(d*a/o.length)*(1-l)/(a-1||1),p=(h-u)/l;p>0&&p<1&&this.scales.set(f,1+r*Math.sin(Math.PI*p**.7))}};this.start(c,i)}frame(t){
let{scales:e}=this;if(!e.size)return t;let s=t.glyphs.flatMap(o=>{let i=[...o.cells],r=i.filter(a=>e.has(a));return!r.length||o.shifts||o.offset?.some(Boolean)?[o]:[{...o,cells:i.filter(a=>!e.has(a))},
...r.map(a=>({...o,cells:[a],size:o.size*e.get(a)}))]});return{...t,glyphs:s}}};var Be=2*Math.PI;function Pi(n,t){let e=N(B(n,Math.abs(N(n)[1])<.9?[0,1,0]:[1,0,0]));return E(P(e,Math.cos(t)),N(B(n,e)),Math.sin(t))}var Vt=class{constructor({edges:t,flat:e,globe:s},o,i){this.points=
[],this.triangles=[],this.normals=s&&[];let{numbers:r,points:a,normals:l,scales:c,radii:h}=t,[d,f]=[new Set(o),a.length/3/r.length],u=new Map;for(let[p,m]of r.entries()){if(d.has(m)!==i)continue;let g=(x,b)=>R(
x,p*f+Math.min(f-1,Math.max(0,b)),3),[k,y]=R(c,p,2).map(x=>x*h[Number(i)]),M=s?1:e?2:i?8:4;this.sheet(f,M+1,(x,b)=>{let z=k+(y-k)*x/(f-1),$=I(g(a,x+1),g(a,x-1));if(s)return this.widened(g(a,x),$,b?z:-z);
let T=N(g(l,x)),A=N(B($,T)),S=Be*b/M,C=E(g(a,x),A,z*Math.cos(S));return E(C,T,z*Math.sin(S))}),i&&(u.set(`${g(a,0)}`,[g(a,0),k]),u.set(`${g(a,f)}`,[g(a,f),y]))}for(let[p,m]of u.values())this.sheet(e||
s?2:5,s?17:11,(g,k)=>{if(s)return this.widened(p,Pi(p,Be*k/16),m*(g||.01));let[y,M]=[Be*g/(e?4:8),Be*k/10],x=[Math.cos(M),Math.sin(M)].map(b=>b*Math.sin(y));return E(p,[...x,Math.cos(y)],m)})}widened(t,e,s){
return this.normals.push(...P(N(e),s)),[...t]}sheet(t,e,s){for(let o=0;o<t;o++)for(let i=0;i<e;i++){let r=this.points.length/3;this.points.push(...s(o,i)),o&&i&&this.triangles.push(r-e-1,r-e,r,r-e-1,r,
r-1)}}};function Vo(n){let{cuts:t}=n.globe;return{...n,...Bi(n,t),edges:Di(n.edges,t)}}function Bi({points:n,triangles:t,pointPlaces:e},s){let[o,i,r]=[[],[],[]];for(let a=0;a<t.length;a+=3){let[l,c,h]=[0,1,2].
map(d=>R(n,t[a+d],3));for(let d=0;d<=s;d++)for(let f=0;f<=d;f++){let u=i.length;o.push(...E(E(l,I(c,l),d/s),I(h,c),f/s)),i.push(e[t[a]]),f&&r.push(u-d-1,u-1,u),f&&f<d&&r.push(u-d-1,u,u-d)}}return{points:new Float32Array(
o),pointPlaces:new Float32Array(i),triangles:new Float32Array(r)}}function Di(n,t){let e=n.points.length/3/n.numbers.length,s=[];for(let o=0;3*o<n.points.length;o++){let i=R(n.points,o,3);for(let r=t-
1;o%e&&r;r--)s.push(...E(i,I(R(n.points,o-1,3),i),r/t));s.push(...i)}return{...n,points:new Float32Array(s)}}var ji=[[1,0,0],[0,1,0],[0,0,1]],De=class{constructor(t,e,s){this.renderer=t,this.stage=e;let o=e.placement.globe?Vo(e.placement):e.placement;this.pointPlaces=o.pointPlaces,this.load("cells",o),this.load(
"grid",new Vt(o,s,!1)),this.load("borders",new Vt(o,s,!0)),o.disc&&this.load("rim",o.disc.rim),o.globe&&this.load("rim",o.globe.outline),o.veil&&this.load("veil",o.veil),o.labels&&this.load("labels",o.
labels),this.picture=null}load(t,e){this.renderer.load(`${this.stage.name} ${t}`,e)}draw(t,e){this.renderer.draw(`${this.stage.name} ${t}`,e)}update(t){let{camera:e,placement:s}=this.stage;if(t!==this.
picture){let[{pointPlaces:r},{cells:a}]=[this,s],l=new Float32Array(3*r.length);for(let[c,h]of r.entries())l.set(t.fills[a[h]],3*c);this.load("cells",{colours:l})}let o=t.glyphs.some(r=>r.upright&&r.cells.
length),i=e.slide??(e.flat?e.screenAxes:o&&!s.globe&&e.axes);(t!==this.picture||i!==this.attitude)&&this.load("decals",new Ae(t,this.stage)),this.picture=t,this.attitude=i}paint(t,e){this.update(t);let{
camera:s,placement:o}=this.stage,[{flat:i,hollow:r,veil:a},{grid:l,border:c}]=[o,t.setting],h=o.disc?.radius;if(this.renderer.aim(s,e),s instanceof at)return this.paintDiscs(s,t);h&&this.draw("rim",{colour:l});
let d=s.repeats(),f=!i&&!r&&o.faces.length===1,u={cells:{shaded:!i,hollow:r},grid:{colour:l,trimmed:f},decals:{thin:!0},borders:{colour:c,trimmed:f}};for(let[p,m]of Object.entries(u))for(let g of d)this.
draw(p,{...m,shift:g,disc:h});a&&(this.draw("veil",{shift:s.windowShift,opacity:a.opacity}),this.draw("labels",{shift:s.windowShift}))}paintDiscs(t,{setting:{grid:e,border:s}}){for(let o of[0,1]){let i={
globe:t.globe,shift:t.placeOf(o)};this.renderer.look(t.axesOf(o),[0,0,0]),this.draw("cells",i),this.draw("grid",{...i,colour:e,stroked:!0}),this.draw("decals",i),this.draw("borders",{...i,colour:s,stroked:!0}),
this.renderer.look(ji,[0,0,0]),this.draw("rim",{colour:e,shift:i.shift})}}};function Os(n,{left:t,top:e,width:s,height:o}){if(n.length<2)return[{left:t,top:e,width:s,height:o}];let[i,r]=[Math.round(.56*s),Math.round(.56*o)],a=[{left:t,top:e,width:i,height:o},{left:t+i,top:e,width:s-
i,height:o}],l=[{left:t,top:e,width:s,height:r},{left:t,top:e+r,width:s,height:o-r}],c=h=>h.reduce((d,f,u)=>{let[p,m]=n[u].camera.extent;return d*Math.min(f.width*m/p,f.height)},1);return c(l)>c(a)?l:
a}function Jo({left:n,top:t,width:e,height:s},[o,i]){return o>=n&&o<n+e&&i>=t&&i<t+s}var Fi=`#version 300 es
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
}`,Ui=`#version 300 es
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
}`,Jt=class{constructor(t){let e=t.getContext("webgl2");if(!e)throw new Error("This browser has no WebGL2, which the board needs.");let s=e.createProgram();for(let[o,i]of new Map([[e.VERTEX_SHADER,Fi],
[e.FRAGMENT_SHADER,Ui]])){let r=e.createShader(o);e.shaderSource(r,i),e.compileShader(r),e.attachShader(s,r)}e.linkProgram(s),e.useProgram(s),this.gl=e,this.program=s,this.meshes=new Map,this.uniforms=
{}}uniform(t){return this.uniforms[t]??=this.gl.getUniformLocation(this.program,t),this.uniforms[t]}empty(){for(let{array:t,buffers:e}of this.meshes.values()){this.gl.deleteVertexArray(t);for(let s of e)
this.gl.deleteBuffer(s)}this.meshes.clear()}load(t,{points:e,colours:s,normals:o,triangles:i}){let{gl:r,meshes:a}=this;a.has(t)||a.set(t,{array:r.createVertexArray(),buffers:[0,1,2,3].map(()=>r.createBuffer())});
let l=a.get(t);r.bindVertexArray(l.array);for(let[c,h]of[e,s,o].entries())h&&(r.bindBuffer(r.ARRAY_BUFFER,l.buffers[c]),r.bufferData(r.ARRAY_BUFFER,new Float32Array(h),r.DYNAMIC_DRAW),r.enableVertexAttribArray(
c),r.vertexAttribPointer(c,3,r.FLOAT,!1,0,0));i&&(r.bindBuffer(r.ELEMENT_ARRAY_BUFFER,l.buffers[3]),r.bufferData(r.ELEMENT_ARRAY_BUFFER,new Uint32Array(i),r.DYNAMIC_DRAW),l.count=i.length)}clear(t){let{
gl:e}=this,[s,o]=t.map(i=>Math.round(i*devicePixelRatio));(e.canvas.width!==s||e.canvas.height!==o)&&Object.assign(e.canvas,{width:s,height:o}),this.size=t,e.viewport(0,0,s,o),e.disable(e.SCISSOR_TEST),
e.clear(e.COLOR_BUFFER_BIT)}aim(t,e){let s=t.flat||"globe"in t,{gl:o,size:i}=this;if(e){let{left:h,top:d,width:f,height:u}=t.box,p=[h,i[1]-d-u,f,u];o.enable(o.SCISSOR_TEST);let[m,g,k,y]=p.map(M=>Math.
round(M*devicePixelRatio));o.scissor(m,g,k,y)}o[s?"disable":"enable"](o.DEPTH_TEST),o.depthMask(!0),o.clear(o.DEPTH_BUFFER_BIT);let[r,a]=i.map(h=>2/(h*t.unitsAPixel)),[l,c]=t.middle;this.look(t.screenAxes,
t.target),o.uniform3f(this.uniform("scale"),r,a,s?0:-.5/t.radius),o.uniform2f(this.uniform("middle"),2*l/i[0]-1,1-2*c/i[1]),o.uniform1f(this.uniform("convergence"),s?0:1/t.distance),t.slide&&(o.uniform2fv(
this.uniform("focus"),t.slide.focus),o.uniform2fv(this.uniform("turn"),t.slide.turn))}look(t,e){this.gl.uniformMatrix3fv(this.uniform("axes"),!1,t.flat()),this.gl.uniform3fv(this.uniform("target"),e)}draw(t,{
shift:e=[0,0],disc:s=0,colour:o,shaded:i,hollow:r,thin:a,trimmed:l,opacity:c=1,globe:h,stroked:d}){let{gl:f}=this,{array:u,count:p}=this.meshes.get(t);f.uniform2fv(this.uniform("shift"),e),f.uniform1f(
this.uniform("disc"),s),f.uniform1f(this.uniform("globe"),h?.radius??0),f.uniform1f(this.uniform("rim"),h?.rim??1),f.uniform1i(this.uniform("stroked"),d?1:0),f.uniform1f(this.uniform("opacity"),c),f.uniform1i(
this.uniform("shaded"),i?1:0),f.uniform1i(this.uniform("hollow"),r?1:0),f[l||c<1?"enable":"disable"](f.BLEND),l?f.blendFunc(f.DST_ALPHA,f.ZERO):f.blendFunc(f.ZERO,f.ONE_MINUS_SRC_ALPHA),f.depthMask(!a),
f.bindVertexArray(u),o&&f.vertexAttrib3fv(1,o),f.drawElements(f.TRIANGLES,p,f.UNSIGNED_INT,0)}};var[Hi,Wi]=[8,.5],[Gi,Ki]=[11,9],Lt=["solid","solid+net","net+solid","net"],je=class{constructor(t){this.canvas=t,this.renderer=new Jt(t),this.shown=[],this.painters={},this.travel=new _t,this.fitting=
new _t,this.flourish=new Pe,this.colours=new yt(()=>this.picture&&this.show(this.picture)),new ResizeObserver(()=>this.resized()).observe(t),t.addEventListener("webglcontextlost",e=>e.preventDefault()),
t.addEventListener("webglcontextrestored",()=>{this.renderer=new Jt(t),this.painters={},this.redraw()}),this.grasp=new Re(this)}open(t){this.travel.halt(),this.renderer.empty(),this.stages={};for(let o of t.
placements){let{name:i,globe:r}=o;this.stages[i]=new(r?Ce:It)(i,o,t)}this.placement=t.placements[0],this.board=t.board,this.offered=t.art.views;let e=Po(this.board),s=this.offered.includes(e)||this.stages.
net&&Lt.includes(e);this.chosen=s?e:this.offered[0],this.shown=[],this.painters={},this.picture=null,this.enlarges=!1,this.borrowed=null,this.arrange()}get camera(){return(this.shown.find(t=>t===this.
grasp.stage)??this.shown[0]).camera}get views(){return this.shown.map(t=>t.name).join("+")}get fixed(){let{flat:t,slide:e,zoom:s}=this.camera;return t&&!e&&s<=1&&!("repeat"in this.camera)}choose(t){Bo(
this.board,t),this.chosen=t,this.borrowed=null,this.arrange()}borrow(t){this.borrowed=t,this.arrange()}next(){let{offered:t,shown:e}=this;this.choose(t[(t.indexOf(e[0].name)+1)%t.length])}swap(){if(!this.
stages.net)return;let{views:t,shown:e,offered:s}=this;if(e.length>1)return this.choose(`${e[1].name}+${e[0].name}`);let o=s.includes(this.folded)?this.folded:s.find(i=>i!=="net");this.folded=t,this.choose(
t==="net"?o:"net")}toggleBoth(){this.stages.net&&this.choose(Lt[Math.max(0,Lt.indexOf(this.views))^1])}get state(){return Object.fromEntries(Object.values(this.stages).map(t=>[t.name,t.camera.pose]))}restore(t){
for(let{name:e,camera:s}of Object.values(this.stages))for(let o of Object.keys(s.pose))t?.[e]?.[o]&&Object.assign(s,{[o]:t[e][o]});this.fitting.finish(),this.redraw()}get room(){return{left:0,top:0,width:this.
canvas.clientWidth,height:this.canvas.clientHeight}}stagesOf(t){return t.split("+").map(e=>this.stages[e])}arrange(){let{stages:t,room:e}=this,s=t.net&&this.borrowed||this.chosen,o=this.stagesOf(s),i=Os(
o,e),r=c=>this.painted&&c.name in this.painters&&this.shown.includes(c),a=o.map((c,h)=>r(c)?c.camera.box:i[h]),l=c=>{for(let[h,{camera:d}]of o.entries()){let f=u=>a[h][u]+c*(i[h][u]-a[h][u]);d.box={left:f(
"left"),top:f("top"),width:f("width"),height:f("height")}}};l(0),a.some((c,h)=>c!==i[h])?this.fitting.start(l,260):this.fitting.halt(),this.shown=o,this.boxes=i,this.redraw()}resized(){if(!this.stages)
return;let{left:t,top:e}=this.canvas.getBoundingClientRect();this.painted?.screenWidth!==innerWidth&&(this.painted=null);for(let{box:s}of this.painted?this.shown.map(o=>o.camera):[])s.left+=this.painted.
left-t,s.top+=this.painted.top-e;this.arrange(),this.draw()}show(t){this.flourish.follow(this.picture,t),this.picture=t,this.dressed=Vs(t,this.colours.name);let{sky_top:e,sky_bottom:s}=this.dressed.setting,
o=`linear-gradient(rgb(${e}), rgb(${s}))`;document.documentElement.style.setProperty("--sky",o),this.redraw()}redraw(){this.frame||=requestAnimationFrame(()=>{this.frame=0;let t=[this.travel,this.fitting,
this.flourish];for(let e of t)e.advance();this.draw(),t.some(e=>e.running)&&this.redraw()})}draw(){let{renderer:t,painters:e,dressed:s,shown:o}=this,{width:i,height:r}=this.room,{left:a,top:l}=this.canvas.
getBoundingClientRect();if(this.painted=this.picture&&i&&r?{left:a,top:l,screenWidth:innerWidth}:null,!this.painted)return;t.clear([i,r]);let c=this.flourish.frame(s);for(let h of o)e[h.name]??=new De(
t,h,s.art.borders),e[h.name].paint(c,o.length>1)}stageAt(t){let e=this.shown.at(-1);return Jo(e.camera.box,t)?e:this.shown[0]}pick(t){let e=this.stageAt(t);return e===(this.grasp.stage??e)?e.pick(t):null}cellsAlong(t,e){
let s=i=>({point:i,cell:this.pick(i)?.cell}),o=(i,r)=>{if(Math.hypot(i.point[0]-r.point[0],i.point[1]-r.point[1])<=(i.cell===r.cell?Hi:Wi))return[i.cell,r.cell];let l=s(i.point.map((c,h)=>(c+r.point[h])/
2));return[...o(i,l),...o(l,r)]};return[...new Set(o(s(t),s(e)))].filter(i=>i!==void 0)}locate(t){return this.shown.map(e=>e.locate(t)).find(Boolean)??null}middleCell(){let[t]=this.shown,[e,s]=t.camera.
focus,o=t.places.map((i,r)=>{let a=t.locate(r);return a?Math.hypot(a[0]-e,a[1]-s):1/0});return o.indexOf(Math.min(...o))}beside(t,e){return this.travel.finish(),_o(this.shown[0].seenAt(t),t,e)}follow(t,e=t){
this.travel.finish(),this.glide(220,(s,o)=>{let i=s===this.shown[0]?s.following(t,e):o;return!i.slide&&s.locate(t,i)?i:Le(s,o,[t],[1],0)})}glide(t,e){let s=this.shown.map((i,r)=>{let a=Object.assign(i.
camera.copy(),{box:this.boxes[r]});return qo(i.camera,e(i,a))}),o=i=>s.map(r=>r?.(i));s.some(Boolean)?this.travel.start(o,t):this.travel.halt(),this.redraw()}feature({cells:t,weights:e=t.map(()=>1),things:s=[],
least:o=Gi}){if(!t.length)return;let i=(a,l)=>Le(a,l,[...t],[...e],o),r=a=>{let l=this.stagesOf(a),c=Os(l,this.room).map((h,d)=>{let f=l[d],u=i(f,Object.assign(f.camera.copy(),{box:h}));return p=>f.pixels(
p,u)>=Ki&&f.locate(p,u)});return s.every(h=>c.some(d=>h.every(d)))};if(this.stages.net&&s.length&&Lt.includes(this.views)){let a=Lt.slice(Lt.indexOf(this.views)).find(r)??"net";a!==this.views&&(this.borrowed=
a)}this.enlarges||=this.shown[0].camera.zoom>=1&&this.shown[0].camera.wholeZoom<1,this.arrange(),this.glide(550,i)}release(){this.enlarges&&this.glide(350,(t,e)=>Object.assign(e,{zoom:Math.max(1,e.zoom)})),
this.enlarges=!1,this.borrowed&&(this.borrowed=null,this.arrange())}reveal(t){this.settle(),this.locate(t)||this.feature({cells:[t],least:0}),this.settle()}turnSolidTo(t){this.glide(450,(e,s)=>s.flat?
s:Le(e,s,[t],[1],0))}zoom(t){this.travel.halt();let[{camera:e}]=this.shown;e.zoomAt(t,e.focus),this.redraw()}home(){for(let t of Object.values(this.stages))this.shown.includes(t)||t.camera.reset();this.
glide(350,(t,e)=>(e.reset(),e))}settle(){this.travel.finish(),this.fitting.finish(),this.flourish.finish(),this.redraw()}};function Fe(n,{palette:t,dashes:e}){return n.map(([s,o])=>{let[i,r]=["li","i"].map(c=>document.createElement(c));if(i.append(o),s===null)return i;let a=`rgb(${t.LINES[s%t.LINES.length]})`,l=e[s%e.length].
map(([c,h])=>`transparent 0 ${100*c}%, ${a} 0 ${100*h}%`);return r.style.backgroundImage=`linear-gradient(to right, ${l}, transparent 0)`,i.prepend(r),i})}var Yi=8;function qi(n,t){let e=wt(n,t).flatMap(({name:s})=>/\d/.test(s)?[s]:[]);return`cell ${t+1}${e.length?` (${e.join(", ")})`:""}`}var Ue=({puzzle:n},t)=>n.pieces[Math.floor(t/n.size)].slice(0,-1);
function Vi(n,t){let{numbers:e}=n.verdict,s=e.find(({owner:a})=>a===t);if(s)return`wall, with ${s.count} of ${L(s.most,Ue(n,0))}`;let{rules:o,writing:i}=n.puzzle,r=o.sights.filter(([a])=>a===t).map(([
,a,l,c])=>{let h=a.length?` towards cell ${a[0]+1}`:"";return`${l?"lit":"dark"} along ${i.lineNames[c]}${h}`});return r.length?`moon, ${r.join(", ")}`:"blocked"}function Ji({play:n,options:t},e){let{puzzle:s,
verdict:o,playable:i,crossed:r}=n,a=G(s,e),l=a.find(d=>o.held.has(d));if(l!==void 0)return(i.has(l)?"":"given ")+Ue(n,l);if(!i.has(e))return Vi(n,e);let c=a.filter(d=>r.has(d)),h=s.rules.to_light.length?
o.lit.has(e)?", lit":", dark":"";return c.length===a.length?`marked${h}`:c.length?`no ${Ue(n,c[0])}`:(t.automatic&&Bt(n).has(e)?"ruled out":"empty")+h}var Xo=({verdict:n},t)=>`Region ${n.regions.findIndex(
({spots:e})=>e.includes(t))+1}`;function Zi(n,t){let{play:e}=n,s=bt(e,t).map(({text:o,isRegion:i})=>i?o.replace("Region",Xo(e,t)):o);return[`${U(Ji(n,t))}, cell ${t+1}`,...s].join(". ")}function Xi(n,{
title:t,text:e,areas:s=[],ringed:o=[],placed:i=[],crossed:r=[],wrong:a=[]}){let l=f=>{let u=[...new Set(f.map(g=>g%n.puzzle.size))],p=u.slice(0,Yi).map(g=>qi(n,g)),m=u.length-p.length;return p.join(",\
 ")+(m?` and ${m} more`:"")},c=({cells:f})=>{let u=wt(n,f[0]).find(p=>p.cells.length===f.length&&f.every(m=>p.cells.includes(m)));return u?.isRegion?Xo(n,f[0]):/\d/.test(u?.name)?u.name:l(f)},h={Shown:s.
map(f=>(f.label?`${f.label} is `:"")+c(f)).join("; "),Ringed:l(o),Placed:i.map(f=>`${Ue(n,f)} on ${l([f])}`).join(", "),"Ruled out":l(r),Wrong:l(a)},d=Object.entries(h).flatMap(([f,u])=>u?[`${f}: ${u}`]:
[]);return[t,e,...d]}var He=class{constructor(t){this.region=t,this.said={}}follow(t){let{play:e,cursor:s,page:o,steering:i,touching:r,tools:a}=t,l=`${e.puzzle.identity} ${e.historyIndex}`,c=l!==this.
moves;if(r&&!i&&!c&&o===this.page)return;let h=Object.values(e.verdict.faults).some(u=>u.length),d={cell:s===null?"":Zi(t,s),tool:a.kind==="piece"?"":`${U(a.kind)} tool`,status:t.status+(h&&t.options.
conflicts?". A rule is broken":""),card:o?Zo(Xi(e,o)):""},f=Object.entries(d).flatMap(([u,p])=>p!==this.said[u]||c&&u==="status"?[p]:[]);f.some(Boolean)&&(this.region.textContent=Zo(f)),this.said=d,this.
moves=l,this.page=o}},Zo=n=>n.filter(Boolean).map(t=>/[.!?]$/.test(t)?t:`${t}.`).join(" ");var[We,Ms]=[104,116],[Qo,$s,Qi]=[38,28,22],[tn,tr,er]=[10,6,22],[sr,or,en]=[640,16,26];function sn(n,t,e,s){let o=nn(n,t,e).filter(({size:a})=>a>=$s),[i]=[...o].sort((a,l)=>a.rows-l.rows);return o.find(
({height:a})=>a<=Math.min(s,1.4*i.height))?.height??Math.min(s,i.height)}function on(n,t,e,s){let o=nn(n,t,e);return o.find(i=>i.height<=s)??o.find(({size:i})=>i===$s)}function nn(n,t,e){let s=e<sr,[o,
i]=s?[en,or]:[We+Ms,0],r=(Qo-(s?$s:Qi))/2+1;return Array.from({length:r},(a,l)=>{let c=Qo-2*l,h=Math.ceil(t/Math.max(1,Math.floor((e-o)/c))),d=Math.ceil(t/h),[f,u]=[o+d*c,i+h*(c+tn)],p=Math.max(1,Math.
min(Math.floor(e/f),Math.ceil(n/2))),m=Math.ceil(n/p),g=(e-Math.ceil(n/m)*f)/2+(s?en/2:We);return{size:c,across:d,narrow:s,corner:(y,M)=>[Math.round(g)+Math.floor(y/m)*f+M%d*c,tr+i+y%m*u+Math.floor(M/
d)*(c+tn)],rows:m*h,height:m*u+er}})}var[Ge,nr,Ke]=[2,5,18],zs=new WeakMap;function ir(n){if(!zs.has(n)){let t=[...n.triangles].map((e,s)=>`${s%3?"L":"M"}${R(n.points,e,2).join(" ")}`);zs.set(n,new Path2D(t.join("")))}return zs.get(n)}var rr=({
count:n,least:t,most:e})=>`${n} of ${t<e?"at most ":""}${e}${n===t&&n===e?" \u2713":""}`,Ye=class{constructor(t,e,s){this.pen=t,this.picture=e,this.layout=s;let{palette:o}=e.art;this.dark=Math.max(...e.
setting.sky_bottom)<128,this.ink=this.dark?o.FADED:o.INK,this.alarm=this.dark?o.TOO_MANY:o.ERROR,t.lineCap="round",t.textBaseline="middle",t.font=`13px ${getComputedStyle(t.canvas).fontFamily}`}write(t,[
e,s],o,i=this.ink,r=void 0){Object.assign(this.pen,{textAlign:o,fillStyle:`rgb(${i})`}),this.pen.fillText(t,e,s,r)}count(t,e,s,o,i){let r=t.count>t.most?this.alarm:this.ink;this.write(e+rr(t),s,o,r,i)}stroke(t,e,s){
Object.assign(this.pen,{strokeStyle:`rgb(${e})`,lineWidth:s}),this.pen.stroke(t)}strip(t,e,s,o){let{pen:i,picture:r}=this,[{size:a,corner:l},{LINES:c}]=[this.layout,r.art.palette],h=c[e.style%c.length].
map(f=>this.dark?90+.65*f:f),d=e.cells.map((f,u)=>l(t,u));this.tiles(e,d);for(let f of e.borders)this.stroke(new Path2D(`M${d[f]}v${a}`),r.setting.border,3);this.glyphs(e.cells,d);for(let[f,u]of e.cells.
entries()){let[p,m]=d[f];i.fillStyle=`rgb(${h})`,e.tally?.cells.includes(u)&&i.fillRect(p,m+a+3,a,2);let g=new Path2D;g.roundRect(p+3,m+2,a-6,a-4,4),u===s?this.stroke(g,h,2.5):u===o&&this.stroke(g,r.setting.
border,1.5)}this.labels(e,d[0],d.at(-1),h)}tiles({cells:t,folds:e},s){let{pen:o,picture:i}=this,{size:r,across:a}=this.layout,l=[...t.keys()].filter(c=>c%a===0||e.includes(c));for(let[c,h]of l.entries()){
let[d,[f,u],p]=[l[c+1]??t.length,s[h],new Path2D];p.roundRect(f+Ge,u,(d-h)*r-2*Ge,r,nr),o.save(),o.clip(p);for(let m=h;m<d;m++)o.fillStyle=`rgb(${i.fills[t[m]]})`,o.fillRect(s[m][0],u,r,r),this.stroke(
new Path2D(`M${s[m]}v${r}`),i.setting.grid,1);o.restore(),this.stroke(p,i.setting.grid,1.2)}}glyphs(t,e){let{pen:s,picture:o}=this,i=this.layout.size/2;for(let r of o.glyphs.filter(({shifts:a})=>!a))for(let[
a,l]of r.cells.entries()){let[c,[h,d]]=[t.indexOf(l),r.offset??[0,0]];c<0||(s.save(),s.transform(i,0,0,-i,e[c][0]+i,e[c][1]+i),r.towards&&s.rotate(this.turn(t,c,r.towards[a])),s.transform(r.size,0,0,r.
size,h,d),s.fillStyle=`rgb(${r.colour})`,s.fill(ir(o.art.shapes[r.shape])),s.restore())}}turn(t,e,[s,o]){let{sides:i}=this.picture.art,r=0;for(let a of[-1,1]){let l=i.cells.findIndex((h,d)=>h===t[e]&&
i.across[d]===t[e+a]);if(l<0)continue;let c=R(i.paths,l,i.paths.length/i.cells.length);r=Math.atan2(a*(c[1]+c.at(-1)),a*(c[0]+c.at(-2)))}return Math.atan2(o,s)-r-Math.PI/2}labels({name:t,closed:e,tally:s},[
o,i],[r,a],l){let{size:c,across:h,narrow:d}=this.layout,[f,u]=[i+c/2,a+c/2];for(let p of e?[2,6,10]:[])this.stroke(new Path2D(`M${o-p} ${f}h.1M${r+c+p} ${u}h.1`),l,2.5);if(d){this.write(t,[o+Ge,i-9],"\
left"),s&&this.count(s,"",[o+h*c-Ge,i-9],"right");return}this.write(t,[o-Ke,f],"right",this.ink,We-Ke),s&&this.count(s,"",[r+c+Ke,u],"left",Ms-Ke)}};var lr=280,cr={wide:.24,upright:.3},qe=class{constructor(t,e){this.holder=t,this.player=e,this.canvas=document.createElement("canvas"),t.ariaHidden="true",t.tabIndex=-1,Object.assign(t.style,{overflow:"\
hidden auto",outline:"none",flex:"none"}),Object.assign(this.canvas.style,{display:"block",width:"100%",touchAction:"pan-y"}),t.replaceChildren(this.canvas),this.rows=[],this.press=null,this.frame=this.
timer=0,this.listen(),new ResizeObserver(()=>this.redraw()).observe(t)}show(){this.unrolled=this.player.unrolled,this.holder.hidden=!this.unrolled;let t=this.unrolled?.strips.map(({cells:s})=>s)??[],e=this.
press?.strip;`${t[e]}`!=`${this.rows[e]}`&&(this.press=null),this.rows=t,this.arrange(),this.redraw()}arrange(){let{holder:t,canvas:e,player:s,rows:o}=this;if(!this.unrolled)return;let{mostStrips:i,mostCells:r}=s.
hand,a=t.offsetWidth||innerWidth,l=cr[innerWidth<innerHeight?"upright":"wide"],c=sn(i,r,a,Math.round(l*innerHeight));this.layout=on(Math.max(o.length,i),r,a,c),t.style.height=`${c}px`,e.style.height=`${this.
layout.height}px`}redraw(){this.frame||=requestAnimationFrame(()=>{this.frame=0,this.arrange(),this.unrolled&&this.paint()})}paint(){let{canvas:t,layout:e,player:s}=this,[{strips:o,inHand:i,region:r},
a]=[this.unrolled,t.clientWidth];t.width=a*devicePixelRatio,t.height=e.height*devicePixelRatio;let l=t.getContext("2d");l.scale(devicePixelRatio,devicePixelRatio);let c=new Ye(l,s.view.dressed,e);for(let[
f,u]of o.entries())c.strip(f,u,i,s.cursor);if(r&&c.count(r,"Region: ",[a/2,e.height-11],"center"),o.length)return;let h=matchMedia("(pointer: coarse)").matches?"Tap":"Point at",d=[a/2,this.holder.clientHeight/
2];c.write(`${h} a cell, and its lines are laid out straight here.`,d,"center")}at({clientX:t,clientY:e}){let{left:s,top:o}=this.canvas.getBoundingClientRect();for(let[i,r]of this.rows.entries())for(let[
a,l]of r.entries()){let[[c,h],{size:d}]=[this.layout.corner(i,a),this.layout],f=2*(t-s-c)/d-1,u=1-2*(e-o-h)/d;if(Math.abs(f)<=1&&Math.abs(u)<=1)return{strip:i,place:a,cell:l,x:f,y:u}}return null}listen(){
let{canvas:t,player:e}=this;for(let s of[e.view.canvas,t])s.addEventListener("pointermove",({buttons:o})=>{o||this.after(lr,()=>this.hold(s===t))});t.addEventListener("pointerdown",s=>this.down(s)),t.
addEventListener("pointermove",s=>this.move(s)),t.addEventListener("pointerup",s=>{this.move(s),this.at(s)&&this.click(this.press?.kind),this.press=null}),t.addEventListener("pointercancel",()=>{this.
press=null}),t.addEventListener("pointerleave",({pointerType:s})=>{s==="mouse"&&e.handle({type:"Pointed",cell:null})}),t.addEventListener("contextmenu",s=>s.preventDefault())}after(t,e){clearTimeout(this.
timer),this.timer=setTimeout(e,t)}hold(t){let{player:e}=this;this.unrolled&&e.cursor!==null&&e.cursor!==e.hand.cell&&e.handle({type:"Held",cell:e.cursor,on_strip:t})}down(t){let[e,s,o]=[this.at(t),ws(
t),t.pointerType!=="mouse"];if(clearTimeout(this.timer),this.press=null,!e||s===void 0)return;this.canvas.setPointerCapture(t.pointerId);let{buttons:i}=this.player.puzzle.art,r=i.findIndex(([[a,l],c])=>Math.
hypot(e.x-a,e.y-l)<=c);this.press={...e,kind:s,byFinger:o,button:r<0||o?null:r},o&&this.after(450,()=>this.click(1))}move(t){let[e,{press:s,player:o}]=[this.at(t),this];if(s&&e?.strip===s.strip&&e.place!==
s.place){let[r,{across:a}]=[this.rows[s.strip],this.layout],[l,c]=[s.place,e.place].sort((f,u)=>f-u),d=Math.floor(l/a)===Math.floor(c/a)?r.slice(l,c+1):[e.cell];if(ut[s.kind]!=="middle"){let f={cell:r[s.
place],button:s.button,on_strip:!0};s.stroking||o.handle({type:"StrokeBegan",...f}),this.press&&o.handle({type:"StrokeCrossed",cells:d})}Object.assign(s,{stroking:!0,place:e.place})}let i=e?.cell??null;
i!==o.cursor&&o.handle({type:"Pointed",cell:i})}click(t){let{press:e}=this;if(!e||e.stroking)return;this.press=null;let{button:s,byFinger:o,strip:i,place:r}=e,a={cell:this.rows[i][r],button:s,on_strip:!0};
this.player.handle({type:"Clicked",click:ut[t],byFinger:o,...a})}};var hr={colour:"Choose a cell to colour it, or paint with a drag.",dot:"Choose a side or a corner: one of the cells that meet there holds a piece.",group:"Choose cells, and say how many pieces they ho\
ld.",pin:"Choose a cell, and then one of its lines or its region.",look:"Look shows a cell's lines, and makes no move.",mark:"Drag over cells to paint. Two fingers move the board."},dr=32,Ts=["exactly",
"at least","at most"];function fr(n){let{tools:t,puzzle:e}=n,s=(r,a=0)=>()=>n.take(r,a),o=$t(e).map(({id:r,kind:a,piece:l,label:c,symbol:h})=>({id:`tool-${r}`,label:c,icon:a==="piece"?h:t.hasButtons?`${h}\
 struck`:"cross",pressed:t.kind===a&&t.piece===l,run:s(a,l)})),i={id:"tool-look",icon:"look",label:"Look",pressed:t.kind==="look"};return[...o,{...i,run:s("look")}]}function ur(n){let t=s=>({...H(n,s),
icon:n.table[s].icon});return[...ps.map(s=>({...t(`tool:${s}`),id:`tool-${s}`,pressed:n.tools.kind===s,run:()=>n.take(s)})),t("begin_trial")]}function pr(n){let{tools:t,play:e,puzzle:s}=n,{notes:o,kind:i}=t;
if(i==="colour")return Object.entries(s.writing.tints).map(([r,a],l)=>{let c=()=>Object.assign(o,{colour:l});return{label:r,swatch:a,title:`${r} (${l+1})`,pressed:o.colour===l,run:c}});if(i==="group"){
let r=Ts[(Ts.indexOf(o.bound)+1)%Ts.length],a=()=>o.finishGroup(t.number);return[{id:"bound",label:U(o.bound),run:()=>n.handle({type:"BoundChosen",bound:r})},{label:"\u2212",title:"Fewer",disabled:!t.
number,run:()=>t.number--},{label:"+",title:"More",disabled:t.number>=99,run:()=>t.number++},{id:"finish-group",label:`Write ${es[o.bound]}${t.number}`,disabled:!o.chosen.size,run:a}]}if(i==="pin"){let r=bt(
e,t.pinning).map((a,l)=>({label:a.name,title:`${a.text} (${l+1})`,pressed:e.notes.has(ot(a.cells,a.isRegion)),run:()=>n.handle({type:"PinChosen",pin:{cells:a.cells,is_region:a.isRegion}})}));return n.
can("unpin")?[...r,H(n,"unpin")]:r}return t.writing||!n.can("keep_trial")?[]:["keep_trial","discard_trial","refute_trial"].map(r=>({...H(n,r),disabled:!n.can(r)}))}function mr({tools:n,play:t}){return hr[n.
kind]??(t.trials.length?"These moves are only a trial.":"")}function gr({legend:n,puzzle:t,tools:e}){let s=e.writing?[]:n,o=Fe(s.map(({text:i},r)=>[r,i]),t.art);s.at(-1)?.isRegion&&(o.at(-1).querySelector(
"i").style.background=`rgb(${t.art.palette.GOLD})`),w("legend").replaceChildren(...o)}function rn(n){let{play:t,tools:e}=n,s=({run:a,...l})=>({...l,run:()=>n.act(a)});it(w("tools"),fr(n)),it(w("note-t\
ools"),t.guide?[]:ur(n)),it(w("choices"),pr(n).map(s)),gr(n),w("tray").hidden=!n.trayIsOpen,w("notes").ariaExpanded=`${n.trayIsOpen}`,w("play").dataset.tool=e.kind;let o=n.status+(t.unsaved?" (this br\
owser is not keeping progress)":""),i=t.history.length?"":n.puzzle.note;for(let[a,l]of Object.entries({status:o,note:i,prompt:mr(n)}))w(a).textContent!==l&&(w(a).textContent=l),w(a).hidden=!l;let r=w(
o.length>dr?"prompts":"facts");w("status").parentElement!==r&&r.prepend(w("status"))}function an([n,t,e,s],{palette:o,shapes:i}){return s.map(([r,a],l)=>{let c=document.createElement("canvas");c.width=n*devicePixelRatio,c.height=t*devicePixelRatio,c.style.width=`${n}px`,c.role="img",c.
ariaLabel=`Way ${l+1}${a?", which fails":""}`;let h=c.getContext("2d");h.scale(devicePixelRatio,devicePixelRatio);let d=(u,p,m)=>{let g=new Path2D(u.map(k=>`M${k.join(" ")}Z`).join(""));h.fillStyle=p,
h.fill(g,"evenodd"),m&&(h.strokeStyle=`rgb(${m})`,h.stroke(g))},f=[0,1,2,3].map(u=>[u%3?n:0,u<2?0:t]);d([f],`rgb(${o.FADED})`);for(let[u,p,m]of[...e].reverse())d([u],`rgb(${p})`,m?o.LINES[0]:o.GRID);for(let[
u,p,m,g,k]of r){let{points:y,triangles:M}=i[u],x=[...M].map(z=>[m+k*y[2*z],g-k*y[2*z+1]]),b=x.flatMap((z,$)=>$%3?[]:[x.slice($,$+3)]);d(b,`rgb(${p})`)}return h.lineWidth=2,a&&d([f,[f[1],f[3]]],`rgba(${o.
TOO_MANY},0.2)`,o.ERROR),c})}var Ve=class extends Te{constructor(t,e){let s=new Ee;super(e,s),this.options=s,this.view=new je(t),this.strips=new qe(w("strips"),this),this.menuEntries=()=>[],this.steering=!1,this.warned=!1,this.wantsTray=
!1,this.touching=!1,this.boardSize="",this.task=void 0,this.speech=new He(w("spoken"));let o=i=>()=>{i(),this.refresh()};Object.assign(this.commands,{notes:()=>this.toggleTray(),menu:()=>xs(this),next_view:o(
()=>this.view.next()),unfold:o(()=>this.view.swap()),both_views:o(()=>this.view.toggleBoth()),reset_view:()=>this.view.home(),zoom_in:()=>this.view.zoom(1.25),zoom_out:()=>this.view.zoom(.8),how_to_play:()=>this.
explain({pages:So(this.puzzle,e,s.oneButton)}),click:()=>this.clickAtCursor(0),right_click:()=>this.clickAtCursor(1),middle_click:()=>this.clickAtCursor(2)})}open(t,e=null){this.view.open(t),this.wantsTray=
!1;let{game:s}=t.writing;w("name").textContent=t.name,w("game").textContent=s,w("author").textContent=t.author&&`by ${t.author}`,w("rule").textContent=t.goal,w("next_view").hidden=this.view.offered.length<
2,w("hint").hidden=!t.solve&&!e?.help,this.start(t,e,e?null:new Ot(t)),!(e||this.explanation||this.options.greeted.includes(s))&&(this.options.set("greeted",[...this.options.greeted,s]),this.give("how\
_to_play"))}get trayIsOpen(){let{tools:t,play:e}=this,s=t.kind!=="piece"||t.piece>0||e.trials.length>0;return(this.wantsTray||s||!!this.page?.namesTool)&&!e.verdict.solved}toggleTray(){this.wantsTray=
!this.trayIsOpen,this.take("piece")}handle(t){this.touching=t.type!=="Commanded",super.handle(t),this.touching=!1}makeRoom(){let{classList:t}=w("play");for(let[s,o]of Object.entries({carded:this.page,
tooled:this.trayIsOpen}))(o||!this.touching)&&t.toggle(s,!!o);let e=JSON.stringify(this.view.room);e!==this.boardSize&&this.view.resized(),this.boardSize=e}click(t,e,s=!1){this.steering=!1;let o=this.
view.pick(t);if(this.cursor=o?.cell??null,!o)return this.handle({type:"Pointed",cell:null});let i={cell:o.cell,button:this.buttonAt(o),rim_place:this.rimPlace(o)};this.handle({type:"Clicked",click:ut[e],
byFinger:s,...i})}clickAtCursor(t){this.cursor===null?this.step([0,0]):this.handle({type:"Clicked",cell:this.cursor,click:ut[t]})}buttonAt({x:t,y:e}){let{buttons:s}=this.puzzle.art,o=s.findIndex(([i,r])=>Math.
hypot(t-i[0],e-i[1])<=r);return o<0?null:o}rimPlace({cell:t,side:e,corner:s,sideGap:o,cornerGap:i}){let[r]=Pt(this.puzzle,t);return i<o+.45?[s-r,!1]:[e-r,!0]}paintsFrom(t){return this.tools.paints&&!!this.
view.pick(t)}stroke(t){let{play:e,view:s}=this,o=s.pick(t),i=!!o;return this.cursor=null,o&&this.handle({type:"StrokeBegan",cell:o.cell,button:this.buttonAt(o)}),r=>{if(e!==this.play)return;let a=r.slice(
1).flatMap((l,c)=>s.cellsAlong(r[c],l));a.length&&(i||this.handle({type:"StrokeBegan",cell:a[0]}),i=!0,this.handle({type:"StrokeCrossed",cells:a}))}}step(t){let{view:e,cursor:s}=this,o=s===null?e.middleCell():
e.beside(s,t);this.steering=!0,e.follow(o,s??o),this.handle({type:"Pointed",cell:o,by_keys:!0})}hover(t){let e=(t&&this.view.pick(t)?.cell)??null;this.steering=!1,e!==this.cursor&&this.handle({type:"P\
ointed",cell:e})}tick(t){this.play?.running&&(this.play.seconds+=t,w("clock").textContent=Nt(this.play.seconds))}closeCard(){this.warned||=!!this.explanation?.warning,super.closeCard()}warning(){return!this.
play.unsaved||this.warned?null:{pages:[{title:"Progress is not being kept",text:`${this.play.progress.trouble} Save a file before you close the page.`}],offer:zt.label,accept:zt.run,warning:!0}}showCard(){
let{explanation:t,page:e,pageIndex:s,view:o,puzzle:i}=this;this.task!==this.play.guide?.task&&this.options.oneButton&&this.tools.take("piece"),this.task=this.play.guide?.task;let r=!t?.pages[s+1],l=r&&
this.can("hint_groups")?[H(this,"hint_groups")]:t?.actions;Kt(e,r?t?.offer:e.next??"Next",l),w("previous_page").hidden=!s,w("card-key").replaceChildren(...Fe(e?.key??[],i.art)),w("card-ways").replaceChildren(
...e?.ways?an(e.ways,i.art):[]),w("close").hidden=!!t?.lasting,this.makeRoom(),e||o.release(),e?.wrong?o.reveal(e.wrong[0]%i.size):e?.areas&&!e.still&&o.feature(Ds(e,i.size))}refresh(){let{play:t,view:e,
errors:s,cursor:o,page:i,options:r,tools:a,explanation:l}=this,c={...r,chosen:a.notes.chosen};l?.seenFrom&&(c.automatic=c.conflicts=!1);let h=l?.seenFrom??l?.otherPlay??t;e.show(new oe(h,e.placement,{
errors:s,cursor:o,page:i,aids:c})),this.strips.show(),rn(this),this.makeRoom(),this.speech.follow(this),w("clock").textContent=Nt(t.seconds),w("clock").hidden=!r.showClock||!!t.guide,document.documentElement.
dataset.motion=r.lessMotion?"less":"full";for(let d of["undo","redo"])w(d).toggleAttribute("disabled",!this.can(d));w("hint").toggleAttribute("disabled",t.verdict.solved)}};var Je=class{constructor(t){this.table=t,this.inUse=!1}play(t,e=[],s=[]){let{identity:o,view:i}=me();this.open(t,null,e,s),o===t.identity&&this.player.view.restore(i),this.keep()}teach(t,e){this.open(
t,e,[],[])}clear(){this.keep(),this.inUse&&Yt(),this.inUse=!1}open(t,e,s,o){this.clear(),this.player||this.setUp();let{player:i}=this,r=a=>{i.catchUp(),i.explain({pages:[{title:"Progress",text:a}]})};
i.successActions=()=>[...s,...i.play.unsaved?[zt]:[]],i.menuEntries=()=>[...o,...xe(r)],w("play").classList.toggle("teaching",!!e),i.open(t,e),this.inUse=!0}keep(){let{player:t}=this;!this.inUse||t.play.
guide||(t.catchUp(),t.play.running&&t.play.save(),po({identity:t.puzzle.identity,view:t.view.state}))}setUp(){let t=document.querySelector("canvas"),e=new Ve(t,this.table);this.player=e,Object.assign(
window,{player:e}),Mo(t,e),zo(e),Eo(e),addEventListener("pagehide",()=>this.keep()),document.addEventListener("visibilitychange",()=>document.hidden&&this.keep());for(let o of["storage","pageshow","fo\
cus"])addEventListener(o,()=>this.inUse&&e.catchUp());let s=performance.now();setInterval(()=>{let o=performance.now();this.inUse&&!document.hidden&&e.tick(Math.min(2,(o-s)/1e3)),s=o},250)}};async function wr(n,t){let{own:e,numbers:s}=await n.load("addresses"),o=await n.playable(`puzzles/${e}`),[i,{identity:r}]=[Dt(),o],a=s.length?s:[r];if(addEventListener("hashchange",()=>location.reload()),
!i||ne(i,[{address:e,identity:r}],a))return t.play(o);let l={label:`Open ${o.name}`,run:()=>location.assign("#")};Kt({title:"This cannot be shown",text:ie(i,s)},null,[l])}async function br(){let n=new Zt,
t=new Je(await n.load("commands"));if(!n.inPage("catalogue"))return wr(n,t);new yt(()=>{});let e=new ue(await n.load("catalogue"));e.site&&(n.ending=`?${e.site.edition}`),await e.judgeOldProgress(n),await new Me(
e,n,t).start()}br().catch(n=>Kt({title:"The puzzle cannot be shown",text:n.message}));
