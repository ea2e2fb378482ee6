var w=t=>/<meta name="edition" content="([\w ./-]+)"/.exec(t)?.[1].split(" "),E=(t,e)=>t.endsWith(`edition = "${e}";
`);var o=self,c=o.registration.scope,g=/^(?:boards|lessons|pictures|puzzles|sheets)\/[\w.-]+\?([\da-f]{12})$/,y=/^engine\/[a-z-]+-[\da-f]{12}\.[a-z.]+$/,x=`${c}engine/`,W=3e3,m=()=>caches.open(`starbattl\
e3d ${c}`),f=t=>m().then(e=>e.match(t)).catch(()=>null),d=(t,e)=>m().then(a=>a.put(t,e)).catch(()=>{}),s=t=>t.startsWith(c)?t.slice(c.length):"..",T=t=>/^(?:index\.html)?(?:[?#]|$)/.test(s(t)),I=t=>g.
test(s(t))||y.test(s(t));async function k(t){let e=await t.text(),a={"Content-Type":"text/html; charset=utf-8"};t.ok&&w(e)&&await d(c,new Response(e,{headers:a}))}async function C(t){let e=fetch(t.request,
{cache:"no-cache"});t.waitUntil(e.then(n=>k(n.clone())).then($,()=>{}));let a=await f(c);return a?Promise.race([e.then(n=>n.status<500?n:a).catch(()=>a),new Promise(n=>setTimeout(n,W,a))]):e}async function P(t){
let e=await f(t);if(e)return e;let a=/\.js\?(.*)/.exec(s(t))?.[1],n=await fetch(t,{cache:a?"no-cache":"default"}),i=n.headers.get("Content-Type")??"";if(n.status!==200||i.includes("html"))return n;let[
r,h]=[[],{"Content-Type":i}],b=new TransformStream({transform(l,N){r.push(l),N.enqueue(l)},async flush(){let l=new Blob(r);(!a||E(await l.text(),a))&&await d(t,new Response(l,{headers:h}))}});return new Response(
n.body.pipeThrough(b),{headers:h})}var p=async t=>await f(t)||(await P(t)).blob();async function z(){let[t,e]=[await m(),await f(c)];if(!e)return;let[a,...n]=w(await e.text());for(let{url:i}of await t.
keys()){let[r,h]=[s(i),g.exec(s(i))?.[1]];h&&h!==a?(await p(i.replace(/[^?]*$/,a)),await t.delete(i)):y.test(r)&&!n.includes(r)&&await t.delete(i)}if(await f(x))for(let i of n)await p(c+i)}var u=Promise.
resolve();function $(){return u=u.then(z).catch(()=>{}),u}async function L(t){if(t===x)await d(t,new Response);else if(T(t))await k(await fetch(t,{cache:"force-cache"}));else return I(t)&&p(t);await $()}
o.addEventListener("install",()=>o.skipWaiting());o.addEventListener("activate",t=>t.waitUntil(o.clients.claim()));o.addEventListener("message",t=>t.waitUntil(Promise.allSettled(t.data.map(L))));o.addEventListener(
"fetch",t=>{let{method:e,mode:a,url:n}=t.request;e==="GET"&&(a==="navigate"&&T(n)?t.respondWith(C(t)):I(n)&&t.respondWith(P(n)))});
