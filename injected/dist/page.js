(()=>{'use strict';if(Object.hasOwn(globalThis,'gormes'))return;
var J=new Set("script style noscript template head title desc defs symbol metadata datalist".split(" "));function L(t){let e=t.
localName;return(e==="input"||e==="select"||e==="textarea")&&t instanceof HTMLElement}var B=t=>t instanceof HTMLInputElement||
t instanceof HTMLTextAreaElement,rt=t=>t.localName==="iframe"||t.localName==="frame",ut=t=>t.localName.includes("-"),kp=new Set(
["html","body","frameset","svg"]),nt=(t,e=t.localName)=>kp.has(e)&&(t===document.body||t===document.documentElement),Q=t=>t instanceof
HTMLElement&&t.isContentEditable&&t!==document.documentElement&&(t===document.body||!t.parentElement?.isContentEditable);var pi=[],Bn=!1;function cr(t){if(Bn)return t();Bn=!0;try{return t()}finally{Bn=!1;for(let e of pi)e.clear()}}function z(t){
let e=new Map;return pi.push(e),n=>{if(!Bn)return t(n);let o=e.get(n);return o===void 0&&e.set(n,o=t(n)),o}}function Dn(t){
let e;return()=>e??=t()}var Fn=new WeakMap,ot=t=>t.shadowRoot??Fn.get(t),vp="localName matches closest contains parentNode parentElement firstCh\
ild nextSibling firstElementChild shadowRoot nextElementSibling previousElementSibling getAttribute getAttributeNames ha\
sAttribute querySelector classList querySelectorAll getBoundingClientRect getClientRects getRootNode getAnimations check\
Visibility textContent".split(" "),ze=t=>t instanceof HTMLFormElement&&Lp(t),Lp=z(t=>vp.some(e=>Object.hasOwn(t,e))),lr=(t,e)=>Reflect.
get(Node.prototype,e,t),w=z(t=>{let e=t.parentNode;if(ze(e))return lr(e,"parentNode");if(e instanceof ShadowRoot)return e.
host;if(!(e instanceof Element))return null;if(e.shadowRoot)return t.assignedSlot??e;let n=Fn.get(e)?.querySelectorAll("\
slot")??[];for(let o of n)if(o.assignedNodes().includes(t))return o;return e});function $(t){let e=t instanceof HTMLSlotElement?
t.assignedNodes():[];if(e.length)return e;let n=[],o=ot(t)??t;for(let r=o instanceof HTMLFormElement?lr(o,"firstChild"):
o.firstChild;r;)ze(r)?(Element.prototype.checkVisibility.call(r)&&n.push(...$(r)),r=lr(r,"nextSibling")):(n.push(r),r=r.
nextSibling);return n}var Np=new Set("iframe frame canvas video audio object progress meter".split(" "));function $t(t,e,n){
if((n!=="inline"||!(t instanceof HTMLElement))&&e.contentVisibility==="hidden"||Np.has(t.localName))return[];let r=$(t);
return t instanceof HTMLDetailsElement&&!t.open?r.filter(i=>i.nodeName==="SUMMARY").slice(0,1):r}function d(t,e){for(;t&&
!e(t);)t=w(t);return t}var b=(t,e)=>d(e,n=>n===t)!==null;function x(t,e="*",n=[]){let o=t instanceof Element&&ot(t);o&&x(
o,e,n);for(let r of t.querySelectorAll("*")){if(ze(r))continue;(e==="*"||r.matches(e))&&n.push(r);let s=ot(r);s&&x(s,e,n)}
return n}function k(){let t=document.activeElement;for(let e;t&&(e=ot(t)?.activeElement);)t=e;return t}var we=()=>d(k(),
t=>t.matches("dialog:modal"))??[...document.querySelectorAll("dialog:modal")].at(-1);function m(t){return t?(!/[\u200b\u00ad]|[^\S ]| {2}/.test(t)?t:t.replace(/[\u200b\u00ad]/g,"").replace(/\s+/g," ")).trim():
""}var T=(t,e)=>t.length>e?`${t.slice(0,e-1).toWellFormed()}\u2026`:t,di=300;function mi(t,e){let n=/(?<!\S)\S*$/.exec(t.
slice(Math.max(0,e-di),e))?.[0]??"",o=/^\S*/.exec(t.slice(e,e+di))?.[0]??"";return n&&o&&(n+o).includes("://")?[n.length,
o.length]:[0,0]}function $n(t,e,n){let o=e>0?e-mi(t,e)[0]:0,r=n+mi(t,n)[1];return`${o>0?"\u2026":""}${t.slice(o,r).toWellFormed()}${r<
t.length?"\u2026":""}`}var xe=t=>t.replace(/[\\^$.*+?()[\]{}|/]/g,"\\$&");function gi(t){let e=2166136261;for(let n=0;n<
t.length;n++)e=Math.imul(e^t.charCodeAt(n),16777619);return e>>>0}var Wn=t=>Uint8Array.from(atob(t),e=>e.charCodeAt(0)),
hi=.6;function bi(t,e){let[n,o]=[t,e].map(i=>i.normalize("NFKD").toLowerCase().replace(new RegExp("[^\\p{L}\\p{N}]","gu"),
"")).sort((i,a)=>i.length-a.length);if(!n)return 0;if(n===o)return 1;if(n.length===1)return 0;if(o.includes(n))return hi+
(1-hi)*n.length/o.length;let[r,s]=[n,o].map(i=>new Set(Array.from({length:i.length-1},(a,c)=>i.slice(c,c+2))));return 2*
[...r].filter(i=>s.has(i)).length/(r.size+s.size)}function wi(t,e){let n=new Map;for(let o of t)n.set(T(o,e),(n.get(T(o,
e))??new Set).add(o));return t.map(o=>{let r=T(o,e),s=0;for(let a of n.get(r)??[]){if(a===o)continue;let c=0;for(;o[c]===
a[c];)c++;s=Math.max(s,c)}if(!s)return r;let i=Math.max(o.lastIndexOf(" ",s)+1,s-Math.floor(e/4));return T(T(o,Math.floor(
e/2))+o.slice(i).toWellFormed(),e)})}var bt=t=>new Set(t.split(" ")),Ip=bt("button checkbox combobox link listbox menuitem menuitemcheckbox menuitemradio opt\
ion radio searchbox slider spinbutton switch tab textbox treeitem"),xi={article:"article",aside:"complementary",blockquote:"\
blockquote",button:"button",details:"group",dialog:"dialog",fieldset:"group",figure:"figure",footer:"contentinfo",form:"\
form",h1:"heading",h2:"heading",h3:"heading",h4:"heading",h5:"heading",h6:"heading",header:"banner",hr:"separator",img:"\
img",li:"listitem",main:"main",menu:"list",meter:"meter",nav:"navigation",ol:"list",optgroup:"group",option:"option",output:"\
status",p:"paragraph",progress:"progressbar",search:"search",summary:"button",table:"table",td:"cell",textarea:"textbox",
th:"columnheader",tr:"row",ul:"list"},_p={button:"button",checkbox:"checkbox",color:"button",file:"button",image:"button",
number:"spinbutton",radio:"radio",range:"slider",reset:"button",search:"searchbox",submit:"button"};function I(t){let e=t.
getAttribute("role"),n=e&&m(e).toLowerCase().split(" ")[0],o=n==="none"||n==="presentation";if(n&&!o)return n;let r=t.localName;
if(r==="input"&&t instanceof HTMLInputElement)return _p[t.type]??(t.list?"combobox":"textbox");if(r==="select"&&t instanceof
HTMLSelectElement)return t.multiple||t.size>1?"listbox":"combobox";if((r==="a"||r==="area")&&t.matches("[*|href]"))return"\
link";if((r==="body"||t.hasAttribute("contenteditable"))&&Q(t))return"textbox";if(r==="section"&&t.matches("[aria-label]\
,[aria-labelledby]"))return"region";let s=Object.hasOwn(xi,r)?xi[r]:void 0;return s&&(!o||s==="button")?s:"generic"}var X=(t,e=I(
t))=>Ip.has(e)||L(t)||t.hasAttribute("contenteditable")&&Q(t)||t instanceof HTMLMediaElement&&t.controls;var fr=new WeakSet;function ur(t){if(!B(t))return!1;let e=/^(disc|circle|square)$/.test(getComputedStyle(t).getPropertyValue(
"-webkit-text-security")),n=[t.name,t.id].some(o=>/(password|passwd|passphrase)\]?$/i.test(o))&&t.type==="text";return(e||
n||t.type==="password"||/(current|new)-password/.test(t.autocomplete))&&fr.add(t),fr.has(t)}var Si=new WeakSet,Ei=t=>{Si.
add(t)},V=t=>Si.has(t)||ur(t);function pr(t){for(let e of t.querySelectorAll("input[type=password]"))fr.add(e)}var Ke="[\
\u2026]",dr=100,Ye=t=>!t.firstChild&&t.localName==="div"&&t.clientHeight>dr&&!!t.parentElement?.isContentEditable&&t.parentElement?.
childElementCount!==1,mr=t=>t.matches("style, [aria-hidden=true], [data-slate-placeholder]");function Se(t,e=!1){return $(
t).map(o=>{if(o instanceof Text)return o.data;if(e&&o instanceof Element&&Ye(o))return`
${Ke}
`;if(!(o instanceof Element)||mr(o))return"";let{display:r}=getComputedStyle(o);if(r==="none")return"";let s=Se(o,e);return r===
"inline"&&o.localName!=="br"?s:`
${s}
`}).join("").replace(/\n+/g,`
`).replace(/[\u200b\ufeff]/g,"")}function Vn(t){return $(t).map(n=>{if(n instanceof Text)return n.data;if(!(n instanceof
Element)||n.matches(Pp))return"";let{display:o}=getComputedStyle(n);return o==="none"?"":o==="inline"?Vn(n):` ${Vn(n)} `}).
join("")}var Pp="style, [aria-hidden=true], [role=listbox], [role=menu], [role=option], [role=tree]",yi=bt("combobox lis\
tbox searchbox slider spinbutton textbox"),Ai=t=>yi.has(t);function Z(t,e=I(t)){if(t instanceof HTMLInputElement&&t.type===
"file")return[...t.files??[]].map(r=>r.name).join(", ");if(t instanceof HTMLInputElement&&t.type==="color")return t.value;
if(!(yi.has(e)||Q(t))||V(t))return"";if(t instanceof HTMLSelectElement)return[...t.selectedOptions].map(r=>m(r.label)).join(
", ");if(L(t))return t.value;let n=t.getAttribute("aria-valuetext")??t.getAttribute("aria-valuenow");return n!==null?n:e===
"combobox"?m(Vn(t)):e!=="listbox"?Se(t,!0).trim():[...t.querySelectorAll("[role=option][aria-selected=true]")].map(r=>m(
Vn(r))).join(", ")}var h=class{constructor(e,n,o=[]){this.code=e,this.detail=n,this.elements=o}};var Oi=new WeakMap,hr=new Map,Un=[],gr=new WeakMap;function Ht(t){let e=Oi.get(t)??hr.size+1,{contentWindow:n}=t;return gr.
get(t)!==n&&Un.push([e,t]),gr.set(t,n),Oi.set(t,e),hr.set(e,new WeakRef(t)),e}function Ci(){gr=new WeakMap,Un=[]}function Ti(){
let t=Un;return Un=[],t}function jn(t){let e=hr.get(t)?.deref();if(!e?.isConnected)throw new h("ref_stale","was in a fra\
me that is gone; take a fresh snapshot");return e}function Ee(t){let e=new DOMMatrix;for(let S=t;S;S=w(S)){let{transform:C,
rotate:P,scale:F,zoom:G}=getComputedStyle(S),[R=1,M=R]=F==="none"?[]:F.split(" ").map(Number);e=new DOMMatrix().rotate(parseFloat(
P)||0).scale(R,M).scale(Number(G)||1).multiply(new DOMMatrix(C)).multiply(e)}let{a:n,b:o,c:r,d:s}=e,{offsetWidth:i,offsetHeight:a,
clientLeft:c,clientTop:l}=t,{paddingLeft:f,paddingTop:u}=getComputedStyle(t),p=t.getBoundingClientRect(),[g,O]=[c+parseFloat(
f)-i/2,l+parseFloat(u)-a/2];return[n,o,r,s,p.left+p.width/2+n*g+r*O,p.top+p.height/2+o*g+s*O]}var Hp=2500,br=new WeakMap,Mi=new Set,Bp=0,Ri=0,Je=[],wr=[],Dp=3;function Fp(t,e){let n=ut(t)&&t.matches(":defined"),o=t.
childElementCount>Dp||t.firstElementChild?.firstElementChild;return`${Ri} ${n} ${o?"":Math.round(e.height)}`}function xr(t){
let e=0;for(let{element:n,box:o}of t){if(Je.length>=Hp)break;e++;let r=br.get(n),s=Fp(n,o);if(r?.signature===s)continue;
let i=r?.probe??++Bp;br.set(n,{probe:i,signature:s}),Je.push([i,n])}wr=t.slice(e)}var ki=()=>wr.length>0,vi=()=>xr(wr);function Li(){
Ri++,Je=[]}function Ni(){let t=Je;return Je=[],t}function Ii(t){Mi=new Set(t)}var ye=t=>Mi.has(br.get(t)?.probe??0)||t.hasAttribute(
"onclick");function _i(t){for(let e of t)Fn.set(e.host,e)}var st=t=>t==="inline"||t==="contents",Wt=t=>t==="absolute"||t==="fixed",Ae=t=>/auto|scroll/.test(t),Oe=t=>/hidden|clip/.
test(t),Xn=t=>t.direction==="rtl"||t.flexDirection.endsWith("reverse")||t.writingMode==="vertical-rl",Qe=t=>/^(pre$|pre-wrap|preserve( |$)|break-spaces)/.
test(t),$p=/^(circle|ellipse)\(0(px|%)[ )]/,Wp=/^polygon\(([^,]+)(, \1)+\)$/;function Vp(t){if(t==="none")return!1;let e=/^inset\(([^)]*?)( round .*)?\)$/.exec(t)?.[1];if(!e)return $p.test(t)||Wp.test(
t);let[n,o=n,r=n,s=o]=e.split(" ").map(i=>i.endsWith("%")?parseFloat(i):0);return n+r>=100||s+o>=100}function Up(t,e){return(e.
width<=1&&t.overflowX!=="visible"||e.height<=1&&t.overflowY!=="visible")&&!st(t.display)}function jp(t,e){return e.width&&
e.height?!1:/^matrix\((0, 0,|[^,]+, 0, 0, 0,)/.test(t.transform)||/(^| )0( |$)/.test(t.scale)}var Xp=(t,e)=>Wt(e)&&/^rect\(([01]px,? ?){4}\)$/.
test(t.clip),wt=(t,e,n=t.position)=>Up(t,e)||jp(t,e)||Xp(t,n)||Vp(t.clipPath),qp=/"((?:[^"\\]|\\.)*)"|attr\(([\w-]+)\)|[\w-]+\((?:"(?:[^"\\]|\\.)*"|[^)"])*\)|\//g;
function Pi(t,e){let n="";for(let[o,r,s]of t.matchAll(qp))o==="/"?n="":n+=s?e(s):(r??"").replace(/\\([0-9a-f]+ ?)|\\(.)/g,
"$2");return n.replace(new RegExp("\\p{Co}","gu"),"")}var qn=new Map;function Gp(t){qn.size||Promise.resolve().then(()=>qn.clear());let e=new Map;qn.set(t,e);for(let n of t.querySelectorAll(
"label"))n.control&&e.set(n.control,[...e.get(n.control)??[],n]);return e}function ne(t){if(!L(t)&&!(t instanceof HTMLButtonElement))
return[];let e=t.getRootNode();return[...(qn.get(e)??Gp(e)).get(t)??[]]}var zp=bt("button cell checkbox columnheader generic gridcell heading link listitem menuitem menuitemcheckbox menuitemra\
dio option paragraph radio row rowheader switch tab tooltip treeitem");function y(t,e=I(t)){return Sr(Di(t),t,"own")||m(
t.getAttribute("aria-label"))||Sr(ne(t),t,"all")||m(Gn(t))||zp.has(e)&&m(pt(t,t))||m(t.getAttribute("title")||t.getAttribute(
"placeholder")||t.getAttribute("aria-placeholder"))}function Di(t){if(!t.hasAttribute("aria-labelledby"))return[];let e=t.
getRootNode();return m(t.getAttribute("aria-labelledby")).split(" ").flatMap(o=>o&&e.getElementById?.(o)||[])}function Sr(t,e,n){
let o=t.map(r=>{let s=r.getAttribute("aria-label")||Gn(r);return s||(L(r)?r===e?"":Z(r):pt(r,e,void 0,n))});return m(o.join(
" "))}function Gn(t){return t instanceof HTMLInputElement?t.type==="image"?t.alt||t.value||t.title||"Submit":t.type==="s\
ubmit"?t.getAttribute("value")??"Submit":t.type==="reset"?t.getAttribute("value")??"Reset":t.type==="button"?t.value:"":
t instanceof HTMLOptionElement||t instanceof HTMLOptGroupElement?t.label:t instanceof HTMLImageElement||t instanceof HTMLAreaElement?
t.alt:t instanceof SVGElement||["fieldset","table","figure"].includes(t.localName)?t.querySelector(":scope > :is(legend,\
 caption, figcaption, title)")?.textContent:""}var Kp=bt("combobox listbox slider spinbutton");function Yp(t,e,n,o,r){if(L(
t))return Gn(t)||Z(t);if(Kp.has(t.getAttribute("role")??"")&&!t.contains(e))return Z(t);let s=o==="fallback"?pt(t,e,n,o,
r):null;if(s&&new RegExp("[\\p{L}\\p{N}]","u").test(s))return s;let i=o==="own"?[]:Di(t);return i.length>0&&Sr(i,e,"own")||
t.getAttribute("aria-label")||Gn(t)||(s??pt(t,e,n,o,r))||t.getAttribute("title")}var zn=z(t=>{let e=getComputedStyle(t);
return{style:e,display:e.display,visibility:e.visibility}}),Jp=z(t=>{let{style:e,display:n}=zn(t);return{before:Hi(t,"::\
before"),children:$t(t,e,n),after:Hi(t,"::after")}}),Qp=2e3;function pt(t,e,n,o="all",r=Qp){let{before:s,children:i,after:a}=Jp(
t),c=s,l=0;for(let f of i){if(l>r)return c;if(f instanceof Text&&(c+=f.data,l+=f.data.trim().length),f===e&&(c+=" "),!(f instanceof
Element)||f===e||J.has(f.localName))continue;let{display:u,visibility:p}=zn(f);if(u==="none"||p!=="visible"&&p!==zn(t).visibility||
f.getAttribute("aria-hidden")==="true"||n?.(f))continue;let O=Yp(f,e,n,o,r-l),S=st(u)&&!["br","img","svg"].includes(f.localName);
c+=S?O??"":` ${O??""} `,l+=m(O).length}return c+a}function Hi(t,e){let n=getComputedStyle(t,e),{content:o}=n;return o===
"none"||o==="normal"||n.display==="none"||n.visibility!=="visible"&&n.visibility!==zn(t).visibility?"":Pi(o,r=>t.getAttribute(
r)??"")}var Bi=80;function W(t){let e=I(t),n=t instanceof HTMLElement&&e!=="textbox",o=y(t,e)||(n?m(t.innerText):""),r=e===
"generic"?t.localName:e;return o?`${r} "${T(o,Bi)}"`.toWellFormed():T(r+Zp(t),Bi).toWellFormed()}function Zp(t){return t.
getAttribute("id")?`#${t.getAttribute("id")}`:t.classList[0]?`.${t.classList[0]}`:""}function td(t){return t.matches(":disabled")&&t.localName!=="fieldset"?!0:t.getAttribute("aria-disabled")==="true"}var Fi=z(
t=>!t||t instanceof HTMLLabelElement?t:Fi(w(t)));function ed(t){let e=Fi(t);return e?.control?.matches(":disabled")?d(t,
n=>n===e||X(n))===e:!1}var $i=z(t=>t!==null&&(td(t)||$i(w(t)))),xt=t=>$i(t)||ed(t),oe=t=>t.getAttribute("aria-readonly")===
"true"||L(t)&&t.hasAttribute("readonly");function Vt(t){if(t instanceof HTMLInputElement&&(t.type==="checkbox"||t.type===
"radio"))return t.checked;let e=t.getAttribute("aria-checked")??t.getAttribute("aria-pressed");return e===null?null:e===
"true"}var nd=t=>L(t)&&t.matches(t.value?":invalid":":user-invalid"),Ze=t=>/^(a|de)scending$/.exec(t?.getAttribute("aria\
-sort")??"")?.[0]??"",od=t=>t===k()&&(t!==document.body||document.hasFocus());function Er(t){let e=Ze(t.closest("[aria-s\
ort]")),n=r=>t.getAttribute(`aria-${r}`)==="true",o={checked:Vt(t)&&!n("pressed"),disabled:xt(t),expanded:n("expanded")||
t.matches("details[open] > summary"),selected:n("selected")||t instanceof HTMLOptionElement&&t.selected,focused:od(t),readonly:oe(
t),required:n("required")||t.matches(":required"),invalid:n("invalid")||nd(t),pressed:n("pressed"),filled:L(t)&&t.value!==
""&&V(t),ascending:e==="ascending",descending:e==="descending"};return Object.keys(o).filter(r=>Reflect.get(o,r))}function Ce(){let t=!1,e=document.createTextNode("");return e.addEventListener("probe",()=>t=!0),e.dispatchEvent(new Event(
"probe")),t}function Kn(t){for(let e of["input","change"])t.dispatchEvent(new Event(e,{bubbles:!0,composed:e==="input"}))}var Yn=100,Wi={signal:AbortSignal.timeout.bind(AbortSignal),frame:requestAnimationFrame.bind(window)},yr=(t,e)=>Wi.signal(
Math.max(t,0)).addEventListener("abort",()=>e());function re(t,e){return Ce()?new Promise(n=>{yr(t,n),e(n)}):Promise.resolve()}
function rd(t){let{port1:e,port2:n}=new MessageChannel;e.onmessage=()=>{e.close(),t()},n.postMessage(0)}var _=()=>re(Yn,
t=>Wi.frame(()=>rd(t)));var Jn=new Set,sd=200;function id(t){!t.isTrusted||!(t.target instanceof Element)||Jn.size>=sd||dispatchEvent(new Event(
"gormes:checking",{cancelable:!0}))&&Jn.add(t.target)}var Qn=t=>t.addEventListener("invalid",id,!0);function Zn(){let t=[
...Jn];return Jn.clear(),t}var Or=Dn(()=>new RegExp("\\p{Nd}+(?:[.,:]\\p{Nd}+)*","gu")),ad=/[0-9\u0660-\uffff]/,St=t=>ad.test(t)?t.replace(Or(),"#"):
t,cd=3,ld=3;function fd(t,e){let n=0;for(;n<t.length&&t[n]===e[n];)n++;let[o,r]=[Math.min(t.length,e.length),Math.max(t.
length,e.length)],s=new RegExp("^\\p{Lu}","u").test(t)?0:1;return n>=cd&&o-n<=s&&r-n<=ld}var ud=t=>t.match(new RegExp(`${Or().
source}|[\\p{L}\\p{M}]+|\\S`,"gu"))??[],Ar=(t="")=>new RegExp("^\\p{Nd}","u").test(t);function Cr(t,e,n){if(St(t)===St(e))
return!0;if(!new RegExp("\\p{Nd}","u").test(t)||!new RegExp("\\p{Nd}","u").test(e))return!1;let o=r=>{let[s,i]=r.map(ud),
a=(c,l)=>c===i[l]||Ar(c)&&Ar(i[l])?!0:Ar(s[l-1])&&s[l-1]!==i[l-1]&&fd(c,i[l]);return s.length===i.length&&s.every(a)};return o(
[t,e])||o([t,e].map(r=>r.replace(n(),"0")))}var Vi=t=>new RegExp("^(#|\\p{Lu}{2,}-?)\\d{3,}$","u").test(t),to=t=>new RegExp(
"^(\\p{L}+ ?[ #-]\\d+|#\\d+|\\d{4,}|\\d+[-/.]\\d+[-/.]\\d+)(?=$|[,:.]? )","u").exec(t[0]??"")?.[0]??"",pd=t=>new RegExp(
"(\\p{L}[ -]?|#)$","u").test(t),Tr=(t,e)=>t.flatMap((n,o)=>{let r=[...n.matchAll(e)];return[...n.matchAll(Or())].map(({0:s,
index:i})=>{let c=r.some(l=>i>=l.index&&i<l.index+l[0].length)||/^ ?(%|ms\b)/.test(n.slice(i+s.length));return{value:s,textIndex:o,
isLabel:!c&&pd(n.slice(0,i))}})});var dd="tr, li, article, dialog, [role=row], [role=listitem], [role=article], [role=treeitem], [role=dialog], [role=aler\
tdialog]",se=z(t=>t.matches(dd)),ie=40;function ae(t,e){let n=[],o=t.localName,r=t.previousElementSibling,s=t.nextElementSibling;
for(let i=0;i<e/2&&(r||s);i++)r?.localName===o&&n.push(r),s?.localName===o&&n.push(s),r&&=r.previousElementSibling,s&&=s.
nextElementSibling;return o==="form"?n.filter(i=>!ze(i)):n}var kr=new WeakMap;function Ui(t,e){if(!L(t))return;let n=kr.
get(t);kr.set(t,{typed:t.value,before:n?.typed===e?n.before:e})}function md(t){let e=kr.get(t),n=m(e?.typed===t.value?e.
before:t.value);return n&&["text","email","url","tel"].includes(t.type)&&!V(t)?n:""}var hd=z(t=>{let e=t.getAttribute("r\
ole");return e==="listbox"||e==="menu"}),ji=24,Nr=200,gd=z(t=>{let e=[];if(J.has(t.localName)||L(t))return e;let n=0;for(let o of $(
t))if(o instanceof Element)e.push(o);else if(o instanceof Text&&o.data.trim()&&(e.push(m(o.data).slice(0,Nr)),++n===ji))
break;return e});function ce(t,e,n=[]){if(t===e)n.push(null);else if(t instanceof HTMLInputElement){let o=md(t);o&&n.push(
o)}else if(t instanceof HTMLImageElement&&t.alt)n.push(m(t.alt));else for(let o of gd(t)){if(n.length>=ji)break;typeof o==
"string"?n.push(o):(!hd(o)||o.contains(e))&&ce(o,e,n)}return n}var bd=6,wd=8,vr=z(t=>{let e=t.getAttribute("aria-label")??
t.getAttribute("placeholder")??t.textContent;return St((e??"").slice(0,Nr))}),xd=z(()=>new Map);function Sd(t,e){let n=t.
firstElementChild;if(!n||!n.nextElementSibling&&!n.firstElementChild)return n?.localName===e?[vr(n)]:[];let o=xd(t),r=o.
get(e)??Array.prototype.slice.call(t.querySelectorAll(CSS.escape(e)),0,wd).map(vr);return o.set(e,r),r}var Ed=z(t=>ae(t,
bd)),Mr=t=>/[^\t\n\f\r ]+/.exec(t.getAttribute("class")??"")?.[0]??"";function yd(t,e){if(se(t))return!0;let n=Mr(t),o=n!==
""||ut(t);return Ed(t).some(r=>{if(t===e)return Mr(r)===n;if(o&&Mr(r)===n&&r.childElementCount===t.childElementCount)return!0;
let s=Sd(r,e.localName);return s.length>0&&s.includes(vr(e))})}var Ad=t=>t.firstElementChild!==null&&!t.matches("a, butt\
on, td, [role=gridcell]")&&t.querySelector("a[href], h1, h2, h3, h4, h5, h6")!==null&&t.matches("[draggable=true], :has(\
h1, h2, h3, h4, h5, h6)")&&ce(t,null).length>1,Od=10,Cd=2;function Xi(t,e){let n=null,o=[null];if(e&&Ad(t))return{row:t,
texts:o};let r=t;for(let s=0;r&&r!==document.body&&s<Od;s++,r=w(r)){if(!yd(r,t))continue;let i=ce(r,t);if(n&&se(n)&&!se(
r))break;let a=i.some(c=>c!==null&&c!==e);if((a||!n||ae(r,Cd).length)&&([n,o]=[r,i]),a&&(se(r)||i.length>r.querySelectorAll(
"a, button").length))break}return{row:n,texts:o}}var Td=16,Md=4;function Lr(t,e){return!(t instanceof Element)||t.nodeName!==
e.nodeName?!1:t.textContent===e.textContent&&(t.textContent!==""||y(t)===y(e))}function Rr(t,e,n){let o=[];for(let r=t[e];r&&
!Lr(r,n)&&o.length<Md;r=r[e]){let i=(r instanceof Text||r instanceof HTMLElement&&!r.matches("button")&&r.checkVisibility())&&
m(r instanceof HTMLElement&&r.firstElementChild?r.innerText:r.textContent);i&&o.push(i.slice(0,Nr))}return(e==="nextSibl\
ing"?o:o.reverse()).join(" ")}function eo(t){let e=t.parentNode?.firstElementChild;for(let o=0;e&&!Lr(e,t)&&o<ie;o++)e=e.
nextElementSibling;return!e||!ae(t,Td).some(o=>Lr(o,t))?"":(t.matches("[type=checkbox], [type=radio]")||!Rr(e,"previousS\
ibling",t))&&Rr(t,"nextSibling",t)||Rr(t,"previousSibling",t)}var qi="button, [role=button]",Gi="[aria-label], [aria-labelledby]",Rd=/^data-((row|item|record|product|order|user)-?)?(id|key|sku|uid|uuid)$/,
kd=["data-index","aria-rowindex","aria-posinset","href"],vd=200;function Ld(t,e){return!t.firstElementChild||t.matches(Gi)||
!(t.querySelector(qi)||t.querySelector(Gi)&&e===m(pt(t,t)))?e:m(pt(t,t,o=>o.matches(qi),"fallback"))||e}var zi=(t,e,n)=>t.
map(o=>e?.getAttribute(o)??n.getAttribute(o)??"").join("");function Nd(t,e){let n=[...t?.getAttributeNames()??[],...e.getAttributeNames()];
return zi(n.filter(o=>Rd.test(o)).sort(),t,e)}function Id(t,e){return!t||t===e?"":([...t.querySelectorAll("img")].find(o=>!e.
contains(o))?.src??"").slice(-vd)}function _d(t,e){let n=t instanceof HTMLElement?t.style:null;return zi(kd,t,e)+(n?.top??
"")+(n?.transform??"")}function no(t,e=y(t)){let n=Ld(t,e),{row:o,texts:r}=Xi(t,n);r.includes(null)||r.push(null);let s=r.
length===1?eo(t):"";return s&&r.unshift(s),{row:o,texts:r.map(i=>i??n),nameIndex:r.indexOf(null),key:Nd(o,t)+(r.length===
1?Id(o,t):""),position:_d(o,t)}}var tn=({texts:t,nameIndex:e})=>t[e];var Yi=["second","minute","hour"],Pd=[...Yi,"day"],Hd=["long","short","narrow"],Bd=[1,2,3,5,11,21];function Dd(t){try{return Hd.
flatMap(e=>{let n=new Intl.RelativeTimeFormat(t,{style:e}),o=Yi.map(r=>new Intl.NumberFormat(t,{style:"unit",unit:r,unitDisplay:e}));
return Bd.flatMap(r=>[...Pd.flatMap(s=>[n.format(-r,s),n.format(r,s)]),...o.map(s=>s.format(r))])})}catch{return[]}}var Ki=new Map;
function Ji(t){let e=Ki.get(t.join());if(e)return e;let n=[...new Set(t)].flatMap(Dd).map(s=>xe(s).replace(new RegExp("\\\
p{Nd}+","gu"),"\\p{Nd}+").replace(/\s/g," ?").replaceAll("\\.","\\.?")),o=[...new Set(n)].sort((s,i)=>i.length-s.length),
r=new RegExp(`(?:${o.join("|")||"(?!)"})(?!\\p{Ll}|\\p{Lu})`,"gu");return Ki.set(t.join(),r),r}var oo=class{#t;#e;constructor(e,n,o){this.was=e,this.now=n,this.facts=o,this.name=n.texts[n.nameIndex],this.isRenamed=e.
texts[e.nameIndex]!==this.name,this.renamedItself=this.isRenamed&&(o.wasUsed||o.isNamedByItsState()),this.before=this.renamedItself?
e.texts.with(e.nameIndex,this.name):e.texts,this.after=n.texts,this.lost=this.before.filter(r=>!n.texts.includes(r))}get peers(){
return this.#t??=this.facts.peers()}get reworded(){return this.#e??=this.lost.filter(e=>!this.hasTickOf(e,this.after))}hasTickOf(e,n){
return n.some(o=>Cr(e,o,this.facts.clock))}nameTicked(){return this.hasTickOf(this.was.texts[this.was.nameIndex],[this.name])}isReordered(){
if(this.before.length!==this.after.length)return!1;let e=this.after.toSpliced(this.now.nameIndex,1);return this.before.toSpliced(
this.was.nameIndex,1).some((n,o)=>n!==e[o])}isRenumbered(){let e=to(this.before);if(e===""||e===to(this.after))return!1;
let{peers:n}=this;return n.length>0&&n.every(o=>St(to(o.texts))===St(e))}isListRecycled(){return this.peers.some(({texts:e,
shownTexts:n})=>{let o=n?.filter(r=>!this.before.includes(r))??[];return!o.some(r=>e.includes(r))&&o.some(r=>!this.hasTickOf(
r,e))})}wasShared(e){return this.peers.some(n=>n.shownTexts?.includes(e))}isInPeer(e){return this.peers.some(n=>n.texts.
includes(e))}isDistinct(e){return new RegExp("\\p{L}","u").test(e)&&!this.isInPeer(e)}hasMovedToPeer(){return this.reworded.
some(e=>!this.wasShared(e)&&this.isInPeer(e))}standsAlone(){return this.peers.length>0&&this.facts.isCaptionedBlock()&&this.
isDistinct(this.name)}get title(){let e=this.isRenamed?this.was.nameIndex:-1,n=o=>this.reworded.includes(o)&&this.wasShared(
o);return this.before.find((o,r)=>this.isDistinct(o)&&!n(o)&&r!==e)??""}keepsTitle(){return this.title!==""&&this.after.
includes(this.title)}isOwnTitle(){return this.title===this.name}titleVouches(){let e=St(this.title);return!this.peers.some(
o=>o.texts.some(r=>St(r)===e))||this.facts.wasUsed||this.after.every(o=>this.before.includes(o)||this.isInPeer(o))}onlyCountersTicked(){
let{before:e,after:n,name:o,peers:r,facts:s}=this,[i,a]=[e,n].map(p=>Tr(p,s.clock())),c=p=>p.filter(g=>g!==o||new RegExp(
"\\p{Nd}","u").test(g)).join(" "),l=r.filter(p=>Cr(c(p.texts),c(n),s.clock)).map(p=>Tr(p.texts,s.clock()));if(l.length){
let p=[...i.keys()].filter(O=>l.some(S=>S[O]?.value!==a[O]?.value)),g=p.find(O=>i[O].isLabel)??p[0];return g===void 0||i[g].
value===a[g]?.value}let[f]=i;return!(s.hasRow&&!r.length&&e.length>1&&f?.textIndex===0&&f.isLabel)||f.value===a[0]?.value}};var Te=(t,e)=>({name:t,isSame:!0,applies:e}),Et=(t,e)=>({name:t,isSame:!1,applies:e}),Fd=[Et("key changed",({was:t,now:e})=>t.
key&&e.key&&t.key!==e.key),Et("took the name of a peer",t=>t.renamedItself&&t.facts.tookPeersName()),Et("renamed by the \
page",t=>t.isRenamed&&!t.renamedItself&&!t.nameTicked()),Te("nothing lost",t=>!t.lost.length&&(!t.isReordered()||t.standsAlone())),
Te("field known by its name",t=>!t.isRenamed&&t.facts.isUniqueField()),Et("texts changed places",t=>!t.lost.length),Et("\
position changed",({was:t,now:e,facts:n})=>n.hasRow&&t.position!==e.position),Et("number changed",t=>t.lost.some(Vi)||t.
isRenumbered()),Et("list recycled",t=>t.isListRecycled()),Te("counters ticked",t=>!t.reworded.length&&t.onlyCountersTicked()),
Et("distinguishing number changed",t=>!t.reworded.length),Et("text moved to a peer",t=>t.hasMovedToPeer()),Te("block kno\
wn by its button",t=>t.standsAlone()),Et("title changed",t=>!t.keepsTitle()),Te("shared text changed",t=>t.reworded.every(
e=>t.wasShared(e))&&!t.isOwnTitle()),Et("only its caption is left",t=>t.isOwnTitle()&&!t.peers.length),Te("title vouches",
t=>t.titleVouches()),Et("in doubt",()=>!0)];function Qi(t,e,n){let o=new oo(t,e,n);return Fd.find(r=>r.applies(o))}var $d=60;
function Zi(t,e){let n=i=>`"${T(i.filter(Boolean).join(" | "),$d)}"`,o=t.texts.filter(i=>!e.texts.includes(i)),r=e.texts.
filter(i=>!t.texts.includes(i));if(o.length)return r.length?`${n(o)} became ${n(r)}`:`${n(o)} is gone`;if(t.key!==e.key)
return"its row has another key or picture";let s=Math.max(0,t.texts.findIndex((i,a)=>i!==e.texts[a]));return`${n(t.texts.
slice(s))} became ${n(e.texts.slice(s))}`}var ta=new WeakMap,Ir=new WeakMap;function ea({row:t,texts:e}){t&&(ta.set(t,e),e.length===1&&Ir.set(t,t.textContent))}function Wd(t){
let e=ae(t,ie).filter(o=>Ir.has(o));return e.filter(o=>Ir.get(o)!==o.textContent).length>e.length/2}function Vd(t,e,n){let o=(n.
startsWith(e)||e.startsWith(n))&&!/\d/.test(e+n);return L(t)&&o||t.getAttribute("role")==="combobox"}var Ud=(t,e)=>(t?ae(
t,ie):[]).map(n=>({texts:e?[y(n,"generic")]:ce(n,null),shownTexts:ta.get(n)}));function jd(t,e,n){if(!n||!e||se(e)||!t.matches(
"input:read-write, textarea, select"))return!1;let o=ae(e,ie),r=o.flatMap(s=>[...s.querySelectorAll(t.localName)]);return o.
length>0&&!r.some(s=>St(y(s))===St(n))}function Xd(t){return[d(t,n=>n.hasAttribute("lang"))?.getAttribute("lang")||"en",
navigator.language,"en"]}function na(t,e,n,o,r){let[s,i,{row:a}]=[tn(e),tn(n),n],c=e.texts.length===1;return Qi(e,n,{hasRow:a!==
null,wasUsed:o,peers:()=>Ud(a,c),clock:()=>Ji(Xd(t)),isNamedByItsState:()=>Vd(t,s,i),tookPeersName:()=>c&&a!==null&&(r(i)||
Wd(a)),isUniqueField:()=>jd(t,a,i),isCaptionedBlock:()=>!(a&&se(a))&&m(qd(t))===s})}function qd(t){return t instanceof HTMLInputElement&&
(t.type==="submit"||t.type==="button")?t.value:t.textContent}var Ut=new Map,ro=new WeakMap,so=[],Gd=0,Me=null;function _r(t,e,n){let o=r=>[...Ut.values()].some(s=>s!==e&&tn(s.fingerprint)===
r);return na(t,e.fingerprint,n,t===Me,o)}var ra=t=>({...t,row:null});function zd(t){Ut.delete(t)&&so.push(t)}var en=new Map,
Kd=500,sa=(t,e,n)=>`now shows other content (${n.name}: ${Zi(t.fingerprint,e)}); take a fresh snapshot`;function Yd(t,e){
if(Ut.delete(t),en.set(t,e),en.size<=Kd)return;let[n]=en.keys();en.delete(n),so.push(n)}function dt(t,e=[]){return t.map(
(o,r)=>{let s=no(o,e[r]),i=ro.get(o);return{element:o,fingerprint:s,entry:i,rule:i&&_r(o,i,s)}}).map(({element:o,fingerprint:r,
entry:s,rule:i})=>{s&&i&&!i.isSame&&Yd(s.node,sa(s,r,i)),ea(r);let a=s?null:Node.prototype.getRootNode.call(o);a instanceof
ShadowRoot&&Qn(a);let c=ra(r),l=s&&i?.isSame?Object.assign(s,{fingerprint:c}):{node:++Gd,element:new WeakRef(o),fingerprint:c};
return Ut.set(l.node,l),ro.set(o,l),l.node})}var H=t=>dt([t])[0],Pr=t=>ro.has(t);function A(t){let e=Ut.get(t),n=e?.element.
deref();if(!e||!n?.isConnected||n.ownerDocument!==document)throw new h("ref_stale",en.get(t)??"is no longer on the page;\
 take a fresh snapshot");let o=no(n),r=_r(n,e,o);if(!r.isSame)throw new h("ref_stale",sa(e,o,r));return n}function le(t){
Me&&Me!==t&&Me.isConnected&&Jd(Me),Me=t}function Jd(t){let e=ro.get(t);if(!e)return;let n=no(t);_r(t,e,n).isSame&&(e.fingerprint=
ra(n))}var ia=512,oa=ia;function aa(){if(Ut.size>oa){for(let[e,n]of Ut)n.element.deref()||zd(e);oa=Ut.size+ia}let t=so;return so=
[],t}function io(t,e,n){let o=m(e),r=t.map(i=>o?n(i).indexOf(o):-1),s=r.reduce((i,a)=>a<0?i:Math.min(i,a),1/0);return t.filter(
(i,a)=>r[a]===s)}var nn=(t,e)=>[...t,t.join(" ")].some(n=>e.some(o=>o&&`, ${n.replace(/\s*[,;\u3001\uff0c]\s*/g,", ")}, `.includes(
`, ${o.replace(/\s*[,;\u3001\uff0c]\s*/g,", ")}, `)));function ca(t,e,n,o){if(nn(e,t))return"shown";let[r]=t,s=e.filter(a=>!n.
includes(a));if(nn(s,o))return"absent";let i=a=>a.includes(r)&&!o.some(c=>c.includes(r)&&a.includes(c));return e.some(i)?
"shown":s.some(a=>r.includes(a))?"abridged":"absent"}var Rt={left:-1/0,top:-1/0,right:1/0,bottom:1/0},K=t=>t.width>0&&t.height>0,Re=t=>t.width>1&&t.height>1,kt=(t,e)=>t.right>
e.left&&t.bottom>e.top&&t.left<e.right&&t.top<e.bottom,ua=(t,e)=>({left:Math.max(t.left,e.left),top:Math.max(t.top,e.top),
right:Math.min(t.right,e.right),bottom:Math.min(t.bottom,e.bottom)}),ke=(t,e,n)=>e>=t.left&&e<=t.right&&n>=t.top&&n<=t.bottom;
function Ct(t,e,n){let o=Math.max(t.left,0),r=Math.max(t.top,0);return{left:o,top:r,width:Math.min(t.right,e)-o,height:Math.
min(t.bottom,n)-r}}var co=({left:t,top:e,width:n,height:o},[r,s])=>[t+Math.min(r*n,n-1),e+Math.min(s*o,o-1)],la=[.5,.25,
.75,.08,.92],Qd=2;function fa(t,e,n){let o=t+e*n;return e<Qd?o:Math.max(Math.ceil(t),Math.floor(o))}function lo({left:t,
top:e,width:n,height:o}){return n<=0||o<=0?[]:la.flatMap(r=>la.map(s=>[fa(t,n,s),fa(e,o,r)]))}var fo=(t,e)=>Math.hypot(e.
left+e.right-t.left-t.right,e.top+e.bottom-t.top-t.bottom)/2,Zd=3;function pa(t,e){if(e.length<Zd)return null;let[n,o,r]=e,
s=/^circ/i.test(t)?[n-r,o-r,n+r,o+r]:e,[i,a]=[0,1].map(f=>s.filter((u,p)=>p%2===f)),[c,l]=[Math.min(...i),Math.min(...a)];
return{left:c,top:l,width:Math.max(...i)-c,height:Math.max(...a)-l}}var ao=2;function da(t,e,n){if(t.top>=e.bottom-ao)return!1;
let[o,r]=[t.right<=e.left+ao,t.left>=e.right-ao];return o||r?o!==n():t.bottom<=e.top+ao}function ma(t,e){let n=[],o=-1/0;
for(let s of[...t.keys()].sort((i,a)=>t[i].top-t[a].top)){let{top:i,bottom:a}=t[s];i>=o&&(n.push([]),o=1/0),n[n.length-1].
push(s),o=Math.min(o,(i+a)/2)}let r=s=>e?-t[s].right:t[s].left;return n.flatMap(s=>s.sort((i,a)=>r(i)-r(a)))}var uo=(t,e)=>t.
left<=e.left&&t.top<=e.top&&t.right>=e.right&&t.bottom>=e.bottom;function N(t,e){let n=document.elementFromPoint(t,e);for(;n;){let o=ot(n)?.elementFromPoint(t,e);if(!o||o===n)return n.localName===
"slot"?n:tm(n,t,e)??n;n=o}return null}function tm(t,e,n){let o=document.createRange(),r=i=>(o.selectNode(i),[...o.getClientRects()].
some(a=>ke(a,e,n)));return[...ot(t)?.querySelectorAll("slot")??[]].find(i=>i.assignedNodes().some(a=>a instanceof Text&&
r(a)))}function mt(t){if(!(t instanceof Element)){let r=document.createRange();return r.selectNode(t),[...r.getClientRects()].filter(
K)}if(t instanceof HTMLAreaElement)return em(t);let e=[...t.getClientRects()].filter(K);if(e.length)return e;let{display:n,
overflow:o}=getComputedStyle(t);return n==="none"||o!=="visible"?[]:$(t).flatMap(mt)}var D=t=>t instanceof HTMLAreaElement&&
mt(t)[0]||t.getBoundingClientRect();function on(t){let e=t.closest("map"),n=t.getRootNode().querySelectorAll("img[usemap\
]");return e&&[...n].find(o=>[`#${e.name}`,`#${e.id}`].includes(o.getAttribute("usemap")??""))}function em(t){let e=on(t);
if(!(e instanceof HTMLImageElement)||!e.offsetWidth)return[];let n=e.getBoundingClientRect(),o=(t.coords.match(/-?[\d.]+/g)??
[]).map(s=>Number(s)*n.width/e.offsetWidth),r=pa(t.shape,o);return[r?new DOMRect(n.left+r.left,n.top+r.top,r.width,r.height):
n]}var po=()=>Math.min(-scrollX,innerWidth-(document.documentElement?.scrollWidth??0)),rn=()=>-scrollY-(document.body?.scrollTop??
0);var Tt=(t,e)=>(e.opacity==="0"||e.filter==="opacity(0)")&&!t.getAnimations().some(n=>n.playState==="running"),nm=2,om=-900;
function jt(t,e){if(parseFloat(e.fontSize)<nm||parseFloat(e.textIndent)<om)return!0;if(t instanceof SVGElement)return!1;
let n=e.webkitTextFillColor;return/^rgba\(.*, 0\)$/.test(n)||n===e.backgroundColor?!(d(t,s=>getComputedStyle(s).backgroundClip===
"text")||n===e.backgroundColor&&e.backgroundImage!=="none")&&e.textShadow==="none"&&!parseFloat(e.webkitTextStrokeWidth):
!1}function Hr(t){return t.matches('[aria-hidden=true][tabindex="-1"]')?!1:/^(checkbox|radio|file|range|color|select-)/.
test(t.type)||t.matches("[role=combobox]")||getComputedStyle(t).position==="absolute"}var Br=(t,e)=>e==="fixed"&&!(t instanceof
HTMLElement&&t.offsetParent);function E(t){let e=t instanceof HTMLAreaElement&&on(t);e&&(t=e);let n=d(t,r=>getComputedStyle(
r).display!=="contents"),o=L(t)&&Hr(t)?w(t):n;return!n?.checkVisibility()||getComputedStyle(t).visibility!=="visible"||d(
o,r=>Tt(r,getComputedStyle(r)))?!1:mt(t).length>0&&rm(t,n)}var sn=z(t=>{let[e,n]=[getComputedStyle(t),t.getBoundingClientRect()];
return e.display==="none"||Tt(t,e)||wt(e,n)?!0:(n.right<0||n.bottom<0&&n.bottom<rn())&&!E(t)}),ha=t=>t.right<=0||t.bottom<=
0||t.left>=innerWidth||t.top>=innerHeight;function rm(t,e){let n="",o=!1;for(let i=e;i&&i!==document.body;i=w(i)){let a=getComputedStyle(
i);if(!(n==="absolute"&&a.position==="static")){if(wt(a,i.getBoundingClientRect()))return!1;if(o||=!!(i.scrollTop||i.scrollLeft)||
Ae(a.overflow)&&Xn(a),n=a.position,Br(i,n)){if(mt(i).every(ha)&&mt(t).every(ha))return!1;break}}}let r=e.getBoundingClientRect(),
s=r.width&&(r.right<=po()||r.bottom<=rn());return o||!s}var ga=8,sm=40,im=200,an=t=>!!Reflect.get(t,"editContext");function Dr(t){let{width:e,height:n}=t.getBoundingClientRect();
return[e,n]}var ve=t=>Math.min(...Dr(t))<=ga;function Xt(t){if(!t.checkVisibility({visibilityProperty:!0}))return!1;let e=getComputedStyle(
t);if(ve(t)||Tt(t,e)||Number(e.zIndex)<0)return!0;let n=w(t);return!n||Math.max(...Dr(n))>ga?!1:getComputedStyle(n).overflow!==
"visible"}function Fr(t,e=0){let n=d(w(t),o=>!ve(o)&&Dr(o)[0]>=e);return n&&!nt(n)&&!(n instanceof HTMLFormElement)&&E(n)?
n:null}function am(t){let{cursor:e,fontFamily:n}=getComputedStyle(t);return t instanceof HTMLCanvasElement||e==="text"||
n.includes("monospace")}var cm=(t,e)=>ve(t)&&getComputedStyle(t).position==="absolute"&&getComputedStyle(e).position!=="\
static";function yt(t){let e=t instanceof HTMLCanvasElement||t.hasChildNodes();if(an(t)&&e&&!Xt(t))return t;if(!an(t)&&!(t.
matches("textarea, [role=textbox]:not(input)")&&Xt(t)))return null;let n=Fr(t,sm);if(!n||an(t)||t===k())return n;if(t.matches(
'[aria-hidden=true], [tabindex="-1"]')||[...n.querySelectorAll(":scope > :is(input, textarea, button, label):not([aria-h\
idden=true])")].some(s=>s!==t&&!ve(s)))return null;let r=[n,...x(n).slice(0,im)].filter(s=>s!==t&&!s.matches("textarea"));
return r.some(s=>s.matches(":read-write:not(input)"))?null:cm(t,n)||r.some(am)?n:null}var lm=200;function fm(t){let e=d(t,o=>!ve(o));return!e||e===t?null:e.querySelectorAll("input:not([type=hidden])").length===
1&&e.clientHeight<lm&&t.checkVisibility({visibilityProperty:!0})?e:null}function um(t){if(!t.checkVisibility({visibilityProperty:!0}))
return null;let e=[t,w(t)].findLast(n=>{if(!n)return!1;let o=n.getBoundingClientRect();return wt(getComputedStyle(n),o)&&
(n===t||Math.max(o.width,o.height)<=1)});return e?w(e):null}var pm="a, button, input, select, textarea, [role]:not([role\
=img]), [onclick]",ba="textarea, [role=textbox]",dm="a, button, label, summary, [role=button], [role=link], [role=tab], \
[role=option], [role^=menuitem]";function mm(t){if(t.matches(pm))return null;let e=d(t,n=>getComputedStyle(n).pointerEvents!==
"none");return e!==t&&e?.matches(dm)?e:null}function wa(t){return t.matches("input[role=combobox]")?fm(t):t.matches("inp\
ut[type=range]")?um(t):t.matches(ba)?yt(t):mm(t)}var mo=t=>[t,...ne(t),wa(t)??t];function it(t){let n=[(L(t)||t.matches(
ba))&&wa(t)||t].filter(E);return t instanceof HTMLInputElement&&["checkbox","radio","file"].includes(t.type)?[...n,...ne(
t).filter(E)]:n}var cn=null;function xa(t){if(!t.isTrusted)return;let[e]=t.composedPath();cn={point:[t.clientX,t.clientY],over:e?new WeakRef(
e):null}}var hm="li, [role=option], [role^=menuitem], [role=treeitem]";function Sa(t){let e=cn&&d(t,s=>s.matches(hm)),n=e&&
w(e);if(!cn||!n||b(n,cn.over?.deref()??null))return null;let[o,r]=cn.point;return b(n,N(o+1,r))?[o+1,r]:null}var ln=new Set;function Le(){for(let t of ln)t.isConnected||ln.delete(t);return[document,...ln].flatMap(t=>t.getAnimations())}
var gm=/^(offset|computedOffset|easing|composite)$/,bm=/^(fill|stroke.*|filter|.*[cC]olor|.*Shadow|background.*|outline.*|textDecoration.*)$/,
wm=t=>!gm.test(t)&&!bm.test(t),ho=({effect:t})=>t instanceof KeyframeEffect&&t.getKeyframes().some(e=>Object.keys(e).some(
wm));var xm=4,$r=t=>x(t).filter(e=>X(e)&&E(e)).slice(0,xm);function Wr(t){let e=it(t);if(!e.length)throw new h("target_hidden",
"is not visible; open or hover over what hides it, or take a fresh snapshot");return e}function fn(t){if(xt(t))throw new h(
"target_disabled","is disabled; do what the page needs first")}function un(t){Sm(t),Vr(t)}function Sm(t){let e=we();if(e&&
!b(e,t)&&!d(t,n=>n.matches("dialog:modal")))throw new h("target_inert",`is behind ${W(e)}; answer it first`,$r(e))}function Vr(t){
if(d(t,n=>n.hasAttribute("inert")||n.matches("dialog:modal"))?.hasAttribute("inert"))throw new h("target_inert","is in a\
n inert part of the page; close what is open over it")}var Em=t=>t.getAnimations().some(e=>e.playState==="running"&&ho(e)),
Ur=(t,e)=>e>0||d(t,Em)!==null,ym=.5;async function go(t,e,n=!1){let o=t.getBoundingClientRect();for(let s=0;s<e;s++)await _();
if(!(fo(o,t.getBoundingClientRect())<ym)&&!n)throw new h("target_occluded","keeps moving; wait for the page to rest")}function Am(t){if(!(t instanceof SVGTextContentElement)||getComputedStyle(t).pointerEvents!=="none")return null;let e=d(
t,n=>getComputedStyle(n).pointerEvents!=="none");return e instanceof SVGGElement?e:null}var Aa=t=>[...mo(t),Am(t)??t],Om=.4;
function Ea(t){let{width:e,height:n}=t.getBoundingClientRect();return e*n}var Cm=(t,e)=>t instanceof SVGElement&&e instanceof
SVGElement&&Ea(t)>Ea(e)*Om,ya=24;function Tm(t){let{backgroundColor:e,backgroundImage:n}=getComputedStyle(t);return e===
"rgba(0, 0, 0, 0)"&&n==="none"&&!X(t)&&!t.textContent?.trim()&&t.matches("div, canvas")}function Mm(t,e){let n=e instanceof
HTMLCanvasElement&&d(t,i=>b(i,e));if(!n||n===t)return!1;let[o,r]=[n.getBoundingClientRect(),e.getBoundingClientRect()];return o.
width-r.width<=ya&&o.height-r.height<=ya&&d(t,i=>i===n||!Tm(i))===n}var fe=(t,e)=>Aa(t).some(n=>b(n,e))||Mm(e,t);function bo(t,e){
let n=Aa(t),o=d(e,r=>n.includes(r)||X(r)||ye(r));return!o||n.includes(o)||!X(o)&&Cm(o,t)||t.matches("a, button, summary")&&
!X(o)?null:o}var Rm=t=>lo(Ct(t,innerWidth,innerHeight)),km=8,vm=12;function Oa(t,e,{at:n,point:o,whole:r}){let s=[],i=[],
a=new Set,c=null,l=window===top?1:vm;for(let f of e){let u=o??(n&&co(D(f),n)),p=u?[u]:mt(f).slice(0,km).flatMap(Rm);for(let g of p){
let O=N(...g);if(!O||!fe(t,O)){c??=O;continue}let S=!u&&!r&&bo(t,O);if(S)i.push(g),a.add(S);else if(s.push(g),s.length>=
l)return{points:s,obstacle:c}}}return!s.length&&i.length&&(a.size===1&&!c||t.matches("[contenteditable]"))?{points:i,obstacle:c}:
{points:s,obstacle:c??[...a][0]??null}}function Lm(t,e){let n=d(e,r=>r.matches("dialog, [role=dialog], [role=alertdialog\
]"));if(n&&!b(n,t))return n;let o=e;for(let r=e;r&&!b(r,t);r=w(r))/^(fixed|absolute|sticky)$/.test(getComputedStyle(r).position)&&
(o=r);return o}function qt(t,e){if(!e)return new h("target_hidden","cannot be scrolled into view; open what holds it");if(b(
e,t))return new h("target_occluded",`takes no pointer input: ${W(e)} gets it instead; close what is open, or use the key\
board`);let n=Lm(t,e);return new h("target_occluded",`is covered by ${W(n)}; close or answer it first`,$r(n))}var Ta=["click","auxclick","dblclick"],Nm=["pointerdown","mousedown","pointerup","mouseup",...Ta,"contextmenu"],Im=["key\
down","keypress","beforeinput","keyup","input","change"],_m=0,Ne=null;function jr(){for(let t of Nm)addEventListener(t,Pm,
!0);for(let t of Im)addEventListener(t,Ra,!0);addEventListener("pointermove",xa,!0)}function at(t,e,{ms:n,clicks:o=1,mutedKeys:r=0,
...s}){jr();let i=e?.getRootNode();t==="arrowKeys"&&i instanceof ShadowRoot&&i.addEventListener("change",Ra,!0),Ne={input:t,
element:e,box:e?.getBoundingClientRect(),deadline:performance.now()+n,clicks:o,mutedKeys:r,hooks:s,presses:0,releases:0,
interceptor:void 0,focused:e&&k(),pageSawChange:!1}}function Mt(){let t=Ne;return Ne=null,t}function Ma(t){return!Ne||!t.
isTrusted||performance.now()>Ne.deadline?null:Ne}function Pm(t){let e=Ma(t);e?.input==="pointer"&&t instanceof MouseEvent?
Hm(e,t):e?.input==="click"&&Ta.includes(t.type)&&Xr(t)}function Ra(t){let e=Ma(t);(e?.input==="keys"||e?.input==="arrowK\
eys")&&$m(e,t)}function Xr(t){t.stopImmediatePropagation(),t.type!=="pointerdown"&&t.preventDefault()}function Hm(t,e){e.
type==="click"&&(t.awaitsClick=!1),Bm(t,e)?e.type==="pointerdown"?(t.presses++,[t.pressed]=e.composedPath(),t.clicks===0&&
(t.deadline=0)):e.type==="pointerup"&&!ka(t)?(t.releases++,t.awaitsClick=e.button===_m&&!e.ctrlKey,t.wasWholeAtRelease=t.
pressed instanceof Node&&t.pressed.isConnected):e.type==="contextmenu"&&(t.openedMenu=!0):(t.interceptor??=N(e.clientX,e.
clientY),Xr(e))}var ka=({presses:t,releases:e})=>e>0&&e===t;function Bm(t,e){let{element:n}=t;return!n||t.interceptor!==
void 0?!1:e.type==="pointerdown"?Ca(n,e)&&Fm(t,e):ka(t)?!0:t.presses>0&&Dm(e)||Ca(n,e)}var Dm=t=>t.target instanceof Element&&
t instanceof PointerEvent&&t.target.hasPointerCapture(t.pointerId);function Ca(t,e){let n=e.composedPath();if(mo(t).some(
s=>n.includes(s)))return!0;let[o]=n;if(!(o instanceof Element))return!1;let r=ot(o)&&b(o,t);return fe(t,r?N(e.clientX,e.
clientY):o)}function Fm(t,e){try{return t.presses||t.hooks.checkPress?.(N(e.clientX,e.clientY)),!0}catch(n){if(!(n instanceof
h))throw n;return t.refusalDetail=n.detail,!1}}function $m(t,e){let{element:n,hooks:o}=t,r=e.type==="input"||e.type==="c\
hange",s=r||e.type==="keyup",i=k();if(!(n&&(b(n,i)||!s&&o.followFocus?.(i))))return s?void 0:(t.interceptor??=i,Xr(e));o.
onFieldEvent?.(e),e.type==="keydown"&&t.presses++,t.input==="arrowKeys"&&(!r||t.presses<=t.mutedKeys?e.stopImmediatePropagation():
t.pageSawChange=!0)}var Wm=8;function Bt(t){return an(t)||yt(t)?!0:t.matches("textarea, input:read-write:not([role=combobox], [type=password\
])")&&t===k()&&Xt(t)&&!E(t)}function wo(t){let e=t;for(let n=0;e&&!nt(e)&&n<Wm;n++,e=w(e)){let o=x(e).filter(s=>!s.hasAttribute(
"readonly")&&yt(s));if(!o.length)continue;let r=o.length===1?yt(o[0]):null;return r&&(e===t||b(r,t))?o[0]:null}return null}var vt=()=>/^(Mac|iP)/.test(navigator.platform),qr=null;function pn(t){qr=t}function va(){let t=k();return qr&&b(qr,t)?null:
t&&t!==document.body?W(t):"the page"}function La(){let t=k();if(t&&rt(t))return{frame:Ht(t)};if(t&&(t.matches("input, te\
xtarea, :read-write")||Bt(t)))return{node:H(t)};throw new h("not_editable","is in no field or editor; give a ref, or fir\
st use click or select_text")}function ht(t){le(t),pn(t),t.focus({preventScroll:!0});let e=k();if(!b(t,e))throw!e||e===document.
body?new h("not_editable","does not take the focus"):new h("not_editable",`hands the focus to ${W(e)}; type there if tha\
t is meant`,[e])}function Na({node:t,ms:e}){ht(A(t)),at("keys",A(t),{ms:e})}function Ia(){let t=k();return le(t),!t||!(V(
t)||rt(t))}function _a(){let t=k();if(!(t instanceof HTMLInputElement&&V(t)))return null;let{value:e,selectionStart:n,selectionEnd:o}=t,
r=[e.slice(0,n??e.length),e.slice(o??e.length)];return{node:H(t),password:e,around_password:r}}var zr="[role=combobox], [aria-haspopup]:not([aria-haspopup=false]), input[list], input:is([aria-autocomplete=list], [ar\
ia-autocomplete=both], [aria-controls], [aria-owns])",Pa=`${zr}, [role=listbox]`,Vm="[role=listbox], [role=menu], [role=\
tree]",xo="[role=option], [role^=menuitem], [role=treeitem]",Kr=t=>it(t).length>0;function Ha(t){let e=t instanceof HTMLLabelElement?
t.control??t:t,n=d(e,i=>i.matches(Pa));if(n)return n;let o=x(e,Pa).filter(Kr),r=o.filter(i=>i.matches(zr)),s=(r.length?r:
o).filter((i,a,c)=>!c.some(l=>l!==i&&b(l,i)));return s.length===1?s[0]:null}var Gt=t=>!t.matches(`${zr}, [aria-expanded]`),
So=t=>[t,...x(t,"input")].some(e=>e.getAttribute("aria-expanded")==="true");function Eo(t){return[t,...x(t,"input")].flatMap(
e=>{let n=["aria-controls","aria-owns"].flatMap(r=>e.getAttribute(r)?.split(/\s+/)??[]),o=e.getRootNode();return n.flatMap(
r=>o.getElementById?.(r)??document.getElementById(r)??[])})}var Yr=()=>x(document,xo).filter(E);function Um(t,e){let n=E(
t)||!t.checkVisibility()?t:w(t);if(!n||nt(n)||b(n,e))return[];let o=i=>i&&getComputedStyle(i).cursor==="pointer",r=x(n).
filter(i=>i.textContent.trim()&&E(i)),s=r.filter(i=>i.matches("li:not(:has(li)), [role=row]"));return s.length?s:r.filter(
i=>o(i)&&!o(w(i)))}function Ba(t,e){return Gt(e)||!t.matches(xo)||Eo(e).some(o=>b(o,t))?!1:d(t,o=>o===e||Wt(getComputedStyle(
o).position))===e&&[...t.parentElement?.children??[]].every(o=>!o.matches(xo)||Ie(o))}function Da(t,e){let[n,o]=[Yr().filter(
u=>!b(t,u)||!Ba(u,t)),Eo(t)],r=n.filter(u=>[t,...o].some(p=>b(p,u)));if(r.length||Gt(t))return r;let s=o.flatMap(u=>Um(u,
t));if(s.length||o.some(E))return s;let i=n.filter(u=>!e.has(u)),{bottom:a,top:c}=t.getBoundingClientRect(),l=u=>{let p=u.
getBoundingClientRect();return Math.min(Math.abs(p.top-a),Math.abs(p.bottom-c))},f=i.toSorted((u,p)=>l(u)-l(p))[0];return i.
filter(u=>Gr(u)===Gr(f))}var Gr=t=>d(t,e=>e.matches(Vm)),yo=t=>Gr(t)?.getAttribute("aria-multiselectable")==="true"||t.matches(
"[role=menuitemcheckbox]"),Ie=t=>t.matches(t.hasAttribute("aria-checked")?"[aria-checked=true]":"[aria-selected=true], :\
has(:checked)"),_e=t=>y(t,"option");function Pe(t){let e=t instanceof HTMLElement?t.innerText.trim().split(`
`):[],n=t.getAttribute("data-value")??t.getAttribute("value");return[_e(t),pt(t,t),n,e[0]].map(m)}function Jr(t,e){let n=k(),
o=n&&n!==e?[n]:[],r=Eo(t).flatMap(a=>x(a,"input")),i=[t,...x(t,"input"),...r,...o].find(a=>a.matches("input:read-write")&&
!V(a)&&Kr(a));return i instanceof HTMLInputElement?i:null}var jm=4,Xm=200;function Fa(t){let e=t;for(let n=0;n<jm&&t.matches(
"input");n++){let o=w(e);if(!o||nt(o)||o.matches("form")||o.clientHeight>Xm||x(o,"input, select, textarea, [role=combobo\
x]").some(s=>s!==t&&!b(s,t)&&Kr(s)))break;e=o}return e}var qm=`${xo}, legend, style, [aria-live], [role=status], [role=l\
og], [role=alert]`,Gm=t=>t.matches("button")&&(!new RegExp("[\\p{L}\\p{N}]","u").test(t.textContent)||jt(t,getComputedStyle(
t)));function $a(t,e){let n=new Set([...ne(e),...Eo(e)]),o=r=>$(r).flatMap(s=>s instanceof Text?m(s.data)||[]:!(s instanceof
Element)||Gm(s)?[]:s.matches(qm)&&!Ba(s,e)?[]:n.has(s)&&!b(s,e)||!E(s)?[]:o(s));return o(t)}var Ao={date:"2031-04-09",time:"13:45","datetime-local":"2031-04-09T13:45",month:"2031-04",week:"2031-W15",color:"#0a7e8\
c",range:"a number"};function Km({type:t,min:e,max:n,step:o}){return t!=="range"?Ao[t]:`${Ao.range} from ${e||0} to ${n||
100}${o==="any"?"":` in steps of ${o||1}`}`}var Va=60,Ua=40,ct=null;function ja(t,e){let n=Reflect.get(t,e);return({type:o})=>{
o==="input"?n=Reflect.get(t,e):o==="keydown"&&Reflect.get(t,e)!==n&&Reflect.set(t,e,n)}}function Xa(t,e){let n=document.
createElement("input");for(let o of["type","min","max","step","value"])t.hasAttribute(o)&&n.setAttribute(o,t.getAttribute(
o)??"");return n.value=e,n.value}function Ym(t,e,n){return t==="range"?e!==""&&Number(n)===Number(e):t==="color"?/^#[0-9a-f]{6}$/i.
test(e):!!n==!!e}var qa=1,Jm=100,Qm=(t,e)=>t.type==="range"&&Number(e)+(Number(t.step)||qa)>Number(t.max||Jm);function Zm(t,e){
if(t.type!=="range"||t.step==="any"||t.value===e||E(t))return null;let n=(Number(t.step)||qa)*Math.sign(Number(e)-Number(
t.value));return Xa(t,String(Number(e)-n))}function Ga({node:t,text:e,ms:n}){let o=A(t),r=e.trim(),s=Xa(o,r);if(!Ym(o.type,
r,s)){let f=T(e,Ua);throw new h("value_rejected",`does not take "${f}"; write it as ${Km(o)}`)}ht(o);let i=Zm(o,s)??s,a=o.
value!==i,c=i!==s;ct={field:o,isChange:a,goal:s,apply:()=>o.value=i,isApplied:()=>o.value===i};let l=i&&o.type!=="color"&&
o.step!=="any";return!a||!l?{keys:[],stops_short:c}:(o.value=i,at("arrowKeys",o,{ms:n,mutedKeys:1,onFieldEvent:ja(o,"val\
ue")}),{keys:Qm(o,i)?["ArrowDown","ArrowUp"]:["ArrowUp","ArrowDown"],stops_short:c})}function za({ms:t}){let{field:e,goal:n=""}=ct;
return ht(e),ct={field:e,isChange:!0,isPagesStep:!0,apply:()=>e.value=n,isApplied:()=>e.value===n},at("keys",e,{ms:t}),{
keys:[Number(n)>Number(e.value)?"ArrowUp":"ArrowDown"]}}var th=t=>/^Mac/.test(navigator.platform)||getComputedStyle(t).appearance===
"base-select",Ka=()=>x(document,"input, select, textarea").filter(t=>t.checkVisibility());function eh(t,e){let n=o=>!o||
e.some(r=>b(o,r));return Ka().some(o=>{let r=!e.includes(o)&&d(o,s=>n(w(s)));return r&&[y(o),...ce(r,null)].includes(m(t))})}
function Ya({node:t,values:e,option:n,ms:o}){let r=A(t),s=[...r.options],i=n?[A(n)]:e.map(C=>nh(s,C)),a=i.find(C=>C.matches(
":disabled"));if(a)throw new h("target_disabled",`has "${m(a.label)}" disabled; choose another option`);if(!r.multiple&&
i.length!==1)throw new h("invalid_request","takes exactly one value");ht(r);let c=()=>s.every(C=>C.selected===i.includes(
C)),l=()=>{if(r.multiple)for(let C of s)C.selected=i.includes(C);else i[0].selected=!0},f=r.value===""&&i.length===1?Ka():
null,u=()=>f!==null&&r.value===""&&eh(i[0].label,f);ct={field:r,isChange:!c(),apply:l,isApplied:c,wasCommand:u};let p=s.
filter(C=>!C.matches(":disabled")&&getComputedStyle(C).display!=="none"),g=p.indexOf(i[0]),O=i.length===1&&g>=0&&!th(r);
if(!ct.isChange||!O)return{keys:[]};let S=p[g-1]??p[g+1];return r.selectedIndex=S?.index??-1,at("arrowKeys",r,{ms:o,onFieldEvent:ja(
r,"selectedIndex")}),{keys:[g>0||p.length===1?"ArrowDown":"ArrowUp"]}}var Wa=20;function nh(t,e){let n=t.filter(s=>m(s.label)===
m(e)),o=n.length?n:t.filter(s=>s.value===e),r=o.map(s=>s.value);if(new Set(r).size>1)throw new h("target_ambiguous",`has\
 ${o.length} options "${e}"; give a value: ${r.join(", ")}`);if(o.length)return o[0];throw Oo(e,t.map(s=>s.label))}function Oo(t,e){
let o=(e.slice(0,Wa).map(r=>`"${T(m(r),Ua)}"`).join(", ")||"none")+(e.length>Wa?" and more":"");return new h("option_not\
_found",`has no option "${T(t,Va)}"; it offers ${o}`)}function Ja(){let t=Mt()?.pageSawChange;return!ct?.isChange||(ct.isPagesStep?
ct.isApplied():t)||(ct.apply(),Kn(ct.field)),null}function Qa(){if(!ct?.field.isConnected||ct.isApplied())return null;if(ct.
wasCommand?.())return"the page added a field for the choice, and cleared the list for the next";let t=T(ct.field.value,Va),
e="it may have refused the value or acted on it, so take a snapshot before you try again";throw new h("value_rejected",`\
was set, but the page changed it to "${t}"; ${e}`)}var Y={};function Lt(){let{picker:t,name:e}=Y;if(t.isConnected)return t;let n=r=>t.id?r.id===t.id:e&&r.role===t.role&&y(
r)===e,o=x(document,CSS.escape(t.localName)).filter(n);return o.length===1?Y.picker=o[0]:t}var ue=()=>Da(Lt(),Y.others),
Co=t=>$a(Fa(t),t),Qr=t=>[...Co(t),...t instanceof HTMLInputElement&&t.value?[t.value]:[]];function Za({node:t,values:e}){
let n=Ha(A(t));if(!n)return null;if(n.matches("[aria-readonly=true]:not(input)"))throw new h("not_editable","is read-onl\
y; do what the page needs first");let o=Gt(n),r=n instanceof HTMLInputElement&&n.list?[...n.list.options]:null;if(e.length>
1&&(r||o&&n.getAttribute("aria-multiselectable")!=="true"))throw new h("invalid_request","takes exactly one value");Y={picker:n,
name:y(n),others:new Set(So(n)?[]:Yr()),focused:k(),before:Qr(n),offered:new Set,found:new Map,takesSeveral:!1};let s={node:H(
n),is_bare:o,is_in_dialog:d(n,a=>a.matches("dialog, [role=dialog]"))!==null,mac:vt()};if(!r)return s;let[i]=io(r,e[0],({
value:a,label:c})=>[a,c]);if(!i)throw Oo(e[0],r.map(({value:a})=>a));return{...s,text:i.value}}function tc(){let t=Lt();
if(!t.isConnected)return{open:!1};let e=Gt(t)?null:Jr(t,Y.focused),n=t.getAttribute("aria-expanded")==="false"&&Y.wasSaidOpen;
Y.wasSaidOpen||=So(t);let o=So(t)||!n&&ue().length>0;return{node:H(t),open:o,filter:e&&{node:H(e),text:e.value}}}function ec(t){
let e=ue();for(let s of e)Y.offered.add(_e(s));Y.takesSeveral||=e.some(yo);let n=io(e,t,Pe),o=n.filter(s=>!xt(s));if(n.length&&
!o.length)throw new h("target_disabled",`has "${_e(n[0])}" disabled; choose another option`);if(new Set(o.map(s=>Pe(s)[2]||
s)).size>1)throw new h("target_ambiguous",`has ${o.length} options "${t}"; click one of them`,o);return o.at(0)}var oh=.9,
rh=2;async function sh(t,e){let[n,o]=[ue().at(0),performance.now()+e],r=a=>a.scrollHeight>a.clientHeight+1&&/auto|scroll|hidden/.
test(getComputedStyle(a).overflowY),s=n&&d(w(n),a=>nt(a)||r(a));if(!s||nt(s)||s!==Lt()&&s.contains(Lt()))return;let i=s.
scrollTop;for(let a=0;performance.now()<o;a+=s.clientHeight*oh){s.scrollTo({top:a,behavior:"instant"});let c=s.textContent;
for(let f=0;f<rh&&s.textContent===c;f++)await _();let l=ec(t);if(l)return l;if(!(a+s.clientHeight<s.scrollHeight)){s.scrollTo(
{top:i,behavior:"instant"});return}}return null}async function nc({value:t,ms:e}){let n=ec(t)??(e>0?await sh(t,e):void 0);
if(n===null)throw new h("option_not_found",`has more options than could be searched in time for "${t}"; allow more time`);
let o=Lt();return n?(Y.found.set(t,Pe(n)),{node:H(n),chosen:oc(n)}):Jr(o,Y.focused)?.value===t&&rc(t)?{node:H(o),chosen:!0}:
null}function oc(t){let e=Lt();return Ie(t)?Gt(e)||t.matches("[aria-checked], :has(:checked)")?!0:nn(Co(e),Pe(t))||ue().
filter(Ie).length>1:!1}function rc(t){let[e,n]=[Lt(),[m(t)]];return e.matches("input, :has(input)")&&[Y.before,Co(e)].every(
o=>nn(o,n))}function sc({value:t}){if(!rc(t))throw Oo(t,[...Y.offered]);return null}function ic({values:t}){let e=ue(),n=t.
flatMap(s=>io(e,s,Pe)),o=s=>yo(s)&&!n.includes(s)&&!xt(s)&&oc(s),r=e.find(o);return r?H(r):null}var ac=()=>String(Qr(Lt()))===
String(Y.before);function cc(){let t=Lt(),e=ue().filter(n=>Gt(t)||yo(n));return Y.marks=new Map(e.map(n=>[_e(n),Ie(n)])),
Y.takesSeveral}var ih=120;function lc({values:t,typed:e}){let n=Lt();if(!n.isConnected||!n.checkVisibility())return"left\
 the page as its option was clicked, so the choice could not be read back";let{before:o,found:r,offered:s,marks:i}=Y,a=Gt(
n),c=n instanceof HTMLInputElement&&n.value===e,l=a?ue().filter(Ie).map(_e):c?Co(n):Qr(n),f=l.length?`shows "${T(l.join(
", "),ih)}"`:"shows no choice",u=t.map(C=>{let P=r.get(C)??[m(C)],F=[...s].filter(G=>G&&G!==P[0]);return i?.get(P[0])?"s\
hown":ca(P,l,o,F)}),p=t[u.indexOf("absent")];if(p!==void 0)throw new h("value_rejected",`${f} after "${p}" was clicked; \
take a snapshot to see why`);let g=t.map(C=>r.get(C)?.[0]??m(C)),O=l.some(C=>!g.includes(C)&&s.has(C)&&o.includes(C)),S=Y.
takesSeveral||t.length>1||O;return u.includes("abridged")||S&&!a?f:null}var fc="[role=gridcell], [role=grid] td, [role=treegrid] td",Zr={};function ah(t){if(t.matches("a, button, input, select\
, summary, label"))return!1;if(getComputedStyle(t).cursor==="text"||/^(textbox|searchbox)$/.test(I(t))||t.matches("p[tab\
index]"))return!0;let e=k();return!X(t)&&ye(t)&&e!==null&&Bt(e)}function uc(t,e){let n=e?Q(e)&&e.matches("td, th, [role=\
gridcell], [role=cell]"):d(t,o=>o.matches(fc)||X(o))?.matches(fc)===!0;return oe(t)||!(n||!e&&ah(t))?null:(Zr={element:e??
t,focused:k(),isCell:n},n?"cell":"prompt")}function pc(){let{element:t,isCell:e}=Zr,n=k();if(!n||!(n.matches(":read-writ\
e, select")||Bt(n)))return null;let o=E(n)&&!Xt(n),r=b(t,n)||kt(n.getBoundingClientRect(),t.getBoundingClientRect());return o&&
!r&&n===Zr.focused?null:{node:H(n),open:!e||o&&n!==t}}var dc=[{run:ch},{run:lh},{run:fh},{run:uh},{run:ph,mayWait:!0},{run:dh},{run:mh,mayWait:!0},{run:hh}];async function zt(t){
let e={};for(let[n,o]of dc.entries()){let r=o.run(e,t);if(r){await r;for(let s of dc.slice(0,n))s.mayWait||s.run(e,t)}}return{
element:e.element,points:e.points}}function ch(t,{node:e}){t.element=A(e)}function lh(t){t.targets=Wr(t.element)}function fh({
element:t}){fn(t)}function uh({element:t}){un(t)}var hc=2;function ph({element:t,targets:e},{attempt:n,lastTry:o}){if(Ur(
t,n))return go(e[0],hc,o)}function dh(t,e){Object.assign(t,Oa(t.element,t.targets,e))}function mh({targets:t,points:e,obstacle:n},o){
if(o.point||!(!e.length||o.reveal||o.at&&gh(t[0])))return;let s=bh(t[t.length-1]),i=s.getBoundingClientRect();s.scrollIntoView(
{block:xh(o,n),inline:"center",behavior:"instant"});let a=s.getBoundingClientRect();if(o.reveal||a.top!==i.top||a.left!==
i.left)return go(s,hc,o.lastTry)}function hh({element:t,points:e,obstacle:n}){if(!e.length)throw qt(t,n)}function gh(t){
let e=t.getBoundingClientRect();return e.top<0||e.left<0||e.bottom>innerHeight||e.right>innerWidth}function bh(t){return t.
getClientRects().length?t:on(t)??x(t).find(e=>e.getClientRects().length)??w(t)??t}var mc=["center","end","start"],wh=2;function xh({
attempt:t,reveal:e},n){return(e||d(n,r=>/^(fixed|sticky)$/.test(getComputedStyle(r).position)))&&mc[Math.floor(t/wh)]||mc[0]}
var Sh=1;async function gc({frame:t,points:e,attempt:n,lastTry:o}){let r=jn(t);Wr(r),fn(r),un(r),Ur(r,n)&&await go(r,Sh,
o);let s=new DOMMatrix(Ee(r)),i=e.map(([c,l])=>s.transformPoint({x:c,y:l})).map(({x:c,y:l})=>[c,l]),a=i.filter(c=>N(...c)===
r);if(!a.length)throw qt(r,N(...i[0]));return{points:a}}var bc="";function wc(t){let e=d(t,n=>n.textContent?.trim());return JSON.stringify([t.localName,y(t),m(e?.textContent)])}
function xc(t){bc=wc(t)}function Sc(){let t=x(document,"input, [aria-checked], [aria-pressed]").filter(e=>Vt(e)!==null&&
wc(e)===bc&&it(e).length>0);return t.length===1?H(t[0]):null}var Eh=["text","search","email","url","tel","password","number"];function ts(t){return Bt(t)&&!V(t)?"painted":t instanceof
HTMLInputElement?Eh.includes(t.type)?"line":Ao[t.type]?"value":null:t instanceof HTMLTextAreaElement?"lines":t instanceof
HTMLSelectElement?"select":Q(t)?"editor":null}function es(t,e){if(e(t))return t;let n=d(t,i=>e(i)||i instanceof HTMLLabelElement);
if(n instanceof HTMLLabelElement)return n.control&&e(n.control)?n.control:null;if(n)return n;let r=ut(t)||/^(combobox|textbox|searchbox|spinbutton|gridcell)$/.
test(I(t))?x(t).filter(e):[],s=r.length>1?r.filter(E):r;return s.length===1?s[0]:null}var yh=t=>t.matches("input[type=ra\
nge]")&&!E(t)&&Xt(t)?Fr(t):yt(t);function Ec({node:t}){let e=A(t);return yc(t,e,es(e,ts))}function yc(t,e,n){let o=es(e,
i=>Vt(i)!==null);o&&xc(o);let r=n&&yh(n),s=I(e)==="slider"&&e.hasAttribute("aria-valuenow");return{about:W(e),role:I(o??
e),field:n&&{node:n===e?t:H(n),kind:ts(n),face:r&&H(r),secret:V(n),focused:n===k(),readonly:oe(n)&&!n.hasAttribute("onfo\
cus")},is_part:n!==null&&n!==e&&Q(n)&&b(n,e),checked:o&&Vt(o),mixed:o?.matches("[type=checkbox]:indeterminate, [aria-che\
cked=mixed], [aria-pressed=mixed]")??!1,slider:s?Number(e.getAttribute("aria-valuenow")):null}}async function Ac({node:t,
point:e}){let n=A(t);pn(null);let o=!X(n)||I(n)==="textbox",r=es(n,ts)??(o?wo(n):null),s={...yc(t,n,r),entrance:uc(n,r)};
if(!(s.field&&!s.field.face&&!/^(select|painted)$/.test(s.field.kind??""))||window!==top)return s;try{return await zt({node:t,
point:e,at:null,attempt:0,lastTry:!1,reveal:!1}),{...s,reached:!0}}catch(a){if(a instanceof h)return s;throw a}}function Kt(t){let e={clipboardData:new DataTransfer,bubbles:!0,cancelable:!0,composed:!0},n=new ClipboardEvent("copy",e);
t.dispatchEvent(n);let o=B(t)?t.value.slice(t.selectionStart??0,t.selectionEnd??0):"";return(n.clipboardData?.getData("t\
ext/plain")||o).replaceAll(`\r
`,`
`)}function He(t,e,n){let o=new DataTransfer;o.setData("text/plain",e),n&&o.setData("text/html",n);let r={clipboardData:o,
dataType:"text/plain",data:e,bubbles:!0,cancelable:!0,composed:!0},s=new ClipboardEvent("paste",r),i=!1,a=()=>i=!0;return addEventListener(
"paste",a),t.dispatchEvent(s),removeEventListener("paste",a),s.defaultPrevented||!i}var os=/[\s\-\u2010\u2013()/.,:_+']/g,Ah=/^-?\d+(\.\d+)?$/,Oh=/^-?\d+,\d\d?$/,rs=t=>new RegExp("\\p{L}","u").test(t),Cc=t=>new RegExp(
"[\\p{L}\\p{N}]","u").test(t),ns=t=>t.normalize("NFC").replace(os,"").toLowerCase();function dn(t,e,n){if(Ch(t,e)||Be(t,
e))return!1;if(m(e)===m(t))return!0;if(Oh.test(t))return dn(t.replace(",","."),e,n);if(!t.trim())return Rh(e,n);let[o,r]=[
ns(t),ns(e)],s={typed:t,value:e,before:n,wanted:o,held:r},i=Ah.test(t);if(i&&Mh(s))return!1;if(i&&Lh(s))return!0;if(i&&Nh(
s)||!o||!r.includes(o)||Ih(s)||_h(s))return!1;let a=r.replace(o,"");return a?i&&Bh(s,a)?!1:!Dh(s,a)&&$h(s,a):!(i&&Ph(e))}
var Ch=(t,e)=>gt(t).length>Math.max(gt(e).length,1),Th=["()","[]","{}",'""',"''","``"],Be=(t,e)=>rs(t)&&Th.some(([n,o])=>t.
includes(n)&&e.split(o).length>t.split(o).length);function Mh({value:t,before:e}){return new RegExp("\\d\\P{N}*\\p{L}\\P{N}*\
\\d","u").test(t)?!0:(t.match(new RegExp("\\p{L}+","gu"))??[]).some(o=>o.length>Tc&&!e.includes(o))}function Rh(t,e){return Cc(
t)?t!==e&&!new RegExp("[\\p{L}1-9]","u").test(t.replace(/^\+\d+/,"")):!0}var kh=/^-?(\d*|\d{1,3}(,\d{2,3})*,\d{3})(\.\d*)?$/;
function vh(t){let e=t.replace("\u2212","-").replace(/[^\d.,-]/g,""),n=e.replace(/[.,]/g,o=>o==="."?",":".");return[e,n].
filter(o=>kh.test(o)&&/\d/.test(o)).map(o=>Number(o.replaceAll(",","")))}var Lh=({typed:t,value:e,wanted:n,held:o})=>vh(
e).includes(Number(t))&&(!t.startsWith("0")||o.includes(n)),Nh=({typed:t,value:e})=>/[.-]/.test(t)||new RegExp("^[\\p{Sc}\
\\s]*[-\u2212]","u").test(e);function Ih({typed:t,value:e}){return rs(t)?[...t.replace(/[\s-]/g,"").matchAll(os)].some(([
n])=>!e.includes(n)):!1}var Oc=t=>t.split(os).filter(Boolean).length,_h=({typed:t,value:e})=>!/\d/.test(t)&&Oc(e)<Oc(t),
Ph=t=>/^\D*\d+[.,]\d\d?\D*$/.test(t),Hh=7;function Bh({typed:t,value:e},n){let o=/^0+$/.test(n)&&!/\d[.,]\d/.test(e),r=e.
includes("+")||t.length>=Hh;return/\d/.test(n)&&!o&&!r}var Tc=3;function Dh({typed:t,value:e,before:n,wanted:o,held:r},s){
return rs(s)?/\d/.test(t)?e===n&&s.length>Tc:e===n||!r.endsWith(o):!1}var Fh=8;function $h({before:t,wanted:e,held:n},o){
let r=ns(t);return o.includes(r)&&Cc(r)&&!t.startsWith("+")||o.length>Fh?!1:!(/\d$/.test(e)&&new RegExp(`${e.replace(/\W/g,
".")}\\d`).test(n))}var gt=t=>t.split(`
`).map(m).filter(Boolean);function Mc(t,e){let[n,o]=[gt(t),gt(e)];if(o.length<=1||o.at(-1)!==n.at(-1))return!1;let r=0;for(let s of o){
let i=n.indexOf(s,r);if(i<0)return!1;r=i+1}return!0}var q=t=>t.replace(/[\s\u200b\ufeff\u00ad]/g,""),Rc=(t,e)=>new RegExp("\\p{L}","u").test(e)&&q(t).includes(q(e)),ss=(t,e)=>q(
e)!==""&&q(t).endsWith(q(e));function Wh(t,e){let n=e.filter(o=>o.trim()===t.trim());return!t.includes("	")&&n.length>0&&
n.every(o=>o.search(/\S/)!==t.search(/\S/))}function kc(t,e,n){let o=t.split(`
`).filter(q),r=q(e);if(o.length&&r===q(n))return"unchanged";let s=e.split(`
`),i=new RegExp("\\p{L}","u").test(n)&&r.includes(q(n));if(Be(t+n,e)&&Be(t,e)||o.some(l=>Wh(l,s))||o.some((l,f)=>f>0&&e.
includes(o[f-1]+l)))return"altered";let c=o.map(l=>r.includes(q(l)));return c.every(Boolean)?i?"added":"whole":c.at(-1)?
"part":"altered"}function Vh(t,e){let n=o=>o.replace(/\s+/g," ");return n(` ${e} `).includes(n(t))&&gt(e).join(`
`).includes(gt(t).join(`
`))}function vc(t,e,n,o){if(!o)return e!==n&&e.includes(t);let r=o.head+t+o.tail;return e===r||e!==n&&dn(r,e,n)}var Lc=(t,e,{
head:n,tail:o})=>q(e)===q(n+t+o)&&Vh(t,e);function Nc(t,e,n){if(!n||n.selected)return!1;let o=s=>q(gt(s).at(-1)??""),r=s=>q(
gt(s)[0]??"");return o(n.head)===o(e.head+t)&&r(n.tail)===r(e.tail)}function Ic(t,e,n,o){if(e===n)return"unchanged";if(!o&&
Be(t+n,e))return"altered";let r=q(e),s=gt(t).map(i=>r.includes(q(i)));return s.every(Boolean)?"whole":s.at(-1)?"part":"a\
ltered"}var tt={},To=new WeakMap;function mn(){let{sink:t,face:e}=tt;return e instanceof HTMLElement?e.innerText.replaceAll("\xA0",
" "):B(t)?t.value:""}function _c(){let{face:t}=tt;return t!==null&&![t,...x(t)].some(e=>e instanceof HTMLCanvasElement)}
function Uh(t){t instanceof KeyboardEvent&&t.key==="Enter"&&To.delete(t.target)}function Pc({node:t,ms:e,lines:n,mode:o}){
let r=A(t),s=r.matches("input, [aria-multiline=false]");if(n>1&&s)throw new h("value_rejected","would run each line as i\
t came; type one line, then press Enter");let i=yt(r);return ht(r),r.addEventListener("keydown",Uh,!0),tt={sink:r,face:i,
before:"",rest:"",mode:o},tt.before=mn(),at("keys",r,{ms:e}),{mac:vt(),one_line:s}}function Hc(){let t=tt.rest=mn();if(t!==
tt.before&&!Rc(tt.before,t))return null;let e=To.get(tt.sink)??"",{length:n}=[...e];return ss(t,e)?n:ss(tt.before,e)?n-1:
_c()||e.includes(`
`)?0:n}function Bc({text:t}){let{sink:e}=tt;return tt.rest=mn(),!t||k()!==e?!1:(tt.wasSelected=tt.mode==="insert"&&Kt(e)===
t,tt.wasPasted=He(e,t)||mn()!==tt.rest,tt.wasPasted)}var jh=120;function Dc({text:t}){let{sink:e,face:n,rest:o,mode:r,wasPasted:s=!1,
wasSelected:i}=tt;if(Mt()?.interceptor!==void 0)throw new h("value_rejected","lost the focus, and the rest of the text w\
as held back; take a snapshot");To.set(e,r==="replace"?t:(To.get(e)??"")+t);let a=mn(),c=r==="replace"?kc(t,a,o):Ic(t,a,
o,s);if(c==="unchanged"&&i)return{echoed:!0};if(c==="whole"&&(n||t))return{echoed:!0};if(c==="added")return{echoed:!0,note:"\
keeps what it showed before, as a terminal does; the text went in at its caret"};if(c==="part")return{echoed:!0,note:"sh\
ows the end of the text; the rest is not drawn, so it was not read back"};if(!_c()&&c!=="altered")return{echoed:!1,note:"\
got the keys, but has no text to read back; look with vision before going on"};if(c==="unchanged"&&!t.trim())return{echoed:!0,
note:"shows no change in its text"};if(c==="unchanged")throw new h("value_rejected","got the keys and shows no change: i\
t is read-only, or hides what is typed; look before typing again");let l=T(m(a),jh);throw new h("value_rejected",`change\
d the text, its brackets or its indentation, and shows "${l}"; take a snapshot`)}var Fc=(t,e)=>new RegExp("[\\p{L}\\p{N}_]$","u").test(t.slice(Math.max(e-2,0),e))&&new RegExp("^[\\p{L}\\p{N}_]","u").test(
t.slice(e,e+2));function hn(t,e,n=!1){let o=e.replaceAll(`\r
`,`
`).split(/(\s+)/).filter(Boolean),r=o.map((s,i)=>s.trim()?xe(s):i>0&&i<o.length-1?"\\s+":s.replace(/[^\n]/g,"[^\\S\\n]"));
return[...t.matchAll(new RegExp(r.join(""),n?"gi":"g"))].map(({index:s,0:i})=>{let a=s+i.length;return{start:s,end:a,isWord:!Fc(
t,s)&&!Fc(t,a)}})}var Xh=60;function gn(t,e,n){let o=t.filter(({isWord:i})=>i),r=n?t[n-1]:[t,o].find(i=>i.length===1)?.[0];
if(r)return r;let s=`"${T(m(e),Xh)}"`;throw t.length?n?new h("target_not_found",`holds ${s} fewer than ${n} times; nth i\
s at most ${t.length}`):new h("target_ambiguous",`holds ${s} ${t.length} times; give nth, or more of the text`):new h("t\
arget_not_found",`does not hold ${s}; give the text as it is written`)}var bn=t=>[...new Intl.Segmenter().segment(t)].length;var $c=200;function Dt(t){if(!Q(t))return!1;if(parseFloat(getComputedStyle(t).paddingTop)>$c)return!0;let e=n=>n.matches(
"div:read-only")?0:$c;return[...t.children].some(n=>!n.hasChildNodes()&&n.clientHeight>e(n))}var Wc={PageUp:33,PageDown:34,
End:35,Home:36,ArrowLeft:37,ArrowUp:38,ArrowRight:39,ArrowDown:40,a:65};function De(t,e,n){let r={...{key:e,code:e==="a"?
"KeyA":e,keyCode:Wc[e],which:Wc[e]},...n,bubbles:!0,cancelable:!0,composed:!0},s=!t.dispatchEvent(new KeyboardEvent("key\
down",r));return t.dispatchEvent(new KeyboardEvent("keyup",r)),s}var as=()=>vt()?{metaKey:!0}:{ctrlKey:!0},Uc=t=>De(t,vt()?
"ArrowUp":"Home",as()),jc=t=>De(t,vt()?"ArrowDown":"End",as());function Xc(t){if(!De(t,"a",as()))return null;let e=Kt(t);
return e&&Uc(t)?e:(!De(t,"ArrowLeft")&&Q(t)&&getSelection()?.collapseToStart(),null)}var is=t=>t.split(`
`).length-1,qh=[{back:"PageUp",forth:"PageDown",measure:is},{back:"ArrowUp",forth:"ArrowDown",measure:is},{back:"ArrowLe\
ft",forth:"ArrowRight",measure:bn}],Gh=40,zh=50,Kh=100;async function Vc(t,e,{from:n,to:o,deadline:r}){let[s,i]=[n,performance.
now()],a=is(e.slice(n,o))>Kh;for(let{back:c,forth:l,measure:f}of qh.slice(a?0:1)){let u=0;for(let p=0;p<Gh&&s!==o;p++){let g=f(
e.slice(Math.min(s,o),Math.max(s,o))),O=u?Math.floor(g/u):Math.min(g,1);if(!O)break;for(let P=0;P<O;P++){if(performance.
now()>r)return!1;performance.now()>i+zh&&(i=await _().then(()=>performance.now())),De(t,s<o?l:c,{shiftKey:!0})}let S=n+Kt(
t).length;if(S===s)break;let C=f(e.slice(Math.min(s,S),Math.max(s,S)));[s,u]=[S,Math.max(C/O,1)]}}return s===o}async function qc(t,e,{
start:n,end:o},r){let s=performance.now()+r,i=await Vc(t,e,{from:0,to:n,deadline:s});return i&&n>0&&De(t,"ArrowRight"),i&&
await Vc(t,e,{from:n,to:o,deadline:s})&&Kt(t)===e.slice(n,o)?!0:(Uc(t),!1)}var Yh=/[^\u200b\ufeff\u00ad]+/g,Yt=class{text="";runs=[];constructor(e){this.#t(e,getComputedStyle(e),e instanceof HTMLElement&&
e.isContentEditable)}#t(e,n,o){for(let r of $t(e,n)){if(r instanceof Text&&n.visibility==="visible")for(let{index:c,0:l}of r.
data.matchAll(Yh))this.#e(r,c,l);if(!(r instanceof Element)||J.has(r.localName)||o&&mr(r))continue;let s=getComputedStyle(
r);if(s.display==="none"||r instanceof HTMLSelectElement)continue;let i=B(r),a=i||r.localName==="br"||!/^(inline|contents)/.
test(s.display);a&&this.#n(),i?r.selectionStart!==null&&!V(r)&&E(r)&&this.#e(r,0,r.value):this.#t(r,s,r instanceof HTMLElement&&
r.isContentEditable),a&&this.#n()}}#e(e,n,o){this.runs.push({node:e,offset:n,start:this.text.length,end:this.text.length+
o.length}),this.text+=o}#n(){this.runs.at(-1)?.end===this.text.length&&(this.text+=`
`)}runsOf({start:e,end:n}){return this.runs.filter(o=>o.end>e&&o.start<n)}endsOf(e){let n=this.runsOf(e),[o,r]=[n[0],n[n.
length-1]],s=o.offset+Math.max(e.start-o.start,0);return[o.node,s,r.node,r.offset+Math.min(e.end,r.end)-r.start]}placeOf(e,n){
let o=this.runs.findLast(a=>a.node===e&&a.offset<=n);if(o)return Math.min(o.start+n-o.offset,o.end);let r=document.createRange();
r.setStart(e,n);let s=e.getRootNode();return this.runs.find(a=>a.node.getRootNode()===s&&r.comparePoint(a.node,a.offset)>=
0)?.start??this.text.length}};function Fe(t){let[e,n]=[getSelection(),t.getRootNode()];if(!e?.rangeCount)return null;let r=n instanceof ShadowRoot&&"g\
etComposedRanges"in e?e.getComposedRanges({shadowRoots:[n]})[0]:e.getRangeAt(0),s=i=>b(t,i instanceof Element?i:w(i));return r&&
s(r.startContainer)&&s(r.endContainer)?r:null}function $e(t){let e=(s,i,a)=>({head:s.slice(0,i),selected:s.slice(i,a),tail:s.
slice(a)});if(B(t)){let{value:s,selectionStart:i,selectionEnd:a}=t;return i===null||a===null?null:e(s,i,a)}let n=Fe(t);if(!n)
return null;let o=new Yt(t),r=o.placeOf(n.startContainer,n.startOffset);return e(o.text,r,o.placeOf(n.endContainer,n.endOffset))}
async function Gc(t){await _(),Dt(t)&&jc(t)||(getSelection()?.selectAllChildren(t),getSelection()?.collapseToEnd(),getSelection()?.
modify("move","forward","lineboundary")),await _()}var Jt={isKept:()=>!1};function cs(t,e){let n=new Yt(t),o=hn(n.text,e),r=o.length||Q(t)?o:hn(n.text,e,!0);return r.flatMap(
s=>{let i=n.runsOf(s).flatMap(({node:u})=>u instanceof Text?w(u)??[]:u),a=d(i[0]??null,u=>i.every(p=>b(u,p))),c=i.length>
1&&i.some(B);if(!a||c||!E(a))return[];let l=r===o,f=a.matches(":read-write");return l||!f?{...s,holder:a,ends:n.endsOf(s)}:
[]})}var zc=({text:t})=>document.body?cs(document.body,t).length:0;function Kc({node:t,text:e,nth:n}){let o=t?A(t):document.
body;if(rt(o))throw new h("not_editable","is a frame; name the editor or another element in it, or none");let r=cs(o,e),
s=gn(r,e,n),i=s.holder.matches(":read-write")?null:wo(s.holder),a=i??d(s.holder,Q)??s.holder;return i||Dt(a)?{node:H(a),
nth:null}:{node:H(a),nth:r.filter(c=>b(a,c.holder)).indexOf(s)+1}}function Jh(t,{text:e,nth:n}){let{start:o,end:r}=gn(hn(
t.value,e),e,n),s=t.value.slice(o,r);if(ht(t),t.selectionStart===null){t.select();let c=String(getSelection())!=="";return Jt=
{isKept:()=>t===k()&&(!c||String(getSelection())===s)},{skip:bn(t.value.slice(0,o)),take:bn(s)}}let i=()=>t.setSelectionRange(
o,r);return Jt={isKept:()=>t===k()&&t.selectionStart===o&&$e(t)?.selected===s,restore:i},i(),null}async function Qh(t,{text:e,
nth:n}){let o=()=>gn(cs(t,e),e,n);if(o(),Q(t))ht(t),await _();else{let i=k();i instanceof HTMLElement&&!b(i,t)&&i.blur(),
window.focus()}let r=()=>getSelection()?.setBaseAndExtent(...o().ends);return Jt={isKept:()=>Fe(t)!==null&&q($e(t)?.selected??
"").toLowerCase()===q(e).toLowerCase(),restore:r},o().holder.scrollIntoView({block:"nearest",inline:"nearest",behavior:"\
instant"}),r(),null}async function Zh(t,{text:e,nth:n},o){ht(t),await _();let r=Xc(t);if(r===null)return!1;try{let s=gn(
hn(r,e),e,n);if(Jt={isKept:()=>Kt(t)===r.slice(s.start,s.end)},await qc(t,r,s,o))return!0;throw new h("value_rejected","\
holds the text, but its caret did not get there; unfold it, or allow more time")}catch(s){throw s instanceof h&&(s.detail+=
". Its caret is now at the start"),await _(),s}}async function Yc({node:t,ms:e,...n}){let o=A(t);if(V(o))throw new h("no\
t_editable","holds a password, which is not searched; type it anew");let r=Bt(o);if((r||Dt(o))&&await Zh(o,n,e))return null;
if(B(o)&&(!r||o.value))return Jh(o,n);if(r)throw new h("not_editable","is empty, or does not tell its text; drag over it\
 with mouse");return Qh(o,n)}async function Jc(){if(!Jt.isKept()&&Jt.restore&&(Jt.restore(),await _()),Jt.isKept())return null;
throw new h("value_rejected","did not keep the selection; take a snapshot, or drag over the text with mouse")}var tg=40,Qc=300,Zc="td, th, [role=cell], [role=gridcell]",eg="tr, li, article, fieldset, [role=row], [role=listitem]",ls=(t,e,n=sn)=>m(
pt(t,e,n,"fallback",Qc));function ng(t){let e=t.closest(Zc),n=e?.closest("tr, [role=row]");if(!e||!n)return"";let o=(i,a)=>i.
getAttribute(a)??[...i.parentElement?.children??[]].indexOf(i)+1,r=`column ${o(e,"aria-colindex")}`,s=ls(n,t);return s?`${r}\
: ${s}`:`row ${o(n,"aria-rowindex")}, ${r}`}function og(t){for(let e=w(t);e&&e!==document.body&&!(e.childElementCount>ie||
m(e.textContent).length>Qc);e=w(e)){let n=ls(e,t,o=>L(o)||sn(o));if(n)return n}return""}function rg(t,e,n,o){let r=i=>i&&
!n.get(i)&&i!==document.body,s=[];for(let i=w(t);i&&r(i);i=w(i))if(s.push(i),!(!o&&!i.matches(eg)&&r(w(i))))for(let a;a=
s.pop();){let c=m(`${a.getAttribute("aria-label")??""} ${ls(a,t)}`);if(c&&c!==e)return c}return""}function Mo(t,e=t){if(!e.
length)return[];let n=new Map;for(let i of t)for(let a=w(i);a&&!n.get(a);a=w(a))n.set(a,n.has(a));let o=e.map(i=>{let a=y(
i);return(rg(i,a,n,t.length===1)||eo(i)||(a?"":og(i))).toWellFormed()}),r=Map.groupBy(o,i=>i),s=e.map((i,a)=>(i.matches(
Zc)||r.get(o[a])?.length!==1)&&!y(i)&&ng(i).toWellFormed()||o[a]);return wi(s,tg).map((i,a)=>[e[a],i])}var fs=40,sg=4,ig=/^data-(.*-)?(icon|action|command|cmd|tooltip|tip|title|testid|name)$/,ag=t=>new RegExp("^(?=.*\\p{L}{3\
})[\\p{L}_ -]+$","u").test(t);function us(t){return!t||/^(data|blob|javascript):/.test(t)?"":(t.replace(/\?[^#]*/,"").split(
/[/#]/).findLast(Boolean)??"").replace(/\..*/,"").replace(/[-_]?\d+$/,"")}var cg=t=>[...t.getAttributeNames().flatMap(e=>ig.
test(e)&&t.getAttribute(e)||[]),t.localName==="use"?us(t.getAttribute("href")??t.getAttribute("xlink:href")):"",t.localName===
"img"?us(t.getAttribute("src")):"",t.getAttribute("name")??""];function tl(t){let e=[t,...[...t.querySelectorAll(":not(p\
ath, g, option)")].slice(0,sg-1)],n=[...e.flatMap(cg),...e.flatMap(r=>[...r.classList]).reverse(),t.getAttribute("id")??
"",us(t.getAttribute("href"))].filter(ag),o=[...new Set(n)].filter(r=>!n.some(s=>s!==r&&s.includes(r)));return T(o.join(
" "),fs)}var lg=t=>`[role=columnheader][aria-colindex="${CSS.escape(t)}"]`;function el(t){let e=t.getAttribute("aria-col\
index"),n=e&&t.closest("[role$=grid]")?.querySelector(lg(e));if(n)return T(m(n.textContent),fs);let o=t.matches("input, \
select, textarea, td")?t.closest("td"):null,r=o?.closest("table")?.tHead?.rows[0]?.cells;return!o||!r||r.length!==o.parentElement?.
childElementCount?"":T(m(r[o.cellIndex].innerText),fs)}var fg="display visibility opacity position left right top clip clip-path max-height".split(" "),ug=/:hover[^,\s>+~]*[\s>+~]+[^,\s]/,
ps=new WeakMap,nl=t=>[...t].flatMap(e=>{if(e instanceof CSSImportRule)return e.styleSheet?ol(e.styleSheet):[];if(!(e instanceof
CSSStyleRule))return e instanceof CSSGroupingRule?nl(e.cssRules):[];let{selectorText:n}=e;return ug.test(n)&&fg.some(r=>e.
style.getPropertyValue(r))?n.replace(/(?<!\\):hover/g,":is(*)"):[]});function ol(t){try{let{length:e}=t.cssRules;return ps.
get(t)?.length!==e&&ps.set(t,{length:e,selectors:nl(t.cssRules)}),ps.get(t)?.selectors??[]}catch{return[]}}function Ro(t){
let e=t.getRootNode(),n=[...e.styleSheets,...Array.from(e.adoptedStyleSheets)].flatMap(ol);return n.length>0&&t.matches(
`:is(${n.join()})`)}var rl="svg, img, i:empty",il=new WeakSet;function sl(t){let e=t.checkVisibility({visibilityProperty:!0,opacityProperty:!0});
return e||il.add(t),!e}function al(t){if(!t.parentElement?.closest("[role=listbox], [role=menu]")||t.hasAttribute("aria-\
checked"))return!1;let e=t.querySelector(rl);if(!e||sl(e))return!1;let n=[t.previousElementSibling,t.nextElementSibling].
some(o=>{let r=o?.checkVisibility()&&o.querySelector(rl);return r&&r.innerHTML===e.innerHTML&&sl(r)});return(il.has(e)||
n)&&!Ro(e)}var xn=120,ms=200,ds=40,wn=t=>t.length?t:void 0;function cl(t,e){let n=t.map(({element:c})=>c),o=t.map(({element:c,role:l})=>y(
c,l)),r=dt(n,o),s=t.map(({element:c,role:l},f)=>Sn(c,l,o[f])),i=n.map((c,l)=>s[l]?"":el(c)||tl(c)),a=pg(t,o,i,e);return new Map(
t.map((c,l)=>{let{element:f,role:u,box:p}=c,g={node:r[l],box:[p.left,p.top,p.width,p.height].map(Math.round),element:{tag:f.
localName,role:u,text:s[l],hint:wn(i[l]),value:wn(T(Z(f,u).toWellFormed(),ms)),state:wn(al(f)?["checked",...Er(f)]:Er(f)),
options:wn(mg(f)),context:wn(a.get(f)??"")}};return[c,g]}))}function pg(t,e,n,o){let r=new Set(t.filter(({distance:a})=>a<=
o).map(({element:a})=>a)),s=new Map;t.forEach(({element:a,role:c},l)=>{let f=`${c} ${e[l]} ${n[l]}`,u=s.get(f);u?u.twins.
push(a):s.set(f,{name:e[l],twins:[a]})});let i=[...s.values()].filter(({name:a,twins:c})=>c.length>1||!a);return new Map(
i.flatMap(({twins:a})=>Mo(a,a.filter(c=>r.has(c)))))}var Sn=(t,e=I(t),n=y(t,e))=>T((n||dg(t,e)).toWellFormed(),xn);function dg(t,e){
return e==="generic"||e==="cell"||e==="img"||t.matches("input, select, textarea, [contenteditable], [role=listbox], [rol\
e=combobox]")?"":m(pt(t,t))}function mg(t){if(!(t instanceof HTMLSelectElement))return[];let e=[...t.options].filter(o=>!o.
hidden),n=e.slice(0,ds).map(o=>T(m(o.label).toWellFormed(),xn));return e.length>ds?[...n,`\u2026 ${e.length-ds} more`]:n}var hs=t=>[...t.children].every(e=>st(getComputedStyle(e).display));function ll(t){return getSelection()?.collapse(t,t.childNodes.
length),e=>{e instanceof KeyboardEvent&&e.type==="keydown"&&e.key==="Backspace"&&getSelection()?.selectAllChildren(t)}}function hg(t){
return t.split(/\n{2,}/).map((n,o,r)=>{let s=document.createElement(r.length>1?"p":"span");return s.innerText=n,s.outerHTML}).
join("")}var gg=4;function bg(t){let e=t;for(let n=0;n<gg&&e!==document.body;n++)e=w(e)??e;return e}async function fl(t,e){
let n=bg(t),o=()=>gt(Se(n)).join(`
`),r=i=>i.split(gt(e).join(`
`)).length,s=o();return He(t,e,hg(e))&&await _(),t.isConnected&&o()===s?null:()=>r(o())>r(s)}var U=null,dl=t=>B(t)?t.value:Se(t),wg=4,xg=3;function ul(t){return t instanceof HTMLInputElement?t.maxLength>0&&t.maxLength<=
wg||t.autocomplete==="one-time-code":!1}function ml(t){let e=ul(t)?w(t):null;for(let n=0;e&&n<xg;n++,e=w(e)){let o=x(e,"\
input:not([type=hidden])");if(o.length<=1)continue;let r=o.slice(o.indexOf(t)+1),s=r.findIndex(i=>!ul(i));return s<0?r:r.
slice(0,s)}return[]}function Sg(t,{field:e,name:n}){return e.isConnected||!(n||e.id)?!1:t.localName===e.localName&&t.id===
e.id&&y(t)===n}function hl(t){if(!U||!t)return!1;let{field:e,boxes:n}=U;Sg(t,U)?U.field=t:t===ml(e)[n.length]&&t instanceof
HTMLInputElement&&(n.push(t),t.select());let o=t===U.field||t===n.at(-1);return o&&pn(t),o}function Eg(t){let e=!0;return({
type:n})=>{e&&n!=="input"&&t(),e=!1}}function yg(t,e){let{selectionStart:n,selectionEnd:o}=t,r=()=>{e==="replace"||e==="\
append"&&n===null?t.select():e==="append"?t.setSelectionRange(t.value.length,t.value.length):n!==null&&t.setSelectionRange(
n,o)};return r(),r}function pl(t,e){return e.replace(`
`,"")?!1:!(t instanceof HTMLInputElement&&t.validity.badInput)&&!t.querySelector("img")}async function gl({node:t,ms:e,length:n,
mode:o}){let r=A(t),s=r===k();if(ht(r),oe(r))throw new h("not_editable","is read-only; if it opens a picker, click it");
let i=B(r),a=i?yg(r,o):()=>{};!i&&o==="replace"&&getSelection()?.selectAllChildren(r),!i&&o==="insert"&&!s&&await _(),!i&&
o!=="replace"&&(o==="append"||!Fe(r))&&await Gc(r);let c=dl(r),l=i&&o==="append"&&r.selectionStart===null,f=l?{head:c,selected:"",
tail:""}:o==="replace"?null:$e(r);U={field:r,name:y(r),before:c,boxes:[],mode:o,split:f};let u=!i&&hs(r),g=u&&o==="repla\
ce"&&!pl(r,c)?ll(r):Eg(a);at("keys",r,{ms:e,followFocus:hl,onFieldEvent:g});let O=n>Math.max(1,Number(r.getAttribute("ma\
xlength"))),S=i?(f?.selected??String(getSelection()))!=="":!Fe(r)?.collapsed;return{empty:o==="replace"?pl(r,c):!S,split:O&&
ml(r).length>0,mac:vt(),needs_arrow:l,is_block:u,is_code:!i&&(Dt(r)||getComputedStyle(r).fontFamily.includes("monospace"))}}
async function bl({text:t}){return U?.field!==k()?!1:!t.includes(`
`)||!hs(U.field)?He(U.field,t):(U.showsPaste=await fl(U.field,t),U.showsPaste!==null)}function Ag({field:t,boxes:e,split:n},o){
let r=(n?.head.length??0)+o.length,s=[t,...e].map(dl).join("");return t instanceof HTMLInputElement&&!n?.tail&&t.selectionStart===
r&&t.selectionEnd===s.length?s.slice(0,r):s}function Og({field:t,interceptor:e,split:n},o){if(e!==void 0)return`the focu\
s moved to ${e?W(e):"something else"}, and the rest was held back`;let r=B(t)?t.maxLength:-1;return r>=0&&(n?n.head+o+n.
tail:o).length>r?`it takes at most ${r} characters`:"the page dropped or changed the text"}function Cg({field:t,before:e,
mode:n,split:o},r,s){return V(t)?s===(o?o.head+r+o.tail:r):n==="replace"?dn(r,s,e)||Dt(t)&&Mc(r,s):B(t)||!o?vc(r,s,e,o):
Lc(r,new Yt(t).text,o)?!0:Dt(t)&&Nc(r,o,$e(t))}var gs=80;function wl({text:t,settled:e}){if(!U)return!1;U.field.isConnected||
hl(k()),e||(U.interceptor=Mt()?.interceptor);let{field:n,before:o}=U;if(U.showsPaste?.())return!0;if(e&&(!n.isConnected||
!n.checkVisibility()))return!1;let r=Ag(U,t);if(Ui(n,o),Cg(U,t,r))return!0;let s=V(n)?"did not keep the text":`holds "${T(
r,gs)}"`;throw new h("value_rejected",`${s}: ${Og(U,t)}; type what the field accepts`)}function xl(){let t=U?.field;if(!t||
!B(t)||V(t))return null;let e=t.selectionEnd??t.value.length;return e<ms?null:$n(t.value,e-gs,e+gs/2)}async function Sl({node:t,path:e}){let n=A(t),o=()=>e.map(s=>N(...co(D(n),s))).filter(s=>!fe(n,s));if(!o().length)return;
n.scrollIntoView({block:"center",inline:"center",behavior:"instant"}),await _();let[r]=o();if(r===null)throw new h("targ\
et_hidden","is larger than the screen; draw a shorter path, or enlarge the viewport");if(r)throw qt(n,r)}var ko=null,El=t=>ko=
t;function bs(){return ko=null,addEventListener("dragover",El,!0),null}function yl(){if(removeEventListener("dragover",El,
!0),!ko)return null;let{defaultPrevented:t,target:e}=ko;return t||e instanceof Element&&e.matches(":read-write")}var En=!1;
function Al(t){let[e]=t.composedPath();En=t.defaultPrevented||e instanceof Element&&e.matches("[type=file], :read-write"),
En||t.preventDefault()}var Ol=()=>En=!0;function Cl(){return En=!1,addEventListener("drop",Ol,!0),addEventListener("drop",
Al),bs()}function Tl(){return removeEventListener("drop",Ol,!0),removeEventListener("drop",Al),En}var j={},kl="[draggable=true], li, tr, [role=listitem], [role=row], [role=option], [role=treeitem], [role=tab]",vl=3,Ll=.12,
Tg=12,yn=.5;function Nl(t,e){if(t.localName!==e.localName||t.classList[0]!==e.classList[0])return!1;let[n,o]=[D(t),D(e)];
return Math.min(Math.abs(n.width-o.width),Math.abs(n.height-o.height))<vl&&!b(e,t)}function Mg(t,e){let[n,o]=[D(t),D(e)],
r=s=>yn+(Math.abs(s)<vl?0:Math.sign(s)*Ll);return[r(o.left-n.left),r(o.top-n.top)]}var pe=(t,[e,n])=>[t.left+t.width*e,t.
top+t.height*n];function Rg(t){try{return A(t)}catch(e){if(e instanceof h)return null;throw e}}async function Il({node:t,
point:e,source:n}){let o=A(t),r=n?Rg(n):null,s=d(r,p=>p.matches(kl))??r,i=s&&!e?d(o,p=>Nl(s,p)):null,a=s!==null&&i!==null&&
w(i)===w(s),c=s&&{parent:w(s),box:ws(s)},l=o.innerHTML.length;if(j={destination:o,exact:e&&[e[0]+scrollX,e[1]+scrollY],at:[
yn,yn],item:s,peer:i,origin:c,places:Pl(s),content:l},e)return!1;let f=D(o),u=s!==null&&b(s,N(...pe(f,j.at)));if(a&&fe(i,
N(...pe(D(i),j.at)))&&kg(s))Object.assign(j,{destination:i,at:Mg(s,i),content:i.innerHTML.length});else if(!u&&f.width&&
f.height){let{points:p}=await zt({node:t,at:null,point:null,attempt:0,lastTry:!0,reveal:!1}),g=D(o);j.at=[(p[0][0]-g.left)/
g.width,(p[0][1]-g.top)/g.height]}return a}var kg=t=>t.matches(kl)||!(t instanceof SVGElement||getComputedStyle(t).position===
"absolute");function ws(t){let{left:e,top:n,width:o,height:r}=D(t);return new DOMRect(e+scrollX,n+scrollY,o,r)}var _l=t=>[
t.previousElementSibling,t.nextElementSibling];function Pl(t){if(!t)return[];let e=w(t);return[{element:t,parent:e,neighbours:_l(
t),box:ws(t)},...Pl(e)]}function vg(){let t=j.places.find(({element:r,parent:s,neighbours:i})=>w(r)!==s||_l(r).every((a,c)=>a!==
i[c]));if(!t?.element.isConnected||t.element===j.item||b(t.element,j.destination))return;let{element:e,parent:n,box:o}=t;
Object.assign(j,{item:e,origin:{parent:n,box:o},peer:d(j.destination,r=>Nl(e,r))})}function Ml(t){return j.destination.getRootNode().
elementsFromPoint(...t).some(n=>b(j.destination,n))}function Lg(){let{destination:t,exact:e,at:n}=j;if(e)return[e[0]-scrollX,
e[1]-scrollY];if(!t.isConnected||!t.checkVisibility())throw new h("target_hidden","went away once the drag began; take a\
 snapshot");(!Ml(pe(D(t),n))||window!==top)&&(t.scrollIntoView({block:"nearest",inline:"nearest",behavior:"instant"}),Ml(
pe(D(t),n))||t.scrollIntoView({block:"center",behavior:"instant"}));let o=pe(D(t),n);if(N(...o))return o;let{left:r,top:s,
width:i,height:a}=Ct(D(t),innerWidth,innerHeight);return[r+i/2,s+a/2]}function Hl(){let t=j.point=Lg();if(!N(...t))throw new h(
"target_hidden","is off screen once the dragged element is in view; scroll until both show");let e=j.item?.isConnected?pe(
D(j.item),[yn,yn]):[0,0],{width:n,height:o}=D(j.destination),r=[n,o].map(i=>Math.min(Tg,i*Ll*2)),s=t.map((i,a)=>i+Math.max(
-r[a],Math.min(r[a],e[a]-i)));return{points:[N(s[0],s[1])?s:t,t]}}var Rl=1.5;function Ng(t,[e,n]){let{peer:o,origin:r}=j;
if(!o||!r)return!1;let{width:s,height:i}=r.box;return Math.abs(e)<=s*Rl&&Math.abs(n)<=i*Rl?!0:[...w(o)?.children??[]].some(
a=>ke(D(a),...t))}function Bl(){vg();let{destination:t,exact:e,at:n,item:o,point:r}=j;if(j.carriedInto=o&&w(o),e||!r||!t.
isConnected||!t.checkVisibility())return!1;let[s,i]=pe(D(t),n);return!ke(D(t),...r)&&!Ng(r,[s-r[0],i-r[1]])}function Dl(){
let{destination:t,item:e,origin:n,content:o,point:r,carriedInto:s}=j;if(!e?.isConnected||!n||!r||!t.isConnected)return null;
let i=w(e);if(i===n.parent)return fo(n.box,ws(e))<1&&t.innerHTML.length===o?"was let go there, but is where it was; read\
 the page to see whether the drop did anything":null;let a=d(t,f=>b(f,e)),c=a===t||a===i||!a||!b(a,n.parent);if(!i||c||ke(
D(i),...r)||kt(D(e),D(t)))return null;let l=`ended in ${W(i)}, away from the place that was named; take a snapshot`;if(i===
s)throw new h("value_rejected",l);return l}var xs=t=>t instanceof HTMLInputElement&&t.type==="file";function Ig(t){let e=d(t,r=>r instanceof HTMLLabelElement),n=e instanceof
HTMLLabelElement?e.control:null,o=x(t).filter(xs);return[t,n,o.length===1?o[0]:null].find(xs)}function Fl({node:t,names:e}){
let n=A(t),o=Ig(n);if(vo=null,o||addEventListener("click",_g,!0),!o)return{input:null,button:d(n,r=>r.matches("button, a\
[href], input, summary"))!==null};if(fn(o),un(n),o!==n&&Vr(o),e.length>1&&!o.multiple)throw new h("value_rejected","take\
s one file at a time; upload them one by one");return{input:H(o),button:!1,note:Wl(o,e)}}var vo=null;function _g(t){let[
e]=t.composedPath();e instanceof Element&&xs(e)&&(vo=e)}var $l=({names:t})=>vo&&Wl(vo,t);function Wl(t,e){if(t.webkitdirectory)
throw new h("value_rejected","takes a whole folder, and only files can be given; look for a field for files");let n=e.filter(
o=>Pg(o,t.accept));return n.length?`asks for ${t.accept}, which ${n.join(", ")} is not; it was given all the same, so se\
e whether the page took it`:null}var Vl=t=>Hg.get(t.split(".").at(-1)?.toLowerCase()??"");function Pg(t,e){let n=Vl(t),o=e.
toLowerCase().match(/[^\s,]*[./][^\s,]+/g)??[],r=s=>s.startsWith(".")?t.toLowerCase().endsWith(s):!n||n.startsWith(s.replace(
/\*.*/,""));return o.length>0&&!o.some(r)}var Hg=new Map([["png","image/png"],["jpg","image/jpeg"],["jpeg","image/jpeg"],
["gif","image/gif"],["webp","image/webp"],["pdf","application/pdf"],["txt","text/plain"],["csv","text/csv"],["json","app\
lication/json"],["zip","application/zip"]]);function Ul(t){let e=new DataTransfer;for(let{name:n,base64:o}of t)e.items.add(
new File([Wn(o)],n,{type:Vl(n)}));return e}function jl(t,e){return t.files=Ul(e).files,Kn(t),null}var Bg=3;async function Xl({
node:t,files:e}){let{element:n,points:o}=await zt({node:t,at:null,point:null,attempt:0,lastTry:!0,reveal:!1}),[r,s]=o[0],
i={dataTransfer:Ul(e),clientX:r,clientY:s,bubbles:!0,cancelable:!0,composed:!0},a=N(r,s)??n,c=f=>a.dispatchEvent(new DragEvent(
f,i)),l;for(let f=1;;f++){c("dragenter"),l=!c("dragover"),await _();let u=N(r,s)??a;if(u===a||f===Bg)break;a=u}return c(
l?"drop":"dragleave"),l}async function ql(t){let e=t.picks?A(t.node):null,n=e instanceof HTMLOptionElement&&e.closest("select");if(n)return{points:[],
list:H(n)};let{element:o,points:r}=await zt(t);t.guard&&(le(o),at("pointer",o,{...t.guard,checkPress:Dg(t,o,r)}));let{left:s,
top:i,width:a,height:c}=o.getBoundingClientRect();return{points:r,box:[s,i,a,c],stir:Sa(o)}}function Dg({node:t,at:e,point:n},o,r){
let s=r.map(i=>bo(o,N(...i)));return i=>{if(A(t),xt(o))throw new h("target_disabled","is switched off as the pointer arr\
ives");let a=!e&&!n&&bo(o,i);if(a&&!s.includes(a))throw qt(o,a)}}function Gl(){let t=Mt();if(!t||!Ce())return{outcome:"l\
anded"};let{element:e,presses:n,releases:o,clicks:r,interceptor:s,awaitsClick:i}=t;if(!n)return s===void 0?{outcome:"uns\
een"}:{outcome:"missed",detail:t.refusalDetail??Fg(e,s)};let a=!i&&(o>=r||s===void 0);if(!e||a)return{outcome:"landed"};
let c=!e.isConnected||!E(e);return t.openedMenu||Vg(t,e)?{outcome:"landed"}:r===1&&(Wg(e,c)||Ug(t))?{outcome:"landed"}:i&&
t.wasWholeAtRelease&&!xt(e)&&!e.matches(Kl)?{outcome:"landed",detail:"got the press and the release, and was redrawn bef\
ore a click event; see whether it had its effect"}:{outcome:"broken",detail:`was pressed but ${jg(t,e,c)} before the rel\
ease, so the click did not complete; take a snapshot to see what the press did`}}function Fg(t,e){return t?qt(t,e).detail:
`is covered by ${e?W(e):"another frame"}`}var $g="select, [aria-haspopup], [aria-expanded], [role=combobox], [role=optio\
n], [role^=menuitem], [role=tab], [role=slider]",zl=":read-write, textarea, input:not([type=checkbox], [type=radio], [ty\
pe=submit], [type=button], [type=reset], [type=image], [type=file])",Kl="a, button, summary, [role=button], [role=link],\
 [onclick], [type=checkbox], [type=radio], [type=submit]";function Wg(t,e){return d(t,n=>n.matches($g))||t.matches(zl)?!0:
e&&!t.matches(Kl)}function Vg({focused:t,box:e},n){let o=k();return!o||o===t||!o.matches(zl)?!1:b(n,o)||e!==void 0&&kt(e,
o.getBoundingClientRect())}var Ug=({interceptor:t})=>d(t??null,e=>e.matches("[role=menu], [role=listbox]"))!==null;function jg({
awaitsClick:t,box:e,interceptor:n},o,r){if(t)return xt(o)?"was switched off":"was drawn anew";if(r)return"went away";let s=o.
getBoundingClientRect();return s.left!==e?.left||s.top!==e?.top?"moved":`was covered by ${n?W(n):"something else"}`}var Ss=(t,e)=>e?t.scrollHeight-t.clientHeight:t.scrollWidth-t.clientWidth,Xg=1;function Zt(t,e){if(Ss(t,e)<=Xg)return!1;
let n=i=>getComputedStyle(i)[e?"overflowY":"overflowX"],o=n(document.documentElement),r=o==="visible"?document.body:null;
return t===document.scrollingElement?!Oe(r?n(r):o):!(t===document.documentElement||t===r)&&Ae(n(t))}var te=1e9,Qt=class t{constructor(e,n,o){
this.pane=e,this.isVertical=n,this.sign=o,this.isPage=e===document.scrollingElement}static forward(e,n){return new t(e,n,
!n&&getComputedStyle(e).direction==="rtl"?-1:1)}get offset(){return this.sign*(this.isVertical?this.pane.scrollTop:this.
pane.scrollLeft)}spanOf({left:e,top:n,right:o,bottom:r}){let[s,i]=this.isVertical?[n,r]:[e,o];return this.sign>0?{start:s,
end:i}:{start:-i,end:-s}}get view(){let e=this.isPage?new DOMRect(0,0,innerWidth,innerHeight):this.pane.getBoundingClientRect(),
{start:n,end:o}=this.spanOf(e);return{start:n,end:o,size:o-n}}moveBy(e){let n=this.offset;return this.pane.scrollBy({[this.
isVertical?"top":"left"]:e*this.sign,behavior:"instant"}),Math.abs(this.offset-n)}hurryBy(e){let n=this.moveBy(e);return n&&
(this.isPage?document:this.pane).dispatchEvent(new Event("scroll",{bubbles:this.isPage})),n}};function qg(t){let e=Ct(t.getBoundingClientRect(),innerWidth,innerHeight);return K(e)&&b(t,N(e.left+e.width/2,e.top+e.height/
2))?e.width*e.height:0}var Gg=.5;function zg(t){let e=document.scrollingElement,n=N(innerWidth/2,innerHeight/2),o=we()??
d(n,c=>c.matches("[role=dialog], [aria-modal=true]")),r=x(document).filter(c=>c!==e&&Zt(c,t)).map(c=>({element:c,area:qg(
c)})).filter(({area:c})=>c>0).sort((c,l)=>l.area-c.area),s=innerWidth*innerHeight*Gg,i=r.filter(({element:c,area:l})=>l>
s||o&&b(o,c)).map(({element:c})=>c);if(o&&i.length)return i;let a=r.slice(0,1).map(({element:c})=>c);return e&&Zt(e,t)?[
...i,e,...a]:[...i,...a]}var Kg=60,Es=t=>t.clientHeight>=Kg&&(t instanceof HTMLCanvasElement||Oe(getComputedStyle(t).overflow)),
Lo=null,Yg=50;function Yl(t){let e=x(t).slice(0,Yg).map(n=>n.getBoundingClientRect()).map(({left:n,top:o})=>[n,o]);return JSON.
stringify([t.textContent,e])}function Jl({node:t,vertical:e}){let n=A(t),o=d(n,Es)??x(n).find(Es);return o?(Lo={pane:o,look:Yl(
o)},Io(o,e)):null}function Ql(){if(!Lo)return null;let{pane:t,look:e}=Lo;return Lo=null,Yl(t)!==e?!0:t.matches("canvas, \
:has(canvas)")?null:!1}function Jg(t,e){let n=i=>Zt(i,e),o=d(t,n),r=Es(t)?null:o,s=o===t?t:x(t).find(n)??r;return s?[s]:
[]}var Qg=600,Zg=.85,Io=(t,e)=>Math.min(Qg,Zg*(e?t.clientHeight:t.clientWidth)),tb=24;function ys(t,e){let n=t==="up"||t===
"down",o=t==="up"||t==="left"?-1:1;return(e?Jg(A(e),n):zg(n)).map(s=>new Qt(s,n,o))}function Zl({direction:t,node:e,amount:n}){
let o=ys(t,e);for(let r of o){let{pane:s,isVertical:i}=r,a=typeof n=="string"?Qt.forward(s,i).moveBy(n==="end"?te:-te):r.
moveBy(n??Io(s,i));if(a&&Ss(s,i)>tb)return No=r,a}return o.length?0:null}var No=null;function tf({edge:t}){if(!No)return"\
there";let e=Qt.forward(No.pane,No.isVertical),n=t==="end"?1:-1,o=e.moveBy(n*te);return o<=e.view.size?o>1?"moved":"ther\
e":(e.moveBy(-n*o),"grown")}function As({node:t}){let e=getComputedStyle(t),{position:n}=e;if(n==="fixed"||n==="sticky")return"pinned";let o=n==="re\
lative"&&(parseFloat(e.top)||parseFloat(e.left));return n==="absolute"||o||e.transform!=="none"||e.translate!=="none"?"m\
oved":"flow"}function eb(t,e){let n,o=()=>n??=e.direction==="rtl",r;for(let s of t)if(!(!s.box||!K(s.box))){if(r?.box&&da(
s.box,r.box,o)){let i=[As(r),As(s)];if(!i.includes("pinned")&&(i.includes("moved")||/flex|grid/.test(e.display)))return!0}
r=s}return!1}function _o(t,e){let n=t.map(c=>({node:c,box:c instanceof Element?c.getBoundingClientRect():null}));if(n.length<
2||!eb(n,e)||!e.writingMode.startsWith("horizontal")||t.some(c=>c instanceof Text&&c.data.trim()))return n;let o=n.map(c=>c.
box&&K(c.box)?As(c):"pinned"),r=o.filter(c=>c==="moved").length>1;if(!r&&!/flex|grid/.test(e.display))return n;let s=[...n.
keys()].filter(c=>o[c]==="flow"||r&&o[c]==="moved"),i=s.map(c=>n[c].box),a=[...n];return ma(i,e.direction==="rtl").forEach(
(c,l)=>a[s[l]]=n[s[c]]),a}var Po="td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]";function de(t){let e=getComputedStyle(
t);return J.has(t.localName)||e.display==="none"||Tt(t,e)?!1:nt(t)?!0:wt(e,t.getBoundingClientRect())?!1:!Wt(e.position)||
E(t)}var We=t=>t instanceof Element&&de(t),Nt=(t,e=getComputedStyle(t))=>_o($t(t,e),e).map(({node:n})=>n);var ef="input:is([type=checkbox], [type=radio]), [role=checkbox]:empty, [role=radio]:empty, [role=switch]",nb="img[alt],\
 [aria-label], svg:has(> title), progress, meter, [aria-valuenow], [aria-checked]",nf=t=>Vt(t)?"[x]":"[ ]";function of(t){
if(t.matches(ef))return it(t).length?` ${nf(t)} `:"";if(t.localName==="br")return" ";if(!de(t))return"";let e=getComputedStyle(
t);if(!L(t)){let n=rf(t,e);return st(e.display)?n:` ${n} `}return e.visibility!=="visible"?"":` ${Z(t)||(I(t)==="button"?
y(t):"")} `}function rf(t,e){let n=()=>e.visibility==="visible"&&!jt(t,e);return!t.firstElementChild&&!ot(t)&&t.localName!==
"slot"?n()?t.textContent??"":"":Nt(t,e).map(s=>s instanceof Element?of(s):s instanceof Text&&(!s.data.trim()||n())?s.data:
"").join("")}function ob(t){return t instanceof HTMLProgressElement||t instanceof HTMLMeterElement?String(t.value):t.hasAttribute(
"aria-checked")?nf(t):L(t)?"":t.getAttribute("aria-valuetext")??t.getAttribute("aria-valuenow")??y(t,"img")}function An(t){
let e=L(t)||t.matches(ef),n=m(e?of(t):rf(t,getComputedStyle(t)));return n||!t.firstElementChild?n.toWellFormed():m(x(t,nb).
filter(E).map(ob).join(" ")).toWellFormed()}function It(t,e){let n=Number(t.getAttribute(e));return Number.isInteger(n)&&n>0?n:null}function On(t){let e;return()=>e??=
t()}var Os="ul, ol, [role=list], [role=feed], [role=listbox]",af="li, article, [role=listitem], [role=article], [role=option\
]",rb="nav, header, footer, aside, select, [role=navigation], [role=menu], [role=menubar], [role=tablist]",sb=":is(a, b,\
 strong, em, mark):not([class], [itemprop])",Ms=8,ib=.5,Ts=t=>`${t.localName}.${t.getAttribute("itemprop")??t.classList[0]??
""}`;function Ho(t){let e=new Map,n=(o,r,s)=>{let i=Nt(o);if(L(o)||i.some(c=>c instanceof Text&&c.data.trim())){let c=r;
for(;e.has(c);)c+="+";return void e.set(c,{element:o,name:s})}let a="";for(let c of i)!(c instanceof Element)||!de(c)||(c.
localName==="dt"?a=An(c):c.localName==="dd"&&a?n(c,`dd ${a}`,a):i.length===1&&c.matches(sb)?n(c,r,s):n(c,`${r}>${Ts(c)}`,
c.getAttribute("itemprop")??s))};return n(t,"",""),e}var ab=t=>`${t.localName} ${t.getAttribute("role")}`;function Cs(t){
let e=Nt(t).filter(We),o=[...Map.groupBy(e,ab).values()].reduce((u,p)=>p.length>u.length?p:u,[]);if(o[0]?.matches(af))return o;
let r=Map.groupBy(o,u=>u.classList[0]??""),[s,i]=[...r].reduce((u,p)=>p[1].length>u[1].length?p:u,["",[]]),a=new Set(i.slice(
0,Ms).flatMap(u=>[...Ho(u).keys()])),c=u=>[...Ho(u).keys()].some(p=>p&&a.has(p)),l=a.size===1&&a.has(""),f=u=>(u.classList[0]??
"")!==s&&!u.classList.contains(s);return o.filter(u=>!f(u)||(l?i.length<=o.length/2+1:c(u)))}function cf(t){let e=t.slice(
0,Ms),n=e.flatMap(r=>[...Ho(r).keys()]),o=[...Map.groupBy(n,r=>r).values()].filter(r=>r.length>e.length/2);return o.flat().
length>=ib*n.length?o.length:0}function lf(t){let e=Cs(t),n=e[0]&&!e[0].matches(af)?Cs(e[0]):[];return n.length>1&&n.length===
e[0].childElementCount&&n.every(r=>Ts(r)===Ts(n[0]))&&cf(n)>1?e.flatMap(Cs):e}function sf(t){if($(t).filter(o=>o instanceof
Element).length<2||!K(t.getBoundingClientRect())&&getComputedStyle(t).display!=="contents"||$(t).some(o=>o instanceof Text&&
o.data.trim()))return 0;let e=lf(t),n=e.length>1&&!e[0].matches("p, tr, td, option")?cf(e):0;return n>1?e.length*Math.min(
n,Ms):n*e.length/(e.length+1)}function Rs(t){if(t.matches(Os)&&t.querySelector(":scope > li"))return t;let e=s=>{let i=s.
closest(rb);return i&&i!==t&&t.contains(i)},o=[t,...x(t)].map(s=>({list:s,weight:e(s)?0:sf(s)})).reduce((s,i)=>i.weight>
s.weight?i:s);if(o.weight>=1)return o.list;let r=d(t,s=>sf(s)>=1);return r&&!t.matches(Os)?r:o.weight?o.list:d(t,s=>s.matches(
Os))}function ff(t){let e=new Map,n=r=>{let s=[...Ho(r)];for(let[i,{name:a}]of s)e.set(i,a.toWellFormed());return new Map(
s.map(([i,{element:a}])=>[i,An(a)]))};return{root:t,hasColumns:!1,draw:()=>{let r=lf(t).flatMap(s=>{let[i,a]=[s.getBoundingClientRect(),
It(s,"aria-posinset")],c={element:s,box:i,index:a,read:On(()=>n(s))};return!s.firstElementChild&&!s.shadowRoot&&a===null&&
!c.read().size?[]:c});return{rows:r,readNames:()=>e,total:r[0]?It(r[0].element,"aria-setsize"):null,width:null}},isPinned:()=>!1}}function uf(t){let e=t.map(()=>new Map);return t.forEach(({cells:n,group:o},r)=>{let s=0;for(let i of n){for(;i.column===
null&&e[r].has(s);)s++;s=i.column??s;for(let a=r;a<r+i.rowSpan&&a<t.length&&t[a].group===o;a++)for(let c=s;c<s+i.colSpan;c++)
e[a].get(c)?.isShown||e[a].set(c,i);s+=i.colSpan}}),e}function pf(t){let[e,n,o]=[new Set,new Set,new Set];for(let r of t)
for(let[s,i]of r)i.colSpan===1?(i.isShown?e:n).add(s):i.isShown&&r.get(s-1)!==i&&o.add(s);return new Set([...e,...[...o].
filter(r=>!n.has(r))])}var df=t=>t.filter((e,n)=>e&&e!==t[n-1]).join(" / ");function mf(t,e){let n=0;for(let o of e){let r=t[n]===
o?n:t.indexOf(o);r<0&&t.splice(n,0,o),n=(r<0?n:r)+1}return t}var gf="tr, [role=row]",cb="td, th, [role~=cell], [role~=gridcell], [role~=columnheader], [role~=rowheader]",lb=1e3,Bo=2,
fb=150,Do=1e8,bf=t=>t.checkVisibility()||getComputedStyle(t).display==="contents";function wf(t){let e=t.getBoundingClientRect();
if(!K(e)&&!bf(t))return[];let n=K(e)?e:getComputedStyle(t).display==="contents"&&mt(t)[0]||e,o=K(n)&&(n!==e||t.checkVisibility(
{visibilityProperty:!0})),r=t,s=Math.min(lb,It(t,"aria-colspan")??r.colSpan??1),i=It(t,"aria-rowspan")??(r.rowSpan===0?1/0:
r.rowSpan??1),a=It(t,"aria-colindex"),c=On(()=>o?An(t):"");return[{element:t,box:n,isShown:o,column:a&&a-1,colSpan:s,rowSpan:i,
text:c}]}function vs(t,e,n){for(let o of $(t))o instanceof Element&&(n&&o.matches(cb)?n.push(...wf(o)):o.matches(gf)?pb(
o,e):(n?!o.matches("table, [role$=grid], [role=table]"):ub(o))&&vs(o,e,n));return e}function ub(t){let e=getComputedStyle(
t);return e.display==="none"||Tt(t,e)?!1:!wt(e,t.getBoundingClientRect())}function pb(t,e){if(!bf(t))return;let[n,o]=[getComputedStyle(
t),It(t,"aria-rowindex")],r=t.localName==="tr"?t.parentElement:null,s={element:t,group:r,index:o,box:t.getBoundingClientRect(),
cells:[],isShown:!1};e.push(s),vs(t,e,s.cells),!s.cells.length&&!t.querySelector(gf)&&(s.cells=(t.firstElementChild?[...t.
children]:[t]).flatMap(wf)),n.display==="contents"&&(s.box=s.cells.find(i=>i.isShown)?.box??s.box),s.isShown=s.box.height>
1&&n.visibility==="visible"&&!Tt(t,n)}function xf(t,e,n){let o=d(t,r=>{if(r===e)return!0;let s=getComputedStyle(r);return s.
position==="sticky"&&n.some(i=>s[i]!=="auto")});return o===e?null:o}function Sf({element:t,cells:e}){let n=o=>o.element.
matches("[role~=columnheader], th:not([role~=rowheader], [scope^=row])");return t.parentElement?.localName==="thead"?!0:
e.some(n)&&e.every((o,r)=>n(o)||r===0&&!o.text())}function db(t){let e=t.filter(({element:r,cells:s})=>r.parentElement?.
localName==="thead"||s.some(i=>i.element.matches("[role~=columnheader]")));if(e.length)return e;let n=t.filter(r=>r.isShown&&
r.cells.length),o=n.findIndex((r,s)=>!Sf(r)||r.cells.length===1&&n[s-1]?.cells.length>1);return n.slice(0,o<0?1:o)}function mb(t,e){
let n=a=>a.element.querySelector("input, select, button")||!a.text(),o=a=>{let c=new Set([...e].map(a).filter(Boolean)),
l=t.filter(f=>c.has(a(f)));return l.length<t.length?l.filter(f=>!e.has(f)):[]},r=o(a=>a.element.closest("[role=rowgroup]")),
s=o(({element:a})=>a.localName==="tr"?null:a.parentElement);return(r.length||s.length>e.size?r:s).filter(a=>a.cells.every(
n))}function hb(t,e){let n=new Map,o=1/0;for(let c of t.toReversed())o=!c.isShown||getComputedStyle(c.element).position===
"sticky"?o:c.box.top,n.set(c,o);let r=c=>n.get(c),s=t;if(t.some((c,l)=>l&&r(c)<r(t[l-1]))){let c=t.filter(l=>ks(l.element,
e));for(let l of c.length<t.length?c:[]){let f=getComputedStyle(ks(l.element,e)??e).top!=="auto";n.set(l,(f&&!l.element.
closest("tfoot")?-Do:Do)+l.box.top)}s=t.toSorted((l,f)=>r(l)-r(f)||0)}let i=[],a=new Map;for(let c of s){let l=a.get(c.index),
f=l&&c.isShown&&l.element.parentNode!==c.element.parentNode&&(c.index!==null||Math.abs(l.box.top-c.box.top)<Bo);!f&&c.isShown&&
a.set(c.index,c),f?(l.cells.push(...c.cells),c.box.width>l.box.width&&Object.assign(l,{element:c.element,box:c.box})):i.
push(c)}return i}var ks=(t,e)=>xf(w(t),e,["top","bottom"]);function gb({element:t,box:e},n,o,r){let s=getComputedStyle(o).
direction==="rtl"?-1:1,i=s>0?e.left:-e.right;if(!(!b(n.element,t)||xf(t,n.element,["left","right"])))return i+(r?.offset??
0);let c=(d(t,l=>Zt(l,!1))??o).getBoundingClientRect();return i+(i<s*(c.left+c.right)/2?-Do:Do)}function bb(t,e,n){let o=l=>l.
cells.map(f=>({cell:f,place:gb(f,l,e,n)})).sort((f,u)=>f.place-u.place),r=({cells:l})=>l.every(({box:f})=>f.top<l[0].box.
bottom&&f.bottom>l[0].box.top),s=t.reduce((l,f)=>f.cells.length>=l.cells.length?f:l,t[0]),i=s&&r(s)?o(s).flatMap(({cell:l})=>l.
column??[]):[],a=i.filter((l,f)=>i.indexOf(l)===f&&i.lastIndexOf(l)===f),c=a.every((l,f)=>!f||l>a[f-1]);for(let l of t){
if(c&&l.cells.some(g=>g.column!==null))continue;let f=l.element.localName==="tr"&&getComputedStyle(l.element).display===
"table-row",u=l.cells.every(g=>g.element.parentNode===l.element);if(!n&&(f&&u||!r(l))){for(let g of l.cells)g.column=null;
continue}let p=o(l);for(let{cell:g,place:O}of p)Object.assign(g,n?{column:xb(n,O),colSpan:1}:{column:null});l.cells=p.map(
({cell:g})=>g)}}function wb(t,e){for(let n of t.flatMap(o=>o.cells)){if(n.column===null||n.element.localName!=="th")continue;
let{left:o,right:r}=n.box,s=(e?.cells??[]).filter(({box:i})=>Math.abs(i.left-o)<=Bo&&Math.abs(i.right-r)<=Bo);s.length&&
!s.some(i=>i.column===n.column)&&(n.column=s[0].column)}}var hf=new WeakMap;function xb(t,e){let n=hf.get(t)??[];hf.set(
t,n);let o=n.find(r=>Math.abs(r-e)<=Bo);return o===void 0&&n.push(Math.round(e)),o??Math.round(e)}function Sb(t,e,n){let o=e.
flatMap(M=>vs(M,[],null)),r=new Set(db(o)),s=mb(o,r),i=o.filter(M=>!r.has(M)&&!s.includes(M)),[a,c]=[[...r],i].map(M=>hb(
M,t)),l=[...a,...c];wb(a,c[0]),bb(l,t,n);let f=uf(l),u=pf(f.filter((M,v)=>l[v].isShown)),p=M=>new Map([...f[M]].flatMap(
([v,et])=>u.has(v)?[[v,et.text()]]:[])),g=[...a.keys()].filter(M=>a[M].isShown),O=M=>JSON.stringify(M.cells.map(v=>v.text())),
S=M=>{let v=M.cells.length<Math.min(2,u.size)||M.box.height>fb;return M.index===null&&v&&M.cells.every(et=>!et.text())?!0:
Sf(M)&&a.some(et=>O(et)===O(M))},C=c.flatMap((M,v)=>{let{element:et,index:Ge,box:Pn,isShown:Hn}=M;return Hn&&!S(M)?{element:et,
index:Ge,box:Pn,read:On(()=>p(a.length+v))}:[]}),P=Math.max(new Set(g).size,...[...a,...s].map(M=>M.index??0)),F=It(t,"a\
ria-rowcount"),G=F&&F-Math.min(P,(C[0]?.index??1/0)-1);return{rows:C,readNames:()=>{let M=g.map(p);return new Map([...u].
map(v=>[v,df(M.map(et=>et.get(v)??""))]))},total:G,width:It(t,"aria-colcount")}}var Eb=4;function Ls(t){if(!(t instanceof
HTMLTableElement)||(t.tHead?.getBoundingClientRect().height??0)>1)return null;let{width:e}=t.getBoundingClientRect(),n=t.
parentElement;for(let o=0;n&&o<Eb;o++,n=n.parentElement){let r=[...n.querySelectorAll("table")],s=r[r.indexOf(t)-1];if(!s)
continue;return Math.abs(s.getBoundingClientRect().width-e)<=yb&&s.querySelector("th")&&!s.querySelector(":scope > tbody\
 td")?s:null}return null}var yb=20;function Fo(t){let e=[Ls(t)??[],t].flat();return{root:t,hasColumns:!0,draw:n=>Sb(t,e,
n),isPinned:n=>ks(n.element,t)!==null}}var Ab=bt("table grid treegrid"),Ob=60,Ef=5,Ns=t=>Ab.has(I(t)),yf=t=>t instanceof HTMLTableElement&&!!t.querySelector("t\
able")&&![...t.rows].some(e=>e.querySelector(":scope > th"));function Af(t){let e=new Set(x(t,"table, [role]").filter(r=>Ns(
r)&&!yf(r)&&E(r))),n=[...e].filter(r=>!d(w(r),s=>e.has(s))),o=new Set(n.map(Ls));return n.filter(r=>!o.has(r))}function Cb(t){
let{rows:e,readNames:n}=Fo(t).draw(),o=[...n().values()].filter(Boolean),r=o.length?o:[...e[0]?.read().values()??[]];return`${t.
matches("[aria-label], [aria-labelledby], :has(> caption)")?W(t):"table"}: ${T(r.join(", "),Ob)}`}function Of({cards:t}){
let e=document.body??document.documentElement,n=t?[Rs(e)??[]].flat():Af(e);return dt(n).map((o,r)=>({node:o,about:n.length>
1&&r>=Ef?"":t?"list":Cb(n[r])}))}function Cf(t){if(Ns(t)||t.localName==="table")return Fo(t);let e=d(t,i=>Ns(i)&&!yf(i)),
n=t.matches("ul, ol, [role=list], [role=feed], [role=listbox]"),o=n||e&&t.matches("tbody, thead, tr, [role^=row]")?[]:Af(
t);if(o.length>1)throw new h("target_ambiguous",`holds ${o.length} tables; use the ref of one`,o.slice(0,Ef));let r=o[0]??
(n?null:e);if(r)return Fo(r);let s=Rs(t);if(s)return ff(s);throw new h("target_not_found","is no table, grid or list of \
like cards, and holds none; use read for its text")}var Is=null,$o=t=>{Is=t};async function Tf({ms:t,fetching:e}){let n=performance.now()+t,o=Is;if(!o)throw new Error("no j\
ourney has been started");for(;;){let{done:r,value:s}=await o.next(e);if(r&&(Is=null),r||s==="waiting"||performance.now()>=
n)return s}}var Tb=4,Ve=1e3,me=5e3,Mb=1e4,lt=class{since=performance.now();pauses=0;isFetching=!1;hasWaited=!1;get hasDrawn(){
return this.pauses>=Tb}async*pause(e){let n=performance.now()-this.since>(this.isFetching?Mb:e);return this.hasWaited&&n?
!1:(this.hasDrawn?(this.isFetching=yield"waiting",this.hasWaited=!0):(await _(),yield"moving"),this.pauses++,!0)}};var Mf=2e7,Rb=1024,Rf=t=>t.split("#")[0],Cn=()=>[location.origin,location.ancestorOrigins?.[0]].includes("chrome-extensi\
on://mhjfbmdgcfjbbpaeojofohoefgiehjai"),_t=()=>document.contentType==="application/pdf"&&!Cn()?Rf(location.href):null;function Ue(t){
if(!(t instanceof HTMLEmbedElement||t instanceof HTMLObjectElement))return null;let e=t instanceof HTMLEmbedElement?t.src:
t.data;return/^(application\/pdf|$)/i.test(t.type)&&/^(https?|blob|data):/.test(e)?Rf(e):null}var Ps=t=>Ue(t)!==null&&(!!t.
getAttribute("type")||/^[^?]*\.pdf($|\?)/i.test(Ue(t)??"")),kf=()=>[...new Set(x(document,"embed, object").filter(E).flatMap(
t=>Ue(t)??[]))];async function kb(){let t=(Reflect.get(window,"wrappedJSObject")??window).PDFViewerApplication;if(!t||!_t())
return null;let e=t.pdfDocument??await t.pdfLoadingTask?.promise;return e?new Blob([await e.getData()]):null}async function vb(t,e){
let n=await fetch(t,{cache:"force-cache",signal:e}),o=n.ok?n.body?.getReader():null,r=[];for(let s=0;o&&s<=Mf;){let{value:i}=await o.
read();if(!i)break;r.push(i),s+=i.length}return await o?.cancel(),new Blob(r)}var _s=null;async function vf({url:t,mayFetch:e,
ms:n}){let o=i=>Ps(i)&&Ue(i)===t;if(_t()!==t&&!x(document,"embed, object").some(o))return null;let r=_s?.url===t?_s.file:
await kb().catch(()=>null);if(!r&&!e)return"not_fetched";if(r??=await vb(t,AbortSignal.timeout(n)).catch(()=>new Blob),r.
size>Mf)return"too_large";if(/^\s*([<{]|$)/.test(await r.slice(0,Rb).text()))return"unavailable";_s={url:t,file:r};let s=new FileReader;
return s.readAsDataURL(r),await new Promise(i=>s.onloadend=i),{base64:String(s.result).split(",")[1]??""}}var Lf="li, tr, [role=row], [role=listitem]",Lb="[role~=gridcell], [role=columnheader], [role=rowheader]",Nf=/^(pointer|grab|move|zoom-in|\w+-resize)$/;
function If(t,e,n){return t instanceof HTMLLabelElement&&t.control?!1:ye(t)?!t.parentElement?.closest("a[href], button, \
label"):n.inside==="widget"?!1:n.clickable&&Ib(t,n.clickable)?!0:Nf.test(e)&&e!==n.cursor&&!t.closest("label")||t.getAttribute(
"draggable")==="true"||Nb(t)}function Nb(t){let e=t.getAttribute("tabindex");return e!==null&&(/^\d/.test(e)||t.matches(
Lb))}function Ib(t,e){let n=t.nextElementSibling??t.previousElementSibling;if(n?.localName!==t.localName)return!1;if(t.matches(
Lf)){let o=t.closest("ul, ol, menu, table");return e===o||e===t.parentElement||e===o?.parentElement&&e.childElementCount===
1||Pb(t)}return e===t.parentElement&&t.className===n.className&&Hb(t,n)}function _b(t){let e=d(t,n=>getComputedStyle(n).
userSelect!=="auto");return e!==null&&getComputedStyle(e).userSelect==="none"}var Pb=t=>!t.querySelector("a[href], butto\
n, th, [role=columnheader]")&&(_b(t)||t.matches("[tabindex], :has(> [tabindex])")),Hb=(t,e)=>t.getAttributeNames().some(
n=>n.startsWith("data-")&&!n.includes("test")&&e.hasAttribute(n)&&e.getAttribute(n)!==t.getAttribute(n)),Bb=500,Db=40,Fb=4,
$b=300,Wb=.5;function _f(t,e,n){let o=Nf.test(getComputedStyle(t).cursor);if(!n.length)return!o&&t.localName!=="canvas"&&
(t.textContent??"").length>Bb;let r=Pf(t,new Set(n));return r<=0?!0:o?!1:n.some(i=>i.matches(Lf))?!0:n.some(i=>i.matches(
"input:read-write, textarea, [role=combobox]"))&&r<Db&&!t.matches("tr, li")||n.length>Fb||r>$b||e.width*e.height>innerWidth*
innerHeight*Wb}var Vb=500;function Pf(t,e){if(t instanceof Text)return t.data.trim().length;if(!(t instanceof Element)||
e.has(t)||J.has(t.localName)||t instanceof HTMLLabelElement&&t.control||t.matches("[aria-hidden=true], legend"))return 0;
let n=0;for(let o of $(t))if(n+=Pf(o,e),n>Vb)break;return n&&sn(t)?0:n}var Ub="table, pre, [role=row], [role$=cell], [contenteditable]",Bf=t=>t.filter(({box:e})=>e&&e.width>0),jb=t=>Bf([...t.
children].map(e=>({node:e,box:e.getBoundingClientRect()})));function Xb(t,e){return(!t.height||!e.height||t.top<e.bottom-
2&&e.top<t.bottom-2)&&(t.right<=e.left+2||e.right<=t.left+2)}var Hf=t=>t.length>1&&t.every(({box:e},n)=>!n||Xb(t[n-1].box,
e)),Hs=(t,e)=>t.length===e.length&&t.every(({box:n},o)=>{let{left:r,right:s}=e[o].box;return Math.abs(n.left-r)<=2||Math.
abs(n.right-s)<=2});function Df(t){let e=[...t[0].keys()].filter(n=>t.some(o=>o[n].node.textContent?.trim()));return t.length>
1&&e.length>1?e:null}var Ff=(t,e,n)=>({children:t,columns:new Set(n.map(o=>e[o].node))});function qb(t){let e=[];for(let o of t){
if(o.box.height>100)return null;let r=e.at(-1),s=r?.[r.length-1].box;r&&s&&o.box.top<Math.max(s.bottom-2,s.top+2)?r.push(
o):e.push([o])}let n=e.every(o=>Hs(o,e[0]))&&Df(e);return n?e.map(o=>Ff(o,o,n)):null}var Wo=class{lists=new Map;of(e,n,o,r){
let s=o.endsWith("grid");if(r.length<2||!s&&n.height>100||r.some(({node:c})=>c instanceof Text&&c.data.trim()))return null;
let i=Bf(r),a=null;if(Hf(i)){let c=n.height<=100&&this.columnsAround(e,i);a=c?[Ff(r,i,c)]:null}else s&&i.length>1&&r.every(
Gb)&&(a=qb(i));return a&&!e.querySelector(Ub)?a:null}columnsAround(e,n){let o=e.parentElement?.childElementCount===1,r=o&&
e.parentElement||e,s=r.parentElement;if(!s)return null;let i=this.lists.get(s);if(i&&Hs(n,i.model))return i.places;let a=[
n];for(let l=r.nextElementSibling;l&&a.length<30;l=l.nextElementSibling){let f=o?l.firstElementChild:l,u=f?.childElementCount===
e.childElementCount?jb(f):[];if(!Hf(u)||!Hs(n,u))break;a.push(u)}let c=Df(a);return a.length>1&&this.lists.set(s,{model:n,
places:c}),c}},Gb=({node:t,box:e})=>!e||e.width>0||!t.firstElementChild;var $f=.9;function je(t){let{width:e,height:n}=Ct(t,innerWidth,innerHeight);return e>=innerWidth*$f&&n>=innerHeight*$f}function zb(t){
let{backgroundColor:e,opacity:n,backdropFilter:o,position:r}=getComputedStyle(t),s=Number(/(?:^rgba\(.*,|\/) ([\d.]+)\)$/.
exec(e)?.[1]??1)*Number(n);return r==="fixed"&&(s>0&&s<1||o!=="none")}var Wf=[.04,.96],Kb=t=>Wf.some(e=>Wf.some(n=>{let o=N(
e*innerWidth,n*innerHeight);return o&&je(o.getBoundingClientRect())&&t.some(r=>b(r,o))}));function Yb(t){let[e]=lo(Ct(t.
getBoundingClientRect(),innerWidth,innerHeight));return e&&b(t,N(...e))}function Jb({items:t}){let e=t.flatMap(n=>n.kind===
"control"?n.element:[]);for(let n of[innerHeight/2,innerHeight/4]){let o=d(N(innerWidth/2,n),s=>{let i=w(s);return!i||i===
document.body||je(i.getBoundingClientRect())});if(!o||je(o.getBoundingClientRect()))continue;if(d(o,s=>getComputedStyle(
s).position==="fixed")&&e.some(s=>s!==o&&b(o,s)))return o}return null}function Vo(t){let{dialogs:e,layers:n}=t.sightings;
if(!e.length&&!n.length)return null;let o=e.length?we():null;if(o)return o;let r=n.some(zb),s=e.filter(a=>r||a.getAttribute(
"aria-modal")==="true");if(!s.length&&!r)return null;let i=s.findLast(Yb);return i&&je(i.getBoundingClientRect())?i:Kb(n)?
i??(r?Jb(t):null):null}function Vf(t){let e=[...t.querySelectorAll("h1, h2, h3, h4, h5, h6, [role=heading]")].find(E);return y(
t,"dialog")||(e?y(e):"")}var Qb=3;function Ft(t,{scrollport:e,distance:n}){let o=t.top-e.bottom+1,r=e.top-t.bottom+1,s=Math.max(0,t.left-e.right+
1,e.left-t.right+1);return n+Math.max(0,o,Qb*r)+s}var he=(t,{reach:e,isCollapsed:n})=>!n&&kt(t,e),Uf=(t,e)=>he(t,e)&&(!e.
clip||kt(t,e.clip));function jf(t,e,n,o){if(!kt(t,o))return o;let r=(s,i,a)=>Ae(s)?Rt[i]:s==="visible"?o[i]:a(t[i],o[i]);
return{left:r(e,"left",Math.max),top:r(n,"top",Math.max),right:r(e,"right",Math.min),bottom:r(n,"bottom",Math.min)}}function Uo(t,e){
let n=0;for(let{distance:o,cost:r}of t.sort((s,i)=>s.distance-i.distance))if(n+=r,n>e)return o;return 1/0}function Bs(){let t={left:0,top:0,right:innerWidth,bottom:innerHeight};return{scrollport:t,reach:t,distance:0}}function Xf(){
let t=po()-(document.body?.scrollLeft??0),e=[document.documentElement,document.body].some(n=>n&&Oe(getComputedStyle(n).overflowX));
return{scrollport:Bs().scrollport,reach:{...Rt,left:t,top:rn()},clip:e?{...Rt,right:innerWidth}:void 0,distance:0}}function qf(t,e,n,o){
let r=Ft(n,o),s=ua(n,r>o.distance?n:o.scrollport),i=Math.max(1,n.height/(t.clientHeight||n.height||1)),[a,c]=Xn(e)?[t.scrollWidth,
t.scrollHeight]:[t.scrollLeft,t.scrollTop],{overflowX:l,overflowY:f}=e,u={left:l==="visible"?o.reach.left:n.left-a*i,top:f===
"visible"?o.reach.top:n.top-c*i,right:1/0,bottom:1/0},p=n.height>=innerHeight&&f==="hidden",g=jf(n,l,p?"auto":f,o.clip??
Rt);return{scrollport:s,reach:u,clip:g,distance:r,isCollapsed:!he(n,o)}}var Zb=8;function jo(t,e,n){let o=document.createRange();return o.setStart(t,e.index),o.setEnd(t,n.index+n[0].length),o.
getBoundingClientRect()}var tw=500;function ew(t,e,n){let o=t.parentElement;if(!o?.clientWidth||o.scrollWidth>o.clientWidth||
o.getClientRects().length!==1)return null;let{columnCount:r,columnWidth:s}=getComputedStyle(o);if(r!=="auto"||s!=="auto")
return null;let[i,a]=[jo(t,e,e),jo(t,n,n)];if(!i.height||!a.height||a.top<i.bottom)return null;let{left:c,width:l}=o.getBoundingClientRect();
return new DOMRect(c,i.top,l,a.bottom-i.top)}var Gf=(t,{reach:e,clip:n})=>uo(e,t)&&(!n||uo(n,t));function nw(t,e){if(!Gf(
t,e))return!1;let{scrollport:n}=e;return t.bottom<=n.top||t.top>=n.bottom||uo(n,t)}var ow=4;function rw(t,e,{scrollport:n}){
let o=[n.top,n.bottom].find(r=>r>t.top&&r<t.bottom);return o===void 0?null:Math.floor((o-t.top)/t.height*e)}function Ds(t,e,n,o=ow){
if(e.length<=Zb)return e.map(f=>{let u=jo(t,f,f);return u.width||u.height||!f[0].trim()?u:null});let[r,s]=[e[0],e[e.length-
1]],i=e.length>tw?ew(t,r,s):null,a=i&&Gf(i,n)?i:jo(t,r,s);if(!a.width&&!a.height)return e.map(()=>null);if(nw(a,n)){let{
left:f,top:u,right:p}=a,g=a.height/e.length;return e.map((O,S)=>({left:f,right:p,top:u+S*g,bottom:u+(S+1)*g}))}let c=(o>
0?rw(a,e.length,n):null)??e.length>>1,l=(f,u)=>Ds(t,e.slice(f,u),n,o-1);return l(0,c).concat(l(c,c+1),l(c+1))}var qo=400,zf=40,sw=new RegExp(`[^]{1,${qo}}\\S{0,${zf}}`,"g"),iw=new RegExp(`[^\\n]{1,${qo}}\\S{0,${zf}}|\\n`,"g"),aw=200,
Tn=" | ",Fs="\xA0",cw=/\s{2,}|[^\S ]/g;function Kf(t){return t==="table-cell"?Tn:st(t)?"":/^(inline|contents|ruby)/.test(
t)?" ":`
`}function lw(t,e){if(t.length<=qo&&!e)return[{0:t,index:0}];let n=e?iw:sw,o=[];for(let r;r=n.exec(t);)o.push(r);return o}
var Xo=class{constructor(e,n){this.items=e,this.maxCharacters=n?1/0:qo,this.open=null,this.endsInSpace=!1,this.separator=
"",this.spacings=new Map,this.indent="",this.row=null}endLine(){this.open=null,this.indent=""}separate(e){this.row&&e?this.
separator||=" ":e===`
`?this.endLine():e.length>this.separator.length&&(this.separator=e)}startRow(){this.endLine(),this.row={cells:0,bars:0}}startCell(){
this.row?.cells&&this.row.bars++,this.row&&this.row.cells++,this.indent=""}endRow(){this.row=null,this.endLine()}remark(e,n,o,r){
this.separate(" "),this.append(e,n,{node:new Text,offset:0},o,r)}whiteSpaceOf(e,n){let o=this.spacings.get(e);return o===
void 0&&(o=jt(e,n)?null:n.whiteSpace,this.spacings.set(e,o)),o}addSpace(e,n){if(e===" "&&this.open)return this.separate(
" ");let{whiteSpace:o}=n,r=e.slice(e.lastIndexOf(`
`)+1);r!==e&&/^(pre|break-spaces)/.test(o)?this.endLine():this.separate(" "),Qe(o)?this.indent+=r:e.includes(Fs)&&(this.
indent+=e.replace(/[^\u00a0]/g,""))}add(e,n,o,r,{view:s,depth:i}){let a=e.data;if(!/\S/.test(a))return this.addSpace(a,o);
let c=this.whiteSpaceOf(n,o);if(c===null)return;let l=/^(pre|break-spaces)/.test(c),f=l&&Qe(c),u=r.height>0&&r.height<aw&&
a.length<=this.maxCharacters,p=lw(a,l),g=u?[]:p.filter(P=>P[0]!==`
`),O=this.maxCharacters!==1/0,S=u?null:Ds(e,g,O?s:{...s,scrollport:Rt}),C=0;for(let{0:P,index:F}of p){if(P===`
`){this.endLine();continue}let G=S?S[C++]:r;if(!G||!Uf(G,s))continue;let R=P.trimStart();if(R.length<P.length){let M=P.slice(
0,P.length-R.length);this.separate(" "),this.indent+=f?M:M.replace(/[^\u00a0]/g,"")}R&&this.append(f?R:R.replace(cw," "),
n,{node:e,offset:F},Ft(G,s),i)}}append(e,n,o,r,s){let i=this.open,a=this.row?.bars??0,c=this.indent===Fs?"":this.indent&&
this.indent.replaceAll(Fs," ");a?e=`${i&&!this.endsInSpace?" ":""}${"| ".repeat(a)}${c}${e}`:!i||c.length>1&&c===this.indent?
e=c+e:e=(this.endsInSpace?this.separator.trimStart():this.separator)+e,this.separator=this.indent="",this.endsInSpace=e.
endsWith(" "),this.row&&(this.row.bars=0),i&&i.text.length+e.length<=this.maxCharacters?(i.text+=e,i.distance=Math.min(i.
distance,r)):(this.open={kind:"text",text:e,distance:r,depth:s,joins:i!==null,element:n,start:o},this.items.push(this.open))}};var fw="[role=grid], [role=treegrid], [role=table]",uw="[role=row]",pw="[role~=gridcell], [role=cell], [role=columnheade\
r], [role=rowheader], td, th";function Yf(t,e,n){let o=t.every(s=>Number(s.getAttribute(e))>0),r=new Map;for(let s of t){
let i=s.getBoundingClientRect();if(!i.width||!i.height)continue;let a=o?Number(s.getAttribute(e)):Math.round(n(i));r.set(
a,[...r.get(a)??[],s])}return[...r].sort(([s],[i])=>s-i).map(([,s])=>s)}function dw(t){let[e,...n]=t.map(o=>o.getBoundingClientRect());
return n.some(o=>o.top<e.bottom-1&&e.top<o.bottom-1)}function Jf(t){let e=[...t.querySelectorAll(uw)].filter(o=>o.closest(
fw)===t);if(e.every(o=>o.parentElement===e[0].parentElement))return null;let n=Yf(e,"aria-rowindex",o=>o.top).flatMap(o=>o.
length>1&&!dw(o)?o.map(r=>[r]):[o]);return n.some(o=>o.length>1)?n:null}function mw(t,e,n){let o=[],r=0;for(let i of t){
let[a,...c]=i.map(l=>e.get(l)).find(Boolean)??[];if(a){let l=`${o.length?" ":""}${Tn.trimStart().repeat(r)}`;o.push({...a,
text:l+a.text.trim(),joins:o.length>0},...c)}r=a?1:r+1}if(!o.length)return o;let s=Math.min(...o.map(i=>i.distance));return n?
[{...o[0],distance:s,text:o.map(i=>i.text).join("")}]:o.map(i=>({...i,distance:s}))}function Qf(t,e,{isOneRun:n,isRightToLeft:o}){
let r=e.map(f=>f.flatMap(u=>[...u.querySelectorAll(pw)])),s=new Set(r.flat()),i=new Map,a=[],c=1/0;for(let f of t){let u=f.
kind==="text"&&d(f.element,p=>s.has(p));u?(i.set(u,[...i.get(u)??[],f]),c=Math.min(c,a.length)):a.push(f)}let l=r.flatMap(
f=>{let u=Yf(f,"aria-colindex",p=>o?-p.right:p.left);return mw(u,i,n)});return[...a.slice(0,c),...l,...a.slice(c)]}var tu=new Set(["canvas","embed","object","iframe","frame"]),hw=1e4,gw=60,Go=4,bw=40,eu="the pages of a PDF; use read or\
 find for their text, or vision",Zf="a[href], button, [role=button], [role=link], [role=menuitem], [onclick]",$s=t=>`"${T(
t.toWellFormed(),bw)}"`,Ws=t=>t.querySelector("table, [role=grid], [role=table]");function ww(t){let e=y(t,""),n=e?` ${$s(
e)}`:"";if(t instanceof HTMLCanvasElement)return t.clientWidth*t.clientHeight<hw?[]:`what a canvas${n} draws; use ${Ws(t)?
"read for its table, or ":""}vision`;if(Ps(t))return eu;if(t.localName==="embed"||t.localName==="object")return`an embed\
ded document${n}; use vision, or navigate to its address`;let{src:o,contentDocument:r}=t;return/^https?:/.test(o)&&r?.URL===
"about:blank"&&!r.body?.firstChild?`a frame${n} that has not loaded; wait, then take a snapshot`:[]}function xw(t){let e=y(
t);return`any lines of ${e?`the editor ${$s(e)}`:"an editor"} that are out of its view, since its value may be only a pa\
rt; scroll it to read them`}function Sw(t){let e=t.slice(0,gw).flatMap(s=>{let i=s.matches(Zf)?[s]:[...s.querySelectorAll(
Zf)];return i.length&&Ro(s)?i.slice(0,Go):[]});if(!e.length)return[];let o=[...new Set(e.slice(0,Go*Go).map(s=>y(s)))].filter(
Boolean).slice(0,Go);return`controls that show only under the pointer${o.length?`, such as ${o.map($s).join(", ")}`:""};\
 hover over their row or menu first`}function nu({embedded:t,concealed:e,gaps:n,painted:o}){if(_t()||Cn())return[eu];let r=n.
length?["lines that an editor has not drawn, marked [\u2026]; scroll the editor to them"]:[];return[...new Set([t.flatMap(
ww),r,o.map(xw),Sw(e)].flat())]}var Ew=bt("alert alertdialog article banner complementary contentinfo dialog form grid group heading img list main menu \
menubar navigation radiogroup region row search status table tablist tabpanel toolbar tree"),yw=new Set(["flex","grid","\
inline-flex","inline-grid"]),Aw=bt("grid table treegrid"),Ow=bt("cell columnheader gridcell rowheader"),Cw=240,Tw="table\
, pre, [role=row], [contenteditable]",Mw=t=>t.matches(':is([role=presentation], [role=none])[tabindex="-1"]'),Rw=(t,e)=>t.
getAttribute("aria-hidden")==="true"&&Number(e.zIndex)<0,kw=2e3,vw=3,Lw=600;function Nw(){return document.getElementsByTagName(
"*").length>kw?vw*Math.max(innerHeight,Lw):1/0}var ft=class{constructor({whole:e=!1,outline:n=!1,wholeLines:o=!1,skipsText:r=!1,
seeksHosts:s=!1}){this.skipsText=r,this.seeksHosts=s,this.outline=n,this.items=[],this.text=new Xo(this.items,o),this.probeCandidates=
[],this.sightings={dialogs:[],layers:[],embedded:[],concealed:[],gaps:[],painted:[]},this.drawnRows=new Wo,this.rowParts=
new Set,this.isInRowPart=!1,this.hasSkimmed=!1,this.horizon=e?1/0:Nw(),this.fixedView=Bs();let i=Xf();this.pageScope={view:i,
absoluteView:i,cursor:"",inside:"",clickable:null,depth:0,isOnScreen:!1}}from(e){if(!e)return this;pr(document);let n={...this.
pageScope.view,reach:Rt};return this.visit(e,e===document.documentElement?this.pageScope:{...this.pageScope,view:n,absoluteView:n}),
this}visit(e,n,o=e.getBoundingClientRect()){let r=e.localName;if(J.has(r))return;if(r==="area"&&e instanceof HTMLAreaElement)
return this.addField(e,o,n.view,n.depth,!1);let s=getComputedStyle(e),i=s.position,a=this.viewOf(e,i,n),c=Ft(o,a);if(c>this.
horizon&&this.isContentPastHorizon(e,o,a))return this.skim(e);let l=ot(e);l&&(ln.add(l),pr(l));let f=s.display,u=Tt(e,s),
p=s.visibility==="visible";if(L(e)){if(Rw(e,s))return;let Ot=f!=="none"&&p&&!wt(s,o)&&(!u||Hr(e));return this.addField(e,
o,a,n.depth,Ot)}if(f==="none"||u)return n.isOnScreen&&this.sightings.concealed.push(e),this.addWrappedField(e,a,n.depth);
if(r==="br")return this.text.separate(`
`);let g=I(e);if(g==="textbox"&&!Re(o)&&yt(e))return this.addField(e,o,a,n.depth,!1);let O=f==="table-cell"||Ow.has(g),S=O&&
r!=="td"&&r!=="th"?Tn:Kf(f),C=(g==="row"||f==="table-row")&&this.fitsOneLine(e,o);C&&(this.isInRowPart=this.rowParts.has(
e)),C||O&&this.isInRowPart?this.text.startRow():O&&this.text.startCell(),this.text.separate(S);let P=nt(e,r),F=!P&&wt(s,
o,i),G=!a.isCollapsed&&(he(o,a)||!o.width||!o.height),R=p&&G&&!F,M=this.items.length,v={view:a,absoluteView:n.absoluteView,
cursor:s.cursor,inside:n.inside,clickable:n.clickable,depth:n.depth,isOnScreen:R&&c===0},et=R?this.addElement(e,g,o,c,n,
v):null;v.isOnScreen?this.noteSighting(e,r,g,i,o):!R&&n.isOnScreen&&this.sightings.concealed.push(e),F&&this.addWrappedField(
e,a,n.depth),n.inside==="widget"&&o.height>dr&&Ye(e)&&(this.sightings.gaps.push(e),this.text.remark(Ke,e,c,n.depth)),F?v.
view={...a,isCollapsed:F}:!P&&!st(f)&&s.overflow!=="visible"&&(v.view=qf(e,s,o,a)),(i!=="static"||v.view!==n.absoluteView&&
s.transform!=="none")&&(v.absoluteView=v.view);let Pn=F&&(s.clipPath!=="none"||s.clip!=="auto")?[]:_o($t(e,s,f),s),Hn=Aw.
has(g)?this.noteSplitRows(e):null,li=yw.has(f)&&!this.text.row&&!this.outline&&this.drawnRows.of(e,o,f,Pn);if(li)for(let Ot of li)
this.visitDrawnRow(Ot,v);else for(let Ot of Pn)Ot.box?this.visit(Ot.node,v,Ot.box):Ot.node instanceof Text&&p&&!this.skipsText&&
this.text.add(Ot.node,e,s,o,v);if(Hn){let Ot={isOneRun:this.text.maxCharacters===1/0,isRightToLeft:s.direction==="rtl"};
this.text.endLine();for(let Rp of Qf(this.items.splice(M),Hn,Ot))this.items.push(Rp)}let fi=r==="img"&&R&&this.text.row&&
!v.inside&&e.getAttribute("alt")?.trim();fi&&this.text.remark(`[${fi}]`,e,c,v.depth);let ui=O&&R&&Ze(e);ui&&this.text.remark(
`(sorted ${ui})`,e,c,v.depth),C?this.endRow():this.text.separate(S),et&&this.outline&&this.text.endLine(),et?.kind==="co\
ntrol"&&v.inside==="clickable"&&this.dropIfMereContainer(et,M)}endRow(){this.text.endRow(),this.isInRowPart=!1}visitDrawnRow({
children:e,columns:n},o){this.text.startRow();for(let{node:r,box:s}of e)n.has(r)&&this.text.startCell(),s&&this.visit(r,
o,s);this.endRow()}noteSplitRows(e){let n=Jf(e)?.filter(o=>o.every(r=>this.fitsOneLine(r,r.getBoundingClientRect())));for(let o of n?.
flat()??[])this.rowParts.add(o);return n?.length?n:null}fitsOneLine(e,n){return!this.outline&&!this.text.row&&n.height<=
Cw&&!e.querySelector(Tw)}noteSighting(e,n,o,r,s){let{dialogs:i,layers:a,embedded:c}=this.sightings;(o==="dialog"||o==="a\
lertdialog"||n==="dialog")&&i.push(e),Wt(r)&&je(s)&&a.push(e),tu.has(n)&&Re(s)&&c.push(e)}addWrappedField(e,n,o){let r=e.
firstElementChild;r instanceof HTMLInputElement&&this.addField(r,r.getBoundingClientRect(),n,o,!1)}viewOf(e,n,o){return Wt(
n)?Br(e,n)?this.fixedView:n==="absolute"&&e.matches(":modal, [popover]")?this.pageScope.view:o.absoluteView:o.view}isContentPastHorizon(e,n,o){
let{left:r,top:s,right:i,height:a}=n;return a&&Ft({left:r,top:s,right:i,bottom:s+e.scrollHeight},o)>this.horizon}addElement(e,n,o,r,s,i){
let a=X(e,n);if(a&&s.inside==="widget"&&Mw(e))return null;(!a||ut(e))&&this.probeCandidates.push({element:e,box:o,distance:r});
let c=a||!nt(e)&&If(e,i.cursor,s),l=this.kindOf(e,n,c);if(!l||l==="frame"&&!Re(o))return null;let f=l==="control"&&!(o.width&&
o.height)?mt(e)[0]:o;if(!f)return null;let u={kind:l,element:e,role:n,box:f,distance:Ft(f,i.view),depth:s.depth};return(this.
outline||l==="frame")&&this.text.endLine(),this.items.push(u),i.depth++,l==="control"&&(i.inside=a?"widget":"clickable",
i.clickable=a?null:e),u}kindOf(e,n,o){return rt(e)?"frame":o?"control":this.outline&&Ew.has(n)?"group":null}dropIfMereContainer(e,n){
let o=this.items.slice(n+1).flatMap(r=>r.kind==="control"?r.element:[]);_f(e.element,e.box,o)&&this.items.splice(n,1)}addField(e,n,o,r,s){
let i=s&&Re(n)&&he(n,o),a=i?n:it(e).flatMap(mt).at(-1);if(!a||!he(a,o))return;let c=I(e),l=Ft(a,o);!i&&c==="textbox"&&!l&&
this.sightings.painted.push(e),this.text.separate(" "),this.outline&&this.text.endLine(),this.items.push({kind:"control",
element:e,role:c,box:a,distance:l,depth:r})}noteFarHost(e){e.hasChildNodes()&&!ut(e)||!e.checkVisibility()||this.probeCandidates.
push({element:e,box:e.getBoundingClientRect(),distance:this.horizon})}skim(e){this.hasSkimmed=!0,this.seeksHosts&&this.noteFarHost(
e),rt(e)&&Re(e.getBoundingClientRect())&&E(e)&&this.items.push({kind:"frame",element:e,role:"",box:e.getBoundingClientRect(),
distance:this.horizon,depth:0});let n=ot(e),o=n&&!n.querySelector("slot")?n:e;for(let r=o.firstElementChild;r;r=r.nextElementSibling){
let s=getComputedStyle(r),i=s.position==="fixed";if(!i&&!r.firstElementChild&&!rt(r)&&!ot(r)){this.seeksHosts&&this.noteFarHost(
r);continue}!r.checkVisibility()&&s.display!=="contents"||(i?this.visit(r,this.pageScope):this.skim(r))}}};var ou=60,Iw=10,Vs=(t=document.documentElement)=>new ft({whole:!0,wholeLines:!0}).from(t).items;function ru({text:t}){let e=Vs(),
n=m(t);return m(e.map(r=>r.kind==="text"?r.text:"").join(" ")).includes(n)?!0:e.some(({kind:r,element:s})=>r==="control"&&
B(s)&&`${y(s)}
${Z(s)}`.includes(n))}var _w=t=>t.replace(new RegExp("\\p{Nd}+(:\\p{Nd}{2})+([.,]\\p{Nd}+)?","gu"),"");function su(){let t=Vs().
map(n=>n.element.closest("[role=timer], [role=marquee]")?"":n.kind==="text"?n.text:`${n.role} ${Z(n.element)} ${xt(n.element)}`),
e=x(document,"[aria-busy=true]").some(E);return{digest:gi(_w(t.join(`
`))),busy:e}}var Pw=t=>t.matches("[type=submit], [type=reset], [type=button]")?t.getAttribute("value")??y(t):Z(t),zo=null;
function Hw(t,e){let n=new RegExp(xe(m(t)),"giu"),o=[];for(let r of Vs(e)){if(r.kind!=="text"&&!B(r.element))continue;let s=m(
r.kind==="text"?r.text:Pw(r.element));for(let{index:i,0:a}of s.search(n)<0?[]:s.matchAll(n))o.push({run:r,line:s,index:i,
length:a.length})}return o}function Ko({text:t,reveal:e},n){let o=_t();if(o||Cn())return{count:0,snippets:[],pdfs:o?[o]:
[]};let r=l=>e!==null&&l[e]?.run.element.isConnected,s=zo?.text===t&&!n&&r(zo.found)?zo.found:Hw(t,n);zo=e===null&&!n?{text:t,
found:s}:null;let i=e===null?void 0:s[e];i?.run.kind==="text"?Dw(i.run,i.index/i.line.length):i&&Bw(i.run.element,i.index/
i.line.length);let a=e??0,c=s.slice(a,a+Iw).map(({line:l,index:f,length:u})=>$n(l,f-ou,f+u+ou));return{count:s.length,snippets:c,
pdfs:e===null?kf():[]}}function Bw(t,e){t.scrollIntoView({block:"center",inline:"nearest",behavior:"instant"}),t.scrollTo(
{top:e*t.scrollHeight-t.clientHeight/2,behavior:"instant"})}function Dw({element:t,start:{node:e,offset:n},text:o},r){t.
scrollIntoView({block:"center",inline:"nearest",behavior:"instant"});let s=document.createRange(),i=Math.min(e.length,n+
Math.floor(r*o.length));s.setStart(e,i),s.setEnd(e,Math.min(e.length,i+1));for(let a=t;a;a=a.parentElement){let c=a===document.
scrollingElement?new DOMRect(0,0,innerWidth,innerHeight):a.getBoundingClientRect(),{top:l,height:f}=s.getBoundingClientRect();
f&&(l<c.top||l+f>c.bottom)&&a.scrollBy({top:l-c.top-c.height/2,behavior:"instant"})}}var Mn="busy",Us="blank";var js=t=>t.replace(new RegExp("\\p{Nd}+","gu"),"#"),iu=(t,e)=>t&&[...e.texts].every(([n,o])=>t.texts.get(n)===o),ge=class{cleared=new Set;placeholders=new Set(
[Mn]);falseAlarms=0;marksOf({texts:e,sign:n},o){let r=[...e].filter(([,c])=>c),s=r.flatMap(([c,l])=>{let f=`${c} reads ${js(
l)}`;return this.cleared.has(f)?[]:this.placeholders.has(f)||js(o?.texts.get(c)??"")===js(l)?f:[]}),i=r.length?`${r.map(
([c])=>c)} of ${[...e.keys()]}`:Us,a=!!n||2*(s.length+e.size-r.length)>=e.size;return{marks:[i,n??[],s].flat().filter(c=>!this.
cleared.has(c)),isGrave:a}}about(e){let n=new Set,o=!1;return e.forEach((r,s)=>{let i=this.marksOf(r,e[s-1]),a=this.falseAlarms<
(i.isGrave?6:3),c=i.marks.filter(l=>a||l===Us||this.placeholders.has(l));for(let l of c)n.add(l);o||=i.isGrave&&c.length>
0}),{marks:n,isGrave:o,isKnown:[...n].some(r=>this.placeholders.has(r))}}trust(e){e.forEach((n,o)=>{if(!(iu(e[o-1],n)||iu(
e[o+1],n)))for(let r of this.marksOf(n,e[o-1]).marks)r!==Us&&!this.placeholders.has(r)&&this.cleared.add(r)})}clear(e){for(let n of this.
about(e).marks)n!==Mn&&this.cleared.add(n)}conclude(e,n){let o=![...n].some(r=>this.placeholders.has(r));for(let r of e)
(n.has(r)?this.cleared:this.placeholders).add(r);for(let r of n)this.placeholders.delete(r);return n.size&&this.falseAlarms++,
o}};var Fw=2e3;async function*Yo(t,e,n){let o=new lt,r=new Set;for(;;e=n()){let{marks:s,isGrave:i,isKnown:a}=t.about(e);for(let l of s)
r.add(l);let c=i?Fw:Ve;if(!s.size||!(yield*o.pause(a?me:c)))return{rows:e,haveLoaded:t.conclude(r,s)}}}var $w=.5,Ww=3;function Xs(t){let{offset:e}=t,n=[],o=s=>{if(J.has(s.localName))return;let i=B(s)?Z(s):"";for(let c of $(
s))c instanceof Element?o(c):c instanceof Text&&(i+=c.data);let a=i.trim()&&s.getBoundingClientRect();a&&K(a)&&n.push({...t.
spanOf(a),text:i})};o(t.pane);let r=[];for(let{start:s,end:i,text:a}of n.sort((c,l)=>c.start-l.start)){let c=r.at(-1);c&&
Math.abs(c.start-s-e)<1?c.texts.set(c.texts.size,a):r.push({start:s+e,end:i+e,texts:new Map([[0,a]])})}return r}function Rn(t,e){
let n=$w*t.view.size,o=e;return Xs(t).filter(({start:r,end:s})=>s<=e+1||r>o+n?!1:(o=Math.max(o,s),!0))}function qs(t){return t instanceof
Element?J.has(t.localName)?"":B(t)?Z(t):$(t).map(qs).join(""):t instanceof Text?t.data:""}function cu(t,e,n){let o=m(n).
toLowerCase();return(t.toLowerCase().match(new RegExp("[\\p{L}\\p{N}]+","gu"))??[]).every(s=>o.includes(s))&&Ko({text:t,
reveal:0},e).count>0}function lu({text:t,node:e}){let n=e?A(e):document.documentElement;return cu(t,n,qs(n))}var au=t=>[
...t.texts.values()].join();function Vw(t,e,n){let o=new Set(e.map(au)),r=n.findLast(i=>!o.has(au(i))),s=r?t.offset+t.view.
start-r.start:0;s>0&&t.hurryBy(-s-t.view.size/2)}async function*Uw(t,e){let{pane:n}=t;t.isPage||n.scrollIntoView({block:"\
nearest",inline:"nearest",behavior:"instant"});let o=new ge,r="",s=-1,i=()=>{let S=qs(n);return S===r?!1:(r=S,s++,cu(e,n,
S))},a=S=>S.reduce((C,P)=>Math.max(C,P.end),-1/0),c=()=>({start:t.offset+t.view.start,end:t.offset+t.view.end});if(i())return!0;
let l=Rn(t,c().start);o.trust(l);let f=Math.max(a(l),c().start),u=()=>t.isVertical?n.scrollHeight:n.scrollWidth,p=u(),[g,
O]=[p,Xs(t)];for(;;){if(u()>g){let Ge=Xs(t);g=u(),Vw(t,O,Ge),[O,f]=[Ge,Math.max(a(Rn(t,c().start)),c().start)],await _()}
g=Math.min(g,u());let[S,{size:C}]=[Io(n,t.isVertical),t.view],P=f-c().start,F=s>0&&g===p&&P<Ww*C,G=t.hurryBy(F?Math.max(
S,P-(C-S)/2):S)>0,R=s;if(G&&c().end<f){if(await _(),i())return!0;yield"moving";continue}let M=new lt,v=[],et=()=>G?s>0&&
!Rn(t,c().start).length?me:0:Ve;for(;yield*M.pause(M.hasDrawn?et():0);){if(i())return!0;if(v=Rn(t,f),G?v.length&&(s>R||!s):
u()>g)break}if(!G&&u()<=g)return!1;if(s>R&&(v=(yield*Yo(o,v,()=>Rn(t,f))).rows,i()))return!0;f=v.length?a(v):c().end}}async function*jw(t,e){
for(let n of t)if(yield*Uw(n,e))return"found";return"ended"}function fu({text:t,direction:e,node:n}){let o=ys(e,n);return $o(
jw(o,t)),o.length>0}function Jo({root:t},e,n){let o=c=>Zt(c,n),r=e[e.length>>1]?.element,s=d(r?w(r):t,o),i=()=>x(t).find(c=>o(c)&&!e.some(l=>b(
l.element,c))),a=s&&b(t,s)?s:i()??s;return a&&Qt.forward(a,n)}var uu=300;function Qo(t,e){let n=Jo(t,e,!0)?.pane,{root:o}=t,
s=n&&(b(o,n)||n.textContent?.trim()===o.textContent?.trim())&&n!==document.scrollingElement?n.scrollHeight:o.getBoundingClientRect().
height,i=t.hasColumns?[]:[...o.children].filter(u=>u.textContent?.trim()),a=[...e.map(u=>u.box),...i.map(u=>u.getBoundingClientRect()).
filter(K)],c=a.reduce((u,p)=>Math.min(u,p.top),1/0),l=a.reduce((u,p)=>Math.max(u,p.bottom),-1/0),f=Math.max(0,l-c);return!!n&&
s>f+uu&&s>(n?.clientHeight??0)}function Zo(t,e){let n=t.hasColumns&&e.length?Jo(t,e,!1):null;if(!n||n.isPage)return null;
let{element:o}=e[e.length>>1],r=x(o,"td, th, [role*=cell], [role*=header]").filter(a=>a.textContent||a.role),s=r.reduce(
(a,c)=>a+c.getBoundingClientRect().width,0),i=r.reduce((a,c)=>Math.min(a,c.getBoundingClientRect().width||a),1/0);return n.
pane.scrollWidth-s>=Math.min(i,uu)?n:null}function pu(t){let e=new Map;for(let n of t)d(n??null,o=>{e.set(o,{top:o.scrollTop,
left:o.scrollLeft})});return()=>e.forEach((n,o)=>o.scrollTo({...n,behavior:"instant"}))}var du=.6,Xw=.01,qw=.4,be=(t,e)=>t.size>0&&[...t].every(([n,o])=>e.get(n)===o),Xe=class{rows=[];names=new Map;shortfalls=new Set;pinned=[];stops=[
{offset:0,columns:[],doubts:new ge}];lastRead=new WeakMap;stride=1;hasChanged=!1;isNumbered=!1;constructor(e,n){this.sheet=
e,this.maxRows=n,this.drawn=e.draw(),this.down=Jo(e,this.drawn.rows,!0),this.across=Zo(e,this.drawn.rows),this.putBack=pu(
[e.root,this.down?.pane,this.across?.pane])}get offset(){return this.down?.offset??0}look(){this.drawn=this.sheet.draw(this.
across??void 0);let{rows:e}=this.drawn;if(this.isNumbered)return e.filter(o=>o.index!==null).sort((o,r)=>Number(o.index)-
Number(r.index));let n=e.filter(o=>!this.isPinned(o));return n.length?n:e}isPinned(e){return this.sheet.isPinned(e)||this.
down!==null&&!b(this.down.pane,e.element)}take({element:e,index:n,box:o,read:r}){let s=r(),[i,a,c]=[o.top+this.offset-(this.
down?.view.start??0),o.left,o.bottom-o.top],l=this.lastRead.get(e),f=l&&(this.isNumbered?l.index!==n:Math.abs(l.top-i)>c),
p=e.matches("[aria-busy=true], :has([aria-busy=true])")?Mn:f&&be(s,l.texts)?"not yet redrawn":void 0,g={index:n,top:i,left:a,
height:c,texts:s,sign:p};return p||this.lastRead.set(e,g),g}locate(e,n){if(this.isNumbered)return n.findIndex(c=>c.index===
e.index);let o=e.top-this.offset+(this.down?.view.start??0),r=({box:c})=>Math.abs(c.top-o)<e.height/2&&(this.sheet.hasColumns||
Math.abs(c.left-e.left)<1),s=n.findIndex(r);if(s>=0&&be(n[s].read(),e.texts))return s;let i=[...n.keys()].filter(c=>be(n[c].
read(),e.texts)),a=this.rows.slice(-n.length).filter(c=>be(c.texts,e.texts));return i.length===1&&a.length<=1?i[0]:s}adjoins(e,n){
if(this.isNumbered&&Number(n.index)===Number(e.index)+1)return!0;let o=n.box.top-e.box.bottom;return this.isNumbered?Math.
abs(o)<(e.box.bottom-e.box.top)/2&&!this.isPinned(n)&&!this.isPinned(e):o<(this.down?.view.size??1/0)/2}runIn(e){let n=this.
rows.at(-1),o=n?this.locate(n,e):0;if(!e[o])return null;let[r,s]=[o,o+1];for(;r>0&&this.adjoins(e[r-1],e[r]);)r--;for(;s<
e.length&&this.adjoins(e[s-1],e[s]);)s++;return{onward:e.slice(o,s),first:e[r],length:s-r,beyond:e[s]}}retake(e,n){let o=-1;
return e.map((r,s)=>(o=s>0&&n[o+1]&&this.locate(r,[n[o+1]])===0?o+1:this.locate(r,n),n[o]?this.take(n[o]):{...r,texts:new Map,
sign:Mn}))}async*readAt({columns:e,doubts:n},o,r){let s=()=>this.retake(o,this.look());for(let a=new lt,c=1/0;!a.hasDrawn;r=
s()){let l=r.flatMap(f=>e.filter(u=>!f.texts.has(u))).length;if(!l)break;l<c&&([a,c]=[new lt,l]),yield*a.pause(0)}let i=yield*Yo(
n,r,s);return i.haveLoaded||this.shortfalls.add("unloaded"),i.rows.some(a=>[...a.texts.keys()].some(c=>!this.names.has(c)))&&
this.noteNames(),i.rows}noteNames(){for(let[e,n]of this.drawn.readNames())this.names.get(e)||this.names.set(e,n)}async*readAcross(e){
let[n,...o]=this.stops,r=e.map(i=>this.take(i)),s=yield*this.readAt(n,r,r);for(let i of o){this.across?.hurryBy(i.offset-
this.across.offset);let a=yield*this.readAt(i,s,this.retake(s,this.look()));s.forEach((c,l)=>c.texts=new Map([...c.texts,
...a[l].texts]))}return this.stops.reverse(),s}async*surveyColumns(e){let n=[];do{yield"waiting";let o=new ge;o.trust(this.
look().map(r=>this.take(r))),this.noteNames(),n.push({offset:e.offset,columns:[...this.drawn.readNames().keys()],doubts:o})}while(e.
hurryBy(qw*e.view.size));for(let o of n){let r=n.filter(i=>i!==o);o.columns.every(i=>r.some(a=>a.columns.includes(i)))&&
r.length&&(n=r)}this.stops=n,e.hurryBy(n[0].offset-e.offset)&&(yield"waiting")}async*rewind(){let{down:e,across:n,sheet:o}=this,
r=(e?.hurryBy(-te)??0)+(n?.hurryBy(-te)??0)>0;e&&!e.isPage&&e.pane.scrollIntoView({block:"nearest",inline:"nearest",behavior:"\
instant"}),r&&(yield"waiting");let s=e?o.root.getBoundingClientRect().top-e.view.start:0;e&&s>e.view.size/2&&e.hurryBy(s)&&
(yield"waiting");let i=new lt,a=()=>{let[l]=this.look();return l?!r||!e||l.box.top>e.view.start-1&&l.box.top<e.view.end:
!this.drawn.total&&!o.root.matches("[aria-busy=true]")};for(;!a()&&(yield*i.pause(me)););let c=this.look().map(l=>l.index);
this.isNumbered=c.every((l,f)=>l!==null&&(!f||l>Number(c[f-1]))),n&&(yield*this.surveyColumns(n))}stepAfter({onward:e,first:n,
length:o},{view:r}){let{box:s}=e.findLast(l=>!this.isPinned(l))??n,i=s.bottom-s.top,a=o>=this.rows.length?0:Math.max(0,s.
bottom-r.end),c=s.top-Math.max(n.box.top,r.start-a)-(a||!this.isNumbered?i:0);return this.stride*Math.max(c,Math.min(i,r.
size/2))}async*advance(e){let{down:n,sheet:o}=this,r=this.offset;n?.hurryBy(e);let s=!1;this.isNumbered||await _();for(let a=new lt;o.
root.isConnected;){let c=this.look(),l=this.runIn(c);if(l&&l.onward.length>1)return l;n&&a.hasDrawn&&!l&&this.isPastAnchor(
c)&&this.stride>Xw&&(this.stride*=du,e*=du,n.hurryBy(r+e-n.offset),a=new lt);let f=this.rows.length<(this.drawn.total??0)||
!l||i(l.onward[0]);if(n&&l&&a.hasWaited&&!s&&this.goFurther(l,n)&&(a=new lt),!(yield*a.pause(f?me:Ve*Number(this.hasChanged)))){
if(n&&l&&!s&&this.hasChanged&&this.returnToEnd(l,n)){[s,a]=[!0,new lt];continue}return l?.beyond?(this.isNumbered&&this.
shortfalls.add("skipped"),{...l,onward:[l.onward[0],l.beyond]}):(f&&this.shortfalls.add("stuck"),null)}}return this.shortfalls.
add("removed"),null;function i(a){return n?(b(o.root,n.pane)?n.view.start-n.offset+n.pane.scrollHeight:o.root.getBoundingClientRect().
bottom)-a.box.bottom>n.view.size:!1}}isPastAnchor(e){let[n,o]=[this.rows.at(-1),e[e.length>>1]];return!n||!o?!1:this.isNumbered?
Number(o.index)>Number(n.index):this.take(o).top>n.top}goFurther({onward:[e],length:n},o){let r=n>=this.rows.length?te:e.
box.bottom-o.view.start-o.view.size/4;return r>1&&!this.isPinned(e)&&o.hurryBy(r)>0}returnToEnd({onward:[{box:e}]},n){return e.
bottom<n.view.start&&n.hurryBy(e.bottom-n.view.start-n.view.size/2)>0}append(e){let n=this.rows.pop(),o=n&&!be(e[0].texts,
n.texts),r=i=>n&&be(i.texts,n.texts),s=this.rows.slice(-e.length).some(i=>be(e[0].texts,i.texts));o&&(e.some(r)||s)&&this.
shortfalls.add("moved");for(let i of e)this.rows.push(i)}async*run(){yield*this.rewind();let e=new MutationObserver(()=>{
this.hasChanged=!0,e.disconnect()});e.observe(this.down?.pane??this.sheet.root,{subtree:!0,childList:!0});let n=this.look(),
[o,r]=this.pinnedAround(n);this.pinned=o.map(l=>this.take(l));let s=r.map(l=>this.take(l)),i=Qo(this.sheet,n);this.noteNames();
let a=this.runIn(n);a&&!i&&(a.onward=n.slice(0,this.maxRows+1));let c=a?.onward.map(l=>this.take(l))??[];for(i?this.stops[0].
doubts.trust(c):this.stops[0].doubts.clear(c);a&&(this.append(yield*this.readAcross(a.onward)),this.rows.length>this.maxRows&&
this.shortfalls.add("limit"),!(this.rows.length>this.maxRows||this.rows.length===this.drawn.total));)yield"moving",a=yield*this.
advance(this.down?this.stepAfter(a,this.down):0);return e.disconnect(),this.shortfalls.has("limit")||this.rows.push(...s),
"ended"}pinnedAround(e){let{rows:n}=this.drawn,o=new Set(e),r=this.isNumbered?[]:n.filter(i=>!o.has(i)),s=i=>i.box.top<e[0].
box.top;return[r.filter(s),r.filter(i=>!s(i))]}};var kn=null;function mu({node:t,maxRows:e}){let n=Cf(A(t));kn=e?new Xe(n,e):n,kn instanceof Xe&&$o(kn.run())}function hu({
hasColumns:t},e,n){t||(e=e.filter(r=>[...r.values()].some(Boolean)));let o=t?[...n.keys()].sort((r,s)=>Number(r)-Number(
s)):e.reduce((r,s)=>mf(r,s.keys()),[]);return{columns:o.map(r=>n.get(r)??""),rows:e.map(r=>o.map(s=>r.get(s)??""))}}var gu=({
total:t},e)=>t!==null&&t>=e?t:null;function Gw(t){let e=t.draw(),n=e.rows.map(f=>f.read()),o=hu(t,n,e.readNames()),r=gu(
e,o.rows.length),s=r===null?Qo(t,e.rows):r>o.rows.length,a=(e.width===null?t.root.localName!=="table":e.width>o.columns.
length)&&Zo(t,e.rows),c=t.root.matches("[aria-busy=true], :has([aria-busy=true])");return{...o,total:r,shortfalls:[s&&"u\
ndrawn_rows",a&&"undrawn_columns",c&&"unloaded"].filter(Boolean)}}function zw({sheet:t,pinned:e,rows:n,names:o,drawn:r,maxRows:s,
shortfalls:i,putBack:a}){a();let c=[...e,...n].map(f=>f.texts);return c.length>s&&i.add("limit"),{...hu(t,c.slice(0,s),t.
hasColumns?o:r.readNames()),total:gu(r,c.length),shortfalls:[...i]}}function bu(){let t=kn;if(kn=null,!t)throw new Error(
"no table has been started");return t instanceof Xe?zw(t):Gw(t)}var Kw=2e3,Yw=100,Jw=300;function Qw(t){let e=t.currentSrc||t.src;return{src:T(e,e.startsWith("data:")?Yw:Kw),alt:T(t.alt,
Jw).toWellFormed(),width:t.complete?t.naturalWidth:t.width,height:t.complete?t.naturalHeight:t.height}}var wu=({most:t})=>x(
document,"img").slice(0,t).map(Qw);function Zw(t,e){return[...t instanceof HTMLElement?[t.innerText,t.textContent]:[t.textContent],y(t,"generic")].some(o=>m(
o)===e)}function tx(t){let e=t.replaceAll(" ",""),n=[],o=r=>{if(J.has(r.localName)||r.localName==="textarea")return"";let s=n.
length,a=r instanceof HTMLInputElement&&I(r)==="button"?y(r).replace(/\s/g,""):"";for(let l of $(r)){let f="";l instanceof
Element?(f=o(l),f!==""&&getComputedStyle(l).display==="none"&&(f="")):l instanceof Text&&(f=m(l.data).replaceAll(" ","")),
a=a===null||f===null||a.length+f.length>e.length?null:a+f}return a===e&&!n.slice(s).some(E)&&Zw(r,t)&&n.push(r),a};return o(
document.documentElement),n}function ex(t){try{return x(document,t)}catch{throw new h("invalid_request","is not a valid \
CSS selector")}}function Eu(t,e){let n=m(t);return x(document).filter(o=>{let r=I(o);if(!e(o,r))return!1;if(t===null)return!0;
let s=y(o,r),i=s?n.endsWith("\u2026"):Pr(o)||o.matches("[tabindex], [onclick]");return s===n||i&&Sn(o,r,s)===n})}function nx(t){
let e=s=>{let i=new Set;for(let a of s)d(w(a),c=>i.has(c)||!i.add(c));return i},n=new Set(t.filter(Pr)),o=t.filter(s=>n.
has(s)||!d(s,i=>n.has(i))),r=e(o);return o.filter(s=>!r.has(s))}function ox(t){let e=Eu(t,(o,r)=>X(o,r)||o.matches("[ari\
a-label], [aria-labelledby]")),n=e.filter(o=>X(o));return n.length?n:e}function rx(t){let e=["placeholder","aria-placeho\
lder","data-placeholder"],n=m(t),o=x(document,e.map(r=>`[${r}]`).join()).filter(r=>e.some(s=>m(r.getAttribute(s))===n));
return o.filter(r=>!o.some(s=>s!==r&&b(r,s)))}var xu=["data-testid","data-test-id","data-test","data-cy","data-qa"];function sx(t){
let e=x(document,xu.map(o=>`[${o}]`).join());return xu.map(o=>e.filter(r=>r.getAttribute(o)===t)).find(o=>o.length)??[]}
var ix=/\s*[:\uff1a]$/;function ax({role:t,name:e,label:n,text:o}){let r=m(e??n??o);return r?x(document).filter(s=>{let i=I(
s);if(!X(s,i)||t&&i!==t)return!1;let a=y(s,i);if(!a.startsWith(r))return!1;if(o===void 0&&a.replace(ix,"")===r)return!0;
if(!/^(link|button)$/.test(i)||!(s instanceof HTMLElement))return!1;let[c]=s.innerText.trim().split(`
`);return m(c)===r||a===r&&!new RegExp("[\\p{L}\\p{N}]","u").test(c)}):[]}function yu({role:t,name:e=null,label:n,text:o,
css:r,placeholder:s,test_id:i}){if(s!==void 0)return rx(s);if(i!==void 0)return sx(i);if(o!==void 0)return tx(m(o));if(r!==
void 0)return ex(r);if(n!==void 0)return ox(n??e);let a=Eu(e,(c,l)=>l===t?.toLowerCase());return t==="generic"&&e?nx(a):
a}function Gs(t){let e=t instanceof HTMLOptionElement&&!t.hidden?t.closest("select"):null;return it(e??t).length>0}var cx=5,
Su=(t,e)=>t.some(e)?t.filter(e):t;function lx(t,e){if(t.length<2)return t;let n=Vo(new ft({}).from(document.documentElement)),
o=n?Su(t,r=>b(n,r)||fx(r)):t;return e?Su(o,r=>Ai(I(r))):o}function fx(t){let{left:e,top:n,width:o,height:r}=t.getBoundingClientRect();
return b(t,N(e+o/2,n+r/2))}function Au({target:t,field:e=!1,scope:n=null,skip:o=0}){let r=n===null?null:A(n),s=S=>!r||b(
r,w(S)),i=yu(t).filter(S=>s(S)||S===r&&t.text),a=S=>s(S)&&i.every(C=>b(S,C)),c=i.some(Gs)?[]:ax(t).filter(a),l=c.length?
c:i,f=lx(l.filter(Gs),e),u=(f.length?f:l).slice(o,o+cx),p=u.length>1?Mo(u):[],g=dt(u).map((S,C)=>({node:S,about:p[C]?.[1]||
W(u[C])})),O=r?[r,...x(r)].filter(rt).map(Ht):[];return{visible:f.length,hidden:l.length-f.length,candidates:g,frames:O}}
function Ou({point:[t,e]}){let n=N(t,e);if(!n)throw new h("target_not_found",`is outside the viewport (${innerWidth} by ${innerHeight}\
); scroll first`);if(!rt(n))return{node:H(n),point:[t,e]};let o=new DOMMatrix(Ee(n)).inverse().transformPoint({x:t,y:e});
return{frame:Ht(n),point:[o.x,o.y]}}var ux=["data-testid","id","name"];function px(t){return[...t.parentNode?.childNodes??
[]].filter(n=>n instanceof Element).indexOf(t)+1}function dx(t){let e=[],n=[];for(let o=t;o;o=o.parentElement){let r=CSS.
escape(o.localName),s=ux.find(i=>o?.getAttribute(i));if(s){let i=`${r}[${s}="${CSS.escape(o.getAttribute(s)??"")}"]`;e.push(
[i,...n].join(" > "))}n.unshift(`${r}:nth-child(${px(o)})`)}return[...e,n.join(" > ")]}function Cu({node:t}){let e=A(t),
[n,o]=[I(e),y(e)],r=dx(e).map(i=>({css:i}));o&&r.unshift(n==="generic"?{text:o}:{role:n,name:o});let s=i=>{let a=yu(i).filter(
Gs);return a.length===1&&b(e,a[0])};return r.find(s)??null}var Pt="\0",mx=Dn(()=>new RegExp("[\\\\`*[\\]]|(?<![\\p{L}\\p{N}])_|_(?![\\p{L}\\p{N}])|<(?=[a-z/!])","giu")),qe=t=>t.replace(
mx(),"\\$&").replaceAll(Pt,""),Tu="\uFDD0",Mu="\uFDD1",hx=/^([ \ufdd0]*)(#{1,6}(?= |$)|>|[-+](?= |$)|-{2,})/gm,gx=/^((?:[ >\ufdd0]|- |\d+\. )*)\ufdd1/gm,
bx=4;function Ru(t,e){let n=r=>Tu.repeat(r.replaceAll("	"," ".repeat(bx)).length),o=e?t.replace(/(?<=\n)[^\S\n]+|^(?:[^\S\n]{2,}|\t)/g,
n):t.replace(/^\u00a0{2,}/,n).replace(/\s+/g," ");return qe(o).replace(hx,`$1${Mu}$2`)}var ku=t=>tr(t.replace(/\ufdd0+$/gm,
"")).replace(gx,"$1\\").replaceAll(Mu,"").replaceAll(Tu," "),zs=t=>t.replace(/[() ]/g,e=>`%${e.charCodeAt(0).toString(16)}`),
At=t=>`

${t.trim()}

`,tr=t=>t.replace(/[ \t]+\n/g,`
`).replace(/\n{3,}/g,`

`).trim();function vn(t,e,n=e){let[o,r]=[/^\s/.test(t)?" ":"",/\s$/.test(t)?" ":""];return o+e+m(t)+n+r}var wx=6,xx=2;function vu(t,e){
let n="#".repeat(Math.min(wx,e>=1?e:xx));return At(`${n} ${m(t)}`)}var Lu=t=>At(tr(t).replace(/^/gm,"> "));function Nu(t,e){
let n=t.match(/`+/g)??[];return"`".repeat(n.reduce((o,r)=>Math.max(o,r.length+1),e.length))}function Ks(t){let e=Nu(t,"`");
return e+t+e}function er(t){let e=Nu(t,"```");return At(`${e}
${t.trimEnd()}
${e}`)}function Iu(t,e){let n=t.map((o,r)=>{let s=e===null?"- ":`${e+r}. `;return s+o.replace(/\n+/g,`
${" ".repeat(s.length)}`)});return At(n.join(`
`))}function Sx(t){let e=t.map(()=>[]);return t.forEach((n,o)=>{for(let{text:r,rowSpan:s,colSpan:i}of n){let a=m(r).replaceAll(
"|","\\|"),c=0;for(;e[o][c]!==void 0;)c++;for(let l=o;l<Math.min(o+(s||1),t.length);l++)for(let f=0;f<i;f++)e[l][c+f]=f?
"":a}}),e}function Ys(t){let e=Sx(t),n=e.reduce((r,s)=>Math.max(r,s.length),0);if(!n)return"";let o=r=>`| ${Array.from({
length:n},(s,i)=>r[i]??"").join(" | ")} |`;return At([o(e[0]),o(Array(n).fill("---")),...e.slice(1).map(o)].join(`
`))}var Js=!0;function _u({node:t,links:e=!0}){let n=_t();if(n)return["",n];Js=e;let o=t?A(t):document.documentElement;return ku(
Pu(o)).toWellFormed().split(Pt)}function Pu(t){if(!de(t))return"";let[e,n]=[t.localName,I(t)],o=yx(t,e);if(o!==null)return o;
if(/^(table|grid|treegrid)$/.test(n)&&!t.querySelector("table"))return Rx(t);if(e==="ul"||e==="ol")return kx(t);let r=Ex(
t);return r.includes(`
`)?er(r):Mx(nr(t),t,e,n)}function Ex(t){let e=getComputedStyle(t);if(!(/^(pre|nowrap|break-spaces)/.test(e.whiteSpace)&&
e.fontFamily.includes("monospace"))||st(e.display)||t.querySelector("a[href], table, iframe, pre"))return"";let{items:o}=new ft(
{whole:!0,wholeLines:!0}).from(t);return o.flatMap(r=>r.kind==="text"?r.text.replaceAll(Pt,""):[]).join(`
`)}function yx(t,e){if(rt(t))return E(t)?At(Pt+Ht(t)+Pt):"";let n=Ue(t);if(n)return E(t)?At(Pt+n+Pt):"";if((L(t)||t instanceof
HTMLImageElement)&&getComputedStyle(t).visibility!=="visible")return"";if(t.matches("input:is([type=checkbox], [type=rad\
io])"))return t.matches(":checked")?"[x] ":"[ ] ";if(L(t))return Ax(Z(t).replaceAll(Pt,""));if(t instanceof HTMLImageElement)
return Cx(t);if(e==="canvas")return Ox(t);if(Ye(t))return At(Ke);if(e==="br")return`
`;if(e==="hr")return At("---");if(t instanceof HTMLElement&&(e==="pre"||e==="code")){let r=t.innerText.replaceAll(Pt,"");
return e==="pre"?er(r):Ks(r)}return null}function Ax(t){return t.trim().includes(`
`)?er(t):` ${qe(t)===t?t:Ks(t)} `}function Ox(t){let e=E(t)?[...Ws(t)?.querySelectorAll("tr, [role=row]")??[]]:[],n=o=>({
text:qe(o.textContent??""),rowSpan:1,colSpan:1});return Ys(e.map(o=>[...o.querySelectorAll(Po)].map(n)))}function Cx(t){
return t.alt?Js?`![${qe(t.alt)}](${t.src.startsWith("data:")?"":zs(t.src)})`:`[${qe(t.alt)}]`:""}function nr(t){let e=getComputedStyle(
t),[n,o]=["",!1];for(let r of Nt(t,e)){let s="";r instanceof Element?s=Pu(r):r instanceof Text&&(s=Tx(r,t,e)),o&&(s=s.replace(
/^ +/,"")),s&&(o=/\s/.test(s.slice(-1))),n+=s}return n}function Tx(t,e,n){return n.visibility==="visible"&&(!t.data.trim()||
!jt(e,n))?Ru(t.data,Qe(n.whiteSpace)):""}function Mx(t,e,n,o){if(!t.trim())return t&&" ";if(o==="heading")return vu(t,Number(
e.getAttribute("aria-level")??n[1]));if(Js&&e instanceof HTMLAnchorElement&&/^(https?|mailto|tel):/.test(e.href))return vn(
t,"[",`](${zs(e.href)})`);if(n==="blockquote")return Lu(t);if(n==="strong"||n==="b")return vn(t,"**");if(n==="em")return vn(
t,"*");if(n==="del"||n==="s")return vn(t,"~~");let{display:r}=getComputedStyle(e);return st(r)?t:r.startsWith("inline")?
` ${t} `:At(t)}var Hu=t=>Nt(t).flatMap(e=>We(e)?I(e)==="row"?[e]:Hu(e):[]),Bu=t=>Nt(t).filter(We).flatMap(e=>{if(!e.matches(
Po)&&e.querySelector(Po))return Bu(e);let{rowSpan:n=1,colSpan:o=1}=e,r=Ze(e);return{text:nr(e)+(r&&` (sorted ${r})`),rowSpan:n,
colSpan:o}});function Rx(t){let e=Ys(Hu(t).map(Bu)),n=t instanceof HTMLTableElement&&t.caption?At(nr(t.caption)):"";return e&&
n+e}function kx(t){let e=Nt(t).flatMap(n=>We(n)&&tr(nr(n))||[]);return Iu(e,t instanceof HTMLOListElement?t.start:null)}var vx=.5,Lx=.05,Nx=5;function Du({target:t}){let e=t.name??t.label??t.text;if(!e)return[];let r=new ft({whole:!0}).from(
document.documentElement).items.flatMap(({kind:s,element:i})=>{let a=s==="control"?bi(e,Sn(i)):0;return a<vx?[]:{element:i,
score:a+(I(i)===t.role?Lx:0)}}).sort((s,i)=>i.score-s.score).slice(0,Nx).map(({element:s})=>s);return dt(r).map((s,i)=>({
node:s,about:W(r[i])}))}var Ix=300,or=()=>({url:location.href,title:T(document.title.toWellFormed(),Ix)}),Fu=()=>({width:innerWidth,height:innerHeight,
left:scrollX,top:scrollY,page_width:Math.max(innerWidth,document.scrollingElement?.scrollWidth??0),page_height:Math.max(
innerHeight,document.scrollingElement?.scrollHeight??0),pixel_ratio:devicePixelRatio});function $u(t,e,n,o){if(t===null)return null;try{let r=e(t);if(r)return r}catch(r){if(!(r instanceof RangeError))throw r}
throw new h("invalid_request",`knows no ${n} ${JSON.stringify(t)}; give one such as ${o}`)}var _x=t=>Intl.DateTimeFormat.
supportedLocalesOf(t.replaceAll("_","-"))[0];function Px(t){let e=new Intl.DateTimeFormat("en",{timeZone:t}).resolvedOptions().
timeZone;return e.toLowerCase()===t.toLowerCase()||!/^[A-Z]/.test(t)?e:t}var Wu=({locale:t,timezone:e})=>({locale:$u(t,_x,
"locale","de-DE"),timezone:$u(e,Px,"timezone","Asia/Tokyo")});function Uu({characters:t,controls:e,contexts:n,whole:o,outline:r,textless:s,survey:i,node:a,afresh:c}){c&&(Li(),Ci());let l=new ft(
{whole:o&&!i,outline:r,skipsText:i,seeksHosts:o&&i}).from(a?A(a):document.documentElement),f=s?l.items.filter(R=>R.kind!==
"text"):l.items,u=f.filter(R=>R.kind==="text").map(({distance:R,text:M})=>({distance:R,cost:M.length})),p=f.filter(R=>R.
kind==="control").map(({distance:R})=>({distance:R,cost:1})),g=Uo(u,t),O=Uo(p,e),S=f.filter(R=>R.kind==="frame"?!0:!i&&R.
distance<=(R.kind==="control"?O:g));Hx(l.probeCandidates,Math.min(g,O),i);let C=S.filter(R=>R.kind==="control"),P=cl(C,Uo(
p,n)),F=i||a?null:Vo(l),G=S.map(R=>F&&R.kind!=="text"&&b(F,R.element)?{...Vu(R,P),in_modal:!0}:Vu(R,P));return{...or(),items:G,
cut:l.hasSkimmed||S.length<f.length,modal:F&&{node:H(F),name:T(Vf(F).toWellFormed(),xn)},unseen:i?[]:nu(l.sightings),gone:aa()}}
function Hx(t,e,n){let o=t.filter(({element:r,distance:s})=>s<=e&&!(n&&s>0&&r.hasChildNodes())||ut(r));xr(o.sort((r,s)=>r.
distance-s.distance))}function Vu(t,e){let[n,o]=[Math.round(t.distance),t.depth||void 0];if(t.kind==="text")return{far:n,
depth:o,text:t.text.toWellFormed(),joins:t.joins||void 0};let r={kind:t.kind,far:n,depth:o};if(t.kind==="control")return Object.
assign(r,e.get(t));let s=T(y(t.element,t.role==="heading"?t.role:"").toWellFormed(),xn);return t.kind==="group"?{...r,role:t.
role.toWellFormed(),text:s}:{...r,frame:Ht(t.element),text:s,map:Ee(t.element)}}var Bx="bold 12px sans-serif",Qs=14,ju=2,Dx=1,Fx="#fff",Xu="#d00",$x=1.5;async function qu({png:t,zoom:e,marks:n}){let o=await createImageBitmap(
new Blob([Wn(t)])),[r,s]=[o.width,o.height].map(c=>Math.max(1,Math.floor(c*e))),i=new OffscreenCanvas(r,s),a=i.getContext(
"2d");a.drawImage(o,0,0,i.width,i.height),Object.assign(a,{font:Bx,textBaseline:"top",strokeStyle:Xu,lineWidth:$x});for(let c of n)
Wx(a,c);return Vx(await i.convertToBlob())}function Wx(t,{label:e,box:[n,o,r,s]}){let i=o>=Qs?o-Qs:o+s;t.strokeRect(n,o,
r,s),t.fillStyle=Xu,t.fillRect(n,i,t.measureText(e).width+2*ju,Qs),t.fillStyle=Fx,t.fillText(e,n+ju,i+Dx)}async function Vx(t){
let e=new FileReader;return e.readAsDataURL(t),await new Promise(n=>e.addEventListener("loadend",n)),String(e.result).split(
",")[1]}var zu="[aria-busy=true], progress:not([value]), [role=progressbar]:not([aria-valuenow], [aria-valuetext])",Ku='img[src*\
=".gif"]',Yu=4,Ux=64,jx=200,Xx=60,qx=3e4,Zs=new WeakSet,Ju=!1;function Qu(t){let e=[...document.querySelectorAll(`${zu},\
 ${Ku}`)].filter(Ln);Zs=new WeakSet([...t,...e]),Ju=!0}function Ln(t){let{width:e,height:n}=Ct(t.getBoundingClientRect(),
innerWidth,innerHeight);return Math.min(e,n)>1&&E(t)}function Zu(t){let{effect:e}=t;if(Zs.has(t)||!(e instanceof KeyframeEffect)||
!e.target||e.getComputedTiming().endTime!==1/0||t.playState!=="running")return!1;let n=e.getKeyframes().every(s=>/^step/.
test(s.easing)&&!s.transform&&!s.rotate),{width:o,height:r}=e.target.getBoundingClientRect();return!n&&Math.min(o,r)>=Yu&&
Ln(e.target)}function Gx({clientWidth:t,clientHeight:e}){return Math.min(t,e)>=Yu&&Math.max(t,e)<=Ux}var Gu=t=>[...document.
querySelectorAll(t)].filter(e=>!Zs.has(e)&&Ln(e));function tp(t){return Gu(zu).length?!0:t&&(Le().some(Zu)||Gu(Ku).some(
Gx))}function zx(){let t=document.body?.getElementsByTagName("*");if(!t||t.length>jx||document.querySelector("a[href], b\
utton, input")?.checkVisibility())return null;let e=s=>(s.localName==="video"||ut(s)&&!s.shadowRoot&&!s.firstChild)&&Ln(
s),{items:n,sightings:o}=new ft({}).from(document.documentElement);if(o.embedded.length||[...t].some(e))return null;let r=n.
reduce((s,i)=>s+(i.kind==="text"?i.text.length:1/0),0);return r<=Xx?r:null}function ep(t){if(Ju||window!==top||performance.
now()>qx)return!1;let e=t||Le().some(Zu);if(!e&&!document.querySelector("script[src]"))return!1;let n=zx();return e?n!==
null:n===0&&![...document.querySelectorAll("img, svg")].some(Ln)}var ti={subtree:!0,childList:!0,characterData:!0,attributes:!0};var Nn=new Map,Kx=20;function Yx(t){let e=t.target;!t.isTrusted||!(e instanceof HTMLFormElement)||Nn.size>=Kx||Nn.set(e,
t instanceof SubmitEvent?t.submitter:Nn.get(e)??null)}function np(){for(let t of["submit","formdata"])addEventListener(t,
Yx,!0)}function ei(){let t=[...Nn].flatMap(([e,n])=>{let o=s=>n?.getAttribute(`form${s}`)??Element.prototype.getAttribute.
call(e,s);if(o("method")?.toLowerCase()!=="post")return[];let r=o("action")||document.URL;return URL.canParse(r,document.
baseURI)?new URL(r,document.baseURI).href:[]});return Nn.clear(),t}var op=()=>Reflect.get(performance.getEntriesByType("\
navigation")[0]??{},"responseStatus")||null;var Jx=10,rp=200,Qx=t=>"validationMessage"in t?t:x(t,":is(input, select, textarea):invalid")[0]??t,Zx=(t,e)=>t===e||t instanceof
HTMLInputElement&&e instanceof HTMLInputElement&&[t,e].every(({type:n,name:o,form:r})=>n==="radio"&&o&&o===t.name&&r===t.
form);function tS(t){let e=T(Reflect.get(t,"validationMessage")||"Its value is not valid.",rp);if(it(t).length)return e;
let n=y(t)||t.getAttribute("name")||t.id||t.localName;return`${e} (The field ${JSON.stringify(T(n,rp))} is hidden.)`}function sp(){
let t=Zn().filter(e=>e.isConnected&&e.matches(":invalid")).map(Qx).filter((e,n,o)=>o.findIndex(r=>Zx(e,r))===n).slice(0,
Jx);return dt(t).map((e,n)=>({node:e,message:tS(t[n]).toWellFormed()}))}var eS=/^(https?|file|blob|data|about|javascript|filesystem|view-source|chrome[\w-]*|moz-[\w-]+):/,rr=new Set,ap=0;function ip(t,e){
!e.cancelable||e.defaultPrevented||performance.now()-ap>1e4||(e.preventDefault(),rr.add(t))}function cp(){Reflect.get(window,
"navigation")?.addEventListener("navigate",t=>{eS.test(Reflect.get(t,"destination").url)||ip("app",t)}),addEventListener(
"gormes:passkey",t=>{Reflect.get(globalThis,"hasVirtualAuthenticator")||ip("passkey",t)})}function lp(){ap=performance.now(),
rr.clear()}function fp(){let t=[...rr];return rr.clear(),t}var up=700,nS=3,In=new WeakSet,sr=!1,ir=!1;function pp(){Reflect.get(window,"navigation")?.addEventListener("navigate",t=>{
sr||=typeof Reflect.get(t,"downloadRequest")=="string"&&!t.defaultPrevented})}function dp(t){let e=Le();In=new WeakSet(e),
Qu(e),sr=ir=!1,lp(),Zn(),ei(),dispatchEvent(new Event(t?"gormes:resume":"gormes:begin"))}var _n=t=>!dispatchEvent(new Event(
`gormes:${t}`,{cancelable:!0})),ni=()=>_n("timers"),oi=()=>tp(_n("answering")),mp=()=>ep(_n("due")),oS=t=>re(t,e=>addEventListener(
"gormes:idle",e,{once:!0})),rS=()=>Le().filter(t=>Number(t.effect?.getComputedTiming().endTime)<=up&&t.playState==="runn\
ing"&&!In.has(t)&&ho(t)),sS=(t,e)=>re(e,n=>Promise.allSettled(t.map(o=>o.finished)).then(n));async function ri({ms:t,draw:e}){
let n=performance.now()+t,o=()=>n-performance.now(),r,s=new MutationObserver(()=>r=!0);s.observe(document,ti);let i=!Ce()||
!e&&!ni(),a=0;for(;!i&&o()>0;){ni()&&await oS(Math.min(o(),Yn)),r=!1,await _();let c=document.activeViewTransition;if(c&&
!In.has(c)){In.add(c),await re(o(),f=>c.updateCallbackDone.then(f,f));continue}let l=rS();l.length&&await sS(l,Math.min(
o(),up));for(let f of l)In.add(f);l.length||ni()||(i=!r||++a>nS&&!_n("animating"),i&&(!ir&&oi()||mp())&&(i=!1,await si({
ms:Math.min(o(),Yn)})))}return s.disconnect(),ir||=!i&&oi(),i}async function si({ms:t}){let e;return await re(t,n=>{e=new MutationObserver(
n),e.observe(document,ti)}),e?.disconnect(),await _(),null}function iS(t){document.addEventListener("readystatechange",()=>{
document.readyState==="complete"&&yr(0,t)})}async function hp({ms:t,draw:e,loads:n}){let o=performance.now()+t,r=document.
readyState==="interactive"&&/^about:\w*error/.test(document.documentURI);n&&document.readyState!=="complete"&&!r&&await re(
t,iS);let s=await ri({ms:o-performance.now(),draw:e}),i=sr;sr=!1;let a=document.readyState==="loading",c=_n("overdue")||
s&&ir&&oi(),l=!s&&mp(),[f,u]=[fp(),sp()],[p,g]=[ei(),n?op():null];return{quiet:s,parsing:a,starting:l,downloading:i,overdue:c,
declined:f,invalid:u,posted:p,status:g}}var ii={i8:"Int8Array",ui8:"Uint8Array",ui8c:"Uint8ClampedArray",i16:"Int16Array",ui16:"Uint16Array",i32:"Int32Array",ui32:"\
Uint32Array",f32:"Float32Array",f64:"Float64Array",bi64:"BigInt64Array",bui64:"BigUint64Array"},ai={undefined:void 0,null:null,
NaN:NaN,Infinity:1/0,"-Infinity":-1/0,"-0":-0},gp=t=>btoa(Array.from(t,e=>String.fromCharCode(e)).join("")),bp=t=>Uint8Array.
from(atob(t),e=>e.charCodeAt(0)).buffer;function ar(t,e=new Map){let n=Object.keys(ai).find(a=>Object.is(ai[a],t));if(n)
return{v:n};if(typeof t=="bigint")return{bi:String(t)};if(typeof t!="object")return t;if(e.has(t))return{ref:e.get(t)};let o=Object.
prototype.toString.call(t).slice(8,-1),r=Object.keys(ii).find(a=>ii[a]===o);if(r)return{ta:{b:gp(new Uint8Array(t.buffer,
t.byteOffset,t.byteLength)),k:r}};if(o==="ArrayBuffer")return{ab:{b:gp(new Uint8Array(t))}};if(o==="Date")return{d:t.toJSON()};
if(o==="RegExp")return{r:{p:t.source,f:t.flags}};let s=e.size+1;e.set(t,s);let i=a=>ar(a,e);if(o==="Array")return{a:Array.
from(t,i),id:s};if(o==="Set")return{set:Array.from(t,i),id:s};if(o==="Map")return{map:Array.from(t,([a,c])=>[i(a),i(c)]),
id:s};if(o==="Object")return{o:Object.entries(t).map(([a,c])=>({k:a,v:i(c)})),id:s};throw new TypeError(`a ${o} cannot b\
e saved`)}function ee(t,e=new Map){if(typeof t!="object"||t===null)return t;if("v"in t)return ai[t.v];if("bi"in t)return BigInt(
t.bi);if("ref"in t)return e.get(t.ref);if("ta"in t)return new(Reflect.get(globalThis,ii[t.ta.k]))(bp(t.ta.b));if("ab"in t)
return bp(t.ab.b);if("d"in t)return new Date(t.d??NaN);if("r"in t)return new RegExp(t.r.p,t.r.f);let n=t.a?[]:t.set?new Set:
t.map?new Map:{};e.set(t.id,n);for(let o of t.a??[])n.push(ee(o,e));for(let o of t.set??[])n.add(ee(o,e));for(let[o,r]of t.
map??[])n.set(ee(o,e),ee(r,e));for(let{k:o,v:r}of t.o??[])Object.defineProperty(n,o,{value:ee(r,e),enumerable:!0,writable:!0,
configurable:!0});return n}var aS=5e6,cS=3e3;function xp(t,e){return new Promise((n,o)=>{let r=indexedDB.open(t,e?.version),s=!1;setTimeout(()=>{s=
!0,o(new Error(`${t} is in use`))},cS),r.onupgradeneeded=()=>e&&!s?fS(r.result,e):r.transaction?.abort(),r.onsuccess=()=>s?
r.result.close():n(r.result),r.onerror=()=>o(r.error)})}var wp=({keyPath:t})=>typeof t=="string"?{keyPath:t}:t?{keyPathArray:[
...t]}:{};function lS(t,e){let n=Array.from(t.indexNames,r=>{let s=t.index(r);return{name:r,unique:s.unique,multiEntry:s.
multiEntry,...wp(s)}}),o={name:t.name,autoIncrement:t.autoIncrement,indexes:n,records:[],...wp(t)};return new Promise((r,s)=>{
let i=t.openCursor();i.onerror=()=>s(i.error),i.onsuccess=()=>{let a=i.result;if(!a)return r(o);try{let c={valueEncoded:ar(
a.value),...t.keyPath===null&&{keyEncoded:ar(a.key)}};e.room-=JSON.stringify(c).length,o.records.push(c)}catch{e.lacksRecords=
!0}e.room<0?s(new RangeError("too large")):a.continue()}})}async function Sp(){let t={saved:[],incomplete:[]},e=await Promise.
resolve().then(()=>indexedDB.databases()).catch(()=>[]),n=aS;for(let{name:o=""}of e){let r={room:n,lacksRecords:!1},s;try{
s=await xp(o);let i=[];for(let a of s.objectStoreNames)i.push(await lS(s.transaction(a).objectStore(a),r));t.saved.push(
{name:o,version:s.version,stores:i}),n=r.room}catch{r.lacksRecords=!0}s?.close(),r.lacksRecords&&t.incomplete.push(o)}return t}
function fS(t,{stores:e}){for(let{name:n,autoIncrement:o,keyPath:r,keyPathArray:s,indexes:i}of e){t.objectStoreNames.contains(
n)&&t.deleteObjectStore(n);let a=t.createObjectStore(n,{autoIncrement:o,keyPath:s??r});for(let{name:c,keyPath:l="",keyPathArray:f,
unique:u,multiEntry:p}of i)a.createIndex(c,f??l,{unique:u,multiEntry:p})}}function uS(t,{name:e,records:n}){let o=t.transaction(
e,"readwrite");for(let r of n){let s="valueEncoded"in r?ee(r.valueEncoded):r.value;o.objectStore(e).put(s,"keyEncoded"in
r?ee(r.keyEncoded):r.key)}return new Promise((r,s)=>{o.oncomplete=r,o.onabort=()=>s(o.error)})}async function Ep(t){let e=[];
for(let n of t){let o;try{o=await xp(n.name,n);for(let r of n.stores)await uS(o,r)}catch{e.push(n.name)}o?.close()}return e}function yp(t){if(!location.protocol.startsWith("http"))return[];try{return Object.entries(t())}catch{return[]}}async function Ap(){
let{saved:t,incomplete:e}=await Sp();return{stored:{origin:location.origin,local_storage:yp(()=>localStorage),session_storage:yp(
()=>sessionStorage),indexed_db:t.length?JSON.stringify(t):""},incomplete:e}}async function Op({origin:t,items:e=[],sessionItems:n=[],
databases:o=""}){if(t!==location.origin)return[];for(let[r,s]of e)localStorage.setItem(r,s);for(let[r,s]of n)sessionStorage.
setItem(r,s);return o?Ep(JSON.parse(o)):[]}var pS={begin:({scrolls:t,resumes:e=!1})=>{Mt(),t&&le(null),dp(e)},pause:si,rest:hp,settle:ri,contentDigest:su,find:Ko,images:wu,
markdown:t=>cr(()=>_u(t)),origin:()=>self.origin,pageInfo:or,pdfAddress:_t,pdfFile:vf,redraw:qu,scan:t=>cr(()=>Uu(t)),setListening:({
probes:t})=>Ii(t),shows:ru,spellRegion:Wu,viewport:Fu,holdEdge:tf,revealText:lu,startSeeking:fu,startTable:mu,tableCandidates:Of,
takeTable:bu,travel:Tf,lastingTarget:Cu,locate:Au,locateAt:Ou,locateFocus:La,nearMatches:Du,disarm:()=>{Mt()},refuseInput:({
input:t,ms:e})=>at(t,null,{ms:e}),acceptsDrop:yl,aim:ql,dropOutcome:Dl,dropPoints:Hl,hasDropShifted:Bl,hasWheelMoved:Ql,
lift:gc,planDrop:Il,pointerVerdict:Gl,scroll:Zl,showPath:Sl,watchDrop:bs,watchWheel:Jl,checkStaged:Qa,commitStaged:Ja,focus:Na,
focusIsPlain:Ia,focusedPassword:_a,focusThief:va,holdSecret:({node:t})=>Ei(A(t)),isPasswordField:({node:t})=>ur(A(t)),inspect:Ec,
inspectAndAim:Ac,leftOnLine:Hc,offerPaste:Bc,openedEditor:pc,pasteAtCaret:bl,readBack:wl,readDisplay:Dc,redrawnToggle:Sc,
stageChoice:Ya,stageValue:Ga,stageLastStep:za,startPainting:Pc,startTyping:gl,unlistedEdit:xl,checkChoice:lc,excuseMissing:sc,
isPickerAsFound:ac,noteMarks:cc,pickerState:tc,seekOption:nc,startChoosing:Za,surplusOption:ic,checkSelected:Jc,countText:zc,
locateText:Kc,selectText:Yc,checkChooser:$l,dropFiles:Xl,readStorage:Ap,tookFileDrop:Tl,uploadRoute:Fl,watchFileDrop:Cl,
writeStorage:Op};async function Tp(t,e){try{return{value:await pS[t](e)??null}}catch(n){if(!(n instanceof h))throw n;return{
refusal:{code:n.code,detail:n.detail.toWellFormed(),nodes:dt(n.elements)}}}}var ci=()=>({probes:Ni(),frames:Ti()}),Cp=[];
function Mp(t,e){e&&vi();let{probes:n,frames:o}=ci(),r=a=>a.map(([c])=>c),s={probes:r(n),frames:r(o),has_more:ki()},i=[...n,
...o].map(([,a])=>a);return Cp.splice(0,1/0,JSON.stringify(t),JSON.stringify(s),...i),Cp}pp();jr();Qn(window);cp();np();Object.defineProperty(globalThis,"gormes",{value:{call:Tp,takeLookups:ci,withLookups:Mp,adoptRoots:_i,
elementOf:A,frameElement:jn,giveFiles:jl}});
})();
