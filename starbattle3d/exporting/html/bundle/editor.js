function m(n,t,...e){let[s,...o]=n.split("."),i=Object.assign(document.createElement(s),t);return i.classList.add(...o),i.append(...e.flat().filter(Boolean)),i}var ie=(n,t,...e)=>m(`a.${t}`,{href:`#${encodeURI(
n)}`},...e),Wt=(n,t)=>m("button.chip",{type:"button",onclick:t},n),it=(...n)=>n.filter(Boolean).join(" \xB7 ");function O(n,t,e){return n.subarray(t*e,(t+1)*e)}var x=(n,t)=>n[0]*t[0]+n[1]*t[1]+n[2]*t[2],k=(n,t)=>[n[0]-t[0],n[1]-t[1],n[2]-t[2]],A=(n,t)=>[n[0]*t,n[1]*t,n[2]*t],v=(n,t,e)=>[n[0]+e*t[0],n[1]+e*t[1],n[2]+e*t[2]],R=(n,t)=>[n[1]*t[2]-n[2]*t[1],n[2]*
t[0]-n[0]*t[2],n[0]*t[1]-n[1]*t[0]],T=(n,t,e)=>Math.min(e,Math.max(t,n)),E=n=>A(n,1/(Math.hypot(...n)||1));var G=(n,t,e)=>n.map((s,o)=>s+(t[o]-s)*e);var as=.06,cs=2.7;function J({patches:n,frames:t,radii:e},s,o,i,r){let a=n.length/e.length,c=[1,o,i,o*o,o*i,i*i,o*o*o,o*o*i,o*i*i,i*i*i],l=[0,0,0];for(let h=0;h<3;h++){l[h]=r*as*e[s]*t[9*s+6+h];for(let f=0;3*
f<a;f++)l[h]+=c[f]*n[s*a+3*f+h]}return l}function ls(n,[t,e]){let s=n.length/2-1;return Array.from({length:s+1},(o,i)=>{let r=(t+(e-t)*i/s)*s,a=Math.min(s-1,Math.floor(r));return[0,1].map(c=>n[2*a+c]+
(n[2*a+2+c]-n[2*a+c])*(r-a))})}function hs(n,t,e,s,o){let i=n[t],r=n[t-1]===i?t-1:n.lastIndexOf(i),a=n[t+1]===i?t+1:n.indexOf(i),c=Math.min(.4,s/Math.hypot(e.at(-2)-e[0],e.at(-1)-e[1]));return[o(i,r)?
c:0,o(i,a)?1-c:1]}var bt=class{constructor(t,e){let{placement:s}=e;this.stage=e,this.placement=s,this.points=[],this.colours=[],this.triangles=[],this.normals=s.globe&&[];for(let o of s.faces){for(let i of t.
bands)this.band(i,o);for(let i of t.glyphs)this.glyphs(i,t.art.shapes[i.shape],o)}}add(t,e,s,o,i,r=[0,0]){this.normals?.push(r[0],r[1],0);let a=J(this.placement,t,e,s,o);this.points.push(a[0],a[1],a[2]),
this.colours.push(i[0],i[1],i[2])}band({strokes:{cells:t,paths:e},colour:s,width:o,only:i,inset:r=0,dashes:a=[[0,1]]},c){for(let[l,h]of t.entries()){if(i&&!i(h,l))continue;let f=O(e,l,e.length/t.length),
[d,p]=r?hs(t,l,f,r-o/2,i):[0,1];for(let u of a){let w=ls(f,u.map(g=>T(g,d,p)));for(let g of this.stage.places[h])this.ribbon(g,w,o,r,c,s)}}}ribbon(t,e,s,o,i,r){let a=o*Math.sign(e[0][0]*e[1][1]-e[0][1]*
e[1][0]);for(let[c,[l,h]]of e.entries()){let[f,d]=[e[c-1]??e[c],e[c+1]??e[c]],p=Math.atan2(d[1]-f[1],d[0]-f[0]),u=this.points.length/3;for(let w of[a-s/2,a+s/2])this.add(t,l-w*Math.sin(p),h+w*Math.cos(
p),i,r);c&&this.triangles.push(u-2,u-1,u,u-1,u+1,u)}}glyphs(t,e,s){for(let[o,i]of t.cells.entries())for(let r of this.stage.places[i])this.glyph(r,t,o,e,s)}angleOf(t,{upright:e,towards:s},o){let{stage:i,
placement:r}=this;if(s){let[[l,h],[f,d,p,u]]=[s[o],O(r.axes,t,4)],w=Math.sign(f*u-d*p);return Math.atan2(w*(l*u-h*p),w*(h*f-l*d))}if(r.flat)return i.camera.twist(i.centres[t]);if(!e)return 0;let[a,c]=i.
frame(t).map(l=>x(i.camera.axes[1],l));return Math.atan2(a,c+.001)}glyph(t,e,s,{points:o,triangles:i},r){let{colour:a,size:c,offset:l=[0,0],shifts:h}=e,[f,d]=h?.[s]??[0,0],p=this.placement.globe&&!e.towards,
u=p?0:this.angleOf(t,e,s),w=this.placement.radii[t],[g,b,y,M]=O(this.placement.axes,t,4),[S,z,j]=[Math.sin(u),Math.cos(u),this.points.length/3],q=r*(e.upright&&l.some(Boolean)?cs:1);for(let L=0;L<o.length;L+=
2){let V=r*(o[L]*c+l[0]),ot=o[L+1]*c+l[1],nt=V*z+ot*S,Ut=ot*z-V*S;p?this.add(t,f,d,0,a,[nt*w,Ut*w]):this.add(t,f+nt*g+Ut*y,d+nt*b+Ut*M,q,a)}for(let L of i)this.triangles.push(j+L)}};var[ds,fs]=[.8,.25];function ae(n,t){let e=n.frame(t)[2],s=n.placement.faces.length>1&&x(e,n.camera.axes[2])<0;return A(e,s?-1:1)}function Ht(n,t,e,s=n.camera){let[[o,i,r],a]=[s.axes,n.centres[t]],c=ae(
n,t),l=k(e,a);l=v(l,c,-x(l,c)),l=v(l,v(c,r,1),-x(l,r)/Math.max(1+x(c,r),1e-6));let[h,f]=s.mirroring(a);return Math.atan2(f*x(l,i),h*x(l,o))+s.twist(a)}function ps(n,t,e){let s=n.sidePath(e),o=(s.length/
2-1)/2,[i,r]=[2*Math.floor(o),2*Math.ceil(o)];return J(n.placement,t,(s[i]+s[r])/2,(s[i+1]+s[r+1])/2,0)}function ce(n,t,[e,s]){let o=Math.atan2(-s,e)+.02,i=l=>Math.cos(Ht(n,t,l)-o),[[r]]=n.sidesOf[t].
map(l=>[n.sides.across[l],i(ps(n,t,l))]).sort((l,h)=>h[1]+.3*+(h[0]>=0)-l[1]-.3*+(l[0]>=0));if(r>=0)return r;let a=l=>Math.hypot(...k(n.centres[l],n.centres[t]));return[...n.places.keys()].filter(l=>l!==
t&&i(n.centres[l])>.8).sort((l,h)=>a(l)-a(h))[0]??t}function le(n,t,e){let[s,o]=[n.camera.copy(),ae(n,t)],i=Math.acos(T(x(o,s.axes[2]),-1,1))-ds;if(i<=1e-6||(s.turn(R(s.axes[2],o),i+fs),e===t))return s;
let r=Ht(n,e,n.centres[t]);return s.turn(s.axes[2],Ht(n,t,n.centres[e],s)+Math.PI-r),s}var xt=class{constructor(t){let{canvas:e}=t,s=new Set;this.stage=null;let o=null,i=({clientX:l,clientY:h})=>{let{left:f,top:d}=e.getBoundingClientRect();return[l-f,h-d]},r=l=>{t.travel.halt(),s.size||
(this.stage=t.stageAt(i(l)))},a=()=>{s.size||!this.stage||(this.stage.camera.held=null,this.stage=null)},c=(l,h)=>e.addEventListener(l,f=>t.stages&&h(f),!0);c("wheel",r),addEventListener("wheel",a),c(
"pointerdown",l=>{l.isPrimary&&s.clear(),r(l),o=s.size?null:i(l),t.camera.held=o,s.add(l.pointerId)});for(let l of["pointerup","pointercancel"])addEventListener(l,h=>{if(!s.delete(h.pointerId))return;
let[f,d]=i(h),u=o&&Math.hypot(f-o[0],d-o[1])<10&&this.stage?.name==="net"&&this.stage.pick(o);u&&t.turnSolidTo(u.cell),a()})}};function P(n){try{return localStorage.getItem(n)}catch{return null}}function K(n,t){try{return localStorage.setItem(n,t),!0}catch{return!1}}function Y(n){try{return JSON.parse(n)}catch{return null}}var us=70,Gt="starbattle3d-colours",he=matchMedia("(prefers-color-scheme: dark)");function de(n,t){let{art:e,fills:s,bands:o,glyphs:i,verdict:r}=n,{setting:a,filters:c,pens:l}=e.schemes[t][r.solved?"s\
olved":"playing"],h=d=>{let[[p,u],[w,g,b]]=[c,d],y=Math.atan2(Math.sqrt(3)*(g-b),2*w-g-b)/(2*Math.PI),[M,S]=[(y+1)*u.length,Math.max(...d)-Math.min(...d)],[z,j]=[0,1].map(L=>u[(Math.floor(M)+L)%u.length]),
q=G(p,G(z,j,M%1),Math.min(S/us,1));return d.map((L,V)=>Math.min(255,L*q[V]))},f=d=>({...d,colour:l[`${d.colour}`]??d.colour});return{art:e,setting:a,fills:c?s.map(h):s,bands:o.map(f),glyphs:i.map(f)}}
var yt=class{constructor(t){this.changed=t,this.recall(),he.addEventListener("change",()=>this.apply()),addEventListener("storage",({key:e})=>{e===Gt&&(this.recall(),this.apply())}),this.markPage()}recall(){
this.chosen=P(Gt)}get name(){return["light","paper","dusk","night"].includes(this.chosen)?this.chosen:he.matches?"night":"light"}get dark(){return["dusk","night"].includes(this.name)}choose(t){this.chosen=
t,K(Gt,t),this.apply()}markPage(){let{dataset:t,style:e}=document.documentElement;t.theme=e.colorScheme=this.dark?"dark":"light"}apply(){this.markPage(),this.changed()}};var fe="starbattle3d-views",pe=()=>({...Y(P(fe))}),ue=n=>pe()[n];function me(n,t){K(fe,JSON.stringify({...pe(),[n]:t}))}var N=class{constructor({camera:t,flat:e}){this.flat=e,this.centre=t.centre,this.radius=t.radius,this.distance=t.distance,this.extent=t.extent,this.mostZoom=t.mostZoom,this.home=t.axes,this.slide=void 0,
this.held=null,this.box={left:0,top:0,width:1,height:1},this.reset()}reset(){this.axes=this.home,this.zoom=1,this.shift=[0,0]}get pose(){return{axes:this.axes,zoom:this.zoom,shift:this.shift}}copy(){return Object.
assign(Object.create(Object.getPrototypeOf(this)),this)}get size(){return[Math.max(1,this.box.width),Math.max(1,this.box.height)]}get middle(){return[this.box.left+this.box.width/2,this.box.top+this.box.
height/2]}get focus(){return this.middle}get reach(){return this.extent}get unitsAPixel(){let[[t,e],[s,o]]=[this.size,this.reach];return 2*Math.max(s/t,o/e)/this.zoom}within(t){let{middle:e,size:s}=this;
return t.every((o,i)=>Math.abs(o-e[i])<s[i]/2)?t:null}get eye(){return v(this.target,this.axes[2],this.distance)}get windowShift(){return[0,0]}repeats(){return[[0,0]]}mirroring(t){return[1,1]}twist(t){
return 0}pixelsAUnit(t){return 1/this.unitsAPixel}get target(){return this.onPlane(this.centre,this.shift)}onPlane(t,[e,s]){return v(v(t,this.axes[0],e),this.axes[1],s)}offset([t,e]){let{middle:s,unitsAPixel:o}=this;
return[(t-s[0])*o,(s[1]-e)*o]}drag(t,e){if(this.flat)return this.pan(t,e);let s=3.4/Math.min(...this.size)/Math.max(1,this.zoom);this.turn(this.onPlane([0,0,0],[-e,-t]),s*Math.hypot(t,e))}turn(t,e){let s=E(
t),[o,i]=[Math.sin(e),Math.cos(e)];this.axes=this.axes.map(r=>v(v(A(r,i),R(s,r),o),s,x(s,r)*(1-i)))}lookFrom(t){let e=Math.abs(t[1])>.93?this.axes[1]:[0,1,0],s=E(R(v(e,[1,0,2],1e-6),t));this.axes=[s,R(
t,s),t]}pan(t,e){this.shiftBy([-t*this.unitsAPixel,e*this.unitsAPixel])}zoomAt(t,e){let s=this.offset(e);this.zoom=T(this.zoom*t,.4,this.mostZoom);let o=this.offset(e);this.shiftBy([s[0]-o[0],s[1]-o[1]])}centreOn(t,e){
let s=this.offset(t);this.zoom=Math.min(this.zoom*e,this.mostZoom),this.shiftBy(s)}shiftBy([t,e]){let s=[this.shift[0]+t,this.shift[1]+e],o=this.radius*(this.flat?1:Math.max(0,1-1/this.zoom));this.shift=
s.map(i=>i*Math.min(1,o/(Math.hypot(...s)||1)))}ray(t){let e=this.onPlane(this.target,this.offset(t)),s=v(this.flat?e:this.target,this.axes[2],this.distance);return[s,k(e,s)]}project(t){let[e,s,o]=this.
axes.map(r=>x(r,k(t,this.target))),i=(this.flat?1:this.distance/(this.distance-o))/this.unitsAPixel;return[this.middle[0]+e*i,this.middle[1]-s*i]}};var ms=12,gs=1.8,[ws,bs]=[.55,.5],B=class extends N{constructor(t){super(t),this.repeat=t.repeat,this.portrait=matchMedia("(orientation: portrait)"),this.byFinger=matchMedia("(pointer: coarse)").matches}get wrapped(){
return this.portrait.matches&&!this.repeat.lap[1]&&this.extent[0]>gs*this.extent[1]}get window(){let{lap:t,cellSize:e}=this.repeat;return this.wrapped?[Math.ceil(t[0]/e/2-1e-6)*e,0]:t}get decks(){if(!this.
wrapped)return[[0,0]];let{lap:t,cellSize:e,corner:s}=this.repeat,o=this.centre[1]-s[1]+bs*e/2;return[0,1].map(i=>[t[0]/2-(i+.5)*this.window[0],i?-o:o])}get reach(){return this.wrapped?[this.window[0]/
2+ws*this.repeat.cellSize,this.extent[1]+this.decks[0][1]]:this.extent}get windowShift(){let{lap:t,cellSize:e}=this.repeat;return this.shift.map((s,o)=>t[o]&&Math.round(s/e)*e)}repeats(){return this.decks.
flatMap(t=>this.repeatsOn(t))}repeatsOn(t){let{lap:e,period:s,mirror:o}=this.repeat,[i,r]=s.map((a,c)=>{if(!a)return[0];let l=o&&a>e[c]?o[2][c]:0,h=this.shift[c]-t[c]-l/2,f=(this.size[c]*this.unitsAPixel+
e[c]+Math.abs(l))/2,d=Math.min(f,ms*a),[p,u]=[Math.ceil((h-d)/a),Math.floor((h+d)/a)];return Array.from({length:u-p+1},(w,g)=>(p+g)*a)});return i.flatMap(a=>r.map(c=>[a+t[0],c+t[1]]))}inWindow([t,e]){
let{lap:s,period:o,mirror:i}=this.repeat,r=this.windowShift.map((d,p)=>d+this.centre[p]),a=i&&[0,1].map(d=>t*i[0][d]+e*i[1][d]+i[2][d]),c=(a?[[t,e],a]:[[t,e]]).map(d=>d.map((p,u)=>{let w=p-r[u];return w-
(o[u]&&Math.round(w/o[u])*o[u])})),l=o[0]>s[0]?0:1,h=!!a&&Math.abs(c[1][l])<Math.abs(c[0][l]);return{point:[...c[Number(h)].map((d,p)=>d+r[p]),0],mirrored:h}}project(t){let[[e,s],{decks:o}]=[this.inWindow(
t).point,this],i=e+o[0][0]-this.centre[0]-this.windowShift[0]>this.window[0]/2,r=o.at(i?-1:0);return super.project([e+r[0],s+r[1],0])}mirroring(t){let{mirror:e}=this.repeat;return this.inWindow(t).mirrored?
[e[0][0],e[1][1]]:[1,1]}ray(t){let[[e,s],{period:o,corner:i}]=[super.ray(t),this.repeat],r=this.decks.at(e[1]<this.centre[1]?-1:0);for(let[a,c]of o.entries())e[a]-=r[a],c&&(e[a]-=Math.floor((e[a]-i[a])/
c)*c);return[e,s]}shiftBy(t){this.shift=t.map((e,s)=>{let o=this.byFinger?this.size[s]*this.unitsAPixel/2:0,i=this.repeat.lap[s]?1/0:Math.max(0,this.reach[s]-o);return T(this.shift[s]+e,-i,i)})}};var xs=.98,ys=1.25,vt=[0,0],_=([n,t])=>Math.hypot(n,t),I=([n,t])=>Math.atan2(t,n),X=(n,t)=>[n*Math.cos(t),n*Math.sin(t)],U=([n,t])=>[-n,-t],Mt=(n,t)=>X(_(n),I(n)+t),qt=([n,t],[e,s])=>[1+n*e+t*s,n*s-t*
e];function F(n,t){let[e,s]=[[t[0]+n[0],t[1]+n[1]],qt(n,t)];return X(_(e)/_(s),I(e)-I(s))}var Yt=({focus:n,turn:t},e)=>Mt(F(U(n),e),I(t)),we=({focus:n,turn:t},e)=>F(n,Mt(e,-I(t))),Kt=({focus:n},t)=>(1-
_(n)**2)/_(qt(U(n),t))**2,ge=(n,t)=>be(n,Yt(n,t),vt);function be(n,t,e){let s=U(F(U(t),e)),o=r=>we(n,F(t,F(s,F(U(t),r)))),i=o(vt);return{focus:i,turn:X(1,-I(F(U(i),o([.5,0]))))}}function xe(n,t,e){let s=F(
U(n.focus),t.focus),o=X(Math.tanh(e*Math.atanh(_(s))),I(s)),i=Mt(n.turn,e*I(Mt(t.turn,-I(n.turn))));return{focus:F(n.focus,o),turn:i}}var Z=class extends N{constructor(t){super(t),this.disc=t.disc,this.
outline=t.edges.points,this.unslid=this.slidExtent(),this.reaches=new WeakMap}get reach(){let{reaches:t,slide:e,extent:s,unslid:o}=this;return t.has(e)||t.set(e,this.slidExtent().map((i,r)=>i*s[r]/o[r])),
t.get(e)}slidExtent(){let[t,e]=[0,0];for(let s=0;s<this.outline.length;s+=3){let[o,i]=Yt(this.slide,this.inDisc([this.outline[s],this.outline[s+1]]));[t,e]=[Math.max(t,Math.abs(o)),Math.max(e,Math.abs(
i))]}return[t,e]}reset(){super.reset(),this.slide={focus:vt,turn:[1,0]}}get pose(){return{...super.pose,slide:this.slide}}inDisc(t){return[t[0]/this.disc.radius,t[1]/this.disc.radius]}outOfDisc([t,e],s){
return[t*this.disc.radius,e*this.disc.radius,s]}drag(t,e){let s=this.held??this.middle,o=[s[0]+t,s[1]+e];this.held&&=o;let[i,r]=[s,o].map(h=>this.inDisc(super.ray(h)[0]));if(Math.max(_(i),_(r))>xs){let h=[
r[0]-i[0],r[1]-i[1]];[i,r]=[vt,X(Math.tanh(Math.min(_(h),2)),I(h))]}let[a,{reach:c}]=[be(this.slide,i,r),this.disc],l=_(a.focus)>c;this.slide=l?ge(a,X(c,I(a.focus))):a}slideTo(t,e){let s=t.map(h=>this.
inDisc(h)),o=h=>s.reduce((f,d,p)=>f+e[p]*h(d),0),i=o(h=>(1+_(h)**2)/(1-_(h)**2)),r=[0,1].map(h=>o(f=>2*f[h]/(1-_(f)**2))/i),a=1+Math.sqrt(Math.max(1e-16,1-_(r)**2)),c=ge(this.slide,[r[0]/a,r[1]/a]);o(
h=>Math.log(Kt(c,h)/Kt(this.slide,h)))<=o(()=>Math.log(ys))||(super.reset(),this.slide=c)}twist(t){let{focus:e,turn:s}=this.slide;return I(s)-2*I(qt(U(e),this.inDisc(t)))}pixelsAUnit(t){return Kt(this.
slide,this.inDisc(t))/this.unitsAPixel}project(t){return super.project(this.outOfDisc(Yt(this.slide,this.inDisc(t)),0))}ray(t){let[e,s]=super.ray(t);return[this.outOfDisc(we(this.slide,this.inDisc(e)),
e[2]),s]}};var W=class extends N{constructor(t){super(t),this.globe=t.globe}get stacked(){return this.box.height>this.box.width}get reach(){let[t,e]=this.extent;return this.stacked?[e,t]:[t,e]}axesOf(t){let e=this.
stacked?0:1;return this.axes.map((s,o)=>t&&o!==e?A(s,-1):s)}placeOf(t){let e=(2*t-1)*this.globe.apart;return[(this.stacked?0:e)-this.shift[0],(this.stacked?-e:0)-this.shift[1]]}onScreen([t,e]){let{middle:s,
unitsAPixel:o}=this;return[s[0]+t/o,s[1]-e/o]}get focus(){return this.onScreen(this.placeOf(0))}discOf(t){return+(x(t,this.axes[2])<0)}discAt(t){let[e,s]=this.offset(t);return+(this.stacked?s+this.shift[1]<
0:e+this.shift[0]>0)}project(t,e=this.discOf(t)){let[s,o,i]=this.axesOf(e).map(c=>x(c,E(t))),[r,a]=[this.globe.radius*Math.sqrt(2/(1+i)),this.placeOf(e)];return this.onScreen([a[0]+r*s,a[1]+r*o])}directionAt(t){
let e=this.discAt(t),[s,o,{radius:i,rim:r}]=[this.placeOf(e),this.axesOf(e),this.globe],[a,c]=this.offset(t).map((f,d)=>(f-s[d])/i),l=a*a+c*c;if(l>(r/i)**2)return null;let h=A(v(A(o[0],a),o[1],c),Math.
sqrt(1-l/4));return v(h,o[2],1-l/2)}glyphShare(t,e){return Math.sqrt((1+x(E(t),this.axesOf(e)[2]))/2)}drag(t,e){let[s,o]=this.axesOf(this.held?this.discAt(this.held):0),i=Math.hypot(t,e)*this.unitsAPixel/
this.globe.radius;this.turn(v(A(s,-e),o,-t),i)}shiftBy(t){this.shift=this.reach.map((e,s)=>{let o=e*Math.max(0,1-1/this.zoom);return T(this.shift[s]+t[s],-o,o)})}};var Me=Array.from({length:160},(n,t)=>{let[e,s]=[1-(2*t+1)/160,t*Math.PI*(3-Math.sqrt(5))],o=Math.sqrt(1-e**2);return[o*Math.cos(s),e,o*Math.sin(s)]}),[vs,Ms]=[40,40],ke=1.06,ks=.6,Ss=9,[ye,ve]=[.15,.77],
rt=n=>n.reduce((t,e)=>t+e,0);function Os(n,t,e,s){let[o,[i]]=[t.axes[2],e],r=n.facing(i,t.eye)>=ve;if(e.length===1&&r&&n.unhidden(i,t.eye))return;let a=[...e.keys()].sort((f,d)=>s[d]-s[f]).slice(0,Ms),
c=[o,...Me].map(f=>{let d=v(t.centre,f,t.distance),p=(f===o?ke:1)*(1+.02*x(f,o)),u=a.map(w=>{let g=(n.facing(e[w],d)-ye)/(ve-ye),b=t.distance/Math.hypot(...k(d,n.centres[e[w]]));return T(g,0,1)**.7*s[w]*
b*p});return{direction:f,eye:d,worths:u,bound:rt(u)}}),[l,h]=[o,0];for(let[f,d]of c.sort((p,u)=>u.bound-p.bound).entries()){if(d.bound<=h||h&&f>=vs)break;let p=(w,g)=>w&&n.unhidden(e[a[g]],d.eye),u=rt(
d.worths.filter(p));u>h&&([l,h]=[d.direction,u])}l!==o&&t.lookFrom(l)}function Es(n,t,e){let[[,s,o],i]=[n.axes,t.map(E)],r=i.reduce((h,f,d)=>v(h,f,e[d]),A(o,1e-6)),a=[o,E(r),...Me],c=a.map(h=>{let f=i.
map(p=>x(h,p));return rt(f.map((p,u)=>e[u]*Math.max(p,-ks*p)))*(h===o?ke:1)*(1+.02*x(h,o))}),l=a[c.indexOf(Math.max(...c))];l!==o&&n.turn(v(R(o,l),s,1e-9),Math.acos(T(x(l,o),-1,1)))}function As(n,t,e,s){
let o=e.map(p=>n.pixels(p,t)).sort((p,u)=>p-u)[e.length>>1],i=e.map(p=>t.project(n.centres[p])),r=[0,1].map(p=>Math.min(...i.map(u=>u[p]))-o),a=[0,1].map(p=>Math.max(...i.map(u=>u[p]))+o),{middle:c,size:l}=t,
h=p=>p.every((u,w)=>Math.abs(u-c[w])<=l[w]/2);if(o>=s&&h(r)&&h(a))return;let f=.9*Math.min(...l.map((p,u)=>p/(a[u]-r[u]))),d=Math.min(f,Math.max(1,2*s/o));if(t.zoom*d>1)return t.centreOn([(r[0]+a[0])/
2,(r[1]+a[1])/2],d);Object.assign(t,{zoom:1,shift:t.windowShift})}function kt(n,t,e,s,o){let i=t.copy(),r=e.map(c=>n.centres[c]),a=o&&e.every(c=>n.pixels(c,t)>=Ss);return i instanceof Z&&!a?i.slideTo(
r,s):i instanceof W?Es(i,r,s):i.flat||Os(n,i,e,s),As(n,i,e,o),i}function Rs(n,t){let e=(rt(n.map((a,c)=>x(a,t[c])))-1)/2,s=n.map((a,c)=>k(t[c],a)),[o]=s.map((a,c)=>R(a,s[(c+1)%3])).sort((a,c)=>x(c,c)-
x(a,a)),i=E(o),r=rt(n.map((a,c)=>x(R(a,t[c]),i)))/2;return[i,Math.atan2(r,e)]}function Se(n,t){let[e,s]=[n.pose,t.pose];if(JSON.stringify(e)===JSON.stringify(s))return null;let[o,i]=Rs(e.axes,s.axes);
return r=>{Object.assign(n,r<1?e:s),!(r>=1)&&(i&&n.turn(o,r*i),n.zoom=e.zoom*(s.zoom/e.zoom)**r,n.shift=e.shift.map((a,c)=>a+r*(s.shift[c]-a)),e.slide&&(n.slide=xe(e.slide,s.slide,r)))}}function Ts(n,t,[e,s,o]){let[i,r,a]=[k(s,e),k(o,e),k(n,e)],[c,l]=[R(t,r),R(a,i)],h=x(i,c),[f,d]=[x(a,c)/h,x(t,l)/h];return f>=-1e-6&&d>=-1e-6&&f+d<=1+1e-6?x(r,l)/h:1/0}function _s([n,t],e){let s=1/0;for(let o=2;o<
e.length;o+=2){let[i,r]=[e[o]-e[o-2],e[o+1]-e[o-1]],[a,c]=[n-e[o-2],t-e[o-1]],l=T((a*i+c*r)/(i*i+r*r),0,1);s=Math.min(s,Math.hypot(a-l*i,c-l*r))}return s}var H=class{constructor(t,e,{size:s,art:o}){let{
cells:i,points:r,triangles:a,pointPlaces:c,disc:l,repeat:h}=e;this.name=t,this.placement=e,this.sides=o.sides,this.camera=new(l?Z:h?B:N)(e),this.centres=Array.from(i,(f,d)=>J(e,d,0,0,0)),this.places=Array.
from({length:s},()=>[]);for(let[f,d]of i.entries())this.places[d].push(f);this.sidesOf=this.places.map(()=>[]);for(let[f,d]of o.sides.cells.entries())this.sidesOf[d].push(f);this.patches=this.centres.
map(()=>({reach:0,triangles:[]}));for(let f=0;f<a.length;f+=3){let d=c[a[f]],[p,u]=[this.patches[d],this.centres[d]],w=[0,1,2].map(g=>[...O(r,a[f+g],3)]);p.triangles.push(w);for(let g of w)p.reach=Math.
max(p.reach,1.001*Math.hypot(...k(g,u)))}}frame(t){return[0,1,2].map(e=>O(this.placement.frames,3*t+e,3))}sidePath(t){let{paths:e,cells:s}=this.sides;return O(e,t,e.length/s.length)}pixels(t,e=this.camera){
return this.placement.radii[t]*e.pixelsAUnit(this.centres[t])}cast(t,e){let s=E(e),o=1/0,i=null;for(let[a,{reach:c,triangles:l}]of this.patches.entries()){let h=R(k(this.centres[a],t),s);if(!(x(h,h)>c*
c))for(let f of l){let d=Ts(t,s,f);d<o&&([o,i]=[d,a])}}if(i===null)return null;let r=x(this.frame(i)[2],s)>0?-1:1;return this.placement.hollow&&r<0?null:{place:i,face:r,point:v(t,s,o)}}pick(t){let[e,s]=this.
camera.ray(t),o=this.cast(e,s);if(!o)return null;let{place:i,face:r,point:a}=o,c=this.placement.cells[i],[l,h]=this.inFrame(i,k(a,this.centres[i])),f=this.camera.twist(this.centres[i]),[d,p]=[Math.sin(
f),Math.cos(f)],[u,w]=[r*(l*p-h*d),l*d+h*p];return{cell:c,x:u,y:w,...this.nearestSide(o)}}nearestSide({place:t,point:e}){let[s,o]=[this.placement.cells[t],this.ownCoordinates(t,e)],i=h=>this.sidesOf[s].
map(f=>[f,h(this.sidePath(f))]).reduce((f,d)=>d[1]<f[1]?d:f),[r,a]=i(h=>_s(o,h)),[c,l]=i(([h,f])=>Math.hypot(h-o[0],f-o[1]));return{side:r,sideGap:a,corner:c,cornerGap:l}}inFrame(t,e){let[s,o]=this.frame(
t);return[x(e,s),x(e,o)].map(i=>i/this.placement.radii[t])}ownCoordinates(t,e){let[s,o,i,r]=O(this.placement.axes,t,4),[a,c]=[0,0];for(let l=0;l<4;l++){let[h,f]=this.inFrame(t,k(e,J(this.placement,t,a,
c,0)));[a,c]=[a+h*s+f*i,c+h*o+f*r]}return[a,c]}facing(t,e){let s=x(E(k(e,this.centres[t])),this.frame(t)[2]);return this.placement.faces.length>1?Math.abs(s):s}unhidden(t,e){return this.cast(e,k(this.
centres[t],e))?.place===t}locate(t,e=this.camera){let[s,{flat:o,eye:i}]=[e.within(e.project(this.centres[t])),e];return s&&(o||this.facing(t,i)>.3&&this.unhidden(t,i))?s:null}seenAt(t){return this}following(t,e){
return le(this,t,e)}};var St=class extends H{constructor(t,e,s){super(t,e,s),this.camera=new W(e)}pick(t){let{camera:e,placement:s}=this,o=e.directionAt(t),i=o&&this.cast(A(o,e.distance),A(o,-1));if(!i)return null;let[r,a]=[
this.centres[i.place],e.discAt(t)],[c,l]=e.project(r,a),h=this.pixels(i.place)*e.glyphShare(r,a),f={x:(t[0]-c)/h,y:(l-t[1])/h},d=this.nearestSide({...i,point:A(o,e.globe.radius)});return{cell:s.cells[i.
place],...f,...d}}cast(t,e){let s=super.cast(t,e);return s?.face>0?s:null}locate(t,e=this.camera){return e.within(e.project(this.centres[t]))}seenAt(t){let e=this.camera.discOf(this.centres[t]),s=Object.
assign(new N(this.placement),{axes:this.camera.axesOf(e)});return Object.assign(Object.create(this),{camera:s})}following(t,e){let s=this.camera.copy();return s.axes=super.following.call(this.seenAt(e),
t,e).axes,s.axes=s.axesOf(this.camera.discOf(this.centres[e])),s}};var zs=matchMedia("(prefers-reduced-motion: reduce)"),[Ls,Is]=[{milliseconds:170,growth:.21,waves:1,length:1},{milliseconds:1100,growth:-.55,waves:6,length:.35}],Ns=()=>zs.matches||document.documentElement.
dataset.motion==="less",Q=class{start(t,e){this.step=t,this.milliseconds=e,this.began=performance.now(),Ns()&&this.finish()}get running(){return!!this.step}advance(){if(!this.step)return;let t=(performance.
now()-this.began)/this.milliseconds;t>=1?this.finish():this.step(t*t*(3-2*t))}finish(){this.step?.(1),this.halt()}halt(){this.step=null}},Ot=class extends Q{scales=new Map;follow(t,e){if(!t)return this.
finish();let s=e.verdict.solved&&!t.verdict.solved,o=[...e.verdict.filled].filter(h=>s||!t.verdict.filled.has(h)).sort((h,f)=>h-f);if(!s&&o.length!==1)return;let{milliseconds:i,growth:r,waves:a,length:c}=s?
Is:Ls,l=h=>{this.scales.clear();for(let[f,d]of h<1?o.entries():[]){let p=Math.floor(f*a/o.length)*(1-c)/(a-1||1),u=(h-p)/c;u>0&&u<1&&this.scales.set(d,1+r*Math.sin(Math.PI*u**.7))}};this.start(l,i)}frame(t){
let{scales:e}=this;if(!e.size)return t;let s=t.glyphs.flatMap(o=>{let i=[...o.cells],r=i.filter(a=>e.has(a));return!r.length||o.shifts||o.offset?.some(Boolean)?[o]:[{...o,cells:i.filter(a=>!e.has(a))},
...r.map(a=>({...o,cells:[a],size:o.size*e.get(a)}))]});return{...t,glyphs:s}}};var Et=2*Math.PI;function Cs(n,t){let e=E(R(n,Math.abs(E(n)[1])<.9?[0,1,0]:[1,0,0]));return v(A(e,Math.cos(t)),E(R(n,e)),Math.sin(t))}var at=class{constructor({edges:t,flat:e,globe:s},o,i){this.points=
[],this.triangles=[],this.normals=s&&[];let{numbers:r,points:a,normals:c,scales:l,radii:h}=t,[f,d]=[new Set(o),a.length/3/r.length],p=new Map;for(let[u,w]of r.entries()){if(f.has(w)!==i)continue;let g=(S,z)=>O(
S,u*d+Math.min(d-1,Math.max(0,z)),3),[b,y]=O(l,u,2).map(S=>S*h[Number(i)]),M=s?1:e?2:i?8:4;this.sheet(d,M+1,(S,z)=>{let j=b+(y-b)*S/(d-1),q=k(g(a,S+1),g(a,S-1));if(s)return this.widened(g(a,S),q,z?j:-j);
let L=E(g(c,S)),V=E(R(q,L)),ot=Et*z/M,nt=v(g(a,S),V,j*Math.cos(ot));return v(nt,L,j*Math.sin(ot))}),i&&(p.set(`${g(a,0)}`,[g(a,0),b]),p.set(`${g(a,d)}`,[g(a,d),y]))}for(let[u,w]of p.values())this.sheet(
e||s?2:5,s?17:11,(g,b)=>{if(s)return this.widened(u,Cs(u,Et*b/16),w*(g||.01));let[y,M]=[Et*g/(e?4:8),Et*b/10],S=[Math.cos(M),Math.sin(M)].map(z=>z*Math.sin(y));return v(u,[...S,Math.cos(y)],w)})}widened(t,e,s){
return this.normals.push(...A(E(e),s)),[...t]}sheet(t,e,s){for(let o=0;o<t;o++)for(let i=0;i<e;i++){let r=this.points.length/3;this.points.push(...s(o,i)),o&&i&&this.triangles.push(r-e-1,r-e,r,r-e-1,r,
r-1)}}};function Oe(n){let{cuts:t}=n.globe;return{...n,...$s(n,t),edges:Ds(n.edges,t)}}function $s({points:n,triangles:t,pointPlaces:e},s){let[o,i,r]=[[],[],[]];for(let a=0;a<t.length;a+=3){let[c,l,h]=[0,1,2].
map(f=>O(n,t[a+f],3));for(let f=0;f<=s;f++)for(let d=0;d<=f;d++){let p=i.length;o.push(...v(v(c,k(l,c),f/s),k(h,l),d/s)),i.push(e[t[a]]),d&&r.push(p-f-1,p-1,p),d&&d<f&&r.push(p-f-1,p,p-f)}}return{points:new Float32Array(
o),pointPlaces:new Float32Array(i),triangles:new Float32Array(r)}}function Ds(n,t){let e=n.points.length/3/n.numbers.length,s=[];for(let o=0;3*o<n.points.length;o++){let i=O(n.points,o,3);for(let r=t-
1;o%e&&r;r--)s.push(...v(i,k(O(n.points,o-1,3),i),r/t));s.push(...i)}return{...n,points:new Float32Array(s)}}var Ps=[[1,0,0],[0,1,0],[0,0,1]],Bs=[[1,1],[-1,1],[-1,-1],[1,-1]],tt=class{constructor(t,e){this.renderer=t,this.stage=e;let s=e.placement.globe?Oe(e.placement):e.placement;this.placement=s,this.load(
"cells",s),s.globe&&this.load("rim",s.globe.outline),this.picture=null}load(t,e){this.renderer.load(`${this.stage.name} ${t}`,e)}draw(t,e){this.renderer.draw(`${this.stage.name} ${t}`,e)}update(t){let{
camera:e,placement:s}=this.stage,{borders:o}=t.art;if(o!==this.picture?.art.borders&&(this.load("grid",new at(this.placement,o,!1)),this.load("borders",new at(this.placement,o,!0))),t!==this.picture){
let[{pointPlaces:a},{cells:c}]=[this.placement,s],l=new Float32Array(3*a.length);for(let[h,f]of a.entries())l.set(t.fills[c[f]],3*h);this.load("cells",{colours:l})}let i=t.glyphs.some(a=>a.upright&&a.
cells.length),r=e.slide??(i&&!s.globe&&e.axes[1]);(t!==this.picture||r!==this.attitude)&&this.load("decals",new bt(t,this.stage)),this.picture=t,this.attitude=r}paint(t,e){this.update(t);let{camera:s,
placement:o}=this.stage,[{flat:i,hollow:r},{grid:a,border:c}]=[o,t.setting],l=o.disc?.radius;if(this.renderer.aim(s,e),s instanceof W)return this.paintDiscs(s,t);let h=s.repeats(),f=!i&&!r&&o.faces.length===
1,d={cells:{shaded:!i,hollow:r},grid:{colour:a,trimmed:f},decals:{thin:!0},borders:{colour:c,trimmed:f}};for(let[u,w]of Object.entries(d))for(let g of h)this.draw(u,{...w,shift:g,disc:l});if(!(s instanceof
B))return;let p=o.edges.radii[1]*o.radii[0];this.fadeBeyond(s.window.map(u=>u?u/2+p:1/0))}fadeBeyond(t){let{camera:e,placement:s}=this.stage,o=e.radius+Math.max(...e.size)*e.unitsAPixel+2*Math.hypot(...e.
extent),i=[t.map(a=>Math.min(a,o)),[o,o]].flatMap(([a,c])=>Bs.flatMap(([l,h])=>[e.centre[0]+l*a,e.centre[1]+h*c,0])),r=[0,1,2,3].flatMap(a=>[a,a+4,(a+1)%4,a+4,(a+1)%4+4,(a+1)%4]);this.load("veil",{points:i,
triangles:r}),this.draw("veil",{shift:e.windowShift,opacity:s.veilOpacity})}paintDiscs(t,{setting:{grid:e,border:s}}){for(let o of[0,1]){let i={globe:t.globe,shift:t.placeOf(o)};this.renderer.look(t.axesOf(
o),[0,0,0]),this.draw("cells",i),this.draw("grid",{...i,colour:e,stroked:!0}),this.draw("decals",i),this.draw("borders",{...i,colour:s,stroked:!0}),this.renderer.look(Ps,[0,0,0]),this.draw("rim",{colour:e,
shift:i.shift})}}};var At=class{constructor(t,e){this.painterOf=(s,o)=>new tt(t,e.part(s,o)),this.stage=e,this.copied="",this.own=this.painterOf("net",s=>e.isOwn(s))}paint(t,e){let{stage:s,own:o}=this,i=`${[...s.copied]}`;
i&&i!==this.copied&&(this.copies=this.painterOf("copies",r=>s.isShownCopy(r))),this.copied=i,i&&(this.copies.paint(t,e),this.copies.fadeBeyond([0,0])),o.paint(t,e);for(let{label:r}of s.seams)o.load("l\
abel",r),o.draw("label",{})}};var ct=class extends H{constructor(t,e,s){super(t,e,s),this.mark([],null)}mark(t,e){let s=[...t,e===null?[]:this.around(e)].map(r=>new Set(r)),o=(r,{cells:a})=>a.some(c=>c.every(l=>r.has(l)));this.seams=
this.placement.seams.filter(r=>s.some(a=>o(a,r)));let i=s.filter(r=>this.seams.some(a=>o(r,a)));this.copied=new Set(i.flatMap(r=>[...r]))}around(t){let{cells:e,vertices:s}=this.sides,o=this.sidesOf[t].
map(i=>s[i]);return e.filter((i,r)=>o.includes(s[r]))}isOwn(t){return t<this.places.length}isShownCopy(t){return!this.isOwn(t)&&this.copied.has(this.placement.cells[t])}cast(t,e){let s=super.cast(t,e);
return s&&(this.isOwn(s.place)||this.isShownCopy(s.place))?s:null}part(t,e){let{triangles:s,pointPlaces:o,edges:i}=this.placement,r=Array.from(i.numbers,(u,w)=>O(i.places,w,2).some(e)),a=u=>u.filter((w,g)=>r[Math.
floor(g*r.length/u.length)]),[c,l,h,f]=[i.points,i.normals,i.scales,i.numbers].map(a),d={...this.placement,triangles:s.filter(u=>e(o[u])),edges:{...i,points:c,normals:l,scales:h,numbers:f}},p=this.places.
map(u=>u.filter(e));return Object.assign(Object.create(this),{name:t,placement:d,places:p})}};function Vt(n,{left:t,top:e,width:s,height:o}){if(n.length<2)return[{left:t,top:e,width:s,height:o}];let[i,r]=[Math.round(.56*s),Math.round(.56*o)],a=[{left:t,top:e,width:i,height:o},{left:t+i,top:e,width:s-
i,height:o}],c=[{left:t,top:e,width:s,height:r},{left:t,top:e+r,width:s,height:o-r}],l=h=>h.reduce((f,d,p)=>{let[u,w]=n[p].camera.extent;return f*Math.min(d.width*w/u,d.height)},1);return l(c)>l(a)?c:
a}function Ee({left:n,top:t,width:e,height:s},[o,i]){return o>=n&&o<n+e&&i>=t&&i<t+s}var Fs=`#version 300 es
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
}`,js=`#version 300 es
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
}`,lt=class{constructor(t){let e=t.getContext("webgl2");if(!e)throw new Error("This browser has no WebGL2, which the board needs.");let s=e.createProgram();for(let[o,i]of new Map([[e.VERTEX_SHADER,Fs],
[e.FRAGMENT_SHADER,js]])){let r=e.createShader(o);e.shaderSource(r,i),e.compileShader(r),e.attachShader(s,r)}e.linkProgram(s),e.useProgram(s),this.gl=e,this.program=s,this.meshes=new Map,this.uniforms=
{}}uniform(t){return this.uniforms[t]??=this.gl.getUniformLocation(this.program,t),this.uniforms[t]}empty(){for(let{array:t,buffers:e}of this.meshes.values()){this.gl.deleteVertexArray(t);for(let s of e)
this.gl.deleteBuffer(s)}this.meshes.clear()}load(t,{points:e,colours:s,normals:o,triangles:i}){let{gl:r,meshes:a}=this;a.has(t)||a.set(t,{array:r.createVertexArray(),buffers:[0,1,2,3].map(()=>r.createBuffer())});
let c=a.get(t);r.bindVertexArray(c.array);for(let[l,h]of[e,s,o].entries())h&&(r.bindBuffer(r.ARRAY_BUFFER,c.buffers[l]),r.bufferData(r.ARRAY_BUFFER,new Float32Array(h),r.DYNAMIC_DRAW),r.enableVertexAttribArray(
l),r.vertexAttribPointer(l,3,r.FLOAT,!1,0,0));i&&(r.bindBuffer(r.ELEMENT_ARRAY_BUFFER,c.buffers[3]),r.bufferData(r.ELEMENT_ARRAY_BUFFER,new Uint32Array(i),r.DYNAMIC_DRAW),c.count=i.length)}clear(t){let{
gl:e}=this,[s,o]=t.map(i=>Math.round(i*devicePixelRatio));(e.canvas.width!==s||e.canvas.height!==o)&&Object.assign(e.canvas,{width:s,height:o}),this.size=t,e.viewport(0,0,s,o),e.disable(e.SCISSOR_TEST),
e.clear(e.COLOR_BUFFER_BIT)}aim(t,e){let s=t.flat||"globe"in t,{gl:o,size:i}=this;if(e){let{left:h,top:f,width:d,height:p}=t.box,u=[h,i[1]-f-p,d,p];o.enable(o.SCISSOR_TEST);let[w,g,b,y]=u.map(M=>Math.
round(M*devicePixelRatio));o.scissor(w,g,b,y)}o[s?"disable":"enable"](o.DEPTH_TEST),o.depthMask(!0),o.clear(o.DEPTH_BUFFER_BIT);let[r,a]=i.map(h=>2/(h*t.unitsAPixel)),[c,l]=t.middle;this.look(t.axes,t.
target),o.uniform3f(this.uniform("scale"),r,a,s?0:-.5/t.radius),o.uniform2f(this.uniform("middle"),2*c/i[0]-1,1-2*l/i[1]),o.uniform1f(this.uniform("convergence"),s?0:1/t.distance),t.slide&&(o.uniform2fv(
this.uniform("focus"),t.slide.focus),o.uniform2fv(this.uniform("turn"),t.slide.turn))}look(t,e){this.gl.uniformMatrix3fv(this.uniform("axes"),!1,t.flat()),this.gl.uniform3fv(this.uniform("target"),e)}draw(t,{
shift:e=[0,0],disc:s=0,colour:o,shaded:i,hollow:r,thin:a,trimmed:c,opacity:l=1,globe:h,stroked:f}){let{gl:d}=this,{array:p,count:u}=this.meshes.get(t);d.uniform2fv(this.uniform("shift"),e),d.uniform1f(
this.uniform("disc"),s),d.uniform1f(this.uniform("globe"),h?.radius??0),d.uniform1f(this.uniform("rim"),h?.rim??1),d.uniform1i(this.uniform("stroked"),f?1:0),d.uniform1f(this.uniform("opacity"),l),d.uniform1i(
this.uniform("shaded"),i?1:0),d.uniform1i(this.uniform("hollow"),r?1:0),d[c||l<1?"enable":"disable"](d.BLEND),c?d.blendFunc(d.DST_ALPHA,d.ZERO):d.blendFunc(d.ZERO,d.ONE_MINUS_SRC_ALPHA),d.depthMask(!a),
d.bindVertexArray(p),o&&d.vertexAttrib3fv(1,o),d.drawElements(d.TRIANGLES,u,d.UNSIGNED_INT,0)}};var[Us,Ws]=[8,.5],[Hs,Gs]=[11,9],et=["solid","solid+net","net+solid","net"],Rt=class{constructor(t){this.canvas=t,this.renderer=new lt(t),this.shown=[],this.painters={},this.travel=new Q,this.fitting=
new Q,this.flourish=new Ot,this.colours=new yt(()=>this.picture&&this.show(this.picture)),new ResizeObserver(()=>this.resized()).observe(t),t.addEventListener("webglcontextlost",e=>e.preventDefault()),
t.addEventListener("webglcontextrestored",()=>{this.renderer=new lt(t),this.painters={},this.redraw()}),this.grasp=new xt(this)}open(t){this.travel.halt(),this.renderer.empty(),this.stages={};for(let o of t.
placements){let{name:i,globe:r,seams:a}=o;this.stages[i]=new(r?St:a?ct:H)(i,o,t)}this.placement=t.placements[0],this.board=t.board,this.offered=t.art.views;let e=ue(this.board),s=this.offered.includes(
e)||this.stages.net&&et.includes(e);this.chosen=s?e:this.offered[0],this.shown=[],this.painters={},this.picture=null,this.borrowed=null,this.things=[],this.arrange()}get camera(){return(this.shown.find(
t=>t===this.grasp.stage)??this.shown[0]).camera}get views(){return this.shown.map(t=>t.name).join("+")}get fixed(){let{flat:t,slide:e,zoom:s}=this.camera;return t&&!e&&s<=1&&!(this.camera instanceof B)}get wrapped(){
let[{camera:t}]=this.shown;return t instanceof B&&t.wrapped}choose(t){me(this.board,t),this.chosen=t,this.borrowed=null,this.arrange()}borrow(t){this.borrowed=t,this.arrange()}next(){let{offered:t,shown:e}=this;
this.choose(t[(t.indexOf(e[0].name)+1)%t.length])}swap(){if(!this.stages.net)return;let{views:t,shown:e,offered:s}=this;if(e.length>1)return this.choose(`${e[1].name}+${e[0].name}`);let o=s.includes(this.
folded)?this.folded:s.find(i=>i!=="net");this.folded=t,this.choose(t==="net"?o:"net")}toggleBoth(){this.stages.net&&this.choose(et[Math.max(0,et.indexOf(this.views))^1])}get state(){return Object.fromEntries(
Object.values(this.stages).map(t=>[t.name,t.camera.pose]))}restore(t){for(let{name:e,camera:s}of Object.values(this.stages))for(let o of Object.keys(s.pose))t?.[e]?.[o]&&Object.assign(s,{[o]:t[e][o]});
this.fitting.finish(),this.redraw()}get room(){return{left:0,top:0,width:this.canvas.clientWidth,height:this.canvas.clientHeight}}stagesOf(t){return t.split("+").map(e=>this.stages[e])}arrange(){let{stages:t,
room:e}=this,s=t.net&&this.borrowed||this.chosen,o=this.stagesOf(s),i=Vt(o,e),r=l=>this.painted&&l.name in this.painters&&this.shown.includes(l),a=o.map((l,h)=>r(l)?l.camera.box:i[h]),c=l=>{for(let[h,
{camera:f}]of o.entries()){let d=p=>a[h][p]+l*(i[h][p]-a[h][p]);f.box={left:d("left"),top:d("top"),width:d("width"),height:d("height")}}};c(0),a.some((l,h)=>l!==i[h])?this.fitting.start(c,260):this.fitting.
halt(),this.shown=o,this.boxes=i,this.redraw()}resized(){if(!this.stages)return;let{left:t,top:e}=this.canvas.getBoundingClientRect();this.painted?.screenWidth!==innerWidth&&(this.painted=null);for(let{
box:s}of this.painted?this.shown.map(o=>o.camera):[])s.left+=this.painted.left-t,s.top+=this.painted.top-e;this.arrange(),this.draw()}show(t){this.flourish.follow(this.picture,t),this.picture=t,this.dressed=
de(t,this.colours.name);let{sky_top:e,sky_bottom:s}=this.dressed.setting,o=`linear-gradient(rgb(${e}), rgb(${s}))`;document.documentElement.style.setProperty("--sky",o),this.redraw()}redraw(){this.frame||=
requestAnimationFrame(()=>{this.frame=0;let t=[this.travel,this.fitting,this.flourish];for(let e of t)e.advance();this.draw(),t.some(e=>e.running)&&this.redraw()})}draw(){let{renderer:t,painters:e,dressed:s,
shown:o}=this,{width:i,height:r}=this.room,{left:a,top:c}=this.canvas.getBoundingClientRect();if(this.painted=this.picture&&i&&r?{left:a,top:c,screenWidth:innerWidth}:null,!this.painted)return;t.clear(
[i,r]);let l=this.flourish.frame(s);for(let h of o)h instanceof ct?(h.mark(this.things,this.picture.cursor),e[h.name]??=new At(t,h)):e[h.name]??=new tt(t,h),e[h.name].paint(l,o.length>1)}stageAt(t){let e=this.
shown.at(-1);return Ee(e.camera.box,t)?e:this.shown[0]}pick(t){let e=this.stageAt(t);return e===(this.grasp.stage??e)?e.pick(t):null}cellsAlong(t,e){let s=i=>({point:i,cell:this.pick(i)?.cell}),o=(i,r)=>{
if(Math.hypot(i.point[0]-r.point[0],i.point[1]-r.point[1])<=(i.cell===r.cell?Us:Ws))return[i.cell,r.cell];let c=s(i.point.map((l,h)=>(l+r.point[h])/2));return[...o(i,c),...o(c,r)]};return[...new Set(o(
s(t),s(e)))].filter(i=>i!==void 0)}locate(t){return this.shown.map(e=>e.locate(t)).find(Boolean)??null}middleCell(){let[t]=this.shown,[e,s]=t.camera.focus,o=t.places.map((i,r)=>{let a=t.locate(r);return a?
Math.hypot(a[0]-e,a[1]-s):1/0});return o.indexOf(Math.min(...o))}beside(t,e){return this.travel.finish(),ce(this.shown[0].seenAt(t),t,e)}follow(t,e=t){this.travel.finish(),this.glide(220,(s,o)=>{let i=s===
this.shown[0]?s.following(t,e):o;return!i.slide&&s.locate(t,i)?i:kt(s,o,[t],[1],0)})}glide(t,e){let s=this.shown.map((i,r)=>{let a=Object.assign(i.camera.copy(),{box:this.boxes[r]});return Se(i.camera,
e(i,a))}),o=i=>s.map(r=>r?.(i));s.some(Boolean)?this.travel.start(o,t):this.travel.halt(),this.redraw()}feature({cells:t,weights:e=t.map(()=>1),things:s=[],least:o=Hs}){if(this.things=s,!t.length)return;
let i=(a,c)=>kt(a,c,[...t],[...e],o),r=a=>{let c=this.stagesOf(a),l=Vt(c,this.room).map((h,f)=>{let d=c[f],p=i(d,Object.assign(d.camera.copy(),{box:h}));return u=>d.pixels(u,p)>=Gs&&d.locate(u,p)});return s.
every(h=>l.some(f=>h.every(f)))};if(this.stages.net&&s.length&&et.includes(this.views)){let a=et.slice(et.indexOf(this.views)).find(r)??"net";a!==this.views&&(this.borrowed=a)}this.arrange(),this.glide(
550,i)}release(){this.things=[],this.borrowed&&(this.borrowed=null,this.arrange())}reveal(t){this.settle(),this.locate(t)||this.feature({cells:[t],least:0}),this.settle()}turnSolidTo(t){this.glide(450,
(e,s)=>s.flat?s:kt(e,s,[t],[1],0))}zoom(t){this.travel.halt();let[{camera:e}]=this.shown;e.zoomAt(t,e.focus),this.redraw()}home(){for(let t of Object.values(this.stages))this.shown.includes(t)||t.camera.
reset();this.glide(350,(t,e)=>(e.reset(),e))}settle(){this.travel.finish(),this.fitting.finish(),this.flourish.finish(),this.redraw()}};var Ks={solved:!1,filled:new Set},Tt=class{record=null;#t={};#s=null;#o=[];#e=null;cursor=null;constructor(t){this.view=new Rt(t)}follow({board:t,shapes:e,mark:s,parts:o},i){let r=t?[]:this.#o.filter(
l=>l.mark>s);t&&t.board!==this.record?.board&&(this.record=t,this.cursor=this.#e=null,this.view.open(t)),this.#t={...t?{}:this.#t,...e};let a=["fills","borders","bands","glyphs"].some(l=>l in o),c=r.length<
this.#o.length;[this.#s,this.#o]=[i,r],(t||a||c)&&this.#i()}point(t){t!==this.cursor&&(this.cursor=t,this.#i())}wet(t){this.#e=t,this.#i()}dry(t,e){this.#o.push({ink:t,mark:e}),this.wet(null)}#i(){let{
record:t,cursor:e}=this,{borders:s,glyphs:o,tool:i}=this.#s,[r,a]=[[...this.#s.fills],[...this.#s.bands]],{sides:c,palette:l}=t.art,h=[...this.#o.map(({ink:d})=>d),this.#e].filter(Boolean);for(let{cells:d,
vertices:p,secondary:u}of h){let w=u?l.ERROR:l.CURSOR;if(i.onEdges)a.push({strokes:c,colour:w,width:.5,only:this.#n(p)});else for(let g of d)r[g]=G(r[g],w,.3)}if(e!==null){let d=p=>p===e;a.push({strokes:c,
colour:l.CURSOR,width:.07,inset:.135,only:d})}let f={...t.art,borders:s,shapes:this.#t};this.view.show({art:f,fills:r,bands:a,glyphs:o,cursor:null,verdict:Ks})}#n(t){let{cells:e,vertices:s}=this.record.
art.sides,o=new Set(t.slice(1).flatMap((i,r)=>[`${t[r]} ${i}`,`${i} ${t[r]}`]));return(i,r)=>{if(!t.includes(s[r]))return!1;let a=e[r+1]===i?r+1:e.indexOf(i);return o.has(`${s[r]} ${s[a]}`)}}};var Ys={star:"M12 2.5 14.8 8.9 21.7 9.6 16.5 14.2 18 21 12 17.5 6 21 7.5 14.2 2.3 9.6 9.2 8.9z",bulb:"M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 20.5h4",sun:"M4.5 12a7.5 7.5 0 1 0 0-.01z",cloud:"\
M5.5 5.5h13v13h-13z",cross:"M6 6l12 12M18 6 6 18",struck:"M3 21 21 3",look:"M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM9 12a3 3 0 1 0 0-.01",notes:"M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",colour:"M12 3c3 4.5 6\
 7.5 6 11.5a6 6 0 0 1-12 0C6 10.5 9 7.5 12 3z",dot:"M12 3v5m0 8v5M3 12h5m8 0h5M9 12a3 3 0 1 0 0-.01M11 12a1 1 0 1 0 0-.01",group:"M4 4h16v8h-8v8H4zM15.5 16.5 17.5 15v6",pin:"M8 3h8M9.5 3v7L6 14h12l-3.\
5-4V3M12 14v7",trial:"M9 3h6M10 3v6L4.5 20h15L14 9V3M7.5 15h9",undo:"M8.5 5 4 9.5 8.5 14M4 9.5h11a4.75 4.75 0 0 1 0 9.5h-5",redo:"M15.5 5 20 9.5 15.5 14M20 9.5H9A4.75 4.75 0 0 0 9 19h5",print:"M7 9V4h\
10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",house:"M3.5 11.5 12 4l8.5 7.5M6 9.5V20h4.5v-5.5h3V20H18V9.5",view:"M3 12a9 9 0 1 0 0-.01M12 3v18M12 7.5h7.5M12 12h9M12 16.5h7.5",hint:"M3 12a9 9 0 1 0 0-.01M9.3 9.5\
c0-3.3 5.4-3.3 5.4 0 0 2-2.7 2-2.7 4.3M12 16.8v.1",menu:"M4 6.5h16M4 12h16M4 17.5h16"};function ht(n){let[t,e]=["svg","path"].map(s=>document.createElementNS("http://www.w3.org/2000/svg",s));return t.
setAttribute("viewBox","0 0 24 24"),t.setAttribute("aria-hidden","true"),e.setAttribute("d",n.replace(/\w+/g,s=>Ys[s])),t.append(e),t}var C=class{#t=new AbortController;constructor(t,e){this.signal=this.#t.signal,this.body=m("div.sheet-body",{}),this.outcome=m("p.outcome",{role:"status"});let s=()=>this.close(),o=m("button",{type:"b\
utton",ariaLabel:"Close",onclick:s},ht("cross")),i=m("div",{},m("h2",{},t,o),this.body,this.outcome),r=document.createElement("dialog");this.dialog=Object.assign(r,{className:"draft-sheet",ariaLabel:t}),
r.append(i),r.addEventListener("pointerdown",({target:a})=>a===r&&this.close()),r.addEventListener("keydown",a=>a.stopPropagation()),r.addEventListener("close",s),e.addEventListener("abort",s,{signal:this.
signal}),document.body.append(r),this.dialog.showModal()}close(){this.dialog.close(),this.dialog.remove(),this.#t.abort()}say(...t){this.outcome.replaceChildren(...t)}async attempt(t){try{await t()}catch(e){
let{name:s,message:o}=e;s!=="AbortError"&&this.say(o)}}button(t,e,s="plain"){return m(`button.${s}`,{type:"button",onclick:()=>this.attempt(e)},t)}};var Ae={draw:"M20 4 11 13M11 13c-3-1.5-5 .5-5 3 0 2-1 3-2.5 3.5 5 1.5 9.5-1 7.5-6.5z",borders:"M4 4h8v8h8v8H4zM16 4h.1M20 4h.1M20 8h.1",select:"M6 3.5v15l4-3.5 2.5 6 2.8-1.2-2.5-5.8H18z",stamp:"M4 20.\
5h16M5 17v-4h5c0-3-1.5-4-1.5-6.5a3.5 3.5 0 0 1 7 0C15.5 9 14 10 14 13h5v4z",erase:"M9 20 3.5 14.5 14 4l7 7-9 9zM8.5 9.5l7 7M12 20h9",new:"M4 4h16v16H4zM12 8v8M8 12h8",library:"M4 4h6.5v6.5H4zM13.5 4H2\
0v6.5h-6.5zM4 13.5h6.5V20H4zM13.5 13.5H20V20h-6.5z",play:"M7 4.5v15L19 12z",share:"M12 15V4M7.5 8.5 12 4l4.5 4.5M4 14v6h16v-6",more:"M4.5 12a.8.8 0 1 0 0-.01M11.2 12a.8.8 0 1 0 0-.01M17.9 12a.8.8 0 1 \
0 0-.01"};function Jt(n){let t=ht("");return t.firstElementChild.setAttribute("d",n),t}var dt=n=>n in Ae?Jt(Ae[n]):ht(n),$=(n,t,e)=>m("button",{type:"button",title:n,onclick:e},dt(t),m("span",{},n));function _e({
label:n,icon:t,help:e="",pressed:s=null,event:o},i){return m("button",{type:"button",title:e,ariaPressed:s,onclick:()=>i.send(o)},t&&dt(t),n)}function qs(n,t){let e=!!n.event.value;return _e({...n,pressed:e,
event:{...n.event,value:!e}},t)}function ze({label:n,choices:t},e){let s=document.createElement("select");return s.append(...t.map(({label:o})=>new Option(o))),s.selectedIndex=t.findIndex(({chosen:o})=>o),
s.onchange=()=>e.send(t[s.selectedIndex].event),m("label.field",{},m("span",{},n),s)}function Vs({label:n,kind:t,span:[e,s],event:o},i){let r=Array.from({length:s-e+1},(a,c)=>({label:`${e+c}`,chosen:e+
c===o.value,outline:"",event:{...o,value:e+c}}));return ze({label:n,kind:t,choices:r},i)}function Js({label:n,choices:t,note:e},s){function o(){let a=new C(n,s.signal),c=t.map(({label:l,chosen:h,outline:f,
event:d})=>m("button.listed",{type:"button",ariaPressed:h,onclick:()=>{a.close(),s.send(d)}},f&&Jt(f),l));a.body.append(...c),a.say(e)}let{outline:i}=t.find(({chosen:a})=>a)??{},r={type:"button",title:n,
disabled:!t.length&&!e,onclick:o};return m("button.listed",r,i&&Jt(i),"Choose\u2026")}var Xs={button:_e,switch:qs,menu:ze,number:Vs,list:Js};function _t(n,t,e){let s=[...n.children];for(let[o,i]of t.entries()){
let[r,a]=[s[o],JSON.stringify(i)];if(r&&Re.get(r)===a){let f=r.querySelector("select");f&&(f.selectedIndex=Te.get(f));continue}let c=Xs[i.kind](i,e);Re.set(c,a);let l=c.querySelector("select");l&&Te.set(
l,l.selectedIndex);let h=r?.contains(document.activeElement);r?r.replaceWith(c):n.append(c),h&&(l??c).focus({preventScroll:!0})}for(let o of s.slice(t.length))o.remove()}var Re=new WeakMap,Te=new WeakMap;function zt(n,t,e){let s=URL.createObjectURL(new Blob([e],{type:t}));m("a",{href:s,download:n}).click(),setTimeout(()=>URL.revokeObjectURL(s),6e4)}var Zs=2e7;async function Lt({engine:n},t){let e=await n.call("draft_file",{text:t.text}).catch(s=>({name:"draft.json",text:t.text,remark:`${s.message} So the file is the draft just as this browser ha\
d it.`}));return zt(e.name,"application/json",e.text),`Saved ${e.name}. ${e.remark}`.trim()}var Qs=n=>new Promise((t,e)=>{let s=new FileReader;s.onload=()=>t(/base64,([^,]*)$/.exec(String(s.result))?.[1]??
""),s.onerror=()=>e(new Error(`${n.name} could not be read.`)),s.readAsDataURL(n)});async function Le(n,t,e,s){if(t.size>Zs)throw new Error("This file is larger than the limit of 20 MB.");let{engine:o,
say:i}=n.host,r=await Qs(t),a=await o.call("draft_from_file",{content:r,...e},{signal:s});if(a.question)return a;a.remark&&i(a.remark),await n.add(a.draft)}var Ne="starbattle3d-drafts",Zt="drafts",to={QuotaExceededError:"This browser's storage is full.",VersionError:"This browser has drafts from a later release than this site's."},pt=new BroadcastChannel(
Ne),D=new Map,ft=null,Ie=!1,Qt=()=>crypto.getRandomValues(new Uint32Array(1))[0].toString(16),st=n=>new Promise((t,e)=>{n.onsuccess=()=>t(n.result),n.onerror=()=>e(n.error)});async function eo(){let n=indexedDB.
open(Ne,1);n.onupgradeneeded=()=>n.result.createObjectStore(Zt,{keyPath:"name"});let t=await st(n);return t.onversionchange=t.onclose=()=>{t.close(),ft=null},t}async function ut(n,t){try{ft??=eo();let e=(await ft).
transaction(Zt,n),s=new Promise((i,r)=>{e.oncomplete=i,e.onabort=()=>r(e.error)}),[o]=await Promise.all([t(e.objectStore(Zt)),s]);return n==="readwrite"&&pt.postMessage(null),o}catch(e){ft?.then(o=>o.
close()).catch(()=>{}),ft=null;let{name:s}=e??{};throw new Error(to[s]??"This browser gives the page no storage.")}}var mt=({writer:n,base:t},e)=>e.writer===n||e.revision===t,te=n=>({...n,writer:void 0,
base:n.revision}),Xt=({writer:n,name:t})=>`${n} ${t}`;async function Ce(n){let t={saved:Date.now(),...n};D.set(Xt(t),t);let e=await ut("readwrite",async s=>{let{base:o,...i}=t;for(let{name:r}=t;;r+=`-${t.
writer}`){let a=await st(s.get(r));if(!(a&&!mt(t,a)))return s.put({...i,name:r,revision:Qt()}),r}});return D.get(Xt(t))===t&&D.delete(Xt(t)),Ie||navigator.storage?.persist?.().catch(()=>{}),Ie=!0,e}var $e=n=>ut(
"readonly",t=>st(t.get(n)));async function It(){let n=await ut("readonly",s=>st(s.getAll())).catch(()=>[]),t=[...D.values()],e=n.filter(s=>!t.some(o=>o.name===s.name&&mt(o,s)));return[...t,...e.map(te)].
sort((s,o)=>o.saved-s.saved)}var Nt=(n,t,e=()=>!0)=>ut("readwrite",async s=>{let o=await st(s.get(n));o&&e(o)&&s.put({...o,discarded:t})}),De=n=>ut("readwrite",async t=>{(await st(t.get(n.name)))?.revision===
n.base&&t.delete(n.name)});var Ct=n=>n.title||"Untitled";function Pe(n,t){let e=new Date(n.saved).toLocaleString([],{dateStyle:"medium",timeStyle:"short"});return[m("b",{},Ct(n)),m("small",{},it(n.game,n.board)),m("small",{},it(
e,t,n.writer&&"not stored"))]}async function Be(n){let{host:t}=n,e=new C("Drafts",t.signal),[s,o]=[m("ul.drafts",{}),m("ul.drafts",{})],i=m("details",{hidden:!0},m("summary",{},"Discarded"),o),r=g=>e.
button("Delete for good",async()=>{confirm(`Delete \u201C${Ct(g)}\u201D for good?`)&&(await De(g),g.name===n.place&&await n.open(null),await n.writeRefused(),e.say(),await f())});async function a(g,b){
try{await Nt(g.name,b)}catch(M){return e.say(M.message,b?r(g):"")}if(b&&g.name===n.place&&await n.open(null),await f(),!b)return e.say(`\u201C${Ct(g)}\u201D is back.`);let y=e.button("Bring it back",()=>a(
g,!1));e.say(`\u201C${Ct(g)}\u201D is discarded.`,y),y.focus()}async function c({text:g}){let b=await t.engine.call("draft_copy",{text:g});t.say("This is a copy. The original is kept in Drafts."),await n.
add(b.draft),e.close()}function l(g){let b=g.name===n.place,y=async()=>{b||await n.open(g),e.close()},M=e.button("",y,"words");M.append(...Pe(g,b&&"open now"));let S=[e.button("Copy",()=>c(g)),e.button(
"Save to a file",async()=>e.say(await Lt(t,g))),!g.writer&&e.button("Discard",()=>a(g,!0))];return m("li",{ariaCurrent:b||null},M,m("div.actions",{},S))}function h(g){let b=[e.button("Bring back",()=>a(
g,!1)),r(g)];return m("li",{},m("p.words",{},Pe(g)),m("div.actions",{},b))}async function f(){let g=await It();s.replaceChildren(...g.filter(b=>!b.discarded).map(l)),o.replaceChildren(...g.filter(b=>b.
discarded).map(h)),s.children.length||s.append(m("li.none",{},"What you draw will be kept here.")),i.hidden=!o.children.length}let d=Object.assign(document.createElement("input"),{type:"file",hidden:!0});
async function p(g,b){e.say(`Opening ${g.name}\u2026`);let y=await Le(n,g,b,e.signal);if(!y)return e.close();let M=y.choices.map(([S,z])=>e.button(S,()=>p(g,{...b,...z})));e.say(y.question,m("span.act\
ions",{},M))}d.onchange=()=>{let[g]=d.files;d.value="",e.attempt(()=>p(g,{}))};let u=e.button("Open a file",()=>d.click()),w=m("small",{},"Drafts are kept only in this browser.");e.body.append(m("div.\
actions",{},u,w),d,s,i),pt.addEventListener("message",f,{signal:e.signal}),await f(),await n.settled().then(f)}var Fe="starbattle3d-draft-rescue:";function ee(n){let t=`${Fe}${n.draft.writer}:${n.draft.name}:${n.events.length}`;return K(t,JSON.stringify({version:1,...n})),()=>je(t)}function so(){try{return Object.
keys(localStorage).filter(n=>n.startsWith(Fe))}catch{return[]}}function je(n){let t=P(n)!==null;return t&&localStorage.removeItem(n),t}var Ue=()=>so().map(n=>({...Y(P(n)),forget:()=>je(n)})).filter(({
version:n,draft:t,events:e})=>n===1&&t?.text&&Array.isArray(e));var We="starbattle3d-open-draft",gt=!1;addEventListener("beforeunload",n=>gt&&D.size&&n.preventDefault());addEventListener("pagehide",()=>{for(let n of D.values())addEventListener("pageshow",ee({draft:n,
events:[]}),{once:!0})});var wt=null;try{wt=Y(sessionStorage.getItem(We))}catch{}var $t=class{#t=[];#s=0;#o=[];#e=!1;#i=!1;#n=!1;#r="";constructor(t){this.host=t,this.current=null,this.place="";let{signal:e}=t,
s=()=>this.#u();pt.addEventListener("message",s,{signal:e});for(let i of["visibilitychange","pageshow","focus"])addEventListener(i,s,{signal:e});let o=()=>addEventListener("pageshow",this.#f(),{once:!0});
addEventListener("pagehide",o,{signal:e}),e.addEventListener("abort",()=>this.#f())}async start(t){let e=Ue();for(let{draft:r,forget:a}of e.filter(({events:c})=>!c.length))await this.#d(r).then(a);if(t.
startsWith("p=")){let{engine:r,signal:a}=this.host,c=await r.call("draft_from_link",{data:t.slice(2)},{signal:a});return history.replaceState(null,"","#edit"),await this.add(c.draft),this.host.send({type:"\
Commanded",command:"show_solution"})}let s=e.find(({events:r})=>r.length),o=s?await this.#d(s.draft)??s.draft.name:wt?.place,i=(await It()).filter(r=>!r.discarded);try{await this.open(i.find(({name:r})=>r===
o)??wt?.blank??i[0]??null),s?.forget()&&this.#l(s.events)}catch(r){let{name:a,message:c}=r;if(a==="AbortError")throw r;await this.open(null),s?.forget();let l={label:"Drafts",run:()=>this.showList()};
this.host.say(`Your last draft is kept, but cannot be opened. ${c}`,[l])}}async open(t){await this.settled(),this.#i=!0;try{await this.host.open(t)}finally{this.#i=!1}}async add(t){let e={...t,writer:Qt()},
s=this.#d(e);await Promise.all([s,this.open(e)])}async reopen(){let{place:t}=this;await this.#a(this.current),t!==this.place&&this.#c(t)}async#a(t){let e=this.host.toolEvents();this.#i=!0;try{for(let o=-1;o!==
this.#s;)o=this.#s,await this.host.open(t)}finally{this.#i=!1}let s=this.#h;this.#t=[],this.#l([...e,...s])}#l(t){let e=this.#s;for(let s of t)this.host.send(s);for(let s of this.#t)s.repeated||=s.mark>
e}note(t){return t.type!=="Pointed"&&this.#t.push({mark:++this.#s,event:t}),this.#s}keep(t,e=0){if(!t||this.host.signal.aborted)return;this.#t=this.#t.filter(o=>o.mark>e),this.#e=t.working;let s=t.opened??
t.saved.find(({name:o})=>o===t.name);s&&((t.opened||s.name!==this.current.name)&&this.#c(s.name,s),this.current=s);for(let o of t.saved)this.#d(o);for(let o of t.discarded)Nt(o.name,!0,i=>mt(o,i)).catch(
()=>{});if(!this.#t.length)for(let o of this.#o.splice(0))o()}async settled(){return this.#t.length&&await new Promise(t=>this.#o.push(()=>t(0))),this.current}async writeRefused(){let[t]=D.values();gt&&
t&&await this.#d(t)}showList(){return Be(this)}#c(t,e){let s=e&&!e.base?{...e,writer:""}:void 0;this.place=t,wt={place:t,blank:s};try{sessionStorage.setItem(We,JSON.stringify(wt))}catch{}}get#h(){return this.#t.
filter(({repeated:t})=>!t).map(({event:t})=>t)}#f(){if(!this.#h.length||!this.current)return()=>{};let t=[...this.host.toolEvents(),...this.#h,{type:"PenLifted"}];return ee({draft:this.current,events:t})}async#d(t){
let e;try{e=await Ce(t)}catch(i){return this.#n||this.#m(i.message),gt=this.#n=!0,null}let{name:s,writer:o}=this.current??{};return t.name===s&&t.writer===o&&(e!==this.place&&e!==s&&this.#g(),this.#c(
e)),gt&&!D.size?(this.#n&&this.host.say("Your drafts are being kept again."),gt=this.#n=!1):await this.writeRefused(),e}#m(t){let e=async()=>this.host.say(await Lt(this.host,await this.settled())),s=`${t}\
 Your draft is not being kept, so save it before you close the page.`;this.host.say(s,[{label:"Save to a file",run:e}])}#g(){this.host.say("Another tab changed this draft at the same time. Both versio\
ns are kept.",[{label:"Drafts",run:()=>this.showList()}])}get#p(){let t=this.#t.length||this.#e||this.#i,e=[...D.values()].some(({writer:s})=>s===this.current?.writer);return this.current&&!t&&!e&&!document.
hidden&&!this.host.signal.aborted}async#u(){let{current:t,host:e}=this;if(!this.#p)return;let s=await $e(this.place).catch(()=>null);if(!(!s||mt(t,s)||s.revision===this.#r)&&!(!this.#p||t!==this.current)){
this.#r=s.revision;try{await this.#a(te(s))}catch(o){let{name:i,message:r}=o;i!=="AbortError"&&e.say(`Another tab changed this draft. ${r}`);return}await this.settled(),this.#u()}}};var oo={" ":"SPACE",ESCAPE:"ESC",DELETE:"DEL"};function Dt({key:n,code:t}){let e=/^(?:Key|Digit)(.)$/.exec(t),s=(e&&/[^ -~]/.test(n)?e[1]:n).toUpperCase();return oo[s]??s}function He(n,{table:t,commands:e}){let[s,o]=[n.ctrlKey||n.metaKey?"CTRL+":"",
Dt(n)],i=r=>Object.keys(e).find(a=>t[a]?.keys.some(c=>c.toUpperCase()===r));return n.shiftKey&&i(`${s}SHIFT+${o}`)||i(s+o)}async function Pt(n){let{engine:t,signal:e,say:s}=n.host;try{let{text:o}=await n.settled(),{data:i}=await t.call("draft_link",{text:o},{signal:e});location.assign(`#test=${i}`)}catch(o){let{name:i,message:r}=o;
i!=="AbortError"&&s(r)}}var se={ARROWLEFT:[-1,0],ARROWRIGHT:[1,0],ARROWUP:[0,-1],ARROWDOWN:[0,1]};function no(n){let{board:t,parts:e,drafts:s}=n,{view:o,cursor:i,record:r}=t,a=l=>()=>{if(i===null||!e.tool.draws)return;let h={
cells:[i],secondary:l,side:null,vertices:[]};n.draw(h,!0,r),n.liftPen(h,r)},c=[...e.working?[]:e.toolCommands,"undo","redo","escape"];return{...Object.fromEntries(c.map(l=>[l,()=>n.give(l)])),click:a(
!1),right_click:a(!0),unfold:()=>o.swap(),both_views:()=>o.toggleBoth(),reset_view:()=>o.home(),zoom_in:()=>o.zoom(1.25),zoom_out:()=>o.zoom(.8),drafts:()=>s.showList(),test_play:()=>e.conditions.includes(
"draft_shown")&&Pt(s)}}function io(n,t){let[{board:e,parts:s,table:o},i]=[t,Dt(n)],{view:r,cursor:a,record:c}=e,l=!n.ctrlKey&&!n.metaKey;if(l&&i in se)return()=>{let d=a===null?r.middleCell():r.beside(
a,se[i]);r.follow(d,a??d),t.point(d)};if(l&&/^\d$/.test(i)&&a!==null&&s.conditions.includes("numbering")){let d={type:"CellNumbered",cell:a,digit:Number(i),board:c.board};return()=>n.repeat||t.send(d)}
let h=no(t),f=He(n,{table:o,commands:h});return f&&(()=>n.repeat&&!o[f].repeats||h[f]())}function Ge(n,t){function e(s){let o=r=>s.target instanceof Element&&s.target.closest(r);if(s.altKey||!n.parts||
document.querySelector("dialog[open]")||o("select")&&!s.ctrlKey&&!s.metaKey&&!/^\d$/.test(s.key)||o("button, a")&&[" ","Enter"].includes(s.key))return;let i=io(s,n);i&&(s.preventDefault(),Dt(s)in se&&
n.board.view.canvas.focus(),i())}addEventListener("keydown",e,{signal:t})}var Bt=class{#t;#s;#o;#e=[];#i=0;#n=0;#r=!1;#a=!1;#l=0;#c=new AbortController;constructor(t,e,s){this.#t=t,this.#s=e,this.#o=s,s.addEventListener("abort",()=>this.#c.abort())}get ready(){return this.#t.
ready}get idle(){return!this.#a&&!this.#l}call=async(t,e,s)=>{this.#l++,this.#c.abort();try{return await this.#t.call(t,e,s)}finally{setTimeout(()=>{this.#l--,this.run()})}};async open(t,e){this.#e=[],
this.#d(await this.call("edit_open",{draft:t,fingers:e},{signal:this.#o}))}send(t,e){let s=this.#e.at(-1),o=t.type==="Drawn"&&!t.begins;s?.type===t.type&&(o||t.type==="Pointed")?this.#e[this.#e.length-
1]={...t,begins:s.begins}:this.#e.push(t),this.#i=e,this.#c.abort(),queueMicrotask(()=>this.run())}async run(){if(!this.#a){this.#a=!0;try{for(;!this.#o.aborted&&!this.#l&&(this.#e.length||this.#r);)(await(this.#e.
length?this.#h():this.#f()))?.lost&&await this.#s.reopen()}catch(t){this.#r=!1,this.#o.aborted||this.#s.fail(t)}finally{this.#a=!1}}}retry(){this.#r=!0,this.run()}#h(){let t={events:this.#e.splice(0),
mark:this.#i,seen:this.#n};return this.#t.call("edit",t,{onAnswer:this.#d})}async#f(){this.#c=new AbortController;let{signal:t}=this.#c;try{let e={onAnswer:this.#d,signal:t},s=await this.#t.call("edit\
_work",{seen:this.#n},e);return this.#r=!1,s}catch(e){if(t.aborted)return null;throw e}}#d=t=>{t.lost||this.#o.aborted||(this.#n=t.number,this.#r=t.hasWork,this.#s.hear(t))}};var ro=[0,2,1],Ke=n=>n.shiftKey||n.ctrlKey?1:ro[n.button];function Ye(n){let{canvas:t}=n;t.addEventListener("touchmove",e=>e.preventDefault(),{passive:!1}),t.addEventListener("contextmenu",e=>e.preventDefault()),t.addEventListener("wheel",e=>{e.preventDefault();
let s=e.deltaMode?.05:e.ctrlKey?.01:.0015;n.camera.zoomAt(Math.exp(-e.deltaY*s),[e.offsetX,e.offsetY]),n.redraw()},{passive:!1})}var[ao,co]=[5,10],lo=150,ho=.3,fo=4,po=[3,7,12].flatMap(n=>[-n,0,n].flatMap(t=>[-n,0,n].map(e=>[t,e]))),Ft=(n,t)=>Math.hypot(n[0]-t[0],n[1]-t[1]),oe=class{moved=!1;sent=!1;constructor(t,e,s,o){this.screen=
t,this.board=t.board,this.record=this.board.record,this.point=e;let i=this.record.art.sides.cells.indexOf(s.cell),r=Math.hypot(s.x,s.y)<ho?null:s.side-i;this.ink={cells:[s.cell],secondary:o,side:r,vertices:[]},
this.change({vertices:this.verticesTo(e)})}change(t){this.ink={...this.ink,...t},this.record===this.board.record&&this.board.wet(this.ink)}verticesTo(t){let[{point:e},s]=[this,[...this.ink.vertices]],
o=this.screen.parts.tool.onEdges?1+Ft(e,t)/fo:0;for(let i=1;i<=o;i++){let r=i/Math.floor(o),a=this.board.view.pick(e.map((l,h)=>l+(t[h]-l)*r));if(!a||a.cornerGap>=a.sideGap+.45)continue;let c=this.record.
art.sides.vertices[a.corner];c!==s.at(-1)&&s.push(c)}return s}drawTo(t){let{ink:e}=this,s=[...new Set([...e.cells,...this.board.view.cellsAlong(this.point,t)])],o=this.verticesTo(t);this.point=t;let i=s.
length>e.cells.length||o.length>e.vertices.length;return i&&this.change({cells:s,vertices:o}),i}send(){this.screen.draw(this.ink,!this.sent,this.record),this.sent=!0}};function Ve(n){let{view:t}=n.board,
{canvas:e}=t,s=new Map,o=null,i=null,[r,a,c]=[0,0,!1],l=p=>{let{left:u,top:w}=e.getBoundingClientRect();return[p.clientX-u,p.clientY-w]};function h(p){if(clearTimeout(r),!o)return;p&&!o.sent&&o.send(),
o.sent?n.liftPen(o.ink,o.record):n.board.wet(null);let u=o.ink.secondary&&n.parts.tool.followsPointer;c&&n.point(p&&u?o.ink.cells[0]:null),o=null}e.addEventListener("pointerdown",p=>{if(!n.parts)return;
e.setPointerCapture(p.pointerId),p.isPrimary&&s.clear();let[u,w,{tool:g}]=[l(p),Ke(p),n.parts];if(s.set(p.pointerId,u),h(!1),i=null,s.size>1)return;let b=(g.onEdges?po:[]).map(([M,S])=>[u[0]+M,u[1]+S]),
y=g.draws&&w<2&&[u,...b].find(M=>t.pick(M));if(!y){i=w===2?"pan":"drag";return}[a,c]=[p.timeStamp,p.pointerType!=="mouse"],o=new oe(n,y,t.pick(y),w===1),c?r=setTimeout(()=>o.change({secondary:!0}),450):
o.send()});function f(p,u,w){let g=[...(p.getCoalescedEvents?.()??[]).map(l),w];if(!o.moved){if(g.every(y=>Ft(u,y)<(c?co:ao)))return;clearTimeout(r),o.moved=!0,c&&o.change({secondary:!1})}let b=g.map(
y=>o.drawTo(y)).includes(!0);(o.sent?b:p.timeStamp-a>lo)&&o.send()}function d(p){if(!n.parts)return;let[u,w]=[s.get(p.pointerId),l(p)];if(!u)return n.point(t.pick(w)?.cell??null);if(o)return f(p,u,w);
let[g,b]=[w[0]-u[0],w[1]-u[1]],y=[...s].find(([M])=>M!==p.pointerId)?.[1];if(y){t.camera.drag(g/2,b/2);let M=Math.max(1,Ft(w,y))/Math.max(1,Ft(u,y));t.camera.zoomAt(M,[(w[0]+y[0])/2,(w[1]+y[1])/2])}else
i&&t.camera[i](g,b);s.set(p.pointerId,w),t.redraw()}e.addEventListener("pointermove",d);for(let p of["pointerup","pointercancel"])e.addEventListener(p,u=>{s.has(u.pointerId)&&(p==="pointerup"&&d(u),o&&
c&&!o.moved&&o.change({secondary:u.timeStamp-a>=450}),s.delete(u.pointerId),h(p==="pointerup"))});e.addEventListener("pointerleave",p=>{n.parts&&p.pointerType!=="touch"&&n.point(null)}),Ye(t)}var Je={title:"Title",author:"Author",note:"Note for the solver"};function Xe(n){let t=new C("New draft",n.signal),[e,s]=[m("div.games",{}),m("div.boards",{})];t.body.append(e,s);async function o(r,a){
s.inert=!0,t.say("Building the board\u2026"),n.send({type:"DraftBegun",game:r,preset:a.name}),await n.drafts.settled(),t.close()}function i(r){for(let c of e.children)c.ariaPressed=`${c.textContent===
r.title}`;let a=r.boards.map(c=>{let l=n.pictureOf(r.name,c.name),h=l&&m("img",{alt:"",loading:"lazy",src:l});return m("button",{type:"button",onclick:()=>o(r.name,c)},h,c.title)});s.replaceChildren(...a.
sort((c,l)=>l.childElementCount-c.childElementCount))}return t.attempt(async()=>{let r=await n.messenger.call("edit_boards",{},{signal:t.signal});e.append(...r.games.map(a=>t.button(a.title,()=>i(a)))),
i(r.games.find(({name:a})=>a===n.parts.puzzle.game)),t.say("What you have drawn is kept in Drafts.")})}function Ze(n){let{puzzle:t,message:e}=n.parts,s=new C("This puzzle",n.signal),o={title:t.title,author:t.
author,note:t.note};for(let r of Object.keys(Je)){let a=document.createElement("input");Object.assign(a,{value:o[r],maxLength:t.longest[r]}),a.oninput=()=>n.send({type:"Renamed",...Object.assign(o,{[r]:a.
value})}),a.onkeydown=({key:c,isComposing:l})=>{c==="Enter"&&!l&&setTimeout(()=>s.close())},s.body.append(m("label",{},Je[r],a))}let i=m("div.controls",{});s.body.append(i),n.watch(s.signal,({rules:r,
puzzle:{goal:a},message:c})=>{_t(i,r,n),s.say(c?.warning&&c!==e?c.text:a)})}function Qe(n){let t=new C("More",n.signal),{more:e,checked:s}=n.parts,o=(r,a,c)=>{let l=()=>{t.close(),c()},h=[m("b",{},r),
m("small",{},a)];return m("button.entry",{type:"button",onclick:l},h)},i=s.includes("show_deductions");t.body.append(...e.map(({label:r,help:a,event:c})=>o(r,a,()=>n.send(c))),o(`${i?"Hide":"Show"} de\
ductions`,"What a solver can work out so far.",()=>n.give("show_deductions")),o("Reset the view","See the board as it first was.",()=>n.board.view.home()))}var uo=200;function es(n,t){let e=Object.assign(document.createElement("input"),t);return{input:e,row:m("label",{},n,e)}}function ts(n,t,e,s){let{input:o,row:i}=es(t,{value:e,readOnly:!0}),r=()=>o.setSelectionRange(
0,e.length,"backward");o.onclick=o.onfocus=r;async function a(){try{await navigator.clipboard.writeText(e)}catch{if(o.focus(),r(),!document.execCommand("copy"))return n.say("This browser does not let \
the page copy. Copy the selected link.")}n.say(`${t} copied.`)}return m("div.link",{},i,n.button("Copy",a,s))}function mo(n,{title:t,data:e,refusal:s,file:o,others:i}){let r=e&&`${location.origin}${location.
pathname}#p=${e}`,a=()=>{zt(o.name,"application/json",o.text),n.say(`Saved ${o.name}.`)},c=[r&&navigator.share&&n.button("Send the link\u2026",()=>navigator.share({title:t,url:r})),n.button("Save the \
puzzle's file",a)];return[r?ts(n,"Link",r,"main"):m("p.warning",{},s),m("div.actions",{},c),...i.map(l=>ts(n,l.title,l.url)),m("small",{},"None of these holds the answer.")]}function ss(n){let{engine:t,
signal:e,send:s}=n.host,o=new C("Share",e),{signal:i}=o,r=m("p.verdict",{role:"status"},"Checking that the puzzle is unique\u2026"),a=m("div.ways",{}),[c,l]=[n.current.title,n.current.author].map((p,u)=>es(
u?"Author":"Title",{value:p,maxLength:uo})),h=null,f=0;async function d(){let p=++f;a.inert=!0;let{text:u}=await n.settled(),w=await t.call("draft_shares",{text:u,grade:h},{signal:i});p===f&&(a.replaceChildren(
...mo(o,w)),a.inert=!1)}return c.input.oninput=l.input.oninput=()=>{let{note:p}=n.current;s({type:"Renamed",title:c.input.value,author:l.input.value,note:p}),o.say(),h&&o.attempt(d)},o.body.append(m("\
div.names",{},c.row,l.row),r,a),o.attempt(async()=>{let{text:p}=await n.settled(),u=await t.call("draft_check",{text:p},{signal:i});r.textContent=u.text,r.classList.toggle("warning",!u.unique);let w=()=>(h=
u.grade,d());u.unique?await w():a.append(m("div.actions",{},o.button("Share anyway",w)))})}var go="The arrows move the cursor. Space uses the tool there, and X uses it in its second way.",jt=class{parts=null;#t=null;#s=new Set;#o=null;#e=0;#i=null;#n=null;#r=null;#a=null;messenger=null;drafts=null;constructor(){
let t=document.createElement("canvas");Object.assign(t,{tabIndex:0,role:"application",ariaLabel:"The board"}),t.setAttribute("aria-describedby","editor-help editor-keys"),this.board=new Tt(t);let e={title:m(
"b",{}),goal:m("small",{}),test:$("Test","play",()=>Pt(this.drafts)),share:$("Share","share",()=>ss(this.drafts)),undo:$("Undo","undo",()=>this.give("undo")),redo:$("Redo","redo",()=>this.give("redo")),
solution:$("Solution","look",()=>this.give("show_solution")),view:$("View","view",()=>this.board.view.next()),more:$("More","more",()=>Qe(this)),verdict:m("p.verdict",{role:"status",tabIndex:0}),message:m(
"div.message",{role:"status"}),help:m("p",{id:"editor-help"}),options:m("div.controls.options",{role:"group",ariaLabel:"The tool's options"}),palette:m("div.palette",{role:"group",ariaLabel:"Tools"}),
aims:m("div.controls.aims",{}),tools:m("div.tools",{})};this.ui=e;let s={type:"button",title:"Name the puzzle",onclick:()=>Ze(this)};e.tools.append(e.options,e.palette,e.aims);let o=m("div.corners",{},
e.undo,e.redo,e.solution,e.view,e.more);this.element=m("main",{id:"editor"},m("header",{},ie("puzzles","home",dt("house"),m("span",{},"Home")),m("h1",{},m("button",s,e.title,e.goal)),$("New","new",()=>Xe(
this)),$("Drafts","library",()=>this.drafts.showList()),e.test,e.share),e.verdict,m("div.stage",{},t,o),m("div.panel",{},m("div.words",{},e.help,e.message),e.tools),m("p",{id:"editor-keys",hidden:!0},
go)),Ve(this)}get signal(){return this.#t.signal}get table(){return this.#t.playScreen.table}async enter(t){let{engine:e,signal:s,address:o}=t,[i,r]=[this.parts?.toolEvents,this.drafts?.current?.name];
[this.#t,this.#n,this.#e]=[t,null,0];let a=new Bt(e,{hear:l=>this.#c(l),reopen:()=>this.drafts.reopen(),fail:l=>this.#l(l)},s);this.messenger=a,this.drafts=new $t({engine:a,signal:s,open:l=>a.open(l,matchMedia(
"(pointer: coarse)").matches),send:l=>this.send(l),toolEvents:()=>this.parts.toolEvents,say:(l,h)=>this.say(l,h)}),this.element.hidden=!0;let c=m("main",{id:"editor-opening"},m("h1",{},"Opening the ed\
itor\u2026"));document.body.append(c,this.element),s.addEventListener("abort",()=>{c.remove(),this.element.remove()});try{await this.drafts.start(o)}finally{c.remove()}if(!s.aborted){if(this.element.hidden=
!1,Ge(this,s),i&&r===this.drafts.current.name&&!this.#e)for(let l of i)this.send(l);this.board.view.canvas.focus({preventScroll:!0})}}send(t){this.#e=this.drafts.note(t),this.messenger.send(t,this.#e),
!(t.type!=="Drawn"&&t.type!=="CellNumbered")&&(this.#i=null,this.#n?.buttons.length||(this.#n=null))}give(t){this.send({type:"Commanded",command:t})}draw({cells:t,secondary:e,side:s,vertices:o},i,{board:r}){
this.send({type:"Drawn",stroke:[t,e,s,o],begins:i,board:r})}liftPen(t,e){this.send({type:"PenLifted"}),e===this.board.record&&this.board.dry(t,this.#e)}point(t){this.board.point(t);let{tool:e,working:s}=this.
parts,o=e.followsPointer&&e.draws?t:null;s||o===this.#o||(this.#o=o,this.send({type:"Pointed",cell:o,board:this.board.record.board}))}say(t,e=[]){this.#n={text:t,buttons:e},this.#h()}watch(t,e){this.#s.
add(e),t.addEventListener("abort",()=>this.#s.delete(e)),e(this.parts)}pictureOf(t,e){let{catalogue:s,parts:o}=this.#t,i=s.shelves.filter(({address:a})=>a.split("/")[1]===e),r=i.find(a=>a.game===t)??i[0];
return r&&r.puzzles[0].picture+o.ending}#l({name:t,message:e}){let s=t==="AbortError"?"The editor needs the engine.":e;this.say(`${s} Your draft is kept.`,[{label:"Try again",run:()=>this.messenger.retry()}])}#c(t){
let{ui:e,board:s}=this,o=t.parts;this.drafts.keep(t.drafts,t.mark),this.parts={...this.parts,...o};let{puzzle:i,verdict:r,tool:a,conditions:c,checked:l,working:h}=this.parts;s.follow(t,this.parts),t.board&&
(this.#o=null),o.puzzle&&(e.title.textContent=i.title||"Untitled",e.goal.textContent=i.goal,document.title=it(i.title||"Untitled",i.gameTitle,"Editor")),o.verdict&&(e.verdict.dataset.status=r.status,e.
verdict.scrollTop=0,e.verdict.replaceChildren(m("span",{},m("b",{},r.text),` ${r.notes}`))),e.help.textContent=a.help,o.tool&&(e.options.scrollLeft=0);for(let d of["palette","options","aims"])(d in o||
"message"in o)&&_t(e[d],this.parts[d],this);e.tools.inert=this.parts.message?.closable===!1;let f={undo:"can_undo",redo:"can_redo",test:"draft_shown",share:"draft_shown"};for(let d of Object.keys(f))e[d].
toggleAttribute("disabled",!c.includes(f[d]));for(let d of[e.solution,e.more])d.toggleAttribute("disabled",h);e.solution.ariaPressed=`${l.includes("show_solution")}`,e.view.hidden=s.view.offered.length<
2,this.#h();for(let d of this.#s)d(this.parts);o.tool&&this.point(s.cursor)}#h(){let t=this.ui.message,e=this.parts?.message===this.#i?null:this.parts?.message,s=e?.closable===!1?null:this.#n,o=s??e??
null;if(o===this.#r)return;this.#r=o;let i=()=>{s?this.#n=null:this.#i=e,this.#h()},r=s?s.buttons.map(({label:d,run:p})=>Wt(d,()=>[i(),p()])):e?.buttons.map(({label:d,event:p})=>Wt(d,()=>this.send(p))),
a={type:"button",ariaLabel:"Close the message",onclick:i},c=s||e?.closable,l=document.activeElement,h=t.contains(l)||!c&&o&&this.ui.tools.contains(l);this.ui.tools.contains(l)&&(this.#a=l),t.classList.
toggle("warning",!!(!s&&e?.warning)),t.classList.toggle("question",!!(o&&!c)),t.replaceChildren(),o&&t.append(m("p",{},o.text),!s&&this.parts.working?m("progress",{ariaLabel:"Working"}):"",m("div",{},
r,c&&m("button.close",a,dt("cross"))));let f=this.#a?.isConnected?this.#a:this.board.view.canvas;h&&(!c&&r?.[0]||f).focus({preventScroll:!0})}};var os=`/* The sheets of Drafts and Share. On a phone they stand at the foot, where a thumb reaches them. */
.draft-sheet {
  width: 460px;
  max-width: calc(100vw - 16px);
  max-height: calc(100dvh - 16px);
  margin: auto auto 8px;
  padding: 0;
  color: var(--ink);
  background: var(--raised);
  border: 1px solid var(--line);
  border-radius: 14px;
  overflow-wrap: anywhere;
}
@media (min-width: 700px) {
  .draft-sheet {
    margin: auto;
  }
}
.draft-sheet::backdrop {
  background: #10132b40;
}
.draft-sheet > div {
  display: flex;
  flex-direction: column;
  max-height: calc(100dvh - 18px);
}
.draft-sheet h2 {
  display: flex;
  align-items: center;
  justify-content: space-between;
  padding: 4px 4px 0 14px;
  font-size: 17px;
}
.draft-sheet h2 button {
  padding: 0;
  background: none;
  border: 0;
}
.draft-sheet :is(.sheet-body, .ways, .drafts) {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 10px;
  padding: 0;
  list-style: none;
}
.draft-sheet .sheet-body {
  padding: 4px 14px 10px;
  overflow-y: auto;
}
.draft-sheet :is(.actions, .outcome) {
  display: flex;
  flex-wrap: wrap;
  gap: 6px 8px;
  align-items: center;
}
/* The line keeps its room, so that the buttons above do not move when it speaks. */
.draft-sheet .outcome {
  flex: none;
  justify-content: space-between;
  min-height: 36px;
  padding: 4px 14px 10px;
  font-weight: 600;
}
.draft-sheet :is(small, label) {
  color: var(--quiet);
  font-size: 13px;
}
.draft-sheet .main {
  color: var(--on-gold);
  background: var(--gold);
  border-color: transparent;
  font-weight: 600;
}
.draft-sheet .warning {
  padding: 8px 10px;
  background: var(--hover);
  border-left: 4px solid var(--gold);
  border-radius: 6px;
}

.draft-sheet li {
  background: var(--panel);
  border: 1px solid var(--line);
  border-radius: 12px;
}
.draft-sheet li[aria-current] {
  border-color: var(--chosen);
}
.draft-sheet .none {
  padding: 16px 12px;
  color: var(--quiet);
}
.draft-sheet .words {
  display: grid;
  gap: 1px;
  width: 100%;
  padding: 8px 12px 6px;
  background: none;
  border: 0;
  text-align: left;
}
.draft-sheet .words b {
  font-size: 15px;
}
.draft-sheet li .actions {
  padding: 0 10px 8px;
}
.draft-sheet summary {
  padding: 13px 0;
  cursor: pointer;
  -webkit-tap-highlight-color: transparent;
}

.draft-sheet :is(.names, .link) {
  display: flex;
  gap: 8px;
  align-items: end;
}
.draft-sheet label {
  flex: 1;
  min-width: 0;
}
.draft-sheet .link button {
  flex: none;
}
/* A phone zooms in on a field whose letters are smaller. */
.draft-sheet input {
  width: 100%;
  min-height: 44px;
  margin-top: 2px;
  padding: 0 10px;
  color: var(--ink);
  background: var(--button);
  border: 1px solid var(--edge);
  border-radius: 10px;
  font: inherit;
  font-size: 16px;
  text-overflow: ellipsis;
}
.draft-sheet input[readonly] {
  background: var(--panel);
  border-color: var(--line);
}
.draft-sheet [inert] {
  opacity: 0.6;
}
`;var ns=`/* biome-ignore-all lint/style/noDescendingSpecificity: the rules go by the parts of the screen. */
/* An upright screen has the tools at the foot, in rows whose heights never move the board. */
#editor {
  display: grid;
  grid-template: "header" 50px "verdict" 56px "stage" minmax(0, 1fr) "panel" auto / minmax(0, 1fr);
  height: 100dvh;
  background: var(--raised);
}
#editor-opening h1 {
  padding-top: 20dvh;
  color: var(--quiet);
  font: inherit;
  text-align: center;
}
#editor header {
  display: flex;
  grid-area: header;
  align-items: center;
  padding: 0 2px;
  border-bottom: 1px solid var(--line);
}
#editor :is(header > :is(a, button), .corners button, .palette button) {
  --button: transparent;
  min-width: 44px;
  min-height: 48px;
  padding: 5px 0 3px;
  border: 0;
  border-radius: 10px;
  font-size: 11px;
  text-align: center;
  white-space: nowrap;
}
#editor .home {
  color: inherit;
  text-decoration: none;
}
#editor h1 {
  flex: 1;
  min-width: 0;
  font: inherit;
}
#editor h1 button {
  --button: transparent;
  padding: 0 6px;
  border: 0;
  text-align: left;
}
#editor h1 button > * {
  display: block;
  overflow: hidden;
  white-space: nowrap;
  text-overflow: ellipsis;
}
#editor h1 b {
  font-size: 15px;
  font-weight: 600;
}
#editor h1 small {
  color: var(--quiet);
  font-size: 12px;
}

