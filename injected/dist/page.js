(()=>{'use strict';if(Object.hasOwn(globalThis,'gormes'))return;
var J=new Set("script style noscript template head title desc defs symbol metadata datalist".split(" "));var L=t=>t instanceof
HTMLInputElement||t instanceof HTMLSelectElement||t instanceof HTMLTextAreaElement;var B=t=>t instanceof HTMLInputElement||
t instanceof HTMLTextAreaElement;var rt=t=>t.localName==="iframe"||t.localName==="frame";var ut=t=>t.localName.includes(
"-");var Lp=new Set(["html","body","frameset","svg"]);var nt=(t,e=t.localName)=>Lp.has(e)&&(t===document.body||t===document.
documentElement);var Q=t=>t instanceof HTMLElement&&t.isContentEditable&&t!==document.documentElement&&(t===document.body||
!t.parentElement?.isContentEditable);var li=[];var Hn=false;function sr(t){if(Hn)return t();Hn=true;try{return t()}finally{Hn=false;for(const e of li)e.clear()}}
function z(t){const e=new Map;li.push(e);return n=>{if(!Hn)return t(n);let o=e.get(n);if(o===void 0)e.set(n,o=t(n));return o}}var Bn=new WeakMap;var ot=t=>t.shadowRoot??Bn.get(t);var Np="localName matches closest contains parentNode parentElement\
 firstChild nextSibling firstElementChild shadowRoot nextElementSibling previousElementSibling getAttribute getAttribute\
Names hasAttribute querySelector classList querySelectorAll getBoundingClientRect getClientRects getRootNode getAnimatio\
ns checkVisibility textContent".split(" ");var ar=t=>t instanceof HTMLFormElement&&Ip(t);var Ip=z(t=>Np.some(e=>Object.hasOwn(
t,e)));var ir=(t,e)=>Reflect.get(Node.prototype,e,t);var w=z(t=>{const e=t.parentNode;if(ar(e))return ir(e,"parentNode");
if(e instanceof ShadowRoot)return e.host;if(!(e instanceof Element))return null;if(e.shadowRoot)return t.assignedSlot??e;
const n=Bn.get(e)?.querySelectorAll("slot")??[];for(const o of n)if(o.assignedNodes().includes(t))return o;return e});function $(t){
const e=t instanceof HTMLSlotElement?t.assignedNodes():[];if(e.length)return e;const n=[];const o=ot(t)??t;for(let r=o instanceof
HTMLFormElement?ir(o,"firstChild"):o.firstChild;r;){if(ar(r)){if(Element.prototype.checkVisibility.call(r))n.push(...$(r));
r=ir(r,"nextSibling")}else{n.push(r);r=r.nextSibling}}return n}var _p=new Set("iframe frame canvas video audio object pr\
ogress meter".split(" "));function $t(t,e,n){const o=n!=="inline"||!(t instanceof HTMLElement);if(o&&e.contentVisibility===
"hidden"||_p.has(t.localName))return[];const r=$(t);const s=t instanceof HTMLDetailsElement&&!t.open;return s?r.filter(i=>i.
nodeName==="SUMMARY").slice(0,1):r}function d(t,e){while(t&&!e(t))t=w(t);return t}var b=(t,e)=>d(e,n=>n===t)!==null;function x(t,e="\
*",n=[]){const o=t instanceof Element&&ot(t);if(o)x(o,e,n);for(const r of t.querySelectorAll("*")){if(ar(r))continue;if(e===
"*"||r.matches(e))n.push(r);const s=ot(r);if(s)x(s,e,n)}return n}function k(){let t=document.activeElement;for(let e;t&&
(e=ot(t)?.activeElement);)t=e;return t}var Ee=()=>d(k(),t=>t.matches("dialog:modal"))??[...document.querySelectorAll("di\
alog:modal")].at(-1);var m=t=>(t??"").replace(/[\u200b\u00ad]/g,"").replace(/\s+/g," ").trim();var T=(t,e)=>t.length>e?`${t.slice(0,e-1).toWellFormed()}\
\u2026`:t;var fi=300;function ui(t,e){const n=/(?<!\S)\S*$/.exec(t.slice(Math.max(0,e-fi),e))?.[0]??"";const o=/^\S*/.exec(
t.slice(e,e+fi))?.[0]??"";return n&&o&&(n+o).includes("://")?[n.length,o.length]:[0,0]}function Dn(t,e,n){const o=e>0?e-
ui(t,e)[0]:0;const r=n+ui(t,n)[1];return`${o>0?"\u2026":""}${t.slice(o,r).toWellFormed()}${r<t.length?"\u2026":""}`}var Se=t=>t.
replace(/[\\^$.*+?()[\]{}|/]/g,"\\$&");function di(t){let e=2166136261;for(let n=0;n<t.length;n++)e=Math.imul(e^t.charCodeAt(
n),16777619);return e>>>0}var Fn=t=>Uint8Array.from(atob(t),e=>e.charCodeAt(0));var pi=.6;function mi(t,e){const[n,o]=[t,
e].map(i=>i.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N}]/gu,"")).sort((i,a)=>i.length-a.length);if(!n)return 0;
if(n===o)return 1;if(n.length===1)return 0;if(o.includes(n))return pi+(1-pi)*n.length/o.length;const[r,s]=[n,o].map(i=>new Set(
Array.from({length:i.length-1},(a,c)=>i.slice(c,c+2))));return 2*[...r].filter(i=>s.has(i)).length/(r.size+s.size)}function hi(t,e){
const n=new Map;for(const o of t)n.set(T(o,e),(n.get(T(o,e))??new Set).add(o));return t.map(o=>{const r=T(o,e);let s=0;for(const a of n.
get(r)??[]){if(a===o)continue;let c=0;while(o[c]===a[c])c++;s=Math.max(s,c)}if(!s)return r;const i=Math.max(o.lastIndexOf(
" ",s)+1,s-Math.floor(e/4));return T(T(o,Math.floor(e/2))+o.slice(i).toWellFormed(),e)})}var bt=t=>new Set(t.split(" "));var Pp=bt("button checkbox combobox link listbox menuitem menuitemcheckbox menuitemradio\
 option radio searchbox slider spinbutton switch tab textbox treeitem");var gi={article:"article",aside:"complementary",
blockquote:"blockquote",button:"button",details:"group",dialog:"dialog",fieldset:"group",figure:"figure",footer:"content\
info",form:"form",h1:"heading",h2:"heading",h3:"heading",h4:"heading",h5:"heading",h6:"heading",header:"banner",hr:"sepa\
rator",img:"img",li:"listitem",main:"main",menu:"list",meter:"meter",nav:"navigation",ol:"list",optgroup:"group",option:"\
option",output:"status",p:"paragraph",progress:"progressbar",search:"search",summary:"button",table:"table",td:"cell",textarea:"\
textbox",th:"columnheader",tr:"row",ul:"list"};var Hp={button:"button",checkbox:"checkbox",color:"button",file:"button",
image:"button",number:"spinbutton",radio:"radio",range:"slider",reset:"button",search:"searchbox",submit:"button"};function I(t){
const e=t.getAttribute("role");const n=e&&m(e).toLowerCase().split(" ")[0];const o=n==="none"||n==="presentation";if(n&&
!o)return n;const r=t.localName;if(r==="input"&&t instanceof HTMLInputElement)return Hp[t.type]??(t.list?"combobox":"tex\
tbox");if(r==="select"&&t instanceof HTMLSelectElement)return t.multiple||t.size>1?"listbox":"combobox";if((r==="a"||r===
"area")&&t.matches("[*|href]"))return"link";if((r==="body"||t.hasAttribute("contenteditable"))&&Q(t))return"textbox";if(r===
"section"&&t.matches("[aria-label],[aria-labelledby]"))return"region";const s=Object.hasOwn(gi,r)?gi[r]:void 0;return s&&
(!o||s==="button")?s:"generic"}var q=(t,e=I(t))=>Pp.has(e)||L(t)||t.hasAttribute("contenteditable")&&Q(t)||t instanceof HTMLMediaElement&&
t.controls;var cr=new WeakSet;function lr(t){if(!B(t))return false;const e=/^(disc|circle|square)$/.test(getComputedStyle(t).getPropertyValue(
"-webkit-text-security"));const n=[t.name,t.id].some(o=>/(password|passwd|passphrase)\]?$/i.test(o))&&t.type==="text";if(e||
n||t.type==="password"||/(current|new)-password/.test(t.autocomplete))cr.add(t);return cr.has(t)}var bi=new WeakSet;var wi=t=>void bi.
add(t);var V=t=>bi.has(t)||lr(t);function fr(t){for(const e of t.querySelectorAll("input[type=password]"))cr.add(e)}var Ke="\
[\u2026]";var ur=100;var Ye=t=>!t.firstChild&&t.localName==="div"&&t.clientHeight>ur&&Boolean(t.parentElement?.isContentEditable)&&
t.parentElement?.childElementCount!==1;var pr=t=>t.matches("style, [aria-hidden=true], [data-slate-placeholder]");function ye(t,e=false){
const n=$(t).map(o=>{if(o instanceof Text)return o.data;if(e&&o instanceof Element&&Ye(o))return`
${Ke}
`;if(!(o instanceof Element)||pr(o))return"";const{display:r}=getComputedStyle(o);if(r==="none")return"";const s=ye(o,e);
return r==="inline"&&o.localName!=="br"?s:`
${s}
`});return n.join("").replace(/\n+/g,"\n").replace(/[\u200b\ufeff]/g,"")}function $n(t){const e=$(t).map(n=>{if(n instanceof
Text)return n.data;if(!(n instanceof Element)||n.matches(Bp))return"";const{display:o}=getComputedStyle(n);if(o==="none")
return"";return o==="inline"?$n(n):` ${$n(n)} `});return e.join("")}var Bp="style, [aria-hidden=true], [role=listbox], [\
role=menu], [role=option], [role=tree]";var xi=bt("combobox listbox searchbox slider spinbutton textbox");var Ei=t=>xi.has(
t);function Z(t,e=I(t)){if(t instanceof HTMLInputElement&&t.type==="file")return[...t.files??[]].map(r=>r.name).join(", ");
if(t instanceof HTMLInputElement&&t.type==="color")return t.value;if(!(xi.has(e)||Q(t))||V(t))return"";if(t instanceof HTMLSelectElement)
return[...t.selectedOptions].map(r=>m(r.label)).join(", ");if(L(t))return t.value;const n=t.getAttribute("aria-valuetext")??
t.getAttribute("aria-valuenow");if(n!==null)return n;if(e==="combobox")return m($n(t));if(e!=="listbox")return ye(t,true).
trim();const o=[...t.querySelectorAll("[role=option][aria-selected=true]")];return o.map(r=>m($n(r))).join(", ")}var h=class{constructor(e,n,o=[]){this.code=e;this.detail=n;this.elements=o}};var Si=new WeakMap;var dr=new Map;var Wn=[];var mr=new WeakMap;function Ht(t){const e=Si.get(t)??dr.size+1;const{contentWindow:n}=t;
if(mr.get(t)!==n)Wn.push([e,t]);mr.set(t,n);Si.set(t,e);dr.set(e,new WeakRef(t));return e}function yi(){mr=new WeakMap;Wn=
[]}function Ai(){const t=Wn;Wn=[];return t}function Vn(t){const e=dr.get(t)?.deref();if(!e?.isConnected)throw new h("ref\
_stale","was in a frame that is gone; take a fresh snapshot");return e}function Ae(t){let e=new DOMMatrix;for(let E=t;E;E=
w(E)){const{transform:C,rotate:P,scale:F,zoom:G}=getComputedStyle(E);const[M=1,R=M]=F==="none"?[]:F.split(" ").map(Number);
const v=new DOMMatrix().rotate(parseFloat(P)||0).scale(M,R).scale(Number(G)||1);e=v.multiply(new DOMMatrix(C)).multiply(
e)}const{a:n,b:o,c:r,d:s}=e;const{offsetWidth:i,offsetHeight:a,clientLeft:c,clientTop:l}=t;const{paddingLeft:f,paddingTop:u}=getComputedStyle(
t);const p=t.getBoundingClientRect();const[g,O]=[c+parseFloat(f)-i/2,l+parseFloat(u)-a/2];return[n,o,r,s,p.left+p.width/
2+n*g+r*O,p.top+p.height/2+o*g+s*O]}var Dp=2500;var hr=new WeakMap;var Oi=new Set;var Fp=0;var Ci=0;var Je=[];var gr=[];var $p=3;function Wp(t,e){const n=ut(
t)&&t.matches(":defined");const o=t.childElementCount>$p||t.firstElementChild?.firstElementChild;return`${Ci} ${n} ${o?"":
Math.round(e.height)}`}function br(t){let e=0;for(const{element:n,box:o}of t){if(Je.length>=Dp)break;e++;const r=hr.get(
n);const s=Wp(n,o);if(r?.signature===s)continue;const i=r?.probe??++Fp;hr.set(n,{probe:i,signature:s});Je.push([i,n])}gr=
t.slice(e)}var Ti=()=>gr.length>0;var Ri=()=>br(gr);function Mi(){Ci++;Je=[]}function ki(){const t=Je;Je=[];return t}function vi(t){
Oi=new Set(t)}var Oe=t=>Oi.has(hr.get(t)?.probe??0)||t.hasAttribute("onclick");function Li(t){for(const e of t)Bn.set(e.
host,e)}var st=t=>t==="inline"||t==="contents";var Wt=t=>t==="absolute"||t==="fixed";var Ce=t=>/auto|scroll/.test(t);var Te=t=>/hidden|clip/.
test(t);var Un=t=>t.direction==="rtl"||t.flexDirection.endsWith("reverse")||t.writingMode==="vertical-rl";var Qe=t=>/^(pre$|pre-wrap|preserve( |$)|break-spaces)/.
test(t);var Vp=/^(circle|ellipse)\(0(px|%)[ )]/;var Up=/^polygon\(([^,]+)(, \1)+\)$/;var Ni=100;function jp(t){if(t==="n\
one")return false;const e=/^inset\(([^)]*?)( round .*)?\)$/.exec(t)?.[1];if(!e)return Vp.test(t)||Up.test(t);const[n,o=n,
r=n,s=o]=e.split(" ").map(i=>i.endsWith("%")?parseFloat(i):0);return n+r>=Ni||s+o>=Ni}function qp(t,e){const n=e.width<=
1&&t.overflowX!=="visible"||e.height<=1&&t.overflowY!=="visible";return n&&!st(t.display)}function Xp(t,e){if(e.width&&e.
height)return false;return/^matrix\((0, 0,|[^,]+, 0, 0, 0,)/.test(t.transform)||/(^| )0( |$)/.test(t.scale)}var Gp=(t,e)=>Wt(
e)&&/^rect\(([01]px,? ?){4}\)$/.test(t.clip);var wt=(t,e,n=t.position)=>qp(t,e)||Xp(t,e)||Gp(t,n)||jp(t.clipPath);var zp=/"((?:[^"\\]|\\.)*)"|attr\(([\w-]+)\)|[\w-]+\((?:"(?:[^"\\]|\\.)*"|[^)"])*\)|\//g;
function Ii(t,e){let n="";for(const[o,r,s]of t.matchAll(zp)){if(o==="/")n="";else n+=s?e(s):(r??"").replace(/\\([0-9a-f]+ ?)|\\(.)/g,
"$2")}return n.replace(/\p{Co}/gu,"")}var jn=new Map;function Kp(t){if(!jn.size)Promise.resolve().then(()=>jn.clear());const e=new Map;jn.set(t,e);for(const n of t.
querySelectorAll("label")){if(n.control)e.set(n.control,[...e.get(n.control)??[],n])}return e}function oe(t){if(!L(t)&&!(t instanceof
HTMLButtonElement))return[];const e=t.getRootNode();const n=jn.get(e)??Kp(e);return[...n.get(t)??[]]}var Yp=bt("button cell checkbox columnheader generic gridcell heading link listitem menuitem menuitemcheckbox menuitemra\
dio option paragraph radio row rowheader switch tab tooltip treeitem");function y(t,e=I(t)){return wr(Hi(t),t,"own")||m(
t.getAttribute("aria-label"))||wr(oe(t),t,"all")||m(qn(t))||Yp.has(e)&&m(pt(t,t))||m(t.getAttribute("title")||t.getAttribute(
"placeholder")||t.getAttribute("aria-placeholder"))}function Hi(t){if(!t.hasAttribute("aria-labelledby"))return[];const e=t.
getRootNode();const n=m(t.getAttribute("aria-labelledby")).split(" ");return n.flatMap(o=>o&&e.getElementById?.(o)||[])}
function wr(t,e,n){const o=t.map(r=>{const s=r.getAttribute("aria-label")||qn(r);if(s)return s;if(!L(r))return pt(r,e,void 0,
n);return r===e?"":Z(r)});return m(o.join(" "))}function qn(t){if(t instanceof HTMLInputElement){if(t.type==="image")return t.
alt||t.value||t.title||"Submit";if(t.type==="submit")return t.getAttribute("value")??"Submit";if(t.type==="reset")return t.
getAttribute("value")??"Reset";return t.type==="button"?t.value:""}if(t instanceof HTMLOptionElement||t instanceof HTMLOptGroupElement)
return t.label;if(t instanceof HTMLImageElement||t instanceof HTMLAreaElement)return t.alt;const e=t instanceof SVGElement||
["fieldset","table","figure"].includes(t.localName);return e?t.querySelector(":scope > :is(legend, caption, figcaption, \
title)")?.textContent:""}var Jp=bt("combobox listbox slider spinbutton");function Qp(t,e,n,o,r){if(L(t))return qn(t)||Z(
t);if(Jp.has(t.getAttribute("role")??"")&&!t.contains(e))return Z(t);const s=o==="fallback"?pt(t,e,n,o,r):null;if(s&&/[\p{L}\p{N}]/u.
test(s))return s;const i=o==="own"?[]:Hi(t);return i.length>0&&wr(i,e,"own")||t.getAttribute("aria-label")||qn(t)||(s??pt(
t,e,n,o,r))||t.getAttribute("title")}var xr=z(t=>{const e=getComputedStyle(t);return{style:e,display:e.display,visibility:e.
visibility}});var Zp=z(t=>{const{style:e,display:n}=xr(t);return{before:_i(t,"::before"),children:$t(t,e,n),after:_i(t,"\
::after")}});var td=2e3;function pt(t,e,n,o="all",r=td){const{before:s,children:i,after:a}=Zp(t);let c=s;let l=0;for(const f of i){
if(l>r)return c;if(f instanceof Text){c+=f.data;l+=f.data.trim().length}if(f===e)c+=" ";if(!(f instanceof Element)||f===
e||J.has(f.localName))continue;const{display:u,visibility:p}=xr(f);const g=u==="none"||p!=="visible"&&p!==xr(t).visibility;
if(g||f.getAttribute("aria-hidden")==="true"||n?.(f))continue;const O=Qp(f,e,n,o,r-l);const E=st(u)&&!["br","img","svg"].
includes(f.localName);c+=E?O??"":` ${O??""} `;l+=m(O).length}return c+a}function _i(t,e){const n=getComputedStyle(t,e);const{
content:o}=n;if(o==="none"||o==="normal"||n.display==="none")return"";if(n.visibility!=="visible"&&n.visibility!==getComputedStyle(
t).visibility)return"";return Ii(o,r=>t.getAttribute(r)??"")}var Pi=80;function W(t){const e=I(t);const n=t instanceof HTMLElement&&
e!=="textbox";const o=y(t,e)||(n?m(t.innerText):"");const r=e==="generic"?t.localName:e;if(o)return`${r} "${T(o,Pi)}"`.toWellFormed();
return T(r+ed(t),Pi).toWellFormed()}function ed(t){if(t.getAttribute("id"))return`#${t.getAttribute("id")}`;return t.classList[0]?
`.${t.classList[0]}`:""}function nd(t){if(t.matches(":disabled")&&t.localName!=="fieldset")return true;return t.getAttribute("aria-disabled")===
"true"}var Bi=z(t=>!t||t instanceof HTMLLabelElement?t:Bi(w(t)));function od(t){const e=Bi(t);if(!e?.control?.matches(":\
disabled"))return false;return d(t,n=>n===e||q(n))===e}var Di=z(t=>t!==null&&(nd(t)||Di(w(t))));var xt=t=>Di(t)||od(t);var re=t=>t.
getAttribute("aria-readonly")==="true"||L(t)&&t.hasAttribute("readonly");function Vt(t){if(t instanceof HTMLInputElement&&
(t.type==="checkbox"||t.type==="radio"))return t.checked;const e=t.getAttribute("aria-checked")??t.getAttribute("aria-pr\
essed");return e===null?null:e==="true"}var rd=t=>L(t)&&t.matches(t.value?":invalid":":user-invalid");var Ze=t=>/^(a|de)scending$/.
exec(t?.getAttribute("aria-sort")??"")?.[0]??"";var sd=t=>t===k()&&(t!==document.body||document.hasFocus());function Fi(t){
const e=Ze(t.closest("[aria-sort]"));const n=r=>t.getAttribute(`aria-${r}`)==="true";const o={checked:Vt(t)&&!n("pressed"),
disabled:xt(t),expanded:n("expanded")||t.matches("details[open] > summary"),selected:n("selected")||t instanceof HTMLOptionElement&&
t.selected,focused:sd(t),readonly:re(t),required:n("required")||t.matches(":required"),invalid:n("invalid")||rd(t),pressed:n(
"pressed"),filled:L(t)&&t.value!==""&&V(t),ascending:e==="ascending",descending:e==="descending"};return Object.keys(o).
filter(r=>Reflect.get(o,r))}function Re(){let t=false;const e=document.createTextNode("");e.addEventListener("probe",()=>t=true);e.dispatchEvent(new Event(
"probe"));return t}function Xn(t){for(const e of["input","change"])t.dispatchEvent(new Event(e,{bubbles:true,composed:e===
"input"}))}var Gn=100;var $i={signal:AbortSignal.timeout.bind(AbortSignal),frame:requestAnimationFrame.bind(window)};var Er=(t,e)=>$i.
signal(Math.max(t,0)).addEventListener("abort",()=>e());function se(t,e){if(!Re())return Promise.resolve();return new Promise(
n=>{Er(t,n);e(n)})}function id(t){const{port1:e,port2:n}=new MessageChannel;e.onmessage=()=>{e.close();t()};n.postMessage(
0)}var _=()=>se(Gn,t=>$i.frame(()=>id(t)));var zn=new Set;var ad=200;function cd(t){if(!t.isTrusted||!(t.target instanceof Element)||zn.size>=ad)return;if(dispatchEvent(
new Event("gormes:checking",{cancelable:true})))zn.add(t.target)}var Kn=t=>t.addEventListener("invalid",cd,true);function Yn(){
const t=[...zn];zn.clear();return t}var yr=/\p{Nd}+(?:[.,:]\p{Nd}+)*/gu;var ld=/[0-9\u0660-\uffff]/;var Et=t=>ld.test(t)?t.replace(yr,"#"):t;var fd=3;var ud=3;
function pd(t,e){let n=0;while(n<t.length&&t[n]===e[n])n++;const[o,r]=[Math.min(t.length,e.length),Math.max(t.length,e.length)];
const s=/^\p{Lu}/u.test(t)?0:1;return n>=fd&&o-n<=s&&r-n<=ud}var dd=t=>t.match(new RegExp(`${yr.source}|[\\p{L}\\p{M}]+|\\S`,
"gu"))??[];var Sr=(t="")=>/^\p{Nd}/u.test(t);function Ar(t,e,n){if(Et(t)===Et(e))return true;if(!/\p{Nd}/u.test(t)||!/\p{Nd}/u.
test(e))return false;const o=r=>{const[s,i]=r.map(dd);const a=(c,l)=>{if(c===i[l]||Sr(c)&&Sr(i[l]))return true;const f=Sr(
s[l-1])&&s[l-1]!==i[l-1];return f&&pd(c,i[l])};return s.length===i.length&&s.every(a)};return o([t,e])||o([t,e].map(r=>r.
replace(n(),"0")))}var Wi=t=>/^(#|\p{Lu}{2,}-?)\d{3,}$/u.test(t);var md=/^(\p{L}+ ?[ #-]\d+|#\d+|\d{4,}|\d+[-/.]\d+[-/.]\d+)(?=$|[,:.]? )/u;
var Jn=t=>md.exec(t[0]??"")?.[0]??"";var hd=/(\p{L}[ -]?|#)$/u;var Or=(t,e)=>t.flatMap((n,o)=>{const r=[...n.matchAll(e)];
return[...n.matchAll(yr)].map(({0:s,index:i})=>{const a=r.some(l=>i>=l.index&&i<l.index+l[0].length);const c=a||/^ ?(%|ms\b)/.
test(n.slice(i+s.length));return{value:s,textIndex:o,isLabel:!c&&hd.test(n.slice(0,i))}})});var gd="tr, li, article, dialog, [role=row], [role=listitem], [role=article], [role=treeitem], [role=dialog], [role=aler\
tdialog]";var ie=z(t=>t.matches(gd));var ae=40;function ce(t,e){const n=[];let[o,r]=[t.previousElementSibling,t.nextElementSibling];
for(let s=0;s<e/2&&(o||r);s++){for(const i of[o,r])if(i?.localName===t.localName)n.push(i);[o,r]=[o?.previousElementSibling??
null,r?.nextElementSibling??null]}return n}var Tr=new WeakMap;function Ui(t,e){if(!L(t))return;const n=Tr.get(t);Tr.set(
t,{typed:t.value,before:n?.typed===e?n.before:e})}function bd(t){const e=Tr.get(t);const n=m(e?.typed===t.value?e.before:
t.value);return n&&["text","email","url","tel"].includes(t.type)&&!V(t)?n:""}var wd=z(t=>{const e=t.getAttribute("role");
return e==="listbox"||e==="menu"});var ji=24;var Mr=200;var xd=z(t=>{const e=[];if(J.has(t.localName)||L(t))return e;let n=0;
for(const o of $(t)){if(o instanceof Element)e.push(o);else if(o instanceof Text&&o.data.trim()){e.push(m(o.data).slice(
0,Mr));if(++n===ji)break}}return e});function le(t,e,n=[]){if(t===e){n.push(null)}else if(t instanceof HTMLInputElement){
const o=bd(t);if(o)n.push(o)}else if(t instanceof HTMLImageElement&&t.alt){n.push(m(t.alt))}else{for(const o of xd(t)){if(n.
length>=ji)break;if(typeof o==="string")n.push(o);else if(!wd(o)||o.contains(e))le(o,e,n)}}return n}var Ed=6;var Sd=8;var qi=z(
t=>{const e=t.getAttribute("aria-label")??t.getAttribute("placeholder")??t.textContent;return Et((e??"").slice(0,Mr))});
var yd=z(()=>new Map);function Ad(t,e){const n=yd(t);const o=n.get(e)??Array.prototype.slice.call(t.querySelectorAll(CSS.
escape(e)),0,Sd).map(qi);n.set(e,o);return o}var Od=z(t=>ce(t,Ed));var Vi=z(t=>t.classList[0]??"");function Cd(t,e){if(ie(
t))return true;return Od(t).some(n=>{const o=Vi(t)===Vi(n);if(t===e)return o;const r=o&&n.childElementCount===t.childElementCount;
if(r&&(t.classList.length||ut(t)))return true;return Ad(n,e.localName).includes(qi(e))})}var Td=t=>t.firstElementChild!==
null&&!t.matches("a, button, td, [role=gridcell]")&&t.querySelector("a[href], h1, h2, h3, h4, h5, h6")!==null&&t.matches(
"[draggable=true], :has(h1, h2, h3, h4, h5, h6)")&&le(t,null).length>1;var Rd=10;var Md=2;function Xi(t,e){let n=null;let o=[
null];if(e&&Td(t))return{row:t,texts:o};let r=t;for(let s=0;r&&r!==document.body&&s<Rd;s++,r=w(r)){if(!Cd(r,t))continue;
const i=le(r,t);if(n&&ie(n)&&!ie(r))break;const a=i.some(c=>c!==null&&c!==e);if(a||!n||ce(r,Md).length)[n,o]=[r,i];if(a&&
(ie(r)||i.length>r.querySelectorAll("a, button").length))break}return{row:n,texts:o}}var kd=16;var vd=4;function Rr(t,e){
if(!(t instanceof Element)||t.nodeName!==e.nodeName)return false;return t.textContent===e.textContent&&(t.textContent!==
""||y(t)===y(e))}function Cr(t,e,n){const o=[];for(let r=t[e];r&&!Rr(r,n)&&o.length<vd;r=r[e]){const s=r instanceof Text||
r instanceof HTMLElement&&!r.matches("button")&&r.checkVisibility();const i=s&&m(r instanceof HTMLElement&&r.firstElementChild?
r.innerText:r.textContent);if(i)o.push(i.slice(0,Mr))}return(e==="nextSibling"?o:o.reverse()).join(" ")}function Qn(t){let e=t.
parentNode?.firstElementChild;for(let o=0;e&&!Rr(e,t)&&o<ae;o++)e=e.nextElementSibling;if(!e||!ce(t,kd).some(o=>Rr(o,t)))
return"";const n=t.matches("[type=checkbox], [type=radio]")||!Cr(e,"previousSibling",t);return n&&Cr(t,"nextSibling",t)||
Cr(t,"previousSibling",t)}var Gi="button, [role=button]";var zi="[aria-label], [aria-labelledby]";var Ld=/^data-((row|item|record|product|order|user)-?)?(id|key|sku|uid|uuid)$/;
var Nd=["data-index","aria-rowindex","aria-posinset","href"];var Id=200;function _d(t,e){if(!t.firstElementChild||t.matches(
zi))return e;const n=t.querySelector(Gi)||t.querySelector(zi)&&e===m(pt(t,t));if(!n)return e;return m(pt(t,t,o=>o.matches(
Gi),"fallback"))||e}var Ki=(t,e,n)=>t.map(o=>e?.getAttribute(o)??n.getAttribute(o)??"").join("");function Pd(t,e){const n=[
...t?.getAttributeNames()??[],...e.getAttributeNames()];return Ki(n.filter(o=>Ld.test(o)).sort(),t,e)}function Hd(t,e){if(!t||
t===e)return"";const n=[...t.querySelectorAll("img")].find(o=>!e.contains(o));return(n?.src??"").slice(-Id)}function Bd(t,e){
const n=t instanceof HTMLElement?t.style:null;return Ki(Nd,t,e)+(n?.top??"")+(n?.transform??"")}function Zn(t,e=y(t)){const n=_d(
t,e);const{row:o,texts:r}=Xi(t,n);if(!r.includes(null))r.push(null);const s=r.length===1?Qn(t):"";if(s)r.unshift(s);return{
row:o,texts:r.map(i=>i??n),nameIndex:r.indexOf(null),key:Pd(o,t)+(r.length===1?Hd(o,t):""),position:Bd(o,t)}}var tn=({texts:t,
nameIndex:e})=>t[e];var Ji=["second","minute","hour"];var Dd=[...Ji,"day"];var Fd=["long","short","narrow"];var $d=[1,2,3,5,11,21];function Wd(t){
try{return Fd.flatMap(e=>{const n=new Intl.RelativeTimeFormat(t,{style:e});const o=Ji.map(r=>new Intl.NumberFormat(t,{style:"\
unit",unit:r,unitDisplay:e}));return $d.flatMap(r=>[...Dd.flatMap(s=>[n.format(-r,s),n.format(r,s)]),...o.map(s=>s.format(
r))])})}catch{return[]}}var Yi=new Map;function Qi(t){const e=Yi.get(t.join());if(e)return e;const n=[...new Set(t)].flatMap(
Wd).map(s=>Se(s).replace(/\p{Nd}+/gu,"\\p{Nd}+").replace(/\s/g," ?").replaceAll("\\.","\\.?"));const o=[...new Set(n)].sort(
(s,i)=>i.length-s.length);const r=new RegExp(`(?:${o.join("|")||"(?!)"})(?!\\p{Ll}|\\p{Lu})`,"gu");Yi.set(t.join(),r);return r}var to=class{#t;#e;constructor(e,n,o){this.was=e;this.now=n;this.facts=o;this.name=n.texts[n.nameIndex];this.isRenamed=e.
texts[e.nameIndex]!==this.name;this.renamedItself=this.isRenamed&&(o.wasUsed||o.isNamedByItsState());this.before=this.renamedItself?
e.texts.with(e.nameIndex,this.name):e.texts;this.after=n.texts;this.lost=this.before.filter(r=>!n.texts.includes(r))}get peers(){
return this.#t??=this.facts.peers()}get reworded(){return this.#e??=this.lost.filter(e=>!this.hasTickOf(e,this.after))}hasTickOf(e,n){
return n.some(o=>Ar(e,o,this.facts.clock))}nameTicked(){return this.hasTickOf(this.was.texts[this.was.nameIndex],[this.name])}isReordered(){
if(this.before.length!==this.after.length)return false;const e=this.after.toSpliced(this.now.nameIndex,1);return this.before.
toSpliced(this.was.nameIndex,1).some((n,o)=>n!==e[o])}isRenumbered(){const e=Jn(this.before);if(e===""||e===Jn(this.after))
return false;const{peers:n}=this;return n.length>0&&n.every(o=>Et(Jn(o.texts))===Et(e))}isListRecycled(){return this.peers.
some(({texts:e,shownTexts:n})=>{const o=n?.filter(r=>!this.before.includes(r))??[];return!o.some(r=>e.includes(r))&&o.some(
r=>!this.hasTickOf(r,e))})}wasShared(e){return this.peers.some(n=>n.shownTexts?.includes(e))}isInPeer(e){return this.peers.
some(n=>n.texts.includes(e))}isDistinct(e){return/\p{L}/u.test(e)&&!this.isInPeer(e)}hasMovedToPeer(){return this.reworded.
some(e=>!this.wasShared(e)&&this.isInPeer(e))}standsAlone(){return this.peers.length>0&&this.facts.isCaptionedBlock()&&this.
isDistinct(this.name)}get title(){const e=this.isRenamed?this.was.nameIndex:-1;const n=o=>this.reworded.includes(o)&&this.
wasShared(o);return this.before.find((o,r)=>this.isDistinct(o)&&!n(o)&&r!==e)??""}keepsTitle(){return this.title!==""&&this.
after.includes(this.title)}isOwnTitle(){return this.title===this.name}titleVouches(){const e=Et(this.title);const n=this.
peers.some(o=>o.texts.some(r=>Et(r)===e));return!n||this.facts.wasUsed||this.after.every(o=>this.before.includes(o)||this.
isInPeer(o))}onlyCountersTicked(){const{before:e,after:n,name:o,peers:r,facts:s}=this;const[i,a]=[e,n].map(p=>Or(p,s.clock()));
const c=p=>p.filter(g=>g!==o||/\p{Nd}/u.test(g)).join(" ");const l=r.filter(p=>Ar(c(p.texts),c(n),s.clock)).map(p=>Or(p.
texts,s.clock()));if(l.length){const p=[...i.keys()].filter(O=>l.some(E=>E[O]?.value!==a[O]?.value));const g=p.find(O=>i[O].
isLabel)??p[0];return g===void 0||i[g].value===a[g]?.value}const[f]=i;const u=s.hasRow&&!r.length&&e.length>1;return!(u&&
f?.textIndex===0&&f.isLabel)||f.value===a[0]?.value}};var Me=(t,e)=>({name:t,isSame:true,applies:e});var St=(t,e)=>({name:t,isSame:false,applies:e});var Vd=[St("key changed",
({was:t,now:e})=>t.key&&e.key&&t.key!==e.key),St("took the name of a peer",t=>t.renamedItself&&t.facts.tookPeersName()),
St("renamed by the page",t=>t.isRenamed&&!t.renamedItself&&!t.nameTicked()),Me("nothing lost",t=>!t.lost.length&&(!t.isReordered()||
t.standsAlone())),Me("field known by its name",t=>!t.isRenamed&&t.facts.isUniqueField()),St("texts changed places",t=>!t.
lost.length),St("position changed",({was:t,now:e,facts:n})=>n.hasRow&&t.position!==e.position),St("number changed",t=>t.
lost.some(Wi)||t.isRenumbered()),St("list recycled",t=>t.isListRecycled()),Me("counters ticked",t=>!t.reworded.length&&t.
onlyCountersTicked()),St("distinguishing number changed",t=>!t.reworded.length),St("text moved to a peer",t=>t.hasMovedToPeer()),
Me("block known by its button",t=>t.standsAlone()),St("title changed",t=>!t.keepsTitle()),Me("shared text changed",t=>t.
reworded.every(e=>t.wasShared(e))&&!t.isOwnTitle()),St("only its caption is left",t=>t.isOwnTitle()&&!t.peers.length),Me(
"title vouches",t=>t.titleVouches()),St("in doubt",()=>true)];function Zi(t,e,n){const o=new to(t,e,n);return Vd.find(r=>r.
applies(o))}var Ud=60;function ta(t,e){const n=i=>`"${T(i.filter(Boolean).join(" | "),Ud)}"`;const o=t.texts.filter(i=>!e.
texts.includes(i));const r=e.texts.filter(i=>!t.texts.includes(i));if(o.length)return r.length?`${n(o)} became ${n(r)}`:
`${n(o)} is gone`;if(t.key!==e.key)return"its row has another key or picture";const s=Math.max(0,t.texts.findIndex((i,a)=>i!==
e.texts[a]));return`${n(t.texts.slice(s))} became ${n(e.texts.slice(s))}`}var ea=new WeakMap;var kr=new WeakMap;function na({row:t,texts:e}){if(!t)return;ea.set(t,e);if(e.length===1)kr.set(t,t.textContent)}
function jd(t){const e=ce(t,ae).filter(o=>kr.has(o));const n=e.filter(o=>kr.get(o)!==o.textContent);return n.length>e.length/
2}function qd(t,e,n){const o=(n.startsWith(e)||e.startsWith(n))&&!/\d/.test(e+n);return L(t)&&o||t.getAttribute("role")===
"combobox"}var Xd=(t,e)=>(t?ce(t,ae):[]).map(n=>({texts:e?[y(n,"generic")]:le(n,null),shownTexts:ea.get(n)}));function Gd(t,e,n){
if(!n||!e||ie(e)||!t.matches("input:read-write, textarea, select"))return false;const o=ce(e,ae);const r=o.flatMap(s=>[...s.
querySelectorAll(t.localName)]);return o.length>0&&!r.some(s=>Et(y(s))===Et(n))}function zd(t){const e=d(t,n=>n.hasAttribute(
"lang"))?.getAttribute("lang");return[e||"en",navigator.language,"en"]}function oa(t,e,n,o,r){const[s,i,{row:a}]=[tn(e),
tn(n),n];const c=e.texts.length===1;return Zi(e,n,{hasRow:a!==null,wasUsed:o,peers:()=>Xd(a,c),clock:()=>Qi(zd(t)),isNamedByItsState:()=>qd(
t,s,i),tookPeersName:()=>c&&a!==null&&(r(i)||jd(a)),isUniqueField:()=>Gd(t,a,i),isCaptionedBlock:()=>!(a&&ie(a))&&m(Kd(t))===
s})}function Kd(t){const e=t instanceof HTMLInputElement&&(t.type==="submit"||t.type==="button");return e?t.value:t.textContent}var Ut=new Map;var eo=new WeakMap;var no=[];var Yd=0;var ke=null;function vr(t,e,n){const o=r=>[...Ut.values()].some(s=>s!==
e&&tn(s.fingerprint)===r);return oa(t,e.fingerprint,n,t===ke,o)}var sa=t=>({...t,row:null});function Jd(t){if(Ut.delete(
t))no.push(t)}var en=new Map;var Qd=500;var ia=(t,e,n)=>`now shows other content (${n.name}: ${ta(t.fingerprint,e)}); ta\
ke a fresh snapshot`;function Zd(t,e){Ut.delete(t);en.set(t,e);if(en.size<=Qd)return;const[n]=en.keys();en.delete(n);no.
push(n)}function dt(t,e=[]){const n=t.map((o,r)=>{const s=Zn(o,e[r]);const i=eo.get(o);return{element:o,fingerprint:s,entry:i,
rule:i&&vr(o,i,s)}});return n.map(({element:o,fingerprint:r,entry:s,rule:i})=>{if(s&&i&&!i.isSame)Zd(s.node,ia(s,r,i));na(
r);const a=s?null:Node.prototype.getRootNode.call(o);if(a instanceof ShadowRoot)Kn(a);const c=sa(r);const l=s&&i?.isSame?
Object.assign(s,{fingerprint:c}):{node:++Yd,element:new WeakRef(o),fingerprint:c};Ut.set(l.node,l);eo.set(o,l);return l.
node})}var H=t=>dt([t])[0];var Lr=t=>eo.has(t);function A(t){const e=Ut.get(t);const n=e?.element.deref();if(!e||!n?.isConnected||
n.ownerDocument!==document){throw new h("ref_stale",en.get(t)??"is no longer on the page; take a fresh snapshot")}const o=Zn(
n);const r=vr(n,e,o);if(!r.isSame)throw new h("ref_stale",ia(e,o,r));return n}function fe(t){if(ke&&ke!==t&&ke.isConnected)
tm(ke);ke=t}function tm(t){const e=eo.get(t);if(!e)return;const n=Zn(t);if(vr(t,e,n).isSame)e.fingerprint=sa(n)}var aa=512;
var ra=aa;function ca(){if(Ut.size>ra){for(const[e,n]of Ut)if(!n.element.deref())Jd(e);ra=Ut.size+aa}const t=no;no=[];return t}function oo(t,e,n){const o=m(e);const r=t.map(i=>o?n(i).indexOf(o):-1);const s=r.reduce((i,a)=>a<0?i:Math.min(i,a),Infinity);
return t.filter((i,a)=>r[a]===s)}var nn=(t,e)=>[...t,t.join(" ")].some(n=>e.some(o=>o&&`, ${n.replace(/\s*[,;\u3001\uff0c]\s*/g,
", ")}, `.includes(`, ${o.replace(/\s*[,;\u3001\uff0c]\s*/g,", ")}, `)));function la(t,e,n,o){if(nn(e,t))return"shown";const[r]=t;
const s=e.filter(a=>!n.includes(a));if(nn(s,o))return"absent";const i=a=>a.includes(r)&&!o.some(c=>c.includes(r)&&a.includes(
c));if(e.some(i))return"shown";return s.some(a=>r.includes(a))?"abridged":"absent"}var Mt={left:-Infinity,top:-Infinity,right:Infinity,bottom:Infinity};var K=t=>t.width>0&&t.height>0;var ve=t=>t.width>1&&
t.height>1;var kt=(t,e)=>t.right>e.left&&t.bottom>e.top&&t.left<e.right&&t.top<e.bottom;var pa=(t,e)=>({left:Math.max(t.
left,e.left),top:Math.max(t.top,e.top),right:Math.min(t.right,e.right),bottom:Math.min(t.bottom,e.bottom)});var Le=(t,e,n)=>e>=
t.left&&e<=t.right&&n>=t.top&&n<=t.bottom;function Ct(t,e,n){const o=Math.max(t.left,0);const r=Math.max(t.top,0);return{
left:o,top:r,width:Math.min(t.right,e)-o,height:Math.min(t.bottom,n)-r}}var so=({left:t,top:e,width:n,height:o},[r,s])=>[
t+Math.min(r*n,n-1),e+Math.min(s*o,o-1)];var fa=[.5,.25,.75,.08,.92];var em=2;function ua(t,e,n){const o=t+e*n;return e<
em?o:Math.max(Math.ceil(t),Math.floor(o))}function io({left:t,top:e,width:n,height:o}){if(n<=0||o<=0)return[];return fa.
flatMap(r=>fa.map(s=>[ua(t,n,s),ua(e,o,r)]))}var ao=(t,e)=>Math.hypot(e.left+e.right-t.left-t.right,e.top+e.bottom-t.top-
t.bottom)/2;var nm=3;function da(t,e){if(e.length<nm)return null;const[n,o,r]=e;const s=/^circ/i.test(t)?[n-r,o-r,n+r,o+
r]:e;const[i,a]=[0,1].map(f=>s.filter((u,p)=>p%2===f));const[c,l]=[Math.min(...i),Math.min(...a)];return{left:c,top:l,width:Math.
max(...i)-c,height:Math.max(...a)-l}}var ro=2;function ma(t,e,n){if(t.top>=e.bottom-ro)return false;const[o,r]=[t.right<=
e.left+ro,t.left>=e.right-ro];if(o||r)return o!==n();return t.bottom<=e.top+ro}function ha(t,e){const n=[];let o=-Infinity;
for(const s of[...t.keys()].sort((i,a)=>t[i].top-t[a].top)){const{top:i,bottom:a}=t[s];if(i>=o){n.push([]);o=Infinity}n[n.
length-1].push(s);o=Math.min(o,(i+a)/2)}const r=s=>e?-t[s].right:t[s].left;return n.flatMap(s=>s.sort((i,a)=>r(i)-r(a)))}
var co=(t,e)=>t.left<=e.left&&t.top<=e.top&&t.right>=e.right&&t.bottom>=e.bottom;function N(t,e){let n=document.elementFromPoint(t,e);while(n){const o=ot(n)?.elementFromPoint(t,e);if(!o||o===n)return n.
localName==="slot"?n:om(n,t,e)??n;n=o}return null}function om(t,e,n){const o=document.createRange();const r=i=>{o.selectNode(
i);return[...o.getClientRects()].some(a=>Le(a,e,n))};const s=[...ot(t)?.querySelectorAll("slot")??[]];return s.find(i=>i.
assignedNodes().some(a=>a instanceof Text&&r(a)))}function mt(t){if(!(t instanceof Element)){const r=document.createRange();r.selectNode(t);return[...r.getClientRects()].
filter(K)}if(t instanceof HTMLAreaElement)return rm(t);const e=[...t.getClientRects()].filter(K);if(e.length)return e;const{
display:n,overflow:o}=getComputedStyle(t);return n==="none"||o!=="visible"?[]:$(t).flatMap(mt)}var D=t=>t instanceof HTMLAreaElement&&
mt(t)[0]||t.getBoundingClientRect();function on(t){const e=t.closest("map");const n=t.getRootNode().querySelectorAll("im\
g[usemap]");return e&&[...n].find(o=>[`#${e.name}`,`#${e.id}`].includes(o.getAttribute("usemap")??""))}function rm(t){const e=on(
t);if(!(e instanceof HTMLImageElement)||!e.offsetWidth)return[];const n=e.getBoundingClientRect();const o=(t.coords.match(
/-?[\d.]+/g)??[]).map(s=>Number(s)*n.width/e.offsetWidth);const r=da(t.shape,o);return[r?new DOMRect(n.left+r.left,n.top+
r.top,r.width,r.height):n]}var lo=()=>Math.min(-scrollX,innerWidth-(document.documentElement?.scrollWidth??0));var rn=()=>-scrollY-
(document.body?.scrollTop??0);var Tt=(t,e)=>(e.opacity==="0"||e.filter==="opacity(0)")&&!t.getAnimations().some(n=>n.playState==="running");var sm=2;var im=-900;
function jt(t,e){if(parseFloat(e.fontSize)<sm||parseFloat(e.textIndent)<im)return true;if(t instanceof SVGElement)return false;
const n=e.webkitTextFillColor;const o=/^rgba\(.*, 0\)$/.test(n)||n===e.backgroundColor;if(!o)return false;const r=d(t,s=>getComputedStyle(
s).backgroundClip==="text")||n===e.backgroundColor&&e.backgroundImage!=="none";return!r&&e.textShadow==="none"&&!parseFloat(
e.webkitTextStrokeWidth)}function Nr(t){if(t.matches('[aria-hidden=true][tabindex="-1"]'))return false;return/^(checkbox|radio|file|range|color|select-)/.
test(t.type)||t.matches("[role=combobox]")||getComputedStyle(t).position==="absolute"}var Ir=(t,e)=>e==="fixed"&&!(t instanceof
HTMLElement&&t.offsetParent);function S(t){const e=t instanceof HTMLAreaElement&&on(t);if(e)t=e;const n=d(t,r=>getComputedStyle(
r).display!=="contents");const o=L(t)&&Nr(t)?w(t):n;if(!n?.checkVisibility()||getComputedStyle(t).visibility!=="visible")
return false;if(d(o,r=>Tt(r,getComputedStyle(r))))return false;return mt(t).length>0&&am(t,n)}var sn=z(t=>{const[e,n]=[getComputedStyle(
t),t.getBoundingClientRect()];if(e.display==="none"||Tt(t,e)||wt(e,n))return true;return(n.right<0||n.bottom<0&&n.bottom<
rn())&&!S(t)});var ga=t=>t.right<=0||t.bottom<=0||t.left>=innerWidth||t.top>=innerHeight;function am(t,e){let n="";let o=false;
for(let i=e;i&&i!==document.body;i=w(i)){const a=getComputedStyle(i);if(n==="absolute"&&a.position==="static")continue;if(wt(
a,i.getBoundingClientRect()))return false;o||=Boolean(i.scrollTop||i.scrollLeft)||Ce(a.overflow)&&Un(a);n=a.position;if(Ir(
i,n)){if(mt(i).every(ga)&&mt(t).every(ga))return false;break}}const r=e.getBoundingClientRect();const s=r.width&&(r.right<=
lo()||r.bottom<=rn());return o||!s}var ba=8;var cm=40;var lm=200;var an=t=>Boolean(Reflect.get(t,"editContext"));function _r(t){const{width:e,height:n}=t.getBoundingClientRect();
return[e,n]}var Ne=t=>Math.min(..._r(t))<=ba;function qt(t){if(!t.checkVisibility({visibilityProperty:true}))return false;
const e=getComputedStyle(t);if(Ne(t)||Tt(t,e)||Number(e.zIndex)<0)return true;const n=w(t);if(!n||Math.max(..._r(n))>ba)
return false;return getComputedStyle(n).overflow!=="visible"}function Pr(t,e=0){const n=d(w(t),o=>!Ne(o)&&_r(o)[0]>=e);return n&&
!nt(n)&&!(n instanceof HTMLFormElement)&&S(n)?n:null}function fm(t){const{cursor:e,fontFamily:n}=getComputedStyle(t);return t instanceof
HTMLCanvasElement||e==="text"||n.includes("monospace")}var um=(t,e)=>Ne(t)&&getComputedStyle(t).position==="absolute"&&getComputedStyle(
e).position!=="static";function yt(t){const e=t instanceof HTMLCanvasElement||t.hasChildNodes();if(an(t)&&e&&!qt(t))return t;
if(!an(t)&&!(t.matches("textarea, [role=textbox]:not(input)")&&qt(t)))return null;const n=Pr(t,cm);if(!n||an(t)||t===k())
return n;if(t.matches('[aria-hidden=true], [tabindex="-1"]'))return null;const o=[...n.querySelectorAll(":scope > :is(in\
put, textarea, button, label):not([aria-hidden=true])")];if(o.some(s=>s!==t&&!Ne(s)))return null;const r=[n,...x(n).slice(
0,lm)].filter(s=>s!==t&&!s.matches("textarea"));if(r.some(s=>s.matches(":read-write:not(input)")))return null;return um(
t,n)||r.some(fm)?n:null}var pm=200;function dm(t){const e=d(t,o=>!Ne(o));if(!e||e===t)return null;const n=e.querySelectorAll("input:not([type=hi\
dden])").length===1&&e.clientHeight<pm;return n&&t.checkVisibility({visibilityProperty:true})?e:null}function mm(t){if(!t.
checkVisibility({visibilityProperty:true}))return null;const e=[t,w(t)].findLast(n=>{if(!n)return false;const o=n.getBoundingClientRect();
return wt(getComputedStyle(n),o)&&(n===t||Math.max(o.width,o.height)<=1)});return e?w(e):null}var hm="a, button, input, \
select, textarea, [role]:not([role=img]), [onclick]";var wa="textarea, [role=textbox]";var gm="a, button, label, summary\
, [role=button], [role=link], [role=tab], [role=option], [role^=menuitem]";function bm(t){if(t.matches(hm))return null;const e=d(
t,n=>getComputedStyle(n).pointerEvents!=="none");return e!==t&&e?.matches(gm)?e:null}function xa(t){if(t.matches("input[\
role=combobox]"))return dm(t);if(t.matches("input[type=range]"))return mm(t);if(t.matches(wa))return yt(t);return bm(t)}
var fo=t=>[t,...oe(t),xa(t)??t];function it(t){const e=(L(t)||t.matches(wa))&&xa(t);const n=[e||t].filter(S);const o=t instanceof
HTMLInputElement&&["checkbox","radio","file"].includes(t.type);return o?[...n,...oe(t).filter(S)]:n}var cn=null;function Ea(t){if(!t.isTrusted)return;const[e]=t.composedPath();cn={point:[t.clientX,t.clientY],over:e?new WeakRef(
e):null}}var wm="li, [role=option], [role^=menuitem], [role=treeitem]";function Sa(t){const e=cn&&d(t,s=>s.matches(wm));
const n=e&&w(e);if(!cn||!n||b(n,cn.over?.deref()??null))return null;const[o,r]=cn.point;return b(n,N(o+1,r))?[o+1,r]:null}var ln=new Set;function Ie(){for(const t of ln)if(!t.isConnected)ln.delete(t);return[document,...ln].flatMap(t=>t.getAnimations())}
var xm=/^(offset|computedOffset|easing|composite)$/;var Em=/^(fill|stroke.*|filter|.*[cC]olor|.*Shadow|background.*|outline.*|textDecoration.*)$/;
var Sm=t=>!xm.test(t)&&!Em.test(t);var uo=({effect:t})=>t instanceof KeyframeEffect&&t.getKeyframes().some(e=>Object.keys(
e).some(Sm));var ym=4;var Hr=t=>x(t).filter(e=>q(e)&&S(e)).slice(0,ym);function Br(t){const e=it(t);if(!e.length)throw new h("target_\
hidden","is not visible; open or hover over what hides it, or take a fresh snapshot");return e}function fn(t){if(xt(t))throw new h(
"target_disabled","is disabled; do what the page needs first")}function un(t){Am(t);Dr(t)}function Am(t){const e=Ee();if(e&&
!b(e,t)&&!d(t,n=>n.matches("dialog:modal"))){throw new h("target_inert",`is behind ${W(e)}; answer it first`,Hr(e))}}function Dr(t){
const e=d(t,n=>n.hasAttribute("inert")||n.matches("dialog:modal"));if(e?.hasAttribute("inert"))throw new h("target_inert",
"is in an inert part of the page; close what is open over it")}var Om=t=>t.getAnimations().some(e=>e.playState==="runnin\
g"&&uo(e));var Fr=(t,e)=>e>0||d(t,Om)!==null;var Cm=.5;async function po(t,e,n=false){const o=t.getBoundingClientRect();
for(let s=0;s<e;s++)await _();const r=ao(o,t.getBoundingClientRect())<Cm;if(!r&&!n)throw new h("target_occluded","keeps \
moving; wait for the page to rest")}function Tm(t){if(!(t instanceof SVGTextContentElement)||getComputedStyle(t).pointerEvents!=="none")return null;const e=d(
t,n=>getComputedStyle(n).pointerEvents!=="none");return e instanceof SVGGElement?e:null}var Oa=t=>[...fo(t),Tm(t)??t];var Rm=.4;
function ya(t){const{width:e,height:n}=t.getBoundingClientRect();return e*n}var Mm=(t,e)=>t instanceof SVGElement&&e instanceof
SVGElement&&ya(t)>ya(e)*Rm;var Aa=24;function km(t){const{backgroundColor:e,backgroundImage:n}=getComputedStyle(t);const o=e===
"rgba(0, 0, 0, 0)"&&n==="none";return o&&!q(t)&&!t.textContent?.trim()&&t.matches("div, canvas")}function vm(t,e){const n=e instanceof
HTMLCanvasElement&&d(t,i=>b(i,e));if(!n||n===t)return false;const[o,r]=[n.getBoundingClientRect(),e.getBoundingClientRect()];
const s=o.width-r.width<=Aa&&o.height-r.height<=Aa;return s&&d(t,i=>i===n||!km(i))===n}var ue=(t,e)=>Oa(t).some(n=>b(n,e))||
vm(e,t);function mo(t,e){const n=Oa(t);const o=d(e,r=>n.includes(r)||q(r)||Oe(r));if(!o||n.includes(o))return null;if(!q(
o)&&Mm(o,t))return null;return t.matches("a, button, summary")&&!q(o)?null:o}var Lm=t=>io(Ct(t,innerWidth,innerHeight));
var Nm=8;var Im=12;function Ca(t,e,{at:n,point:o,whole:r}){const s=[];const i=[];const a=new Set;let c=null;const l=window===
top?1:Im;for(const f of e){const u=o??(n&&so(D(f),n));const p=u?[u]:mt(f).slice(0,Nm).flatMap(Lm);for(const g of p){const O=N(
...g);if(!O||!ue(t,O)){c??=O;continue}const E=!u&&!r&&mo(t,O);if(E){i.push(g);a.add(E)}else{s.push(g);if(s.length>=l)return{
points:s,obstacle:c}}}}if(!s.length&&i.length){const f=a.size===1&&!c;if(f||t.matches("[contenteditable]"))return{points:i,
obstacle:c}}return{points:s,obstacle:c??[...a][0]??null}}function _m(t,e){const n=d(e,r=>r.matches("dialog, [role=dialog\
], [role=alertdialog]"));if(n&&!b(n,t))return n;let o=e;for(let r=e;r&&!b(r,t);r=w(r)){if(/^(fixed|absolute|sticky)$/.test(
getComputedStyle(r).position))o=r}return o}function Xt(t,e){if(!e)return new h("target_hidden","cannot be scrolled into \
view; open what holds it");if(b(e,t)){return new h("target_occluded",`takes no pointer input: ${W(e)} gets it instead; c\
lose what is open, or use the keyboard`)}const n=_m(t,e);return new h("target_occluded",`is covered by ${W(n)}; close or\
 answer it first`,Hr(n))}var Ra=["click","auxclick","dblclick"];var Pm=["pointerdown","mousedown","pointerup","mouseup",...Ra,"contextmenu"];var Hm=[
"keydown","keypress","beforeinput","keyup","input","change"];var Bm=0;var _e=null;function $r(){for(const t of Pm)addEventListener(
t,Dm,true);for(const t of Hm)addEventListener(t,ka,true);addEventListener("pointermove",Ea,true)}function at(t,e,{ms:n,clicks:o=1,
mutedKeys:r=0,...s}){$r();const i=e?.getRootNode();if(t==="arrowKeys"&&i instanceof ShadowRoot)i.addEventListener("chang\
e",ka,true);_e={input:t,element:e,box:e?.getBoundingClientRect(),deadline:performance.now()+n,clicks:o,mutedKeys:r,hooks:s,
presses:0,releases:0,interceptor:void 0,focused:e&&k(),pageSawChange:false}}function Rt(){const t=_e;_e=null;return t}function Ma(t){
if(!_e||!t.isTrusted||performance.now()>_e.deadline)return null;return _e}function Dm(t){const e=Ma(t);if(e?.input==="po\
inter"&&t instanceof MouseEvent)Fm(e,t);else if(e?.input==="click"&&Ra.includes(t.type))Wr(t)}function ka(t){const e=Ma(
t);if(e?.input==="keys"||e?.input==="arrowKeys")Um(e,t)}function Wr(t){t.stopImmediatePropagation();if(t.type!=="pointer\
down")t.preventDefault()}function Fm(t,e){if(e.type==="click")t.awaitsClick=false;if(!$m(t,e)){t.interceptor??=N(e.clientX,
e.clientY);Wr(e)}else if(e.type==="pointerdown"){t.presses++;[t.pressed]=e.composedPath();if(t.clicks===0)t.deadline=0}else if(e.
type==="pointerup"&&!va(t)){t.releases++;t.awaitsClick=e.button===Bm&&!e.ctrlKey;t.wasWholeAtRelease=t.pressed instanceof
Node&&t.pressed.isConnected}else if(e.type==="contextmenu"){t.openedMenu=true}}var va=({presses:t,releases:e})=>e>0&&e===
t;function $m(t,e){const{element:n}=t;if(!n||t.interceptor!==void 0)return false;if(e.type==="pointerdown")return Ta(n,e)&&
Vm(t,e);if(va(t))return true;return t.presses>0&&Wm(e)||Ta(n,e)}var Wm=t=>t.target instanceof Element&&t instanceof PointerEvent&&
t.target.hasPointerCapture(t.pointerId);function Ta(t,e){const n=e.composedPath();if(fo(t).some(s=>n.includes(s)))return true;
const[o]=n;if(!(o instanceof Element))return false;const r=ot(o)&&b(o,t);return ue(t,r?N(e.clientX,e.clientY):o)}function Vm(t,e){
try{if(!t.presses)t.hooks.checkPress?.(N(e.clientX,e.clientY));return true}catch(n){if(!(n instanceof h))throw n;t.refusalDetail=
n.detail;return false}}function Um(t,e){const{element:n,hooks:o}=t;const r=e.type==="input"||e.type==="change";const s=r||
e.type==="keyup";const i=k();const a=n&&(b(n,i)||!s&&o.followFocus?.(i));if(!a){if(s)return;t.interceptor??=i;return Wr(
e)}o.onFieldEvent?.(e);if(e.type==="keydown")t.presses++;if(t.input!=="arrowKeys")return;if(!r||t.presses<=t.mutedKeys)e.
stopImmediatePropagation();else t.pageSawChange=true}var jm=8;function Bt(t){if(an(t)||yt(t))return true;const e=t.matches("textarea, input:read-write:not([role=combobox], [\
type=password])");return e&&t===k()&&qt(t)&&!S(t)}function ho(t){let e=t;for(let n=0;e&&!nt(e)&&n<jm;n++,e=w(e)){const o=x(
e).filter(s=>!s.hasAttribute("readonly")&&yt(s));if(!o.length)continue;const r=o.length===1?yt(o[0]):null;return r&&(e===
t||b(r,t))?o[0]:null}return null}var vt=()=>/^(Mac|iP)/.test(navigator.platform);var Vr=null;function pn(t){Vr=t}function La(){const t=k();if(Vr&&b(Vr,t))
return null;return t&&t!==document.body?W(t):"the page"}function Na(){const t=k();if(t&&rt(t))return{frame:Ht(t)};if(t&&
(t.matches("input, textarea, :read-write")||Bt(t)))return{node:H(t)};throw new h("not_editable","is in no field or edito\
r; give a ref, or first use click or select_text")}function ht(t){fe(t);pn(t);t.focus({preventScroll:true});const e=k();
if(b(t,e))return;if(!e||e===document.body)throw new h("not_editable","does not take the focus");throw new h("not_editabl\
e",`hands the focus to ${W(e)}; type there if that is meant`,[e])}function Ia({node:t,ms:e}){ht(A(t));at("keys",A(t),{ms:e})}
function _a(){const t=k();fe(t);return!t||!(V(t)||rt(t))}function Pa(){const t=k();if(!(t instanceof HTMLInputElement&&V(
t)))return null;const{value:e,selectionStart:n,selectionEnd:o}=t;const r=[e.slice(0,n??e.length),e.slice(o??e.length)];return{
node:H(t),password:e,around_password:r}}var jr="[role=combobox], [aria-haspopup]:not([aria-haspopup=false]), input[list], input:is([aria-autocomplete=list], [ar\
ia-autocomplete=both], [aria-controls], [aria-owns])";var Ha=`${jr}, [role=listbox]`;var qm="[role=listbox], [role=menu]\
, [role=tree]";var go="[role=option], [role^=menuitem], [role=treeitem]";var qr=t=>it(t).length>0;function Ba(t){const e=t instanceof
HTMLLabelElement?t.control??t:t;const n=d(e,i=>i.matches(Ha));if(n)return n;const o=x(e,Ha).filter(qr);const r=o.filter(
i=>i.matches(jr));const s=(r.length?r:o).filter((i,a,c)=>!c.some(l=>l!==i&&b(l,i)));return s.length===1?s[0]:null}var Gt=t=>!t.
matches(`${jr}, [aria-expanded]`);var bo=t=>[t,...x(t,"input")].some(e=>e.getAttribute("aria-expanded")==="true");function wo(t){
return[t,...x(t,"input")].flatMap(e=>{const n=["aria-controls","aria-owns"].flatMap(r=>e.getAttribute(r)?.split(/\s+/)??
[]);const o=e.getRootNode();return n.flatMap(r=>o.getElementById?.(r)??document.getElementById(r)??[])})}var Xr=()=>x(document,
go).filter(S);function Xm(t,e){const n=S(t)||!t.checkVisibility()?t:w(t);if(!n||nt(n)||b(n,e))return[];const o=i=>i&&getComputedStyle(
i).cursor==="pointer";const r=x(n).filter(i=>i.textContent.trim()&&S(i));const s=r.filter(i=>i.matches("li:not(:has(li))\
, [role=row]"));return s.length?s:r.filter(i=>o(i)&&!o(w(i)))}function Da(t,e){if(Gt(e)||!t.matches(go)||wo(e).some(o=>b(
o,t)))return false;const n=d(t,o=>o===e||Wt(getComputedStyle(o).position))===e;return n&&[...t.parentElement?.children??
[]].every(o=>!o.matches(go)||Pe(o))}function Fa(t,e){const[n,o]=[Xr().filter(u=>!b(t,u)||!Da(u,t)),wo(t)];const r=n.filter(
u=>[t,...o].some(p=>b(p,u)));if(r.length||Gt(t))return r;const s=o.flatMap(u=>Xm(u,t));if(s.length||o.some(S))return s;const i=n.
filter(u=>!e.has(u));const{bottom:a,top:c}=t.getBoundingClientRect();const l=u=>{const p=u.getBoundingClientRect();return Math.
min(Math.abs(p.top-a),Math.abs(p.bottom-c))};const f=i.toSorted((u,p)=>l(u)-l(p))[0];return i.filter(u=>Ur(u)===Ur(f))}var Ur=t=>d(
t,e=>e.matches(qm));var xo=t=>Ur(t)?.getAttribute("aria-multiselectable")==="true"||t.matches("[role=menuitemcheckbox]");
var Pe=t=>t.matches(t.hasAttribute("aria-checked")?"[aria-checked=true]":"[aria-selected=true], :has(:checked)");var He=t=>y(
t,"option");function Be(t){const e=t instanceof HTMLElement?t.innerText.trim().split("\n"):[];const n=t.getAttribute("da\
ta-value")??t.getAttribute("value");return[He(t),pt(t,t),n,e[0]].map(m)}function Gr(t,e){const n=k();const o=n&&n!==e?[n]:
[];const r=wo(t).flatMap(a=>x(a,"input"));const s=[t,...x(t,"input"),...r,...o];const i=s.find(a=>a.matches("input:read-\
write")&&!V(a)&&qr(a));return i instanceof HTMLInputElement?i:null}var Gm=4;var zm=200;function $a(t){let e=t;for(let n=0;n<
Gm&&t.matches("input");n++){const o=w(e);if(!o||nt(o)||o.matches("form")||o.clientHeight>zm)break;const r=x(o,"input, se\
lect, textarea, [role=combobox]");if(r.some(s=>s!==t&&!b(s,t)&&qr(s)))break;e=o}return e}var Km=`${go}, legend, style, [\
aria-live], [role=status], [role=log], [role=alert]`;var Ym=t=>t.matches("button")&&(!/[\p{L}\p{N}]/u.test(t.textContent)||
jt(t,getComputedStyle(t)));function Wa(t,e){const n=new Set([...oe(e),...wo(e)]);const o=r=>$(r).flatMap(s=>{if(s instanceof
Text)return m(s.data)||[];if(!(s instanceof Element)||Ym(s))return[];if(s.matches(Km)&&!Da(s,e))return[];const i=n.has(s)&&
!b(s,e);return i||!S(s)?[]:o(s)});return o(t)}var Eo={date:"2031-04-09",time:"13:45","datetime-local":"2031-04-09T13:45",month:"2031-04",week:"2031-W15",color:"#0a7e8\
c",range:"a number"};function Qm({type:t,min:e,max:n,step:o}){if(t!=="range")return Eo[t];return`${Eo.range} from ${e||0}\
 to ${n||100}${o==="any"?"":` in steps of ${o||1}`}`}var Ua=60;var ja=40;var ct=null;function qa(t,e){let n=Reflect.get(
t,e);return({type:o})=>{if(o==="input")n=Reflect.get(t,e);else if(o==="keydown"&&Reflect.get(t,e)!==n)Reflect.set(t,e,n)}}
function Xa(t,e){const n=document.createElement("input");for(const o of["type","min","max","step","value"]){if(t.hasAttribute(
o))n.setAttribute(o,t.getAttribute(o)??"")}n.value=e;return n.value}function Zm(t,e,n){if(t==="range")return e!==""&&Number(
n)===Number(e);if(t==="color")return/^#[0-9a-f]{6}$/i.test(e);return Boolean(n)===Boolean(e)}var Ga=1;var th=100;var eh=(t,e)=>t.
type==="range"&&Number(e)+(Number(t.step)||Ga)>Number(t.max||th);function nh(t,e){if(t.type!=="range"||t.step==="any"||t.
value===e||S(t))return null;const n=(Number(t.step)||Ga)*Math.sign(Number(e)-Number(t.value));return Xa(t,String(Number(
e)-n))}function za({node:t,text:e,ms:n}){const o=A(t);const r=e.trim();const s=Xa(o,r);if(!Zm(o.type,r,s)){const f=T(e,ja);
throw new h("value_rejected",`does not take "${f}"; write it as ${Qm(o)}`)}ht(o);const i=nh(o,s)??s;const a=o.value!==i;
const c=i!==s;ct={field:o,isChange:a,goal:s,apply:()=>o.value=i,isApplied:()=>o.value===i};const l=i&&o.type!=="color"&&
o.step!=="any";if(!a||!l)return{keys:[],stops_short:c};o.value=i;at("arrowKeys",o,{ms:n,mutedKeys:1,onFieldEvent:qa(o,"v\
alue")});return{keys:eh(o,i)?["ArrowDown","ArrowUp"]:["ArrowUp","ArrowDown"],stops_short:c}}function Ka({ms:t}){const{field:e,
goal:n=""}=ct;ht(e);const o=()=>e.value===n;ct={field:e,isChange:true,isPagesStep:true,apply:()=>e.value=n,isApplied:o};
at("keys",e,{ms:t});return{keys:[Number(n)>Number(e.value)?"ArrowUp":"ArrowDown"]}}var oh=t=>/^Mac/.test(navigator.platform)||
getComputedStyle(t).appearance==="base-select";var Ya=()=>x(document,"input, select, textarea").filter(t=>t.checkVisibility());
function rh(t,e){const n=o=>!o||e.some(r=>b(o,r));return Ya().some(o=>{const r=!e.includes(o)&&d(o,s=>n(w(s)));return r&&
[y(o),...le(r,null)].includes(m(t))})}function Ja({node:t,values:e,option:n,ms:o}){const r=A(t);const s=[...r.options];const i=n?
[A(n)]:e.map(C=>sh(s,C));const a=i.find(C=>C.matches(":disabled"));if(a)throw new h("target_disabled",`has "${m(a.label)}\
" disabled; choose another option`);if(!r.multiple&&i.length!==1)throw new h("invalid_request","takes exactly one value");
ht(r);const c=()=>s.every(C=>C.selected===i.includes(C));const l=()=>{if(r.multiple)for(const C of s)C.selected=i.includes(
C);else i[0].selected=true};const f=r.value===""&&i.length===1?Ya():null;const u=()=>f!==null&&r.value===""&&rh(i[0].label,
f);ct={field:r,isChange:!c(),apply:l,isApplied:c,wasCommand:u};const p=s.filter(C=>!C.matches(":disabled")&&getComputedStyle(
C).display!=="none");const g=p.indexOf(i[0]);const O=i.length===1&&g>=0&&!oh(r);if(!ct.isChange||!O)return{keys:[]};const E=p[g-
1]??p[g+1];r.selectedIndex=E?.index??-1;at("arrowKeys",r,{ms:o,onFieldEvent:qa(r,"selectedIndex")});return{keys:[g>0||p.
length===1?"ArrowDown":"ArrowUp"]}}var Va=20;function sh(t,e){const n=t.filter(s=>m(s.label)===m(e));const o=n.length?n:
t.filter(s=>s.value===e);const r=o.map(s=>s.value);if(new Set(r).size>1){throw new h("target_ambiguous",`has ${o.length}\
 options "${e}"; give a value: ${r.join(", ")}`)}if(o.length)return o[0];throw So(e,t.map(s=>s.label))}function So(t,e){
const n=e.slice(0,Va).map(r=>`"${T(m(r),ja)}"`);const o=(n.join(", ")||"none")+(e.length>Va?" and more":"");return new h(
"option_not_found",`has no option "${T(t,Ua)}"; it offers ${o}`)}function Qa(){const t=Rt()?.pageSawChange;if(!ct?.isChange||
(ct.isPagesStep?ct.isApplied():t))return null;ct.apply();Xn(ct.field);return null}function Za(){if(!ct?.field.isConnected||
ct.isApplied())return null;if(ct.wasCommand?.())return"the page added a field for the choice, and cleared the list for t\
he next";const t=T(ct.field.value,Ua);const e="it may have refused the value or acted on it, so take a snapshot before y\
ou try again";throw new h("value_rejected",`was set, but the page changed it to "${t}"; ${e}`)}var Y={};function Lt(){const{picker:t,name:e}=Y;if(t.isConnected)return t;const n=r=>t.id?r.id===t.id:e&&r.role===t.role&&
y(r)===e;const o=x(document,CSS.escape(t.localName)).filter(n);return o.length===1?Y.picker=o[0]:t}var pe=()=>Fa(Lt(),Y.
others);var yo=t=>Wa($a(t),t);var zr=t=>[...yo(t),...t instanceof HTMLInputElement&&t.value?[t.value]:[]];function tc({node:t,
values:e}){const n=Ba(A(t));if(!n)return null;if(n.matches("[aria-readonly=true]:not(input)"))throw new h("not_editable",
"is read-only; do what the page needs first");const o=Gt(n);const r=n instanceof HTMLInputElement&&n.list?[...n.list.options]:
null;if(e.length>1&&(r||o&&n.getAttribute("aria-multiselectable")!=="true"))throw new h("invalid_request","takes exactly\
 one value");Y={picker:n,name:y(n),others:new Set(bo(n)?[]:Xr()),focused:k(),before:zr(n),offered:new Set,found:new Map,
takesSeveral:false};const s={node:H(n),is_bare:o,is_in_dialog:d(n,a=>a.matches("dialog, [role=dialog]"))!==null,mac:vt()};
if(!r)return s;const[i]=oo(r,e[0],({value:a,label:c})=>[a,c]);if(!i)throw So(e[0],r.map(({value:a})=>a));return{...s,text:i.
value}}function ec(){const t=Lt();if(!t.isConnected)return{open:false};const e=Gt(t)?null:Gr(t,Y.focused);const n=t.getAttribute(
"aria-expanded")==="false"&&Y.wasSaidOpen;Y.wasSaidOpen||=bo(t);const o=bo(t)||!n&&pe().length>0;return{node:H(t),open:o,
filter:e&&{node:H(e),text:e.value}}}function nc(t){const e=pe();for(const s of e)Y.offered.add(He(s));Y.takesSeveral||=e.
some(xo);const n=oo(e,t,Be);const o=n.filter(s=>!xt(s));if(n.length&&!o.length)throw new h("target_disabled",`has "${He(
n[0])}" disabled; choose another option`);const r=new Set(o.map(s=>Be(s)[2]||s));if(r.size>1)throw new h("target_ambiguo\
us",`has ${o.length} options "${t}"; click one of them`,o);return o.at(0)}var ih=.9;var ah=2;async function ch(t,e){const[
n,o]=[pe().at(0),performance.now()+e];const r=a=>a.scrollHeight>a.clientHeight+1&&/auto|scroll|hidden/.test(getComputedStyle(
a).overflowY);const s=n&&d(w(n),a=>nt(a)||r(a));if(!s||nt(s)||s!==Lt()&&s.contains(Lt()))return void 0;const i=s.scrollTop;
for(let a=0;performance.now()<o;a+=s.clientHeight*ih){s.scrollTo({top:a,behavior:"instant"});const c=s.textContent;for(let f=0;f<
ah&&s.textContent===c;f++)await _();const l=nc(t);if(l)return l;if(a+s.clientHeight<s.scrollHeight)continue;s.scrollTo({
top:i,behavior:"instant"});return void 0}return null}async function oc({value:t,ms:e}){const n=nc(t)??(e>0?await ch(t,e):
void 0);if(n===null)throw new h("option_not_found",`has more options than could be searched in time for "${t}"; allow mo\
re time`);const o=Lt();if(!n){const r=Gr(o,Y.focused)?.value===t&&sc(t);return r?{node:H(o),chosen:true}:null}Y.found.set(
t,Be(n));return{node:H(n),chosen:rc(n)}}function rc(t){const e=Lt();if(!Pe(t))return false;if(Gt(e)||t.matches("[aria-ch\
ecked], :has(:checked)"))return true;return nn(yo(e),Be(t))||pe().filter(Pe).length>1}function sc(t){const[e,n]=[Lt(),[m(
t)]];return e.matches("input, :has(input)")&&[Y.before,yo(e)].every(o=>nn(o,n))}function ic({value:t}){if(!sc(t))throw So(
t,[...Y.offered]);return null}function ac({values:t}){const e=pe();const n=t.flatMap(s=>oo(e,s,Be));const o=s=>xo(s)&&!n.
includes(s)&&!xt(s)&&rc(s);const r=e.find(o);return r?H(r):null}var cc=()=>String(zr(Lt()))===String(Y.before);function lc(){
const t=Lt();const e=pe().filter(n=>Gt(t)||xo(n));Y.marks=new Map(e.map(n=>[He(n),Pe(n)]));return Y.takesSeveral}var lh=120;
function fc({values:t,typed:e}){const n=Lt();if(!n.isConnected||!n.checkVisibility())return"left the page as its option \
was clicked, so the choice could not be read back";const{before:o,found:r,offered:s,marks:i}=Y;const a=Gt(n);const c=n instanceof
HTMLInputElement&&n.value===e;const l=a?pe().filter(Pe).map(He):c?yo(n):zr(n);const f=l.length?`shows "${T(l.join(", "),
lh)}"`:"shows no choice";const u=t.map(C=>{const P=r.get(C)??[m(C)];const F=[...s].filter(G=>G&&G!==P[0]);return i?.get(
P[0])?"shown":la(P,l,o,F)});const p=t[u.indexOf("absent")];if(p!==void 0)throw new h("value_rejected",`${f} after "${p}"\
 was clicked; take a snapshot to see why`);const g=t.map(C=>r.get(C)?.[0]??m(C));const O=l.some(C=>!g.includes(C)&&s.has(
C)&&o.includes(C));const E=Y.takesSeveral||t.length>1||O;return u.includes("abridged")||E&&!a?f:null}var uc="[role=gridcell], [role=grid] td, [role=treegrid] td";var Kr={};function fh(t){if(t.matches("a, button, input, se\
lect, summary, label"))return false;if(getComputedStyle(t).cursor==="text"||/^(textbox|searchbox)$/.test(I(t)))return true;
if(t.matches("p[tabindex]"))return true;const e=k();return!q(t)&&Oe(t)&&e!==null&&Bt(e)}function pc(t,e){const n=e?Q(e)&&
e.matches("td, th, [role=gridcell], [role=cell]"):d(t,o=>o.matches(uc)||q(o))?.matches(uc)===true;if(re(t)||!(n||!e&&fh(
t)))return null;Kr={element:e??t,focused:k(),isCell:n};return n?"cell":"prompt"}function dc(){const{element:t,isCell:e}=Kr;
const n=k();if(!n||!(n.matches(":read-write, select")||Bt(n)))return null;const o=S(n)&&!qt(n);const r=b(t,n)||kt(n.getBoundingClientRect(),
t.getBoundingClientRect());if(o&&!r&&n===Kr.focused)return null;return{node:H(n),open:!e||o&&n!==t}}var mc=[{run:uh},{run:ph},{run:dh},{run:mh},{run:hh,mayWait:true},{run:gh},{run:bh,mayWait:true},{run:wh}];async function zt(t){
const e={};for(const[n,o]of mc.entries()){const r=o.run(e,t);if(!r)continue;await r;for(const s of mc.slice(0,n))if(!s.mayWait)
s.run(e,t)}return{element:e.element,points:e.points}}function uh(t,{node:e}){t.element=A(e)}function ph(t){t.targets=Br(
t.element)}function dh({element:t}){fn(t)}function mh({element:t}){un(t)}var gc=2;function hh({element:t,targets:e},{attempt:n,
lastTry:o}){if(Fr(t,n))return po(e[0],gc,o)}function gh(t,e){Object.assign(t,Ca(t.element,t.targets,e))}function bh({targets:t,
points:e,obstacle:n},o){if(o.point)return;const r=!e.length||o.reveal||o.at&&xh(t[0]);if(!r)return;const s=Eh(t[t.length-
1]);const i=s.getBoundingClientRect();s.scrollIntoView({block:yh(o,n),inline:"center",behavior:"instant"});const a=s.getBoundingClientRect();
const c=o.reveal||a.top!==i.top||a.left!==i.left;if(c)return po(s,gc,o.lastTry)}function wh({element:t,points:e,obstacle:n}){
if(!e.length)throw Xt(t,n)}function xh(t){const e=t.getBoundingClientRect();return e.top<0||e.left<0||e.bottom>innerHeight||
e.right>innerWidth}function Eh(t){if(t.getClientRects().length)return t;return on(t)??x(t).find(e=>e.getClientRects().length)??
w(t)??t}var hc=["center","end","start"];var Sh=2;function yh({attempt:t,reveal:e},n){const o=e||d(n,r=>/^(fixed|sticky)$/.
test(getComputedStyle(r).position));return o&&hc[Math.floor(t/Sh)]||hc[0]}var Ah=1;async function bc({frame:t,points:e,attempt:n,
lastTry:o}){const r=Vn(t);Br(r);fn(r);un(r);if(Fr(r,n))await po(r,Ah,o);const s=new DOMMatrix(Ae(r));const i=e.map(([c,l])=>s.
transformPoint({x:c,y:l})).map(({x:c,y:l})=>[c,l]);const a=i.filter(c=>N(...c)===r);if(!a.length)throw Xt(r,N(...i[0]));
return{points:a}}var wc="";function xc(t){const e=d(t,n=>n.textContent?.trim());return JSON.stringify([t.localName,y(t),m(e?.textContent)])}
function Ec(t){wc=xc(t)}function Sc(){const t=x(document,"input, [aria-checked], [aria-pressed]").filter(e=>Vt(e)!==null&&
xc(e)===wc&&it(e).length>0);return t.length===1?H(t[0]):null}var Oh=["text","search","email","url","tel","password","number"];function Yr(t){if(Bt(t)&&!V(t))return"painted";if(t instanceof
HTMLInputElement){if(Oh.includes(t.type))return"line";return Eo[t.type]?"value":null}if(t instanceof HTMLTextAreaElement)
return"lines";if(t instanceof HTMLSelectElement)return"select";return Q(t)?"editor":null}function Jr(t,e){if(e(t))return t;
const n=d(t,i=>e(i)||i instanceof HTMLLabelElement);if(n instanceof HTMLLabelElement)return n.control&&e(n.control)?n.control:
null;if(n)return n;const o=ut(t)||/^(combobox|textbox|searchbox|spinbutton|gridcell)$/.test(I(t));const r=o?x(t).filter(
e):[];const s=r.length>1?r.filter(S):r;return s.length===1?s[0]:null}var Ch=t=>t.matches("input[type=range]")&&!S(t)&&qt(
t)?Pr(t):yt(t);function yc({node:t}){const e=A(t);return Ac(t,e,Jr(e,Yr))}function Ac(t,e,n){const o=Jr(e,i=>Vt(i)!==null);
if(o)Ec(o);const r=n&&Ch(n);const s=I(e)==="slider"&&e.hasAttribute("aria-valuenow");return{about:W(e),role:I(o??e),field:n&&
{node:n===e?t:H(n),kind:Yr(n),face:r&&H(r),secret:V(n),focused:n===k(),readonly:re(n)&&!n.hasAttribute("onfocus")},is_part:n!==
null&&n!==e&&Q(n)&&b(n,e),checked:o&&Vt(o),mixed:o?.matches("[type=checkbox]:indeterminate, [aria-checked=mixed], [aria-\
pressed=mixed]")??false,slider:s?Number(e.getAttribute("aria-valuenow")):null}}async function Oc({node:t,point:e}){const n=A(
t);pn(null);const o=!q(n)||I(n)==="textbox";const r=Jr(n,Yr)??(o?ho(n):null);const s={...Ac(t,n,r),entrance:pc(n,r)};const i=s.
field&&!s.field.face&&!/^(select|painted)$/.test(s.field.kind??"");if(!i||window!==top)return s;try{await zt({node:t,point:e,
at:null,attempt:0,lastTry:false,reveal:false});return{...s,reached:true}}catch(a){if(a instanceof h)return s;throw a}}function Kt(t){const e={clipboardData:new DataTransfer,bubbles:true,cancelable:true,composed:true};const n=new ClipboardEvent(
"copy",e);t.dispatchEvent(n);const o=B(t)?t.value.slice(t.selectionStart??0,t.selectionEnd??0):"";return(n.clipboardData?.
getData("text/plain")||o).replaceAll("\r\n","\n")}function De(t,e,n){const o=new DataTransfer;o.setData("text/plain",e);
if(n)o.setData("text/html",n);const r={clipboardData:o,dataType:"text/plain",data:e,bubbles:true,cancelable:true,composed:true};
const s=new ClipboardEvent("paste",r);let i=false;const a=()=>i=true;addEventListener("paste",a);t.dispatchEvent(s);removeEventListener(
"paste",a);return s.defaultPrevented||!i}var Zr=/[\s\-\u2010\u2013()/.,:_+']/g;var Th=/^-?\d+(\.\d+)?$/;var Rh=/^-?\d+,\d\d?$/;var ts=/\p{L}/u;var Tc=/[\p{L}\p{N}]/u;var Qr=t=>t.
normalize("NFC").replace(Zr,"").toLowerCase();function dn(t,e,n){if(Mh(t,e)||Fe(t,e))return false;if(m(e)===m(t))return true;
if(Rh.test(t))return dn(t.replace(",","."),e,n);if(!t.trim())return Lh(e,n);const[o,r]=[Qr(t),Qr(e)];const s={typed:t,value:e,
before:n,wanted:o,held:r};const i=Th.test(t);if(i&&vh(s))return false;if(i&&_h(s))return true;if(i&&Ph(s))return false;if(!o||
!r.includes(o)||Hh(s)||Bh(s))return false;const a=r.replace(o,"");if(!a)return!(i&&Dh(e));if(i&&$h(s,a))return false;return!Wh(
s,a)&&Uh(s,a)}var Mh=(t,e)=>gt(t).length>Math.max(gt(e).length,1);var kh=["()","[]","{}",'""',"''","``"];var Fe=(t,e)=>ts.
test(t)&&kh.some(([n,o])=>t.includes(n)&&e.split(o).length>t.split(o).length);function vh({value:t,before:e}){if(/\d\P{N}*\p{L}\P{N}*\d/u.
test(t))return true;const n=t.match(/\p{L}+/gu)??[];return n.some(o=>o.length>Rc&&!e.includes(o))}function Lh(t,e){if(!Tc.
test(t))return true;return t!==e&&!/[\p{L}1-9]/u.test(t.replace(/^\+\d+/,""))}var Nh=/^-?(\d*|\d{1,3}(,\d{2,3})*,\d{3})(\.\d*)?$/;
function Ih(t){const e=t.replace("\u2212","-").replace(/[^\d.,-]/g,"");const n=e.replace(/[.,]/g,o=>o==="."?",":".");return[
e,n].filter(o=>Nh.test(o)&&/\d/.test(o)).map(o=>Number(o.replaceAll(",","")))}var _h=({typed:t,value:e,wanted:n,held:o})=>Ih(
e).includes(Number(t))&&(!t.startsWith("0")||o.includes(n));var Ph=({typed:t,value:e})=>/[.-]/.test(t)||/^[\p{Sc}\s]*[-\u2212]/u.
test(e);function Hh({typed:t,value:e}){if(!ts.test(t))return false;return[...t.replace(/[\s-]/g,"").matchAll(Zr)].some(([
n])=>!e.includes(n))}var Cc=t=>t.split(Zr).filter(Boolean).length;var Bh=({typed:t,value:e})=>!/\d/.test(t)&&Cc(e)<Cc(t);
var Dh=t=>/^\D*\d+[.,]\d\d?\D*$/.test(t);var Fh=7;function $h({typed:t,value:e},n){const o=/^0+$/.test(n)&&!/\d[.,]\d/.test(
e);const r=e.includes("+")||t.length>=Fh;return/\d/.test(n)&&!o&&!r}var Rc=3;function Wh({typed:t,value:e,before:n,wanted:o,
held:r},s){if(!ts.test(s))return false;if(/\d/.test(t))return e===n&&s.length>Rc;return e===n||!r.endsWith(o)}var Vh=8;function Uh({
before:t,wanted:e,held:n},o){const r=Qr(t);const s=o.includes(r)&&Tc.test(r)&&!t.startsWith("+");if(s||o.length>Vh)return false;
const i=/\d$/.test(e)&&new RegExp(`${e.replace(/\W/g,".")}\\d`).test(n);return!i}var gt=t=>t.split("\n").map(m).filter(Boolean);
function Mc(t,e){const[n,o]=[gt(t),gt(e)];if(o.length<=1||o.at(-1)!==n.at(-1))return false;let r=0;for(const s of o){const i=n.
indexOf(s,r);if(i<0)return false;r=i+1}return true}var X=t=>t.replace(/[\s\u200b\ufeff\u00ad]/g,"");var kc=(t,e)=>/\p{L}/u.test(e)&&X(t).includes(X(e));var es=(t,e)=>X(e)!==
""&&X(t).endsWith(X(e));function jh(t,e){const n=e.filter(o=>o.trim()===t.trim());return!t.includes("	")&&n.length>0&&n.
every(o=>o.search(/\S/)!==t.search(/\S/))}function vc(t,e,n){const o=t.split("\n").filter(X);const r=X(e);if(o.length&&r===
X(n))return"unchanged";const s=e.split("\n");const i=/\p{L}/u.test(n)&&r.includes(X(n));if(Fe(t+n,e)&&Fe(t,e))return"alt\
ered";if(o.some(l=>jh(l,s)))return"altered";const a=o.some((l,f)=>f>0&&e.includes(o[f-1]+l));if(a)return"altered";const c=o.
map(l=>r.includes(X(l)));if(c.every(Boolean))return i?"added":"whole";return c.at(-1)?"part":"altered"}function qh(t,e){const n=o=>o.replace(/\s+/g," ");return n(` ${e} `).includes(n(t))&&gt(e).join("\n").includes(gt(t).join(
"\n"))}function Lc(t,e,n,o){if(!o)return e!==n&&e.includes(t);const r=o.head+t+o.tail;return e===r||e!==n&&dn(r,e,n)}var Nc=(t,e,{
head:n,tail:o})=>X(e)===X(n+t+o)&&qh(t,e);function Ic(t,e,n){if(!n||n.selected)return false;const o=s=>X(gt(s).at(-1)??"");
const r=s=>X(gt(s)[0]??"");return o(n.head)===o(e.head+t)&&r(n.tail)===r(e.tail)}function _c(t,e,n,o){if(e===n)return"un\
changed";if(!o&&Fe(t+n,e))return"altered";const r=X(e);const s=gt(t).map(i=>r.includes(X(i)));if(s.every(Boolean))return"\
whole";return s.at(-1)?"part":"altered"}var tt={};var Ao=new WeakMap;function mn(){const{sink:t,face:e}=tt;if(e instanceof HTMLElement)return e.innerText.replaceAll(
"\xA0"," ");return B(t)?t.value:""}function Pc(){const{face:t}=tt;return t!==null&&![t,...x(t)].some(e=>e instanceof HTMLCanvasElement)}
function Xh(t){if(t instanceof KeyboardEvent&&t.key==="Enter")Ao.delete(t.target)}function Hc({node:t,ms:e,lines:n,mode:o}){
const r=A(t);const s=r.matches("input, [aria-multiline=false]");if(n>1&&s)throw new h("value_rejected","would run each l\
ine as it came; type one line, then press Enter");const i=yt(r);ht(r);r.addEventListener("keydown",Xh,true);tt={sink:r,face:i,
before:"",rest:"",mode:o};tt.before=mn();at("keys",r,{ms:e});return{mac:vt(),one_line:s}}function Bc(){const t=tt.rest=mn();
if(t!==tt.before&&!kc(tt.before,t))return null;const e=Ao.get(tt.sink)??"";const{length:n}=[...e];if(es(t,e))return n;if(es(
tt.before,e))return n-1;return Pc()||e.includes("\n")?0:n}function Dc({text:t}){const{sink:e}=tt;tt.rest=mn();if(!t||k()!==
e)return false;tt.wasSelected=tt.mode==="insert"&&Kt(e)===t;tt.wasPasted=De(e,t)||mn()!==tt.rest;return tt.wasPasted}var Gh=120;
function Fc({text:t}){const{sink:e,face:n,rest:o,mode:r,wasPasted:s=false,wasSelected:i}=tt;if(Rt()?.interceptor!==void 0)
throw new h("value_rejected","lost the focus, and the rest of the text was held back; take a snapshot");Ao.set(e,r==="re\
place"?t:(Ao.get(e)??"")+t);const a=mn();const c=r==="replace"?vc(t,a,o):_c(t,a,o,s);if(c==="unchanged"&&i)return{echoed:true};
if(c==="whole"&&(n||t))return{echoed:true};if(c==="added")return{echoed:true,note:"keeps what it showed before, as a ter\
minal does; the text went in at its caret"};if(c==="part")return{echoed:true,note:"shows the end of the text; the rest i\
s not drawn, so it was not read back"};if(!Pc()&&c!=="altered")return{echoed:false,note:"got the keys, but has no text t\
o read back; look with vision before going on"};if(c==="unchanged"&&!t.trim())return{echoed:true,note:"shows no change i\
n its text"};if(c==="unchanged")throw new h("value_rejected","got the keys and shows no change: it is read-only, or hide\
s what is typed; look before typing again");const l=T(m(a),Gh);throw new h("value_rejected",`changed the text, its brack\
ets or its indentation, and shows "${l}"; take a snapshot`)}var zh=/[\p{L}\p{N}_]$/u;var Kh=/^[\p{L}\p{N}_]/u;var $c=(t,e)=>zh.test(t.slice(Math.max(e-2,0),e))&&Kh.test(t.slice(e,e+
2));function hn(t,e,n=false){const o=e.replaceAll("\r\n","\n").split(/(\s+)/).filter(Boolean);const r=o.map((s,i)=>{if(s.
trim())return Se(s);if(i>0&&i<o.length-1)return"\\s+";return s.replace(/[^\n]/g,"[^\\S\\n]")});return[...t.matchAll(new RegExp(
r.join(""),n?"gi":"g"))].map(({index:s,0:i})=>{const a=s+i.length;return{start:s,end:a,isWord:!$c(t,s)&&!$c(t,a)}})}var Yh=60;
function gn(t,e,n){const o=t.filter(({isWord:i})=>i);const r=n?t[n-1]:[t,o].find(i=>i.length===1)?.[0];if(r)return r;const s=`\
"${T(m(e),Yh)}"`;if(!t.length)throw new h("target_not_found",`does not hold ${s}; give the text as it is written`);if(n)
throw new h("target_not_found",`holds ${s} fewer than ${n} times; nth is at most ${t.length}`);throw new h("target_ambig\
uous",`holds ${s} ${t.length} times; give nth, or more of the text`)}var bn=t=>[...new Intl.Segmenter().segment(t)].length;var Wc=200;function Dt(t){if(!Q(t))return false;if(parseFloat(getComputedStyle(t).paddingTop)>Wc)return true;const e=n=>n.
matches("div:read-only")?0:Wc;return[...t.children].some(n=>!n.hasChildNodes()&&n.clientHeight>e(n))}var Vc={PageUp:33,PageDown:34,
End:35,Home:36,ArrowLeft:37,ArrowUp:38,ArrowRight:39,ArrowDown:40,a:65};function $e(t,e,n){const o={key:e,code:e==="a"?"\
KeyA":e,keyCode:Vc[e],which:Vc[e]};const r={...o,...n,bubbles:true,cancelable:true,composed:true};const s=!t.dispatchEvent(
new KeyboardEvent("keydown",r));t.dispatchEvent(new KeyboardEvent("keyup",r));return s}var os=()=>vt()?{metaKey:true}:{ctrlKey:true};
var jc=t=>$e(t,vt()?"ArrowUp":"Home",os());var qc=t=>$e(t,vt()?"ArrowDown":"End",os());function Xc(t){if(!$e(t,"a",os()))
return null;const e=Kt(t);if(e&&jc(t))return e;if(!$e(t,"ArrowLeft")&&Q(t))getSelection()?.collapseToStart();return null}
var ns=t=>t.split("\n").length-1;var Jh=[{back:"PageUp",forth:"PageDown",measure:ns},{back:"ArrowUp",forth:"ArrowDown",measure:ns},
{back:"ArrowLeft",forth:"ArrowRight",measure:bn}];var Qh=40;var Zh=50;var tg=100;async function Uc(t,e,{from:n,to:o,deadline:r}){
let[s,i]=[n,performance.now()];const a=ns(e.slice(n,o))>tg;for(const{back:c,forth:l,measure:f}of Jh.slice(a?0:1)){let u=0;
for(let p=0;p<Qh&&s!==o;p++){const g=f(e.slice(Math.min(s,o),Math.max(s,o)));const O=u?Math.floor(g/u):Math.min(g,1);if(!O)
break;for(let P=0;P<O;P++){if(performance.now()>r)return false;if(performance.now()>i+Zh)i=await _().then(()=>performance.
now());$e(t,s<o?l:c,{shiftKey:true})}const E=n+Kt(t).length;if(E===s)break;const C=f(e.slice(Math.min(s,E),Math.max(s,E)));
[s,u]=[E,Math.max(C/O,1)]}}return s===o}async function Gc(t,e,{start:n,end:o},r){const s=performance.now()+r;const i=await Uc(
t,e,{from:0,to:n,deadline:s});if(i&&n>0)$e(t,"ArrowRight");const a=i&&await Uc(t,e,{from:n,to:o,deadline:s});if(a&&Kt(t)===
e.slice(n,o))return true;jc(t);return false}var eg=/[^\u200b\ufeff\u00ad]+/g;var Yt=class{text="";runs=[];constructor(e){this.#t(e,getComputedStyle(e),e instanceof HTMLElement&&
e.isContentEditable)}#t(e,n,o){for(const r of $t(e,n)){if(r instanceof Text&&n.visibility==="visible"){for(const{index:c,
0:l}of r.data.matchAll(eg))this.#e(r,c,l)}if(!(r instanceof Element)||J.has(r.localName)||o&&pr(r))continue;const s=getComputedStyle(
r);if(s.display==="none"||r instanceof HTMLSelectElement)continue;const i=B(r);const a=i||r.localName==="br"||!/^(inline|contents)/.
test(s.display);if(a)this.#n();if(!i)this.#t(r,s,r instanceof HTMLElement&&r.isContentEditable);else if(r.selectionStart!==
null&&!V(r)&&S(r))this.#e(r,0,r.value);if(a)this.#n()}}#e(e,n,o){this.runs.push({node:e,offset:n,start:this.text.length,
end:this.text.length+o.length});this.text+=o}#n(){if(this.runs.at(-1)?.end===this.text.length)this.text+="\n"}runsOf({start:e,
end:n}){return this.runs.filter(o=>o.end>e&&o.start<n)}endsOf(e){const n=this.runsOf(e);const[o,r]=[n[0],n[n.length-1]];
const s=o.offset+Math.max(e.start-o.start,0);return[o.node,s,r.node,r.offset+Math.min(e.end,r.end)-r.start]}placeOf(e,n){
const o=this.runs.findLast(a=>a.node===e&&a.offset<=n);if(o)return Math.min(o.start+n-o.offset,o.end);const r=document.createRange();
r.setStart(e,n);const s=e.getRootNode();const i=this.runs.find(a=>a.node.getRootNode()===s&&r.comparePoint(a.node,a.offset)>=
0);return i?.start??this.text.length}};function We(t){const[e,n]=[getSelection(),t.getRootNode()];if(!e?.rangeCount)return null;const o=n instanceof ShadowRoot&&
"getComposedRanges"in e;const r=o?e.getComposedRanges({shadowRoots:[n]})[0]:e.getRangeAt(0);const s=i=>b(t,i instanceof Element?
i:w(i));return r&&s(r.startContainer)&&s(r.endContainer)?r:null}function Ve(t){const e=(s,i,a)=>({head:s.slice(0,i),selected:s.
slice(i,a),tail:s.slice(a)});if(B(t)){const{value:s,selectionStart:i,selectionEnd:a}=t;return i===null||a===null?null:e(
s,i,a)}const n=We(t);if(!n)return null;const o=new Yt(t);const r=o.placeOf(n.startContainer,n.startOffset);return e(o.text,
r,o.placeOf(n.endContainer,n.endOffset))}async function zc(t){await _();if(!(Dt(t)&&qc(t))){getSelection()?.selectAllChildren(
t);getSelection()?.collapseToEnd();getSelection()?.modify("move","forward","lineboundary")}await _()}var Jt={isKept:()=>false};function rs(t,e){const n=new Yt(t);const o=hn(n.text,e);const r=o.length||Q(t)?o:hn(n.text,e,true);
return r.flatMap(s=>{const i=n.runsOf(s).flatMap(({node:u})=>u instanceof Text?w(u)??[]:u);const a=d(i[0]??null,u=>i.every(
p=>b(u,p)));const c=i.length>1&&i.some(B);if(!a||c||!S(a))return[];const l=r===o;const f=a.matches(":read-write");return l||
!f?{...s,holder:a,ends:n.endsOf(s)}:[]})}var Kc=({text:t})=>document.body?rs(document.body,t).length:0;function Yc({node:t,
text:e,nth:n}){const o=t?A(t):document.body;if(rt(o))throw new h("not_editable","is a frame; name the editor or another \
element in it, or none");const r=rs(o,e);const s=gn(r,e,n);const i=s.holder.matches(":read-write")?null:ho(s.holder);const a=i??
d(s.holder,Q)??s.holder;if(i||Dt(a))return{node:H(a),nth:null};return{node:H(a),nth:r.filter(c=>b(a,c.holder)).indexOf(s)+
1}}function ng(t,{text:e,nth:n}){const{start:o,end:r}=gn(hn(t.value,e),e,n);const s=t.value.slice(o,r);ht(t);if(t.selectionStart===
null){t.select();const c=String(getSelection())!=="";Jt={isKept:()=>t===k()&&(!c||String(getSelection())===s)};return{skip:bn(
t.value.slice(0,o)),take:bn(s)}}const i=()=>t.setSelectionRange(o,r);const a=()=>t===k()&&t.selectionStart===o&&Ve(t)?.selected===
s;Jt={isKept:a,restore:i};i();return null}async function og(t,{text:e,nth:n}){const o=()=>gn(rs(t,e),e,n);o();if(Q(t)){ht(
t);await _()}else{const i=k();if(i instanceof HTMLElement&&!b(i,t))i.blur();window.focus()}const r=()=>getSelection()?.setBaseAndExtent(
...o().ends);const s=()=>We(t)!==null&&X(Ve(t)?.selected??"").toLowerCase()===X(e).toLowerCase();Jt={isKept:s,restore:r};
o().holder.scrollIntoView({block:"nearest",inline:"nearest",behavior:"instant"});r();return null}async function rg(t,{text:e,
nth:n},o){ht(t);await _();const r=Xc(t);if(r===null)return false;try{const s=gn(hn(r,e),e,n);Jt={isKept:()=>Kt(t)===r.slice(
s.start,s.end)};if(await Gc(t,r,s,o))return true;throw new h("value_rejected","holds the text, but its caret did not get\
 there; unfold it, or allow more time")}catch(s){if(s instanceof h)s.detail+=". Its caret is now at the start";await _();
throw s}}async function Jc({node:t,ms:e,...n}){const o=A(t);if(V(o))throw new h("not_editable","holds a password, which \
is not searched; type it anew");const r=Bt(o);if((r||Dt(o))&&await rg(o,n,e))return null;if(B(o)&&(!r||o.value))return ng(
o,n);if(r)throw new h("not_editable","is empty, or does not tell its text; drag over it with mouse");return og(o,n)}async function Qc(){
if(!Jt.isKept()&&Jt.restore){Jt.restore();await _()}if(Jt.isKept())return null;throw new h("value_rejected","did not kee\
p the selection; take a snapshot, or drag over the text with mouse")}var sg=40;var Zc=300;var tl="td, th, [role=cell], [role=gridcell]";var ig="tr, li, article, fieldset, [role=row], [role=\
listitem]";var ss=(t,e,n=sn)=>m(pt(t,e,n,"fallback",Zc));function ag(t){const e=t.closest(tl);const n=e?.closest("tr, [r\
ole=row]");if(!e||!n)return"";const o=(i,a)=>i.getAttribute(a)??[...i.parentElement?.children??[]].indexOf(i)+1;const r=`\
column ${o(e,"aria-colindex")}`;const s=ss(n,t);return s?`${r}: ${s}`:`row ${o(n,"aria-rowindex")}, ${r}`}function cg(t){
for(let e=w(t);e&&e!==document.body;e=w(e)){if(e.childElementCount>ae||m(e.textContent).length>Zc)break;const n=ss(e,t,o=>L(
o)||sn(o));if(n)return n}return""}function lg(t,e,n,o){const r=i=>i&&!n.get(i)&&i!==document.body;const s=[];for(let i=w(
t);i&&r(i);i=w(i)){s.push(i);if(!o&&!i.matches(ig)&&r(w(i)))continue;for(let a;a=s.pop();){const c=m(`${a.getAttribute("\
aria-label")??""} ${ss(a,t)}`);if(c&&c!==e)return c}}return""}function Oo(t,e=t){if(!e.length)return[];const n=new Map;for(const i of t){
for(let a=w(i);a&&!n.get(a);a=w(a))n.set(a,n.has(a))}const o=e.map(i=>{const a=y(i);const c=lg(i,a,n,t.length===1);return(c||
Qn(i)||(a?"":cg(i))).toWellFormed()});const r=Map.groupBy(o,i=>i);const s=e.map((i,a)=>{const c=i.matches(tl)||r.get(o[a])?.
length!==1;return c&&!y(i)&&ag(i).toWellFormed()||o[a]});return hi(s,sg).map((i,a)=>[e[a],i])}var is=40;var fg=4;var ug=/^data-(.*-)?(icon|action|command|cmd|tooltip|tip|title|testid|name)$/;var pg=/^(?=.*\p{L}{3})[\p{L}_ -]+$/u;
function as(t){if(!t||/^(data|blob|javascript):/.test(t))return"";const e=t.replace(/\?[^#]*/,"").split(/[/#]/).findLast(
Boolean)??"";return e.replace(/\..*/,"").replace(/[-_]?\d+$/,"")}var dg=t=>[...t.getAttributeNames().flatMap(e=>ug.test(
e)&&t.getAttribute(e)||[]),t.localName==="use"?as(t.getAttribute("href")??t.getAttribute("xlink:href")):"",t.localName===
"img"?as(t.getAttribute("src")):"",t.getAttribute("name")??""];function el(t){const e=[t,...[...t.querySelectorAll(":not\
(path, g, option)")].slice(0,fg-1)];const n=[...e.flatMap(dg),...e.flatMap(r=>[...r.classList]).reverse(),t.getAttribute(
"id")??"",as(t.getAttribute("href"))].filter(r=>pg.test(r));const o=[...new Set(n)].filter(r=>!n.some(s=>s!==r&&s.includes(
r)));return T(o.join(" "),is)}var mg=t=>`[role=columnheader][aria-colindex="${CSS.escape(t)}"]`;function nl(t){const e=t.
getAttribute("aria-colindex");const n=e&&t.closest("[role$=grid]")?.querySelector(mg(e));if(n)return T(m(n.textContent),
is);const o=t.matches("input, select, textarea, td")?t.closest("td"):null;const r=o?.closest("table")?.tHead?.rows[0]?.cells;
if(!o||!r||r.length!==o.parentElement?.childElementCount)return"";return T(m(r[o.cellIndex].innerText),is)}var hg="display visibility opacity position left right top clip clip-path max-height".split(" ");var gg=/:hover[^,\s>+~]*[\s>+~]+[^,\s]/;
var cs=new WeakMap;var ol=t=>[...t].flatMap(e=>{if(e instanceof CSSImportRule)return e.styleSheet?rl(e.styleSheet):[];if(!(e instanceof
CSSStyleRule))return e instanceof CSSGroupingRule?ol(e.cssRules):[];const{selectorText:n}=e;const o=gg.test(n)&&hg.some(
r=>e.style.getPropertyValue(r));return o?n.replace(/(?<!\\):hover/g,":is(*)"):[]});function rl(t){try{const{length:e}=t.
cssRules;if(cs.get(t)?.length!==e)cs.set(t,{length:e,selectors:ol(t.cssRules)});return cs.get(t)?.selectors??[]}catch{return[]}}
function Co(t){const e=t.getRootNode();const n=[...e.styleSheets,...Array.from(e.adoptedStyleSheets)].flatMap(rl);return n.
length>0&&t.matches(`:is(${n.join()})`)}var sl="svg, img, i:empty";var al=new WeakSet;function il(t){const e=t.checkVisibility({visibilityProperty:true,opacityProperty:true});
if(!e)al.add(t);return!e}function cl(t){if(!t.parentElement?.closest("[role=listbox], [role=menu]")||t.hasAttribute("ari\
a-checked"))return false;const e=t.querySelector(sl);if(!e||il(e))return false;const n=[t.previousElementSibling,t.nextElementSibling].
some(o=>{const r=o?.checkVisibility()&&o.querySelector(sl);return r&&r.innerHTML===e.innerHTML&&il(r)});return(al.has(e)||
n)&&!Co(e)}var wn=120;var fs=200;var ls=40;function ll(t,e){const n=t.map(({element:c})=>c);const o=t.map(({element:c,role:l})=>y(c,
l));const r=dt(n,o);const s=t.map(({element:c,role:l},f)=>xn(c,l,o[f]));const i=n.map((c,l)=>s[l]?"":nl(c)||el(c));const a=bg(
t,o,i,e);return new Map(t.map((c,l)=>{const{element:f,role:u,box:p}=c;const g={node:r[l],box:[p.left,p.top,p.width,p.height].
map(Math.round),element:{tag:f.localName,role:u,text:s[l],hint:i[l],value:T(Z(f,u).toWellFormed(),fs),state:[...cl(f)?["\
checked"]:[],...Fi(f)],options:xg(f),context:a.get(f)??""}};return[c,g]}))}function bg(t,e,n,o){const r=new Set(t.filter(
({distance:a})=>a<=o).map(({element:a})=>a));const s=new Map;t.forEach(({element:a,role:c},l)=>{const f=`${c} ${e[l]} ${n[l]}`;
const u=s.get(f);if(u)u.twins.push(a);else s.set(f,{name:e[l],twins:[a]})});const i=[...s.values()].filter(({name:a,twins:c})=>c.
length>1||!a);return new Map(i.flatMap(({twins:a})=>Oo(a,a.filter(c=>r.has(c)))))}var xn=(t,e=I(t),n=y(t,e))=>T((n||wg(t,
e)).toWellFormed(),wn);function wg(t,e){if(e==="generic"||e==="cell"||e==="img")return"";const n=t.matches("input, selec\
t, textarea, [contenteditable], [role=listbox], [role=combobox]");return n?"":m(pt(t,t))}function xg(t){if(!(t instanceof
HTMLSelectElement))return[];const e=[...t.options].filter(o=>!o.hidden);const n=e.slice(0,ls).map(o=>T(m(o.label).toWellFormed(),
wn));return e.length>ls?[...n,`\u2026 ${e.length-ls} more`]:n}var us=t=>[...t.children].every(e=>st(getComputedStyle(e).display));function fl(t){getSelection()?.collapse(t,t.childNodes.
length);return e=>{const n=e instanceof KeyboardEvent&&e.type==="keydown"&&e.key==="Backspace";if(n)getSelection()?.selectAllChildren(
t)}}function Eg(t){const e=t.split(/\n{2,}/).map((n,o,r)=>{const s=document.createElement(r.length>1?"p":"span");s.innerText=
n;return s.outerHTML});return e.join("")}var Sg=4;function yg(t){let e=t;for(let n=0;n<Sg&&e!==document.body;n++)e=w(e)??
e;return e}async function ul(t,e){const n=yg(t);const o=()=>gt(ye(n)).join("\n");const r=i=>i.split(gt(e).join("\n")).length;
const s=o();if(De(t,e,Eg(e)))await _();if(t.isConnected&&o()===s)return null;return()=>r(o())>r(s)}var U=null;var ml=t=>B(t)?t.value:ye(t);var Ag=4;var Og=3;function pl(t){if(!(t instanceof HTMLInputElement))return false;
return t.maxLength>0&&t.maxLength<=Ag||t.autocomplete==="one-time-code"}function hl(t){let e=pl(t)?w(t):null;for(let n=0;e&&
n<Og;n++,e=w(e)){const o=x(e,"input:not([type=hidden])");if(o.length<=1)continue;const r=o.slice(o.indexOf(t)+1);const s=r.
findIndex(i=>!pl(i));return s<0?r:r.slice(0,s)}return[]}function Cg(t,{field:e,name:n}){if(e.isConnected||!(n||e.id))return false;
return t.localName===e.localName&&t.id===e.id&&y(t)===n}function gl(t){if(!U||!t)return false;const{field:e,boxes:n}=U;if(Cg(
t,U)){U.field=t}else if(t===hl(e)[n.length]&&t instanceof HTMLInputElement){n.push(t);t.select()}const o=t===U.field||t===
n.at(-1);if(o)pn(t);return o}function Tg(t){let e=true;return({type:n})=>{if(e&&n!=="input")t();e=false}}function Rg(t,e){
const{selectionStart:n,selectionEnd:o}=t;const r=()=>{if(e==="replace"||e==="append"&&n===null)t.select();else if(e==="a\
ppend")t.setSelectionRange(t.value.length,t.value.length);else if(n!==null)t.setSelectionRange(n,o)};r();return r}function dl(t,e){
if(e.replace("\n",""))return false;const n=t instanceof HTMLInputElement&&t.validity.badInput;return!n&&!t.querySelector(
"img")}async function bl({node:t,ms:e,length:n,mode:o}){const r=A(t);const s=r===k();ht(r);if(re(r))throw new h("not_edi\
table","is read-only; if it opens a picker, click it");const i=B(r);const a=i?Rg(r,o):()=>{};if(!i&&o==="replace")getSelection()?.
selectAllChildren(r);if(!i&&o==="insert"&&!s)await _();if(!i&&o!=="replace"&&(o==="append"||!We(r)))await zc(r);const c=ml(
r);const l=i&&o==="append"&&r.selectionStart===null;const f=l?{head:c,selected:"",tail:""}:o==="replace"?null:Ve(r);U={field:r,
name:y(r),before:c,boxes:[],mode:o,split:f};const u=!i&&us(r);const p=u&&o==="replace"&&!dl(r,c);const g=p?fl(r):Tg(a);at(
"keys",r,{ms:e,followFocus:gl,onFieldEvent:g});const O=n>Math.max(1,Number(r.getAttribute("maxlength")));const E=i?(f?.selected??
String(getSelection()))!=="":!We(r)?.collapsed;return{empty:o==="replace"?dl(r,c):!E,split:O&&hl(r).length>0,mac:vt(),needs_arrow:l,
is_block:u,is_code:!i&&(Dt(r)||getComputedStyle(r).fontFamily.includes("monospace"))}}async function wl({text:t}){if(U?.
field!==k())return false;if(!t.includes("\n")||!us(U.field))return De(U.field,t);U.showsPaste=await ul(U.field,t);return U.
showsPaste!==null}function Mg({field:t,boxes:e,split:n},o){const r=(n?.head.length??0)+o.length;const s=[t,...e].map(ml).
join("");const i=t instanceof HTMLInputElement&&!n?.tail&&t.selectionStart===r&&t.selectionEnd===s.length;return i?s.slice(
0,r):s}function kg({field:t,interceptor:e,split:n},o){if(e!==void 0){return`the focus moved to ${e?W(e):"something else"}\
, and the rest was held back`}const r=B(t)?t.maxLength:-1;if(r>=0&&(n?n.head+o+n.tail:o).length>r)return`it takes at mos\
t ${r} characters`;return"the page dropped or changed the text"}function vg({field:t,before:e,mode:n,split:o},r,s){if(V(
t))return s===(o?o.head+r+o.tail:r);if(n==="replace")return dn(r,s,e)||Dt(t)&&Mc(r,s);if(B(t)||!o)return Lc(r,s,e,o);if(Nc(
r,new Yt(t).text,o))return true;return Dt(t)&&Ic(r,o,Ve(t))}var ps=80;function xl({text:t,settled:e}){if(!U)return false;
if(!U.field.isConnected)gl(k());if(!e)U.interceptor=Rt()?.interceptor;const{field:n,before:o}=U;if(U.showsPaste?.())return true;
if(e&&(!n.isConnected||!n.checkVisibility()))return false;const r=Mg(U,t);Ui(n,o);if(vg(U,t,r))return true;const s=V(n)?
"did not keep the text":`holds "${T(r,ps)}"`;throw new h("value_rejected",`${s}: ${kg(U,t)}; type what the field accepts`)}
function El(){const t=U?.field;if(!t||!B(t)||V(t))return null;const e=t.selectionEnd??t.value.length;return e<fs?null:Dn(
t.value,e-ps,e+ps/2)}async function Sl({node:t,path:e}){const n=A(t);const o=()=>e.map(s=>N(...so(D(n),s))).filter(s=>!ue(n,s));if(!o().length)
return;n.scrollIntoView({block:"center",inline:"center",behavior:"instant"});await _();const[r]=o();if(r===null)throw new h(
"target_hidden","is larger than the screen; draw a shorter path, or enlarge the viewport");if(r)throw Xt(n,r)}var To=null;
var yl=t=>To=t;function ds(){To=null;addEventListener("dragover",yl,true);return null}function Al(){removeEventListener(
"dragover",yl,true);if(!To)return null;const{defaultPrevented:t,target:e}=To;return t||e instanceof Element&&e.matches("\
:read-write")}var En=false;function Ol(t){const[e]=t.composedPath();En=t.defaultPrevented||e instanceof Element&&e.matches(
"[type=file], :read-write");if(!En)t.preventDefault()}var Cl=()=>En=true;function Tl(){En=false;addEventListener("drop",
Cl,true);addEventListener("drop",Ol);return ds()}function Rl(){removeEventListener("drop",Cl,true);removeEventListener("\
drop",Ol);return En}var j={};var vl="[draggable=true], li, tr, [role=listitem], [role=row], [role=option], [role=treeitem], [role=tab]";var Ll=3;
var Nl=.12;var Lg=12;var Sn=.5;function Il(t,e){if(t.localName!==e.localName||t.classList[0]!==e.classList[0])return false;
const[n,o]=[D(t),D(e)];const r=Math.min(Math.abs(n.width-o.width),Math.abs(n.height-o.height))<Ll;return r&&!b(e,t)}function Ng(t,e){
const[n,o]=[D(t),D(e)];const r=s=>Sn+(Math.abs(s)<Ll?0:Math.sign(s)*Nl);return[r(o.left-n.left),r(o.top-n.top)]}var de=(t,[
e,n])=>[t.left+t.width*e,t.top+t.height*n];function Ig(t){try{return A(t)}catch(e){if(e instanceof h)return null;throw e}}
async function _l({node:t,point:e,source:n}){const o=A(t);const r=n?Ig(n):null;const s=d(r,p=>p.matches(vl))??r;const i=s&&
!e?d(o,p=>Il(s,p)):null;const a=s!==null&&i!==null&&w(i)===w(s);const c=s&&{parent:w(s),box:ms(s)};const l=o.innerHTML.length;
j={destination:o,exact:e&&[e[0]+scrollX,e[1]+scrollY],at:[Sn,Sn],item:s,peer:i,origin:c,places:Hl(s),content:l};if(e)return false;
const f=D(o);const u=s!==null&&b(s,N(...de(f,j.at)));if(a&&ue(i,N(...de(D(i),j.at)))&&_g(s)){Object.assign(j,{destination:i,
at:Ng(s,i),content:i.innerHTML.length})}else if(!u&&f.width&&f.height){const{points:p}=await zt({node:t,at:null,point:null,
attempt:0,lastTry:true,reveal:false});const g=D(o);j.at=[(p[0][0]-g.left)/g.width,(p[0][1]-g.top)/g.height]}return a}var _g=t=>t.
matches(vl)||!(t instanceof SVGElement||getComputedStyle(t).position==="absolute");function ms(t){const{left:e,top:n,width:o,
height:r}=D(t);return new DOMRect(e+scrollX,n+scrollY,o,r)}var Pl=t=>[t.previousElementSibling,t.nextElementSibling];function Hl(t){
if(!t)return[];const e=w(t);return[{element:t,parent:e,neighbours:Pl(t),box:ms(t)},...Hl(e)]}function Pg(){const t=j.places.
find(({element:r,parent:s,neighbours:i})=>w(r)!==s||Pl(r).every((a,c)=>a!==i[c]));if(!t?.element.isConnected||t.element===
j.item||b(t.element,j.destination))return;const{element:e,parent:n,box:o}=t;Object.assign(j,{item:e,origin:{parent:n,box:o},
peer:d(j.destination,r=>Il(e,r))})}function Ml(t){const e=j.destination.getRootNode();return e.elementsFromPoint(...t).some(
n=>b(j.destination,n))}function Hg(){const{destination:t,exact:e,at:n}=j;if(e)return[e[0]-scrollX,e[1]-scrollY];if(!t.isConnected||
!t.checkVisibility())throw new h("target_hidden","went away once the drag began; take a snapshot");if(!Ml(de(D(t),n))||window!==
top){t.scrollIntoView({block:"nearest",inline:"nearest",behavior:"instant"});if(!Ml(de(D(t),n)))t.scrollIntoView({block:"\
center",behavior:"instant"})}const o=de(D(t),n);if(N(...o))return o;const{left:r,top:s,width:i,height:a}=Ct(D(t),innerWidth,
innerHeight);return[r+i/2,s+a/2]}function Bl(){const t=j.point=Hg();if(!N(...t))throw new h("target_hidden","is off scre\
en once the dragged element is in view; scroll until both show");const e=j.item?.isConnected?de(D(j.item),[Sn,Sn]):[0,0];
const{width:n,height:o}=D(j.destination);const r=[n,o].map(i=>Math.min(Lg,i*Nl*2));const s=t.map((i,a)=>i+Math.max(-r[a],
Math.min(r[a],e[a]-i)));return{points:[N(s[0],s[1])?s:t,t]}}var kl=1.5;function Bg(t,[e,n]){const{peer:o,origin:r}=j;if(!o||
!r)return false;const{width:s,height:i}=r.box;if(Math.abs(e)<=s*kl&&Math.abs(n)<=i*kl)return true;return[...w(o)?.children??
[]].some(a=>Le(D(a),...t))}function Dl(){Pg();const{destination:t,exact:e,at:n,item:o,point:r}=j;j.carriedInto=o&&w(o);if(e||
!r||!t.isConnected||!t.checkVisibility())return false;const[s,i]=de(D(t),n);return!Le(D(t),...r)&&!Bg(r,[s-r[0],i-r[1]])}
function Fl(){const{destination:t,item:e,origin:n,content:o,point:r,carriedInto:s}=j;if(!e?.isConnected||!n||!r||!t.isConnected)
return null;const i=w(e);if(i===n.parent){const f=ao(n.box,ms(e))<1&&t.innerHTML.length===o;return f?"was let go there, \
but is where it was; read the page to see whether the drop did anything":null}const a=d(t,f=>b(f,e));const c=a===t||a===
i||!a||!b(a,n.parent);if(!i||c||Le(D(i),...r))return null;if(kt(D(e),D(t)))return null;const l=`ended in ${W(i)}, away f\
rom the place that was named; take a snapshot`;if(i===s)throw new h("value_rejected",l);return l}var hs=t=>t instanceof HTMLInputElement&&t.type==="file";function Dg(t){const e=d(t,r=>r instanceof HTMLLabelElement);const n=e instanceof
HTMLLabelElement?e.control:null;const o=x(t).filter(hs);return[t,n,o.length===1?o[0]:null].find(hs)}function $l({node:t,
names:e}){const n=A(t);const o=Dg(n);Ro=null;if(!o)addEventListener("click",Fg,true);if(!o)return{input:null,button:d(n,
r=>r.matches("button, a[href], input, summary"))!==null};fn(o);un(n);if(o!==n)Dr(o);if(e.length>1&&!o.multiple)throw new h(
"value_rejected","takes one file at a time; upload them one by one");return{input:H(o),button:false,note:Vl(o,e)}}var Ro=null;
function Fg(t){const[e]=t.composedPath();if(e instanceof Element&&hs(e))Ro=e}var Wl=({names:t})=>Ro&&Vl(Ro,t);function Vl(t,e){
if(t.webkitdirectory)throw new h("value_rejected","takes a whole folder, and only files can be given; look for a field f\
or files");const n=e.filter(o=>$g(o,t.accept));if(!n.length)return null;return`asks for ${t.accept}, which ${n.join(", ")}\
 is not; it was given all the same, so see whether the page took it`}var Ul=t=>Wg.get(t.split(".").at(-1)?.toLowerCase()??
"");function $g(t,e){const n=Ul(t);const o=e.toLowerCase().match(/[^\s,]*[./][^\s,]+/g)??[];const r=s=>s.startsWith(".")?
t.toLowerCase().endsWith(s):!n||n.startsWith(s.replace(/\*.*/,""));return o.length>0&&!o.some(r)}var Wg=new Map([["png",
"image/png"],["jpg","image/jpeg"],["jpeg","image/jpeg"],["gif","image/gif"],["webp","image/webp"],["pdf","application/pd\
f"],["txt","text/plain"],["csv","text/csv"],["json","application/json"],["zip","application/zip"]]);function jl(t){const e=new DataTransfer;
for(const{name:n,base64:o}of t){e.items.add(new File([Fn(o)],n,{type:Ul(n)}))}return e}function ql(t,e){t.files=jl(e).files;
Xn(t);return null}var Vg=3;async function Xl({node:t,files:e}){const{element:n,points:o}=await zt({node:t,at:null,point:null,
attempt:0,lastTry:true,reveal:false});const[r,s]=o[0];const i={dataTransfer:jl(e),clientX:r,clientY:s,bubbles:true,cancelable:true,
composed:true};let a=N(r,s)??n;const c=f=>a.dispatchEvent(new DragEvent(f,i));let l;for(let f=1;;f++){c("dragenter");l=!c(
"dragover");await _();const u=N(r,s)??a;if(u===a||f===Vg)break;a=u}c(l?"drop":"dragleave");return l}async function Gl(t){const e=t.picks?A(t.node):null;const n=e instanceof HTMLOptionElement&&e.closest("select");if(n)return{
points:[],list:H(n)};const{element:o,points:r}=await zt(t);if(t.guard){fe(o);at("pointer",o,{...t.guard,checkPress:Ug(t,
o,r)})}const{left:s,top:i,width:a,height:c}=o.getBoundingClientRect();return{points:r,box:[s,i,a,c],stir:Sa(o)}}function Ug({
node:t,at:e,point:n},o,r){const s=r.map(i=>mo(o,N(...i)));return i=>{A(t);if(xt(o))throw new h("target_disabled","is swi\
tched off as the pointer arrives");const a=!e&&!n&&mo(o,i);if(a&&!s.includes(a))throw Xt(o,a)}}function zl(){const t=Rt();
if(!t||!Re())return{outcome:"landed"};const{element:e,presses:n,releases:o,clicks:r,interceptor:s,awaitsClick:i}=t;if(!n){
if(s===void 0)return{outcome:"unseen"};return{outcome:"missed",detail:t.refusalDetail??jg(e,s)}}const a=!i&&(o>=r||s===void 0);
if(!e||a)return{outcome:"landed"};const c=!e.isConnected||!S(e);if(t.openedMenu||Gg(t,e))return{outcome:"landed"};if(r===
1&&(Xg(e,c)||zg(t)))return{outcome:"landed"};if(i&&t.wasWholeAtRelease&&!xt(e)&&!e.matches(Yl)){const f="got the press a\
nd the release, and was redrawn before a click event; see whether it had its effect";return{outcome:"landed",detail:f}}const l=Kg(
t,e,c);return{outcome:"broken",detail:`was pressed but ${l} before the release, so the click did not complete; take a sn\
apshot to see what the press did`}}function jg(t,e){if(t)return Xt(t,e).detail;return`is covered by ${e?W(e):"another fr\
ame"}`}var qg="select, [aria-haspopup], [aria-expanded], [role=combobox], [role=option], [role^=menuitem], [role=tab], [\
role=slider]";var Kl=":read-write, textarea, input:not([type=checkbox], [type=radio], [type=submit], [type=button], [typ\
e=reset], [type=image], [type=file])";var Yl="a, button, summary, [role=button], [role=link], [onclick], [type=checkbox]\
, [type=radio], [type=submit]";function Xg(t,e){if(d(t,n=>n.matches(qg))||t.matches(Kl))return true;return e&&!t.matches(
Yl)}function Gg({focused:t,box:e},n){const o=k();if(!o||o===t||!o.matches(Kl))return false;return b(n,o)||e!==void 0&&kt(
e,o.getBoundingClientRect())}var zg=({interceptor:t})=>d(t??null,e=>e.matches("[role=menu], [role=listbox]"))!==null;function Kg({
awaitsClick:t,box:e,interceptor:n},o,r){if(t)return xt(o)?"was switched off":"was drawn anew";if(r)return"went away";const s=o.
getBoundingClientRect();if(s.left!==e?.left||s.top!==e?.top)return"moved";return`was covered by ${n?W(n):"something else"}`}var gs=(t,e)=>e?t.scrollHeight-t.clientHeight:t.scrollWidth-t.clientWidth;var Yg=1;function Zt(t,e){if(gs(t,e)<=Yg)return false;
const n=i=>getComputedStyle(i)[e?"overflowY":"overflowX"];const o=n(document.documentElement);const r=o==="visible"?document.
body:null;if(t===document.scrollingElement)return!Te(r?n(r):o);const s=t===document.documentElement||t===r;return!s&&Ce(
n(t))}var te=1e9;var Qt=class t{constructor(e,n,o){this.pane=e;this.isVertical=n;this.sign=o;this.isPage=e===document.scrollingElement}static forward(e,n){
return new t(e,n,!n&&getComputedStyle(e).direction==="rtl"?-1:1)}get offset(){return this.sign*(this.isVertical?this.pane.
scrollTop:this.pane.scrollLeft)}spanOf({left:e,top:n,right:o,bottom:r}){const[s,i]=this.isVertical?[n,r]:[e,o];return this.
sign>0?{start:s,end:i}:{start:-i,end:-s}}get view(){const e=this.isPage?new DOMRect(0,0,innerWidth,innerHeight):this.pane.
getBoundingClientRect();const{start:n,end:o}=this.spanOf(e);return{start:n,end:o,size:o-n}}moveBy(e){const n=this.offset;
this.pane.scrollBy({[this.isVertical?"top":"left"]:e*this.sign,behavior:"instant"});return Math.abs(this.offset-n)}hurryBy(e){
const n=this.moveBy(e);if(n)(this.isPage?document:this.pane).dispatchEvent(new Event("scroll",{bubbles:this.isPage}));return n}};function Jg(t){const e=Ct(t.getBoundingClientRect(),innerWidth,innerHeight);const n=K(e)&&b(t,N(e.left+e.width/2,e.top+e.
height/2));return n?e.width*e.height:0}var Qg=.5;function Zg(t){const e=document.scrollingElement;const n=N(innerWidth/2,
innerHeight/2);const o=Ee()??d(n,c=>c.matches("[role=dialog], [aria-modal=true]"));const r=x(document).filter(c=>c!==e&&
Zt(c,t)).map(c=>({element:c,area:Jg(c)})).filter(({area:c})=>c>0).sort((c,l)=>l.area-c.area);const s=innerWidth*innerHeight*
Qg;const i=r.filter(({element:c,area:l})=>l>s||o&&b(o,c)).map(({element:c})=>c);if(o&&i.length)return i;const a=r.slice(
0,1).map(({element:c})=>c);return e&&Zt(e,t)?[...i,e,...a]:[...i,...a]}var tb=60;var bs=t=>t.clientHeight>=tb&&(t instanceof
HTMLCanvasElement||Te(getComputedStyle(t).overflow));var Mo=null;var eb=50;function Jl(t){const e=x(t).slice(0,eb).map(n=>n.
getBoundingClientRect()).map(({left:n,top:o})=>[n,o]);return JSON.stringify([t.textContent,e])}function Ql({node:t,vertical:e}){
const n=A(t);const o=d(n,bs)??x(n).find(bs);if(!o)return null;Mo={pane:o,look:Jl(o)};return vo(o,e)}function Zl(){if(!Mo)
return null;const{pane:t,look:e}=Mo;Mo=null;if(Jl(t)!==e)return true;return t.matches("canvas, :has(canvas)")?null:false}
function nb(t,e){const n=i=>Zt(i,e);const o=d(t,n);const r=bs(t)?null:o;const s=o===t?t:x(t).find(n)??r;return s?[s]:[]}
var ob=600;var rb=.85;var vo=(t,e)=>Math.min(ob,rb*(e?t.clientHeight:t.clientWidth));var sb=24;function ws(t,e){const n=t===
"up"||t==="down";const o=t==="up"||t==="left"?-1:1;const r=e?nb(A(e),n):Zg(n);return r.map(s=>new Qt(s,n,o))}function tf({
direction:t,node:e,amount:n}){const o=ws(t,e);for(const r of o){const{pane:s,isVertical:i}=r;const a=typeof n==="string"?
Qt.forward(s,i).moveBy(n==="end"?te:-te):r.moveBy(n??vo(s,i));if(a&&gs(s,i)>sb){ko=r;return a}}return o.length?0:null}var ko=null;
function ef({edge:t}){if(!ko)return"there";const e=Qt.forward(ko.pane,ko.isVertical);const n=t==="end"?1:-1;const o=e.moveBy(
n*te);if(o<=e.view.size)return o>1?"moved":"there";e.moveBy(-n*o);return"grown"}function xs({node:t}){const e=getComputedStyle(t);const{position:n}=e;if(n==="fixed"||n==="sticky")return"pinned";const o=n===
"relative"&&(parseFloat(e.top)||parseFloat(e.left));return n==="absolute"||o||e.transform!=="none"||e.translate!=="none"?
"moved":"flow"}function ib(t,e){let n;const o=()=>n??=e.direction==="rtl";let r;for(const s of t){if(!s.box||!K(s.box))continue;
if(r?.box&&ma(s.box,r.box,o)){const i=[xs(r),xs(s)];if(!i.includes("pinned")&&(i.includes("moved")||/flex|grid/.test(e.display)))
return true}r=s}return false}function Lo(t,e){const n=t.map(c=>({node:c,box:c instanceof Element?c.getBoundingClientRect():
null}));if(n.length<2||!ib(n,e)||!e.writingMode.startsWith("horizontal"))return n;if(t.some(c=>c instanceof Text&&c.data.
trim()))return n;const o=n.map(c=>c.box&&K(c.box)?xs(c):"pinned");const r=o.filter(c=>c==="moved").length>1;if(!r&&!/flex|grid/.
test(e.display))return n;const s=[...n.keys()].filter(c=>o[c]==="flow"||r&&o[c]==="moved");const i=s.map(c=>n[c].box);const a=[
...n];ha(i,e.direction==="rtl").forEach((c,l)=>a[s[l]]=n[s[c]]);return a}var No="td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]";function me(t){const e=getComputedStyle(
t);if(J.has(t.localName)||e.display==="none"||Tt(t,e))return false;if(nt(t))return true;if(wt(e,t.getBoundingClientRect()))
return false;return!Wt(e.position)||S(t)}var Ue=t=>t instanceof Element&&me(t);var Nt=(t,e=getComputedStyle(t))=>Lo($t(t,
e),e).map(({node:n})=>n);var nf="input:is([type=checkbox], [type=radio]), [role=checkbox]:empty, [role=radio]:empty, [role=switch]";var ab="img[a\
lt], [aria-label], svg:has(> title), progress, meter, [aria-valuenow], [aria-checked]";var of=t=>Vt(t)?"[x]":"[ ]";function rf(t){
if(t.matches(nf))return it(t).length?` ${of(t)} `:"";if(t.localName==="br")return" ";if(!me(t))return"";const e=getComputedStyle(
t);if(!L(t)){const n=sf(t,e);return st(e.display)?n:` ${n} `}if(e.visibility!=="visible")return"";return` ${Z(t)||(I(t)===
"button"?y(t):"")} `}function sf(t,e){const n=()=>e.visibility==="visible"&&!jt(t,e);const o=!t.firstElementChild&&!ot(t)&&
t.localName!=="slot";if(o)return n()?t.textContent??"":"";const r=Nt(t,e).map(s=>{if(s instanceof Element)return rf(s);return s instanceof
Text&&(!s.data.trim()||n())?s.data:""});return r.join("")}function cb(t){if(t instanceof HTMLProgressElement||t instanceof
HTMLMeterElement)return String(t.value);if(t.hasAttribute("aria-checked"))return of(t);if(L(t))return"";return t.getAttribute(
"aria-valuetext")??t.getAttribute("aria-valuenow")??y(t,"img")}function yn(t){const e=L(t)||t.matches(nf);const n=m(e?rf(
t):sf(t,getComputedStyle(t)));if(n||!t.firstElementChild)return n.toWellFormed();return m(x(t,ab).filter(S).map(cb).join(
" ")).toWellFormed()}function It(t,e){const n=Number(t.getAttribute(e));return Number.isInteger(n)&&n>0?n:null}function An(t){let e;return()=>e??=
t()}var Es="ul, ol, [role=list], [role=feed], [role=listbox]";var cf="li, article, [role=listitem], [role=article], [role=op\
tion]";var lb="nav, header, footer, aside, select, [role=navigation], [role=menu], [role=menubar], [role=tablist]";var fb="\
:is(a, b, strong, em, mark):not([class], [itemprop])";var As=8;var ub=.5;var ys=t=>`${t.localName}.${t.getAttribute("ite\
mprop")??t.classList[0]??""}`;function Io(t){const e=new Map;const n=(o,r,s)=>{const i=Nt(o);if(L(o)||i.some(c=>c instanceof
Text&&c.data.trim())){let c=r;while(e.has(c))c+="+";return void e.set(c,{element:o,name:s})}let a="";for(const c of i){if(!(c instanceof
Element)||!me(c))continue;if(c.localName==="dt")a=yn(c);else if(c.localName==="dd"&&a)n(c,`dd ${a}`,a);else if(i.length===
1&&c.matches(fb))n(c,r,s);else n(c,`${r}>${ys(c)}`,c.getAttribute("itemprop")??s)}};n(t,"","");return e}var pb=t=>`${t.localName}\
 ${t.getAttribute("role")}`;function Ss(t){const e=Nt(t).filter(Ue);const n=[...Map.groupBy(e,pb).values()];const o=n.reduce(
(u,p)=>p.length>u.length?p:u,[]);if(o[0]?.matches(cf))return o;const r=Map.groupBy(o,u=>u.classList[0]??"");const[s,i]=[
...r].reduce((u,p)=>p[1].length>u[1].length?p:u,["",[]]);const a=new Set(i.slice(0,As).flatMap(u=>[...Io(u).keys()]));const c=u=>[
...Io(u).keys()].some(p=>p&&a.has(p));const l=a.size===1&&a.has("");const f=u=>(u.classList[0]??"")!==s&&!u.classList.contains(
s);return o.filter(u=>!f(u)||(l?i.length<=o.length/2+1:c(u)))}function lf(t){const e=t.slice(0,As);const n=e.flatMap(r=>[
...Io(r).keys()]);const o=[...Map.groupBy(n,r=>r).values()].filter(r=>r.length>e.length/2);return o.flat().length>=ub*n.
length?o.length:0}function ff(t){const e=Ss(t);const n=e[0]&&!e[0].matches(cf)?Ss(e[0]):[];const o=n.length>1&&n.length===
e[0].childElementCount&&n.every(r=>ys(r)===ys(n[0]))&&lf(n)>1;return o?e.flatMap(Ss):e}function af(t){if($(t).filter(o=>o instanceof
Element).length<2)return 0;if(!K(t.getBoundingClientRect())&&getComputedStyle(t).display!=="contents")return 0;if($(t).some(
o=>o instanceof Text&&o.data.trim()))return 0;const e=ff(t);const n=e.length>1&&!e[0].matches("p, tr, td, option")?lf(e):
0;return n>1?e.length*Math.min(n,As):n*e.length/(e.length+1)}function Os(t){if(t.matches(Es)&&t.querySelector(":scope > \
li"))return t;const e=s=>{const i=s.closest(lb);return i&&i!==t&&t.contains(i)};const n=[t,...x(t)].map(s=>({list:s,weight:e(
s)?0:af(s)}));const o=n.reduce((s,i)=>i.weight>s.weight?i:s);if(o.weight>=1)return o.list;const r=d(t,s=>af(s)>=1);if(r&&
!t.matches(Es))return r;if(o.weight)return o.list;return d(t,s=>s.matches(Es))}function uf(t){const e=new Map;const n=r=>{
const s=[...Io(r)];for(const[i,{name:a}]of s)e.set(i,a.toWellFormed());return new Map(s.map(([i,{element:a}])=>[i,yn(a)]))};
const o=()=>{const r=ff(t).flatMap(s=>{const[i,a]=[s.getBoundingClientRect(),It(s,"aria-posinset")];const c={element:s,box:i,
index:a,read:An(()=>n(s))};const l=!s.firstElementChild&&!s.shadowRoot&&a===null&&!c.read().size;return l?[]:c});return{
rows:r,readNames:()=>e,total:r[0]?It(r[0].element,"aria-setsize"):null,width:null}};return{root:t,hasColumns:false,draw:o,
isPinned:()=>false}}function pf(t){const e=t.map(()=>new Map);t.forEach(({cells:n,group:o},r)=>{let s=0;for(const i of n){while(i.column===null&&
e[r].has(s))s++;s=i.column??s;for(let a=r;a<r+i.rowSpan&&a<t.length&&t[a].group===o;a++){for(let c=s;c<s+i.colSpan;c++)if(!e[a].
get(c)?.isShown)e[a].set(c,i)}s+=i.colSpan}});return e}function df(t){const[e,n,o]=[new Set,new Set,new Set];for(const r of t){
for(const[s,i]of r){if(i.colSpan===1)(i.isShown?e:n).add(s);else if(i.isShown&&r.get(s-1)!==i)o.add(s)}}return new Set([
...e,...[...o].filter(r=>!n.has(r))])}var mf=t=>t.filter((e,n)=>e&&e!==t[n-1]).join(" / ");function hf(t,e){let n=0;for(const o of e){
const r=t[n]===o?n:t.indexOf(o);if(r<0)t.splice(n,0,o);n=(r<0?n:r)+1}return t}var bf="tr, [role=row]";var db="td, th, [role~=cell], [role~=gridcell], [role~=columnheader], [role~=rowheader]";var mb=1e3;
var _o=2;var hb=150;var Po=1e8;var wf=t=>t.checkVisibility()||getComputedStyle(t).display==="contents";function xf(t){const e=t.
getBoundingClientRect();if(!K(e)&&!wf(t))return[];const n=K(e)?e:getComputedStyle(t).display==="contents"&&mt(t)[0]||e;const o=K(
n)&&(n!==e||t.checkVisibility({visibilityProperty:true}));const r=t;const s=Math.min(mb,It(t,"aria-colspan")??r.colSpan??
1);const i=It(t,"aria-rowspan")??(r.rowSpan===0?Infinity:r.rowSpan??1);const a=It(t,"aria-colindex");const c=An(()=>o?yn(
t):"");return[{element:t,box:n,isShown:o,column:a&&a-1,colSpan:s,rowSpan:i,text:c}]}function Ts(t,e,n){for(const o of $(
t)){if(!(o instanceof Element))continue;if(n&&o.matches(db))n.push(...xf(o));else if(o.matches(bf))bb(o,e);else if(n?!o.
matches("table, [role$=grid], [role=table]"):gb(o))Ts(o,e,n)}return e}function gb(t){const e=getComputedStyle(t);if(e.display===
"none"||Tt(t,e))return false;return!wt(e,t.getBoundingClientRect())}function bb(t,e){if(!wf(t))return;const[n,o]=[getComputedStyle(
t),It(t,"aria-rowindex")];const r=t.localName==="tr"?t.parentElement:null;const s={element:t,group:r,index:o,box:t.getBoundingClientRect(),
cells:[],isShown:false};e.push(s);Ts(t,e,s.cells);if(!s.cells.length&&!t.querySelector(bf))s.cells=(t.firstElementChild?
[...t.children]:[t]).flatMap(xf);if(n.display==="contents")s.box=s.cells.find(i=>i.isShown)?.box??s.box;s.isShown=s.box.
height>1&&n.visibility==="visible"&&!Tt(t,n)}function Ef(t,e,n){const o=d(t,r=>{if(r===e)return true;const s=getComputedStyle(
r);return s.position==="sticky"&&n.some(i=>s[i]!=="auto")});return o===e?null:o}function Sf({element:t,cells:e}){const n=o=>o.
element.matches("[role~=columnheader], th:not([role~=rowheader], [scope^=row])");if(t.parentElement?.localName==="thead")
return true;return e.some(n)&&e.every((o,r)=>n(o)||r===0&&!o.text())}function wb(t){const e=t.filter(({element:r,cells:s})=>r.
parentElement?.localName==="thead"||s.some(i=>i.element.matches("[role~=columnheader]")));if(e.length)return e;const n=t.
filter(r=>r.isShown&&r.cells.length);const o=n.findIndex((r,s)=>!Sf(r)||r.cells.length===1&&n[s-1]?.cells.length>1);return n.
slice(0,o<0?1:o)}function xb(t,e){const n=a=>a.element.querySelector("input, select, button")||!a.text();const o=a=>{const c=new Set(
[...e].map(a).filter(Boolean));const l=t.filter(f=>c.has(a(f)));return l.length<t.length?l.filter(f=>!e.has(f)):[]};const r=o(
a=>a.element.closest("[role=rowgroup]"));const s=o(({element:a})=>a.localName==="tr"?null:a.parentElement);const i=r.length||
s.length>e.size?r:s;return i.filter(a=>a.cells.every(n))}function Eb(t,e){const n=new Map;let o=Infinity;for(const c of t.
toReversed()){const l=!c.isShown||getComputedStyle(c.element).position==="sticky";o=l?o:c.box.top;n.set(c,o)}const r=c=>n.
get(c);let s=t;if(t.some((c,l)=>l&&r(c)<r(t[l-1]))){const c=t.filter(l=>Cs(l.element,e));for(const l of c.length<t.length?
c:[]){const f=getComputedStyle(Cs(l.element,e)??e).top!=="auto";n.set(l,(f&&!l.element.closest("tfoot")?-Po:Po)+l.box.top)}
s=t.toSorted((l,f)=>r(l)-r(f)||0)}const i=[];const a=new Map;for(const c of s){const l=a.get(c.index);const f=l&&c.isShown&&
l.element.parentNode!==c.element.parentNode&&(c.index!==null||Math.abs(l.box.top-c.box.top)<_o);if(!f&&c.isShown)a.set(c.
index,c);if(!f)i.push(c);else{l.cells.push(...c.cells);if(c.box.width>l.box.width)Object.assign(l,{element:c.element,box:c.
box})}}return i}var Cs=(t,e)=>Ef(w(t),e,["top","bottom"]);function Sb({element:t,box:e},n,o,r){const s=getComputedStyle(
o).direction==="rtl"?-1:1;const i=s>0?e.left:-e.right;const a=!b(n.element,t)||Ef(t,n.element,["left","right"]);if(!a)return i+
(r?.offset??0);const c=(d(t,l=>Zt(l,false))??o).getBoundingClientRect();return i+(i<s*(c.left+c.right)/2?-Po:Po)}function yb(t,e,n){
const o=l=>l.cells.map(f=>({cell:f,place:Sb(f,l,e,n)})).sort((f,u)=>f.place-u.place);const r=({cells:l})=>l.every(({box:f})=>f.
top<l[0].box.bottom&&f.bottom>l[0].box.top);const s=t.reduce((l,f)=>f.cells.length>=l.cells.length?f:l,t[0]);const i=s&&
r(s)?o(s).flatMap(({cell:l})=>l.column??[]):[];const a=i.filter((l,f)=>i.indexOf(l)===f&&i.lastIndexOf(l)===f);const c=a.
every((l,f)=>!f||l>a[f-1]);for(const l of t){if(c&&l.cells.some(g=>g.column!==null))continue;const f=l.element.localName===
"tr"&&getComputedStyle(l.element).display==="table-row";const u=l.cells.every(g=>g.element.parentNode===l.element);if(!n&&
(f&&u||!r(l))){for(const g of l.cells)g.column=null;continue}const p=o(l);for(const{cell:g,place:O}of p)Object.assign(g,
n?{column:Ob(n,O),colSpan:1}:{column:null});l.cells=p.map(({cell:g})=>g)}}function Ab(t,e){for(const n of t.flatMap(o=>o.
cells)){if(n.column===null||n.element.localName!=="th")continue;const{left:o,right:r}=n.box;const s=(e?.cells??[]).filter(
({box:i})=>Math.abs(i.left-o)<=_o&&Math.abs(i.right-r)<=_o);if(s.length&&!s.some(i=>i.column===n.column))n.column=s[0].column}}
var gf=new WeakMap;function Ob(t,e){const n=gf.get(t)??[];gf.set(t,n);const o=n.find(r=>Math.abs(r-e)<=_o);if(o===void 0)
n.push(Math.round(e));return o??Math.round(e)}function Cb(t,e,n){const o=e.flatMap(R=>Ts(R,[],null));const r=new Set(wb(
o));const s=xb(o,r);const i=o.filter(R=>!r.has(R)&&!s.includes(R));const[a,c]=[[...r],i].map(R=>Eb(R,t));const l=[...a,...c];
Ab(a,c[0]);yb(l,t,n);const f=pf(l);const u=df(f.filter((R,v)=>l[v].isShown));const p=R=>new Map([...f[R]].flatMap(([v,et])=>u.
has(v)?[[v,et.text()]]:[]));const g=[...a.keys()].filter(R=>a[R].isShown);const O=R=>JSON.stringify(R.cells.map(v=>v.text()));
const E=R=>{const v=R.cells.length<Math.min(2,u.size)||R.box.height>hb;if(R.index===null&&v&&R.cells.every(et=>!et.text()))
return true;return Sf(R)&&a.some(et=>O(et)===O(R))};const C=c.flatMap((R,v)=>{const{element:et,index:xe,box:_n,isShown:Pn}=R;
return Pn&&!E(R)?{element:et,index:xe,box:_n,read:An(()=>p(a.length+v))}:[]});const P=Math.max(new Set(g).size,...[...a,
...s].map(R=>R.index??0));const F=It(t,"aria-rowcount");const G=F&&F-Math.min(P,(C[0]?.index??Infinity)-1);const M=()=>{
const R=g.map(p);return new Map([...u].map(v=>[v,mf(R.map(et=>et.get(v)??""))]))};return{rows:C,readNames:M,total:G,width:It(
t,"aria-colcount")}}var Tb=4;function Rs(t){if(!(t instanceof HTMLTableElement)||(t.tHead?.getBoundingClientRect().height??
0)>1)return null;const{width:e}=t.getBoundingClientRect();let n=t.parentElement;for(let o=0;n&&o<Tb;o++,n=n.parentElement){
const r=[...n.querySelectorAll("table")];const s=r[r.indexOf(t)-1];if(!s)continue;const i=Math.abs(s.getBoundingClientRect().
width-e)<=Rb;return i&&s.querySelector("th")&&!s.querySelector(":scope > tbody td")?s:null}return null}var Rb=20;function Ho(t){
const e=[Rs(t)??[],t].flat();return{root:t,hasColumns:true,draw:n=>Cb(t,e,n),isPinned:n=>Cs(n.element,t)!==null}}var Mb=bt("table grid treegrid");var kb=60;var yf=5;var Ms=t=>Mb.has(I(t));var Af=t=>t instanceof HTMLTableElement&&Boolean(
t.querySelector("table"))&&![...t.rows].some(e=>e.querySelector(":scope > th"));function Of(t){const e=new Set(x(t,"tabl\
e, [role]").filter(r=>Ms(r)&&!Af(r)&&S(r)));const n=[...e].filter(r=>!d(w(r),s=>e.has(s)));const o=new Set(n.map(Rs));return n.
filter(r=>!o.has(r))}function vb(t){const{rows:e,readNames:n}=Ho(t).draw();const o=[...n().values()].filter(Boolean);const r=o.
length?o:[...e[0]?.read().values()??[]];const s=t.matches("[aria-label], [aria-labelledby], :has(> caption)")?W(t):"tabl\
e";return`${s}: ${T(r.join(", "),kb)}`}function Cf({cards:t}){const e=document.body??document.documentElement;const n=t?
[Os(e)??[]].flat():Of(e);return dt(n).map((o,r)=>({node:o,about:n.length>1&&r>=yf?"":t?"list":vb(n[r])}))}function Tf(t){
if(Ms(t)||t.localName==="table")return Ho(t);const e=d(t,i=>Ms(i)&&!Af(i));const n=t.matches("ul, ol, [role=list], [role\
=feed], [role=listbox]");const o=n||e&&t.matches("tbody, thead, tr, [role^=row]")?[]:Of(t);if(o.length>1)throw new h("ta\
rget_ambiguous",`holds ${o.length} tables; use the ref of one`,o.slice(0,yf));const r=o[0]??(n?null:e);if(r)return Ho(r);
const s=Os(t);if(s)return uf(s);throw new h("target_not_found","is no table, grid or list of like cards, and holds none;\
 use read for its text")}var ks=null;var Bo=t=>void(ks=t);async function Rf({ms:t,fetching:e}){const n=performance.now()+t;const o=ks;if(!o)throw new Error(
"no journey has been started");for(;;){const{done:r,value:s}=await o.next(e);if(r)ks=null;if(r||s==="waiting"||performance.
now()>=n)return s}}var Lb=4;var je=1e3;var he=5e3;var Nb=1e4;var lt=class{since=performance.now();pauses=0;isFetching=false;hasWaited=false;get hasDrawn(){
return this.pauses>=Lb}async*pause(e){const n=performance.now()-this.since>(this.isFetching?Nb:e);if(this.hasWaited&&n)return false;
if(this.hasDrawn){this.isFetching=yield"waiting";this.hasWaited=true}else{await _();yield"moving"}this.pauses++;return true}};var Mf=2e7;var Ib=1024;var kf=t=>t.split("#")[0];var On=()=>[location.origin,location.ancestorOrigins?.[0]].includes("ch\
rome-extension://mhjfbmdgcfjbbpaeojofohoefgiehjai");var _t=()=>document.contentType==="application/pdf"&&!On()?kf(location.
href):null;function qe(t){if(!(t instanceof HTMLEmbedElement||t instanceof HTMLObjectElement))return null;const e=t instanceof
HTMLEmbedElement?t.src:t.data;return/^(application\/pdf|$)/i.test(t.type)&&/^(https?|blob|data):/.test(e)?kf(e):null}var Ls=t=>qe(
t)!==null&&(Boolean(t.getAttribute("type"))||/^[^?]*\.pdf($|\?)/i.test(qe(t)??""));var vf=()=>[...new Set(x(document,"em\
bed, object").filter(S).flatMap(t=>qe(t)??[]))];async function _b(){const t=(Reflect.get(window,"wrappedJSObject")??window).
PDFViewerApplication;if(!t||!_t())return null;const e=t.pdfDocument??await t.pdfLoadingTask?.promise;return e?new Blob([
await e.getData()]):null}async function Pb(t,e){const n=await fetch(t,{cache:"force-cache",signal:e});const o=n.ok?n.body?.
getReader():null;const r=[];for(let s=0;o&&s<=Mf;){const{value:i}=await o.read();if(!i)break;r.push(i);s+=i.length}await o?.
cancel();return new Blob(r)}var vs=null;async function Lf({url:t,mayFetch:e,ms:n}){const o=i=>Ls(i)&&qe(i)===t;if(_t()!==
t&&!x(document,"embed, object").some(o))return null;let r=vs?.url===t?vs.file:await _b().catch(()=>null);if(!r&&!e)return"\
not_fetched";r??=await Pb(t,AbortSignal.timeout(n)).catch(()=>new Blob);if(r.size>Mf)return"too_large";if(/^\s*([<{]|$)/.
test(await r.slice(0,Ib).text()))return"unavailable";vs={url:t,file:r};const s=new FileReader;s.readAsDataURL(r);await new Promise(
i=>s.onloadend=i);return{base64:String(s.result).split(",")[1]??""}}var Nf="li, tr, [role=row], [role=listitem]";var Hb="[role~=gridcell], [role=columnheader], [role=rowheader]";var If=/^(pointer|grab|move|zoom-in|\w+-resize)$/;
function _f(t,e,n){if(t instanceof HTMLLabelElement&&t.control)return false;if(Oe(t))return!t.parentElement?.closest("a[\
href], button, label");if(n.inside==="widget")return false;if(n.clickable&&Db(t,n.clickable))return true;const o=If.test(
e)&&e!==n.cursor&&!t.closest("label");return o||t.getAttribute("draggable")==="true"||Bb(t)}function Bb(t){const e=t.getAttribute(
"tabindex");return e!==null&&(/^\d/.test(e)||t.matches(Hb))}function Db(t,e){const n=t.nextElementSibling??t.previousElementSibling;
if(n?.localName!==t.localName)return false;if(t.matches(Nf)){const o=t.closest("ul, ol, menu, table");return e===o||e===
t.parentElement||e===o?.parentElement&&e.childElementCount===1||$b(t)}return e===t.parentElement&&t.className===n.className&&
Wb(t,n)}function Fb(t){const e=d(t,n=>getComputedStyle(n).userSelect!=="auto");return e!==null&&getComputedStyle(e).userSelect===
"none"}var $b=t=>!t.querySelector("a[href], button, th, [role=columnheader]")&&(Fb(t)||t.matches("[tabindex], :has(> [ta\
bindex])"));var Wb=(t,e)=>t.getAttributeNames().some(n=>{const o=n.startsWith("data-")&&!n.includes("test");return o&&e.
hasAttribute(n)&&e.getAttribute(n)!==t.getAttribute(n)});var Vb=500;var Ub=40;var jb=4;var qb=300;var Xb=.5;function Pf(t,e,n){
const o=If.test(getComputedStyle(t).cursor);if(!n.length){return!o&&t.localName!=="canvas"&&(t.textContent??"").length>Vb}
const r=Hf(t,new Set(n));if(r<=0)return true;if(o)return false;if(n.some(i=>i.matches(Nf)))return true;const s=n.some(i=>i.
matches("input:read-write, textarea, [role=combobox]"))&&r<Ub&&!t.matches("tr, li");return s||n.length>jb||r>qb||e.width*
e.height>innerWidth*innerHeight*Xb}var Gb=500;function Hf(t,e){if(t instanceof Text)return t.data.trim().length;if(!(t instanceof
Element)||e.has(t)||J.has(t.localName))return 0;if(t instanceof HTMLLabelElement&&t.control||t.matches("[aria-hidden=tru\
e], legend"))return 0;let n=0;for(const o of $(t)){n+=Hf(o,e);if(n>Gb)break}return n&&sn(t)?0:n}var Ns=100;var ee=2;var zb=30;var Kb="table, pre, [role=row], [role$=cell], [contenteditable]";var Df=t=>t.filter(({box:e})=>e&&
e.width>0);var Yb=t=>Df([...t.children].map(e=>({node:e,box:e.getBoundingClientRect()})));function Jb(t,e){const n=!t.height||
!e.height||t.top<e.bottom-ee&&e.top<t.bottom-ee;return n&&(t.right<=e.left+ee||e.right<=t.left+ee)}var Bf=t=>t.length>1&&
t.every(({box:e},n)=>!n||Jb(t[n-1].box,e));var Is=(t,e)=>t.length===e.length&&t.every(({box:n},o)=>{const{left:r,right:s}=e[o].
box;return Math.abs(n.left-r)<=ee||Math.abs(n.right-s)<=ee});function Ff(t){const e=[...t[0].keys()].filter(n=>t.some(o=>o[n].
node.textContent?.trim()));return t.length>1&&e.length>1?e:null}var $f=(t,e,n)=>({children:t,columns:new Set(n.map(o=>e[o].
node))});function Qb(t){const e=[];for(const o of t){if(o.box.height>Ns)return null;const r=e.at(-1);const s=r?.[r.length-
1].box;if(r&&s&&o.box.top<Math.max(s.bottom-ee,s.top+ee))r.push(o);else e.push([o])}const n=e.every(o=>Is(o,e[0]))&&Ff(e);
return n?e.map(o=>$f(o,o,n)):null}var Do=class{lists=new Map;of(e,n,o,r){const s=o.endsWith("grid");if(r.length<2||!s&&n.
height>Ns)return null;if(r.some(({node:c})=>c instanceof Text&&c.data.trim()))return null;const i=Df(r);let a=null;if(Bf(
i)){const c=n.height<=Ns&&this.columnsAround(e,i);a=c?[$f(r,i,c)]:null}else if(s&&i.length>1&&r.every(Zb))a=Qb(i);return a&&
!e.querySelector(Kb)?a:null}columnsAround(e,n){const o=e.parentElement?.childElementCount===1;const r=o&&e.parentElement||
e;const s=r.parentElement;if(!s)return null;const i=this.lists.get(s);if(i&&Is(n,i.model))return i.places;const a=[n];for(let l=r.
nextElementSibling;l&&a.length<zb;l=l.nextElementSibling){const f=o?l.firstElementChild:l;const u=f?.childElementCount===
e.childElementCount?Yb(f):[];if(!Bf(u)||!Is(n,u))break;a.push(u)}const c=Ff(a);if(a.length>1)this.lists.set(s,{model:n,places:c});
return c}};var Zb=({node:t,box:e})=>!e||e.width>0||!t.firstElementChild;var Wf=.9;function Xe(t){const{width:e,height:n}=Ct(t,innerWidth,innerHeight);return e>=innerWidth*Wf&&n>=innerHeight*Wf}
function tw(t){const{backgroundColor:e,opacity:n,backdropFilter:o,position:r}=getComputedStyle(t);const s=Number(/(?:^rgba\(.*,|\/) ([\d.]+)\)$/.
exec(e)?.[1]??1)*Number(n);return r==="fixed"&&(s>0&&s<1||o!=="none")}var Vf=[.04,.96];var ew=t=>Vf.some(e=>Vf.some(n=>{
const o=N(e*innerWidth,n*innerHeight);return o&&Xe(o.getBoundingClientRect())&&t.some(r=>b(r,o))}));function nw(t){const[
e]=io(Ct(t.getBoundingClientRect(),innerWidth,innerHeight));return e&&b(t,N(...e))}function ow({items:t}){const e=t.flatMap(
n=>n.kind==="control"?n.element:[]);for(const n of[innerHeight/2,innerHeight/4]){const o=d(N(innerWidth/2,n),s=>{const i=w(
s);return!i||i===document.body||Xe(i.getBoundingClientRect())});if(!o||Xe(o.getBoundingClientRect()))continue;const r=d(
o,s=>getComputedStyle(s).position==="fixed");if(r&&e.some(s=>s!==o&&b(o,s)))return o}return null}function Fo(t){const{dialogs:e,
layers:n}=t.sightings;if(!e.length&&!n.length)return null;const o=e.length?Ee():null;if(o)return o;const r=n.some(tw);const s=e.
filter(a=>r||a.getAttribute("aria-modal")==="true");if(!s.length&&!r)return null;const i=s.findLast(nw);if(i&&Xe(i.getBoundingClientRect()))
return i;return ew(n)?i??(r?ow(t):null):null}function Uf(t){const e=[...t.querySelectorAll("h1, h2, h3, h4, h5, h6, [rol\
e=heading]")].find(S);return y(t,"dialog")||(e?y(e):"")}var rw=3;function Ft(t,{scrollport:e,distance:n}){const o=t.top-e.bottom+1;const r=e.top-t.bottom+1;const s=Math.max(0,t.
left-e.right+1,e.left-t.right+1);return n+Math.max(0,o,rw*r)+s}var ge=(t,{reach:e,isCollapsed:n})=>!n&&kt(t,e);var jf=(t,e)=>ge(
t,e)&&(!e.clip||kt(t,e.clip));function qf(t,e,n,o){if(!kt(t,o))return o;const r=(s,i,a)=>{if(Ce(s))return Mt[i];return s===
"visible"?o[i]:a(t[i],o[i])};return{left:r(e,"left",Math.max),top:r(n,"top",Math.max),right:r(e,"right",Math.min),bottom:r(
n,"bottom",Math.min)}}function $o(t,e){let n=0;for(const{distance:o,cost:r}of t.sort((s,i)=>s.distance-i.distance)){n+=r;
if(n>e)return o}return Infinity}function _s(){const t={left:0,top:0,right:innerWidth,bottom:innerHeight};return{scrollport:t,reach:t,distance:0}}function Xf(){
const t=lo()-(document.body?.scrollLeft??0);const e=[document.documentElement,document.body].some(n=>n&&Te(getComputedStyle(
n).overflowX));return{scrollport:_s().scrollport,reach:{...Mt,left:t,top:rn()},clip:e?{...Mt,right:innerWidth}:void 0,distance:0}}
function Gf(t,e,n,o){const r=Ft(n,o);const s=pa(n,r>o.distance?n:o.scrollport);const i=Math.max(1,n.height/(t.clientHeight||
n.height||1));const[a,c]=Un(e)?[t.scrollWidth,t.scrollHeight]:[t.scrollLeft,t.scrollTop];const{overflowX:l,overflowY:f}=e;
const u={left:l==="visible"?o.reach.left:n.left-a*i,top:f==="visible"?o.reach.top:n.top-c*i,right:Infinity,bottom:Infinity};
const p=n.height>=innerHeight&&f==="hidden";const g=qf(n,l,p?"auto":f,o.clip??Mt);return{scrollport:s,reach:u,clip:g,distance:r,
isCollapsed:!ge(n,o)}}var sw=8;function Wo(t,e,n){const o=document.createRange();o.setStart(t,e.index);o.setEnd(t,n.index+n[0].length);return o.
getBoundingClientRect()}var iw=500;function aw(t,e,n){const o=t.parentElement;if(!o?.clientWidth||o.scrollWidth>o.clientWidth||
o.getClientRects().length!==1)return null;const{columnCount:r,columnWidth:s}=getComputedStyle(o);if(r!=="auto"||s!=="aut\
o")return null;const[i,a]=[Wo(t,e,e),Wo(t,n,n)];if(!i.height||!a.height||a.top<i.bottom)return null;const{left:c,width:l}=o.
getBoundingClientRect();return new DOMRect(c,i.top,l,a.bottom-i.top)}var zf=(t,{reach:e,clip:n})=>co(e,t)&&(!n||co(n,t));
function cw(t,e){if(!zf(t,e))return false;const{scrollport:n}=e;return t.bottom<=n.top||t.top>=n.bottom||co(n,t)}var lw=4;
function fw(t,e,{scrollport:n}){const o=[n.top,n.bottom].find(r=>r>t.top&&r<t.bottom);return o===void 0?null:Math.floor(
(o-t.top)/t.height*e)}function Ps(t,e,n,o=lw){if(e.length<=sw){return e.map(f=>{const u=Wo(t,f,f);return u.width||u.height||
!f[0].trim()?u:null})}const[r,s]=[e[0],e[e.length-1]];const i=e.length>iw?aw(t,r,s):null;const a=i&&zf(i,n)?i:Wo(t,r,s);
if(!a.width&&!a.height)return e.map(()=>null);if(cw(a,n)){const{left:f,top:u,right:p}=a;const g=a.height/e.length;return e.
map((O,E)=>({left:f,right:p,top:u+E*g,bottom:u+(E+1)*g}))}const c=(o>0?fw(a,e.length,n):null)??e.length>>1;const l=(f,u)=>Ps(
t,e.slice(f,u),n,o-1);return l(0,c).concat(l(c,c+1),l(c+1))}var Uo=400;var Kf=40;var uw=new RegExp(`[^]{1,${Uo}}\\S{0,${Kf}}`,"g");var pw=new RegExp(`[^\\n]{1,${Uo}}\\S{0,${Kf}}|\\n`,
"g");var dw=200;var Cn=" | ";var Hs="\xA0";var mw=/\s{2,}|[^\S ]/g;function Yf(t){if(t==="table-cell")return Cn;if(st(t))
return"";return/^(inline|contents|ruby)/.test(t)?" ":"\n"}function hw(t,e){if(t.length<=Uo&&!e)return[{0:t,index:0}];const n=e?
pw:uw;const o=[];for(let r;r=n.exec(t);)o.push(r);return o}var Vo=class{constructor(e,n){this.items=e;this.maxCharacters=
n?Infinity:Uo;this.open=null;this.endsInSpace=false;this.separator="";this.spacings=new Map;this.indent="";this.row=null}endLine(){
this.open=null;this.indent=""}separate(e){if(this.row&&e)this.separator||=" ";else if(e==="\n")this.endLine();else if(e.
length>this.separator.length)this.separator=e}startRow(){this.endLine();this.row={cells:0,bars:0}}startCell(){if(this.row?.
cells)this.row.bars++;if(this.row)this.row.cells++;this.indent=""}endRow(){this.row=null;this.endLine()}remark(e,n,o,r){
this.separate(" ");this.append(e,n,{node:new Text,offset:0},o,r)}whiteSpaceOf(e,n){let o=this.spacings.get(e);if(o===void 0){
o=jt(e,n)?null:n.whiteSpace;this.spacings.set(e,o)}return o}addSpace(e,n){if(e===" "&&this.open)return this.separate(" ");
const{whiteSpace:o}=n;const r=e.slice(e.lastIndexOf("\n")+1);if(r!==e&&/^(pre|break-spaces)/.test(o))this.endLine();else
this.separate(" ");if(Qe(o))this.indent+=r;else if(e.includes(Hs))this.indent+=e.replace(/[^\u00a0]/g,"")}add(e,n,o,r,{view:s,
depth:i}){const a=e.data;if(!/\S/.test(a))return this.addSpace(a,o);const c=this.whiteSpaceOf(n,o);if(c===null)return;const l=/^(pre|break-spaces)/.
test(c);const f=l&&Qe(c);const u=r.height>0&&r.height<dw&&a.length<=this.maxCharacters;const p=hw(a,l);const g=u?[]:p.filter(
P=>P[0]!=="\n");const O=this.maxCharacters!==Infinity;const E=u?null:Ps(e,g,O?s:{...s,scrollport:Mt});let C=0;for(const{
0:P,index:F}of p){if(P==="\n"){this.endLine();continue}const G=E?E[C++]:r;if(!G||!jf(G,s))continue;const M=P.trimStart();
if(M.length<P.length){const R=P.slice(0,P.length-M.length);this.separate(" ");this.indent+=f?R:R.replace(/[^\u00a0]/g,"")}
if(!M)continue;this.append(f?M:M.replace(mw," "),n,{node:e,offset:F},Ft(G,s),i)}}append(e,n,o,r,s){const i=this.open;const a=this.
row?.bars??0;const c=this.indent===Hs?"":this.indent&&this.indent.replaceAll(Hs," ");if(a)e=`${i&&!this.endsInSpace?" ":
""}${"| ".repeat(a)}${c}${e}`;else if(!i||c.length>1&&c===this.indent)e=c+e;else e=(this.endsInSpace?this.separator.trimStart():
this.separator)+e;this.separator=this.indent="";this.endsInSpace=e.endsWith(" ");if(this.row)this.row.bars=0;if(i&&i.text.
length+e.length<=this.maxCharacters){i.text+=e;i.distance=Math.min(i.distance,r)}else{this.open={kind:"text",text:e,distance:r,
depth:s,joins:i!==null,element:n,start:o};this.items.push(this.open)}}};var gw="[role=grid], [role=treegrid], [role=table]";var bw="[role=row]";var ww="[role~=gridcell], [role=cell], [role=col\
umnheader], [role=rowheader], td, th";function Jf(t,e,n){const o=t.every(s=>Number(s.getAttribute(e))>0);const r=new Map;
for(const s of t){const i=s.getBoundingClientRect();if(!i.width||!i.height)continue;const a=o?Number(s.getAttribute(e)):
Math.round(n(i));r.set(a,[...r.get(a)??[],s])}return[...r].sort(([s],[i])=>s-i).map(([,s])=>s)}function xw(t){const[e,...n]=t.
map(o=>o.getBoundingClientRect());return n.some(o=>o.top<e.bottom-1&&e.top<o.bottom-1)}function Qf(t){const e=[...t.querySelectorAll(
bw)].filter(o=>o.closest(gw)===t);if(e.every(o=>o.parentElement===e[0].parentElement))return null;const n=Jf(e,"aria-row\
index",o=>o.top).flatMap(o=>o.length>1&&!xw(o)?o.map(r=>[r]):[o]);return n.some(o=>o.length>1)?n:null}function Ew(t,e,n){
const o=[];let r=0;for(const i of t){const[a,...c]=i.map(l=>e.get(l)).find(Boolean)??[];if(a){const l=`${o.length?" ":""}${Cn.
trimStart().repeat(r)}`;o.push({...a,text:l+a.text.trim(),joins:o.length>0},...c)}r=a?1:r+1}if(!o.length)return o;const s=Math.
min(...o.map(i=>i.distance));if(n)return[{...o[0],distance:s,text:o.map(i=>i.text).join("")}];return o.map(i=>({...i,distance:s}))}
function Zf(t,e,{isOneRun:n,isRightToLeft:o}){const r=e.map(f=>f.flatMap(u=>[...u.querySelectorAll(ww)]));const s=new Set(
r.flat());const i=new Map;const a=[];let c=Infinity;for(const f of t){const u=f.kind==="text"&&d(f.element,p=>s.has(p));
if(u){i.set(u,[...i.get(u)??[],f]);c=Math.min(c,a.length)}else a.push(f)}const l=r.flatMap(f=>{const u=Jf(f,"aria-colind\
ex",p=>o?-p.right:p.left);return Ew(u,i,n)});return[...a.slice(0,c),...l,...a.slice(c)]}var eu=new Set(["canvas","embed","object","iframe","frame"]);var Sw=1e4;var yw=60;var jo=4;var Aw=40;var nu="the pages o\
f a PDF; use read or find for their text, or vision";var tu="a[href], button, [role=button], [role=link], [role=menuitem\
], [onclick]";var Bs=t=>`"${T(t.toWellFormed(),Aw)}"`;var Ds=t=>t.querySelector("table, [role=grid], [role=table]");function Ow(t){
const e=y(t,"");const n=e?` ${Bs(e)}`:"";if(t instanceof HTMLCanvasElement){if(t.clientWidth*t.clientHeight<Sw)return[];
return`what a canvas${n} draws; use ${Ds(t)?"read for its table, or ":""}vision`}if(Ls(t))return nu;if(t.localName==="em\
bed"||t.localName==="object")return`an embedded document${n}; use vision, or navigate to its address`;const{src:o,contentDocument:r}=t;
const s=/^https?:/.test(o)&&r?.URL==="about:blank"&&!r.body?.firstChild;return s?`a frame${n} that has not loaded; wait,\
 then take a snapshot`:[]}function Cw(t){const e=y(t);const n=e?`the editor ${Bs(e)}`:"an editor";return`any lines of ${n}\
 that are out of its view, since its value may be only a part; scroll it to read them`}function Tw(t){const e=t.slice(0,
yw).flatMap(s=>{const i=s.matches(tu)?[s]:[...s.querySelectorAll(tu)];return i.length&&Co(s)?i.slice(0,jo):[]});if(!e.length)
return[];const n=new Set(e.slice(0,jo*jo).map(s=>y(s)));const o=[...n].filter(Boolean).slice(0,jo);const r=o.length?`, s\
uch as ${o.map(Bs).join(", ")}`:"";return`controls that show only under the pointer${r}; hover over their row or menu fi\
rst`}function ou({embedded:t,concealed:e,gaps:n,painted:o}){if(_t()||On())return[nu];const r=n.length?["lines that an ed\
itor has not drawn, marked [\u2026]; scroll the editor to them"]:[];return[...new Set([t.flatMap(Ow),r,o.map(Cw),Tw(e)].
flat())]}var Rw=bt("alert alertdialog article banner complementary contentinfo dialog form grid group heading img list main menu \
menubar navigation radiogroup region row search status table tablist tabpanel toolbar tree");var Mw=new Set(["flex","gri\
d","inline-flex","inline-grid"]);var kw=bt("grid table treegrid");var vw=bt("cell columnheader gridcell rowheader");var Lw=240;
var Nw="table, pre, [role=row], [contenteditable]";var Iw=t=>t.matches(':is([role=presentation], [role=none])[tabindex="\
-1"]');var _w=(t,e)=>t.getAttribute("aria-hidden")==="true"&&Number(e.zIndex)<0;var Pw=2e3;var Hw=3;var Bw=600;function Dw(){
const t=document.getElementsByTagName("*").length>Pw;return t?Hw*Math.max(innerHeight,Bw):Infinity}var ft=class{constructor({
whole:e=false,outline:n=false,wholeLines:o=false,skipsText:r=false,seeksHosts:s=false}){this.skipsText=r;this.seeksHosts=
s;this.outline=n;this.items=[];this.text=new Vo(this.items,o);this.probeCandidates=[];this.sightings={dialogs:[],layers:[],
embedded:[],concealed:[],gaps:[],painted:[]};this.drawnRows=new Do;this.rowParts=new Set;this.isInRowPart=false;this.hasSkimmed=
false;this.horizon=e?Infinity:Dw();this.fixedView=_s();const i=Xf();this.pageScope={view:i,absoluteView:i,cursor:"",inside:"",
clickable:null,depth:0,isOnScreen:false}}from(e){if(!e)return this;fr(document);const n={...this.pageScope.view,reach:Mt};
this.visit(e,e===document.documentElement?this.pageScope:{...this.pageScope,view:n,absoluteView:n});return this}visit(e,n,o=e.
getBoundingClientRect()){const r=e.localName;if(J.has(r))return;if(e instanceof HTMLAreaElement)return this.addField(e,o,
n.view,n.depth,false);const s=getComputedStyle(e);const i=s.position;const a=this.viewOf(e,i,n);const c=Ft(o,a);if(c>this.
horizon&&this.isContentPastHorizon(e,o,a))return this.skim(e);const l=ot(e);if(l){ln.add(l);fr(l)}const f=s.display;const u=Tt(
e,s);const p=s.visibility==="visible";if(L(e)){if(_w(e,s))return;const Ot=f!=="none"&&p&&!wt(s,o)&&(!u||Nr(e));return this.
addField(e,o,a,n.depth,Ot)}if(f==="none"||u){if(n.isOnScreen)this.sightings.concealed.push(e);return this.addWrappedField(
e,a,n.depth)}if(r==="br")return this.text.separate("\n");const g=I(e);if(g==="textbox"&&!ve(o)&&yt(e))return this.addField(
e,o,a,n.depth,false);const O=f==="table-cell"||vw.has(g);const E=O&&r!=="td"&&r!=="th"?Cn:Yf(f);const C=(g==="row"||f===
"table-row")&&this.fitsOneLine(e,o);if(C)this.isInRowPart=this.rowParts.has(e);if(C||O&&this.isInRowPart)this.text.startRow();else if(O)
this.text.startCell();this.text.separate(E);const P=nt(e,r);const F=!P&&wt(s,o,i);const G=!a.isCollapsed&&(ge(o,a)||!o.width||
!o.height);const M=p&&G&&!F;const R=this.items.length;const v={view:a,absoluteView:n.absoluteView,cursor:s.cursor,inside:n.
inside,clickable:n.clickable,depth:n.depth,isOnScreen:M&&c===0};const et=M?this.addElement(e,g,o,c,n,v):null;if(v.isOnScreen)
this.noteSighting(e,r,g,i,o);else if(!M&&n.isOnScreen)this.sightings.concealed.push(e);if(F)this.addWrappedField(e,a,n.depth);
if(n.inside==="widget"&&o.height>ur&&Ye(e)){this.sightings.gaps.push(e);this.text.remark(Ke,e,c,n.depth)}if(F)v.view={...a,
isCollapsed:F};else if(!P&&!st(f)&&s.overflow!=="visible")v.view=Gf(e,s,o,a);if(i!=="static"||v.view!==n.absoluteView&&s.
transform!=="none")v.absoluteView=v.view;const xe=F&&(s.clipPath!=="none"||s.clip!=="auto");const _n=xe?[]:Lo($t(e,s,f),
s);const Pn=kw.has(g)?this.noteSplitRows(e):null;const kp=Mw.has(f)&&!this.text.row&&!this.outline;const ii=kp&&this.drawnRows.
of(e,o,f,_n);if(ii)for(const Ot of ii)this.visitDrawnRow(Ot,v);else{for(const Ot of _n){if(Ot.box)this.visit(Ot.node,v,Ot.
box);else if(Ot.node instanceof Text&&p&&!this.skipsText)this.text.add(Ot.node,e,s,o,v)}}if(Pn){const Ot={isOneRun:this.
text.maxCharacters===Infinity,isRightToLeft:s.direction==="rtl"};this.text.endLine();for(const vp of Zf(this.items.splice(
R),Pn,Ot))this.items.push(vp)}const ai=r==="img"&&M&&this.text.row&&!v.inside&&e.getAttribute("alt")?.trim();if(ai)this.
text.remark(`[${ai}]`,e,c,v.depth);const ci=O&&M&&Ze(e);if(ci)this.text.remark(`(sorted ${ci})`,e,c,v.depth);if(C)this.endRow();else
this.text.separate(E);if(et&&this.outline)this.text.endLine();if(et?.kind==="control"&&v.inside==="clickable")this.dropIfMereContainer(
et,R)}endRow(){this.text.endRow();this.isInRowPart=false}visitDrawnRow({children:e,columns:n},o){this.text.startRow();for(const{
node:r,box:s}of e){if(n.has(r))this.text.startCell();if(s)this.visit(r,o,s)}this.endRow()}noteSplitRows(e){const n=Qf(e)?.
filter(o=>o.every(r=>this.fitsOneLine(r,r.getBoundingClientRect())));for(const o of n?.flat()??[])this.rowParts.add(o);return n?.
length?n:null}fitsOneLine(e,n){return!this.outline&&!this.text.row&&n.height<=Lw&&!e.querySelector(Nw)}noteSighting(e,n,o,r,s){
const{dialogs:i,layers:a,embedded:c}=this.sightings;if(o==="dialog"||o==="alertdialog"||n==="dialog")i.push(e);if(Wt(r)&&
Xe(s))a.push(e);if(eu.has(n)&&ve(s))c.push(e)}addWrappedField(e,n,o){const r=e.firstElementChild;if(r instanceof HTMLInputElement)
this.addField(r,r.getBoundingClientRect(),n,o,false)}viewOf(e,n,o){if(!Wt(n))return o.view;if(Ir(e,n))return this.fixedView;
if(n==="absolute"&&e.matches(":modal, [popover]"))return this.pageScope.view;return o.absoluteView}isContentPastHorizon(e,n,o){
const{left:r,top:s,right:i,height:a}=n;return a&&Ft({left:r,top:s,right:i,bottom:s+e.scrollHeight},o)>this.horizon}addElement(e,n,o,r,s,i){
const a=q(e,n);if(a&&s.inside==="widget"&&Iw(e))return null;if(!a||ut(e))this.probeCandidates.push({element:e,box:o,distance:r});
const c=a||!nt(e)&&_f(e,i.cursor,s);const l=this.kindOf(e,n,c);if(!l||l==="frame"&&!ve(o))return null;const f=l==="contr\
ol"&&!(o.width&&o.height)?mt(e)[0]:o;if(!f)return null;const u={kind:l,element:e,role:n,box:f,distance:Ft(f,i.view),depth:s.
depth};if(this.outline||l==="frame")this.text.endLine();this.items.push(u);i.depth++;if(l==="control"){i.inside=a?"widge\
t":"clickable";i.clickable=a?null:e}return u}kindOf(e,n,o){if(rt(e))return"frame";if(o)return"control";return this.outline&&
Rw.has(n)?"group":null}dropIfMereContainer(e,n){const o=this.items.slice(n+1).flatMap(r=>r.kind==="control"?r.element:[]);
if(Pf(e.element,e.box,o))this.items.splice(n,1)}addField(e,n,o,r,s){const i=s&&ve(n)&&ge(n,o);const a=i?n:it(e).flatMap(
mt).at(-1);if(!a||!ge(a,o))return;const c=I(e);const l=Ft(a,o);if(!i&&c==="textbox"&&!l)this.sightings.painted.push(e);this.
text.separate(" ");if(this.outline)this.text.endLine();this.items.push({kind:"control",element:e,role:c,box:a,distance:l,
depth:r})}noteFarHost(e){if(e.hasChildNodes()&&!ut(e)||!e.checkVisibility())return;this.probeCandidates.push({element:e,
box:e.getBoundingClientRect(),distance:this.horizon})}skim(e){this.hasSkimmed=true;if(this.seeksHosts)this.noteFarHost(e);
if(rt(e)&&ve(e.getBoundingClientRect())&&S(e))this.items.push({kind:"frame",element:e,role:"",box:e.getBoundingClientRect(),
distance:this.horizon,depth:0});const n=ot(e);const o=n&&!n.querySelector("slot")?n:e;for(let r=o.firstElementChild;r;r=
r.nextElementSibling){const s=getComputedStyle(r);const i=s.position==="fixed";if(!i&&!r.firstElementChild&&!rt(r)&&!ot(
r)){if(this.seeksHosts)this.noteFarHost(r);continue}if(!r.checkVisibility()&&s.display!=="contents")continue;if(i)this.visit(
r,this.pageScope);else this.skim(r)}}};var ru=60;var Fw=10;var Fs=(t=document.documentElement)=>new ft({whole:true,wholeLines:true}).from(t).items;function su({
text:t}){const e=Fs();const n=m(t);const o=m(e.map(r=>r.kind==="text"?r.text:"").join(" "));if(o.includes(n))return true;
return e.some(({kind:r,element:s})=>{const i=r==="control"&&B(s);return i&&`${y(s)}
${Z(s)}`.includes(n)})}var $w=/\p{Nd}+(:\p{Nd}{2})+([.,]\p{Nd}+)?/gu;function iu(){const t=Fs().map(n=>{if(n.element.closest(
"[role=timer], [role=marquee]"))return"";return n.kind==="text"?n.text:`${n.role} ${Z(n.element)} ${xt(n.element)}`});const e=x(
document,"[aria-busy=true]").some(S);return{digest:di(t.join("\n").replace($w,"")),busy:e}}var Ww=t=>t.matches("[type=su\
bmit], [type=reset], [type=button]")?t.getAttribute("value")??y(t):Z(t);var qo=null;function Vw(t,e){const n=new RegExp(
Se(m(t)),"giu");const o=[];for(const r of Fs(e)){if(r.kind!=="text"&&!B(r.element))continue;const s=m(r.kind==="text"?r.
text:Ww(r.element));for(const{index:i,0:a}of s.search(n)<0?[]:s.matchAll(n))o.push({run:r,line:s,index:i,length:a.length})}
return o}function Xo({text:t,reveal:e},n){const o=_t();if(o||On())return{count:0,snippets:[],pdfs:o?[o]:[]};const r=l=>e!==
null&&l[e]?.run.element.isConnected;const s=qo?.text===t&&!n&&r(qo.found)?qo.found:Vw(t,n);qo=e===null&&!n?{text:t,found:s}:
null;const i=e===null?void 0:s[e];if(i?.run.kind==="text")jw(i.run,i.index/i.line.length);else if(i)Uw(i.run.element,i.index/
i.line.length);const a=e??0;const c=s.slice(a,a+Fw).map(({line:l,index:f,length:u})=>Dn(l,f-ru,f+u+ru));return{count:s.length,
snippets:c,pdfs:e===null?vf():[]}}function Uw(t,e){t.scrollIntoView({block:"center",inline:"nearest",behavior:"instant"});
t.scrollTo({top:e*t.scrollHeight-t.clientHeight/2,behavior:"instant"})}function jw({element:t,start:{node:e,offset:n},text:o},r){
t.scrollIntoView({block:"center",inline:"nearest",behavior:"instant"});const s=document.createRange();const i=Math.min(e.
length,n+Math.floor(r*o.length));s.setStart(e,i);s.setEnd(e,Math.min(e.length,i+1));for(let a=t;a;a=a.parentElement){const c=a===
document.scrollingElement?new DOMRect(0,0,innerWidth,innerHeight):a.getBoundingClientRect();const{top:l,height:f}=s.getBoundingClientRect();
const u=f&&(l<c.top||l+f>c.bottom);if(u)a.scrollBy({top:l-c.top-c.height/2,behavior:"instant"})}}var Tn="busy";var $s="blank";var qw=3;var Xw=6;var Ws=t=>t.replace(/\p{Nd}+/gu,"#");var au=(t,e)=>t&&[...e.texts].every(
([n,o])=>t.texts.get(n)===o);var be=class{cleared=new Set;placeholders=new Set([Tn]);falseAlarms=0;marksOf({texts:e,sign:n},o){
const r=[...e].filter(([,c])=>c);const s=r.flatMap(([c,l])=>{const f=`${c} reads ${Ws(l)}`;if(this.cleared.has(f))return[];
return this.placeholders.has(f)||Ws(o?.texts.get(c)??"")===Ws(l)?f:[]});const i=r.length?`${r.map(([c])=>c)} of ${[...e.
keys()]}`:$s;const a=Boolean(n)||2*(s.length+e.size-r.length)>=e.size;return{marks:[i,n??[],s].flat().filter(c=>!this.cleared.
has(c)),isGrave:a}}about(e){const n=new Set;let o=false;e.forEach((r,s)=>{const i=this.marksOf(r,e[s-1]);const a=this.falseAlarms<
(i.isGrave?Xw:qw);const c=i.marks.filter(l=>a||l===$s||this.placeholders.has(l));for(const l of c)n.add(l);o||=i.isGrave&&
c.length>0});return{marks:n,isGrave:o,isKnown:[...n].some(r=>this.placeholders.has(r))}}trust(e){e.forEach((n,o)=>{if(au(
e[o-1],n)||au(e[o+1],n))return;for(const r of this.marksOf(n,e[o-1]).marks)if(r!==$s&&!this.placeholders.has(r))this.cleared.
add(r)})}clear(e){for(const n of this.about(e).marks)if(n!==Tn)this.cleared.add(n)}conclude(e,n){const o=![...n].some(r=>this.
placeholders.has(r));for(const r of e)(n.has(r)?this.cleared:this.placeholders).add(r);for(const r of n)this.placeholders.
delete(r);if(n.size)this.falseAlarms++;return o}};var Gw=2e3;async function*Go(t,e,n){const o=new lt;const r=new Set;for(;;e=n()){const{marks:s,isGrave:i,isKnown:a}=t.about(
e);for(const l of s)r.add(l);const c=i?Gw:je;if(!s.size||!(yield*o.pause(a?he:c)))return{rows:e,haveLoaded:t.conclude(r,
s)}}}var zw=.5;var Kw=3;function Vs(t){const{offset:e}=t;const n=[];const o=s=>{if(J.has(s.localName))return;let i=B(s)?Z(s):
"";for(const c of $(s)){if(c instanceof Element)o(c);else if(c instanceof Text)i+=c.data}const a=i.trim()&&s.getBoundingClientRect();
if(a&&K(a))n.push({...t.spanOf(a),text:i})};o(t.pane);const r=[];for(const{start:s,end:i,text:a}of n.sort((c,l)=>c.start-
l.start)){const c=r.at(-1);if(c&&Math.abs(c.start-s-e)<1)c.texts.set(c.texts.size,a);else r.push({start:s+e,end:i+e,texts:new Map(
[[0,a]])})}return r}function Rn(t,e){const n=zw*t.view.size;let o=e;return Vs(t).filter(({start:r,end:s})=>{if(s<=e+1||r>
o+n)return false;o=Math.max(o,s);return true})}function Us(t){if(!(t instanceof Element))return t instanceof Text?t.data:
"";if(J.has(t.localName))return"";return B(t)?Z(t):$(t).map(Us).join("")}function lu(t,e,n){const o=m(n).toLowerCase();const r=t.
toLowerCase().match(/[\p{L}\p{N}]+/gu)??[];return r.every(s=>o.includes(s))&&Xo({text:t,reveal:0},e).count>0}function fu({
text:t,node:e}){const n=e?A(e):document.documentElement;return lu(t,n,Us(n))}var cu=t=>[...t.texts.values()].join();function Yw(t,e,n){
const o=new Set(e.map(cu));const r=n.findLast(i=>!o.has(cu(i)));const s=r?t.offset+t.view.start-r.start:0;if(s>0)t.hurryBy(
-s-t.view.size/2)}async function*Jw(t,e){const{pane:n}=t;if(!t.isPage)n.scrollIntoView({block:"nearest",inline:"nearest",
behavior:"instant"});const o=new be;let r="";let s=-1;const i=()=>{const E=Us(n);if(E===r)return false;r=E;s++;return lu(
e,n,E)};const a=E=>E.reduce((C,P)=>Math.max(C,P.end),-Infinity);const c=()=>({start:t.offset+t.view.start,end:t.offset+t.
view.end});if(i())return true;const l=Rn(t,c().start);o.trust(l);let f=Math.max(a(l),c().start);const u=()=>t.isVertical?
n.scrollHeight:n.scrollWidth;const p=u();let[g,O]=[p,Vs(t)];for(;;){if(u()>g){const xe=Vs(t);g=u();Yw(t,O,xe);[O,f]=[xe,
Math.max(a(Rn(t,c().start)),c().start)];await _()}g=Math.min(g,u());const[E,{size:C}]=[vo(n,t.isVertical),t.view];const P=f-
c().start;const F=s>0&&g===p&&P<Kw*C;const G=t.hurryBy(F?Math.max(E,P-(C-E)/2):E)>0;const M=s;if(G&&c().end<f){await _();
if(i())return true;yield"moving";continue}const R=new lt;let v=[];const et=()=>{if(!G)return je;return s>0&&!Rn(t,c().start).
length?he:0};while(yield*R.pause(R.hasDrawn?et():0)){if(i())return true;v=Rn(t,f);if(G?v.length&&(s>M||!s):u()>g)break}if(!G&&
u()<=g)return false;if(s>M){v=(yield*Go(o,v,()=>Rn(t,f))).rows;if(i())return true}f=v.length?a(v):c().end}}async function*Qw(t,e){
for(const n of t)if(yield*Jw(n,e))return"found";return"ended"}function uu({text:t,direction:e,node:n}){const o=ws(e,n);Bo(
Qw(o,t));return o.length>0}function zo({root:t},e,n){const o=c=>Zt(c,n);const r=e[e.length>>1]?.element;const s=d(r?w(r):t,o);const i=()=>x(t).find(
c=>o(c)&&!e.some(l=>b(l.element,c)));const a=s&&b(t,s)?s:i()??s;return a&&Qt.forward(a,n)}var pu=300;function Ko(t,e){const n=zo(
t,e,true)?.pane;const{root:o}=t;const r=n&&(b(o,n)||n.textContent?.trim()===o.textContent?.trim());const s=r&&n!==document.
scrollingElement?n.scrollHeight:o.getBoundingClientRect().height;const i=t.hasColumns?[]:[...o.children].filter(u=>u.textContent?.
trim());const a=[...e.map(u=>u.box),...i.map(u=>u.getBoundingClientRect()).filter(K)];const c=a.reduce((u,p)=>Math.min(u,
p.top),Infinity);const l=a.reduce((u,p)=>Math.max(u,p.bottom),-Infinity);const f=Math.max(0,l-c);return Boolean(n)&&s>f+
pu&&s>(n?.clientHeight??0)}function Yo(t,e){const n=t.hasColumns&&e.length?zo(t,e,false):null;if(!n||n.isPage)return null;
const{element:o}=e[e.length>>1];const r=x(o,"td, th, [role*=cell], [role*=header]").filter(a=>a.textContent||a.role);const s=r.
reduce((a,c)=>a+c.getBoundingClientRect().width,0);const i=r.reduce((a,c)=>Math.min(a,c.getBoundingClientRect().width||a),
Infinity);return n.pane.scrollWidth-s>=Math.min(i,pu)?n:null}function du(t){const e=new Map;for(const n of t)d(n??null,o=>void e.
set(o,{top:o.scrollTop,left:o.scrollLeft}));return()=>e.forEach((n,o)=>o.scrollTo({...n,behavior:"instant"}))}var mu=.6;var Zw=.01;var tx=.4;var we=(t,e)=>t.size>0&&[...t].every(([n,o])=>e.get(n)===o);var Ge=class{rows=[];names=new Map;shortfalls=new Set;pinned=[];stops=[
{offset:0,columns:[],doubts:new be}];lastRead=new WeakMap;stride=1;hasChanged=false;isNumbered=false;constructor(e,n){this.
sheet=e;this.maxRows=n;this.drawn=e.draw();this.down=zo(e,this.drawn.rows,true);this.across=Yo(e,this.drawn.rows);this.putBack=
du([e.root,this.down?.pane,this.across?.pane])}get offset(){return this.down?.offset??0}look(){this.drawn=this.sheet.draw(
this.across??void 0);const{rows:e}=this.drawn;if(this.isNumbered)return e.filter(o=>o.index!==null).sort((o,r)=>Number(o.
index)-Number(r.index));const n=e.filter(o=>!this.isPinned(o));return n.length?n:e}isPinned(e){return this.sheet.isPinned(
e)||this.down!==null&&!b(this.down.pane,e.element)}take({element:e,index:n,box:o,read:r}){const s=r();const[i,a,c]=[o.top+
this.offset-(this.down?.view.start??0),o.left,o.bottom-o.top];const l=this.lastRead.get(e);const f=l&&(this.isNumbered?l.
index!==n:Math.abs(l.top-i)>c);const u=e.matches("[aria-busy=true], :has([aria-busy=true])");const p=u?Tn:f&&we(s,l.texts)?
"not yet redrawn":void 0;const g={index:n,top:i,left:a,height:c,texts:s,sign:p};if(!p)this.lastRead.set(e,g);return g}locate(e,n){
if(this.isNumbered)return n.findIndex(c=>c.index===e.index);const o=e.top-this.offset+(this.down?.view.start??0);const r=({
box:c})=>Math.abs(c.top-o)<e.height/2&&(this.sheet.hasColumns||Math.abs(c.left-e.left)<1);const s=n.findIndex(r);if(s>=0&&
we(n[s].read(),e.texts))return s;const i=[...n.keys()].filter(c=>we(n[c].read(),e.texts));const a=this.rows.slice(-n.length).
filter(c=>we(c.texts,e.texts));return i.length===1&&a.length<=1?i[0]:s}adjoins(e,n){if(this.isNumbered&&Number(n.index)===
Number(e.index)+1)return true;const o=n.box.top-e.box.bottom;if(!this.isNumbered)return o<(this.down?.view.size??Infinity)/
2;return Math.abs(o)<(e.box.bottom-e.box.top)/2&&!this.isPinned(n)&&!this.isPinned(e)}runIn(e){const n=this.rows.at(-1);
const o=n?this.locate(n,e):0;if(!e[o])return null;let[r,s]=[o,o+1];while(r>0&&this.adjoins(e[r-1],e[r]))r--;while(s<e.length&&
this.adjoins(e[s-1],e[s]))s++;return{onward:e.slice(o,s),first:e[r],length:s-r,beyond:e[s]}}retake(e,n){let o=-1;return e.
map((r,s)=>{const i=s>0&&n[o+1]&&this.locate(r,[n[o+1]])===0;o=i?o+1:this.locate(r,n);return n[o]?this.take(n[o]):{...r,
texts:new Map,sign:Tn}})}async*readAt({columns:e,doubts:n},o,r){const s=()=>this.retake(o,this.look());for(let a=new lt,
c=Infinity;!a.hasDrawn;r=s()){const l=r.flatMap(f=>e.filter(u=>!f.texts.has(u))).length;if(!l)break;if(l<c)[a,c]=[new lt,
l];yield*a.pause(0)}const i=yield*Go(n,r,s);if(!i.haveLoaded)this.shortfalls.add("unloaded");if(i.rows.some(a=>[...a.texts.
keys()].some(c=>!this.names.has(c))))this.noteNames();return i.rows}noteNames(){for(const[e,n]of this.drawn.readNames())
if(!this.names.get(e))this.names.set(e,n)}async*readAcross(e){const[n,...o]=this.stops;const r=e.map(i=>this.take(i));const s=yield*this.
readAt(n,r,r);for(const i of o){this.across?.hurryBy(i.offset-this.across.offset);const a=yield*this.readAt(i,s,this.retake(
s,this.look()));s.forEach((c,l)=>c.texts=new Map([...c.texts,...a[l].texts]))}this.stops.reverse();return s}async*surveyColumns(e){
let n=[];do{yield"waiting";const o=new be;o.trust(this.look().map(r=>this.take(r)));this.noteNames();n.push({offset:e.offset,
columns:[...this.drawn.readNames().keys()],doubts:o})}while(e.hurryBy(tx*e.view.size));for(const o of n){const r=n.filter(
i=>i!==o);const s=o.columns.every(i=>r.some(a=>a.columns.includes(i)));if(s&&r.length)n=r}this.stops=n;if(e.hurryBy(n[0].
offset-e.offset))yield"waiting"}async*rewind(){const{down:e,across:n,sheet:o}=this;const r=(e?.hurryBy(-te)??0)+(n?.hurryBy(
-te)??0)>0;if(e&&!e.isPage)e.pane.scrollIntoView({block:"nearest",inline:"nearest",behavior:"instant"});if(r)yield"waiti\
ng";const s=e?o.root.getBoundingClientRect().top-e.view.start:0;if(e&&s>e.view.size/2&&e.hurryBy(s))yield"waiting";const i=new lt;
const a=()=>{const[l]=this.look();if(!l)return!this.drawn.total&&!o.root.matches("[aria-busy=true]");return!r||!e||l.box.
top>e.view.start-1&&l.box.top<e.view.end};while(!a()&&(yield*i.pause(he)));const c=this.look().map(l=>l.index);this.isNumbered=
c.every((l,f)=>l!==null&&(!f||l>Number(c[f-1])));if(n)yield*this.surveyColumns(n)}stepAfter({onward:e,first:n,length:o},{
view:r}){const{box:s}=e.findLast(l=>!this.isPinned(l))??n;const i=s.bottom-s.top;const a=o>=this.rows.length?0:Math.max(
0,s.bottom-r.end);const c=s.top-Math.max(n.box.top,r.start-a)-(a||!this.isNumbered?i:0);return this.stride*Math.max(c,Math.
min(i,r.size/2))}async*advance(e){const{down:n,sheet:o}=this;const r=this.offset;n?.hurryBy(e);let s=false;if(!this.isNumbered)
await _();for(let a=new lt;o.root.isConnected;){const c=this.look();const l=this.runIn(c);if(l&&l.onward.length>1)return l;
if(n&&a.hasDrawn&&!l&&this.isPastAnchor(c)&&this.stride>Zw){this.stride*=mu;e*=mu;n.hurryBy(r+e-n.offset);a=new lt}const f=this.
rows.length<(this.drawn.total??0)||!l||i(l.onward[0]);if(n&&l&&a.hasWaited&&!s&&this.goFurther(l,n))a=new lt;if(yield*a.
pause(f?he:je*Number(this.hasChanged)))continue;if(n&&l&&!s&&this.hasChanged&&this.returnToEnd(l,n)){[s,a]=[true,new lt];
continue}if(l?.beyond){if(this.isNumbered)this.shortfalls.add("skipped");return{...l,onward:[l.onward[0],l.beyond]}}if(f)
this.shortfalls.add("stuck");return null}this.shortfalls.add("removed");return null;function i(a){if(!n)return false;const c=b(
o.root,n.pane)?n.view.start-n.offset+n.pane.scrollHeight:o.root.getBoundingClientRect().bottom;return c-a.box.bottom>n.view.
size}}isPastAnchor(e){const[n,o]=[this.rows.at(-1),e[e.length>>1]];if(!n||!o)return false;return this.isNumbered?Number(
o.index)>Number(n.index):this.take(o).top>n.top}goFurther({onward:[e],length:n},o){const r=n>=this.rows.length?te:e.box.
bottom-o.view.start-o.view.size/4;return r>1&&!this.isPinned(e)&&o.hurryBy(r)>0}returnToEnd({onward:[{box:e}]},n){return e.
bottom<n.view.start&&n.hurryBy(e.bottom-n.view.start-n.view.size/2)>0}append(e){const n=this.rows.pop();const o=n&&!we(e[0].
texts,n.texts);const r=i=>n&&we(i.texts,n.texts);const s=this.rows.slice(-e.length).some(i=>we(e[0].texts,i.texts));if(o&&
(e.some(r)||s))this.shortfalls.add("moved");for(const i of e)this.rows.push(i)}async*run(){yield*this.rewind();const e=new MutationObserver(
()=>{this.hasChanged=true;e.disconnect()});e.observe(this.down?.pane??this.sheet.root,{subtree:true,childList:true});const n=this.
look();const[o,r]=this.pinnedAround(n);this.pinned=o.map(l=>this.take(l));const s=r.map(l=>this.take(l));const i=Ko(this.
sheet,n);this.noteNames();let a=this.runIn(n);if(a&&!i)a.onward=n.slice(0,this.maxRows+1);const c=a?.onward.map(l=>this.
take(l))??[];if(i)this.stops[0].doubts.trust(c);else this.stops[0].doubts.clear(c);while(a){this.append(yield*this.readAcross(
a.onward));if(this.rows.length>this.maxRows)this.shortfalls.add("limit");if(this.rows.length>this.maxRows||this.rows.length===
this.drawn.total)break;yield"moving";a=yield*this.advance(this.down?this.stepAfter(a,this.down):0)}e.disconnect();if(!this.
shortfalls.has("limit"))this.rows.push(...s);return"ended"}pinnedAround(e){const{rows:n}=this.drawn;const o=new Set(e);const r=this.
isNumbered?[]:n.filter(i=>!o.has(i));const s=i=>i.box.top<e[0].box.top;return[r.filter(s),r.filter(i=>!s(i))]}};var Mn=null;function hu({node:t,maxRows:e}){const n=Tf(A(t));Mn=e?new Ge(n,e):n;if(Mn instanceof Ge)Bo(Mn.run())}function gu({
hasColumns:t},e,n){if(!t)e=e.filter(r=>[...r.values()].some(Boolean));const o=t?[...n.keys()].sort((r,s)=>Number(r)-Number(
s)):e.reduce((r,s)=>hf(r,s.keys()),[]);return{columns:o.map(r=>n.get(r)??""),rows:e.map(r=>o.map(s=>r.get(s)??""))}}var bu=({
total:t},e)=>t!==null&&t>=e?t:null;function ex(t){const e=t.draw();const n=e.rows.map(f=>f.read());const o=gu(t,n,e.readNames());
const r=bu(e,o.rows.length);const s=r===null?Ko(t,e.rows):r>o.rows.length;const i=e.width===null?t.root.localName!=="tab\
le":e.width>o.columns.length;const a=i&&Yo(t,e.rows);const c=t.root.matches("[aria-busy=true], :has([aria-busy=true])");
const l=[s&&"undrawn_rows",a&&"undrawn_columns",c&&"unloaded"];return{...o,total:r,shortfalls:l.filter(Boolean)}}function nx({
sheet:t,pinned:e,rows:n,names:o,drawn:r,maxRows:s,shortfalls:i,putBack:a}){a();const c=[...e,...n].map(f=>f.texts);if(c.
length>s)i.add("limit");const l=gu(t,c.slice(0,s),t.hasColumns?o:r.readNames());return{...l,total:bu(r,c.length),shortfalls:[
...i]}}function wu(){const t=Mn;Mn=null;if(!t)throw new Error("no table has been started");return t instanceof Ge?nx(t):
ex(t)}var ox=2e3;var rx=100;var sx=300;function ix(t){const e=t.currentSrc||t.src;return{src:T(e,e.startsWith("data:")?rx:ox),
alt:T(t.alt,sx).toWellFormed(),width:t.complete?t.naturalWidth:t.width,height:t.complete?t.naturalHeight:t.height}}var xu=({
most:t})=>x(document,"img").slice(0,t).map(ix);function ax(t,e){const n=t instanceof HTMLElement?[t.innerText,t.textContent]:[t.textContent];return[...n,y(t,"generic")].
some(o=>m(o)===e)}function cx(t){const e=t.replaceAll(" ","");const n=[];const o=r=>{if(J.has(r.localName)||r.localName===
"textarea")return"";const s=n.length;const i=r instanceof HTMLInputElement&&I(r)==="button";let a=i?y(r).replace(/\s/g,""):
"";for(const l of $(r)){let f="";if(l instanceof Element){f=o(l);if(f!==""&&getComputedStyle(l).display==="none")f=""}else if(l instanceof
Text){f=m(l.data).replaceAll(" ","")}a=a===null||f===null||a.length+f.length>e.length?null:a+f}const c=a===e&&!n.slice(s).
some(S);if(c&&ax(r,t))n.push(r);return a};o(document.documentElement);return n}function lx(t){try{return x(document,t)}catch{
throw new h("invalid_request","is not a valid CSS selector")}}function yu(t,e){const n=m(t);return x(document).filter(o=>{
const r=I(o);if(!e(o,r))return false;if(t===null)return true;const s=y(o,r);const i=s?n.endsWith("\u2026"):Lr(o)||o.matches(
"[tabindex], [onclick]");return s===n||i&&xn(o,r,s)===n})}function fx(t){const e=s=>{const i=new Set;for(const a of s)d(
w(a),c=>i.has(c)||!i.add(c));return i};const n=new Set(t.filter(Lr));const o=t.filter(s=>n.has(s)||!d(s,i=>n.has(i)));const r=e(
o);return o.filter(s=>!r.has(s))}function ux(t){const e=yu(t,(o,r)=>q(o,r)||o.matches("[aria-label], [aria-labelledby]"));
const n=e.filter(o=>q(o));return n.length?n:e}function px(t){const e=["placeholder","aria-placeholder","data-placeholder"];
const n=m(t);const o=x(document,e.map(r=>`[${r}]`).join()).filter(r=>e.some(s=>m(r.getAttribute(s))===n));return o.filter(
r=>!o.some(s=>s!==r&&b(r,s)))}var Eu=["data-testid","data-test-id","data-test","data-cy","data-qa"];function dx(t){const e=x(
document,Eu.map(o=>`[${o}]`).join());const n=Eu.map(o=>e.filter(r=>r.getAttribute(o)===t));return n.find(o=>o.length)??[]}
var mx=/\s*[:\uff1a]$/;function hx({role:t,name:e,label:n,text:o}){const r=m(e??n??o);if(!r)return[];return x(document).filter(
s=>{const i=I(s);if(!q(s,i)||t&&i!==t)return false;const a=y(s,i);if(!a.startsWith(r))return false;if(o===void 0&&a.replace(
mx,"")===r)return true;if(!/^(link|button)$/.test(i)||!(s instanceof HTMLElement))return false;const[c]=s.innerText.trim().
split("\n");return m(c)===r||a===r&&!/[\p{L}\p{N}]/u.test(c)})}function Au({role:t,name:e=null,label:n,text:o,css:r,placeholder:s,
test_id:i}){if(s!==void 0)return px(s);if(i!==void 0)return dx(i);if(o!==void 0)return cx(m(o));if(r!==void 0)return lx(
r);if(n!==void 0)return ux(n??e);const a=yu(e,(c,l)=>l===t?.toLowerCase());return t==="generic"&&e?fx(a):a}function js(t){
const e=t instanceof HTMLOptionElement&&!t.hidden?t.closest("select"):null;return it(e??t).length>0}var gx=5;var Su=(t,e)=>t.
some(e)?t.filter(e):t;function bx(t,e){if(t.length<2)return t;const n=Fo(new ft({}).from(document.documentElement));const o=n?
Su(t,r=>b(n,r)||wx(r)):t;return e?Su(o,r=>Ei(I(r))):o}function wx(t){const{left:e,top:n,width:o,height:r}=t.getBoundingClientRect();
return b(t,N(e+o/2,n+r/2))}function Ou({target:t,field:e=false,scope:n=null,skip:o=0}){const r=n===null?null:A(n);const s=E=>!r||
b(r,w(E));const i=Au(t).filter(E=>s(E)||E===r&&t.text);const a=E=>s(E)&&i.every(C=>b(E,C));const c=i.some(js)?[]:hx(t).filter(
a);const l=c.length?c:i;const f=bx(l.filter(js),e);const u=(f.length?f:l).slice(o,o+gx);const p=u.length>1?Oo(u):[];const g=dt(
u).map((E,C)=>({node:E,about:p[C]?.[1]||W(u[C])}));const O=r?[r,...x(r)].filter(rt).map(Ht):[];return{visible:f.length,hidden:l.
length-f.length,candidates:g,frames:O}}function Cu({point:[t,e]}){const n=N(t,e);if(!n)throw new h("target_not_found",`i\
s outside the viewport (${innerWidth} by ${innerHeight}); scroll first`);if(!rt(n))return{node:H(n),point:[t,e]};const o=new DOMMatrix(
Ae(n)).inverse().transformPoint({x:t,y:e});return{frame:Ht(n),point:[o.x,o.y]}}var xx=["data-testid","id","name"];function Ex(t){
const e=[...t.parentNode?.childNodes??[]].filter(n=>n instanceof Element);return e.indexOf(t)+1}function Sx(t){const e=[];
const n=[];for(let o=t;o;o=o.parentElement){const r=CSS.escape(o.localName);const s=xx.find(i=>o?.getAttribute(i));if(s){
const i=`${r}[${s}="${CSS.escape(o.getAttribute(s)??"")}"]`;e.push([i,...n].join(" > "))}n.unshift(`${r}:nth-child(${Ex(
o)})`)}return[...e,n.join(" > ")]}function Tu({node:t}){const e=A(t);const[n,o]=[I(e),y(e)];const r=Sx(e).map(i=>({css:i}));
if(o)r.unshift(n==="generic"?{text:o}:{role:n,name:o});const s=i=>{const a=Au(i).filter(js);return a.length===1&&b(e,a[0])};
return r.find(s)??null}var Pt="\0";var yx=/[\\`*[\]]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|<(?=[a-z/!])/giu;var ze=t=>t.replace(yx,"\\$&").replaceAll(
Pt,"");var Ru="\uFDD0";var Mu="\uFDD1";var Ax=/^([ \ufdd0]*)(#{1,6}(?= |$)|>|[-+](?= |$)|-{2,})/gm;var Ox=/^((?:[ >\ufdd0]|- |\d+\. )*)\ufdd1/gm;
var Cx=4;function ku(t,e){const n=r=>Ru.repeat(r.replaceAll("	"," ".repeat(Cx)).length);const o=e?t.replace(/(?<=\n)[^\S\n]+|^(?:[^\S\n]{2,}|\t)/g,
n):t.replace(/^\u00a0{2,}/,n).replace(/\s+/g," ");return ze(o).replace(Ax,`$1${Mu}$2`)}var vu=t=>Jo(t.replace(/\ufdd0+$/gm,
"")).replace(Ox,"$1\\").replaceAll(Mu,"").replaceAll(Ru," ");var qs=t=>t.replace(/[() ]/g,e=>`%${e.charCodeAt(0).toString(
16)}`);var At=t=>`

${t.trim()}

`;var Jo=t=>t.replace(/[ \t]+\n/g,"\n").replace(/\n{3,}/g,"\n\n").trim();function kn(t,e,n=e){const[o,r]=[/^\s/.test(t)?
" ":"",/\s$/.test(t)?" ":""];return o+e+m(t)+n+r}var Tx=6;var Rx=2;function Lu(t,e){const n="#".repeat(Math.min(Tx,e>=1?
e:Rx));return At(`${n} ${m(t)}`)}var Nu=t=>At(Jo(t).replace(/^/gm,"> "));function Iu(t,e){const n=t.match(/`+/g)??[];return"\
`".repeat(n.reduce((o,r)=>Math.max(o,r.length+1),e.length))}function Xs(t){const e=Iu(t,"`");return e+t+e}function Qo(t){
const e=Iu(t,"```");return At(`${e}
${t.trimEnd()}
${e}`)}function _u(t,e){const n=t.map((o,r)=>{const s=e===null?"- ":`${e+r}. `;return s+o.replace(/\n+/g,`
${" ".repeat(s.length)}`)});return At(n.join("\n"))}function Mx(t){const e=t.map(()=>[]);t.forEach((n,o)=>{for(const{text:r,
rowSpan:s,colSpan:i}of n){const a=m(r).replaceAll("|","\\|");let c=0;while(e[o][c]!==void 0)c++;for(let l=o;l<Math.min(o+
(s||1),t.length);l++){for(let f=0;f<i;f++)e[l][c+f]=f?"":a}}});return e}function Gs(t){const e=Mx(t);const n=e.reduce((r,s)=>Math.
max(r,s.length),0);if(!n)return"";const o=r=>`| ${Array.from({length:n},(s,i)=>r[i]??"").join(" | ")} |`;return At([o(e[0]),
o(Array(n).fill("---")),...e.slice(1).map(o)].join("\n"))}var zs=true;function Pu({node:t,links:e=true}){const n=_t();if(n)return["",n];zs=e;const o=t?A(t):document.documentElement;
return vu(Hu(o)).toWellFormed().split(Pt)}function Hu(t){if(!me(t))return"";const[e,n]=[t.localName,I(t)];const o=vx(t,e);
if(o!==null)return o;if(/^(table|grid|treegrid)$/.test(n)&&!t.querySelector("table"))return Hx(t);if(e==="ul"||e==="ol")
return Bx(t);const r=kx(t);if(r.includes("\n"))return Qo(r);return Px(Zo(t),t,e,n)}function kx(t){const e=getComputedStyle(
t);const n=/^(pre|nowrap|break-spaces)/.test(e.whiteSpace)&&e.fontFamily.includes("monospace");if(!n||st(e.display)||t.querySelector(
"a[href], table, iframe, pre"))return"";const{items:o}=new ft({whole:true,wholeLines:true}).from(t);return o.flatMap(r=>r.
kind==="text"?r.text.replaceAll(Pt,""):[]).join("\n")}function vx(t,e){if(rt(t))return S(t)?At(Pt+Ht(t)+Pt):"";const n=qe(
t);if(n)return S(t)?At(Pt+n+Pt):"";const o=L(t)||t instanceof HTMLImageElement;if(o&&getComputedStyle(t).visibility!=="v\
isible")return"";if(t.matches("input:is([type=checkbox], [type=radio])"))return t.matches(":checked")?"[x] ":"[ ] ";if(L(
t))return Lx(Z(t).replaceAll(Pt,""));if(t instanceof HTMLImageElement)return Ix(t);if(e==="canvas")return Nx(t);if(Ye(t))
return At(Ke);if(e==="br")return"\n";if(e==="hr")return At("---");if(t instanceof HTMLElement&&(e==="pre"||e==="code")){
const r=t.innerText.replaceAll(Pt,"");return e==="pre"?Qo(r):Xs(r)}return null}function Lx(t){if(t.trim().includes("\n"))
return Qo(t);return` ${ze(t)===t?t:Xs(t)} `}function Nx(t){const e=S(t)?[...Ds(t)?.querySelectorAll("tr, [role=row]")??[]]:
[];const n=o=>({text:ze(o.textContent??""),rowSpan:1,colSpan:1});return Gs(e.map(o=>[...o.querySelectorAll(No)].map(n)))}
function Ix(t){if(!t.alt)return"";if(!zs)return`[${ze(t.alt)}]`;return`![${ze(t.alt)}](${t.src.startsWith("data:")?"":qs(
t.src)})`}function Zo(t){const e=getComputedStyle(t);let[n,o]=["",false];for(const r of Nt(t,e)){let s="";if(r instanceof
Element)s=Hu(r);else if(r instanceof Text)s=_x(r,t,e);if(o)s=s.replace(/^ +/,"");if(s)o=/\s/.test(s.slice(-1));n+=s}return n}
function _x(t,e,n){const o=n.visibility==="visible"&&(!t.data.trim()||!jt(e,n));return o?ku(t.data,Qe(n.whiteSpace)):""}
function Px(t,e,n,o){if(!t.trim())return t&&" ";if(o==="heading")return Lu(t,Number(e.getAttribute("aria-level")??n[1]));
if(zs&&e instanceof HTMLAnchorElement&&/^(https?|mailto|tel):/.test(e.href))return kn(t,"[",`](${qs(e.href)})`);if(n==="\
blockquote")return Nu(t);if(n==="strong"||n==="b")return kn(t,"**");if(n==="em")return kn(t,"*");if(n==="del"||n==="s")return kn(
t,"~~");const{display:r}=getComputedStyle(e);if(st(r))return t;return r.startsWith("inline")?` ${t} `:At(t)}var Bu=t=>Nt(
t).flatMap(e=>{if(!Ue(e))return[];return I(e)==="row"?[e]:Bu(e)});var Du=t=>Nt(t).filter(Ue).flatMap(e=>{if(!e.matches(No)&&
e.querySelector(No))return Du(e);const{rowSpan:n=1,colSpan:o=1}=e;const r=Ze(e);return{text:Zo(e)+(r&&` (sorted ${r})`),
rowSpan:n,colSpan:o}});function Hx(t){const e=Gs(Bu(t).map(Du));const n=t instanceof HTMLTableElement&&t.caption?At(Zo(t.
caption)):"";return e&&n+e}function Bx(t){const e=Nt(t).flatMap(n=>Ue(n)&&Jo(Zo(n))||[]);return _u(e,t instanceof HTMLOListElement?
t.start:null)}var Dx=.5;var Fx=.05;var $x=5;function Fu({target:t}){const e=t.name??t.label??t.text;if(!e)return[];const n=new ft({whole:true}).
from(document.documentElement).items.flatMap(({kind:s,element:i})=>{const a=s==="control"?mi(e,xn(i)):0;return a<Dx?[]:{
element:i,score:a+(I(i)===t.role?Fx:0)}});const o=n.sort((s,i)=>i.score-s.score).slice(0,$x);const r=o.map(({element:s})=>s);
return dt(r).map((s,i)=>({node:s,about:W(r[i])}))}var Wx=300;var tr=()=>({url:location.href,title:T(document.title.toWellFormed(),Wx)});var $u=()=>({width:innerWidth,height:innerHeight,
left:scrollX,top:scrollY,page_width:Math.max(innerWidth,document.scrollingElement?.scrollWidth??0),page_height:Math.max(
innerHeight,document.scrollingElement?.scrollHeight??0),pixel_ratio:devicePixelRatio});function Wu(t,e,n,o){if(t===null)return null;try{const r=e(t);if(r)return r}catch(r){if(!(r instanceof RangeError))throw r}
throw new h("invalid_request",`knows no ${n} ${JSON.stringify(t)}; give one such as ${o}`)}var Vx=t=>Intl.DateTimeFormat.
supportedLocalesOf(t.replaceAll("_","-"))[0];function Ux(t){const e=new Intl.DateTimeFormat("en",{timeZone:t}).resolvedOptions().
timeZone;return e.toLowerCase()===t.toLowerCase()||!/^[A-Z]/.test(t)?e:t}var Vu=({locale:t,timezone:e})=>({locale:Wu(t,Vx,
"locale","de-DE"),timezone:Wu(e,Ux,"timezone","Asia/Tokyo")});function ju({characters:t,controls:e,contexts:n,whole:o,outline:r,textless:s,survey:i,node:a,afresh:c}){if(c){Mi();yi()}
const l=new ft({whole:o&&!i,outline:r,skipsText:i,seeksHosts:o&&i}).from(a?A(a):document.documentElement);const f=s?l.items.
filter(M=>M.kind!=="text"):l.items;const u=f.flatMap(M=>M.kind==="text"?{distance:M.distance,cost:M.text.length}:[]);const p=f.
flatMap(M=>M.kind==="control"?{distance:M.distance,cost:1}:[]);const g=$o(u,t);const O=$o(p,e);const E=f.filter(M=>{if(M.
kind==="frame")return true;return!i&&M.distance<=(M.kind==="control"?O:g)});jx(l.probeCandidates,Math.min(g,O),i);const C=E.
filter(M=>M.kind==="control");const P=ll(C,$o(p,n));const F=i||a?null:Fo(l);const G=E.map(M=>{const R=F&&M.kind!=="text"&&
b(F,M.element);return R?{...Uu(M,P),in_modal:true}:Uu(M,P)});return{...tr(),items:G,cut:l.hasSkimmed||E.length<f.length,
modal:F&&{node:H(F),name:T(Uf(F).toWellFormed(),wn)},unseen:i?[]:ou(l.sightings),gone:ca()}}function jx(t,e,n){const o=t.
filter(({element:r,distance:s})=>{const i=s<=e&&!(n&&s>0&&r.hasChildNodes());return i||ut(r)});br(o.sort((r,s)=>r.distance-
s.distance))}function Uu(t,e){const[n,o]=[Math.round(t.distance),t.depth||void 0];if(t.kind==="text")return{far:n,depth:o,
text:t.text.toWellFormed(),joins:t.joins||void 0};const r={kind:t.kind,far:n,depth:o};if(t.kind==="control")return Object.
assign(r,e.get(t));const s=T(y(t.element,t.role==="heading"?t.role:"").toWellFormed(),wn);if(t.kind==="group")return{...r,
role:t.role.toWellFormed(),text:s};return{...r,frame:Ht(t.element),text:s,map:Ae(t.element)}}var qx="bold 12px sans-serif";var Ks=14;var qu=2;var Xx=1;var Gx="#fff";var Xu="#d00";var zx=1.5;async function Gu({png:t,
zoom:e,marks:n}){const o=await createImageBitmap(new Blob([Fn(t)]));const[r,s]=[o.width,o.height].map(c=>Math.max(1,Math.
floor(c*e)));const i=new OffscreenCanvas(r,s);const a=i.getContext("2d");a.drawImage(o,0,0,i.width,i.height);Object.assign(
a,{font:qx,textBaseline:"top",strokeStyle:Xu,lineWidth:zx});for(const c of n)Kx(a,c);return Yx(await i.convertToBlob())}
function Kx(t,{label:e,box:[n,o,r,s]}){const i=o>=Ks?o-Ks:o+s;t.strokeRect(n,o,r,s);t.fillStyle=Xu;t.fillRect(n,i,t.measureText(
e).width+2*qu,Ks);t.fillStyle=Gx;t.fillText(e,n+qu,i+Xx)}async function Yx(t){const e=new FileReader;e.readAsDataURL(t);
await new Promise(n=>e.addEventListener("loadend",n));return String(e.result).split(",")[1]}var Ku="[aria-busy=true], progress:not([value]), [role=progressbar]:not([aria-valuenow], [aria-valuetext])";var Yu='img[\
src*=".gif"]';var Ju=4;var Jx=64;var Qx=200;var Zx=60;var tE=3e4;var Ys=new WeakSet;var Qu=false;function Zu(t){const e=[
...document.querySelectorAll(`${Ku}, ${Yu}`)].filter(vn);Ys=new WeakSet([...t,...e]);Qu=true}function vn(t){const{width:e,
height:n}=Ct(t.getBoundingClientRect(),innerWidth,innerHeight);return Math.min(e,n)>1&&S(t)}function tp(t){const{effect:e}=t;
if(Ys.has(t)||!(e instanceof KeyframeEffect)||!e.target)return false;if(e.getComputedTiming().endTime!==Infinity||t.playState!==
"running")return false;const n=e.getKeyframes().every(s=>/^step/.test(s.easing)&&!s.transform&&!s.rotate);const{width:o,
height:r}=e.target.getBoundingClientRect();return!n&&Math.min(o,r)>=Ju&&vn(e.target)}function eE({clientWidth:t,clientHeight:e}){
return Math.min(t,e)>=Ju&&Math.max(t,e)<=Jx}var zu=t=>[...document.querySelectorAll(t)].filter(e=>!Ys.has(e)&&vn(e));function ep(t){
if(zu(Ku).length)return true;return t&&(Ie().some(tp)||zu(Yu).some(eE))}function nE(){const t=document.body?.getElementsByTagName(
"*");if(!t||t.length>Qx)return null;if(document.querySelector("a[href], button, input")?.checkVisibility())return null;const e=s=>(s.
localName==="video"||ut(s)&&!s.shadowRoot&&!s.firstChild)&&vn(s);const{items:n,sightings:o}=new ft({}).from(document.documentElement);
if(o.embedded.length||[...t].some(e))return null;const r=n.reduce((s,i)=>s+(i.kind==="text"?i.text.length:Infinity),0);return r<=
Zx?r:null}function np(t){if(Qu||window!==top||performance.now()>tE)return false;const e=t||Ie().some(tp);if(!e&&!document.
querySelector("script[src]"))return false;const n=nE();return e?n!==null:n===0&&![...document.querySelectorAll("img, svg")].
some(vn)}var Js={subtree:true,childList:true,characterData:true,attributes:true};var Ln=new Map;var oE=20;function rE(t){const e=t.target;if(!t.isTrusted||!(e instanceof HTMLFormElement)||Ln.size>=oE)return;
Ln.set(e,t instanceof SubmitEvent?t.submitter:Ln.get(e)??null)}function op(){for(const t of["submit","formdata"])addEventListener(
t,rE,true)}function Qs(){const t=[...Ln].flatMap(([e,n])=>{const o=s=>n?.getAttribute(`form${s}`)??Element.prototype.getAttribute.
call(e,s);if(o("method")?.toLowerCase()!=="post")return[];const r=o("action")||document.URL;return URL.canParse(r,document.
baseURI)?new URL(r,document.baseURI).href:[]});Ln.clear();return t}var rp=()=>Reflect.get(performance.getEntriesByType("\
navigation")[0]??{},"responseStatus")||null;var sE=10;var sp=200;var iE=t=>"validationMessage"in t?t:x(t,":is(input, select, textarea):invalid")[0]??t;var aE=(t,e)=>t===
e||t instanceof HTMLInputElement&&e instanceof HTMLInputElement&&[t,e].every(({type:n,name:o,form:r})=>n==="radio"&&o&&o===
t.name&&r===t.form);function cE(t){const e=T(Reflect.get(t,"validationMessage")||"Its value is not valid.",sp);if(it(t).
length)return e;const n=y(t)||t.getAttribute("name")||t.id||t.localName;return`${e} (The field ${JSON.stringify(T(n,sp))}\
 is hidden.)`}function ip(){const t=Yn().filter(e=>e.isConnected&&e.matches(":invalid")).map(iE).filter((e,n,o)=>o.findIndex(
r=>aE(e,r))===n).slice(0,sE);return dt(t).map((e,n)=>({node:e,message:cE(t[n]).toWellFormed()}))}var lE=1e4;var fE=/^(https?|file|blob|data|about|javascript|filesystem|view-source|chrome[\w-]*|moz-[\w-]+):/;var er=new Set;
var cp=0;function ap(t,e){if(!e.cancelable||e.defaultPrevented||performance.now()-cp>lE)return;e.preventDefault();er.add(
t)}function lp(){Reflect.get(window,"navigation")?.addEventListener("navigate",t=>{if(!fE.test(Reflect.get(t,"destinatio\
n").url))ap("app",t)});addEventListener("gormes:passkey",t=>{if(!Reflect.get(globalThis,"hasVirtualAuthenticator"))ap("p\
asskey",t)})}function fp(){cp=performance.now();er.clear()}function up(){const t=[...er];er.clear();return t}var pp=700;var uE=3;var Nn=new WeakSet;var nr=false;var or=false;function dp(){Reflect.get(window,"navigation")?.addEventListener(
"navigate",t=>{nr||=typeof Reflect.get(t,"downloadRequest")==="string"&&!t.defaultPrevented})}function mp(t){const e=Ie();
Nn=new WeakSet(e);Zu(e);nr=or=false;fp();Yn();Qs();dispatchEvent(new Event(t?"gormes:resume":"gormes:begin"))}var In=t=>!dispatchEvent(
new Event(`gormes:${t}`,{cancelable:true}));var Zs=()=>In("timers");var ti=()=>ep(In("answering"));var hp=()=>np(In("due"));
var pE=t=>se(t,e=>addEventListener("gormes:idle",e,{once:true}));var dE=()=>Ie().filter(t=>{const e=Number(t.effect?.getComputedTiming().
endTime)<=pp;return e&&t.playState==="running"&&!Nn.has(t)&&uo(t)});var mE=(t,e)=>se(e,n=>Promise.allSettled(t.map(o=>o.
finished)).then(n));async function ei({ms:t,draw:e}){const n=performance.now()+t;const o=()=>n-performance.now();let r;const s=new MutationObserver(
()=>r=true);s.observe(document,Js);let i=!Re()||!e&&!Zs();let a=0;while(!i&&o()>0){if(Zs())await pE(Math.min(o(),Gn));r=
false;await _();const c=document.activeViewTransition;if(c&&!Nn.has(c)){Nn.add(c);await se(o(),f=>c.updateCallbackDone.then(
f,f));continue}const l=dE();if(l.length)await mE(l,Math.min(o(),pp));for(const f of l)Nn.add(f);if(l.length||Zs())continue;
i=!r||++a>uE&&!In("animating");if(i&&(!or&&ti()||hp())){i=false;await ni({ms:Math.min(o(),Gn)})}}s.disconnect();or||=!i&&
ti();return i}async function ni({ms:t}){let e;await se(t,n=>{e=new MutationObserver(n);e.observe(document,Js)});e?.disconnect();
await _();return null}function hE(t){document.addEventListener("readystatechange",()=>{if(document.readyState==="complet\
e")Er(0,t)})}async function gp({ms:t,draw:e,loads:n}){const o=performance.now()+t;const r=document.readyState==="interac\
tive"&&/^about:\w*error/.test(document.documentURI);if(n&&document.readyState!=="complete"&&!r)await se(t,hE);const s=await ei(
{ms:o-performance.now(),draw:e});const i=nr;nr=false;const a=document.readyState==="loading";const c=In("overdue")||s&&or&&
ti();const l=!s&&hp();const[f,u]=[up(),ip()];const[p,g]=[Qs(),n?rp():null];return{quiet:s,parsing:a,starting:l,downloading:i,
overdue:c,declined:f,invalid:u,posted:p,status:g}}var oi={i8:"Int8Array",ui8:"Uint8Array",ui8c:"Uint8ClampedArray",i16:"Int16Array",ui16:"Uint16Array",i32:"Int32Array",ui32:"\
Uint32Array",f32:"Float32Array",f64:"Float64Array",bi64:"BigInt64Array",bui64:"BigUint64Array"};var ri={undefined:void 0,
null:null,NaN:NaN,Infinity:Infinity,"-Infinity":-Infinity,"-0":-0};var bp=t=>btoa(Array.from(t,e=>String.fromCharCode(e)).
join(""));var wp=t=>Uint8Array.from(atob(t),e=>e.charCodeAt(0)).buffer;function rr(t,e=new Map){const n=Object.keys(ri).
find(a=>Object.is(ri[a],t));if(n)return{v:n};if(typeof t==="bigint")return{bi:String(t)};if(typeof t!=="object")return t;
if(e.has(t))return{ref:e.get(t)};const o=Object.prototype.toString.call(t).slice("[object ".length,-1);const r=Object.keys(
oi).find(a=>oi[a]===o);if(r)return{ta:{b:bp(new Uint8Array(t.buffer,t.byteOffset,t.byteLength)),k:r}};if(o==="ArrayBuffe\
r")return{ab:{b:bp(new Uint8Array(t))}};if(o==="Date")return{d:t.toJSON()};if(o==="RegExp")return{r:{p:t.source,f:t.flags}};
const s=e.size+1;e.set(t,s);const i=a=>rr(a,e);if(o==="Array")return{a:Array.from(t,i),id:s};if(o==="Set")return{set:Array.
from(t,i),id:s};if(o==="Map")return{map:Array.from(t,([a,c])=>[i(a),i(c)]),id:s};if(o==="Object")return{o:Object.entries(
t).map(([a,c])=>({k:a,v:i(c)})),id:s};throw new TypeError(`a ${o} cannot be saved`)}function ne(t,e=new Map){if(typeof t!==
"object"||t===null)return t;if("v"in t)return ri[t.v];if("bi"in t)return BigInt(t.bi);if("ref"in t)return e.get(t.ref);if("\
ta"in t)return new(Reflect.get(globalThis,oi[t.ta.k]))(wp(t.ta.b));if("ab"in t)return wp(t.ab.b);if("d"in t)return new Date(
t.d??NaN);if("r"in t)return new RegExp(t.r.p,t.r.f);const n=t.a?[]:t.set?new Set:t.map?new Map:{};e.set(t.id,n);for(const o of t.
a??[])n.push(ne(o,e));for(const o of t.set??[])n.add(ne(o,e));for(const[o,r]of t.map??[])n.set(ne(o,e),ne(r,e));for(const{
k:o,v:r}of t.o??[])Object.defineProperty(n,o,{value:ne(r,e),enumerable:true,writable:true,configurable:true});return n}var gE=5e6;var bE=3e3;function Ep(t,e){return new Promise((n,o)=>{const r=indexedDB.open(t,e?.version);let s=false;setTimeout(
()=>{s=true;o(new Error(`${t} is in use`))},bE);r.onupgradeneeded=()=>e&&!s?xE(r.result,e):r.transaction?.abort();r.onsuccess=
()=>s?r.result.close():n(r.result);r.onerror=()=>o(r.error)})}var xp=({keyPath:t})=>typeof t==="string"?{keyPath:t}:t?{keyPathArray:[
...t]}:{};function wE(t,e){const n=Array.from(t.indexNames,r=>{const s=t.index(r);return{name:r,unique:s.unique,multiEntry:s.
multiEntry,...xp(s)}});const o={name:t.name,autoIncrement:t.autoIncrement,indexes:n,records:[],...xp(t)};return new Promise(
(r,s)=>{const i=t.openCursor();i.onerror=()=>s(i.error);i.onsuccess=()=>{const a=i.result;if(!a)return r(o);try{const c={
valueEncoded:rr(a.value),...t.keyPath===null&&{keyEncoded:rr(a.key)}};e.room-=JSON.stringify(c).length;o.records.push(c)}catch{
e.lacksRecords=true}if(e.room<0)s(new RangeError("too large"));else a.continue()}})}async function Sp(){const t={saved:[],
incomplete:[]};const e=await Promise.resolve().then(()=>indexedDB.databases()).catch(()=>[]);let n=gE;for(const{name:o=""}of e){
const r={room:n,lacksRecords:false};let s;try{s=await Ep(o);const i=[];for(const a of s.objectStoreNames)i.push(await wE(
s.transaction(a).objectStore(a),r));t.saved.push({name:o,version:s.version,stores:i});n=r.room}catch{r.lacksRecords=true}
s?.close();if(r.lacksRecords)t.incomplete.push(o)}return t}function xE(t,{stores:e}){for(const{name:n,autoIncrement:o,keyPath:r,
keyPathArray:s,indexes:i}of e){if(t.objectStoreNames.contains(n))t.deleteObjectStore(n);const a=t.createObjectStore(n,{autoIncrement:o,
keyPath:s??r});for(const{name:c,keyPath:l="",keyPathArray:f,unique:u,multiEntry:p}of i)a.createIndex(c,f??l,{unique:u,multiEntry:p})}}
function EE(t,{name:e,records:n}){const o=t.transaction(e,"readwrite");for(const r of n){const s="valueEncoded"in r?ne(r.
valueEncoded):r.value;o.objectStore(e).put(s,"keyEncoded"in r?ne(r.keyEncoded):r.key)}return new Promise((r,s)=>{o.oncomplete=
r;o.onabort=()=>s(o.error)})}async function yp(t){const e=[];for(const n of t){let o;try{o=await Ep(n.name,n);for(const r of n.
stores)await EE(o,r)}catch{e.push(n.name)}o?.close()}return e}function Ap(t){if(!location.protocol.startsWith("http"))return[];try{return Object.entries(t())}catch{return[]}}async function Op(){
const{saved:t,incomplete:e}=await Sp();const n={origin:location.origin,local_storage:Ap(()=>localStorage),session_storage:Ap(
()=>sessionStorage),indexed_db:t.length?JSON.stringify(t):""};return{stored:n,incomplete:e}}async function Cp({origin:t,
items:e=[],sessionItems:n=[],databases:o=""}){if(t!==location.origin)return[];for(const[r,s]of e)localStorage.setItem(r,
s);for(const[r,s]of n)sessionStorage.setItem(r,s);return o?yp(JSON.parse(o)):[]}var SE={begin:({scrolls:t,resumes:e=false})=>{Rt();if(t)fe(null);mp(e)},pause:ni,rest:gp,settle:ei,contentDigest:iu,find:Xo,
images:xu,markdown:t=>sr(()=>Pu(t)),origin:()=>self.origin,pageInfo:tr,pdfAddress:_t,pdfFile:Lf,redraw:Gu,scan:t=>sr(()=>ju(
t)),setListening:({probes:t})=>vi(t),shows:su,spellRegion:Vu,viewport:$u,holdEdge:ef,revealText:fu,startSeeking:uu,startTable:hu,
tableCandidates:Cf,takeTable:wu,travel:Rf,lastingTarget:Tu,locate:Ou,locateAt:Cu,locateFocus:Na,nearMatches:Fu,disarm:()=>void Rt(),
refuseInput:({input:t,ms:e})=>at(t,null,{ms:e}),acceptsDrop:Al,aim:Gl,dropOutcome:Fl,dropPoints:Bl,hasDropShifted:Dl,hasWheelMoved:Zl,
lift:bc,planDrop:_l,pointerVerdict:zl,scroll:tf,showPath:Sl,watchDrop:ds,watchWheel:Ql,checkStaged:Za,commitStaged:Qa,focus:Ia,
focusIsPlain:_a,focusedPassword:Pa,focusThief:La,holdSecret:({node:t})=>wi(A(t)),isPasswordField:({node:t})=>lr(A(t)),inspect:yc,
inspectAndAim:Oc,leftOnLine:Bc,offerPaste:Dc,openedEditor:dc,pasteAtCaret:wl,readBack:xl,readDisplay:Fc,redrawnToggle:Sc,
stageChoice:Ja,stageValue:za,stageLastStep:Ka,startPainting:Hc,startTyping:bl,unlistedEdit:El,checkChoice:fc,excuseMissing:ic,
isPickerAsFound:cc,noteMarks:lc,pickerState:ec,seekOption:oc,startChoosing:tc,surplusOption:ac,checkSelected:Qc,countText:Kc,
locateText:Yc,selectText:Jc,checkChooser:Wl,dropFiles:Xl,readStorage:Op,tookFileDrop:Rl,uploadRoute:$l,watchFileDrop:Tl,
writeStorage:Cp};async function Rp(t,e){try{return{value:await SE[t](e)??null}}catch(n){if(!(n instanceof h))throw n;return{
refusal:{code:n.code,detail:n.detail.toWellFormed(),nodes:dt(n.elements)}}}}var si=()=>({probes:ki(),frames:Ai()});var Tp=[];
function Mp(t,e){if(e)Ri();const{probes:n,frames:o}=si();const r=a=>a.map(([c])=>c);const s={probes:r(n),frames:r(o),has_more:Ti()};
const i=[...n,...o].map(([,a])=>a);Tp.splice(0,Infinity,JSON.stringify(t),JSON.stringify(s),...i);return Tp}dp();$r();Kn(window);lp();op();Object.defineProperty(globalThis,"gormes",{value:{call:Rp,takeLookups:si,withLookups:Mp,adoptRoots:Li,
elementOf:A,frameElement:Vn,giveFiles:ql}});
})();
