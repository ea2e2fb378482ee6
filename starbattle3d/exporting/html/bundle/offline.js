var w=t=>/<meta name="edition" content="([\w ./-]+)"/.exec(t)?.[1].split(" "),E=(t,e)=>t.endsWith(`edition = "${e}";
`);var o=self,s=o.registration.scope,y=/^(?:boards|lessons|pictures|puzzles|sheets)\/[\w.-]+\?([\da-f]{12})$/,x=/^engine\/[a-z-]+-[\da-f]{12}\.[a-z.]+$/,v=`${s}engine/`,N=3e3,P=`<svg xmlns="http://www.w3\
.org/2000/svg" viewBox="-1 -1 8 8" fill="none"
  stroke="#8886" stroke-width=".1"><path d="M0 0h6v6H0zM2 0v6M4 0v6M0 2h6M0 4h6"/></svg>`,d=()=>caches.open(`starbattle3d ${s}`),f=t=>d().then(e=>e.match(t)).catch(()=>null),g=(t,e)=>d().then(a=>a.put(
t,e)).catch(()=>{}),c=t=>t.startsWith(s)?t.slice(s.length):"..",T=t=>/^(?:index\.html)?(?:[?#]|$)/.test(c(t)),k=t=>y.test(c(t))||x.test(c(t));async function C(t){let e=await t.text(),a={"Content-Type":"\
text/html; charset=utf-8"};t.ok&&w(e)&&await g(s,new Response(e,{headers:a}))}async function W(t){let e=fetch(t.request,{cache:"no-cache"});t.waitUntil(e.then(n=>C(n.clone())).then(I,()=>{}));let a=await f(
s);return a?Promise.race([e.then(n=>n.status<500?n:a).catch(()=>a),new Promise(n=>setTimeout(n,N,a))]):e}async function u(t){let e=await f(t);if(e)return e;let a=/\.js\?(.*)/.exec(c(t))?.[1],n=await fetch(
t,{cache:a?"no-cache":"default"}),i=n.headers.get("Content-Type")??"";if(n.status!==200||i.includes("html"))return n;let[r,h]=[[],{"Content-Type":i}],b=new TransformStream({transform(l,M){r.push(l),M.
enqueue(l)},async flush(){let l=new Blob(r);(!a||E(await l.text(),a))&&await g(t,new Response(l,{headers:h}))}});return new Response(n.body.pipeThrough(b),{headers:h})}var $=()=>new Response(P,{headers:{
"Content-Type":"image/svg+xml","Cache-Control":"no-store"}}),m=async t=>await f(t)||(await u(t)).blob();async function R(){let[t,e]=[await d(),await f(s)];if(!e)return;let[a,...n]=w(await e.text());for(let{
url:i}of await t.keys()){let[r,h]=[c(i),y.exec(c(i))?.[1]];h&&h!==a?(await m(i.replace(/[^?]*$/,a)),await t.delete(i)):x.test(r)&&!n.includes(r)&&await t.delete(i)}if(await f(v))for(let i of n)await m(
s+i)}var p=Promise.resolve();function I(){return p=p.then(R).catch(()=>{}),p}async function z(t){if(t===v)await g(t,new Response);else if(T(t))await C(await fetch(t,{cache:"force-cache"}));else return k(
t)&&m(t);await I()}o.addEventListener("install",()=>o.skipWaiting());o.addEventListener("activate",t=>t.waitUntil(o.clients.claim()));o.addEventListener("message",t=>t.waitUntil(Promise.allSettled(t.data.
map(z))));o.addEventListener("fetch",t=>{let{method:e,mode:a,url:n}=t.request;e==="GET"&&(a==="navigate"&&T(n)?t.respondWith(W(t)):k(n)&&t.respondWith(c(n).startsWith("pictures/")?u(n).catch($):u(n)))});