#editor .verdict {
  display: flex;
  grid-area: verdict;
  gap: 10px;
  padding: 2px 12px;
  overflow-y: auto;
  color: var(--quiet);
  background: var(--panel);
  font-size: 13px;
}
#editor .verdict > span,
#editor .verdict::before {
  margin-block: auto;
}
#editor .verdict b {
  display: inline-block;
  margin-right: 4px;
  color: var(--ink);
  font-weight: 600;
}
#editor .verdict::before {
  flex: none;
  width: 26px;
  color: #fff;
  background: #5b5e78;
  border-radius: 50%;
  font-weight: 700;
  line-height: 26px;
  text-align: center;
  content: "\u2026" / "";
}
#editor [data-status="unique"]::before {
  background: var(--success);
  content: "1" / "";
}
#editor [data-status="multiple"]::before {
  background: #85590a;
  content: "2+" / "";
}
#editor [data-status="none"]::before {
  background: #b3261e;
  content: "0" / "";
}

#editor .stage {
  position: relative;
  grid-area: stage;
  background: var(--sky, var(--raised));
}
#editor canvas {
  position: absolute;
  top: 48px;
  width: 100%;
  height: calc(100% - 48px);
  outline: none;
  touch-action: none;
  user-select: none;
  -webkit-user-select: none;
  -webkit-touch-callout: none;
  -webkit-tap-highlight-color: transparent;
}
#editor .corners {
  display: flex;
  padding: 0 4px;
}
#editor .corners button {
  width: 52px;
}
#editor .corners :nth-child(2) {
  margin-right: auto;
}
#editor .corners [aria-pressed] {
  color: inherit;
  background: none;
}
#editor .corners [aria-pressed="false"] span {
  text-decoration: line-through;
}
#editor .corners [aria-pressed="true"] path {
  fill: var(--gold);
}

#editor .panel {
  position: relative;
  grid-area: panel;
  border-top: 1px solid var(--line);
}
#editor .words:not(:has(.question)) {
  position: relative;
}
#editor-help {
  display: grid;
  align-items: center;
  height: 40px;
  padding: 2px 10px;
  color: var(--quiet);
  font-size: 12px;
  text-align: center;
}
#editor .message:not(:empty) {
  position: absolute;
  inset: auto 6px 0;
  display: flex;
  flex-wrap: wrap;
  gap: 4px 8px;
  align-items: center;
  justify-content: end;
  padding: 6px 6px 6px 12px;
  background: var(--hover);
  border: 1px solid var(--edge);
  border-radius: 12px;
}
/* While the tools cannot be used, the message covers them rather than the board. */
#editor .message.question {
  inset: auto 0 0;
  z-index: 2;
  align-content: space-evenly;
  min-height: 100%;
  padding: 8px 14px;
  border: 0;
  border-radius: 0;
}
#editor .message.question p {
  flex-basis: 100%;
}
#editor .message.warning:not(:empty) {
  border-left: 5px solid var(--gold);
}
#editor .message p {
  flex: 1 1 170px;
  overflow-wrap: anywhere;
}
#editor .message div {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}
#editor .message progress {
  flex: 1;
  accent-color: var(--chosen);
}
#editor .message.question .chip {
  padding-inline: 8px;
  font-size: 13px;
}
#editor .message .close {
  padding: 0;
  background: none;
  border: 0;
}
/* An action that ends at once does not make the panel flicker. */
#editor .message.question {
  animation: editor-message 0.2s step-end;
}
@keyframes editor-message {
  from {
    opacity: 0;
  }
}
.controls {
  display: flex;
  gap: 6px;
}
#editor .options {
  align-items: center;
  height: 50px;
  padding: 0 6px;
  justify-content: safe center;
  overflow-x: auto;
  scrollbar-width: thin;
}
#editor .options > * {
  flex: none;
}
#editor .options [aria-pressed="true"] {
  color: inherit;
  background: var(--hover);
  border-color: var(--ink);
}
#editor .palette {
  display: flex;
  padding: 2px 4px;
}
#editor .palette button {
  flex: 1;
}
#editor .aims {
  padding: 5px 6px;
  border-top: 1px solid var(--line);
}
#editor .aims .field {
  flex: 1 1 0;
  min-width: 0;
}
#editor .aims .field:first-child {
  flex-grow: 1.3;
}
#editor .aims > button,
#editor .message:not(.warning) .chip:first-child:not(:only-of-type) {
  color: var(--on-gold);
  background: var(--gold);
  border-color: var(--gold);
  font-weight: 600;
}
#editor .aims > button {
  padding: 0 8px;
  font-size: 13px;
}
/* A menu has its label inside it, above its choice. */
.controls .field {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
}
.controls .field > * {
  grid-area: 1 / 1;
}
.controls .field span {
  z-index: 1;
  padding: 4px 8px 0;
  overflow: hidden;
  color: var(--quiet);
  font-size: 11px;
  white-space: nowrap;
  text-overflow: ellipsis;
  pointer-events: none;
}
.controls select {
  width: 100%;
  padding: 14px 0 0 4px;
  color: var(--ink);
  font-size: 13px;
  text-overflow: ellipsis;
}
.listed {
  display: flex;
  gap: 8px;
  align-items: center;
  text-align: left;
}
.listed svg {
  flex: none;
  width: 36px;
  height: 36px;
  margin: 3px 0;
  fill: var(--gold);
  stroke-width: 0.6;
}

.draft-sheet .entry {
  display: grid;
  padding: 8px 12px;
  text-align: left;
}
.draft-sheet .games {
  display: flex;
  gap: 6px;
}
.draft-sheet .games button {
  flex: 1;
}
/* The list keeps its height, so that the games stay under the finger. */
.draft-sheet .boards {
  display: grid;
  grid-auto-rows: max-content;
  grid-template-columns: repeat(auto-fill, minmax(100px, 1fr));
  gap: 6px;
  height: max(120px, 100dvh - 260px);
  overflow-y: auto;
}
.draft-sheet .boards button {
  padding: 6px 0;
  font-size: 12px;
  hyphens: auto;
}
.draft-sheet .boards img {
  display: block;
  width: 80px;
  height: 80px;
  margin: 0 auto 4px;
}

/* A wide screen has all the words and the tools at the right. */
@media (min-aspect-ratio: 5 / 4) and (min-width: 560px) {
  #editor {
    grid-template:
      "header header" 50px
      "stage verdict" clamp(56px, 14dvh, 110px)
      "stage panel" minmax(0, 1fr) / minmax(0, 1fr) clamp(310px, 44vw, 390px);
  }
  #editor canvas {
    top: 0;
    left: 56px;
    width: calc(100% - 56px);
    height: 100%;
  }
  #editor .corners {
    flex-direction: column;
    width: 56px;
    height: 100%;
    padding: 4px;
  }
  #editor .corners :nth-child(2) {
    margin-bottom: auto;
  }
  #editor :is(.verdict, .panel) {
    border-left: 1px solid var(--line);
  }
  #editor .panel {
    display: flex;
    flex-direction: column;
    overflow-y: auto;
  }
  #editor :is(.tools, .words) {
    display: contents;
  }
  #editor .tools[inert] > * {
    opacity: 0.4;
    transition: opacity 0s 0.2s;
  }
  #editor .palette {
    order: -1;
  }
  #editor-help {
    height: auto;
    padding: 6px 12px;
    font-size: 13px;
    text-align: left;
  }
  #editor .options {
    flex: none;
    flex-wrap: wrap;
    justify-content: start;
    height: auto;
    margin-bottom: auto;
    padding-bottom: 6px;
  }
  #editor .message:not(:empty) {
    position: sticky;
    inset: auto 0 6px;
    z-index: 2;
    flex: none;
    order: 1;
    min-height: 0;
    border-radius: 12px;
    margin: 0 6px 6px;
  }
  #editor .aims {
    flex: none;
    order: 2;
  }
}
`;var is=new CSSStyleSheet;is.replaceSync(os+ns);document.adoptedStyleSheets.push(is);var ne;function na(n){return ne??=new jt,Object.assign(window,{editor:ne}),ne.enter(n)}export{na as openEditor};
