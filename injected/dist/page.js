(()=>{'use strict';if(Object.hasOwn(globalThis,'gormes'))return;
var UNRENDERED=new Set("script style noscript template head title desc defs symbol metadata datalist".split(" "));var isNativeField=element=>element instanceof
HTMLInputElement||element instanceof HTMLSelectElement||element instanceof HTMLTextAreaElement;var isInputOrTextArea=element=>element instanceof
HTMLInputElement||element instanceof HTMLTextAreaElement;var isFrame=element=>element.localName==="iframe"||element.localName===
"frame";var isCustomElement=element=>element.localName.includes("-");var ROOT_TAGS=new Set(["html","body","frameset","sv\
g"]);var isPageRoot=(element,tag=element.localName)=>ROOT_TAGS.has(tag)&&(element===document.body||element===document.documentElement);
var isEditingHost=element=>element instanceof HTMLElement&&element.isContentEditable&&element!==document.documentElement&&
(element===document.body||!element.parentElement?.isContentEditable);var caches=[];var isStill=false;function whileStill(read){if(isStill)return read();isStill=true;try{return read()}finally{
isStill=false;for(const cache of caches)cache.clear()}}function memoized(compute){const cache=new Map;caches.push(cache);
return key=>{if(!isStill)return compute(key);let value=cache.get(key);if(value===void 0)cache.set(key,value=compute(key));
return value}}var closedRoots=new WeakMap;var shadowOf=element=>element.shadowRoot??closedRoots.get(element);var TRAVERSAL_PROPERTIES="\
localName matches closest contains parentNode parentElement firstChild nextSibling firstElementChild shadowRoot nextElem\
entSibling previousElementSibling getAttribute getAttributeNames hasAttribute querySelector classList querySelectorAll g\
etBoundingClientRect getClientRects getRootNode getAnimations checkVisibility textContent".split(" ");var isClobberedForm=node=>node instanceof
HTMLFormElement&&isClobbered(node);var isClobbered=memoized(form=>TRAVERSAL_PROPERTIES.some(name=>Object.hasOwn(form,name)));
var follow=(node,link)=>Reflect.get(Node.prototype,link,node);var parentOf=memoized(node=>{const parent=node.parentNode;
if(isClobberedForm(parent))return follow(parent,"parentNode");if(parent instanceof ShadowRoot)return parent.host;if(!(parent instanceof
Element))return null;if(parent.shadowRoot)return node.assignedSlot??parent;const slots=closedRoots.get(parent)?.querySelectorAll(
"slot")??[];for(const slot of slots)if(slot.assignedNodes().includes(node))return slot;return parent});function childrenOf(element){
const assigned=element instanceof HTMLSlotElement?element.assignedNodes():[];if(assigned.length)return assigned;const children=[];
const parent=shadowOf(element)??element;for(let child=parent instanceof HTMLFormElement?follow(parent,"firstChild"):parent.
firstChild;child;){if(isClobberedForm(child)){if(Element.prototype.checkVisibility.call(child))children.push(...childrenOf(
child));child=follow(child,"nextSibling")}else{children.push(child);child=child.nextSibling}}return children}var FALLBACK_HOLDERS=/^(iframe|frame|canvas|video|audio|object|progress|meter)$/;
function renderedChildrenOf(element,style){if(style.contentVisibility==="hidden"||FALLBACK_HOLDERS.test(element.localName))
return[];const children=childrenOf(element);const isClosedDetails=element instanceof HTMLDetailsElement&&!element.open;return isClosedDetails?
children.filter(child=>child.nodeName==="SUMMARY").slice(0,1):children}function closest(element,test){while(element&&!test(
element))element=parentOf(element);return element}var contains=(outer,inner)=>closest(inner,element=>element===outer)!==
null;function queryDeep(root,selector="*",found=[]){const own=root instanceof Element&&shadowOf(root);if(own)queryDeep(own,
selector,found);for(const element of root.querySelectorAll("*")){if(isClobberedForm(element))continue;if(selector==="*"||
element.matches(selector))found.push(element);const shadow=shadowOf(element);if(shadow)queryDeep(shadow,selector,found)}
return found}function focusedElement(){let element=document.activeElement;for(let inner;element&&(inner=shadowOf(element)?.
activeElement);)element=inner;return element}var topModal=()=>closest(focusedElement(),outer=>outer.matches("dialog:moda\
l"))??[...document.querySelectorAll("dialog:modal")].at(-1);var normalizeWhiteSpace=text=>(text??"").replace(/[\u200b\u00ad]/g,"").replace(/\s+/g," ").trim();var truncate=(text,length)=>text.
length>length?`${text.slice(0,length-1).toWellFormed()}…`:text;var excerpt=(text,start,end)=>`${start>0?"…":""}${text.
slice(Math.max(0,start),end).toWellFormed()}${end<text.length?"…":""}`;var escapeRegExp=text=>text.replace(/[\\^$.*+?()[\]{}|/]/g,
"\\$&");function digestOf(text){let hash=2166136261;for(let at=0;at<text.length;at++)hash=Math.imul(hash^text.charCodeAt(
at),16777619);return hash>>>0}var decodeBase64=base64=>Uint8Array.from(atob(base64),character=>character.charCodeAt(0));
var CONTAINED_LIKENESS=.6;function likeness(one,other){const[short,long]=[one,other].map(text=>text.normalize("NFKD").toLowerCase().
replace(/[^\p{L}\p{N}]/gu,"")).sort((a,b)=>a.length-b.length);if(!short)return 0;if(short===long)return 1;if(short.length===
1)return 0;if(long.includes(short))return CONTAINED_LIKENESS+(1-CONTAINED_LIKENESS)*short.length/long.length;const[these,
those]=[short,long].map(text=>new Set(Array.from({length:text.length-1},(_,index)=>text.slice(index,index+2))));return 2*
[...these].filter(pair=>those.has(pair)).length/(these.size+those.size)}function truncateApart(texts,length){const groups=new Map;
for(const text of texts)groups.set(truncate(text,length),(groups.get(truncate(text,length))??new Set).add(text));return texts.
map(text=>{const cut=truncate(text,length);let shared=0;for(const rival of groups.get(cut)??[]){if(rival===text)continue;
let at=0;while(text[at]===rival[at])at++;shared=Math.max(shared,at)}if(!shared)return cut;const from=Math.max(text.lastIndexOf(
" ",shared)+1,shared-Math.floor(length/4));return truncate(truncate(text,Math.floor(length/2))+text.slice(from).toWellFormed(),
length)})}var roleSet=roles=>new Set(roles.split(" "));var WIDGET_ROLES=roleSet("button checkbox combobox link listbox menuitem me\
nuitemcheckbox menuitemradio option radio searchbox slider spinbutton switch tab textbox treeitem");var TAG_ROLES={article:"\
article",aside:"complementary",blockquote:"blockquote",button:"button",details:"group",dialog:"dialog",fieldset:"group",
figure:"figure",footer:"contentinfo",form:"form",h1:"heading",h2:"heading",h3:"heading",h4:"heading",h5:"heading",h6:"he\
ading",header:"banner",hr:"separator",img:"img",li:"listitem",main:"main",menu:"list",meter:"meter",nav:"navigation",ol:"\
list",optgroup:"group",option:"option",output:"status",p:"paragraph",progress:"progressbar",search:"search",summary:"but\
ton",table:"table",td:"cell",textarea:"textbox",th:"columnheader",tr:"row",ul:"list"};var INPUT_ROLES={button:"button",checkbox:"\
checkbox",color:"button",file:"button",image:"button",number:"spinbutton",radio:"radio",range:"slider",reset:"button",search:"\
searchbox",submit:"button"};function roleOf(element){const declared=element.getAttribute("role");const explicit=declared&&
normalizeWhiteSpace(declared).toLowerCase().split(" ")[0];const isPresentational=explicit==="none"||explicit==="presenta\
tion";if(explicit&&!isPresentational)return explicit;const tag=element.localName;if(tag==="input"&&element instanceof HTMLInputElement)
return INPUT_ROLES[element.type]??(element.list?"combobox":"textbox");if(tag==="select"&&element instanceof HTMLSelectElement)
return element.multiple||element.size>1?"listbox":"combobox";if((tag==="a"||tag==="area")&&element.matches("[*|href]"))return"\
link";if((tag==="body"||element.hasAttribute("contenteditable"))&&isEditingHost(element))return"textbox";if(tag==="secti\
on"&&element.matches("[aria-label],[aria-labelledby]"))return"region";const implicit=Object.hasOwn(TAG_ROLES,tag)?TAG_ROLES[tag]:
void 0;return implicit&&(!isPresentational||implicit==="button")?implicit:"generic"}var isWidget=(element,role=roleOf(element))=>WIDGET_ROLES.
has(role)||isNativeField(element)||element.hasAttribute("contenteditable")&&isEditingHost(element)||element instanceof HTMLMediaElement&&
element.controls;var passwordFields=new WeakSet;function isPasswordField(element){if(!isInputOrTextArea(element))return false;const isMasked=/^(disc|circle|square)$/.
test(getComputedStyle(element).getPropertyValue("-webkit-text-security"));const isNamedPassword=[element.name,element.id].
some(name=>/(password|passwd|passphrase)\]?$/i.test(name))&&element.type==="text";if(isMasked||isNamedPassword||element.
type==="password"||/(current|new)-password/.test(element.autocomplete))passwordFields.add(element);return passwordFields.
has(element)}var entrusted=new WeakSet;var holdSecret=element=>void entrusted.add(element);var isPassword=element=>entrusted.
has(element)||isPasswordField(element);function notePasswords(root){for(const field of root.querySelectorAll("input[type\
=password]"))passwordFields.add(field)}var GAP_MARK="[…]";var MIN_GAP_HEIGHT=100;var isEditorGap=element=>!element.firstChild&&
element.localName==="div"&&element.clientHeight>MIN_GAP_HEIGHT&&Boolean(element.parentElement?.isContentEditable)&&element.
parentElement?.childElementCount!==1;var isDecoration=element=>element.matches("style, [aria-hidden=true], [data-slate-p\
laceholder]");function editorText(element,marksGaps=false){const parts=childrenOf(element).map(child=>{if(child instanceof
Text)return child.data;if(marksGaps&&child instanceof Element&&isEditorGap(child))return`
${GAP_MARK}
`;if(!(child instanceof Element)||isDecoration(child))return"";const{display}=getComputedStyle(child);if(display==="none")
return"";const text=editorText(child,marksGaps);return display==="inline"&&child.localName!=="br"?text:`
${text}
`});return parts.join("").replace(/\n+/g,"\n").replace(/[\u200b\ufeff]/g,"")}function choiceText(element){const parts=childrenOf(
element).map(child=>{if(child instanceof Text)return child.data;if(!(child instanceof Element)||child.matches(NOT_THE_CHOICE))
return"";const{display}=getComputedStyle(child);if(display==="none")return"";return display==="inline"?choiceText(child):
` ${choiceText(child)} `});return parts.join("")}var NOT_THE_CHOICE="style, [aria-hidden=true], [role=listbox], [role=me\
nu], [role=option], [role=tree]";var VALUE_ROLES=roleSet("combobox listbox searchbox slider spinbutton textbox");var holdsValue=role=>VALUE_ROLES.
has(role);function valueOf(element,role=roleOf(element)){if(element instanceof HTMLInputElement&&element.type==="file")return[
...element.files??[]].map(file=>file.name).join(", ");if(element instanceof HTMLInputElement&&element.type==="color")return element.
value;if(!(VALUE_ROLES.has(role)||isEditingHost(element))||isPassword(element))return"";if(element instanceof HTMLSelectElement)
return[...element.selectedOptions].map(option=>normalizeWhiteSpace(option.label)).join(", ");if(isNativeField(element))return element.
value;const declared=element.getAttribute("aria-valuetext")??element.getAttribute("aria-valuenow");if(declared!==null)return declared;
if(role==="combobox")return normalizeWhiteSpace(choiceText(element));if(role!=="listbox")return editorText(element,true).
trim();const chosen=[...element.querySelectorAll("[role=option][aria-selected=true]")];return chosen.map(option=>normalizeWhiteSpace(
choiceText(option))).join(", ")}var Refusal=class{constructor(code,detail,elements=[]){this.code=code;this.detail=detail;this.elements=elements}};var frameNumbers=new WeakMap;var frameElements=new Map;var newFrames=[];var frameWindows=new WeakMap;function frameNumber(element){
const frame=frameNumbers.get(element)??frameElements.size+1;const{contentWindow}=element;if(frameWindows.get(element)!==
contentWindow)newFrames.push([frame,element]);frameWindows.set(element,contentWindow);frameNumbers.set(element,frame);frameElements.
set(frame,new WeakRef(element));return frame}function forgetFrames(){frameWindows=new WeakMap;newFrames=[]}function takeNewFrames(){
const taken=newFrames;newFrames=[];return taken}function frameElement(frame){const element=frameElements.get(frame)?.deref();
if(!element?.isConnected)throw new Refusal("ref_stale","was in a frame that is gone; take a fresh snapshot");return element}
function contentMap(element){let matrix=new DOMMatrix;for(let outer=element;outer;outer=parentOf(outer)){const{transform,
rotate,scale,zoom}=getComputedStyle(outer);const[x2=1,y2=x2]=scale==="none"?[]:scale.split(" ").map(Number);const own=new DOMMatrix().
rotate(parseFloat(rotate)||0).scale(x2,y2).scale(Number(zoom)||1);matrix=own.multiply(new DOMMatrix(transform)).multiply(
matrix)}const{a,b,c,d}=matrix;const{offsetWidth,offsetHeight,clientLeft,clientTop}=element;const{paddingLeft,paddingTop}=getComputedStyle(
element);const box=element.getBoundingClientRect();const[x,y]=[clientLeft+parseFloat(paddingLeft)-offsetWidth/2,clientTop+
parseFloat(paddingTop)-offsetHeight/2];return[a,b,c,d,box.left+box.width/2+a*x+c*y,box.top+box.height/2+b*x+d*y]}var MAX_PROBES=2500;var probed=new WeakMap;var listening=new Set;var lastProbe=0;var generation=0;var waiting=[];var backlog=[];
var MAX_HOST_CHILDREN=3;function signatureOf(element,box){const isUpgraded=isCustomElement(element)&&element.matches(":d\
efined");const isContainer=element.childElementCount>MAX_HOST_CHILDREN||element.firstElementChild?.firstElementChild;return`${generation}\
 ${isUpgraded} ${isContainer?"":Math.round(box.height)}`}function queueProbes(wanted){let next=0;for(const{element,box}of wanted){
if(waiting.length>=MAX_PROBES)break;next++;const known3=probed.get(element);const signature=signatureOf(element,box);if(known3?.
signature===signature)continue;const probe=known3?.probe??++lastProbe;probed.set(element,{probe,signature});waiting.push(
[probe,element])}backlog=wanted.slice(next)}var queueBacklog=()=>queueProbes(backlog);function forgetProbes(){generation++;
waiting=[]}function takeProbes(){const taken=waiting;waiting=[];return taken}function setListening(probes){listening=new Set(
probes)}var hasClickListener=element=>listening.has(probed.get(element)?.probe??0)||element.hasAttribute("onclick");function adoptRoots(roots){
for(const root of roots)closedRoots.set(root.host,root)}var isInlineFlow=display=>display==="inline"||display==="contents";var isOutOfFlow=position=>position==="absolute"||position===
"fixed";var isScrollable=overflow=>/auto|scroll/.test(overflow);var isClipping=overflow=>/hidden|clip/.test(overflow);var scrollsFromEnd=style=>style.
direction==="rtl"||style.flexDirection.endsWith("reverse")||style.writingMode==="vertical-rl";var keepsSpaces=whiteSpace=>/^(pre$|pre-wrap|preserve( |$)|break-spaces)/.
test(whiteSpace);var ZERO_RADIUS=/^(circle|ellipse)\(0(px|%)[ )]/;var ONE_POINT_POLYGON=/^polygon\(([^,]+)(, \1)+\)$/;var WHOLE_PERCENT=100;
function isEmptyClipPath(path){if(path==="none")return false;const inset=/^inset\(([^)]*?)( round .*)?\)$/.exec(path)?.[1];
if(!inset)return ZERO_RADIUS.test(path)||ONE_POINT_POLYGON.test(path);const[top2,right=top2,bottom=top2,left=right]=inset.
split(" ").map(side=>side.endsWith("%")?parseFloat(side):0);return top2+bottom>=WHOLE_PERCENT||left+right>=WHOLE_PERCENT}
function isCollapsed(style,box){const cutsOff=box.width<=1&&style.overflowX!=="visible"||box.height<=1&&style.overflowY!==
"visible";return cutsOff&&!isInlineFlow(style.display)}function isScaledToZero(style,box){if(box.width&&box.height)return false;
return/^matrix\((0, 0,|[^,]+, 0, 0, 0,)/.test(style.transform)||/(^| )0( |$)/.test(style.scale)}var hasEmptyClip=(style,position)=>isOutOfFlow(
position)&&/^rect\(([01]px,? ?){4}\)$/.test(style.clip);var hidesContent=(style,box,position=style.position)=>isCollapsed(
style,box)||isScaledToZero(style,box)||hasEmptyClip(style,position)||isEmptyClipPath(style.clipPath);var CONTENT_PARTS=/"((?:[^"\\]|\\.)*)"|attr\(([\w-]+)\)|[\w-]+\((?:"(?:[^"\\]|\\.)*"|[^)"])*\)|\//g;
function textOfContent(content,attribute){let text="";for(const[part,string,name]of content.matchAll(CONTENT_PARTS)){if(part===
"/")text="";else text+=name?attribute(name):(string??"").replace(/\\([0-9a-f]+ ?)|\\(.)/g,"$2")}return text.replace(/\p{Co}/gu,
"")}var labelIndex=new Map;function indexLabels(root){if(!labelIndex.size)Promise.resolve().then(()=>labelIndex.clear());const index=new Map;
labelIndex.set(root,index);for(const label of root.querySelectorAll("label")){if(label.control)index.set(label.control,[
...index.get(label.control)??[],label])}return index}function labelsOf(element){if(!isNativeField(element)&&!(element instanceof
HTMLButtonElement))return[];const root=element.getRootNode();const index=labelIndex.get(root)??indexLabels(root);return[
...index.get(element)??[]]}var NAMED_BY_CONTENT=roleSet("button cell checkbox columnheader generic gridcell heading link listitem menuitem menuitem\
checkbox menuitemradio option paragraph radio row rowheader switch tab tooltip treeitem");function nameOf(element,role=roleOf(
element)){return textOfLabels(ariaLabelsOf(element),element,"own")||normalizeWhiteSpace(element.getAttribute("aria-label"))||
textOfLabels(labelsOf(element),element,"all")||normalizeWhiteSpace(nativeName(element))||NAMED_BY_CONTENT.has(role)&&normalizeWhiteSpace(
contentOf(element,element))||normalizeWhiteSpace(element.getAttribute("title")||element.getAttribute("placeholder")||element.
getAttribute("aria-placeholder"))}function ariaLabelsOf(element){if(!element.hasAttribute("aria-labelledby"))return[];const root=element.
getRootNode();const ids=normalizeWhiteSpace(element.getAttribute("aria-labelledby")).split(" ");return ids.flatMap(id=>id&&
root.getElementById?.(id)||[])}function textOfLabels(labels,named,labelling){const texts=labels.map(label=>{const own=label.
getAttribute("aria-label")||nativeName(label);if(own)return own;if(!isNativeField(label))return contentOf(label,named,void 0,
labelling);return label===named?"":valueOf(label)});return normalizeWhiteSpace(texts.join(" "))}function nativeName(element){
if(element instanceof HTMLInputElement){if(element.type==="image")return element.alt||element.value||element.title||"Sub\
mit";if(element.type==="submit")return element.getAttribute("value")??"Submit";if(element.type==="reset")return element.
getAttribute("value")??"Reset";return element.type==="button"?element.value:""}if(element instanceof HTMLOptionElement||
element instanceof HTMLOptGroupElement)return element.label;if(element instanceof HTMLImageElement||element instanceof HTMLAreaElement)
return element.alt;const hasCaption=element instanceof SVGElement||["fieldset","table","figure"].includes(element.localName);
return hasCaption?element.querySelector(":scope > :is(legend, caption, figcaption, title)")?.textContent:""}var VALUE_IN_NAME=roleSet(
"combobox listbox slider spinbutton");function partOfName(child,named,skips,labelling,room){if(isNativeField(child))return nativeName(
child)||valueOf(child);if(VALUE_IN_NAME.has(child.getAttribute("role")??"")&&!child.contains(named))return valueOf(child);
const shown=labelling==="fallback"?contentOf(child,named,skips,labelling,room):null;if(shown&&/[\p{L}\p{N}]/u.test(shown))
return shown;const labels=labelling==="own"?[]:ariaLabelsOf(child);return labels.length>0&&textOfLabels(labels,named,"ow\
n")||child.getAttribute("aria-label")||nativeName(child)||(shown??contentOf(child,named,skips,labelling,room))||child.getAttribute(
"title")}var MAX_CONTENT_CHARACTERS=2e3;function contentOf(element,named,skips,labelling="all",room=MAX_CONTENT_CHARACTERS){
let text=generatedContent(element,"::before");let used=0;for(const child of renderedChildrenOf(element,getComputedStyle(
element))){if(used>room)return text;if(child instanceof Text){text+=child.data;used+=child.data.trim().length}if(child===
named)text+=" ";if(!(child instanceof Element)||child===named||UNRENDERED.has(child.localName))continue;const{display,visibility}=getComputedStyle(
child);const isHidden2=display==="none"||visibility!=="visible"&&visibility!==getComputedStyle(element).visibility;if(isHidden2||
child.getAttribute("aria-hidden")==="true"||skips?.(child))continue;const own=partOfName(child,named,skips,labelling,room-
used);const isInline=isInlineFlow(display)&&!["br","img","svg"].includes(child.localName);text+=isInline?own??"":` ${own??
""} `;used+=normalizeWhiteSpace(own).length}return text+generatedContent(element,"::after")}function generatedContent(element,pseudo){
const style=getComputedStyle(element,pseudo);const{content}=style;if(content==="none"||content==="normal"||style.display===
"none")return"";if(style.visibility!=="visible"&&style.visibility!==getComputedStyle(element).visibility)return"";return textOfContent(
content,name=>element.getAttribute(name)??"")}var DESCRIPTION_CHARACTERS=80;function describe(element){const role=roleOf(
element);const isKnownByText=element instanceof HTMLElement&&role!=="textbox";const name=nameOf(element,role)||(isKnownByText?
normalizeWhiteSpace(element.innerText):"");const kind=role==="generic"?element.localName:role;if(name)return`${kind} "${truncate(
name,DESCRIPTION_CHARACTERS)}"`.toWellFormed();return truncate(kind+idOrClassSelector(element),DESCRIPTION_CHARACTERS).toWellFormed()}
function idOrClassSelector(element){if(element.getAttribute("id"))return`#${element.getAttribute("id")}`;return element.
classList[0]?`.${element.classList[0]}`:""}function disablesContent(element){if(element.matches(":disabled")&&element.localName!=="fieldset")return true;return element.
getAttribute("aria-disabled")==="true"}var labelAround=memoized(element=>!element||element instanceof HTMLLabelElement?element:
labelAround(parentOf(element)));function isInDisabledLabel(element){const label=labelAround(element);if(!label?.control?.
matches(":disabled"))return false;return closest(element,outer=>outer===label||isWidget(outer))===label}var isInDisabled=memoized(
element=>element!==null&&(disablesContent(element)||isInDisabled(parentOf(element))));var isDisabled=element=>isInDisabled(
element)||isInDisabledLabel(element);var isReadOnly=element=>element.getAttribute("aria-readonly")==="true"||isNativeField(
element)&&element.hasAttribute("readonly");function checkedOf(element){if(element instanceof HTMLInputElement&&(element.
type==="checkbox"||element.type==="radio"))return element.checked;const declared=element.getAttribute("aria-checked")??element.
getAttribute("aria-pressed");return declared===null?null:declared==="true"}var failsValidation=element=>isNativeField(element)&&
element.matches(element.value?":invalid":":user-invalid");var sortOf=header=>/^(a|de)scending$/.exec(header?.getAttribute(
"aria-sort")??"")?.[0]??"";var hasFocus=element=>element===focusedElement()&&(element!==document.body||document.hasFocus());
function statesOf(element){const sort=sortOf(element.closest("[aria-sort]"));const hasAria=name=>element.getAttribute(`a\
ria-${name}`)==="true";const states={checked:checkedOf(element)&&!hasAria("pressed"),disabled:isDisabled(element),expanded:hasAria(
"expanded")||element.matches("details[open] > summary"),selected:hasAria("selected")||element instanceof HTMLOptionElement&&
element.selected,focused:hasFocus(element),readonly:isReadOnly(element),required:hasAria("required")||element.matches(":\
required"),invalid:hasAria("invalid")||failsValidation(element),pressed:hasAria("pressed"),filled:isNativeField(element)&&
element.value!==""&&isPassword(element),ascending:sort==="ascending",descending:sort==="descending"};return Object.keys(
states).filter(state=>Reflect.get(states,state))}function isScriptable(){let ran=false;const target=document.createTextNode("");target.addEventListener("probe",()=>ran=true);
target.dispatchEvent(new Event("probe"));return ran}function dispatchInputAndChange(field){for(const type of["input","ch\
ange"])field.dispatchEvent(new Event(type,{bubbles:true,composed:type==="input"}))}var FRAME_TIMEOUT_MS=100;var nativeTimers={signal:AbortSignal.timeout.bind(AbortSignal),frame:requestAnimationFrame.bind(
window)};var afterDelay=(ms,done)=>nativeTimers.signal(Math.max(ms,0)).addEventListener("abort",()=>done());function waitAtMost(ms,start){
if(!isScriptable())return Promise.resolve();return new Promise(resolve=>{afterDelay(ms,resolve);start(resolve)})}function inNextTask(done){
const{port1,port2}=new MessageChannel;port1.onmessage=()=>{port1.close();done()};port2.postMessage(0)}var nextFrame=()=>waitAtMost(
FRAME_TIMEOUT_MS,done=>nativeTimers.frame(()=>inNextTask(done)));var refused=new Set;var MAX_FIELDS=200;function onInvalid(event){if(!event.isTrusted||!(event.target instanceof Element)||
refused.size>=MAX_FIELDS)return;if(dispatchEvent(new Event("gormes:checking",{cancelable:true})))refused.add(event.target)}
var listenForInvalid=root=>root.addEventListener("invalid",onInvalid,true);function takeRefusedFields(){const fields=[...refused];
refused.clear();return fields}var NUMBER=/\p{Nd}+(?:[.,:]\p{Nd}+)*/gu;var templateOf=text=>text.replace(NUMBER,"#");var MIN_STEM=3;var MAX_ENDING=3;function isInflection(one,other){
let stem=0;while(stem<one.length&&one[stem]===other[stem])stem++;const[shorter,longer]=[Math.min(one.length,other.length),
Math.max(one.length,other.length)];const mayLose=/^\p{Lu}/u.test(one)?0:1;return stem>=MIN_STEM&&shorter-stem<=mayLose&&
longer-stem<=MAX_ENDING}var tokensOf=text=>text.match(new RegExp(`${NUMBER.source}|[\\p{L}\\p{M}]+|\\S`,"gu"))??[];var isNumber=(token="")=>/^\p{Nd}/u.
test(token);function isTick(one,other,clock){if(templateOf(one)===templateOf(other))return true;if(!/\p{Nd}/u.test(one)||
!/\p{Nd}/u.test(other))return false;const areAlike2=texts=>{const[these,those]=texts.map(tokensOf);const matches=(token,index)=>{
if(token===those[index]||isNumber(token)&&isNumber(those[index]))return true;const isRecounted=isNumber(these[index-1])&&
these[index-1]!==those[index-1];return isRecounted&&isInflection(token,those[index])};return these.length===those.length&&
these.every(matches)};return areAlike2([one,other])||areAlike2([one,other].map(text=>text.replace(clock(),"0")))}var isSerialNumber=text=>/^(#|\p{Lu}{2,}-?)\d{3,}$/u.
test(text);var LEADING_NUMBER=/^(\p{L}+ ?[ #-]\d+|#\d+|\d{4,}|\d+[-/.]\d+[-/.]\d+)(?=$|[,:.]? )/u;var leadingNumberOf=texts=>LEADING_NUMBER.
exec(texts[0]??"")?.[0]??"";var ENDS_IN_WORD_OR_HASH=/(\p{L}[ -]?|#)$/u;var numbersOf=(texts,clock)=>texts.flatMap((text,textIndex)=>{
const times=[...text.matchAll(clock)];return[...text.matchAll(NUMBER)].map(({0:value,index})=>{const isTime=times.some(time=>index>=
time.index&&index<time.index+time[0].length);const isAmount=isTime||/^ ?(%|ms\b)/.test(text.slice(index+value.length));return{
value,textIndex,isLabel:!isAmount&&ENDS_IN_WORD_OR_HASH.test(text.slice(0,index))}})});var ROWS="tr, li, article, dialog, [role=row], [role=listitem], [role=article], [role=treeitem], [role=dialog], [role=al\
ertdialog]";var isSemanticRow=memoized(element=>element.matches(ROWS));var MAX_PEERS=40;function peersOf(row,most){const peers=[];
let[before,after]=[row.previousElementSibling,row.nextElementSibling];for(let step=0;step<most/2&&(before||after);step++){
for(const peer of[before,after])if(peer?.localName===row.localName)peers.push(peer);[before,after]=[before?.previousElementSibling??
null,after?.nextElementSibling??null]}return peers}var typedValues=new WeakMap;function noteTyped(field,before){if(!isNativeField(
field))return;const earlier=typedValues.get(field);typedValues.set(field,{typed:field.value,before:earlier?.typed===before?
earlier.before:before})}function pageValueOf(input){const typed=typedValues.get(input);const value=normalizeWhiteSpace(typed?.
typed===input.value?typed.before:input.value);return value&&["text","email","url","tel"].includes(input.type)&&!isPassword(
input)?value:""}function isPopupBeside(element,own){const role=element.getAttribute("role");return(role==="listbox"||role===
"menu")&&!element.contains(own)}var MAX_TEXTS=24;var TEXT_CHARACTERS=200;var partsOf=memoized(element=>{const parts=[];if(UNRENDERED.
has(element.localName)||isNativeField(element))return parts;let texts=0;for(const child of childrenOf(element)){if(child instanceof
Element)parts.push(child);else if(child instanceof Text&&child.data.trim()){parts.push(normalizeWhiteSpace(child.data).slice(
0,TEXT_CHARACTERS));if(++texts===MAX_TEXTS)break}}return parts});function textsOf(root,own,texts=[]){if(root===own){texts.
push(null)}else if(root instanceof HTMLInputElement){const value=pageValueOf(root);if(value)texts.push(value)}else if(root instanceof
HTMLImageElement&&root.alt){texts.push(normalizeWhiteSpace(root.alt))}else{for(const part of partsOf(root)){if(texts.length>=
MAX_TEXTS)break;if(typeof part==="string")texts.push(part);else if(!isPopupBeside(part,own))textsOf(part,own,texts)}}return texts}
var REPEAT_PEERS=6;var MAX_CONTROLS_COMPARED=8;var captionTemplateOf=memoized(control=>templateOf(control.getAttribute("\
aria-label")??control.getAttribute("placeholder")??control.textContent??""));var knownCaptions=memoized(()=>new Map);function captionsIn(peer,tag){
const known3=knownCaptions(peer);const captions=known3.get(tag)??Array.prototype.slice.call(peer.querySelectorAll(CSS.escape(
tag)),0,MAX_CONTROLS_COMPARED).map(captionTemplateOf);known3.set(tag,captions);return captions}var nearPeersOf=memoized(
row=>peersOf(row,REPEAT_PEERS));var firstClassOf=memoized(element=>element.classList[0]??"");function isRepeated(candidate,element){
if(isSemanticRow(candidate))return true;return nearPeersOf(candidate).some(peer=>{const isSameClass=firstClassOf(candidate)===
firstClassOf(peer);if(candidate===element)return isSameClass;const isSameShape=isSameClass&&peer.childElementCount===candidate.
childElementCount;if(isSameShape&&(candidate.classList.length||isCustomElement(candidate)))return true;return captionsIn(
peer,element.localName).includes(captionTemplateOf(element))})}var isCard=element=>element.firstElementChild!==null&&!element.
matches("a, button, td, [role=gridcell]")&&element.querySelector("a[href], h1, h2, h3, h4, h5, h6")!==null&&element.matches(
"[draggable=true], :has(h1, h2, h3, h4, h5, h6)")&&textsOf(element,null).length>1;var MAX_ROW_LEVELS=10;var ADJACENT_PEERS=2;
function findRow(element,name){let row=null;let rowTexts=[null];if(name&&isCard(element))return{row:element,texts:rowTexts};
let outer=element;for(let level=0;outer&&outer!==document.body&&level<MAX_ROW_LEVELS;level++,outer=parentOf(outer)){if(!isRepeated(
outer,element))continue;const texts=textsOf(outer,element);if(row&&isSemanticRow(row)&&!isSemanticRow(outer))break;const hasOtherText=texts.
some(text=>text!==null&&text!==name);if(hasOtherText||!row||peersOf(outer,ADJACENT_PEERS).length)[row,rowTexts]=[outer,texts];
if(hasOtherText&&(isSemanticRow(outer)||texts.length>outer.querySelectorAll("a, button").length))break}return{row,texts:rowTexts}}
var FLAT_RUN_PEERS=16;var MAX_TEXTS_BESIDE=4;function isTwinOf(node,element){if(!(node instanceof Element)||node.nodeName!==
element.nodeName)return false;return node.textContent===element.textContent&&(node.textContent!==""||nameOf(node)===nameOf(
element))}function textUpToTwin(start,direction,element){const texts=[];for(let node=start[direction];node&&!isTwinOf(node,
element)&&texts.length<MAX_TEXTS_BESIDE;node=node[direction]){const isText=node instanceof Text||node instanceof HTMLElement&&
!node.matches("button")&&node.checkVisibility();const text=isText&&normalizeWhiteSpace(node instanceof HTMLElement&&node.
firstElementChild?node.innerText:node.textContent);if(text)texts.push(text.slice(0,TEXT_CHARACTERS))}return(direction===
"nextSibling"?texts:texts.reverse()).join(" ")}function textBeside(element){let first=element.parentNode?.firstElementChild;
for(let step=0;first&&!isTwinOf(first,element)&&step<MAX_PEERS;step++)first=first.nextElementSibling;if(!first||!peersOf(
element,FLAT_RUN_PEERS).some(peer=>isTwinOf(peer,element)))return"";const precedesText=element.matches("[type=checkbox],\
 [type=radio]")||!textUpToTwin(first,"previousSibling",element);return precedesText&&textUpToTwin(element,"nextSibling",
element)||textUpToTwin(element,"previousSibling",element)}var BUTTONS="button, [role=button]";var LABELLED="[aria-label], [aria-labelledby]";var KEY_ATTRIBUTE=/^data-((row|item|record|product|order|user)-?)?(id|key|sku|uid|uuid)$/;
var POSITION_ATTRIBUTES=["data-index","aria-rowindex","aria-posinset","href"];var PICTURE_URL_CHARACTERS=200;function stableNameOf(element,name){
if(!element.firstElementChild||element.matches(LABELLED))return name;const isUnsteady=element.querySelector(BUTTONS)||element.
querySelector(LABELLED)&&name===normalizeWhiteSpace(contentOf(element,element));if(!isUnsteady)return name;return normalizeWhiteSpace(
contentOf(element,element,inner=>inner.matches(BUTTONS),"fallback"))||name}var attributeValues=(names,row,element)=>names.
map(name=>row?.getAttribute(name)??element.getAttribute(name)??"").join("");function keyOf(row,element){const names=[...row?.
getAttributeNames()??[],...element.getAttributeNames()];return attributeValues(names.filter(name=>KEY_ATTRIBUTE.test(name)).
sort(),row,element)}function pictureOf(row,element){if(!row||row===element)return"";const picture=[...row.querySelectorAll(
"img")].find(image=>!element.contains(image));return(picture?.src??"").slice(-PICTURE_URL_CHARACTERS)}function positionOf(row,element){
const style=row instanceof HTMLElement?row.style:null;return attributeValues(POSITION_ATTRIBUTES,row,element)+(style?.top??
"")+(style?.transform??"")}function fingerprintOf(element,accessibleName=nameOf(element)){const name=stableNameOf(element,
accessibleName);const{row,texts}=findRow(element,name);if(!texts.includes(null))texts.push(null);const beside=texts.length===
1?textBeside(element):"";if(beside)texts.unshift(beside);return{row,texts:texts.map(text=>text??name),nameIndex:texts.indexOf(
null),key:keyOf(row,element)+(texts.length===1?pictureOf(row,element):""),position:positionOf(row,element)}}var nameIn=({
texts,nameIndex})=>texts[nameIndex];var CLOCK_UNITS=["second","minute","hour"];var UNITS=[...CLOCK_UNITS,"day"];var STYLES=["long","short","narrow"];var AMOUNTS=[
1,2,3,5,11,21];function phrasesOf(language){try{return STYLES.flatMap(style=>{const relative=new Intl.RelativeTimeFormat(
language,{style});const durations=CLOCK_UNITS.map(unit=>new Intl.NumberFormat(language,{style:"unit",unit,unitDisplay:style}));
return AMOUNTS.flatMap(amount=>[...UNITS.flatMap(unit=>[relative.format(-amount,unit),relative.format(amount,unit)]),...durations.
map(duration=>duration.format(amount))])})}catch{return[]}}var clocks=new Map;function clockOf(languages){const known3=clocks.
get(languages.join());if(known3)return known3;const sources=[...new Set(languages)].flatMap(phrasesOf).map(phrase=>escapeRegExp(
phrase).replace(/\p{Nd}+/gu,"\\p{Nd}+").replace(/\s/g," ?").replaceAll("\\.","\\.?"));const longestFirst=[...new Set(sources)].
sort((a,b)=>b.length-a.length);const clock=new RegExp(`(?:${longestFirst.join("|")||"(?!)"})(?!\\p{Ll}|\\p{Lu})`,"gu");clocks.
set(languages.join(),clock);return clock}var RowChange=class{#peers;#reworded;constructor(was,now,facts){this.was=was;this.now=now;this.facts=facts;this.name=now.
texts[now.nameIndex];this.isRenamed=was.texts[was.nameIndex]!==this.name;this.renamedItself=this.isRenamed&&(facts.wasUsed||
facts.isNamedByItsState());this.before=this.renamedItself?was.texts.with(was.nameIndex,this.name):was.texts;this.after=now.
texts;this.lost=this.before.filter(text=>!now.texts.includes(text))}get peers(){return this.#peers??=this.facts.peers()}get reworded(){
return this.#reworded??=this.lost.filter(text=>!this.hasTickOf(text,this.after))}hasTickOf(text,texts){return texts.some(
other=>isTick(text,other,this.facts.clock))}nameTicked(){return this.hasTickOf(this.was.texts[this.was.nameIndex],[this.
name])}isReordered(){if(this.before.length!==this.after.length)return false;const after=this.after.toSpliced(this.now.nameIndex,
1);return this.before.toSpliced(this.was.nameIndex,1).some((text,index)=>text!==after[index])}isRenumbered(){const old=leadingNumberOf(
this.before);if(old===""||old===leadingNumberOf(this.after))return false;const{peers}=this;return peers.length>0&&peers.
every(peer=>templateOf(leadingNumberOf(peer.texts))===templateOf(old))}isListRecycled(){return this.peers.some(({texts,shownTexts:shownTexts2})=>{
const distinct=shownTexts2?.filter(text=>!this.before.includes(text))??[];return!distinct.some(text=>texts.includes(text))&&
distinct.some(text=>!this.hasTickOf(text,texts))})}wasShared(text){return this.peers.some(peer=>peer.shownTexts?.includes(
text))}isInPeer(text){return this.peers.some(peer=>peer.texts.includes(text))}isDistinct(text){return/\p{L}/u.test(text)&&
!this.isInPeer(text)}hasMovedToPeer(){return this.reworded.some(text=>!this.wasShared(text)&&this.isInPeer(text))}standsAlone(){
return this.peers.length>0&&this.facts.isCaptionedBlock()&&this.isDistinct(this.name)}get title(){const renamedAt=this.isRenamed?
this.was.nameIndex:-1;const isStatus=text=>this.reworded.includes(text)&&this.wasShared(text);return this.before.find((text,index)=>this.
isDistinct(text)&&!isStatus(text)&&index!==renamedAt)??""}keepsTitle(){return this.title!==""&&this.after.includes(this.
title)}isOwnTitle(){return this.title===this.name}titleVouches(){const template=templateOf(this.title);const isSlot=this.
peers.some(peer=>peer.texts.some(text=>templateOf(text)===template));return!isSlot||this.facts.wasUsed||this.after.every(
text=>this.before.includes(text)||this.isInPeer(text))}onlyCountersTicked(){const{before,after,name,peers,facts}=this;const[
oldNumbers,newNumbers]=[before,after].map(texts=>numbersOf(texts,facts.clock()));const wordingOf=texts=>texts.filter(text=>text!==
name||/\p{Nd}/u.test(text)).join(" ");const alike=peers.filter(peer=>isTick(wordingOf(peer.texts),wordingOf(after),facts.
clock)).map(peer=>numbersOf(peer.texts,facts.clock()));if(alike.length){const varying=[...oldNumbers.keys()].filter(index=>alike.
some(numbers=>numbers[index]?.value!==newNumbers[index]?.value));const identity=varying.find(index=>oldNumbers[index].isLabel)??
varying[0];return identity===void 0||oldNumbers[identity].value===newNumbers[identity]?.value}const[first]=oldNumbers;const isAlone=facts.
hasRow&&!peers.length&&before.length>1;return!(isAlone&&first?.textIndex===0&&first.isLabel)||first.value===newNumbers[0]?.
value}};var same=(name,applies)=>({name,isSame:true,applies});var another=(name,applies)=>({name,isSame:false,applies});var RULES=[
another("key changed",({was,now})=>was.key&&now.key&&was.key!==now.key),another("took the name of a peer",change=>change.
renamedItself&&change.facts.tookPeersName()),another("renamed by the page",change=>change.isRenamed&&!change.renamedItself&&
!change.nameTicked()),same("nothing lost",change=>!change.lost.length&&(!change.isReordered()||change.standsAlone())),same(
"field known by its name",change=>!change.isRenamed&&change.facts.isUniqueField()),another("texts changed places",change=>!change.
lost.length),another("position changed",({was,now,facts})=>facts.hasRow&&was.position!==now.position),another("number ch\
anged",change=>change.lost.some(isSerialNumber)||change.isRenumbered()),another("list recycled",change=>change.isListRecycled()),
same("counters ticked",change=>!change.reworded.length&&change.onlyCountersTicked()),another("distinguishing number chan\
ged",change=>!change.reworded.length),another("text moved to a peer",change=>change.hasMovedToPeer()),same("block known \
by its button",change=>change.standsAlone()),another("title changed",change=>!change.keepsTitle()),same("shared text cha\
nged",change=>change.reworded.every(text=>change.wasShared(text))&&!change.isOwnTitle()),another("only its caption is le\
ft",change=>change.isOwnTitle()&&!change.peers.length),same("title vouches",change=>change.titleVouches()),another("in d\
oubt",()=>true)];function judge(was,now,facts){const change=new RowChange(was,now,facts);return RULES.find(rule=>rule.applies(
change))}var QUOTED_CHARACTERS=60;function describeChange(was,now){const quoted2=texts=>`"${truncate(texts.filter(Boolean).
join(" | "),QUOTED_CHARACTERS)}"`;const lost=was.texts.filter(text=>!now.texts.includes(text));const gained=now.texts.filter(
text=>!was.texts.includes(text));if(lost.length)return gained.length?`${quoted2(lost)} became ${quoted2(gained)}`:`${quoted2(
lost)} is gone`;if(was.key!==now.key)return"its row has another key or picture";const first=Math.max(0,was.texts.findIndex(
(text,index)=>text!==now.texts[index]));return`${quoted2(was.texts.slice(first))} became ${quoted2(now.texts.slice(first))}`}var shownTexts=new WeakMap;var shownCaptions=new WeakMap;function noteShown({row,texts}){if(!row)return;shownTexts.set(row,
texts);if(texts.length===1)shownCaptions.set(row,row.textContent)}function wereMostPeersRenamed(row){const shown=peersOf(
row,MAX_PEERS).filter(peer=>shownCaptions.has(peer));const renamed=shown.filter(peer=>shownCaptions.get(peer)!==peer.textContent);
return renamed.length>shown.length/2}function isNamedByItsState(element,oldName,name){const isExtended=(name.startsWith(
oldName)||oldName.startsWith(name))&&!/\d/.test(oldName+name);return isNativeField(element)&&isExtended||element.getAttribute(
"role")==="combobox"}var readPeers=(row,isNameOnly)=>(row?peersOf(row,MAX_PEERS):[]).map(peer=>({texts:isNameOnly?[nameOf(
peer,"generic")]:textsOf(peer,null),shownTexts:shownTexts.get(peer)}));function isUniqueField(element,row,name){if(!name||
!row||isSemanticRow(row)||!element.matches("input:read-write, textarea, select"))return false;const peers=peersOf(row,MAX_PEERS);
const fields=peers.flatMap(peer=>[...peer.querySelectorAll(element.localName)]);return peers.length>0&&!fields.some(field=>templateOf(
nameOf(field))===templateOf(name))}function languagesOf(element){const declared=closest(element,outer=>outer.hasAttribute(
"lang"))?.getAttribute("lang");return[declared||"en",navigator.language,"en"]}function verdictOn(element,was,now,wasUsed,wasAnothersName){
const[oldName,name,{row}]=[nameIn(was),nameIn(now),now];const isNameOnly=was.texts.length===1;return judge(was,now,{hasRow:row!==
null,wasUsed,peers:()=>readPeers(row,isNameOnly),clock:()=>clockOf(languagesOf(element)),isNamedByItsState:()=>isNamedByItsState(
element,oldName,name),tookPeersName:()=>isNameOnly&&row!==null&&(wasAnothersName(name)||wereMostPeersRenamed(row)),isUniqueField:()=>isUniqueField(
element,row,name),isCaptionedBlock:()=>!(row&&isSemanticRow(row))&&normalizeWhiteSpace(captionOf(element))===oldName})}function captionOf(element){
const isButton=element instanceof HTMLInputElement&&(element.type==="submit"||element.type==="button");return isButton?element.
value:element.textContent}var entries=new Map;var entryOfElement=new WeakMap;var goneNodes=[];var lastNode=0;var lastUsed=null;function judgeEntry(element,entry,fingerprint){
const wasAnothersName=name=>[...entries.values()].some(other=>other!==entry&&nameIn(other.fingerprint)===name);return verdictOn(
element,entry.fingerprint,fingerprint,element===lastUsed,wasAnothersName)}var withoutRow=fingerprint=>({...fingerprint,row:null});
function retire(node){if(entries.delete(node))goneNodes.push(node)}var recycled=new Map;var MAX_RECYCLED=500;var staleDetail=(entry,fingerprint,rule)=>`\
now shows other content (${rule.name}: ${describeChange(entry.fingerprint,fingerprint)}); take a fresh snapshot`;function retireAsRecycled(node,detail){
entries.delete(node);recycled.set(node,detail);if(recycled.size<=MAX_RECYCLED)return;const[oldest]=recycled.keys();recycled.
delete(oldest);goneNodes.push(oldest)}function numberAll(elements,names=[]){const judged=elements.map((element,index)=>{
const fingerprint=fingerprintOf(element,names[index]);const entry=entryOfElement.get(element);return{element,fingerprint,
entry,rule:entry&&judgeEntry(element,entry,fingerprint)}});return judged.map(({element,fingerprint,entry,rule})=>{if(entry&&
rule&&!rule.isSame)retireAsRecycled(entry.node,staleDetail(entry,fingerprint,rule));noteShown(fingerprint);const root=entry?
null:Node.prototype.getRootNode.call(element);if(root instanceof ShadowRoot)listenForInvalid(root);const kept2=withoutRow(
fingerprint);const current2=entry&&rule?.isSame?Object.assign(entry,{fingerprint:kept2}):{node:++lastNode,element:new WeakRef(
element),fingerprint:kept2};entries.set(current2.node,current2);entryOfElement.set(element,current2);return current2.node})}
var numberOf=element=>numberAll([element])[0];var isNumbered=element=>entryOfElement.has(element);function elementOf(node){
const entry=entries.get(node);const element=entry?.element.deref();if(!entry||!element?.isConnected||element.ownerDocument!==
document){throw new Refusal("ref_stale",recycled.get(node)??"is no longer on the page; take a fresh snapshot")}const fingerprint=fingerprintOf(
element);const rule=judgeEntry(element,entry,fingerprint);if(!rule.isSame)throw new Refusal("ref_stale",staleDetail(entry,
fingerprint,rule));return element}function noteUsed(element){if(lastUsed&&lastUsed!==element&&lastUsed.isConnected)refreshFingerprint(
lastUsed);lastUsed=element}function refreshFingerprint(element){const entry=entryOfElement.get(element);if(!entry)return;
const fingerprint=fingerprintOf(element);if(judgeEntry(element,entry,fingerprint).isSame)entry.fingerprint=withoutRow(fingerprint)}
var PRUNE_INTERVAL=512;var pruneAt=PRUNE_INTERVAL;function takeGoneNodes(){if(entries.size>pruneAt){for(const[node,entry]of entries)
if(!entry.element.deref())retire(node);pruneAt=entries.size+PRUNE_INTERVAL}const gone=goneNodes;goneNodes=[];return gone}function optionsNamed(options,value,namesOf2){const wanted=normalizeWhiteSpace(value);const ranks=options.map(option=>wanted?
namesOf2(option).indexOf(wanted):-1);const best=ranks.reduce((least,rank)=>rank<0?least:Math.min(least,rank),Infinity);return options.
filter((_,index)=>ranks[index]===best)}var showsName=(texts,names)=>[...texts,texts.join(" ")].some(text=>names.some(name=>name&&
`, ${text.replace(/\s*[,;、，]\s*/g,", ")}, `.includes(`, ${name.replace(/\s*[,;、，]\s*/g,", ")}, `)));function judgeChoice(names,texts,before,rivals){
if(showsName(texts,names))return"shown";const[label]=names;const fresh=texts.filter(text=>!before.includes(text));if(showsName(
fresh,rivals))return"absent";const holdsLabel=text=>text.includes(label)&&!rivals.some(rival=>rival.includes(label)&&text.
includes(rival));if(texts.some(holdsLabel))return"shown";return fresh.some(text=>label.includes(text))?"abridged":"absen\
t"}var EVERYWHERE={left:-Infinity,top:-Infinity,right:Infinity,bottom:Infinity};var hasArea=box=>box.width>0&&box.height>0;
var isLargerThanPixel=box=>box.width>1&&box.height>1;var overlaps=(one,other)=>one.right>other.left&&one.bottom>other.top&&
one.left<other.right&&one.top<other.bottom;var intersection=(one,other)=>({left:Math.max(one.left,other.left),top:Math.max(
one.top,other.top),right:Math.min(one.right,other.right),bottom:Math.min(one.bottom,other.bottom)});var containsPoint=(box,x,y)=>x>=
box.left&&x<=box.right&&y>=box.top&&y<=box.bottom;function clipToViewport(box,width,height){const left=Math.max(box.left,
0);const top2=Math.max(box.top,0);return{left,top:top2,width:Math.min(box.right,width)-left,height:Math.min(box.bottom,height)-
top2}}var pointIn=({left,top:top2,width,height},[x,y])=>[left+Math.min(x*width,width-1),top2+Math.min(y*height,height-1)];
var SAMPLE_FRACTIONS=[.5,.25,.75,.08,.92];var MIN_ROUNDED_SIDE=2;function sampleAlong(start,size,fraction){const exact=start+
size*fraction;return size<MIN_ROUNDED_SIDE?exact:Math.max(Math.ceil(start),Math.floor(exact))}function samplePoints({left,
top:top2,width,height}){if(width<=0||height<=0)return[];return SAMPLE_FRACTIONS.flatMap(y=>SAMPLE_FRACTIONS.map(x=>[sampleAlong(
left,width,x),sampleAlong(top2,height,y)]))}var centreShift=(before,after)=>Math.hypot(after.left+after.right-before.left-
before.right,after.top+after.bottom-before.top-before.bottom)/2;var MIN_SHAPE_COORDINATES=3;function shapeBounds(shape,coordinates){
if(coordinates.length<MIN_SHAPE_COORDINATES)return null;const[x,y,radius]=coordinates;const corners=/^circ/i.test(shape)?
[x-radius,y-radius,x+radius,y+radius]:coordinates;const[xs,ys]=[0,1].map(axis=>corners.filter((_,index)=>index%2===axis));
const[left,top2]=[Math.min(...xs),Math.min(...ys)];return{left,top:top2,width:Math.max(...xs)-left,height:Math.max(...ys)-
top2}}var TOUCHING=2;function isShownBefore(one,other,isRightToLeft){if(one.top>=other.bottom-TOUCHING)return false;const[
isLeft,isRight]=[one.right<=other.left+TOUCHING,one.left>=other.right-TOUCHING];if(isLeft||isRight)return isLeft!==isRightToLeft();
return one.bottom<=other.top+TOUCHING}function readingOrder(boxes,isRightToLeft){const lines=[];let limit=-Infinity;for(const index of[
...boxes.keys()].sort((a,b)=>boxes[a].top-boxes[b].top)){const{top:top2,bottom}=boxes[index];if(top2>=limit){lines.push(
[]);limit=Infinity}lines[lines.length-1].push(index);limit=Math.min(limit,(top2+bottom)/2)}const start=index=>isRightToLeft?
-boxes[index].right:boxes[index].left;return lines.flatMap(line=>line.sort((a,b)=>start(a)-start(b)))}var encloses=(outer,inner)=>outer.
left<=inner.left&&outer.top<=inner.top&&outer.right>=inner.right&&outer.bottom>=inner.bottom;function elementAt(x,y){let element=document.elementFromPoint(x,y);while(element){const inner=shadowOf(element)?.elementFromPoint(
x,y);if(!inner||inner===element)return element.localName==="slot"?element:slotAt(element,x,y)??element;element=inner}return null}
function slotAt(host,x,y){const range=document.createRange();const isAtPoint=node=>{range.selectNode(node);return[...range.
getClientRects()].some(box=>containsPoint(box,x,y))};const slots=[...shadowOf(host)?.querySelectorAll("slot")??[]];return slots.
find(slot=>slot.assignedNodes().some(node=>node instanceof Text&&isAtPoint(node)))}function boxesOf(node){if(!(node instanceof Element)){const range=document.createRange();range.selectNode(node);return[...range.
getClientRects()].filter(hasArea)}if(node instanceof HTMLAreaElement)return areaBoxes(node);const boxes=[...node.getClientRects()].
filter(hasArea);if(boxes.length)return boxes;const{display,overflow}=getComputedStyle(node);return display==="none"||overflow!==
"visible"?[]:childrenOf(node).flatMap(boxesOf)}var boundsOf=element=>element instanceof HTMLAreaElement&&boxesOf(element)[0]||
element.getBoundingClientRect();function imageOf(area){const map=area.closest("map");const images2=area.getRootNode().querySelectorAll(
"img[usemap]");return map&&[...images2].find(image=>[`#${map.name}`,`#${map.id}`].includes(image.getAttribute("usemap")??
""))}function areaBoxes(area){const image=imageOf(area);if(!(image instanceof HTMLImageElement)||!image.offsetWidth)return[];
const box=image.getBoundingClientRect();const coordinates=(area.coords.match(/-?[\d.]+/g)??[]).map(number=>Number(number)*
box.width/image.offsetWidth);const shape=shapeBounds(area.shape,coordinates);return[shape?new DOMRect(box.left+shape.left,
box.top+shape.top,shape.width,shape.height):box]}var pageLeftEdge=()=>Math.min(-scrollX,innerWidth-(document.documentElement?.
scrollWidth??0));var pageTopEdge=()=>-scrollY-(document.body?.scrollTop??0);var isTransparent=(element,style)=>(style.opacity==="0"||style.filter==="opacity(0)")&&!element.getAnimations().some(animation=>animation.
playState==="running");var MIN_FONT_SIZE=2;var MIN_TEXT_INDENT=-900;function isTextInvisible(element,style){if(parseFloat(
style.fontSize)<MIN_FONT_SIZE||parseFloat(style.textIndent)<MIN_TEXT_INDENT)return true;if(element instanceof SVGElement)
return false;const colour=style.webkitTextFillColor;const blendsIn=/^rgba\(.*, 0\)$/.test(colour)||colour===style.backgroundColor;
if(!blendsIn)return false;const showsByBackground=closest(element,outer=>getComputedStyle(outer).backgroundClip==="text")||
colour===style.backgroundColor&&style.backgroundImage!=="none";return!showsByBackground&&style.textShadow==="none"&&!parseFloat(
style.webkitTextStrokeWidth)}function mayBeTransparent(field){if(field.matches('[aria-hidden=true][tabindex="-1"]'))return false;
return/^(checkbox|radio|file|range|color|select-)/.test(field.type)||field.matches("[role=combobox]")||getComputedStyle(
field).position==="absolute"}var isFixedToViewport=(element,position)=>position==="fixed"&&!(element instanceof HTMLElement&&
element.offsetParent);function isVisible(element){const image=element instanceof HTMLAreaElement&&imageOf(element);if(image)
element=image;const boxed=closest(element,outer=>getComputedStyle(outer).display!=="contents");const mustBeOpaque=isNativeField(
element)&&mayBeTransparent(element)?parentOf(element):boxed;if(!boxed?.checkVisibility()||getComputedStyle(element).visibility!==
"visible")return false;if(closest(mustBeOpaque,outer=>isTransparent(outer,getComputedStyle(outer))))return false;return boxesOf(
element).length>0&&canScrollTo(element,boxed)}function hidesItself(element){const[style,box]=[getComputedStyle(element),
element.getBoundingClientRect()];if(style.display==="none"||isTransparent(element,style)||hidesContent(style,box))return true;
return(box.right<0||box.bottom<0&&box.bottom<pageTopEdge())&&!isVisible(element)}var isOffScreen=box=>box.right<=0||box.
bottom<=0||box.left>=innerWidth||box.top>=innerHeight;function canScrollTo(element,boxed){let innerPosition="";let isInScrolledPane=false;
for(let outer=boxed;outer&&outer!==document.body;outer=parentOf(outer)){const style=getComputedStyle(outer);if(innerPosition===
"absolute"&&style.position==="static")continue;if(hidesContent(style,outer.getBoundingClientRect()))return false;isInScrolledPane||=
Boolean(outer.scrollTop||outer.scrollLeft)||isScrollable(style.overflow)&&scrollsFromEnd(style);innerPosition=style.position;
if(isFixedToViewport(outer,innerPosition)){if(boxesOf(outer).every(isOffScreen)&&boxesOf(element).every(isOffScreen))return false;
break}}const box=boxed.getBoundingClientRect();const isBeforePageStart=box.width&&(box.right<=pageLeftEdge()||box.bottom<=
pageTopEdge());return isInScrolledPane||!isBeforePageStart}var MAX_SPECK_SIDE=8;var MIN_FACE_WIDTH=40;var MAX_STYLED_ELEMENTS=200;var hasEditContext=element=>Boolean(Reflect.get(element,
"editContext"));function sidesOf(element){const{width,height}=element.getBoundingClientRect();return[width,height]}var isThin=element=>Math.
min(...sidesOf(element))<=MAX_SPECK_SIDE;function isUnseen(field){if(!field.checkVisibility({visibilityProperty:true}))return false;
const style=getComputedStyle(field);if(isThin(field)||isTransparent(field,style)||Number(style.zIndex)<0)return true;const wrapper=parentOf(
field);if(!wrapper||Math.max(...sidesOf(wrapper))>MAX_SPECK_SIDE)return false;return getComputedStyle(wrapper).overflow!==
"visible"}function drawnBoxAround(field,minWidth=0){const box=closest(parentOf(field),outer=>!isThin(outer)&&sidesOf(outer)[0]>=
minWidth);return box&&!isPageRoot(box)&&!(box instanceof HTMLFormElement)&&isVisible(box)?box:null}function looksLikeTyping(element){
const{cursor,fontFamily}=getComputedStyle(element);return element instanceof HTMLCanvasElement||cursor==="text"||fontFamily.
includes("monospace")}var followsCaret=(field,face)=>isThin(field)&&getComputedStyle(field).position==="absolute"&&getComputedStyle(
face).position!=="static";function faceOf(field){const drawsItself=field instanceof HTMLCanvasElement||field.hasChildNodes();
if(hasEditContext(field)&&drawsItself&&!isUnseen(field))return field;if(!hasEditContext(field)&&!(field.matches("textare\
a, [role=textbox]:not(input)")&&isUnseen(field)))return null;const face=drawnBoxAround(field,MIN_FACE_WIDTH);if(!face||hasEditContext(
field)||field===focusedElement())return face;if(field.matches('[aria-hidden=true], [tabindex="-1"]'))return null;const beside=[
...face.querySelectorAll(":scope > :is(input, textarea, button, label):not([aria-hidden=true])")];if(beside.some(control=>control!==
field&&!isThin(control)))return null;const parts=[face,...queryDeep(face).slice(0,MAX_STYLED_ELEMENTS)].filter(part=>part!==
field&&!part.matches("textarea"));if(parts.some(part=>part.matches(":read-write:not(input)")))return null;return followsCaret(
field,face)||parts.some(looksLikeTyping)?face:null}var MAX_SELECT_HEIGHT=200;function selectBoxOf(input){const box=closest(input,outer=>!isThin(outer));if(!box||box===input)
return null;const isOwn=box.querySelectorAll("input:not([type=hidden])").length===1&&box.clientHeight<MAX_SELECT_HEIGHT;
return isOwn&&input.checkVisibility({visibilityProperty:true})?box:null}function sliderThumbOf(input){if(!input.checkVisibility(
{visibilityProperty:true}))return null;const hidden=[input,parentOf(input)].findLast(element=>{if(!element)return false;
const box=element.getBoundingClientRect();return hidesContent(getComputedStyle(element),box)&&(element===input||Math.max(
box.width,box.height)<=1)});return hidden?parentOf(hidden):null}var CONTROLS="a, button, input, select, textarea, [role]\
:not([role=img]), [onclick]";var TEXT_BOXES="textarea, [role=textbox]";var CAPTIONED_CONTROLS="a, button, label, summary\
, [role=button], [role=link], [role=tab], [role=option], [role^=menuitem]";function controlAroundCaption(element){if(element.
matches(CONTROLS))return null;const receiver=closest(element,outer=>getComputedStyle(outer).pointerEvents!=="none");return receiver!==
element&&receiver?.matches(CAPTIONED_CONTROLS)?receiver:null}function pointerProxyOf(element){if(element.matches("input[\
role=combobox]"))return selectBoxOf(element);if(element.matches("input[type=range]"))return sliderThumbOf(element);if(element.
matches(TEXT_BOXES))return faceOf(element);return controlAroundCaption(element)}var hitTargetsOf=element=>[element,...labelsOf(
element),pointerProxyOf(element)??element];function visibleTargetsOf(element){const proxy=(isNativeField(element)||element.
matches(TEXT_BOXES))&&pointerProxyOf(element);const own=[proxy||element].filter(isVisible);const isDrawnByLabel=element instanceof
HTMLInputElement&&["checkbox","radio","file"].includes(element.type);return isDrawnByLabel?[...own,...labelsOf(element).
filter(isVisible)]:own}var rest=null;function notePointer(event){if(!event.isTrusted)return;const[over]=event.composedPath();rest={point:[event.
clientX,event.clientY],over:over?new WeakRef(over):null}}var CHOICES="li, [role=option], [role^=menuitem], [role=treeite\
m]";function stirPointFor(element){const choice=rest&&closest(element,outer=>outer.matches(CHOICES));const list2=choice&&
parentOf(choice);if(!rest||!list2||contains(list2,rest.over?.deref()??null))return null;const[x,y]=rest.point;return contains(
list2,elementAt(x+1,y))?[x+1,y]:null}var seenRoots=new Set;function allAnimations(){for(const root of seenRoots)if(!root.isConnected)seenRoots.delete(root);return[
document,...seenRoots].flatMap(root=>root.getAnimations())}var KEYFRAME_FIELD=/^(offset|computedOffset|easing|composite)$/;
var PAINT_PROPERTY=/^(fill|stroke.*|filter|.*[cC]olor|.*Shadow|background.*|outline.*|textDecoration.*)$/;var isMoreThanPaint=key=>!KEYFRAME_FIELD.
test(key)&&!PAINT_PROPERTY.test(key);var changesMoreThanPaint=({effect})=>effect instanceof KeyframeEffect&&effect.getKeyframes().
some(frame=>Object.keys(frame).some(isMoreThanPaint));var MAX_SUGGESTED_CONTROLS=4;var controlsIn=obstacle=>queryDeep(obstacle).filter(inner=>isWidget(inner)&&isVisible(inner)).
slice(0,MAX_SUGGESTED_CONTROLS);function checkVisible(element){const targets=visibleTargetsOf(element);if(!targets.length)
throw new Refusal("target_hidden","is not visible; open or hover over what hides it, or take a fresh snapshot");return targets}
function checkEnabled(element){if(isDisabled(element))throw new Refusal("target_disabled","is disabled; do what the page\
 needs first")}function checkNotInert(element){checkNotBehindModal(element);checkNotMarkedInert(element)}function checkNotBehindModal(element){
const modal=topModal();if(modal&&!contains(modal,element)&&!closest(element,outer=>outer.matches("dialog:modal"))){throw new Refusal(
"target_inert",`is behind ${describe(modal)}; answer it first`,controlsIn(modal))}}function checkNotMarkedInert(element){
const decider=closest(element,outer=>outer.hasAttribute("inert")||outer.matches("dialog:modal"));if(decider?.hasAttribute(
"inert"))throw new Refusal("target_inert","is in an inert part of the page; close what is open over it")}var hasOwnAnimation=element=>element.
getAnimations().some(animation=>animation.playState==="running"&&changesMoreThanPaint(animation));var mayBeMoving=(element,attempt)=>attempt>
0||closest(element,hasOwnAnimation)!==null;var MAX_STABLE_SHIFT=.5;async function checkStable(element,frames,acceptsMoving=false){
const before=element.getBoundingClientRect();for(let frame=0;frame<frames;frame++)await nextFrame();const isStable=centreShift(
before,element.getBoundingClientRect())<MAX_STABLE_SHIFT;if(!isStable&&!acceptsMoving)throw new Refusal("target_occluded",
"keeps moving; wait for the page to rest")}function groupOfCaption(element){if(!(element instanceof SVGTextContentElement)||getComputedStyle(element).pointerEvents!==
"none")return null;const group=closest(element,outer=>getComputedStyle(outer).pointerEvents!=="none");return group instanceof
SVGGElement?group:null}var receiversOf=element=>[...hitTargetsOf(element),groupOfCaption(element)??element];var MIN_BODY_SHARE=.4;
function areaOf(element){const{width,height}=element.getBoundingClientRect();return width*height}var isBodyOf=(part,shape)=>part instanceof
SVGElement&&shape instanceof SVGElement&&areaOf(part)>areaOf(shape)*MIN_BODY_SHARE;var MAX_FRAME_MARGIN=24;function drawsNothing(element){
const{backgroundColor,backgroundImage}=getComputedStyle(element);const isClear=backgroundColor==="rgba(0, 0, 0, 0)"&&backgroundImage===
"none";return isClear&&!isWidget(element)&&!element.textContent?.trim()&&element.matches("div, canvas")}function isSheetOver(hit,canvas){
const frame=canvas instanceof HTMLCanvasElement&&closest(hit,outer2=>contains(outer2,canvas));if(!frame||frame===hit)return false;
const[outer,inner]=[frame.getBoundingClientRect(),canvas.getBoundingClientRect()];const fits=outer.width-inner.width<=MAX_FRAME_MARGIN&&
outer.height-inner.height<=MAX_FRAME_MARGIN;return fits&&closest(hit,layer=>layer===frame||!drawsNothing(layer))===frame}
var receivesHit=(element,hit)=>receiversOf(element).some(target=>contains(target,hit))||isSheetOver(hit,element);function innerControlAt(element,hit){
const targets=receiversOf(element);const owner=closest(hit,outer=>targets.includes(outer)||isWidget(outer)||hasClickListener(
outer));if(!owner||targets.includes(owner))return null;if(!isWidget(owner)&&isBodyOf(owner,element))return null;return element.
matches("a, button, summary")&&!isWidget(owner)?null:owner}var samplesOf=box=>samplePoints(clipToViewport(box,innerWidth,
innerHeight));var MAX_SAMPLED_BOXES=8;var POINTS_IN_FRAME=12;function findPoints(element,targets,{at,point,whole}){const points=[];
const pointsOnInner=[];const innerControls=new Set;let obstacle=null;const wanted=window===top?1:POINTS_IN_FRAME;for(const target of targets){
const chosen=point??(at&&pointIn(boundsOf(target),at));const samples=chosen?[chosen]:boxesOf(target).slice(0,MAX_SAMPLED_BOXES).
flatMap(samplesOf);for(const sample of samples){const hit=elementAt(...sample);if(!hit||!receivesHit(element,hit)){obstacle??=
hit;continue}const inner=!chosen&&!whole&&innerControlAt(element,hit);if(inner){pointsOnInner.push(sample);innerControls.
add(inner)}else{points.push(sample);if(points.length>=wanted)return{points,obstacle}}}}if(!points.length&&pointsOnInner.
length){const isWrapper=innerControls.size===1&&!obstacle;if(isWrapper||element.matches("[contenteditable]"))return{points:pointsOnInner,
obstacle}}return{points,obstacle:obstacle??[...innerControls][0]??null}}function overlayOf(element,hit){const dialog=closest(
hit,outer=>outer.matches("dialog, [role=dialog], [role=alertdialog]"));if(dialog&&!contains(dialog,element))return dialog;
let overlay=hit;for(let outer=hit;outer&&!contains(outer,element);outer=parentOf(outer)){if(/^(fixed|absolute|sticky)$/.
test(getComputedStyle(outer).position))overlay=outer}return overlay}function occlusionRefusal(element,hit){if(!hit)return new Refusal(
"target_hidden","cannot be scrolled into view; open what holds it");if(contains(hit,element)){return new Refusal("target\
_occluded",`takes no pointer input: ${describe(hit)} gets it instead; close what is open, or use the keyboard`)}const overlay=overlayOf(
element,hit);return new Refusal("target_occluded",`is covered by ${describe(overlay)}; close or answer it first`,controlsIn(
overlay))}var CLICK_EVENTS=["click","auxclick","dblclick"];var POINTER_EVENTS=["pointerdown","mousedown","pointerup","mouseup",...CLICK_EVENTS,
"contextmenu"];var KEY_EVENTS=["keydown","keypress","beforeinput","keyup","input","change"];var MAIN_BUTTON=0;var armed=null;
function listenForInput(){for(const type of POINTER_EVENTS)addEventListener(type,onPointerEvent,true);for(const type of KEY_EVENTS)
addEventListener(type,onKeyEvent,true);addEventListener("pointermove",notePointer,true)}function arm(input,element,{ms,clicks=1,
mutedKeys=0,...hooks}){listenForInput();const root=element?.getRootNode();if(input==="arrowKeys"&&root instanceof ShadowRoot)
root.addEventListener("change",onKeyEvent,true);armed={input,element,box:element?.getBoundingClientRect(),deadline:performance.
now()+ms,clicks,mutedKeys,hooks,presses:0,releases:0,interceptor:void 0,focused:element&&focusedElement(),pageSawChange:false}}
function disarm(){const guard=armed;armed=null;return guard}function guardFor(event){if(!armed||!event.isTrusted||performance.
now()>armed.deadline)return null;return armed}function onPointerEvent(event){const guard=guardFor(event);if(guard?.input===
"pointer"&&event instanceof MouseEvent)guardPointer(guard,event);else if(guard?.input==="click"&&CLICK_EVENTS.includes(event.
type))block(event)}function onKeyEvent(event){const guard=guardFor(event);if(guard?.input==="keys"||guard?.input==="arro\
wKeys")guardKey(guard,event)}function block(event){event.stopImmediatePropagation();if(event.type!=="pointerdown")event.
preventDefault()}function guardPointer(guard,event){if(event.type==="click")guard.awaitsClick=false;if(!mayPass(guard,event)){
guard.interceptor??=elementAt(event.clientX,event.clientY);block(event)}else if(event.type==="pointerdown"){guard.presses++;
[guard.pressed]=event.composedPath();if(guard.clicks===0)guard.deadline=0}else if(event.type==="pointerup"&&!isReleased(
guard)){guard.releases++;guard.awaitsClick=event.button===MAIN_BUTTON&&!event.ctrlKey;guard.wasWholeAtRelease=guard.pressed instanceof
Node&&guard.pressed.isConnected}else if(event.type==="contextmenu"){guard.openedMenu=true}}var isReleased=({presses,releases})=>releases>
0&&releases===presses;function mayPass(guard,event){const{element}=guard;if(!element||guard.interceptor!==void 0)return false;
if(event.type==="pointerdown")return isAimedAt(element,event)&&passesPressCheck(guard,event);if(isReleased(guard))return true;
return guard.presses>0&&isCaptured(event)||isAimedAt(element,event)}var isCaptured=event=>event.target instanceof Element&&
event instanceof PointerEvent&&event.target.hasPointerCapture(event.pointerId);function isAimedAt(element,event){const path=event.
composedPath();if(hitTargetsOf(element).some(target=>path.includes(target)))return true;const[first]=path;if(!(first instanceof
Element))return false;const isHost=shadowOf(first)&&contains(first,element);return receivesHit(element,isHost?elementAt(
event.clientX,event.clientY):first)}function passesPressCheck(guard,press2){try{if(!guard.presses)guard.hooks.checkPress?.(
elementAt(press2.clientX,press2.clientY));return true}catch(error){if(!(error instanceof Refusal))throw error;guard.refusalDetail=
error.detail;return false}}function guardKey(guard,event){const{element,hooks}=guard;const isChange=event.type==="input"||
event.type==="change";const hasActed=isChange||event.type==="keyup";const focused=focusedElement();const isOnField=element&&
(contains(element,focused)||!hasActed&&hooks.followFocus?.(focused));if(!isOnField){if(hasActed)return;guard.interceptor??=
focused;return block(event)}hooks.onFieldEvent?.(event);if(event.type==="keydown")guard.presses++;if(guard.input!=="arro\
wKeys")return;if(!isChange||guard.presses<=guard.mutedKeys)event.stopImmediatePropagation();else guard.pageSawChange=true}var MAX_FACE_LEVELS=8;function isSink(field){if(hasEditContext(field)||faceOf(field))return true;const isText=field.matches(
"textarea, input:read-write:not([role=combobox], [type=password])");return isText&&field===focusedElement()&&isUnseen(field)&&
!isVisible(field)}function sinkBehind(element){let outer=element;for(let level=0;outer&&!isPageRoot(outer)&&level<MAX_FACE_LEVELS;level++,
outer=parentOf(outer)){const sinks=queryDeep(outer).filter(inner=>!inner.hasAttribute("readonly")&&faceOf(inner));if(!sinks.
length)continue;const face=sinks.length===1?faceOf(sinks[0]):null;return face&&(outer===element||contains(face,element))?
sinks[0]:null}return null}var isMac=()=>/^(Mac|iP)/.test(navigator.platform);var intended=null;function intendFocus(element){intended=element}function focusThief(){
const focused=focusedElement();if(intended&&contains(intended,focused))return null;return focused&&focused!==document.body?
describe(focused):"the page"}function locateFocus(){const focused=focusedElement();if(focused&&isFrame(focused))return{frame:frameNumber(
focused)};if(focused&&(focused.matches("input, textarea, :read-write")||isSink(focused)))return{node:numberOf(focused)};
throw new Refusal("not_editable","is in no field or editor; give a ref, or first use click or select_text")}function takeFocus(element){
noteUsed(element);intendFocus(element);element.focus({preventScroll:true});const focused=focusedElement();if(contains(element,
focused))return;if(!focused||focused===document.body)throw new Refusal("not_editable","does not take the focus");throw new Refusal(
"not_editable",`hands the focus to ${describe(focused)}; type there if that is meant`,[focused])}function focus({node,ms}){
takeFocus(elementOf(node));arm("keys",elementOf(node),{ms})}function focusIsPlain(){const focused=focusedElement();noteUsed(
focused);return!focused||!(isPassword(focused)||isFrame(focused))}function focusedPassword(){const field=focusedElement();
if(!(field instanceof HTMLInputElement&&isPassword(field)))return null;const{value,selectionStart,selectionEnd}=field;const around=[
value.slice(0,selectionStart??value.length),value.slice(selectionEnd??value.length)];return{node:numberOf(field),password:value,
around_password:around}}var OPENERS="[role=combobox], [aria-haspopup]:not([aria-haspopup=false]), input[list], input:is([aria-autocomplete=list]\
, [aria-autocomplete=both], [aria-controls], [aria-owns])";var PICKERS=`${OPENERS}, [role=listbox]`;var LISTS="[role=lis\
tbox], [role=menu], [role=tree]";var OPTIONS="[role=option], [role^=menuitem], [role=treeitem]";var isShown=element=>visibleTargetsOf(
element).length>0;function pickerFor(element){const own=element instanceof HTMLLabelElement?element.control??element:element;
const around=closest(own,outer=>outer.matches(PICKERS));if(around)return around;const inner=queryDeep(own,PICKERS).filter(
isShown);const openers=inner.filter(one=>one.matches(OPENERS));const outermost=(openers.length?openers:inner).filter((one,_,all)=>!all.
some(other=>other!==one&&contains(other,one)));return outermost.length===1?outermost[0]:null}var isBareList=picker=>!picker.
matches(`${OPENERS}, [aria-expanded]`);var saysItIsOpen=picker=>[picker,...queryDeep(picker,"input")].some(part=>part.getAttribute(
"aria-expanded")==="true");function popupsOf(picker){return[picker,...queryDeep(picker,"input")].flatMap(part=>{const ids=[
"aria-controls","aria-owns"].flatMap(name=>part.getAttribute(name)?.split(/\s+/)??[]);const root=part.getRootNode();return ids.
flatMap(id=>root.getElementById?.(id)??document.getElementById(id)??[])})}var optionsInPage=()=>queryDeep(document,OPTIONS).
filter(isVisible);function plainRowsOf(popup,picker){const drawn=isVisible(popup)||!popup.checkVisibility()?popup:parentOf(
popup);if(!drawn||isPageRoot(drawn)||contains(drawn,picker))return[];const isPointed=one=>one&&getComputedStyle(one).cursor===
"pointer";const shown=queryDeep(drawn).filter(one=>one.textContent.trim()&&isVisible(one));const items=shown.filter(one=>one.
matches("li:not(:has(li)), [role=row]"));return items.length?items:shown.filter(one=>isPointed(one)&&!isPointed(parentOf(
one)))}function isTag(option,picker){if(isBareList(picker)||!option.matches(OPTIONS)||popupsOf(picker).some(popup=>contains(
popup,option)))return false;const isInFlow=closest(option,outer=>outer===picker||isOutOfFlow(getComputedStyle(outer).position))===
picker;return isInFlow&&[...option.parentElement?.children??[]].every(one=>!one.matches(OPTIONS)||isMarked(one))}function optionsOf(picker,others){
const[all,popups]=[optionsInPage().filter(option=>!contains(picker,option)||!isTag(option,picker)),popupsOf(picker)];const own=all.
filter(option=>[picker,...popups].some(part=>contains(part,option)));if(own.length||isBareList(picker))return own;const rows=popups.
flatMap(popup=>plainRowsOf(popup,picker));if(rows.length||popups.some(isVisible))return rows;const fresh=all.filter(option=>!others.
has(option));const{bottom,top:top2}=picker.getBoundingClientRect();const distanceTo=option=>{const box=option.getBoundingClientRect();
return Math.min(Math.abs(box.top-bottom),Math.abs(box.bottom-top2))};const nearest=fresh.toSorted((a,b)=>distanceTo(a)-distanceTo(
b))[0];return fresh.filter(option=>listOf(option)===listOf(nearest))}var listOf=option=>closest(option,outer=>outer.matches(
LISTS));var takesSeveral=option=>listOf(option)?.getAttribute("aria-multiselectable")==="true"||option.matches("[role=me\
nuitemcheckbox]");var isMarked=option=>option.matches(option.hasAttribute("aria-checked")?"[aria-checked=true]":"[aria-s\
elected=true], :has(:checked)");var labelOf=option=>nameOf(option,"option");function namesOf(option){const lines=option instanceof
HTMLElement?option.innerText.trim().split("\n"):[];const value=option.getAttribute("data-value")??option.getAttribute("v\
alue");return[labelOf(option),contentOf(option,option),value,lines[0]].map(normalizeWhiteSpace)}function filterOf(picker,focusedBefore){
const focused=focusedElement();const taken=focused&&focused!==focusedBefore?[focused]:[];const inPopups=popupsOf(picker).
flatMap(popup=>queryDeep(popup,"input"));const fields=[picker,...queryDeep(picker,"input"),...inPopups,...taken];const found=fields.
find(one=>one.matches("input:read-write")&&!isPassword(one)&&isShown(one));return found instanceof HTMLInputElement?found:
null}var MAX_FRAME_LEVELS=4;var MAX_FRAME_HEIGHT=200;function frameOf(picker){let frame=picker;for(let level=0;level<MAX_FRAME_LEVELS&&
picker.matches("input");level++){const outer=parentOf(frame);if(!outer||isPageRoot(outer)||outer.matches("form")||outer.
clientHeight>MAX_FRAME_HEIGHT)break;const fields=queryDeep(outer,"input, select, textarea, [role=combobox]");if(fields.some(
field=>field!==picker&&!contains(field,picker)&&isShown(field)))break;frame=outer}return frame}var NOT_THE_CHOICE2=`${OPTIONS}\
, legend, style, [aria-live], [role=status], [role=log], [role=alert]`;var isIconButton=element=>element.matches("button")&&
(!/[\p{L}\p{N}]/u.test(element.textContent)||isTextInvisible(element,getComputedStyle(element)));function textsIn(frame,picker){
const apart=new Set([...labelsOf(picker),...popupsOf(picker)]);const collect2=element=>childrenOf(element).flatMap(child=>{
if(child instanceof Text)return normalizeWhiteSpace(child.data)||[];if(!(child instanceof Element)||isIconButton(child))
return[];if(child.matches(NOT_THE_CHOICE2)&&!isTag(child,picker))return[];const isApart=apart.has(child)&&!contains(child,
picker);return isApart||!isVisible(child)?[]:collect2(child)});return collect2(frame)}var VALUE_FORMATS={date:"2031-04-09",time:"13:45","datetime-local":"2031-04-09T13:45",month:"2031-04",week:"2031-W15",color:"\
#0a7e8c",range:"a number"};function formatOf({type,min,max,step}){if(type!=="range")return VALUE_FORMATS[type];return`${VALUE_FORMATS.
range} from ${min||0} to ${max||100}${step==="any"?"":` in steps of ${step||1}`}`}var QUOTED_CHARACTERS2=60;var BRIEFLY_QUOTED_CHARACTERS=40;
var staged=null;function restoreBeforeKeys(field,property){let kept2=Reflect.get(field,property);return({type})=>{if(type===
"input")kept2=Reflect.get(field,property);else if(type==="keydown"&&Reflect.get(field,property)!==kept2)Reflect.set(field,
property,kept2)}}function sanitize(field,value){const copy=document.createElement("input");for(const name of["type","min",
"max","step","value"]){if(field.hasAttribute(name))copy.setAttribute(name,field.getAttribute(name)??"")}copy.value=value;
return copy.value}function isValidValue(type,wanted,sanitized){if(type==="range")return wanted!==""&&Number(sanitized)===
Number(wanted);if(type==="color")return/^#[0-9a-f]{6}$/i.test(wanted);return Boolean(sanitized)===Boolean(wanted)}var DEFAULT_RANGE_STEP=1;
var DEFAULT_RANGE_MAX=100;var isTopOfRange=(field,value)=>field.type==="range"&&Number(value)+(Number(field.step)||DEFAULT_RANGE_STEP)>
Number(field.max||DEFAULT_RANGE_MAX);function stepShortOf(field,goal){if(field.type!=="range"||field.step==="any"||field.
value===goal||isVisible(field))return null;const step=(Number(field.step)||DEFAULT_RANGE_STEP)*Math.sign(Number(goal)-Number(
field.value));return sanitize(field,String(Number(goal)-step))}function stageValue({node,text,ms}){const field=elementOf(
node);const wanted=text.trim();const goal=sanitize(field,wanted);if(!isValidValue(field.type,wanted,goal)){const quoted2=truncate(
text,BRIEFLY_QUOTED_CHARACTERS);throw new Refusal("value_rejected",`does not take "${quoted2}"; write it as ${formatOf(field)}`)}
takeFocus(field);const value=stepShortOf(field,goal)??goal;const isChange=field.value!==value;const stopsShort=value!==goal;
staged={field,isChange,goal,apply:()=>field.value=value,isApplied:()=>field.value===value};const canStepTo=value&&field.
type!=="color"&&field.step!=="any";if(!isChange||!canStepTo)return{keys:[],stops_short:stopsShort};field.value=value;arm(
"arrowKeys",field,{ms,mutedKeys:1,onFieldEvent:restoreBeforeKeys(field,"value")});return{keys:isTopOfRange(field,value)?
["ArrowDown","ArrowUp"]:["ArrowUp","ArrowDown"],stops_short:stopsShort}}function stageLastStep({ms}){const{field,goal=""}=staged;
takeFocus(field);const isApplied=()=>field.value===goal;staged={field,isChange:true,isPagesStep:true,apply:()=>field.value=
goal,isApplied};arm("keys",field,{ms});return{keys:[Number(goal)>Number(field.value)?"ArrowUp":"ArrowDown"]}}var opensOnArrowKey=select=>/^Mac/.
test(navigator.platform)||getComputedStyle(select).appearance==="base-select";function stageChoice({node,values,option,ms}){
const field=elementOf(node);const options=[...field.options];const chosen=option?[elementOf(option)]:values.map(value=>optionFor(
options,value));const disabled=chosen.find(one=>one.matches(":disabled"));if(disabled)throw new Refusal("target_disabled",
`has "${normalizeWhiteSpace(disabled.label)}" disabled; choose another option`);if(!field.multiple&&chosen.length!==1)throw new Refusal(
"invalid_request","takes exactly one value");takeFocus(field);const isApplied=()=>options.every(one=>one.selected===chosen.
includes(one));const apply=()=>{if(field.multiple)for(const one of options)one.selected=chosen.includes(one);else chosen[0].
selected=true};staged={field,isChange:!isApplied(),apply,isApplied};const reachable=options.filter(one=>!one.matches(":d\
isabled")&&getComputedStyle(one).display!=="none");const index=reachable.indexOf(chosen[0]);const canStepTo=chosen.length===
1&&index>=0&&!opensOnArrowKey(field);if(!staged.isChange||!canStepTo)return{keys:[]};const neighbour=reachable[index-1]??
reachable[index+1];field.selectedIndex=neighbour?.index??-1;arm("arrowKeys",field,{ms,onFieldEvent:restoreBeforeKeys(field,
"selectedIndex")});return{keys:[index>0||reachable.length===1?"ArrowDown":"ArrowUp"]}}var MAX_LISTED_OPTIONS=20;function optionFor(options,wanted){
const byLabel2=options.filter(option=>normalizeWhiteSpace(option.label)===normalizeWhiteSpace(wanted));const found=byLabel2.
length?byLabel2:options.filter(option=>option.value===wanted);const values=found.map(option=>option.value);if(new Set(values).
size>1){throw new Refusal("target_ambiguous",`has ${found.length} options "${wanted}"; give a value: ${values.join(", ")}`)}
if(found.length)return found[0];throw missingOption(wanted,options.map(option=>option.label))}function missingOption(wanted,labels){
const listed=labels.slice(0,MAX_LISTED_OPTIONS).map(label=>`"${truncate(normalizeWhiteSpace(label),BRIEFLY_QUOTED_CHARACTERS)}\
"`);const offered=(listed.join(", ")||"none")+(labels.length>MAX_LISTED_OPTIONS?" and more":"");return new Refusal("opti\
on_not_found",`has no option "${truncate(wanted,QUOTED_CHARACTERS2)}"; it offers ${offered}`)}function commitStaged(){const wasAnnounced=disarm()?.
pageSawChange;if(!staged?.isChange||(staged.isPagesStep?staged.isApplied():wasAnnounced))return null;staged.apply();dispatchInputAndChange(
staged.field);return null}function checkStaged(){if(staged?.field.isConnected&&!staged.isApplied()){const quoted2=truncate(
staged.field.value,QUOTED_CHARACTERS2);throw new Refusal("value_rejected",`was set, but the page changed it to "${quoted2}\
"; take a snapshot to see why`)}return null}var choosing={};function currentPicker(){const{picker,name}=choosing;if(picker.isConnected)return picker;const isTwin=other=>picker.
id?other.id===picker.id:name&&other.role===picker.role&&nameOf(other)===name;const twins=queryDeep(document,CSS.escape(picker.
localName)).filter(isTwin);return twins.length===1?choosing.picker=twins[0]:picker}var drawnOptions=()=>optionsOf(currentPicker(),
choosing.others);var textsBeside=picker=>textsIn(frameOf(picker),picker);var shownBy=picker=>[...textsBeside(picker),...picker instanceof
HTMLInputElement&&picker.value?[picker.value]:[]];function startChoosing({node,values}){const picker=pickerFor(elementOf(
node));if(!picker)return null;if(picker.matches("[aria-readonly=true]:not(input)"))throw new Refusal("not_editable","is \
read-only; do what the page needs first");const isBare=isBareList(picker);const suggestions=picker instanceof HTMLInputElement&&
picker.list?[...picker.list.options]:null;if(values.length>1&&(suggestions||isBare&&picker.getAttribute("aria-multiselec\
table")!=="true"))throw new Refusal("invalid_request","takes exactly one value");choosing={picker,name:nameOf(picker),others:new Set(
saysItIsOpen(picker)?[]:optionsInPage()),focused:focusedElement(),before:shownBy(picker),offered:new Set,found:new Map,takesSeveral:false};
const reply={node:numberOf(picker),is_bare:isBare,is_in_dialog:closest(picker,outer=>outer.matches("dialog, [role=dialog\
]"))!==null,mac:isMac()};if(!suggestions)return reply;const[suggestion]=optionsNamed(suggestions,values[0],({value,label})=>[
value,label]);if(!suggestion)throw missingOption(values[0],suggestions.map(({value})=>value));return{...reply,text:suggestion.
value}}function pickerState(){const picker=currentPicker();if(!picker.isConnected)return{open:false};const filter=isBareList(
picker)?null:filterOf(picker,choosing.focused);const saysClosed=picker.getAttribute("aria-expanded")==="false"&&choosing.
wasSaidOpen;choosing.wasSaidOpen||=saysItIsOpen(picker);const open2=saysItIsOpen(picker)||!saysClosed&&drawnOptions().length>
0;return{node:numberOf(picker),open:open2,filter:filter&&{node:numberOf(filter),text:filter.value}}}function drawnOptionFor(value){
const options=drawnOptions();for(const option of options)choosing.offered.add(labelOf(option));choosing.takesSeveral||=options.
some(takesSeveral);const named=optionsNamed(options,value,namesOf);const usable=named.filter(option=>!isDisabled(option));
if(named.length&&!usable.length)throw new Refusal("target_disabled",`has "${labelOf(named[0])}" disabled; choose another\
 option`);const values=new Set(usable.map(option=>namesOf(option)[2]||option));if(values.size>1)throw new Refusal("targe\
t_ambiguous",`has ${usable.length} options "${value}"; click one of them`,usable);return usable.at(0)}var STEP_SHARE=.9;
var FRAMES_TO_DRAW=2;async function scrollToOption(value,ms){const[first,deadline]=[drawnOptions().at(0),performance.now()+
ms];const scrolls=outer=>outer.scrollHeight>outer.clientHeight+1&&/auto|scroll|hidden/.test(getComputedStyle(outer).overflowY);
const pane=first&&closest(parentOf(first),outer=>isPageRoot(outer)||scrolls(outer));if(!pane||isPageRoot(pane)||pane!==currentPicker()&&
pane.contains(currentPicker()))return void 0;const start=pane.scrollTop;for(let top2=0;performance.now()<deadline;top2+=
pane.clientHeight*STEP_SHARE){pane.scrollTo({top:top2,behavior:"instant"});const drawn=pane.textContent;for(let frame=0;frame<
FRAMES_TO_DRAW&&pane.textContent===drawn;frame++)await nextFrame();const option=drawnOptionFor(value);if(option)return option;
if(top2+pane.clientHeight<pane.scrollHeight)continue;pane.scrollTo({top:start,behavior:"instant"});return void 0}return null}
async function seekOption({value,ms}){const option=drawnOptionFor(value)??(ms>0?await scrollToOption(value,ms):void 0);if(option===
null)throw new Refusal("option_not_found",`has more options than could be searched in time for "${value}"; allow more ti\
me`);const picker=currentPicker();if(!option){const isFilteredOut=filterOf(picker,choosing.focused)?.value===value&&isAmongTags(
value);return isFilteredOut?{node:numberOf(picker),chosen:true}:null}choosing.found.set(value,namesOf(option));return{node:numberOf(
option),chosen:isChosen(option)}}function isChosen(option){const picker=currentPicker();if(!isMarked(option))return false;
if(isBareList(picker)||option.matches("[aria-checked], :has(:checked)"))return true;return showsName(textsBeside(picker),
namesOf(option))||drawnOptions().filter(isMarked).length>1}function isAmongTags(value){const[picker,names]=[currentPicker(),
[normalizeWhiteSpace(value)]];return picker.matches("input, :has(input)")&&[choosing.before,textsBeside(picker)].every(texts=>showsName(
texts,names))}function excuseMissing({value}){if(!isAmongTags(value))throw missingOption(value,[...choosing.offered]);return null}
function surplusOption({values}){const options=drawnOptions();const wanted=values.flatMap(value=>optionsNamed(options,value,
namesOf));const isSurplus=option=>takesSeveral(option)&&!wanted.includes(option)&&!isDisabled(option)&&isChosen(option);
const surplus=options.find(isSurplus);return surplus?numberOf(surplus):null}var isPickerAsFound=()=>String(shownBy(currentPicker()))===
String(choosing.before);function noteMarks(){const picker=currentPicker();const sure=drawnOptions().filter(option=>isBareList(
picker)||takesSeveral(option));choosing.marks=new Map(sure.map(option=>[labelOf(option),isMarked(option)]));return choosing.
takesSeveral}var QUOTED_CHARACTERS3=120;function checkChoice({values,typed}){const picker=currentPicker();if(!picker.isConnected||
!picker.checkVisibility())return"left the page as its option was clicked, so the choice could not be read back";const{before,
found,offered,marks}=choosing;const isBare=isBareList(picker);const isTyped=picker instanceof HTMLInputElement&&picker.value===
typed;const texts=isBare?drawnOptions().filter(isMarked).map(labelOf):isTyped?textsBeside(picker):shownBy(picker);const shows2=texts.
length?`shows "${truncate(texts.join(", "),QUOTED_CHARACTERS3)}"`:"shows no choice";const verdicts=values.map(value=>{const names=found.
get(value)??[normalizeWhiteSpace(value)];const rivals=[...offered].filter(label=>label&&label!==names[0]);return marks?.
get(names[0])?"shown":judgeChoice(names,texts,before,rivals)});const lost=values[verdicts.indexOf("absent")];if(lost!==void 0)
throw new Refusal("value_rejected",`${shows2} after "${lost}" was clicked; take a snapshot to see why`);const chosen=values.
map(value=>found.get(value)?.[0]??normalizeWhiteSpace(value));const showsMore=texts.some(text=>!chosen.includes(text)&&offered.
has(text)&&before.includes(text));const takesSeveral2=choosing.takesSeveral||values.length>1||showsMore;return verdicts.
includes("abridged")||takesSeveral2&&!isBare?shows2:null}var GRID_CELLS="[role=gridcell], [role=grid] td, [role=treegrid] td";var entering={};function isPrompt(element){if(element.
matches("a, button, input, select, summary, label"))return false;if(getComputedStyle(element).cursor==="text"||/^(textbox|searchbox)$/.
test(roleOf(element)))return true;if(element.matches("p[tabindex]"))return true;const focused=focusedElement();return!isWidget(
element)&&hasClickListener(element)&&focused!==null&&isSink(focused)}function entranceOf(element,field){const isCell=field?
isEditingHost(field)&&field.matches("td, th, [role=gridcell], [role=cell]"):closest(element,outer=>outer.matches(GRID_CELLS)||
isWidget(outer))?.matches(GRID_CELLS)===true;if(isReadOnly(element)||!(isCell||!field&&isPrompt(element)))return null;entering=
{element:field??element,focused:focusedElement(),isCell};return isCell?"cell":"prompt"}function openedEditor(){const{element,
isCell}=entering;const focused=focusedElement();if(!focused||!(focused.matches(":read-write, select")||isSink(focused)))
return null;const isShown3=isVisible(focused)&&!isUnseen(focused);const isInPlace=contains(element,focused)||overlaps(focused.
getBoundingClientRect(),element.getBoundingClientRect());if(isShown3&&!isInPlace&&focused===entering.focused)return null;
return{node:numberOf(focused),open:!isCell||isShown3&&focused!==element}}var CHECKS=[{run:attached},{run:visible},{run:enabled},{run:notInert},{run:stable,mayWait:true},{run:hitTest},{run:scrolledIntoView,
mayWait:true},{run:receivesEvents}];async function aimAt(aim2){const found={};for(const[index,check]of CHECKS.entries()){
const waiting2=check.run(found,aim2);if(!waiting2)continue;await waiting2;for(const earlier of CHECKS.slice(0,index))if(!earlier.
mayWait)earlier.run(found,aim2)}return{element:found.element,points:found.points}}function attached(found,{node}){found.
element=elementOf(node)}function visible(found){found.targets=checkVisible(found.element)}function enabled({element}){checkEnabled(
element)}function notInert({element}){checkNotInert(element)}var STABLE_FRAMES=2;function stable({element,targets},{attempt,
lastTry}){if(mayBeMoving(element,attempt))return checkStable(targets[0],STABLE_FRAMES,lastTry)}function hitTest(found,aim2){
Object.assign(found,findPoints(found.element,found.targets,aim2))}function scrolledIntoView({targets,points,obstacle},aim2){
if(aim2.point)return;const needsScroll=!points.length||aim2.reveal||aim2.at&&isPartlyOffScreen(targets[0]);if(!needsScroll)
return;const target=boxedElementFor(targets[targets.length-1]);const before=target.getBoundingClientRect();target.scrollIntoView(
{block:alignmentFor(aim2,obstacle),inline:"center",behavior:"instant"});const after=target.getBoundingClientRect();const hasScrolled=aim2.
reveal||after.top!==before.top||after.left!==before.left;if(hasScrolled)return checkStable(target,STABLE_FRAMES,aim2.lastTry)}
function receivesEvents({element,points,obstacle}){if(!points.length)throw occlusionRefusal(element,obstacle)}function isPartlyOffScreen(element){
const box=element.getBoundingClientRect();return box.top<0||box.left<0||box.bottom>innerHeight||box.right>innerWidth}function boxedElementFor(element){
if(element.getClientRects().length)return element;return imageOf(element)??queryDeep(element).find(inner=>inner.getClientRects().
length)??parentOf(element)??element}var ALIGNMENTS=["center","end","start"];var ATTEMPTS_PER_ALIGNMENT=2;function alignmentFor({
attempt,reveal:reveal2},obstacle){const mayBeUnderBar=reveal2||closest(obstacle,outer=>/^(fixed|sticky)$/.test(getComputedStyle(
outer).position));return mayBeUnderBar&&ALIGNMENTS[Math.floor(attempt/ATTEMPTS_PER_ALIGNMENT)]||ALIGNMENTS[0]}var STABLE_FRAMES_ABOVE=1;
async function lift({frame,points,attempt,lastTry}){const element=frameElement(frame);checkVisible(element);checkEnabled(
element);checkNotInert(element);if(mayBeMoving(element,attempt))await checkStable(element,STABLE_FRAMES_ABOVE,lastTry);const map=new DOMMatrix(
contentMap(element));const lifted=points.map(([x,y])=>map.transformPoint({x,y})).map(({x,y})=>[x,y]);const clear=lifted.
filter(point=>elementAt(...point)===element);if(!clear.length)throw occlusionRefusal(element,elementAt(...lifted[0]));return{
points:clear}}var lastMark="";function markOf(toggle){const captioned=closest(toggle,outer=>outer.textContent?.trim());return JSON.stringify(
[toggle.localName,nameOf(toggle),normalizeWhiteSpace(captioned?.textContent)])}function noteToggle(toggle){lastMark=markOf(
toggle)}function redrawnToggle(){const twins=queryDeep(document,"input, [aria-checked], [aria-pressed]").filter(one=>checkedOf(
one)!==null&&markOf(one)===lastMark&&visibleTargetsOf(one).length>0);return twins.length===1?numberOf(twins[0]):null}var TEXT_TYPES=["text","search","email","url","tel","password","number"];function fieldKindOf(element){if(isSink(element)&&
!isPassword(element))return"painted";if(element instanceof HTMLInputElement){if(TEXT_TYPES.includes(element.type))return"\
line";return VALUE_FORMATS[element.type]?"value":null}if(element instanceof HTMLTextAreaElement)return"lines";if(element instanceof
HTMLSelectElement)return"select";return isEditingHost(element)?"editor":null}function retarget(element,isWanted){if(isWanted(
element))return element;const outer=closest(element,around=>isWanted(around)||around instanceof HTMLLabelElement);if(outer instanceof
HTMLLabelElement)return outer.control&&isWanted(outer.control)?outer.control:null;if(outer)return outer;const isWrapper=isCustomElement(
element)||/^(combobox|textbox|searchbox|spinbutton|gridcell)$/.test(roleOf(element));const inner=isWrapper?queryDeep(element).
filter(isWanted):[];const shown=inner.length>1?inner.filter(isVisible):inner;return shown.length===1?shown[0]:null}var standInFor=field=>field.
matches("input[type=range]")&&!isVisible(field)&&isUnseen(field)?drawnBoxAround(field):faceOf(field);function inspect({node}){
const element=elementOf(node);return describeControl(node,element,retarget(element,fieldKindOf))}function describeControl(node,element,field){
const toggle=retarget(element,inner=>checkedOf(inner)!==null);if(toggle)noteToggle(toggle);const standIn=field&&standInFor(
field);const isAriaSlider=roleOf(element)==="slider"&&element.hasAttribute("aria-valuenow");return{about:describe(element),
role:roleOf(toggle??element),field:field&&{node:field===element?node:numberOf(field),kind:fieldKindOf(field),face:standIn&&
numberOf(standIn),secret:isPassword(field),focused:field===focusedElement(),readonly:isReadOnly(field)&&!field.hasAttribute(
"onfocus")},is_part:field!==null&&field!==element&&isEditingHost(field)&&contains(field,element),checked:toggle&&checkedOf(
toggle),mixed:toggle?.matches("[type=checkbox]:indeterminate, [aria-checked=mixed], [aria-pressed=mixed]")??false,slider:isAriaSlider?
Number(element.getAttribute("aria-valuenow")):null}}async function inspectAndAim({node,point}){const element=elementOf(node);
intendFocus(null);const mayBeFace=!isWidget(element)||roleOf(element)==="textbox";const field=retarget(element,fieldKindOf)??
(mayBeFace?sinkBehind(element):null);const control={...describeControl(node,element,field),entrance:entranceOf(element,field)};
const isPlain=control.field&&!control.field.face&&!/^(select|painted)$/.test(control.field.kind??"");if(!isPlain||window!==
top)return control;try{await aimAt({node,point,at:null,attempt:0,lastTry:false,reveal:false});return{...control,reached:true}}catch(error){
if(error instanceof Refusal)return control;throw error}}function copiedText(editor){const init={clipboardData:new DataTransfer,bubbles:true,cancelable:true,composed:true};const copy=new ClipboardEvent(
"copy",init);editor.dispatchEvent(copy);const own=isInputOrTextArea(editor)?editor.value.slice(editor.selectionStart??0,
editor.selectionEnd??0):"";return(copy.clipboardData?.getData("text/plain")||own).replaceAll("\r\n","\n")}function paste(editor,text,html){
const clipboardData=new DataTransfer;clipboardData.setData("text/plain",text);if(html)clipboardData.setData("text/html",
html);const init={clipboardData,dataType:"text/plain",data:text,bubbles:true,cancelable:true,composed:true};const event=new ClipboardEvent(
"paste",init);let hasBubbled=false;const note=()=>hasBubbled=true;addEventListener("paste",note);editor.dispatchEvent(event);
removeEventListener("paste",note);return event.defaultPrevented||!hasBubbled}var SEPARATORS=/[\s\-‐–()/.,:_+']/g;var DECIMAL=/^-?\d+(\.\d+)?$/;var DECIMAL_WITH_COMMA=/^-?\d+,\d\d?$/;var LETTER=/\p{L}/u;
var LETTER_OR_DIGIT=/[\p{L}\p{N}]/u;var unmask=text=>text.normalize("NFC").replace(SEPARATORS,"").toLowerCase();function keepsText(typed,value,before){
if(joinsLines(typed,value)||addsClosers(typed,value))return false;if(normalizeWhiteSpace(value)===normalizeWhiteSpace(typed))
return true;if(DECIMAL_WITH_COMMA.test(typed))return keepsText(typed.replace(",","."),value,before);if(!typed.trim())return isCleared(
value,before);const[wanted,held]=[unmask(typed),unmask(value)];const comparison={typed,value,before,wanted,held};const isNumber2=DECIMAL.
test(typed);if(isNumber2&&hasStrayLetters(comparison))return false;if(isNumber2&&isSameAmount(comparison))return true;if(isNumber2&&
hasSignOrPoint(comparison))return false;if(!wanted||!held.includes(wanted)||losesPunctuation(comparison)||joinsWords(comparison))
return false;const extra=held.replace(wanted,"");if(!extra)return!(isNumber2&&hasDecimals(value));if(isNumber2&&makesAnotherNumber(
comparison,extra))return false;return!isLeftOver(comparison,extra)&&isMaskAffix(comparison,extra)}var joinsLines=(typed,value)=>linesOf(
typed).length>Math.max(linesOf(value).length,1);var PAIRS=["()","[]","{}",'""',"''","``"];var addsClosers=(typed,value)=>LETTER.
test(typed)&&PAIRS.some(([open2,close])=>typed.includes(open2)&&value.split(close).length>typed.split(close).length);function hasStrayLetters({
value,before}){if(/\d\P{N}*\p{L}\P{N}*\d/u.test(value))return true;const words=value.match(/\p{L}+/gu)??[];return words.
some(word=>word.length>MAX_UNIT_CHARACTERS&&!before.includes(word))}function isCleared(value,before){if(!LETTER_OR_DIGIT.
test(value))return true;return value!==before&&!/[\p{L}1-9]/u.test(value.replace(/^\+\d+/,""))}var GROUPED_NUMBER=/^-?(\d*|\d{1,3}(,\d{2,3})*,\d{3})(\.\d*)?$/;
function amountsOf(text){const digits=text.replace("−","-").replace(/[^\d.,-]/g,"");const swapped=digits.replace(/[.,]/g,
mark=>mark==="."?",":".");return[digits,swapped].filter(one=>GROUPED_NUMBER.test(one)&&/\d/.test(one)).map(one=>Number(one.
replaceAll(",","")))}var isSameAmount=({typed,value,wanted,held})=>amountsOf(value).includes(Number(typed))&&(!typed.startsWith(
"0")||held.includes(wanted));var hasSignOrPoint=({typed,value})=>/[.-]/.test(typed)||/^[\p{Sc}\s]*[-−]/u.test(value);function losesPunctuation({
typed,value}){if(!LETTER.test(typed))return false;return[...typed.replace(/[\s-]/g,"").matchAll(SEPARATORS)].some(([mark])=>!value.
includes(mark))}var wordCount=text=>text.split(SEPARATORS).filter(Boolean).length;var joinsWords=({typed,value})=>!/\d/.
test(typed)&&wordCount(value)<wordCount(typed);var hasDecimals=value=>/^\D*\d+[.,]\d\d?\D*$/.test(value);var MIN_PHONE_DIGITS=7;
function makesAnotherNumber({typed,value},extra){const isPadding=/^0+$/.test(extra)&&!/\d[.,]\d/.test(value);const mayBePhone=value.
includes("+")||typed.length>=MIN_PHONE_DIGITS;return/\d/.test(extra)&&!isPadding&&!mayBePhone}var MAX_UNIT_CHARACTERS=3;
function isLeftOver({typed,value,before,wanted,held},extra){if(!LETTER.test(extra))return false;if(/\d/.test(typed))return value===
before&&extra.length>MAX_UNIT_CHARACTERS;return value===before||!held.endsWith(wanted)}var MAX_AFFIX_CHARACTERS=8;function isMaskAffix({
before,wanted,held},extra){const old=unmask(before);const keepsOldText2=extra.includes(old)&&LETTER_OR_DIGIT.test(old)&&
!before.startsWith("+");if(keepsOldText2||extra.length>MAX_AFFIX_CHARACTERS)return false;const hasDigitsAfter=/\d$/.test(
wanted)&&new RegExp(`${wanted.replace(/\W/g,".")}\\d`).test(held);return!hasDigitsAfter}var linesOf=text=>text.split("\n").
map(normalizeWhiteSpace).filter(Boolean);function showsEndOf(typed,drawn){const[typedLines,drawnLines]=[linesOf(typed),linesOf(
drawn)];if(drawnLines.length<=1||drawnLines.at(-1)!==typedLines.at(-1))return false;let next=0;for(const line of drawnLines){
const index=typedLines.indexOf(line,next);if(index<0)return false;next=index+1}return true}var squash=text=>text.replace(/[\s\u200b\ufeff\u00ad]/g,"");var keepsOldText=(before,now)=>/\p{L}/u.test(now)&&squash(before).
includes(squash(now));var endsIn=(shown,text)=>squash(text)!==""&&squash(shown).endsWith(squash(text));function isIndentedOtherwise(line,shownLines){
const twins=shownLines.filter(shown=>shown.trim()===line.trim());return!line.includes("	")&&twins.length>0&&twins.every(
twin=>twin.search(/\S/)!==line.search(/\S/))}function judgeDisplay(typed,shown,rest3){const lines=typed.split("\n").filter(
squash);const all=squash(shown);if(lines.length&&all===squash(rest3))return"unchanged";const shownLines=shown.split("\n");
const hasOldText=/\p{L}/u.test(rest3)&&all.includes(squash(rest3));if(addsClosers(typed+rest3,shown)&&addsClosers(typed,
shown))return"altered";if(lines.some(line=>isIndentedOtherwise(line,shownLines)))return"altered";const isJoined=lines.some(
(line,index)=>index>0&&shown.includes(lines[index-1]+line));if(isJoined)return"altered";const isShown3=lines.map(line=>all.
includes(squash(line)));if(isShown3.every(Boolean))return hasOldText?"added":"whole";return isShown3.at(-1)?"part":"alte\
red"}function holdsAsTyped(typed,value){const fold=text=>text.replace(/\s+/g," ");return fold(` ${value} `).includes(fold(typed))&&
linesOf(value).join("\n").includes(linesOf(typed).join("\n"))}function fieldKeepsSplice(typed,value,before,split){if(!split)
return value!==before&&value.includes(typed);const wanted=split.head+typed+split.tail;return value===wanted||value!==before&&
keepsText(wanted,value,before)}var editorKeepsSplice=(typed,value,{head,tail})=>squash(value)===squash(head+typed+tail)&&
holdsAsTyped(typed,value);function lineKeepsSplice(typed,was,now){if(!now||now.selected)return false;const lastLine=text=>squash(
linesOf(text).at(-1)??"");const firstLine=text=>squash(linesOf(text)[0]??"");return lastLine(now.head)===lastLine(was.head+
typed)&&firstLine(now.tail)===firstLine(was.tail)}function judgeInsertion(typed,shown,before,wasPasted){if(shown===before)
return"unchanged";if(!wasPasted&&addsClosers(typed+before,shown))return"altered";const all=squash(shown);const isShown3=linesOf(
typed).map(line=>all.includes(squash(line)));if(isShown3.every(Boolean))return"whole";return isShown3.at(-1)?"part":"alt\
ered"}var painting={};var lastTyped=new WeakMap;function shownText(){const{sink,face}=painting;if(face instanceof HTMLElement)
return face.innerText.replaceAll(" "," ");return isInputOrTextArea(sink)?sink.value:""}function isReadable(){const{face}=painting;
return face!==null&&![face,...queryDeep(face)].some(part=>part instanceof HTMLCanvasElement)}function forgetEnteredLine(event){
if(event instanceof KeyboardEvent&&event.key==="Enter")lastTyped.delete(event.target)}function startPainting({node,ms,lines,
mode}){const sink=elementOf(node);const isOneLine=sink.matches("input, [aria-multiline=false]");if(lines>1&&isOneLine)throw new Refusal(
"value_rejected","would run each line as it came; type one line, then press Enter");const face=faceOf(sink);takeFocus(sink);
sink.addEventListener("keydown",forgetEnteredLine,true);painting={sink,face,before:"",rest:"",mode};painting.before=shownText();
arm("keys",sink,{ms});return{mac:isMac(),one_line:isOneLine}}function leftOnLine(){const rest3=painting.rest=shownText();
if(rest3!==painting.before&&!keepsOldText(painting.before,rest3))return null;const earlier=lastTyped.get(painting.sink)??
"";const{length}=[...earlier];if(endsIn(rest3,earlier))return length;if(endsIn(painting.before,earlier))return length-1;
return isReadable()||earlier.includes("\n")?0:length}function offerPaste({text}){const{sink}=painting;painting.rest=shownText();
if(!text||focusedElement()!==sink)return false;painting.wasSelected=painting.mode==="insert"&&copiedText(sink)===text;painting.
wasPasted=paste(sink,text)||shownText()!==painting.rest;return painting.wasPasted}var QUOTED_CHARACTERS4=120;function readDisplay({
text}){const{sink,face,rest:rest3,mode,wasPasted=false,wasSelected}=painting;if(disarm()?.interceptor!==void 0)throw new Refusal(
"value_rejected","lost the focus, and the rest of the text was held back; take a snapshot");lastTyped.set(sink,mode==="r\
eplace"?text:(lastTyped.get(sink)??"")+text);const shown=shownText();const verdict=mode==="replace"?judgeDisplay(text,shown,
rest3):judgeInsertion(text,shown,rest3,wasPasted);if(verdict==="unchanged"&&wasSelected)return{echoed:true};if(verdict===
"whole"&&(face||text))return{echoed:true};if(verdict==="added")return{echoed:true,note:"keeps what it showed before, as \
a terminal does; the text went in at its caret"};if(verdict==="part")return{echoed:true,note:"shows the end of the text;\
 the rest is not drawn, so it was not read back"};if(!isReadable()&&verdict!=="altered")return{echoed:false,note:"got th\
e keys, but has no text to read back; look with vision before going on"};if(verdict==="unchanged"&&!text.trim())return{echoed:true,
note:"shows no change in its text"};if(verdict==="unchanged")throw new Refusal("value_rejected","got the keys and shows \
no change: it is read-only, or hides what is typed; look before typing again");const quoted2=truncate(normalizeWhiteSpace(
shown),QUOTED_CHARACTERS4);throw new Refusal("value_rejected",`changed the text, its brackets or its indentation, and sh\
ows "${quoted2}"; take a snapshot`)}var ENDS_IN_WORD=/[\p{L}\p{N}_]$/u;var STARTS_WITH_WORD=/^[\p{L}\p{N}_]/u;var cutsWord=(text,at)=>ENDS_IN_WORD.test(text.
slice(Math.max(at-2,0),at))&&STARTS_WITH_WORD.test(text.slice(at,at+2));function occurrencesOf(text,wanted,ignoresCase=false){
const parts=wanted.replaceAll("\r\n","\n").split(/(\s+)/).filter(Boolean);const pattern=parts.map((part,index)=>{if(part.
trim())return escapeRegExp(part);if(index>0&&index<parts.length-1)return"\\s+";return part.replace(/[^\n]/g,"[^\\S\\n]")});
return[...text.matchAll(new RegExp(pattern.join(""),ignoresCase?"gi":"g"))].map(({index,0:found})=>{const end=index+found.
length;return{start:index,end,isWord:!cutsWord(text,index)&&!cutsWord(text,end)}})}var QUOTED_CHARACTERS5=60;function chooseOccurrence(found,wanted,nth){
const words=found.filter(({isWord})=>isWord);const chosen=nth?found[nth-1]:[found,words].find(some=>some.length===1)?.[0];
if(chosen)return chosen;const quoted2=`"${truncate(normalizeWhiteSpace(wanted),QUOTED_CHARACTERS5)}"`;if(!found.length)throw new Refusal(
"target_not_found",`does not hold ${quoted2}; give the text as it is written`);if(nth)throw new Refusal("target_not_foun\
d",`holds ${quoted2} fewer than ${nth} times; nth is at most ${found.length}`);throw new Refusal("target_ambiguous",`hol\
ds ${quoted2} ${found.length} times; give nth, or more of the text`)}var caretStepsIn=text=>[...new Intl.Segmenter().segment(
text)].length;var MIN_SPACER_HEIGHT=200;function mayHoldUndrawnLines(editor){if(!isEditingHost(editor))return false;if(parseFloat(getComputedStyle(
editor).paddingTop)>MIN_SPACER_HEIGHT)return true;const leastHeight=child=>child.matches("div:read-only")?0:MIN_SPACER_HEIGHT;
return[...editor.children].some(child=>!child.hasChildNodes()&&child.clientHeight>leastHeight(child))}var KEY_CODES={PageUp:33,
PageDown:34,End:35,Home:36,ArrowLeft:37,ArrowUp:38,ArrowRight:39,ArrowDown:40,a:65};function press(editor,key,modifiers){
const names={key,code:key==="a"?"KeyA":key,keyCode:KEY_CODES[key],which:KEY_CODES[key]};const init={...names,...modifiers,
bubbles:true,cancelable:true,composed:true};const wasHandled=!editor.dispatchEvent(new KeyboardEvent("keydown",init));editor.
dispatchEvent(new KeyboardEvent("keyup",init));return wasHandled}var command=()=>isMac()?{metaKey:true}:{ctrlKey:true};var moveToStart=editor=>press(
editor,isMac()?"ArrowUp":"Home",command());var moveToEnd=editor=>press(editor,isMac()?"ArrowDown":"End",command());function wholeTextOf(editor){
if(!press(editor,"a",command()))return null;const text=copiedText(editor);if(text&&moveToStart(editor))return text;if(!press(
editor,"ArrowLeft")&&isEditingHost(editor))getSelection()?.collapseToStart();return null}var lineBreaksIn=text=>text.split(
"\n").length-1;var STRIDES=[{back:"PageUp",forth:"PageDown",measure:lineBreaksIn},{back:"ArrowUp",forth:"ArrowDown",measure:lineBreaksIn},
{back:"ArrowLeft",forth:"ArrowRight",measure:caretStepsIn}];var MAX_CORRECTIONS=40;var MAX_BUSY_MS=50;var MIN_PAGED_LINES=100;
async function extend(editor,text,{from,to,deadline}){let[at,rested]=[from,performance.now()];const isFar=lineBreaksIn(text.
slice(from,to))>MIN_PAGED_LINES;for(const{back,forth,measure:measure2}of STRIDES.slice(isFar?0:1)){let stride=0;for(let round=0;round<
MAX_CORRECTIONS&&at!==to;round++){const distance=measure2(text.slice(Math.min(at,to),Math.max(at,to)));const presses=stride?
Math.floor(distance/stride):Math.min(distance,1);if(!presses)break;for(let count=0;count<presses;count++){if(performance.
now()>deadline)return false;if(performance.now()>rested+MAX_BUSY_MS)rested=await nextFrame().then(()=>performance.now());
press(editor,at<to?forth:back,{shiftKey:true})}const reached=from+copiedText(editor).length;if(reached===at)break;const covered=measure2(
text.slice(Math.min(at,reached),Math.max(at,reached)));[at,stride]=[reached,Math.max(covered/presses,1)]}}return at===to}
async function steerTo(editor,text,{start,end},ms){const deadline=performance.now()+ms;const isAtStart=await extend(editor,
text,{from:0,to:start,deadline});if(isAtStart&&start>0)press(editor,"ArrowRight");const isAtEnd=isAtStart&&await extend(
editor,text,{from:start,to:end,deadline});if(isAtEnd&&copiedText(editor)===text.slice(start,end))return true;moveToStart(
editor);return false}var DRAWN_CHARACTERS=/[^\u200b\ufeff\u00ad]+/g;var TextMap=class{text="";runs=[];constructor(root){this.#addContent(root,
getComputedStyle(root),root instanceof HTMLElement&&root.isContentEditable)}#addContent(element,style,isEditor){for(const child of renderedChildrenOf(
element,style)){if(child instanceof Text&&style.visibility==="visible"){for(const{index,0:part}of child.data.matchAll(DRAWN_CHARACTERS))
this.#addRun(child,index,part)}if(!(child instanceof Element)||UNRENDERED.has(child.localName)||isEditor&&isDecoration(child))
continue;const own=getComputedStyle(child);if(own.display==="none"||child instanceof HTMLSelectElement)continue;const isField=isInputOrTextArea(
child);const breaksLine=isField||child.localName==="br"||!/^(inline|contents)/.test(own.display);if(breaksLine)this.#breakLine();
if(!isField)this.#addContent(child,own,child instanceof HTMLElement&&child.isContentEditable);else if(child.selectionStart!==
null&&!isPassword(child)&&isVisible(child))this.#addRun(child,0,child.value);if(breaksLine)this.#breakLine()}}#addRun(node,offset,part){
this.runs.push({node,offset,start:this.text.length,end:this.text.length+part.length});this.text+=part}#breakLine(){if(this.
runs.at(-1)?.end===this.text.length)this.text+="\n"}runsOf({start,end}){return this.runs.filter(run=>run.end>start&&run.
start<end)}endsOf(part){const runs=this.runsOf(part);const[first,last]=[runs[0],runs[runs.length-1]];const from=first.offset+
Math.max(part.start-first.start,0);return[first.node,from,last.node,last.offset+Math.min(part.end,last.end)-last.start]}placeOf(node,offset){
const own=this.runs.findLast(run=>run.node===node&&run.offset<=offset);if(own)return Math.min(own.start+offset-own.offset,
own.end);const point=document.createRange();point.setStart(node,offset);const root=node.getRootNode();const next=this.runs.
find(run=>run.node.getRootNode()===root&&point.comparePoint(run.node,run.offset)>=0);return next?.start??this.text.length}};function selectionIn(element){const[selection,root]=[getSelection(),element.getRootNode()];if(!selection?.rangeCount)return null;
const isInShadow=root instanceof ShadowRoot&&"getComposedRanges"in selection;const range=isInShadow?selection.getComposedRanges(
{shadowRoots:[root]})[0]:selection.getRangeAt(0);const isInside=node=>contains(element,node instanceof Element?node:parentOf(
node));return range&&isInside(range.startContainer)&&isInside(range.endContainer)?range:null}function splitAtSelection(field){
const split=(text,start2,end)=>({head:text.slice(0,start2),selected:text.slice(start2,end),tail:text.slice(end)});if(isInputOrTextArea(
field)){const{value,selectionStart,selectionEnd}=field;return selectionStart===null||selectionEnd===null?null:split(value,
selectionStart,selectionEnd)}const range=selectionIn(field);if(!range)return null;const map=new TextMap(field);const start=map.
placeOf(range.startContainer,range.startOffset);return split(map.text,start,map.placeOf(range.endContainer,range.endOffset))}
async function placeCaretAtEnd(editor){await nextFrame();if(!(mayHoldUndrawnLines(editor)&&moveToEnd(editor))){getSelection()?.
selectAllChildren(editor);getSelection()?.collapseToEnd();getSelection()?.modify("move","forward","lineboundary")}await nextFrame()}var selected={isKept:()=>false};function shownOccurrences(root,text){const map=new TextMap(root);const exact=occurrencesOf(
map.text,text);const found=exact.length||isEditingHost(root)?exact:occurrencesOf(map.text,text,true);return found.flatMap(
occurrence=>{const elements=map.runsOf(occurrence).flatMap(({node})=>node instanceof Text?parentOf(node)??[]:node);const holder=closest(
elements[0]??null,outer=>elements.every(element=>contains(outer,element)));const leavesField=elements.length>1&&elements.
some(isInputOrTextArea);if(!holder||leavesField||!isVisible(holder))return[];const isExact=found===exact;const isEditable=holder.
matches(":read-write");return isExact||!isEditable?{...occurrence,holder,ends:map.endsOf(occurrence)}:[]})}var countText=({
text})=>document.body?shownOccurrences(document.body,text).length:0;function locateText({node,text,nth}){const scope=node?
elementOf(node):document.body;if(isFrame(scope))throw new Refusal("not_editable","is a frame; name the editor or another\
 element in it, or none");const found=shownOccurrences(scope,text);const chosen=chooseOccurrence(found,text,nth);const sink=chosen.
holder.matches(":read-write")?null:sinkBehind(chosen.holder);const holder=sink??closest(chosen.holder,isEditingHost)??chosen.
holder;if(sink||mayHoldUndrawnLines(holder))return{node:numberOf(holder),nth:null};return{node:numberOf(holder),nth:found.
filter(other=>contains(holder,other.holder)).indexOf(chosen)+1}}function selectInField(field,{text,nth}){const{start,end}=chooseOccurrence(
occurrencesOf(field.value,text),text,nth);const part=field.value.slice(start,end);takeFocus(field);if(field.selectionStart===
null){field.select();const isTold=String(getSelection())!=="";selected={isKept:()=>field===focusedElement()&&(!isTold||String(
getSelection())===part)};return{skip:caretStepsIn(field.value.slice(0,start)),take:caretStepsIn(part)}}const restore=()=>field.
setSelectionRange(start,end);const isKept2=()=>field===focusedElement()&&field.selectionStart===start&&splitAtSelection(
field)?.selected===part;selected={isKept:isKept2,restore};restore();return null}async function selectInDocument(holder,{
text,nth}){const find2=()=>chooseOccurrence(shownOccurrences(holder,text),text,nth);find2();if(isEditingHost(holder)){takeFocus(
holder);await nextFrame()}else{const focused=focusedElement();if(focused instanceof HTMLElement&&!contains(focused,holder))
focused.blur();window.focus()}const restore=()=>getSelection()?.setBaseAndExtent(...find2().ends);const isKept2=()=>selectionIn(
holder)!==null&&squash(splitAtSelection(holder)?.selected??"").toLowerCase()===squash(text).toLowerCase();selected={isKept:isKept2,
restore};find2().holder.scrollIntoView({block:"nearest",inline:"nearest",behavior:"instant"});restore();return null}async function selectBySteering(editor,{
text,nth},ms){takeFocus(editor);await nextFrame();const whole=wholeTextOf(editor);if(whole===null)return false;try{const part=chooseOccurrence(
occurrencesOf(whole,text),text,nth);selected={isKept:()=>copiedText(editor)===whole.slice(part.start,part.end)};if(await steerTo(
editor,whole,part,ms))return true;throw new Refusal("value_rejected","holds the text, but its caret did not get there; u\
nfold it, or allow more time")}catch(error){if(error instanceof Refusal)error.detail+=". Its caret is now at the start";
await nextFrame();throw error}}async function selectText({node,ms,...wanted}){const element=elementOf(node);if(isPassword(
element))throw new Refusal("not_editable","holds a password, which is not searched; type it anew");const isPainted=isSink(
element);if((isPainted||mayHoldUndrawnLines(element))&&await selectBySteering(element,wanted,ms))return null;if(isInputOrTextArea(
element)&&(!isPainted||element.value))return selectInField(element,wanted);if(isPainted)throw new Refusal("not_editable",
"is empty, or does not tell its text; drag over it with mouse");return selectInDocument(element,wanted)}async function checkSelected(){
if(!selected.isKept()&&selected.restore){selected.restore();await nextFrame()}if(selected.isKept())return null;throw new Refusal(
"value_rejected","did not keep the selection; take a snapshot, or drag over the text with mouse")}var isOneBlock=editor=>[...editor.children].every(child=>isInlineFlow(getComputedStyle(child).display));function selectOnBackspace(block3){
getSelection()?.collapse(block3,block3.childNodes.length);return event=>{const isBackspace=event instanceof KeyboardEvent&&
event.type==="keydown"&&event.key==="Backspace";if(isBackspace)getSelection()?.selectAllChildren(block3)}}function markupOf(text){
const paragraphs=text.split(/\n{2,}/).map((lines,_,all)=>{const paragraph=document.createElement(all.length>1?"p":"span");
paragraph.innerText=lines;return paragraph.outerHTML});return paragraphs.join("")}var MAX_BLOCK_LEVELS=4;function regionAround(block3){
let region=block3;for(let level=0;level<MAX_BLOCK_LEVELS&&region!==document.body;level++)region=parentOf(region)??region;
return region}async function pasteIntoBlock(block3,text){const region=regionAround(block3);const shown=()=>linesOf(editorText(
region)).join("\n");const timesIn=whole=>whole.split(linesOf(text).join("\n")).length;const before=shown();if(paste(block3,
text,markupOf(text)))await nextFrame();if(block3.isConnected&&shown()===before)return null;return()=>timesIn(shown())>timesIn(
before)}var typing=null;var textOf=field=>isInputOrTextArea(field)?field.value:editorText(field);var MAX_BOX_LENGTH=4;var MAX_GROUP_LEVELS=3;
function isSplitBox(element){if(!(element instanceof HTMLInputElement))return false;return element.maxLength>0&&element.
maxLength<=MAX_BOX_LENGTH||element.autocomplete==="one-time-code"}function boxesAfter(field){let group=isSplitBox(field)?
parentOf(field):null;for(let level=0;group&&level<MAX_GROUP_LEVELS;level++,group=parentOf(group)){const inputs=queryDeep(
group,"input:not([type=hidden])");if(inputs.length<=1)continue;const later=inputs.slice(inputs.indexOf(field)+1);const end=later.
findIndex(input=>!isSplitBox(input));return end<0?later:later.slice(0,end)}return[]}function isReplacement(focused,{field,
name}){if(field.isConnected||!(name||field.id))return false;return focused.localName===field.localName&&focused.id===field.
id&&nameOf(focused)===name}function followFocus(focused){if(!typing||!focused)return false;const{field,boxes}=typing;if(isReplacement(
focused,typing)){typing.field=focused}else if(focused===boxesAfter(field)[boxes.length]&&focused instanceof HTMLInputElement){
boxes.push(focused);focused.select()}const follows=focused===typing.field||focused===boxes.at(-1);if(follows)intendFocus(
focused);return follows}function reselectOnFirstKey(select){let isFirst=true;return({type})=>{if(isFirst&&type!=="input")
select();isFirst=false}}function selectFor(field,mode){const{selectionStart,selectionEnd}=field;const select=()=>{if(mode===
"replace"||mode==="append"&&selectionStart===null)field.select();else if(mode==="append")field.setSelectionRange(field.value.
length,field.value.length);else if(selectionStart!==null)field.setSelectionRange(selectionStart,selectionEnd)};select();
return select}function isEmpty(field,text){if(text.replace("\n",""))return false;const holdsBadInput=field instanceof HTMLInputElement&&
field.validity.badInput;return!holdsBadInput&&!field.querySelector("img")}async function startTyping({node,ms,length,mode}){
const field=elementOf(node);const hadFocus=field===focusedElement();takeFocus(field);if(isReadOnly(field))throw new Refusal(
"not_editable","is read-only; if it opens a picker, click it");const isNative=isInputOrTextArea(field);const select=isNative?
selectFor(field,mode):()=>{};if(!isNative&&mode==="replace")getSelection()?.selectAllChildren(field);if(!isNative&&mode===
"insert"&&!hadFocus)await nextFrame();if(!isNative&&mode!=="replace"&&(mode==="append"||!selectionIn(field)))await placeCaretAtEnd(
field);const before=textOf(field);const needsArrow=isNative&&mode==="append"&&field.selectionStart===null;const split=needsArrow?
{head:before,selected:"",tail:""}:mode==="replace"?null:splitAtSelection(field);typing={field,name:nameOf(field),before,
boxes:[],mode,split};const isBlock=!isNative&&isOneBlock(field);const clearsBlock=isBlock&&mode==="replace"&&!isEmpty(field,
before);const onFieldEvent=clearsBlock?selectOnBackspace(field):reselectOnFirstKey(select);arm("keys",field,{ms,followFocus,
onFieldEvent});const overflowsBox=length>Math.max(1,Number(field.getAttribute("maxlength")));const hasSelection=isNative?
(split?.selected??String(getSelection()))!=="":!selectionIn(field)?.collapsed;return{empty:mode==="replace"?isEmpty(field,
before):!hasSelection,split:overflowsBox&&boxesAfter(field).length>0,mac:isMac(),needs_arrow:needsArrow,is_block:isBlock,
is_code:!isNative&&(mayHoldUndrawnLines(field)||getComputedStyle(field).fontFamily.includes("monospace"))}}async function pasteAtCaret({
text}){if(typing?.field!==focusedElement())return false;if(!text.includes("\n")||!isOneBlock(typing.field))return paste(
typing.field,text);typing.showsPaste=await pasteIntoBlock(typing.field,text);return typing.showsPaste!==null}function heldText({
field,boxes,split},typed){const length=(split?.head.length??0)+typed.length;const value=[field,...boxes].map(textOf).join(
"");const isCompleted=field instanceof HTMLInputElement&&!split?.tail&&field.selectionStart===length&&field.selectionEnd===
value.length;return isCompleted?value.slice(0,length):value}function whyRejected({field,interceptor,split},typed){if(interceptor!==
void 0){return`the focus moved to ${interceptor?describe(interceptor):"something else"}, and the rest was held back`}const limit=isInputOrTextArea(
field)?field.maxLength:-1;if(limit>=0&&(split?split.head+typed+split.tail:typed).length>limit)return`it takes at most ${limit}\
 characters`;return"the page dropped or changed the text"}function isKept({field,before,mode,split},typed,value){if(isPassword(
field))return value===(split?split.head+typed+split.tail:typed);if(mode==="replace")return keepsText(typed,value,before)||
mayHoldUndrawnLines(field)&&showsEndOf(typed,value);if(isInputOrTextArea(field)||!split)return fieldKeepsSplice(typed,value,
before,split);if(editorKeepsSplice(typed,new TextMap(field).text,split))return true;return mayHoldUndrawnLines(field)&&lineKeepsSplice(
typed,split,splitAtSelection(field))}var QUOTED_CHARACTERS6=80;function readBack({text,settled}){if(!typing)return false;
if(!typing.field.isConnected)followFocus(focusedElement());if(!settled)typing.interceptor=disarm()?.interceptor;const{field,
before}=typing;if(typing.showsPaste?.())return true;if(settled&&(!field.isConnected||!field.checkVisibility()))return false;
const value=heldText(typing,text);noteTyped(field,before);if(isKept(typing,text,value))return true;const what=isPassword(
field)?"did not keep the text":`holds "${truncate(value,QUOTED_CHARACTERS6)}"`;throw new Refusal("value_rejected",`${what}\
: ${whyRejected(typing,text)}; type what the field accepts`)}async function showPath({node,path}){const element=elementOf(node);const misses=()=>path.map(at=>elementAt(...pointIn(boundsOf(
element),at))).filter(hit=>!receivesHit(element,hit));if(!misses().length)return;element.scrollIntoView({block:"center",
inline:"center",behavior:"instant"});await nextFrame();const[miss]=misses();if(miss===null)throw new Refusal("target_hid\
den","is larger than the screen; draw a shorter path, or enlarge the viewport");if(miss)throw occlusionRefusal(element,miss)}
var lastDragOver=null;var noteDragOver=event=>lastDragOver=event;function watchDrop(){lastDragOver=null;addEventListener(
"dragover",noteDragOver,true);return null}function acceptsDrop(){removeEventListener("dragover",noteDragOver,true);if(!lastDragOver)
return null;const{defaultPrevented,target}=lastDragOver;return defaultPrevented||target instanceof Element&&target.matches(
":read-write")}var wasDropTaken=false;function keepPage(event){const[target]=event.composedPath();wasDropTaken=event.defaultPrevented||
target instanceof Element&&target.matches("[type=file], :read-write");if(!wasDropTaken)event.preventDefault()}var noteDrop=()=>wasDropTaken=
true;function watchFileDrop(){wasDropTaken=false;addEventListener("drop",noteDrop,true);addEventListener("drop",keepPage);
return watchDrop()}function tookFileDrop(){removeEventListener("drop",noteDrop,true);removeEventListener("drop",keepPage);
return wasDropTaken}var plan={};var ITEMS="[draggable=true], li, tr, [role=listitem], [role=row], [role=option], [role=treeitem], [role=tab]";
var SAME_PIXELS=3;var PAST_MIDDLE_SHARE=.12;var APPROACH_PIXELS=12;var MIDDLE=.5;function areAlike(item,other){if(item.localName!==
other.localName||item.classList[0]!==other.classList[0])return false;const[one,two]=[boundsOf(item),boundsOf(other)];const isSameSize=Math.
min(Math.abs(one.width-two.width),Math.abs(one.height-two.height))<SAME_PIXELS;return isSameSize&&!contains(other,item)}
function pastMiddle(item,peer){const[from,to]=[boundsOf(item),boundsOf(peer)];const along=distance=>MIDDLE+(Math.abs(distance)<
SAME_PIXELS?0:Math.sign(distance)*PAST_MIDDLE_SHARE);return[along(to.left-from.left),along(to.top-from.top)]}var pointAt=(box,[
x,y])=>[box.left+box.width*x,box.top+box.height*y];function unlessStale(node){try{return elementOf(node)}catch(error){if(error instanceof
Refusal)return null;throw error}}async function planDrop({node,point,source}){const destination=elementOf(node);const handle=source?
unlessStale(source):null;const item=closest(handle,outer=>outer.matches(ITEMS))??handle;const peer=item&&!point?closest(
destination,outer=>areAlike(item,outer)):null;const isOneList=item!==null&&peer!==null&&parentOf(peer)===parentOf(item);
const origin=item&&{parent:parentOf(item),box:pageBoxOf(item)};const content=destination.innerHTML.length;plan={destination,
exact:point&&[point[0]+scrollX,point[1]+scrollY],at:[MIDDLE,MIDDLE],item,peer,origin,places:placesAround(item),content};
if(point)return false;const box=boundsOf(destination);const isUnderItem=item!==null&&contains(item,elementAt(...pointAt(
box,plan.at)));if(isOneList&&receivesHit(peer,elementAt(...pointAt(boundsOf(peer),plan.at)))&&isInList(item)){Object.assign(
plan,{destination:peer,at:pastMiddle(item,peer),content:peer.innerHTML.length})}else if(!isUnderItem&&box.width&&box.height){
const{points}=await aimAt({node,at:null,point:null,attempt:0,lastTry:true,reveal:false});const now=boundsOf(destination);
plan.at=[(points[0][0]-now.left)/now.width,(points[0][1]-now.top)/now.height]}return isOneList}var isInList=item=>item.matches(
ITEMS)||!(item instanceof SVGElement||getComputedStyle(item).position==="absolute");function pageBoxOf(element){const{left,
top:top2,width,height}=boundsOf(element);return new DOMRect(left+scrollX,top2+scrollY,width,height)}var neighboursOf=element=>[
element.previousElementSibling,element.nextElementSibling];function placesAround(element){if(!element)return[];const parent=parentOf(
element);return[{element,parent,neighbours:neighboursOf(element),box:pageBoxOf(element)},...placesAround(parent)]}function noteWhatMoved(){
const moved=plan.places.find(({element,parent:parent2,neighbours})=>parentOf(element)!==parent2||neighboursOf(element).every(
(now,side)=>now!==neighbours[side]));if(!moved?.element.isConnected||moved.element===plan.item||contains(moved.element,plan.
destination))return;const{element:item,parent,box}=moved;Object.assign(plan,{item,origin:{parent,box},peer:closest(plan.
destination,outer=>areAlike(item,outer))})}function isInView(point){const root=plan.destination.getRootNode();return root.
elementsFromPoint(...point).some(hit=>contains(plan.destination,hit))}function currentPoint(){const{destination,exact,at}=plan;
if(exact)return[exact[0]-scrollX,exact[1]-scrollY];if(!destination.isConnected||!destination.checkVisibility())throw new Refusal(
"target_hidden","went away once the drag began; take a snapshot");if(!isInView(pointAt(boundsOf(destination),at))||window!==
top){destination.scrollIntoView({block:"nearest",inline:"nearest",behavior:"instant"});if(!isInView(pointAt(boundsOf(destination),
at)))destination.scrollIntoView({block:"center",behavior:"instant"})}const point=pointAt(boundsOf(destination),at);if(elementAt(
...point))return point;const{left,top:upper,width,height}=clipToViewport(boundsOf(destination),innerWidth,innerHeight);return[
left+width/2,upper+height/2]}function dropPoints(){const point=plan.point=currentPoint();if(!elementAt(...point))throw new Refusal(
"target_hidden","is off screen once the dragged element is in view; scroll until both show");const from=plan.item?.isConnected?
pointAt(boundsOf(plan.item),[MIDDLE,MIDDLE]):[0,0];const{width,height}=boundsOf(plan.destination);const reach=[width,height].
map(side=>Math.min(APPROACH_PIXELS,side*PAST_MIDDLE_SHARE*2));const entry=point.map((to,axis)=>to+Math.max(-reach[axis],
Math.min(reach[axis],from[axis]-to)));return{points:[elementAt(entry[0],entry[1])?entry:point,point]}}var MAX_ROOM_SHARE=1.5;
function hasPeerGivenWay(point,[x,y]){const{peer,origin}=plan;if(!peer||!origin)return false;const{width,height}=origin.
box;if(Math.abs(x)<=width*MAX_ROOM_SHARE&&Math.abs(y)<=height*MAX_ROOM_SHARE)return true;return[...parentOf(peer)?.children??
[]].some(other=>containsPoint(boundsOf(other),...point))}function hasDropShifted(){noteWhatMoved();const{destination,exact,
at,item,point}=plan;plan.carriedInto=item&&parentOf(item);if(exact||!point||!destination.isConnected||!destination.checkVisibility())
return false;const[x,y]=pointAt(boundsOf(destination),at);return!containsPoint(boundsOf(destination),...point)&&!hasPeerGivenWay(
point,[x-point[0],y-point[1]])}function dropOutcome(){const{destination,item,origin,content,point,carriedInto}=plan;if(!item?.
isConnected||!origin||!point||!destination.isConnected)return null;const parent=parentOf(item);if(parent===origin.parent){
const isUnmoved=centreShift(origin.box,pageBoxOf(item))<1&&destination.innerHTML.length===content;return isUnmoved?"was \
let go there, but is where it was; read the page to see whether the drop did anything":null}const shared=closest(destination,
outer=>contains(outer,item));const isWithDestination=shared===destination||shared===parent||!shared||!contains(shared,origin.
parent);if(!parent||isWithDestination||containsPoint(boundsOf(parent),...point))return null;if(overlaps(boundsOf(item),boundsOf(
destination)))return null;const detail=`ended in ${describe(parent)}, away from the place that was named; take a snapsho\
t`;if(parent===carriedInto)throw new Refusal("value_rejected",detail);return detail}var isFileInput=element=>element instanceof HTMLInputElement&&element.type==="file";function fileInputFor(element){const label=closest(
element,outer=>outer instanceof HTMLLabelElement);const labelled=label instanceof HTMLLabelElement?label.control:null;const inner=queryDeep(
element).filter(isFileInput);return[element,labelled,inner.length===1?inner[0]:null].find(isFileInput)}function uploadRoute({
node,names}){const element=elementOf(node);const input=fileInputFor(element);clickedInput=null;if(!input)addEventListener(
"click",noteClickedInput,true);if(!input)return{input:null,button:closest(element,outer=>outer.matches("button, a[href],\
 input, summary"))!==null};checkEnabled(input);checkNotInert(element);if(input!==element)checkNotMarkedInert(input);if(names.
length>1&&!input.multiple)throw new Refusal("value_rejected","takes one file at a time; upload them one by one");return{
input:numberOf(input),button:false,note:checkFilesFor(input,names)}}var clickedInput=null;function noteClickedInput(event){
const[target]=event.composedPath();if(target instanceof Element&&isFileInput(target))clickedInput=target}var checkChooser=({
names})=>clickedInput&&checkFilesFor(clickedInput,names);function checkFilesFor(input,names){if(input.webkitdirectory)throw new Refusal(
"value_rejected","takes a whole folder, and only files can be given; look for a field for files");const excluded=names.filter(
name=>isExcluded(name,input.accept));if(!excluded.length)return null;return`asks for ${input.accept}, which ${excluded.join(
", ")} is not; it was given all the same, so see whether the page took it`}var mimeTypeOf=name=>MIME_TYPES.get(name.split(
".").at(-1)?.toLowerCase()??"");function isExcluded(name,accept){const type=mimeTypeOf(name);const wanted=accept.toLowerCase().
match(/[^\s,]*[./][^\s,]+/g)??[];const admits=one=>one.startsWith(".")?name.toLowerCase().endsWith(one):!type||type.startsWith(
one.replace(/\*.*/,""));return wanted.length>0&&!wanted.some(admits)}var MIME_TYPES=new Map([["png","image/png"],["jpg",
"image/jpeg"],["jpeg","image/jpeg"],["gif","image/gif"],["webp","image/webp"],["pdf","application/pdf"],["txt","text/pla\
in"],["csv","text/csv"],["json","application/json"],["zip","application/zip"]]);function dataTransferOf(files){const transfer=new DataTransfer;
for(const{name,base64}of files){transfer.items.add(new File([decodeBase64(base64)],name,{type:mimeTypeOf(name)}))}return transfer}
function giveFiles(input,files){input.files=dataTransferOf(files).files;dispatchInputAndChange(input);return null}var MAX_DROP_LAYERS=3;
async function dropFiles({node,files}){const{element,points}=await aimAt({node,at:null,point:null,attempt:0,lastTry:true,
reveal:false});const[clientX,clientY]=points[0];const init={dataTransfer:dataTransferOf(files),clientX,clientY,bubbles:true,
cancelable:true,composed:true};let target=elementAt(clientX,clientY)??element;const dispatch=type=>target.dispatchEvent(
new DragEvent(type,init));let accepts;for(let layer=1;;layer++){dispatch("dragenter");accepts=!dispatch("dragover");await nextFrame();
const front=elementAt(clientX,clientY)??target;if(front===target||layer===MAX_DROP_LAYERS)break;target=front}dispatch(accepts?
"drop":"dragleave");return accepts}async function aim(request){const option=request.picks?elementOf(request.node):null;const select=option instanceof HTMLOptionElement&&
option.closest("select");if(select)return{points:[],list:numberOf(select)};const{element,points}=await aimAt(request);if(request.
guard){noteUsed(element);arm("pointer",element,{...request.guard,checkPress:pressCheckFor(request,element,points)})}const{
left,top:top2,width,height}=element.getBoundingClientRect();return{points,box:[left,top2,width,height],stir:stirPointFor(
element)}}function pressCheckFor({node,at,point},element,points){const expectedControls=points.map(sample=>innerControlAt(
element,elementAt(...sample)));return hit=>{elementOf(node);if(isDisabled(element))throw new Refusal("target_disabled","\
is switched off as the pointer arrives");const inner=!at&&!point&&innerControlAt(element,hit);if(inner&&!expectedControls.
includes(inner))throw occlusionRefusal(element,inner)}}function pointerVerdict(){const guard=disarm();if(!guard||!isScriptable())
return{outcome:"landed"};const{element,presses,releases,clicks,interceptor,awaitsClick}=guard;if(!presses){if(interceptor===
void 0)return{outcome:"unseen"};return{outcome:"missed",detail:guard.refusalDetail??whyMissed(element,interceptor)}}const isComplete=!awaitsClick&&
(releases>=clicks||interceptor===void 0);if(!element||isComplete)return{outcome:"landed"};const isGone=!element.isConnected||
!isVisible(element);if(guard.openedMenu||hasOpenedField(guard,element))return{outcome:"landed"};if(clicks===1&&(isPressEnough(
element,isGone)||hasOpenedChoices(guard)))return{outcome:"landed"};if(awaitsClick&&guard.wasWholeAtRelease&&!isDisabled(
element)&&!element.matches(ACTS_ON_CLICK)){const detail="got the press and the release, and was redrawn before a click e\
vent; see whether it had its effect";return{outcome:"landed",detail}}const cause=whyBroken(guard,element,isGone);return{
outcome:"broken",detail:`was pressed but ${cause} before the release, so the click did not complete; take a snapshot to \
see what the press did`}}function whyMissed(element,interceptor){if(element)return occlusionRefusal(element,interceptor).
detail;return`is covered by ${interceptor?describe(interceptor):"another frame"}`}var ACTS_ON_PRESS="select, [aria-haspo\
pup], [aria-expanded], [role=combobox], [role=option], [role^=menuitem], [role=tab], [role=slider]";var FOCUSES_ON_PRESS="\
:read-write, textarea, input:not([type=checkbox], [type=radio], [type=submit], [type=button], [type=reset], [type=image]\
, [type=file])";var ACTS_ON_CLICK="a, button, summary, [role=button], [role=link], [onclick], [type=checkbox], [type=rad\
io], [type=submit]";function isPressEnough(element,isGone){if(closest(element,outer=>outer.matches(ACTS_ON_PRESS))||element.
matches(FOCUSES_ON_PRESS))return true;return isGone&&!element.matches(ACTS_ON_CLICK)}function hasOpenedField({focused:before,
box},element){const focused=focusedElement();if(!focused||focused===before||!focused.matches(FOCUSES_ON_PRESS))return false;
return contains(element,focused)||box!==void 0&&overlaps(box,focused.getBoundingClientRect())}var hasOpenedChoices=({interceptor})=>closest(
interceptor??null,outer=>outer.matches("[role=menu], [role=listbox]"))!==null;function whyBroken({awaitsClick,box,interceptor},element,isGone){
if(awaitsClick)return isDisabled(element)?"was switched off":"was drawn anew";if(isGone)return"went away";const now=element.
getBoundingClientRect();if(now.left!==box?.left||now.top!==box?.top)return"moved";return`was covered by ${interceptor?describe(
interceptor):"something else"}`}var scrollRangeOf=(element,isVertical)=>isVertical?element.scrollHeight-element.clientHeight:element.scrollWidth-element.
clientWidth;var ROUNDING_PIXELS=1;function canScroll(element,isVertical){if(scrollRangeOf(element,isVertical)<=ROUNDING_PIXELS)
return false;const overflowOf=styled=>getComputedStyle(styled)[isVertical?"overflowY":"overflowX"];const rootOverflow=overflowOf(
document.documentElement);const viewportBody=rootOverflow==="visible"?document.body:null;if(element===document.scrollingElement)
return!isClipping(viewportBody?overflowOf(viewportBody):rootOverflow);const isViewport=element===document.documentElement||
element===viewportBody;return!isViewport&&isScrollable(overflowOf(element))}var FARTHEST=1e9;var Track=class _Track{constructor(pane,isVertical,sign){
this.pane=pane;this.isVertical=isVertical;this.sign=sign;this.isPage=pane===document.scrollingElement}static forward(pane,isVertical){
return new _Track(pane,isVertical,!isVertical&&getComputedStyle(pane).direction==="rtl"?-1:1)}get offset(){return this.sign*
(this.isVertical?this.pane.scrollTop:this.pane.scrollLeft)}spanOf({left,top:top2,right,bottom}){const[low,high]=this.isVertical?
[top2,bottom]:[left,right];return this.sign>0?{start:low,end:high}:{start:-high,end:-low}}get view(){const box=this.isPage?
new DOMRect(0,0,innerWidth,innerHeight):this.pane.getBoundingClientRect();const{start,end}=this.spanOf(box);return{start,
end,size:end-start}}moveBy(pixels){const before=this.offset;this.pane.scrollBy({[this.isVertical?"top":"left"]:pixels*this.
sign,behavior:"instant"});return Math.abs(this.offset-before)}hurryBy(pixels){const moved=this.moveBy(pixels);if(moved)(this.
isPage?document:this.pane).dispatchEvent(new Event("scroll",{bubbles:this.isPage}));return moved}};function areaOnScreen(element){const box=clipToViewport(element.getBoundingClientRect(),innerWidth,innerHeight);const isOnTop2=hasArea(
box)&&contains(element,elementAt(box.left+box.width/2,box.top+box.height/2));return isOnTop2?box.width*box.height:0}var MAIN_PANE_SCREEN_SHARE=.5;
function panesOnScreen(isVertical){const page=document.scrollingElement;const middle=elementAt(innerWidth/2,innerHeight/
2);const dialog=topModal()??closest(middle,outer=>outer.matches("[role=dialog], [aria-modal=true]"));const panes=queryDeep(
document).filter(element=>element!==page&&canScroll(element,isVertical)).map(element=>({element,area:areaOnScreen(element)})).
filter(({area})=>area>0).sort((a,b)=>b.area-a.area);const mainArea=innerWidth*innerHeight*MAIN_PANE_SCREEN_SHARE;const main=panes.
filter(({element,area})=>area>mainArea||dialog&&contains(dialog,element)).map(({element})=>element);if(dialog&&main.length)
return main;const largest=panes.slice(0,1).map(({element})=>element);return page&&canScroll(page,isVertical)?[...main,page,
...largest]:[...main,...largest]}var MIN_WHEEL_PANE_HEIGHT=60;var mayMoveByWheel=element=>element.clientHeight>=MIN_WHEEL_PANE_HEIGHT&&
(element instanceof HTMLCanvasElement||isClipping(getComputedStyle(element).overflow));var wheeled=null;var MAX_WATCHED_ELEMENTS=50;
function lookOf(pane){const places=queryDeep(pane).slice(0,MAX_WATCHED_ELEMENTS).map(inner=>inner.getBoundingClientRect()).
map(({left,top:top2})=>[left,top2]);return JSON.stringify([pane.textContent,places])}function watchWheel({node,vertical}){
const element=elementOf(node);const pane=closest(element,mayMoveByWheel)??queryDeep(element).find(mayMoveByWheel);if(!pane)
return null;wheeled={pane,look:lookOf(pane)};return stepFor(pane,vertical)}function hasWheelMoved(){if(!wheeled)return null;
const{pane,look}=wheeled;wheeled=null;if(lookOf(pane)!==look)return true;return pane.matches("canvas, :has(canvas)")?null:
false}function panesFor(element,isVertical){const isPane=candidate=>canScroll(candidate,isVertical);const around=closest(
element,isPane);const outer=mayMoveByWheel(element)?null:around;const pane=around===element?element:queryDeep(element).find(
isPane)??outer;return pane?[pane]:[]}var STEP_PIXELS=600;var STEP_PANE_SHARE=.85;var stepFor=(pane,isVertical)=>Math.min(
STEP_PIXELS,STEP_PANE_SHARE*(isVertical?pane.clientHeight:pane.clientWidth));var MAX_ACCIDENTAL_OVERFLOW=24;function tracksFor(direction,node){
const isVertical=direction==="up"||direction==="down";const sign=direction==="up"||direction==="left"?-1:1;const panes=node?
panesFor(elementOf(node),isVertical):panesOnScreen(isVertical);return panes.map(pane=>new Track(pane,isVertical,sign))}function scroll({
direction,node,amount}){const tracks=tracksFor(direction,node);for(const track of tracks){const{pane,isVertical}=track;const moved=typeof amount===
"string"?Track.forward(pane,isVertical).moveBy(amount==="end"?FARTHEST:-FARTHEST):track.moveBy(amount??stepFor(pane,isVertical));
if(moved&&scrollRangeOf(pane,isVertical)>MAX_ACCIDENTAL_OVERFLOW){lastMoved=track;return moved}}return tracks.length?0:null}
var lastMoved=null;function holdEdge({edge}){if(!lastMoved)return"there";const track=Track.forward(lastMoved.pane,lastMoved.
isVertical);const sign=edge==="end"?1:-1;const moved=track.moveBy(sign*FARTHEST);if(moved<=track.view.size)return moved>
1?"moved":"there";track.moveBy(-sign*moved);return"grown"}function placementOf({node}){const style=getComputedStyle(node);const{position}=style;if(position==="fixed"||position===
"sticky")return"pinned";const isShifted=position==="relative"&&(parseFloat(style.top)||parseFloat(style.left));return position===
"absolute"||isShifted||style.transform!=="none"||style.translate!=="none"?"moved":"flow"}function hasSwappedPair(children,style){
let rightToLeft;const isRightToLeft=()=>rightToLeft??=style.direction==="rtl";let previous;for(const child of children){
if(!child.box||!hasArea(child.box))continue;if(previous?.box&&isShownBefore(child.box,previous.box,isRightToLeft)){const placements=[
placementOf(previous),placementOf(child)];if(!placements.includes("pinned")&&(placements.includes("moved")||/flex|grid/.
test(style.display)))return true}previous=child}return false}function inOrderShown(nodes,style){const children=nodes.map(
node=>({node,box:node instanceof Element?node.getBoundingClientRect():null}));if(children.length<2||!hasSwappedPair(children,
style)||!style.writingMode.startsWith("horizontal"))return children;if(nodes.some(node=>node instanceof Text&&node.data.
trim()))return children;const placements=children.map(child=>child.box&&hasArea(child.box)?placementOf(child):"pinned");
const isLaidOutByScript=placements.filter(placement=>placement==="moved").length>1;if(!isLaidOutByScript&&!/flex|grid/.test(
style.display))return children;const slots=[...children.keys()].filter(index=>placements[index]==="flow"||isLaidOutByScript&&
placements[index]==="moved");const boxes=slots.map(index=>children[index].box);const sorted=[...children];readingOrder(boxes,
style.direction==="rtl").forEach((from,to)=>sorted[slots[to]]=children[slots[from]]);return sorted}var CELLS="td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]";function isRendered(element){const style=getComputedStyle(
element);if(UNRENDERED.has(element.localName)||style.display==="none"||isTransparent(element,style))return false;if(isPageRoot(
element))return true;if(hidesContent(style,element.getBoundingClientRect()))return false;return!isOutOfFlow(style.position)||
isVisible(element)}var isRenderedElement=node=>node instanceof Element&&isRendered(node);var shownChildrenOf=(element,style=getComputedStyle(
element))=>inOrderShown(renderedChildrenOf(element,style),style).map(({node})=>node);var TOGGLES="input:is([type=checkbox], [type=radio]), [role=checkbox]:empty, [role=radio]:empty, [role=switch]";var PICTURES="\
img[alt], [aria-label], svg:has(> title), progress, meter, [aria-valuenow], [aria-checked]";var markOf2=toggle=>checkedOf(
toggle)?"[x]":"[ ]";function textOf2(element){if(element.matches(TOGGLES))return visibleTargetsOf(element).length?` ${markOf2(
element)} `:"";if(element.localName==="br")return" ";if(!isRendered(element))return"";const style=getComputedStyle(element);
if(!isNativeField(element)){const text=contentOf2(element,style);return isInlineFlow(style.display)?text:` ${text} `}if(style.
visibility!=="visible")return"";return` ${valueOf(element)||(roleOf(element)==="button"?nameOf(element):"")} `}function contentOf2(element,style){
const hasInk=()=>style.visibility==="visible"&&!isTextInvisible(element,style);const isLeaf=!element.firstElementChild&&
!shadowOf(element)&&element.localName!=="slot";if(isLeaf)return hasInk()?element.textContent??"":"";const parts=shownChildrenOf(
element,style).map(child=>{if(child instanceof Element)return textOf2(child);return child instanceof Text&&(!child.data.
trim()||hasInk())?child.data:""});return parts.join("")}function meaningOf(picture){if(picture instanceof HTMLProgressElement||
picture instanceof HTMLMeterElement)return String(picture.value);if(picture.hasAttribute("aria-checked"))return markOf2(
picture);if(isNativeField(picture))return"";return picture.getAttribute("aria-valuetext")??picture.getAttribute("aria-va\
luenow")??nameOf(picture,"img")}function cellTextOf(cell){const isControl=isNativeField(cell)||cell.matches(TOGGLES);const words=normalizeWhiteSpace(
isControl?textOf2(cell):contentOf2(cell,getComputedStyle(cell)));if(words||!cell.firstElementChild)return words.toWellFormed();
return normalizeWhiteSpace(queryDeep(cell,PICTURES).filter(isVisible).map(meaningOf).join(" ")).toWellFormed()}function countIn(element,name){const count=Number(element.getAttribute(name));return Number.isInteger(count)&&count>0?count:
null}function once(compute){let value;return()=>value??=compute()}var DECLARED_LIST="ul, ol, [role=list], [role=feed], [role=listbox]";var DECLARED_ITEM="li, article, [role=listitem], [r\
ole=article], [role=option]";var FURNITURE="nav, header, footer, aside, select, [role=navigation], [role=menu], [role=me\
nubar], [role=tablist]";var MERE_MARKUP=":is(a, b, strong, em, mark):not([class], [itemprop])";var SAMPLE_SIZE=8;var MIN_LIKENESS=.5;
var stepOf=element=>`${element.localName}.${element.getAttribute("itemprop")??element.classList[0]??""}`;function fieldsOf(card){
const fields=new Map;const visit=(element,path,name)=>{const children=shownChildrenOf(element);if(isNativeField(element)||
children.some(child=>child instanceof Text&&child.data.trim())){let key=path;while(fields.has(key))key+="+";return void fields.
set(key,{element,name})}let term="";for(const child of children){if(!(child instanceof Element)||!isRendered(child))continue;
if(child.localName==="dt")term=cellTextOf(child);else if(child.localName==="dd"&&term)visit(child,`dd ${term}`,term);else if(children.
length===1&&child.matches(MERE_MARKUP))visit(child,path,name);else visit(child,`${path}>${stepOf(child)}`,child.getAttribute(
"itemprop")??name)}};visit(card,"","");return fields}var kindOf=element=>`${element.localName} ${element.getAttribute("r\
ole")}`;function likeChildrenOf(container){const children=shownChildrenOf(container).filter(isRenderedElement);const groups=[
...Map.groupBy(children,kindOf).values()];const alike=groups.reduce((most2,group)=>group.length>most2.length?group:most2,
[]);if(alike[0]?.matches(DECLARED_ITEM))return alike;const classes=Map.groupBy(alike,child=>child.classList[0]??"");const[
name,most]=[...classes].reduce((one,other)=>other[1].length>one[1].length?other:one,["",[]]);const usual=new Set(most.slice(
0,SAMPLE_SIZE).flatMap(child=>[...fieldsOf(child).keys()]));const fits=child=>[...fieldsOf(child).keys()].some(key=>key&&
usual.has(key));const isLine2=usual.size===1&&usual.has("");const isOdd=child=>(child.classList[0]??"")!==name&&!child.classList.
contains(name);return alike.filter(child=>!isOdd(child)||(isLine2?most.length<=alike.length/2+1:fits(child)))}function sharedFieldsOf(cards){
const sample=cards.slice(0,SAMPLE_SIZE);const keys=sample.flatMap(card=>[...fieldsOf(card).keys()]);const shared=[...Map.
groupBy(keys,key=>key).values()].filter(uses=>uses.length>sample.length/2);return shared.flat().length>=MIN_LIKENESS*keys.
length?shared.length:0}function cardsIn(container){const children=likeChildrenOf(container);const inner=children[0]&&!children[0].
matches(DECLARED_ITEM)?likeChildrenOf(children[0]):[];const isShelf=inner.length>1&&inner.length===children[0].childElementCount&&
inner.every(card=>stepOf(card)===stepOf(inner[0]))&&sharedFieldsOf(inner)>1;return isShelf?children.flatMap(likeChildrenOf):
children}function weightOf(container){if(childrenOf(container).filter(child=>child instanceof Element).length<2)return 0;
if(!hasArea(container.getBoundingClientRect())&&getComputedStyle(container).display!=="contents")return 0;if(childrenOf(
container).some(child=>child instanceof Text&&child.data.trim()))return 0;const cards=cardsIn(container);const fields=cards.
length>1&&!cards[0].matches("p, tr, td, option")?sharedFieldsOf(cards):0;return fields>1?cards.length*Math.min(fields,SAMPLE_SIZE):
fields*cards.length/(cards.length+1)}function cardListAt(element){if(element.matches(DECLARED_LIST)&&element.querySelector(
":scope > li"))return element;const isAside=list2=>{const around2=list2.closest(FURNITURE);return around2&&around2!==element&&
element.contains(around2)};const weighed=[element,...queryDeep(element)].map(list2=>({list:list2,weight:isAside(list2)?0:
weightOf(list2)}));const best=weighed.reduce((most,other)=>other.weight>most.weight?other:most);if(best.weight>=1)return best.
list;const around=closest(element,outer=>weightOf(outer)>=1);if(around&&!element.matches(DECLARED_LIST))return around;if(best.
weight)return best.list;return closest(element,outer=>outer.matches(DECLARED_LIST))}function cardSheet(root){const names=new Map;
const read=card=>{const fields=[...fieldsOf(card)];for(const[key,{name}]of fields)names.set(key,name.toWellFormed());return new Map(
fields.map(([key,{element}])=>[key,cellTextOf(element)]))};const draw2=()=>{const rows=cardsIn(root).flatMap(element=>{const[
box,index]=[element.getBoundingClientRect(),countIn(element,"aria-posinset")];const row={element,box,index,read:once(()=>read(
element))};const isSpacer=!element.firstElementChild&&!element.shadowRoot&&index===null&&!row.read().size;return isSpacer?
[]:row});return{rows,readNames:()=>names,total:rows[0]?countIn(rows[0].element,"aria-setsize"):null,width:null}};return{
root,hasColumns:false,draw:draw2,isPinned:()=>false}}function fillSlots(rows){const slots=rows.map(()=>new Map);rows.forEach(({cells,group},y)=>{let x=0;for(const cell of cells){
while(cell.column===null&&slots[y].has(x))x++;x=cell.column??x;for(let down=y;down<y+cell.rowSpan&&down<rows.length&&rows[down].
group===group;down++){for(let across=x;across<x+cell.colSpan;across++)if(!slots[down].get(across)?.isShown)slots[down].set(
across,cell)}x+=cell.colSpan}});return slots}function shownColumns(slots){const[single,hidden,begun]=[new Set,new Set,new Set];
for(const row of slots){for(const[x,cell]of row){if(cell.colSpan===1)(cell.isShown?single:hidden).add(x);else if(cell.isShown&&
row.get(x-1)!==cell)begun.add(x)}}return new Set([...single,...[...begun].filter(x=>!hidden.has(x))])}var columnName=headings=>headings.
filter((text,at)=>text&&text!==headings[at-1]).join(" / ");function mergeOrder(order,keys){let next=0;for(const key of keys){
const at=order[next]===key?next:order.indexOf(key);if(at<0)order.splice(next,0,key);next=(at<0?next:at)+1}return order}var ROW="tr, [role=row]";var CELL="td, th, [role~=cell], [role~=gridcell], [role~=columnheader], [role~=rowheader]";var MAX_COLUMN_SPAN=1e3;
var ALIGNED_PIXELS=2;var MAX_BLANK_ROW_HEIGHT=150;var PINNED_PLACE=1e8;var isLaidOut=element=>element.checkVisibility()||
getComputedStyle(element).display==="contents";function cellOf(element){const own=element.getBoundingClientRect();if(!hasArea(
own)&&!isLaidOut(element))return[];const box=hasArea(own)?own:getComputedStyle(element).display==="contents"&&boxesOf(element)[0]||
own;const isShown3=hasArea(box)&&(box!==own||element.checkVisibility({visibilityProperty:true}));const native=element;const colSpan=Math.
min(MAX_COLUMN_SPAN,countIn(element,"aria-colspan")??native.colSpan??1);const rowSpan=countIn(element,"aria-rowspan")??(native.
rowSpan===0?Infinity:native.rowSpan??1);const index=countIn(element,"aria-colindex");const text=once(()=>isShown3?cellTextOf(
element):"");return[{element,box,isShown:isShown3,column:index&&index-1,colSpan,rowSpan,text}]}function collect(parent,strips,cells){
for(const element of childrenOf(parent)){if(!(element instanceof Element))continue;if(cells&&element.matches(CELL))cells.
push(...cellOf(element));else if(element.matches(ROW))collectRow(element,strips);else if(cells?!element.matches("table, \
[role$=grid], [role=table]"):showsContent(element))collect(element,strips,cells)}return strips}function showsContent(element){
const style=getComputedStyle(element);if(style.display==="none"||isTransparent(element,style))return false;return!hidesContent(
style,element.getBoundingClientRect())}function collectRow(element,strips){if(!isLaidOut(element))return;const[style,index]=[
getComputedStyle(element),countIn(element,"aria-rowindex")];const group=element.localName==="tr"?element.parentElement:null;
const strip={element,group,index,box:element.getBoundingClientRect(),cells:[],isShown:false};strips.push(strip);collect(
element,strips,strip.cells);if(!strip.cells.length&&!element.querySelector(ROW))strip.cells=(element.firstElementChild?[
...element.children]:[element]).flatMap(cellOf);if(style.display==="contents")strip.box=strip.cells.find(cell=>cell.isShown)?.
box??strip.box;strip.isShown=strip.box.height>1&&style.visibility==="visible"&&!isTransparent(element,style)}function stickerOf(inner,outer,sides){
const found=closest(inner,element=>{if(element===outer)return true;const style=getComputedStyle(element);return style.position===
"sticky"&&sides.some(side=>style[side]!=="auto")});return found===outer?null:found}function isHeading({element,cells}){const isHeader=cell=>cell.
element.matches("[role~=columnheader], th:not([role~=rowheader], [scope^=row])");if(element.parentElement?.localName==="\
thead")return true;return cells.some(isHeader)&&cells.every((cell,at)=>isHeader(cell)||at===0&&!cell.text())}function headingsAmong(strips){
const declared=strips.filter(({element,cells})=>element.parentElement?.localName==="thead"||cells.some(cell=>cell.element.
matches("[role~=columnheader]")));if(declared.length)return declared;const shown=strips.filter(strip=>strip.isShown&&strip.
cells.length);const body=shown.findIndex((strip,at)=>!isHeading(strip)||strip.cells.length===1&&shown[at-1]?.cells.length>
1);return shown.slice(0,body<0?1:body)}function filtersAmong(strips,headings){const holdsNoData=cell=>cell.element.querySelector(
"input, select, button")||!cell.text();const groupedBy=groupOf=>{const groups=new Set([...headings].map(groupOf).filter(
Boolean));const grouped=strips.filter(strip=>groups.has(groupOf(strip)));return grouped.length<strips.length?grouped.filter(
strip=>!headings.has(strip)):[]};const declared=groupedBy(strip=>strip.element.closest("[role=rowgroup]"));const boxed=groupedBy(
({element})=>element.localName==="tr"?null:element.parentElement);const near=declared.length||boxed.length>headings.size?
declared:boxed;return near.filter(strip=>strip.cells.every(holdsNoData))}function arrange(strips,root){const tops=new Map;
let next=Infinity;for(const strip of strips.toReversed()){const isAdrift=!strip.isShown||getComputedStyle(strip.element).
position==="sticky";next=isAdrift?next:strip.box.top;tops.set(strip,next)}const topOf=strip=>tops.get(strip);let sorted=strips;
if(strips.some((strip,at)=>at&&topOf(strip)<topOf(strips[at-1]))){const pinned=strips.filter(strip=>stickerAround(strip.
element,root));for(const strip of pinned.length<strips.length?pinned:[]){const isAbove2=getComputedStyle(stickerAround(strip.
element,root)??root).top!=="auto";tops.set(strip,(isAbove2&&!strip.element.closest("tfoot")?-PINNED_PLACE:PINNED_PLACE)+
strip.box.top)}sorted=strips.toSorted((a,b)=>topOf(a)-topOf(b)||0)}const rows=[];const latest=new Map;for(const strip of sorted){
const row=latest.get(strip.index);const isPart=row&&strip.isShown&&row.element.parentNode!==strip.element.parentNode&&(strip.
index!==null||Math.abs(row.box.top-strip.box.top)<ALIGNED_PIXELS);if(!isPart&&strip.isShown)latest.set(strip.index,strip);
if(!isPart)rows.push(strip);else{row.cells.push(...strip.cells);if(strip.box.width>row.box.width)Object.assign(row,{element:strip.
element,box:strip.box})}}return rows}var stickerAround=(row,root)=>stickerOf(parentOf(row),root,["top","bottom"]);function placeOf({
element,box},strip,root,across){const sign=getComputedStyle(root).direction==="rtl"?-1:1;const start=sign>0?box.left:-box.
right;const isPinned=!contains(strip.element,element)||stickerOf(element,strip.element,["left","right"]);if(!isPinned)return start+
(across?.offset??0);const frame=(closest(element,outer=>canScroll(outer,false))??root).getBoundingClientRect();return start+
(start<sign*(frame.left+frame.right)/2?-PINNED_PLACE:PINNED_PLACE)}function arrangeCells(strips,root,across){const placed=strip=>strip.
cells.map(cell=>({cell,place:placeOf(cell,strip,root,across)})).sort((a,b)=>a.place-b.place);const isOneLine=({cells})=>cells.
every(({box})=>box.top<cells[0].box.bottom&&box.bottom>cells[0].box.top);const widest=strips.reduce((most,strip)=>strip.
cells.length>=most.cells.length?strip:most,strips[0]);const numbers=widest&&isOneLine(widest)?placed(widest).flatMap(({cell})=>cell.
column??[]):[];const scrolling=numbers.filter((number,at)=>numbers.indexOf(number)===at&&numbers.lastIndexOf(number)===at);
const areNumbersTrue=scrolling.every((number,at)=>!at||number>scrolling[at-1]);for(const strip of strips){if(areNumbersTrue&&
strip.cells.some(cell=>cell.column!==null))continue;const isLaidOutAsTable=strip.element.localName==="tr"&&getComputedStyle(
strip.element).display==="table-row";const isWhole=strip.cells.every(cell=>cell.element.parentNode===strip.element);if(!across&&
(isLaidOutAsTable&&isWhole||!isOneLine(strip))){for(const cell of strip.cells)cell.column=null;continue}const cells=placed(
strip);for(const{cell,place}of cells)Object.assign(cell,across?{column:columnAt(across,place),colSpan:1}:{column:null});
strip.cells=cells.map(({cell})=>cell)}}function renumberHeadings(head,row){for(const heading2 of head.flatMap(strip=>strip.
cells)){if(heading2.column===null||heading2.element.localName!=="th")continue;const{left,right}=heading2.box;const below=(row?.
cells??[]).filter(({box})=>Math.abs(box.left-left)<=ALIGNED_PIXELS&&Math.abs(box.right-right)<=ALIGNED_PIXELS);if(below.
length&&!below.some(cell=>cell.column===heading2.column))heading2.column=below[0].column}}var columnPlaces=new WeakMap;function columnAt(across,place){
const known3=columnPlaces.get(across)??[];columnPlaces.set(across,known3);const near=known3.find(other=>Math.abs(other-place)<=
ALIGNED_PIXELS);if(near===void 0)known3.push(Math.round(place));return near??Math.round(place)}function draw(root,parts,across){
const strips=parts.flatMap(part=>collect(part,[],null));const headings=new Set(headingsAmong(strips));const filters=filtersAmong(
strips,headings);const others=strips.filter(strip=>!headings.has(strip)&&!filters.includes(strip));const[head,body]=[[...headings],
others].map(some=>arrange(some,root));const all=[...head,...body];renumberHeadings(head,body[0]);arrangeCells(all,root,across);
const slots=fillSlots(all);const columns=shownColumns(slots.filter((_,at)=>all[at].isShown));const textsAt=at=>new Map([
...slots[at]].flatMap(([x,cell])=>columns.has(x)?[[x,cell.text()]]:[]));const shownHead=[...head.keys()].filter(at=>head[at].
isShown);const wordsOf2=strip=>JSON.stringify(strip.cells.map(cell=>cell.text()));const isFiller=strip=>{const isOdd=strip.
cells.length<Math.min(2,columns.size)||strip.box.height>MAX_BLANK_ROW_HEIGHT;if(strip.index===null&&isOdd&&strip.cells.every(
cell=>!cell.text()))return true;return isHeading(strip)&&head.some(heading2=>wordsOf2(heading2)===wordsOf2(strip))};const rows=body.
flatMap((strip,at)=>{const{element,index,box,isShown:isShown3}=strip;return isShown3&&!isFiller(strip)?{element,index,box,
read:once(()=>textsAt(head.length+at))}:[]});const lastHeading=Math.max(new Set(shownHead).size,...[...head,...filters].
map(strip=>strip.index??0));const count=countIn(root,"aria-rowcount");const total=count&&count-Math.min(lastHeading,(rows[0]?.
index??Infinity)-1);const readNames=()=>{const texts=shownHead.map(textsAt);return new Map([...columns].map(x=>[x,columnName(
texts.map(row=>row.get(x)??""))]))};return{rows,readNames,total,width:countIn(root,"aria-colcount")}}var MAX_WRAPPERS=4;
function headingTableOf(table2){if(!(table2 instanceof HTMLTableElement)||(table2.tHead?.getBoundingClientRect().height??
0)>1)return null;const{width}=table2.getBoundingClientRect();let outer=table2.parentElement;for(let level=0;outer&&level<
MAX_WRAPPERS;level++,outer=outer.parentElement){const tables=[...outer.querySelectorAll("table")];const above=tables[tables.
indexOf(table2)-1];if(!above)continue;const isAsWide=Math.abs(above.getBoundingClientRect().width-width)<=MAX_SCROLL_BAR_PIXELS;
return isAsWide&&above.querySelector("th")&&!above.querySelector(":scope > tbody td")?above:null}return null}var MAX_SCROLL_BAR_PIXELS=20;
function gridSheet(root){const parts=[headingTableOf(root)??[],root].flat();return{root,hasColumns:true,draw:across=>draw(
root,parts,across),isPinned:row=>stickerAround(row.element,root)!==null}}var TABLE_ROLES=roleSet("table grid treegrid");var ABOUT_CHARACTERS=60;var MAX_NAMED=5;var isTable=element=>TABLE_ROLES.
has(roleOf(element));var isLayout=table2=>table2 instanceof HTMLTableElement&&Boolean(table2.querySelector("table"))&&![
...table2.rows].some(row=>row.querySelector(":scope > th"));function tablesIn(root){const found=new Set(queryDeep(root,"\
table, [role]").filter(one=>isTable(one)&&!isLayout(one)&&isVisible(one)));const outermost=[...found].filter(table2=>!closest(
parentOf(table2),outer=>found.has(outer)));const headings=new Set(outermost.map(headingTableOf));return outermost.filter(
table2=>!headings.has(table2))}function about(table2){const{rows,readNames}=gridSheet(table2).draw();const names=[...readNames().
values()].filter(Boolean);const words=names.length?names:[...rows[0]?.read().values()??[]];const label=table2.matches("[\
aria-label], [aria-labelledby], :has(> caption)")?describe(table2):"table";return`${label}: ${truncate(words.join(", "),
ABOUT_CHARACTERS)}`}function tableCandidates({cards}){const root=document.body??document.documentElement;const found=cards?
[cardListAt(root)??[]].flat():tablesIn(root);return numberAll(found).map((node,at)=>({node,about:found.length>1&&at>=MAX_NAMED?
"":cards?"list":about(found[at])}))}function sheetAt(element){if(isTable(element)||element.localName==="table")return gridSheet(
element);const around=closest(element,outer=>isTable(outer)&&!isLayout(outer));const isList=element.matches("ul, ol, [ro\
le=list], [role=feed], [role=listbox]");const inner=isList||around&&element.matches("tbody, thead, tr, [role^=row]")?[]:
tablesIn(element);if(inner.length>1)throw new Refusal("target_ambiguous",`holds ${inner.length} tables; use the ref of o\
ne`,inner.slice(0,MAX_NAMED));const table2=inner[0]??(isList?null:around);if(table2)return gridSheet(table2);const list2=cardListAt(
element);if(list2)return cardSheet(list2);throw new Refusal("target_not_found","is no table, grid or list of like cards,\
 and holds none; use read for its text")}var current=null;var setOut=journey=>void(current=journey);async function travel({ms,fetching}){const until=performance.
now()+ms;const journey=current;if(!journey)throw new Error("no journey has been started");for(;;){const{done,value}=await journey.
next(fetching);if(done)current=null;if(done||value==="waiting"||performance.now()>=until)return value}}var DRAWING_FRAMES=4;
var BRIEF_MS=1e3;var LONG_MS=5e3;var FETCHING_MS=1e4;var Patience=class{since=performance.now();pauses=0;isFetching=false;hasWaited=false;get hasDrawn(){
return this.pauses>=DRAWING_FRAMES}async*pause(ms){const isLate=performance.now()-this.since>(this.isFetching?FETCHING_MS:
ms);if(this.hasWaited&&isLate)return false;if(this.hasDrawn){this.isFetching=yield"waiting";this.hasWaited=true}else{await nextFrame();
yield"moving"}this.pauses++;return true}};var MAX_PDF_BYTES=2e7;var HEADER_BYTES=1024;var withoutFragment=url=>url.split("#")[0];var isViewerPart=()=>[location.origin,
location.ancestorOrigins?.[0]].includes("chrome-extension://mhjfbmdgcfjbbpaeojofohoefgiehjai");var pdfAddress=()=>document.
contentType==="application/pdf"&&!isViewerPart()?withoutFragment(location.href):null;function embeddedAddressOf(element){
if(!(element instanceof HTMLEmbedElement||element instanceof HTMLObjectElement))return null;const url=element instanceof
HTMLEmbedElement?element.src:element.data;return/^(application\/pdf|$)/i.test(element.type)&&/^(https?|blob|data):/.test(
url)?withoutFragment(url):null}var isDeclaredPdf=element=>embeddedAddressOf(element)!==null&&(Boolean(element.getAttribute(
"type"))||/^[^?]*\.pdf($|\?)/i.test(embeddedAddressOf(element)??""));var embeddedAddresses=()=>[...new Set(queryDeep(document,
"embed, object").filter(isVisible).flatMap(element=>embeddedAddressOf(element)??[]))];async function fileInViewer(){const viewer=(Reflect.
get(window,"wrappedJSObject")??window).PDFViewerApplication;if(!viewer||!pdfAddress())return null;const loaded=viewer.pdfDocument??
await viewer.pdfLoadingTask?.promise;return loaded?new Blob([await loaded.getData()]):null}async function download(url,signal){
const response=await fetch(url,{cache:"force-cache",signal});const reader=response.ok?response.body?.getReader():null;const chunks=[];
for(let size=0;reader&&size<=MAX_PDF_BYTES;){const{value}=await reader.read();if(!value)break;chunks.push(value);size+=value.
length}await reader?.cancel();return new Blob(chunks)}var kept=null;async function pdfFile({url,mayFetch,ms}){const isDeclared=element=>isDeclaredPdf(
element)&&embeddedAddressOf(element)===url;if(pdfAddress()!==url&&!queryDeep(document,"embed, object").some(isDeclared))
return null;let file=kept?.url===url?kept.file:await fileInViewer().catch(()=>null);if(!file&&!mayFetch)return"not_fetch\
ed";file??=await download(url,AbortSignal.timeout(ms)).catch(()=>new Blob);if(file.size>MAX_PDF_BYTES)return"too_large";
if(/^\s*([<{]|$)/.test(await file.slice(0,HEADER_BYTES).text()))return"unavailable";kept={url,file};const reader=new FileReader;
reader.readAsDataURL(file);await new Promise(resolve=>reader.onloadend=resolve);return{base64:String(reader.result).split(
",")[1]??""}}var ITEMS2="li, tr, [role=row], [role=listitem]";var GRID_CELLS2="[role~=gridcell], [role=columnheader], [role=rowheader\
]";var CLICKABLE_CURSOR=/^(pointer|grab|move|zoom-in|\w+-resize)$/;function looksClickable(element,cursor,outer){if(element instanceof
HTMLLabelElement&&element.control)return false;if(hasClickListener(element))return!element.parentElement?.closest("a[hre\
f], button, label");if(outer.inside==="widget")return false;if(outer.clickable&&isDelegatedItem(element,outer.clickable))
return true;const setsCursor=CLICKABLE_CURSOR.test(cursor)&&cursor!==outer.cursor&&!element.closest("label");return setsCursor||
element.getAttribute("draggable")==="true"||takesFocus(element)}function takesFocus(element){const tabIndex=element.getAttribute(
"tabindex");return tabIndex!==null&&(/^\d/.test(tabIndex)||element.matches(GRID_CELLS2))}function isDelegatedItem(item,owner){
const peer=item.nextElementSibling??item.previousElementSibling;if(peer?.localName!==item.localName)return false;if(item.
matches(ITEMS2)){const list2=item.closest("ul, ol, menu, table");return owner===list2||owner===item.parentElement||owner===
list2?.parentElement&&owner.childElementCount===1||isListingItem(item)}return owner===item.parentElement&&item.className===
peer.className&&differInData(item,peer)}function isUnselectable(element){const decider=closest(element,outer=>getComputedStyle(
outer).userSelect!=="auto");return decider!==null&&getComputedStyle(decider).userSelect==="none"}var isListingItem=item=>!item.
querySelector("a[href], button, th, [role=columnheader]")&&(isUnselectable(item)||item.matches("[tabindex], :has(> [tabi\
ndex])"));var differInData=(item,peer)=>item.getAttributeNames().some(name=>{const isData=name.startsWith("data-")&&!name.
includes("test");return isData&&peer.hasAttribute(name)&&peer.getAttribute(name)!==item.getAttribute(name)});var MAX_CLICKABLE_CHARACTERS=500;
var FIELD_WRAPPER_CHARACTERS=40;var MAX_CARD_CONTROLS=4;var MAX_CARD_CHARACTERS=300;var MAX_CARD_SCREEN_SHARE=.5;function isMereContainer(element,box,controls){
const hasCursor=CLICKABLE_CURSOR.test(getComputedStyle(element).cursor);if(!controls.length){return!hasCursor&&element.localName!==
"canvas"&&(element.textContent??"").length>MAX_CLICKABLE_CHARACTERS}const ownCharacters=charactersOutside(element,new Set(
controls));if(ownCharacters<=0)return true;if(hasCursor)return false;if(controls.some(control=>control.matches(ITEMS2)))
return true;const wrapsField=controls.some(control=>control.matches("input:read-write, textarea, [role=combobox]"))&&ownCharacters<
FIELD_WRAPPER_CHARACTERS&&!element.matches("tr, li");return wrapsField||controls.length>MAX_CARD_CONTROLS||ownCharacters>
MAX_CARD_CHARACTERS||box.width*box.height>innerWidth*innerHeight*MAX_CARD_SCREEN_SHARE}var MAX_COUNTED_CHARACTERS=500;function charactersOutside(node,controls){
if(node instanceof Text)return node.data.trim().length;if(!(node instanceof Element)||controls.has(node)||UNRENDERED.has(
node.localName))return 0;if(node instanceof HTMLLabelElement&&node.control||node.matches("[aria-hidden=true], legend"))return 0;
let count=0;for(const child of childrenOf(node)){count+=charactersOutside(child,controls);if(count>MAX_COUNTED_CHARACTERS)
break}return count&&hidesItself(node)?0:count}var MAX_HEIGHT=100;var SLACK=2;var MAX_SAMPLED_ROWS=30;var STRUCTURED="table, pre, [role=row], [role$=cell], [contentedi\
table]";var cellsAmong=children=>children.filter(({box})=>box&&box.width>0);var cellsOf=row=>cellsAmong([...row.children].
map(node=>({node,box:node.getBoundingClientRect()})));function isBeside(one,other){const isLevel=!one.height||!other.height||
one.top<other.bottom-SLACK&&other.top<one.bottom-SLACK;return isLevel&&(one.right<=other.left+SLACK||other.right<=one.left+
SLACK)}var isLine=cells=>cells.length>1&&cells.every(({box},at)=>!at||isBeside(cells[at-1].box,box));var linesUpWith=(row,other)=>row.
length===other.length&&row.every(({box},at)=>{const{left,right}=other[at].box;return Math.abs(box.left-left)<=SLACK||Math.
abs(box.right-right)<=SLACK});function textColumnsOf(rows){const places=[...rows[0].keys()].filter(at=>rows.some(row=>row[at].
node.textContent?.trim()));return rows.length>1&&places.length>1?places:null}var rowOf=(children,cells,places)=>({children,
columns:new Set(places.map(at=>cells[at].node))});function rowsOfGrid(cells){const rows=[];for(const cell of cells){if(cell.
box.height>MAX_HEIGHT)return null;const row=rows.at(-1);const last=row?.[row.length-1].box;if(row&&last&&cell.box.top<Math.
max(last.bottom-SLACK,last.top+SLACK))row.push(cell);else rows.push([cell])}const places=rows.every(row=>linesUpWith(row,
rows[0]))&&textColumnsOf(rows);return places?rows.map(row=>rowOf(row,row,places)):null}var DrawnRows=class{lists=new Map;of(element,box,display,children){
const isGrid=display.endsWith("grid");if(children.length<2||!isGrid&&box.height>MAX_HEIGHT)return null;if(children.some(
({node})=>node instanceof Text&&node.data.trim()))return null;const cells=cellsAmong(children);let rows=null;if(isLine(cells)){
const places=box.height<=MAX_HEIGHT&&this.columnsAround(element,cells);rows=places?[rowOf(children,cells,places)]:null}else if(isGrid&&
cells.length>1&&children.every(isCellOrEmpty))rows=rowsOfGrid(cells);return rows&&!element.querySelector(STRUCTURED)?rows:
null}columnsAround(row,cells){const isWrapped=row.parentElement?.childElementCount===1;const item=isWrapped&&row.parentElement||
row;const list2=item.parentElement;if(!list2)return null;const known3=this.lists.get(list2);if(known3&&linesUpWith(cells,
known3.model))return known3.places;const rows=[cells];for(let peer=item.nextElementSibling;peer&&rows.length<MAX_SAMPLED_ROWS;peer=
peer.nextElementSibling){const inner=isWrapped?peer.firstElementChild:peer;const others=inner?.childElementCount===row.childElementCount?
cellsOf(inner):[];if(!isLine(others)||!linesUpWith(cells,others))break;rows.push(others)}const places=textColumnsOf(rows);
if(rows.length>1)this.lists.set(list2,{model:cells,places});return places}};var isCellOrEmpty=({node,box})=>!box||box.width>
0||!node.firstElementChild;var MIN_BACKDROP_SHARE=.9;function fillsScreen(box){const{width,height}=clipToViewport(box,innerWidth,innerHeight);return width>=
innerWidth*MIN_BACKDROP_SHARE&&height>=innerHeight*MIN_BACKDROP_SHARE}function dims(layer){const{backgroundColor,opacity,
backdropFilter,position}=getComputedStyle(layer);const alpha=Number(/(?:^rgba\(.*,|\/) ([\d.]+)\)$/.exec(backgroundColor)?.[1]??
1)*Number(opacity);return position==="fixed"&&(alpha>0&&alpha<1||backdropFilter!=="none")}var EDGE_FRACTIONS=[.04,.96];var blocksPointer=layers=>EDGE_FRACTIONS.
some(x=>EDGE_FRACTIONS.some(y=>{const hit=elementAt(x*innerWidth,y*innerHeight);return hit&&fillsScreen(hit.getBoundingClientRect())&&
layers.some(layer=>contains(layer,hit))}));function isOnTop(dialog){const[middle]=samplePoints(clipToViewport(dialog.getBoundingClientRect(),
innerWidth,innerHeight));return middle&&contains(dialog,elementAt(...middle))}function panelOverBackdrop({items}){const controls=items.
flatMap(item=>item.kind==="control"?item.element:[]);for(const y of[innerHeight/2,innerHeight/4]){const panel=closest(elementAt(
innerWidth/2,y),element=>{const parent=parentOf(element);return!parent||parent===document.body||fillsScreen(parent.getBoundingClientRect())});
if(!panel||fillsScreen(panel.getBoundingClientRect()))continue;const floats=closest(panel,outer=>getComputedStyle(outer).
position==="fixed");if(floats&&controls.some(control=>control!==panel&&contains(panel,control)))return panel}return null}
function modalOf(walk){const{dialogs,layers}=walk.sightings;if(!dialogs.length&&!layers.length)return null;const native=dialogs.
length?topModal():null;if(native)return native;const isDimmed=layers.some(dims);const declared=dialogs.filter(dialog=>isDimmed||
dialog.getAttribute("aria-modal")==="true");if(!declared.length&&!isDimmed)return null;const front=declared.findLast(isOnTop);
if(front&&fillsScreen(front.getBoundingClientRect()))return front;return blocksPointer(layers)?front??(isDimmed?panelOverBackdrop(
walk):null):null}function modalNameOf(modal){const heading2=[...modal.querySelectorAll("h1, h2, h3, h4, h5, h6, [role=he\
ading]")].find(isVisible);return nameOf(modal,"dialog")||(heading2?nameOf(heading2):"")}var SCROLLED_PAST_WEIGHT=3;function distanceOf(box,{scrollport,distance}){const below=box.top-scrollport.bottom+1;const above=scrollport.
top-box.bottom+1;const sideways=Math.max(0,box.left-scrollport.right+1,scrollport.left-box.right+1);return distance+Math.
max(0,below,SCROLLED_PAST_WEIGHT*above)+sideways}var isWithinReach=(box,{reach,isCollapsed:isCollapsed2})=>!isCollapsed2&&
overlaps(box,reach);var isReadable2=(box,view)=>isWithinReach(box,view)&&(!view.clip||overlaps(box,view.clip));function clipOf(box,overflowX,overflowY,outerClip){
if(!overlaps(box,outerClip))return outerClip;const edge=(overflow,side,tighter)=>{if(isScrollable(overflow))return EVERYWHERE[side];
return overflow==="visible"?outerClip[side]:tighter(box[side],outerClip[side])};return{left:edge(overflowX,"left",Math.max),
top:edge(overflowY,"top",Math.max),right:edge(overflowX,"right",Math.min),bottom:edge(overflowY,"bottom",Math.min)}}function distanceWithinBudget(items,budget){
let spent=0;for(const{distance,cost}of items.sort((a,b)=>a.distance-b.distance)){spent+=cost;if(spent>budget)return distance}
return Infinity}function fixedView(){const scrollport={left:0,top:0,right:innerWidth,bottom:innerHeight};return{scrollport,reach:scrollport,
distance:0}}function pageView(){const left=pageLeftEdge()-(document.body?.scrollLeft??0);const clipsSideways=[document.documentElement,
document.body].some(root=>root&&isClipping(getComputedStyle(root).overflowX));return{scrollport:fixedView().scrollport,reach:{
...EVERYWHERE,left,top:pageTopEdge()},clip:clipsSideways?{...EVERYWHERE,right:innerWidth}:void 0,distance:0}}function paneView(element,style,box,outer){
const distance=distanceOf(box,outer);const scrollport=intersection(box,distance>outer.distance?box:outer.scrollport);const scale=Math.
max(1,box.height/(element.clientHeight||box.height||1));const[left,top2]=scrollsFromEnd(style)?[element.scrollWidth,element.
scrollHeight]:[element.scrollLeft,element.scrollTop];const{overflowX,overflowY}=style;const reach={left:overflowX==="vis\
ible"?outer.reach.left:box.left-left*scale,top:overflowY==="visible"?outer.reach.top:box.top-top2*scale,right:Infinity,bottom:Infinity};
const isLockedShell=box.height>=innerHeight&&overflowY==="hidden";const clip=clipOf(box,overflowX,isLockedShell?"auto":overflowY,
outer.clip??EVERYWHERE);return{scrollport,reach,clip,distance,isCollapsed:!isWithinReach(box,outer)}}var FEW_PIECES=8;function measure(node,first,last){const range=document.createRange();range.setStart(node,first.index);range.
setEnd(node,last.index+last[0].length);return range.getBoundingClientRect()}function isAllAlike(box,{scrollport,reach,clip}){
if(!encloses(reach,box)||clip&&!encloses(clip,box))return false;return box.bottom<=scrollport.top||box.top>=scrollport.bottom||
encloses(scrollport,box)}function boxesOfPieces(node,pieces,view){if(pieces.length<=FEW_PIECES){return pieces.map(piece=>{
const box2=measure(node,piece,piece);return box2.width||box2.height||!piece[0].trim()?box2:null})}const box=measure(node,
pieces[0],pieces[pieces.length-1]);if(!box.width&&!box.height)return pieces.map(()=>null);if(isAllAlike(box,view)){const{
left,top:top2,right}=box;const share=box.height/pieces.length;return pieces.map((_,at)=>({left,right,top:top2+at*share,bottom:top2+
(at+1)*share}))}const half=pieces.length>>1;return boxesOfPieces(node,pieces.slice(0,half),view).concat(boxesOfPieces(node,
pieces.slice(half),view))}var RUN_CHARACTERS=400;var WORD_CHARACTERS=40;var PIECES=new RegExp(`[^]{1,${RUN_CHARACTERS}}\\S{0,${WORD_CHARACTERS}}`,
"g");var PIECES_AND_LINE_BREAKS=new RegExp(`[^\\n]{1,${RUN_CHARACTERS}}\\S{0,${WORD_CHARACTERS}}|\\n`,"g");var MAX_UNMEASURED_HEIGHT=200;
var CELL_SEPARATOR=" | ";var NO_BREAK_SPACE=" ";function separatorFor(display){if(display==="table-cell")return CELL_SEPARATOR;
if(isInlineFlow(display))return"";return/^(inline|contents|ruby)/.test(display)?" ":"\n"}function piecesOf(data,keepsLines){
if(data.length<=RUN_CHARACTERS&&!keepsLines)return[{0:data,index:0}];const pattern=keepsLines?PIECES_AND_LINE_BREAKS:PIECES;
const pieces=[];for(let match;match=pattern.exec(data);)pieces.push(match);return pieces}var TextRuns=class{constructor(items,wholeLines){
this.items=items;this.maxCharacters=wholeLines?Infinity:RUN_CHARACTERS;this.open=null;this.endsInSpace=false;this.separator=
"";this.spacings=new Map;this.indent="";this.row=null}endLine(){this.open=null;this.indent=""}separate(separator){if(this.
row&&separator)this.separator||=" ";else if(separator==="\n")this.endLine();else if(separator.length>this.separator.length)
this.separator=separator}startRow(){this.endLine();this.row={cells:0,bars:0}}startCell(){if(this.row?.cells)this.row.bars++;
if(this.row)this.row.cells++;this.indent=""}endRow(){this.row=null;this.endLine()}remark(text,element,distance,depth){this.
separate(" ");this.append(text,element,{node:new Text,offset:0},distance,depth)}whiteSpaceOf(parent,style){let whiteSpace=this.
spacings.get(parent);if(whiteSpace===void 0){whiteSpace=isTextInvisible(parent,style)?null:style.whiteSpace;this.spacings.
set(parent,whiteSpace)}return whiteSpace}addSpace(data,style){if(data===" "&&this.open)return this.separate(" ");const{whiteSpace}=style;
const lastLine=data.slice(data.lastIndexOf("\n")+1);if(lastLine!==data&&/^(pre|break-spaces)/.test(whiteSpace))this.endLine();else
this.separate(" ");if(keepsSpaces(whiteSpace))this.indent+=lastLine;else if(data.includes(NO_BREAK_SPACE))this.indent+=data.
replace(/[^\u00a0]/g,"")}add(node,parent,style,parentBox,{view,depth}){const data=node.data;if(!/\S/.test(data))return this.
addSpace(data,style);const whiteSpace=this.whiteSpaceOf(parent,style);if(whiteSpace===null)return;const keepsLines=/^(pre|break-spaces)/.
test(whiteSpace);const isVerbatim=keepsLines&&keepsSpaces(whiteSpace);const usesParentBox=parentBox.height>0&&parentBox.
height<MAX_UNMEASURED_HEIGHT&&data.length<=this.maxCharacters;const pieces=piecesOf(data,keepsLines);const texts=pieces.
filter(piece=>piece[0]!=="\n");const boxes=usesParentBox?null:boxesOfPieces(node,texts,view);let at=0;for(const{0:piece,
index}of pieces){if(piece==="\n"){this.endLine();continue}const box=boxes?boxes[at++]:parentBox;if(!box||!isReadable2(box,
view))continue;const text=piece.trimStart();const lead=piece.slice(0,piece.length-text.length);if(lead)this.separate(" ");
this.indent+=isVerbatim?lead:lead.replace(/[^\u00a0]/g,"");if(!text)continue;this.append(isVerbatim?text:text.replace(/\s+/g,
" "),parent,{node,offset:index},distanceOf(box,view),depth)}}append(text,element,start,distance,depth){const run=this.open;
const bars=this.row?.bars??0;const indent=this.indent===NO_BREAK_SPACE?"":this.indent.replaceAll(NO_BREAK_SPACE," ");if(bars)
text=`${run&&!this.endsInSpace?" ":""}${"| ".repeat(bars)}${indent}${text}`;else if(!run||indent.length>1&&indent===this.
indent)text=indent+text;else text=(this.endsInSpace?this.separator.trimStart():this.separator)+text;this.separator=this.
indent="";this.endsInSpace=text.endsWith(" ");if(this.row)this.row.bars=0;if(run&&run.text.length+text.length<=this.maxCharacters){
run.text+=text;run.distance=Math.min(run.distance,distance)}else{this.open={kind:"text",text,distance,depth,joins:run!==
null,element,start};this.items.push(this.open)}}};var GRID="[role=grid], [role=treegrid], [role=table]";var ROW2="[role=row]";var CELL2="[role~=gridcell], [role=cell], [r\
ole=columnheader], [role=rowheader], td, th";function byPlace(elements,attribute,position){const isDeclared=elements.every(
element=>Number(element.getAttribute(attribute))>0);const groups=new Map;for(const element of elements){const box=element.
getBoundingClientRect();if(!box.width||!box.height)continue;const place=isDeclared?Number(element.getAttribute(attribute)):
Math.round(position(box));groups.set(place,[...groups.get(place)??[],element])}return[...groups].sort(([one],[other])=>one-
other).map(([,group])=>group)}function areLevel(parts){const[first,...others]=parts.map(part=>part.getBoundingClientRect());
return others.some(box=>box.top<first.bottom-1&&first.top<box.bottom-1)}function splitRowsOf(grid){const parts=[...grid.
querySelectorAll(ROW2)].filter(part=>part.closest(GRID)===grid);if(parts.every(part=>part.parentElement===parts[0].parentElement))
return null;const rows=byPlace(parts,"aria-rowindex",box=>box.top).flatMap(row=>row.length>1&&!areLevel(row)?row.map(part=>[
part]):[row]);return rows.some(row=>row.length>1)?rows:null}function lineOf(columns,runsByCell,isOneRun){const line=[];let bars=0;
for(const copies of columns){const[first,...others]=copies.map(cell=>runsByCell.get(cell)).find(Boolean)??[];if(first){const lead=`${line.
length?" ":""}${CELL_SEPARATOR.trimStart().repeat(bars)}`;line.push({...first,text:lead+first.text.trim(),joins:line.length>
0},...others)}bars=first?1:bars+1}if(!line.length)return line;const distance=Math.min(...line.map(run=>run.distance));if(isOneRun)
return[{...line[0],distance,text:line.map(run=>run.text).join("")}];return line.map(run=>({...run,distance}))}function joinSplitRows(items,rows,{
isOneRun,isRightToLeft}){const cellsOfRows=rows.map(parts=>parts.flatMap(part=>[...part.querySelectorAll(CELL2)]));const cells=new Set(
cellsOfRows.flat());const runsByCell=new Map;const others=[];let firstRowAt=Infinity;for(const item of items){const cell=item.
kind==="text"&&closest(item.element,outer=>cells.has(outer));if(cell){runsByCell.set(cell,[...runsByCell.get(cell)??[],item]);
firstRowAt=Math.min(firstRowAt,others.length)}else others.push(item)}const lines=cellsOfRows.flatMap(row=>{const columns=byPlace(
row,"aria-colindex",box=>isRightToLeft?-box.right:box.left);return lineOf(columns,runsByCell,isOneRun)});return[...others.
slice(0,firstRowAt),...lines,...others.slice(firstRowAt)]}var REVEALING_PROPERTIES="display visibility opacity position left right top clip clip-path max-height".split(" ");var HOVERED_ANCESTOR=/:hover[^,\s>+~]*[\s>+~]+[^,\s]/;
var known=new WeakMap;var selectorsIn=rules=>[...rules].flatMap(rule=>{if(rule instanceof CSSImportRule)return rule.styleSheet?
selectorsOf(rule.styleSheet):[];if(!(rule instanceof CSSStyleRule))return rule instanceof CSSGroupingRule?selectorsIn(rule.
cssRules):[];const{selectorText}=rule;const reveals=HOVERED_ANCESTOR.test(selectorText)&&REVEALING_PROPERTIES.some(name=>rule.
style.getPropertyValue(name));return reveals?selectorText.replace(/(?<!\\):hover/g,":is(*)"):[]});function selectorsOf(sheet){
try{const{length}=sheet.cssRules;if(known.get(sheet)?.length!==length)known.set(sheet,{length,selectors:selectorsIn(sheet.
cssRules)});return known.get(sheet)?.selectors??[]}catch{return[]}}function dependsOnHover(element){const root=element.getRootNode();
const selectors=[...root.styleSheets,...Array.from(root.adoptedStyleSheets)].flatMap(selectorsOf);return selectors.length>
0&&element.matches(`:is(${selectors.join()})`)}var EMBEDDING_TAGS=new Set(["canvas","embed","object","iframe","frame"]);var MIN_CANVAS_AREA=1e4;var MAX_CONCEALED=60;var MAX_EXAMPLES=4;
var QUOTED_CHARACTERS7=40;var PDF_NOTE="the pages of a PDF; use read or find for their text, or vision";var CONTROLS2="a\
[href], button, [role=button], [role=link], [role=menuitem], [onclick]";var quoted=name=>`"${truncate(name.toWellFormed(),
QUOTED_CHARACTERS7)}"`;var tableBehind=canvas=>canvas.querySelector("table, [role=grid], [role=table]");function noteOnEmbedded(element){
const name=nameOf(element,"");const called=name?` ${quoted(name)}`:"";if(element instanceof HTMLCanvasElement){if(element.
clientWidth*element.clientHeight<MIN_CANVAS_AREA)return[];return`what a canvas${called} draws; use ${tableBehind(element)?
"read for its table, or ":""}vision`}if(isDeclaredPdf(element))return PDF_NOTE;if(element.localName==="embed"||element.localName===
"object")return`an embedded document${called}; use vision, or navigate to its address`;const{src,contentDocument}=element;
const isPending=/^https?:/.test(src)&&contentDocument?.URL==="about:blank"&&!contentDocument.body?.firstChild;return isPending?
`a frame${called} that has not loaded; wait, then take a snapshot`:[]}function noteOnPainted(field){const name=nameOf(field);
const editor=name?`the editor ${quoted(name)}`:"an editor";return`any lines of ${editor} that are out of its view, since\
 its value may be only a part; scroll it to read them`}function noteOnHover(concealed){const controls=concealed.slice(0,
MAX_CONCEALED).flatMap(element=>{const inner=element.matches(CONTROLS2)?[element]:[...element.querySelectorAll(CONTROLS2)];
return inner.length&&dependsOnHover(element)?inner.slice(0,MAX_EXAMPLES):[]});if(!controls.length)return[];const names=[
...new Set(controls.slice(0,MAX_EXAMPLES).map(control=>nameOf(control)))].filter(Boolean);const examples=names.length?`,\
 such as ${names.map(quoted).join(", ")}`:"";return`controls that show only under the pointer${examples}; hover over the\
ir row or menu first`}function unseenIn({embedded,concealed,gaps,painted}){if(pdfAddress()||isViewerPart())return[PDF_NOTE];
const lines=gaps.length?["lines that an editor has not drawn, marked […]; scroll the editor to them"]:[];return[...new Set(
[embedded.flatMap(noteOnEmbedded),lines,painted.map(noteOnPainted),noteOnHover(concealed)].flat())]}var GROUP_ROLES=roleSet("alert alertdialog article banner complementary contentinfo dialog form grid group heading img l\
ist main menu menubar navigation radiogroup region row search status table tablist tabpanel toolbar tree");var LINING_UP=new Set(
["flex","grid","inline-flex","inline-grid"]);var GRID_ROLES=roleSet("grid table treegrid");var CELL_ROLES=roleSet("cell \
columnheader gridcell rowheader");var MAX_ROW_HEIGHT=240;var MULTILINE="table, pre, [role=row], [contenteditable]";var isMerePart=element=>element.
matches(':is([role=presentation], [role=none])[tabindex="-1"]');var isPutAway=(field,style)=>field.getAttribute("aria-hi\
dden")==="true"&&Number(style.zIndex)<0;var LARGE_PAGE_ELEMENTS=2e3;var HORIZON_SCREENS=3;var MIN_SCREEN_HEIGHT=600;function horizonOfPage(){
const isLarge=document.getElementsByTagName("*").length>LARGE_PAGE_ELEMENTS;return isLarge?HORIZON_SCREENS*Math.max(innerHeight,
MIN_SCREEN_HEIGHT):Infinity}var Walk=class{constructor({whole=false,outline=false,wholeLines=false,seeksHosts=false}){this.
seeksHosts=seeksHosts;this.outline=outline;this.items=[];this.text=new TextRuns(this.items,wholeLines);this.probeCandidates=
[];this.sightings={dialogs:[],layers:[],embedded:[],concealed:[],gaps:[],painted:[]};this.drawnRows=new DrawnRows;this.rowParts=
new Set;this.isInRowPart=false;this.hasSkimmed=false;this.horizon=whole?Infinity:horizonOfPage();this.fixedView=fixedView();
const view=pageView();this.pageScope={view,absoluteView:view,cursor:"",inside:"",clickable:null,depth:0,isOnScreen:false}}from(root){
if(!root)return this;notePasswords(document);const view={...this.pageScope.view,reach:EVERYWHERE};this.visit(root,root===
document.documentElement?this.pageScope:{...this.pageScope,view,absoluteView:view});return this}visit(element,outer,box=element.
getBoundingClientRect()){const tag=element.localName;if(UNRENDERED.has(tag))return;if(element instanceof HTMLAreaElement)
return this.addField(element,box,outer.view,outer.depth,false);const style=getComputedStyle(element);const position=style.
position;const view=this.viewOf(element,position,outer);const distance=distanceOf(box,view);if(distance>this.horizon&&this.
isContentPastHorizon(element,box,view))return this.skim(element);const shadow=shadowOf(element);if(shadow){seenRoots.add(
shadow);notePasswords(shadow)}const display=style.display;const isClear=isTransparent(element,style);const isShown3=style.
visibility==="visible";if(isNativeField(element)){if(isPutAway(element,style))return;const isDrawn=display!=="none"&&isShown3&&
!hidesContent(style,box)&&(!isClear||mayBeTransparent(element));return this.addField(element,box,view,outer.depth,isDrawn)}
if(display==="none"||isClear){if(outer.isOnScreen)this.sightings.concealed.push(element);return this.addWrappedField(element,
view,outer.depth)}if(tag==="br")return this.text.separate("\n");const role=roleOf(element);if(role==="textbox"&&!isLargerThanPixel(
box)&&faceOf(element))return this.addField(element,box,view,outer.depth,false);const isCell=display==="table-cell"||CELL_ROLES.
has(role);const separator=isCell&&tag!=="td"&&tag!=="th"?CELL_SEPARATOR:separatorFor(display);const isRow=(role==="row"||
display==="table-row")&&this.fitsOneLine(element,box);if(isRow)this.isInRowPart=this.rowParts.has(element);if(isRow||isCell&&
this.isInRowPart)this.text.startRow();else if(isCell)this.text.startCell();this.text.separate(separator);const isRoot=isPageRoot(
element,tag);const isCollapsed2=!isRoot&&hidesContent(style,box,position);const isInView2=!view.isCollapsed&&(isWithinReach(
box,view)||!box.width||!box.height);const isSeen=isShown3&&isInView2&&!isCollapsed2;const index=this.items.length;const scope={
view,absoluteView:outer.absoluteView,cursor:style.cursor,inside:outer.inside,clickable:outer.clickable,depth:outer.depth,
isOnScreen:isSeen&&distance===0};const item=isSeen?this.addElement(element,role,box,distance,outer,scope):null;if(scope.
isOnScreen)this.noteSighting(element,tag,role,position,box);else if(!isSeen&&outer.isOnScreen)this.sightings.concealed.push(
element);if(isCollapsed2)this.addWrappedField(element,view,outer.depth);if(outer.inside==="widget"&&box.height>MIN_GAP_HEIGHT&&
isEditorGap(element)){this.sightings.gaps.push(element);this.text.remark(GAP_MARK,element,distance,outer.depth)}if(isCollapsed2)
scope.view={...view,isCollapsed:isCollapsed2};else if(!isRoot&&!isInlineFlow(display)&&style.overflow!=="visible")scope.
view=paneView(element,style,box,view);if(position!=="static"||scope.view!==outer.absoluteView&&style.transform!=="none")
scope.absoluteView=scope.view;const isClipped=isCollapsed2&&(style.clipPath!=="none"||style.clip!=="auto");const children=isClipped?
[]:inOrderShown(renderedChildrenOf(element,style),style);const splitRows=GRID_ROLES.has(role)?this.noteSplitRows(element):
null;const mayHoldRows=LINING_UP.has(display)&&!this.text.row&&!this.outline;const drawnRows=mayHoldRows&&this.drawnRows.
of(element,box,display,children);if(drawnRows)for(const row of drawnRows)this.visitDrawnRow(row,scope);else{for(const child of children){
if(child.box)this.visit(child.node,scope,child.box);else if(child.node instanceof Text&&isShown3)this.text.add(child.node,
element,style,box,scope)}}if(splitRows){const options={isOneRun:this.text.maxCharacters===Infinity,isRightToLeft:style.direction===
"rtl"};this.text.endLine();for(const joined of joinSplitRows(this.items.splice(index),splitRows,options))this.items.push(
joined)}const alt=tag==="img"&&isSeen&&this.text.row&&!scope.inside&&element.getAttribute("alt")?.trim();if(alt)this.text.
remark(`[${alt}]`,element,distance,scope.depth);const sort=isCell&&isSeen&&sortOf(element);if(sort)this.text.remark(`(so\
rted ${sort})`,element,distance,scope.depth);if(isRow)this.endRow();else this.text.separate(separator);if(item&&this.outline)
this.text.endLine();if(item?.kind==="control"&&scope.inside==="clickable")this.dropIfMereContainer(item,index)}endRow(){
this.text.endRow();this.isInRowPart=false}visitDrawnRow({children,columns},scope){this.text.startRow();for(const{node,box}of children){
if(columns.has(node))this.text.startCell();if(box)this.visit(node,scope,box)}this.endRow()}noteSplitRows(grid){const rows=splitRowsOf(
grid)?.filter(parts=>parts.every(part=>this.fitsOneLine(part,part.getBoundingClientRect())));for(const part of rows?.flat()??
[])this.rowParts.add(part);return rows?.length?rows:null}fitsOneLine(row,box){return!this.outline&&!this.text.row&&box.height<=
MAX_ROW_HEIGHT&&!row.querySelector(MULTILINE)}noteSighting(element,tag,role,position,box){const{dialogs,layers,embedded}=this.
sightings;if(role==="dialog"||role==="alertdialog"||tag==="dialog")dialogs.push(element);if(isOutOfFlow(position)&&fillsScreen(
box))layers.push(element);if(EMBEDDING_TAGS.has(tag)&&isLargerThanPixel(box))embedded.push(element)}addWrappedField(wrapper,view,depth){
const input=wrapper.firstElementChild;if(input instanceof HTMLInputElement)this.addField(input,input.getBoundingClientRect(),
view,depth,false)}viewOf(element,position,outer){if(!isOutOfFlow(position))return outer.view;if(isFixedToViewport(element,
position))return this.fixedView;if(position==="absolute"&&element.matches(":modal, [popover]"))return this.pageScope.view;
return outer.absoluteView}isContentPastHorizon(element,box,view){const{left,top:top2,right,height}=box;return height&&distanceOf(
{left,top:top2,right,bottom:top2+element.scrollHeight},view)>this.horizon}addElement(element,role,box,distance,outer,scope){
const isDeclared=isWidget(element,role);if(isDeclared&&outer.inside==="widget"&&isMerePart(element))return null;if(!isDeclared||
isCustomElement(element))this.probeCandidates.push({element,box,distance});const isControl=isDeclared||!isPageRoot(element)&&
looksClickable(element,scope.cursor,outer);const kind=this.kindOf(element,role,isControl);if(!kind||kind==="frame"&&!isLargerThanPixel(
box))return null;const drawn=kind==="control"&&!(box.width&&box.height)?boxesOf(element)[0]:box;if(!drawn)return null;const item={
kind,element,role,box:drawn,distance:distanceOf(drawn,scope.view),depth:outer.depth};if(this.outline||kind==="frame")this.
text.endLine();this.items.push(item);scope.depth++;if(kind==="control"){scope.inside=isDeclared?"widget":"clickable";scope.
clickable=isDeclared?null:element}return item}kindOf(element,role,isControl){if(isFrame(element))return"frame";if(isControl)
return"control";return this.outline&&GROUP_ROLES.has(role)?"group":null}dropIfMereContainer(item,index){const controls=this.
items.slice(index+1).flatMap(inner=>inner.kind==="control"?inner.element:[]);if(isMereContainer(item.element,item.box,controls))
this.items.splice(index,1)}addField(element,box,view,depth,isDrawn){const usesOwnBox=isDrawn&&isLargerThanPixel(box)&&isWithinReach(
box,view);const drawn=usesOwnBox?box:visibleTargetsOf(element).flatMap(boxesOf).at(-1);if(!drawn||!isWithinReach(drawn,view))
return;const role=roleOf(element);const distance=distanceOf(drawn,view);if(!usesOwnBox&&role==="textbox"&&!distance)this.
sightings.painted.push(element);this.text.separate(" ");if(this.outline)this.text.endLine();this.items.push({kind:"contr\
ol",element,role,box:drawn,distance,depth})}noteFarHost(element){if(element.hasChildNodes()&&!isCustomElement(element)||
!element.checkVisibility())return;this.probeCandidates.push({element,box:element.getBoundingClientRect(),distance:this.horizon})}skim(root){
this.hasSkimmed=true;if(this.seeksHosts)this.noteFarHost(root);if(isFrame(root)&&isLargerThanPixel(root.getBoundingClientRect())&&
isVisible(root))this.items.push({kind:"frame",element:root,role:"",box:root.getBoundingClientRect(),distance:this.horizon,
depth:0});const shadow=shadowOf(root);const parent=shadow&&!shadow.querySelector("slot")?shadow:root;for(let element=parent.
firstElementChild;element;element=element.nextElementSibling){const style=getComputedStyle(element);const isFixed=style.
position==="fixed";if(!isFixed&&!element.firstElementChild&&!isFrame(element)&&!shadowOf(element)){if(this.seeksHosts)this.
noteFarHost(element);continue}if(!element.checkVisibility()&&style.display!=="contents")continue;if(isFixed)this.visit(element,
this.pageScope);else this.skim(element)}}};var SNIPPET_MARGIN=60;var MAX_SNIPPETS=10;var visibleItems=(root=document.documentElement)=>new Walk({whole:true,wholeLines:true}).
from(root).items;function shows({text}){const items=visibleItems();const wanted=normalizeWhiteSpace(text);const pageText=normalizeWhiteSpace(
items.map(item=>item.kind==="text"?item.text:"").join(" "));if(pageText.includes(wanted))return true;return items.some(({
kind,element})=>{const isInput=kind==="control"&&isInputOrTextArea(element);return isInput&&`${nameOf(element)}
${valueOf(element)}`.includes(wanted)})}var CLOCK=/\p{Nd}+(:\p{Nd}{2})+([.,]\p{Nd}+)?/gu;function contentDigest(){const parts=visibleItems().
map(item=>{if(item.element.closest("[role=timer], [role=marquee]"))return"";return item.kind==="text"?item.text:`${item.
role} ${valueOf(item.element)} ${isDisabled(item.element)}`});const busy=queryDeep(document,"[aria-busy=true]").some(isVisible);
return{digest:digestOf(parts.join("\n").replace(CLOCK,"")),busy}}var shownIn=field=>field.matches("[type=submit], [type=\
reset], [type=button]")?field.getAttribute("value")??nameOf(field):valueOf(field);var counted=null;function occurrencesOf2(text,root){
const pattern=new RegExp(escapeRegExp(normalizeWhiteSpace(text)),"giu");const found=[];for(const run of visibleItems(root)){
if(run.kind!=="text"&&!isInputOrTextArea(run.element))continue;const line=normalizeWhiteSpace(run.kind==="text"?run.text:
shownIn(run.element));for(const{index,0:match}of line.search(pattern)<0?[]:line.matchAll(pattern))found.push({run,line,index,
length:match.length})}return found}function find({text,reveal:reveal2},root){const pdf=pdfAddress();if(pdf||isViewerPart())
return{count:0,snippets:[],pdfs:pdf?[pdf]:[]};const isFresh=found2=>reveal2!==null&&found2[reveal2]?.run.element.isConnected;
const found=counted?.text===text&&!root&&isFresh(counted.found)?counted.found:occurrencesOf2(text,root);counted=reveal2===
null&&!root?{text,found}:null;const chosen=reveal2===null?void 0:found[reveal2];if(chosen?.run.kind==="text")scrollToText(
chosen.run,chosen.index/chosen.line.length);else if(chosen)scrollToValue(chosen.run.element,chosen.index/chosen.line.length);
const first=reveal2??0;const snippets=found.slice(first,first+MAX_SNIPPETS).map(({line,index,length})=>excerpt(line,index-
SNIPPET_MARGIN,index+length+SNIPPET_MARGIN));return{count:found.length,snippets,pdfs:reveal2===null?embeddedAddresses():
[]}}function scrollToValue(field,fraction){field.scrollIntoView({block:"center",inline:"nearest",behavior:"instant"});field.
scrollTo({top:fraction*field.scrollHeight-field.clientHeight/2,behavior:"instant"})}function scrollToText({element,start:{
node,offset},text},fraction){element.scrollIntoView({block:"center",inline:"nearest",behavior:"instant"});const range=document.
createRange();const at=Math.min(node.length,offset+Math.floor(fraction*text.length));range.setStart(node,at);range.setEnd(
node,Math.min(node.length,at+1));for(let pane=element;pane;pane=pane.parentElement){const box=pane===document.scrollingElement?
new DOMRect(0,0,innerWidth,innerHeight):pane.getBoundingClientRect();const{top:top2,height}=range.getBoundingClientRect();
const isOutside=height&&(top2<box.top||top2+height>box.bottom);if(isOutside)pane.scrollBy({top:top2-box.top-box.height/2,
behavior:"instant"})}}var BUSY="busy";var BLANK="blank";var MAX_SLIGHT_ALARMS=3;var MAX_ALARMS=6;var masked=text=>text.replace(/\p{Nd}+/gu,"#");
var areTwins=(one,other)=>one&&[...other.texts].every(([column,text])=>one.texts.get(column)===text);var Doubts=class{cleared=new Set;placeholders=new Set(
[BUSY]);falseAlarms=0;marksOf({texts,sign},previous){const filled=[...texts].filter(([,text])=>text);const alike=filled.
flatMap(([column,text])=>{const mark=`${column} reads ${masked(text)}`;if(this.cleared.has(mark))return[];return this.placeholders.
has(mark)||masked(previous?.texts.get(column)??"")===masked(text)?mark:[]});const shape=filled.length?`${filled.map(([column])=>column)}\
 of ${[...texts.keys()]}`:BLANK;const isGrave=Boolean(sign)||2*(alike.length+texts.size-filled.length)>=texts.size;return{
marks:[shape,sign??[],alike].flat().filter(mark=>!this.cleared.has(mark)),isGrave}}about(rows){const doubted=new Set;let isGrave=false;
rows.forEach((row,at)=>{const found=this.marksOf(row,rows[at-1]);const isHeard=this.falseAlarms<(found.isGrave?MAX_ALARMS:
MAX_SLIGHT_ALARMS);const marks=found.marks.filter(mark=>isHeard||mark===BLANK||this.placeholders.has(mark));for(const mark of marks)
doubted.add(mark);isGrave||=found.isGrave&&marks.length>0});return{marks:doubted,isGrave,isKnown:[...doubted].some(mark=>this.
placeholders.has(mark))}}trust(rows){rows.forEach((row,at)=>{if(areTwins(rows[at-1],row)||areTwins(rows[at+1],row))return;
for(const mark of this.marksOf(row,rows[at-1]).marks)if(mark!==BLANK&&!this.placeholders.has(mark))this.cleared.add(mark)})}clear(rows){
for(const mark of this.about(rows).marks)if(mark!==BUSY)this.cleared.add(mark)}conclude(seen,stayed){const hasLoaded=![...stayed].
some(mark=>this.placeholders.has(mark));for(const mark of seen)(stayed.has(mark)?this.cleared:this.placeholders).add(mark);
for(const mark of stayed)this.placeholders.delete(mark);if(stayed.size)this.falseAlarms++;return hasLoaded}};var GRAVE_MS=2e3;async function*awaitLoaded(doubts,rows,readAgain){const patience=new Patience;const seen=new Set;for(;;rows=
readAgain()){const{marks,isGrave,isKnown}=doubts.about(rows);for(const mark of marks)seen.add(mark);const unknownMs=isGrave?
GRAVE_MS:BRIEF_MS;if(!marks.size||!(yield*patience.pause(isKnown?LONG_MS:unknownMs)))return{rows,haveLoaded:doubts.conclude(
seen,marks)}}}var GAP_SHARE=.5;var MAX_LEAP_SCREENS=3;function linesIn(track){const{offset}=track;const pieces=[];const visit=element=>{
if(UNRENDERED.has(element.localName))return;let text=isInputOrTextArea(element)?valueOf(element):"";for(const child of childrenOf(
element)){if(child instanceof Element)visit(child);else if(child instanceof Text)text+=child.data}const box=text.trim()&&
element.getBoundingClientRect();if(box&&hasArea(box))pieces.push({...track.spanOf(box),text})};visit(track.pane);const lines=[];
for(const{start,end,text}of pieces.sort((a,b)=>a.start-b.start)){const line=lines.at(-1);if(line&&Math.abs(line.start-start-
offset)<1)line.texts.set(line.texts.size,text);else lines.push({start:start+offset,end:end+offset,texts:new Map([[0,text]])})}
return lines}function linesFrom(track,place){const gap=GAP_SHARE*track.view.size;let reach=place;return linesIn(track).filter(
({start,end})=>{if(end<=place+1||start>reach+gap)return false;reach=Math.max(reach,end);return true})}function rawTextOf(node){
if(!(node instanceof Element))return node instanceof Text?node.data:"";if(UNRENDERED.has(node.localName))return"";return isInputOrTextArea(
node)?valueOf(node):childrenOf(node).map(rawTextOf).join("")}function reveal(text,root,raw){const haystack=normalizeWhiteSpace(
raw).toLowerCase();const words=text.toLowerCase().match(/[\p{L}\p{N}]+/gu)??[];return words.every(word=>haystack.includes(
word))&&find({text,reveal:0},root).count>0}function revealText({text,node}){const root=node?elementOf(node):document.documentElement;
return reveal(text,root,rawTextOf(root))}var wordsOf=line=>[...line.texts.values()].join();function returnToGrowth(track,before,lines){
const known3=new Set(before.map(wordsOf));const last=lines.findLast(line=>!known3.has(wordsOf(line)));const behind=last?
track.offset+track.view.start-last.start:0;if(behind>0)track.hurryBy(-behind-track.view.size/2)}async function*seekAlong(track,text){
const{pane}=track;if(!track.isPage)pane.scrollIntoView({block:"nearest",inline:"nearest",behavior:"instant"});const doubts=new Doubts;
let searched="";let changes=-1;const isFound=()=>{const raw=rawTextOf(pane);if(raw===searched)return false;searched=raw;
changes++;return reveal(text,pane,raw)};const endOf=lines=>lines.reduce((end,line)=>Math.max(end,line.end),-Infinity);const inView=()=>({
start:track.offset+track.view.start,end:track.offset+track.view.end});if(isFound())return true;const first=linesFrom(track,
inView().start);doubts.trust(first);let frontier=Math.max(endOf(first),inView().start);const extentOf=()=>track.isVertical?
pane.scrollHeight:pane.scrollWidth;const firstExtent=extentOf();let[extent,known3]=[firstExtent,linesIn(track)];for(;;){
if(extentOf()>extent){const lines2=linesIn(track);extent=extentOf();returnToGrowth(track,known3,lines2);[known3,frontier]=
[lines2,Math.max(endOf(linesFrom(track,inView().start)),inView().start)];await nextFrame()}extent=Math.min(extent,extentOf());
const[step,{size}]=[stepFor(pane,track.isVertical),track.view];const ahead=frontier-inView().start;const mayLeap=changes>
0&&extent===firstExtent&&ahead<MAX_LEAP_SCREENS*size;const hasMoved=track.hurryBy(mayLeap?Math.max(step,ahead-(size-step)/
2):step)>0;const changesBefore=changes;if(hasMoved&&inView().end<frontier){await nextFrame();if(isFound())return true;yield"\
moving";continue}const patience=new Patience;let lines=[];const allowance=()=>{if(!hasMoved)return BRIEF_MS;return changes>
0&&!linesFrom(track,inView().start).length?LONG_MS:0};while(yield*patience.pause(patience.hasDrawn?allowance():0)){if(isFound())
return true;lines=linesFrom(track,frontier);if(hasMoved?lines.length&&(changes>changesBefore||!changes):extentOf()>extent)
break}if(!hasMoved&&extentOf()<=extent)return false;if(changes>changesBefore){lines=(yield*awaitLoaded(doubts,lines,()=>linesFrom(
track,frontier))).rows;if(isFound())return true}frontier=lines.length?endOf(lines):inView().end}}async function*seek(tracks,text){
for(const track of tracks)if(yield*seekAlong(track,text))return"found";return"ended"}function startSeeking({text,direction,
node}){const tracks=tracksFor(direction,node);setOut(seek(tracks,text));return tracks.length>0}function trackOf({root},rows,isVertical){const isPane=element=>canScroll(element,isVertical);const middle=rows[rows.length>>
1]?.element;const around=closest(middle?parentOf(middle):root,isPane);const findBar=()=>queryDeep(root).find(one=>isPane(
one)&&!rows.some(row=>contains(row.element,one)));const pane=around&&contains(root,around)?around:findBar()??around;return pane&&
Track.forward(pane,isVertical)}var MAX_TRIM_PIXELS=300;function hasUndrawnRows(sheet,rows){const pane=trackOf(sheet,rows,
true)?.pane;const{root}=sheet;const isOwn=pane&&(contains(root,pane)||pane.textContent?.trim()===root.textContent?.trim());
const room=isOwn&&pane!==document.scrollingElement?pane.scrollHeight:root.getBoundingClientRect().height;const others=sheet.
hasColumns?[]:[...root.children].filter(child=>child.textContent?.trim());const boxes=[...rows.map(row=>row.box),...others.
map(child=>child.getBoundingClientRect()).filter(hasArea)];const top2=boxes.reduce((least,box)=>Math.min(least,box.top),
Infinity);const bottom=boxes.reduce((most,box)=>Math.max(most,box.bottom),-Infinity);const drawn=Math.max(0,bottom-top2);
return Boolean(pane)&&room>drawn+MAX_TRIM_PIXELS&&room>(pane?.clientHeight??0)}function trackToUndrawnColumns(sheet,rows){
const across=sheet.hasColumns&&rows.length?trackOf(sheet,rows,false):null;if(!across||across.isPage)return null;const{element}=rows[rows.
length>>1];const cells=queryDeep(element,"td, th, [role*=cell], [role*=header]").filter(cell=>cell.textContent||cell.role);
const drawn=cells.reduce((sum,cell)=>sum+cell.getBoundingClientRect().width,0);const narrowest=cells.reduce((least,cell)=>Math.
min(least,cell.getBoundingClientRect().width||least),Infinity);return across.pane.scrollWidth-drawn>=Math.min(narrowest,
MAX_TRIM_PIXELS)?across:null}function notePositions(panes){const positions=new Map;for(const pane of panes)closest(pane??
null,outer=>void positions.set(outer,{top:outer.scrollTop,left:outer.scrollLeft}));return()=>positions.forEach((position,pane)=>pane.
scrollTo({...position,behavior:"instant"}))}var STRIDE_SHRINKAGE=.6;var MIN_STRIDE=.01;var SWEEP_SHARE=.4;var readsAs=(texts,before)=>texts.size>0&&[...texts].every(
([column,text])=>before.get(column)===text);var Gathering=class{rows=[];names=new Map;shortfalls=new Set;pinned=[];stops=[
{offset:0,columns:[],doubts:new Doubts}];lastRead=new WeakMap;stride=1;hasChanged=false;isNumbered=false;constructor(sheet,maxRows){
this.sheet=sheet;this.maxRows=maxRows;this.drawn=sheet.draw();this.down=trackOf(sheet,this.drawn.rows,true);this.across=
trackToUndrawnColumns(sheet,this.drawn.rows);this.putBack=notePositions([sheet.root,this.down?.pane,this.across?.pane])}get offset(){
return this.down?.offset??0}look(){this.drawn=this.sheet.draw(this.across??void 0);const{rows}=this.drawn;if(this.isNumbered)
return rows.filter(row=>row.index!==null).sort((a,b)=>Number(a.index)-Number(b.index));const scrolling=rows.filter(row=>!this.
isPinned(row));return scrolling.length?scrolling:rows}isPinned(row){return this.sheet.isPinned(row)||this.down!==null&&!contains(
this.down.pane,row.element)}take({element,index,box,read}){const texts=read();const[top2,left,height]=[box.top+this.offset-
(this.down?.view.start??0),box.left,box.bottom-box.top];const before=this.lastRead.get(element);const isRecycled=before&&
(this.isNumbered?before.index!==index:Math.abs(before.top-top2)>height);const isBusy=element.matches("[aria-busy=true], \
:has([aria-busy=true])");const sign=isBusy?BUSY:isRecycled&&readsAs(texts,before.texts)?"not yet redrawn":void 0;const taken={
index,top:top2,left,height,texts,sign};if(!sign)this.lastRead.set(element,taken);return taken}locate(taken,rows){if(this.
isNumbered)return rows.findIndex(row=>row.index===taken.index);const top2=taken.top-this.offset+(this.down?.view.start??
0);const isInLine=({box})=>Math.abs(box.top-top2)<taken.height/2&&(this.sheet.hasColumns||Math.abs(box.left-taken.left)<
1);const inPlace=rows.findIndex(isInLine);if(inPlace>=0&&readsAs(rows[inPlace].read(),taken.texts))return inPlace;const alike=[
...rows.keys()].filter(at=>readsAs(rows[at].read(),taken.texts));const twins=this.rows.slice(-rows.length).filter(other=>readsAs(
other.texts,taken.texts));return alike.length===1&&twins.length<=1?alike[0]:inPlace}adjoins(row,next){if(this.isNumbered&&
Number(next.index)===Number(row.index)+1)return true;const gap=next.box.top-row.box.bottom;if(!this.isNumbered)return gap<
(this.down?.view.size??Infinity)/2;return Math.abs(gap)<(row.box.bottom-row.box.top)/2&&!this.isPinned(next)&&!this.isPinned(
row)}runIn(rows){const anchor=this.rows.at(-1);const at=anchor?this.locate(anchor,rows):0;if(!rows[at])return null;let[first,
end]=[at,at+1];while(first>0&&this.adjoins(rows[first-1],rows[first]))first--;while(end<rows.length&&this.adjoins(rows[end-
1],rows[end]))end++;return{onward:rows.slice(at,end),first:rows[first],length:end-first,beyond:rows[end]}}retake(wanted,drawn){
let place=-1;return wanted.map((taken,at)=>{const isNext=at>0&&drawn[place+1]&&this.locate(taken,[drawn[place+1]])===0;place=
isNext?place+1:this.locate(taken,drawn);return drawn[place]?this.take(drawn[place]):{...taken,texts:new Map,sign:BUSY}})}async*readAt({
columns,doubts},wanted,rows){const readAgain=()=>this.retake(wanted,this.look());for(let patience=new Patience,least=Infinity;!patience.
hasDrawn;rows=readAgain()){const missing=rows.flatMap(row=>columns.filter(column=>!row.texts.has(column))).length;if(!missing)
break;if(missing<least)[patience,least]=[new Patience,missing];yield*patience.pause(0)}const loaded=yield*awaitLoaded(doubts,
rows,readAgain);if(!loaded.haveLoaded)this.shortfalls.add("unloaded");if(loaded.rows.some(row=>[...row.texts.keys()].some(
column=>!this.names.has(column))))this.noteNames();return loaded.rows}noteNames(){for(const[column,name]of this.drawn.readNames())
if(!this.names.get(column))this.names.set(column,name)}async*readAcross(rows){const[first,...others]=this.stops;const wanted=rows.
map(row=>this.take(row));const taken=yield*this.readAt(first,wanted,wanted);for(const stop of others){this.across?.hurryBy(
stop.offset-this.across.offset);const more=yield*this.readAt(stop,taken,this.retake(taken,this.look()));taken.forEach((row,at)=>row.
texts=new Map([...row.texts,...more[at].texts]))}this.stops.reverse();return taken}async*surveyColumns(across){let stops=[];
do{yield"waiting";const doubts=new Doubts;doubts.trust(this.look().map(row=>this.take(row)));this.noteNames();stops.push(
{offset:across.offset,columns:[...this.drawn.readNames().keys()],doubts})}while(across.hurryBy(SWEEP_SHARE*across.view.size));
for(const stop of stops){const others=stops.filter(other=>other!==stop);const isSpare=stop.columns.every(column=>others.
some(other=>other.columns.includes(column)));if(isSpare&&others.length)stops=others}this.stops=stops;if(across.hurryBy(stops[0].
offset-across.offset))yield"waiting"}async*rewind(){const{down,across,sheet}=this;const hasMoved=(down?.hurryBy(-FARTHEST)??
0)+(across?.hurryBy(-FARTHEST)??0)>0;if(down&&!down.isPage)down.pane.scrollIntoView({block:"nearest",inline:"nearest",behavior:"\
instant"});if(hasMoved)yield"waiting";const below=down?sheet.root.getBoundingClientRect().top-down.view.start:0;if(down&&
below>down.view.size/2&&down.hurryBy(below))yield"waiting";const patience=new Patience;const isAtTop=()=>{const[first]=this.
look();if(!first)return!this.drawn.total&&!sheet.root.matches("[aria-busy=true]");return!hasMoved||!down||first.box.top>
down.view.start-1&&first.box.top<down.view.end};while(!isAtTop()&&(yield*patience.pause(LONG_MS)));const indices=this.look().
map(row=>row.index);this.isNumbered=indices.every((index,at)=>index!==null&&(!at||index>Number(indices[at-1])));if(across)
yield*this.surveyColumns(across)}stepAfter({onward,first,length},{view}){const{box}=onward.findLast(row=>!this.isPinned(
row))??first;const height=box.bottom-box.top;const lead=length>=this.rows.length?0:Math.max(0,box.bottom-view.end);const step=box.
top-Math.max(first.box.top,view.start-lead)-(lead||!this.isNumbered?height:0);return this.stride*Math.max(step,Math.min(
height,view.size/2))}async*advance(step){const{down,sheet}=this;const from=this.offset;down?.hurryBy(step);if(!this.isNumbered)
await nextFrame();for(let patience=new Patience;sheet.root.isConnected;){const drawn=this.look();const run=this.runIn(drawn);
if(run&&run.onward.length>1)return run;if(down&&patience.hasDrawn&&!run&&this.isPastAnchor(drawn)&&this.stride>MIN_STRIDE){
this.stride*=STRIDE_SHRINKAGE;step*=STRIDE_SHRINKAGE;down.hurryBy(from+step-down.offset);patience=new Patience}const isPromised=this.
rows.length<(this.drawn.total??0)||!run||hasUndrawnBelow(run.onward[0]);if(down&&run&&patience.hasWaited&&this.goFurther(
run,down))patience=new Patience;if(yield*patience.pause(isPromised?LONG_MS:BRIEF_MS*Number(this.hasChanged)))continue;if(run?.
beyond){if(this.isNumbered)this.shortfalls.add("skipped");return{...run,onward:[run.onward[0],run.beyond]}}if(isPromised)
this.shortfalls.add("stuck");return null}this.shortfalls.add("removed");return null;function hasUndrawnBelow(last){if(!down)
return false;const end=contains(sheet.root,down.pane)?down.view.start-down.offset+down.pane.scrollHeight:sheet.root.getBoundingClientRect().
bottom;return end-last.box.bottom>down.view.size}}isPastAnchor(drawn){const[anchor,middle]=[this.rows.at(-1),drawn[drawn.
length>>1]];if(!anchor||!middle)return false;return this.isNumbered?Number(middle.index)>Number(anchor.index):this.take(
middle).top>anchor.top}goFurther({onward:[last],length},down){const step=length>=this.rows.length?FARTHEST:last.box.bottom-
down.view.start-down.view.size/4;return step>1&&!this.isPinned(last)&&down.hurryBy(step)>0}append(taken){const anchor=this.
rows.pop();const hasShifted=anchor&&!readsAs(taken[0].texts,anchor.texts);const isElsewhere=row=>anchor&&readsAs(row.texts,
anchor.texts);const isEarlier=this.rows.slice(-taken.length).some(row=>readsAs(taken[0].texts,row.texts));if(hasShifted&&
(taken.some(isElsewhere)||isEarlier))this.shortfalls.add("moved");for(const row of taken)this.rows.push(row)}async*run(){
yield*this.rewind();const observer=new MutationObserver(()=>{this.hasChanged=true;observer.disconnect()});observer.observe(
this.down?.pane??this.sheet.root,{subtree:true,childList:true});const drawn=this.look();const[above,below]=this.pinnedAround(
drawn);this.pinned=above.map(row=>this.take(row));const pinnedBelow=below.map(row=>this.take(row));const isVirtual=hasUndrawnRows(
this.sheet,drawn);this.noteNames();let run=this.runIn(drawn);if(run&&!isVirtual)run.onward=drawn.slice(0,this.maxRows+1);
const firstRows=run?.onward.map(row=>this.take(row))??[];if(isVirtual)this.stops[0].doubts.trust(firstRows);else this.stops[0].
doubts.clear(firstRows);while(run){this.append(yield*this.readAcross(run.onward));if(this.rows.length>this.maxRows)this.
shortfalls.add("limit");if(this.rows.length>this.maxRows||this.rows.length===this.drawn.total)break;yield"moving";run=yield*this.
advance(this.down?this.stepAfter(run,this.down):0)}observer.disconnect();if(!this.shortfalls.has("limit"))this.rows.push(
...pinnedBelow);return"ended"}pinnedAround(scrolling){const{rows}=this.drawn;const moving=new Set(scrolling);const others=this.
isNumbered?[]:rows.filter(row=>!moving.has(row));const isAbove2=row=>row.box.top<scrolling[0].box.top;return[others.filter(
isAbove2),others.filter(row=>!isAbove2(row))]}};var started=null;function startTable({node,maxRows}){const sheet=sheetAt(elementOf(node));started=maxRows?new Gathering(
sheet,maxRows):sheet;if(started instanceof Gathering)setOut(started.run())}function tabulate({hasColumns},rows,names){if(!hasColumns)
rows=rows.filter(row=>[...row.values()].some(Boolean));const order=hasColumns?[...names.keys()].sort((a,b)=>Number(a)-Number(
b)):rows.reduce((keys,row)=>mergeOrder(keys,row.keys()),[]);return{columns:order.map(column=>names.get(column)??""),rows:rows.
map(row=>order.map(column=>row.get(column)??""))}}var totalOf=({total},rows)=>total!==null&&total>=rows?total:null;function drawnTable(sheet){
const drawn=sheet.draw();const texts=drawn.rows.map(row=>row.read());const table2=tabulate(sheet,texts,drawn.readNames());
const total=totalOf(drawn,table2.rows.length);const isShort=total===null?hasUndrawnRows(sheet,drawn.rows):total>table2.rows.
length;const mayBeNarrow=drawn.width===null?sheet.root.localName!=="table":drawn.width>table2.columns.length;const isNarrow=mayBeNarrow&&
trackToUndrawnColumns(sheet,drawn.rows);const isBusy=sheet.root.matches("[aria-busy=true], :has([aria-busy=true])");const shortfalls=[
isShort&&"undrawn_rows",isNarrow&&"undrawn_columns",isBusy&&"unloaded"];return{...table2,total,shortfalls:shortfalls.filter(
Boolean)}}function gatheredTable({sheet,pinned,rows,names,drawn,maxRows,shortfalls,putBack}){putBack();const all=[...pinned,
...rows].map(row=>row.texts);if(all.length>maxRows)shortfalls.add("limit");const table2=tabulate(sheet,all.slice(0,maxRows),
sheet.hasColumns?names:drawn.readNames());return{...table2,total:totalOf(drawn,all.length),shortfalls:[...shortfalls]}}function takeTable(){
const taken=started;started=null;if(!taken)throw new Error("no table has been started");return taken instanceof Gathering?
gatheredTable(taken):drawnTable(taken)}var URL_CHARACTERS=2e3;var DATA_URL_CHARACTERS=100;var ALT_CHARACTERS=300;function describeImage(image){const url=image.
currentSrc||image.src;return{src:truncate(url,url.startsWith("data:")?DATA_URL_CHARACTERS:URL_CHARACTERS),alt:truncate(image.
alt,ALT_CHARACTERS).toWellFormed(),width:image.complete?image.naturalWidth:image.width,height:image.complete?image.naturalHeight:
image.height}}var images=({most})=>queryDeep(document,"img").slice(0,most).map(describeImage);var CONTEXT_CHARACTERS=40;var MAX_SHARED_CHARACTERS=300;var CELLS2="td, th, [role=cell], [role=gridcell]";var ITEMS3="tr\
, li, article, fieldset, [role=row], [role=listitem]";var textAround=(outer,control,skips=hidesItself)=>normalizeWhiteSpace(
contentOf(outer,control,skips,"fallback",MAX_SHARED_CHARACTERS));function placeInTable(control){const cell=control.closest(
CELLS2);const row=cell?.closest("tr, [role=row]");if(!cell||!row)return"";const numberOf2=(part,index)=>part.getAttribute(
index)??[...part.parentElement?.children??[]].indexOf(part)+1;const column=`column ${numberOf2(cell,"aria-colindex")}`;const text=textAround(
row,control);return text?`${column}: ${text}`:`row ${numberOf2(row,"aria-rowindex")}, ${column}`}function sharedContextOf(twin){
for(let outer=parentOf(twin);outer&&outer!==document.body;outer=parentOf(outer)){if(outer.childElementCount>MAX_PEERS||normalizeWhiteSpace(
outer.textContent).length>MAX_SHARED_CHARACTERS)break;const text=textAround(outer,twin,inner=>isNativeField(inner)||hidesItself(
inner));if(text)return text}return""}function ownContextOf(twin,name,isShared,isLone){const isOwn=outer=>outer&&!isShared.
get(outer)&&outer!==document.body;const passed=[];for(let outer=parentOf(twin);outer&&isOwn(outer);outer=parentOf(outer)){
passed.push(outer);if(!isLone&&!outer.matches(ITEMS3)&&isOwn(parentOf(outer)))continue;for(let part;part=passed.pop();){
const text=normalizeWhiteSpace(`${part.getAttribute("aria-label")??""} ${textAround(part,twin)}`);if(text&&text!==name)return text}}
return""}function contextsOf(twins,wanted=twins){if(!wanted.length)return[];const isShared=new Map;for(const twin of twins){
for(let outer=parentOf(twin);outer&&!isShared.get(outer);outer=parentOf(outer))isShared.set(outer,isShared.has(outer))}const contexts=wanted.
map(twin=>{const name=nameOf(twin);const context=ownContextOf(twin,name,isShared,twins.length===1);return(context||textBeside(
twin)||(name?"":sharedContextOf(twin))).toWellFormed()});const uses=Map.groupBy(contexts,context=>context);const placed=wanted.
map((twin,index)=>{const isVague=twin.matches(CELLS2)||uses.get(contexts[index])?.length!==1;return isVague&&!nameOf(twin)&&
placeInTable(twin).toWellFormed()||contexts[index]});return truncateApart(placed,CONTEXT_CHARACTERS).map((context,index)=>[
wanted[index],context])}var HINT_CHARACTERS=40;var MAX_PARTS=4;var TELLING_DATA=/^data-(.*-)?(icon|action|command|cmd|tooltip|tip|title|testid|name)$/;
var CHOSEN=/^(?=.*\p{L}{3})[\p{L}_ -]+$/u;function stemOf(address){if(!address||/^(data|blob|javascript):/.test(address))
return"";const last=address.replace(/\?[^#]*/,"").split(/[/#]/).findLast(Boolean)??"";return last.replace(/\..*/,"").replace(
/[-_]?\d+$/,"")}var deliberateWordsOf=part=>[...part.getAttributeNames().flatMap(name=>TELLING_DATA.test(name)&&part.getAttribute(
name)||[]),part.localName==="use"?stemOf(part.getAttribute("href")??part.getAttribute("xlink:href")):"",part.localName===
"img"?stemOf(part.getAttribute("src")):"",part.getAttribute("name")??""];function hintOf(element){const parts=[element,...[
...element.querySelectorAll(":not(path, g, option)")].slice(0,MAX_PARTS-1)];const words=[...parts.flatMap(deliberateWordsOf),
...parts.flatMap(part=>[...part.classList]).reverse(),element.getAttribute("id")??"",stemOf(element.getAttribute("href"))].
filter(word=>CHOSEN.test(word));const telling=[...new Set(words)].filter(word=>!words.some(other=>other!==word&&other.includes(
word)));return truncate(telling.join(" "),HINT_CHARACTERS)}var headingAt=place=>`[role=columnheader][aria-colindex="${CSS.
escape(place)}"]`;function columnOf(element){const place=element.getAttribute("aria-colindex");const declared=place&&element.
closest("[role$=grid]")?.querySelector(headingAt(place));if(declared)return truncate(normalizeWhiteSpace(declared.textContent),
HINT_CHARACTERS);const cell=element.matches("input, select, textarea, td")?element.closest("td"):null;const headings=cell?.
closest("table")?.tHead?.rows[0]?.cells;if(!cell||!headings||headings.length!==cell.parentElement?.childElementCount)return"";
return truncate(normalizeWhiteSpace(headings[cell.cellIndex].innerText),HINT_CHARACTERS)}var MARKS="svg, img, i:empty";var hiddenMarks=new WeakSet;function isHidden(mark){const isShown3=mark.checkVisibility({visibilityProperty:true,
opacityProperty:true});if(!isShown3)hiddenMarks.add(mark);return!isShown3}function showsTick(item){if(!item.parentElement?.
closest("[role=listbox], [role=menu]")||item.hasAttribute("aria-checked"))return false;const mark=item.querySelector(MARKS);
if(!mark||isHidden(mark))return false;const isHiddenInPeer=[item.previousElementSibling,item.nextElementSibling].some(peer=>{
const twin=peer?.checkVisibility()&&peer.querySelector(MARKS);return twin&&twin.innerHTML===mark.innerHTML&&isHidden(twin)});
return(hiddenMarks.has(mark)||isHiddenInPeer)&&!dependsOnHover(mark)}var NAME_CHARACTERS=120;var VALUE_CHARACTERS=200;var MAX_OPTIONS=40;function describeControls(controls,contextDistance){
const elements=controls.map(({element})=>element);const names=controls.map(({element,role})=>nameOf(element,role));const nodes=numberAll(
elements,names);const listed=controls.map(({element,role},index)=>listedNameOf(element,role,names[index]));const hints=elements.
map((element,index)=>listed[index]?"":columnOf(element)||hintOf(element));const contexts=contextsOfAmbiguous(controls,names,
hints,contextDistance);return new Map(controls.map((control,index)=>{const{element,role,box}=control;const description={
node:nodes[index],box:[box.left,box.top,box.width,box.height].map(Math.round),element:{tag:element.localName,role,text:listed[index],
hint:hints[index],value:truncate(valueOf(element,role).toWellFormed(),VALUE_CHARACTERS),state:[...showsTick(element)?["c\
hecked"]:[],...statesOf(element)],options:optionLabelsOf(element),context:contexts.get(element)??""}};return[control,description]}))}
function contextsOfAmbiguous(controls,names,hints,maxDistance){const near=new Set(controls.filter(({distance})=>distance<=
maxDistance).map(({element})=>element));const groups=new Map;controls.forEach(({element,role},index)=>{const key=`${role}\
 ${names[index]} ${hints[index]}`;const group=groups.get(key);if(group)group.twins.push(element);else groups.set(key,{name:names[index],
twins:[element]})});const ambiguous=[...groups.values()].filter(({name,twins})=>twins.length>1||!name);return new Map(ambiguous.
flatMap(({twins})=>contextsOf(twins,twins.filter(twin=>near.has(twin)))))}var listedNameOf=(element,role=roleOf(element),name=nameOf(
element,role))=>truncate((name||fallbackNameOf(element,role)).toWellFormed(),NAME_CHARACTERS);function fallbackNameOf(element,role){
if(role==="generic"||role==="cell"||role==="img")return"";const holdsValue2=element.matches("input, select, textarea, [c\
ontenteditable], [role=listbox], [role=combobox]");return holdsValue2?"":normalizeWhiteSpace(contentOf(element,element))}
function optionLabelsOf(element){if(!(element instanceof HTMLSelectElement))return[];const options=[...element.options].
filter(option=>!option.hidden);const labels=options.slice(0,MAX_OPTIONS).map(option=>truncate(normalizeWhiteSpace(option.
label).toWellFormed(),NAME_CHARACTERS));return options.length>MAX_OPTIONS?[...labels,`… ${options.length-MAX_OPTIONS} \
more`]:labels}function hasText(element,wanted){const texts=element instanceof HTMLElement?[element.innerText,element.textContent]:[element.
textContent];return[...texts,nameOf(element,"generic")].some(text=>normalizeWhiteSpace(text)===wanted)}function byText(wanted){
const unspaced=wanted.replaceAll(" ","");const found=[];const visit=element=>{if(UNRENDERED.has(element.localName)||element.
localName==="textarea")return"";const foundBefore=found.length;const isInputButton=element instanceof HTMLInputElement&&
roleOf(element)==="button";let text=isInputButton?nameOf(element).replace(/\s/g,""):"";for(const child of childrenOf(element)){
let part="";if(child instanceof Element){part=visit(child);if(part!==""&&getComputedStyle(child).display==="none")part=""}else if(child instanceof
Text){part=normalizeWhiteSpace(child.data).replaceAll(" ","")}text=text===null||part===null||text.length+part.length>unspaced.
length?null:text+part}const isInnermost=text===unspaced&&!found.slice(foundBefore).some(isVisible);if(isInnermost&&hasText(
element,wanted))found.push(element);return text};visit(document.documentElement);return found}function byCss(selector){try{
return queryDeep(document,selector)}catch{throw new Refusal("invalid_request","is not a valid CSS selector")}}function byName(name,isWantedKind){
const wanted=normalizeWhiteSpace(name);return queryDeep(document).filter(element=>{const role=roleOf(element);if(!isWantedKind(
element,role))return false;if(name===null)return true;const own=nameOf(element,role);const mayBeListed=own?wanted.endsWith(
"…"):isNumbered(element)||element.matches("[tabindex], [onclick]");return own===wanted||mayBeListed&&listedNameOf(element,
role,own)===wanted})}function withoutWrappers(matches){const ancestorsOf=elements=>{const ancestors=new Set;for(const element of elements)
closest(parentOf(element),outer=>ancestors.has(outer)||!ancestors.add(outer));return ancestors};const listed=new Set(matches.
filter(isNumbered));const kept2=matches.filter(element=>listed.has(element)||!closest(element,outer=>listed.has(outer)));
const wrappers=ancestorsOf(kept2);return kept2.filter(element=>!wrappers.has(element))}function byLabel(label){const found=byName(
label,(element,role)=>isWidget(element,role)||element.matches("[aria-label], [aria-labelledby]"));const widgets=found.filter(
element=>isWidget(element));return widgets.length?widgets:found}function byPlaceholder(placeholder){const attributes=["p\
laceholder","aria-placeholder","data-placeholder"];const wanted=normalizeWhiteSpace(placeholder);const found=queryDeep(document,
attributes.map(name=>`[${name}]`).join()).filter(element=>attributes.some(name=>normalizeWhiteSpace(element.getAttribute(
name))===wanted));return found.filter(element=>!found.some(inner=>inner!==element&&contains(element,inner)))}var TEST_ID_ATTRIBUTES=[
"data-testid","data-test-id","data-test","data-cy","data-qa"];function byTestId(id){const marked=queryDeep(document,TEST_ID_ATTRIBUTES.
map(name=>`[${name}]`).join());const found=TEST_ID_ATTRIBUTES.map(name=>marked.filter(element=>element.getAttribute(name)===
id));return found.find(elements=>elements.length)??[]}var LABEL_ENDING=/\s*[:：]$/;function looseMatchesOf({role,name,label,
text}){const wanted=normalizeWhiteSpace(name??label??text);if(!wanted)return[];return queryDeep(document).filter(element=>{
const own=roleOf(element);if(!isWidget(element,own)||role&&own!==role)return false;const fullName=nameOf(element,own);if(!fullName.
startsWith(wanted))return false;if(text===void 0&&fullName.replace(LABEL_ENDING,"")===wanted)return true;if(!/^(link|button)$/.
test(own)||!(element instanceof HTMLElement))return false;const[firstLine]=element.innerText.trim().split("\n");return normalizeWhiteSpace(
firstLine)===wanted||fullName===wanted&&!/[\p{L}\p{N}]/u.test(firstLine)})}function matchesOf({role,name=null,label,text,
css,placeholder,test_id:testId}){if(placeholder!==void 0)return byPlaceholder(placeholder);if(testId!==void 0)return byTestId(
testId);if(text!==void 0)return byText(normalizeWhiteSpace(text));if(css!==void 0)return byCss(css);if(label!==void 0)return byLabel(
label??name);const found=byName(name,(_,own)=>own===role?.toLowerCase());return role==="generic"&&name?withoutWrappers(found):
found}function countsAsVisible(element){const select=element instanceof HTMLOptionElement&&!element.hidden?element.closest(
"select"):null;return visibleTargetsOf(select??element).length>0}var MAX_CANDIDATES=5;var preferring=(matches,test)=>matches.
some(test)?matches.filter(test):matches;function withoutFalseRivals(matches,wantsField){if(matches.length<2)return matches;
const modal=modalOf(new Walk({}).from(document.documentElement));const reachable=modal?preferring(matches,element=>contains(
modal,element)||isAbove(element)):matches;return wantsField?preferring(reachable,element=>holdsValue(roleOf(element))):reachable}
function isAbove(element){const{left,top:top2,width,height}=element.getBoundingClientRect();return contains(element,elementAt(
left+width/2,top2+height/2))}function locate({target,field=false,scope=null,skip=0}){const outer=scope===null?null:elementOf(
scope);const isInScope=element=>!outer||contains(outer,parentOf(element));const exact=matchesOf(target).filter(element=>isInScope(
element)||element===outer&&target.text);const mayBeMeant=element=>isInScope(element)&&exact.every(hidden=>contains(element,
hidden));const loose=exact.some(countsAsVisible)?[]:looseMatchesOf(target).filter(mayBeMeant);const all=loose.length?loose:
exact;const visible2=withoutFalseRivals(all.filter(countsAsVisible),field);const shown=(visible2.length?visible2:all).slice(
skip,skip+MAX_CANDIDATES);const contexts=shown.length>1?contextsOf(shown):[];const candidates=numberAll(shown).map((node,index)=>({
node,about:contexts[index]?.[1]||describe(shown[index])}));const frames=outer?[outer,...queryDeep(outer)].filter(isFrame).
map(frameNumber):[];return{visible:visible2.length,hidden:all.length-visible2.length,candidates,frames}}function locateAt({
point:[x,y]}){const element=elementAt(x,y);if(!element)throw new Refusal("target_not_found",`is outside the viewport (${innerWidth}\
 by ${innerHeight}); scroll first`);if(!isFrame(element))return{node:numberOf(element),point:[x,y]};const inner=new DOMMatrix(
contentMap(element)).inverse().transformPoint({x,y});return{frame:frameNumber(element),point:[inner.x,inner.y]}}var STABLE_ATTRIBUTES=[
"data-testid","id","name"];function childPositionOf(element){const siblings=[...element.parentNode?.childNodes??[]].filter(
child=>child instanceof Element);return siblings.indexOf(element)+1}function selectorsFor(element){const selectors=[];const steps=[];
for(let outer=element;outer;outer=outer.parentElement){const tag=CSS.escape(outer.localName);const attribute=STABLE_ATTRIBUTES.
find(name=>outer?.getAttribute(name));if(attribute){const anchor=`${tag}[${attribute}="${CSS.escape(outer.getAttribute(attribute)??
"")}"]`;selectors.push([anchor,...steps].join(" > "))}steps.unshift(`${tag}:nth-child(${childPositionOf(outer)})`)}return[
...selectors,steps.join(" > ")]}function lastingTarget({node}){const element=elementOf(node);const[role,name]=[roleOf(element),
nameOf(element)];const targets=selectorsFor(element).map(css=>({css}));if(name)targets.unshift(role==="generic"?{text:name}:
{role,name});const findsOnlyElement=target=>{const found=matchesOf(target).filter(countsAsVisible);return found.length===
1&&contains(element,found[0])};return targets.find(findsOnlyElement)??null}var FRAME_MARK="\0";var SPECIAL=/[\\`*[\]]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|<(?=[a-z/!])/giu;var escapeText=text=>text.
replace(SPECIAL,"\\$&").replaceAll(FRAME_MARK,"");var INDENT_MARK="﷐";var OPENER_MARK="﷑";var OPENER=/^([ \ufdd0]*)(#{1,6}(?= |$)|>|[-+](?= |$)|-{2,})/gm;
var MARKED_LINE_START=/^((?:[ >\ufdd0]|- |\d+\. )*)\ufdd1/gm;var TAB_SPACES=4;function prose(data,isVerbatim){const indent=spaces=>INDENT_MARK.
repeat(spaces.replaceAll("	"," ".repeat(TAB_SPACES)).length);const spaced=isVerbatim?data.replace(/(?<=\n)[^\S\n]+|^(?:[^\S\n]{2,}|\t)/g,
indent):data.replace(/^\u00a0{2,}/,indent).replace(/\s+/g," ");return escapeText(spaced).replace(OPENER,`$1${OPENER_MARK}\
$2`)}var finish=text=>tidy(text.replace(/\ufdd0+$/gm,"")).replace(MARKED_LINE_START,"$1\\").replaceAll(OPENER_MARK,"").replaceAll(
INDENT_MARK," ");var escapeUrl=url=>url.replace(/[() ]/g,character=>`%${character.charCodeAt(0).toString(16)}`);var block2=text=>`\


${text.trim()}

`;var tidy=text=>text.replace(/[ \t]+\n/g,"\n").replace(/\n{3,}/g,"\n\n").trim();function span(text,open2,close=open2){const[
before,after]=[/^\s/.test(text)?" ":"",/\s$/.test(text)?" ":""];return before+open2+normalizeWhiteSpace(text)+close+after}
var MAX_HEADING_LEVEL=6;var DEFAULT_HEADING_LEVEL=2;function heading(text,level){const marks="#".repeat(Math.min(MAX_HEADING_LEVEL,
level>=1?level:DEFAULT_HEADING_LEVEL));return block2(`${marks} ${normalizeWhiteSpace(text)}`)}var quote=text=>block2(tidy(
text).replace(/^/gm,"> "));function fenceFor(code,shortest){const runs=code.match(/`+/g)??[];return"`".repeat(runs.reduce(
(length,run)=>Math.max(length,run.length+1),shortest.length))}function codeSpan(code){const fence=fenceFor(code,"`");return fence+
code+fence}function codeBlock(code){const fence=fenceFor(code,"```");return block2(`${fence}
${code.trimEnd()}
${fence}`)}function list(items,start){const lines=items.map((item,index)=>{const marker=start===null?"- ":`${start+index}\
. `;return marker+item.replace(/\n+/g,`
${" ".repeat(marker.length)}`)});return block2(lines.join("\n"))}function gridOf(rows){const grid=rows.map(()=>[]);rows.
forEach((cells,y)=>{for(const{text,rowSpan,colSpan}of cells){const escaped=normalizeWhiteSpace(text).replaceAll("|","\\|");
let x=0;while(grid[y][x]!==void 0)x++;for(let down=y;down<Math.min(y+(rowSpan||1),rows.length);down++){for(let across=0;across<
colSpan;across++)grid[down][x+across]=across?"":escaped}}});return grid}function table(rows){const grid=gridOf(rows);const width=grid.
reduce((most,row)=>Math.max(most,row.length),0);if(!width)return"";const line=row=>`| ${Array.from({length:width},(_,x)=>row[x]??
"").join(" | ")} |`;return block2([line(grid[0]),line(Array(width).fill("---")),...grid.slice(1).map(line)].join("\n"))}var hasAddresses=true;function markdown({node,links=true}){const pdf=pdfAddress();if(pdf)return["",pdf];hasAddresses=links;
const root=node?elementOf(node):document.documentElement;return finish(render(root)).toWellFormed().split(FRAME_MARK)}function render(element){
if(!isRendered(element))return"";const[tag,role]=[element.localName,roleOf(element)];const leaf=renderLeaf(element,tag);
if(leaf!==null)return leaf;if(/^(table|grid|treegrid)$/.test(role)&&!element.querySelector("table"))return renderTable(element);
if(tag==="ul"||tag==="ol")return renderList(element);const code=codeLinesOf(element);if(code.includes("\n"))return codeBlock(
code);return markUp(renderChildren(element),element,tag,role)}function codeLinesOf(element){const style=getComputedStyle(
element);const isSetAsCode=/^(pre|nowrap|break-spaces)/.test(style.whiteSpace)&&style.fontFamily.includes("monospace");if(!isSetAsCode||
isInlineFlow(style.display)||element.querySelector("a[href], table, iframe, pre"))return"";const{items}=new Walk({whole:true,
wholeLines:true}).from(element);return items.flatMap(item=>item.kind==="text"?item.text.replaceAll(FRAME_MARK,""):[]).join(
"\n")}function renderLeaf(element,tag){if(isFrame(element))return isVisible(element)?block2(FRAME_MARK+frameNumber(element)+
FRAME_MARK):"";const embedded=embeddedAddressOf(element);if(embedded)return isVisible(element)?block2(FRAME_MARK+embedded+
FRAME_MARK):"";const isReplaced=isNativeField(element)||element instanceof HTMLImageElement;if(isReplaced&&getComputedStyle(
element).visibility!=="visible")return"";if(element.matches("input:is([type=checkbox], [type=radio])"))return element.matches(
":checked")?"[x] ":"[ ] ";if(isNativeField(element))return` ${escapeText(valueOf(element))} `;if(element instanceof HTMLImageElement)
return renderImage(element);if(tag==="canvas")return renderCanvas(element);if(isEditorGap(element))return block2(GAP_MARK);
if(tag==="br")return"\n";if(tag==="hr")return block2("---");if(element instanceof HTMLElement&&(tag==="pre"||tag==="code")){
const code=element.innerText.replaceAll(FRAME_MARK,"");return tag==="pre"?codeBlock(code):codeSpan(code)}return null}function renderCanvas(canvas){
const rows=isVisible(canvas)?[...tableBehind(canvas)?.querySelectorAll("tr, [role=row]")??[]]:[];const cellOf2=cell=>({text:escapeText(
cell.textContent??""),rowSpan:1,colSpan:1});return table(rows.map(row=>[...row.querySelectorAll(CELLS)].map(cellOf2)))}function renderImage(image){
if(!image.alt)return"";if(!hasAddresses)return`[${escapeText(image.alt)}]`;return`![${escapeText(image.alt)}](${image.src.
startsWith("data:")?"":escapeUrl(image.src)})`}function renderChildren(element){const style=getComputedStyle(element);let[
text,endsInSpace]=["",false];for(const child of shownChildrenOf(element,style)){let part="";if(child instanceof Element)
part=render(child);else if(child instanceof Text)part=renderText(child,element,style);if(endsInSpace)part=part.replace(/^ +/,
"");if(part)endsInSpace=/\s/.test(part.slice(-1));text+=part}return text}function renderText(node,parent,style){const isShown3=style.
visibility==="visible"&&(!node.data.trim()||!isTextInvisible(parent,style));return isShown3?prose(node.data,keepsSpaces(
style.whiteSpace)):""}function markUp(text,element,tag,role){if(!text.trim())return text&&" ";if(role==="heading")return heading(
text,Number(element.getAttribute("aria-level")??tag[1]));if(hasAddresses&&element instanceof HTMLAnchorElement&&/^(https?|mailto|tel):/.
test(element.href))return span(text,"[",`](${escapeUrl(element.href)})`);if(tag==="blockquote")return quote(text);if(tag===
"strong"||tag==="b")return span(text,"**");if(tag==="em")return span(text,"*");if(tag==="del"||tag==="s")return span(text,
"~~");const{display}=getComputedStyle(element);if(isInlineFlow(display))return text;return display.startsWith("inline")?
` ${text} `:block2(text)}var rowsIn=element=>shownChildrenOf(element).flatMap(child=>{if(!isRenderedElement(child))return[];
return roleOf(child)==="row"?[child]:rowsIn(child)});var cellsOf2=element=>shownChildrenOf(element).filter(isRenderedElement).
flatMap(cell=>{if(!cell.matches(CELLS)&&cell.querySelector(CELLS))return cellsOf2(cell);const{rowSpan=1,colSpan=1}=cell;
const sort=sortOf(cell);return{text:renderChildren(cell)+(sort&&` (sorted ${sort})`),rowSpan,colSpan}});function renderTable(element){
const body=table(rowsIn(element).map(cellsOf2));const caption=element instanceof HTMLTableElement&&element.caption?block2(
renderChildren(element.caption)):"";return body&&caption+body}function renderList(element){const items=shownChildrenOf(element).
flatMap(child=>isRenderedElement(child)&&tidy(renderChildren(child))||[]);return list(items,element instanceof HTMLOListElement?
element.start:null)}var MIN_LIKENESS2=.5;var ROLE_BONUS=.05;var MAX_NEAR_MATCHES=5;function nearMatches({target}){const wanted=target.name??
target.label??target.text;if(!wanted)return[];const scored=new Walk({whole:true}).from(document.documentElement).items.flatMap(
({kind,element})=>{const score=kind==="control"?likeness(wanted,listedNameOf(element)):0;return score<MIN_LIKENESS2?[]:{
element,score:score+(roleOf(element)===target.role?ROLE_BONUS:0)}});const nearest=scored.sort((a,b)=>b.score-a.score).slice(
0,MAX_NEAR_MATCHES);const elements=nearest.map(({element})=>element);return numberAll(elements).map((node,index)=>({node,
about:describe(elements[index])}))}var TITLE_CHARACTERS=300;var pageInfo=()=>({url:location.href,title:truncate(document.title.toWellFormed(),TITLE_CHARACTERS)});
var viewport=()=>({width:innerWidth,height:innerHeight,left:scrollX,top:scrollY,page_width:Math.max(innerWidth,document.
scrollingElement?.scrollWidth??0),page_height:Math.max(innerHeight,document.scrollingElement?.scrollHeight??0),pixel_ratio:devicePixelRatio});function known2(name,spell,what,example){if(name===null)return null;try{const spelling=spell(name);if(spelling)return spelling}catch(error){
if(!(error instanceof RangeError))throw error}throw new Refusal("invalid_request",`knows no ${what} ${JSON.stringify(name)}\
; give one such as ${example}`)}var spellLocale=name=>Intl.DateTimeFormat.supportedLocalesOf(name.replaceAll("_","-"))[0];
function spellZone(timeZone){const resolved=new Intl.DateTimeFormat("en",{timeZone}).resolvedOptions().timeZone;return resolved.
toLowerCase()===timeZone.toLowerCase()||!/^[A-Z]/.test(timeZone)?resolved:timeZone}var spellRegion=({locale,timezone})=>({
locale:known2(locale,spellLocale,"locale","de-DE"),timezone:known2(timezone,spellZone,"timezone","Asia/Tokyo")});function scan({characters,controls,contexts,whole,outline,textless,survey,node,afresh}){if(afresh){forgetProbes();forgetFrames()}
const walk=new Walk({whole:whole&&!survey,outline,seeksHosts:whole&&survey}).from(node?elementOf(node):document.documentElement);
const found=textless?walk.items.filter(item=>item.kind!=="text"):walk.items;const textCosts=found.flatMap(item=>item.kind===
"text"?{distance:item.distance,cost:item.text.length}:[]);const controlCosts=found.flatMap(item=>item.kind==="control"?{
distance:item.distance,cost:1}:[]);const textDistance=distanceWithinBudget(textCosts,characters);const controlDistance=distanceWithinBudget(
controlCosts,controls);const kept2=found.filter(item=>{if(item.kind==="frame")return true;return!survey&&item.distance<=
(item.kind==="control"?controlDistance:textDistance)});requestProbes(walk.probeCandidates,Math.min(textDistance,controlDistance),
survey);const keptControls=kept2.filter(item=>item.kind==="control");const described=describeControls(keptControls,distanceWithinBudget(
controlCosts,contexts));const modal=survey||node?null:modalOf(walk);const items=kept2.map(item=>{const isInModal=modal&&
item.kind!=="text"&&contains(modal,item.element);return isInModal?{...serialize(item,described),in_modal:true}:serialize(
item,described)});return{...pageInfo(),items,cut:walk.hasSkimmed||kept2.length<found.length,modal:modal&&{node:numberOf(
modal),name:truncate(modalNameOf(modal).toWellFormed(),NAME_CHARACTERS)},unseen:survey?[]:unseenIn(walk.sightings),gone:takeGoneNodes()}}
function requestProbes(candidates,maxDistance,survey){const wanted=candidates.filter(({element,distance})=>{const isWorthLookup=distance<=
maxDistance&&!(survey&&distance>0&&element.hasChildNodes());return isWorthLookup||isCustomElement(element)});queueProbes(
wanted.sort((a,b)=>a.distance-b.distance))}function serialize(item,described){const common={kind:item.kind,far:Math.round(
item.distance),depth:item.depth};if(item.kind==="text")return{...common,text:item.text.toWellFormed(),joins:item.joins};
if(item.kind==="control")return{...common,...described.get(item)};const name=truncate(nameOf(item.element,item.role==="h\
eading"?item.role:"").toWellFormed(),NAME_CHARACTERS);if(item.kind==="group")return{...common,role:item.role.toWellFormed(),
text:name};return{...common,frame:frameNumber(item.element),text:name,map:contentMap(item.element)}}var LABEL_FONT="bold 12px sans-serif";var LABEL_HEIGHT=14;var LABEL_PADDING_X=2;var LABEL_PADDING_Y=1;var LABEL_COLOUR="\
#fff";var MARK_COLOUR="#d00";var OUTLINE_WIDTH=1.5;async function redraw({png,zoom,marks}){const bitmap=await createImageBitmap(
new Blob([decodeBase64(png)]));const[width,height]=[bitmap.width,bitmap.height].map(side=>Math.max(1,Math.floor(side*zoom)));
const canvas=new OffscreenCanvas(width,height);const context=canvas.getContext("2d");context.drawImage(bitmap,0,0,canvas.
width,canvas.height);Object.assign(context,{font:LABEL_FONT,textBaseline:"top",strokeStyle:MARK_COLOUR,lineWidth:OUTLINE_WIDTH});
for(const mark of marks)drawMark(context,mark);return encodeBase64(await canvas.convertToBlob())}function drawMark(context,{
label,box:[left,top2,width,height]}){const labelTop=top2>=LABEL_HEIGHT?top2-LABEL_HEIGHT:top2+height;context.strokeRect(
left,top2,width,height);context.fillStyle=MARK_COLOUR;context.fillRect(left,labelTop,context.measureText(label).width+2*
LABEL_PADDING_X,LABEL_HEIGHT);context.fillStyle=LABEL_COLOUR;context.fillText(label,left+LABEL_PADDING_X,labelTop+LABEL_PADDING_Y)}
async function encodeBase64(blob){const reader=new FileReader;reader.readAsDataURL(blob);await new Promise(resolve=>reader.
addEventListener("loadend",resolve));return String(reader.result).split(",")[1]}var DECLARED="[aria-busy=true], progress:not([value]), [role=progressbar]:not([aria-valuenow], [aria-valuetext])";var MOVING_PICTURES='\
img[src*=".gif"]';var MIN_SIGN_SIDE=4;var MAX_SPINNER_SIDE=64;var MAX_SHELL_ELEMENTS=200;var MAX_SHELL_CHARACTERS=60;var MAX_START_MS=3e4;
var earlierSigns=new WeakSet;var hasBeenActedOn=false;function ignorePresentSigns(animations){const shown=[...document.querySelectorAll(
`${DECLARED}, ${MOVING_PICTURES}`)].filter(isShown2);earlierSigns=new WeakSet([...animations,...shown]);hasBeenActedOn=true}
function isShown2(element){const{width,height}=clipToViewport(element.getBoundingClientRect(),innerWidth,innerHeight);return Math.
min(width,height)>1&&isVisible(element)}function isSpinning(animation){const{effect}=animation;if(earlierSigns.has(animation)||
!(effect instanceof KeyframeEffect)||!effect.target)return false;if(effect.getComputedTiming().endTime!==Infinity||animation.
playState!=="running")return false;const blinks=effect.getKeyframes().every(frame=>/^step/.test(frame.easing)&&!frame.transform&&
!frame.rotate);const{width,height}=effect.target.getBoundingClientRect();return!blinks&&Math.min(width,height)>=MIN_SIGN_SIDE&&
isShown2(effect.target)}function isSpinnerSized({clientWidth,clientHeight}){return Math.min(clientWidth,clientHeight)>=MIN_SIGN_SIDE&&
Math.max(clientWidth,clientHeight)<=MAX_SPINNER_SIDE}var newSigns=selector=>[...document.querySelectorAll(selector)].filter(
element=>!earlierSigns.has(element)&&isShown2(element));function showsProgress(isBeingAnswered){if(newSigns(DECLARED).length)
return true;return isBeingAnswered&&(allAnimations().some(isSpinning)||newSigns(MOVING_PICTURES).some(isSpinnerSized))}function charactersOfShell(){
const elements=document.body?.getElementsByTagName("*");if(!elements||elements.length>MAX_SHELL_ELEMENTS)return null;if(document.
querySelector("a[href], button, input")?.checkVisibility())return null;const hasContent=element=>(element.localName==="v\
ideo"||isCustomElement(element)&&!element.shadowRoot&&!element.firstChild)&&isShown2(element);const{items,sightings}=new Walk(
{}).from(document.documentElement);if(sightings.embedded.length||[...elements].some(hasContent))return null;const characters=items.
reduce((sum,item)=>sum+(item.kind==="text"?item.text.length:Infinity),0);return characters<=MAX_SHELL_CHARACTERS?characters:
null}function isStarting(hasTimerToCome){if(hasBeenActedOn||window!==top||performance.now()>MAX_START_MS)return false;const isUnderWay=hasTimerToCome||
allAnimations().some(isSpinning);if(!isUnderWay&&!document.querySelector("script[src]"))return false;const characters=charactersOfShell();
return isUnderWay?characters!==null:characters===0&&![...document.querySelectorAll("img, svg")].some(isShown2)}var ANY_MUTATION={subtree:true,childList:true,characterData:true,attributes:true};var forms=new Map;var MAX_FORMS=20;function onSending(event){const form=event.target;if(!event.isTrusted||!(form instanceof
HTMLFormElement)||forms.size>=MAX_FORMS)return;forms.set(form,event instanceof SubmitEvent?event.submitter:forms.get(form)??
null)}function listenForSubmissions(){for(const type of["submit","formdata"])addEventListener(type,onSending,true)}function takePostedAddresses(){
const addresses=[...forms].flatMap(([form,button])=>{const setting=name=>button?.getAttribute(`form${name}`)??Element.prototype.
getAttribute.call(form,name);if(setting("method")?.toLowerCase()!=="post")return[];const action=setting("action")||document.
URL;return URL.canParse(action,document.baseURI)?new URL(action,document.baseURI).href:[]});forms.clear();return addresses}
var documentStatus=()=>Reflect.get(performance.getEntriesByType("navigation")[0]??{},"responseStatus")||null;var MAX_FIELDS2=10;var MESSAGE_CHARACTERS=200;var nativeFieldOf=element=>"validationMessage"in element?element:queryDeep(
element,":is(input, select, textarea):invalid")[0]??element;var isSameChoice=(one,other)=>one===other||one instanceof HTMLInputElement&&
other instanceof HTMLInputElement&&[one,other].every(({type,name,form})=>type==="radio"&&name&&name===one.name&&form===one.
form);function faultOf(field){const fault=truncate(Reflect.get(field,"validationMessage")||"Its value is not valid.",MESSAGE_CHARACTERS);
if(visibleTargetsOf(field).length)return fault;const name=nameOf(field)||field.getAttribute("name")||field.id||field.localName;
return`${fault} (The field ${JSON.stringify(truncate(name,MESSAGE_CHARACTERS))} is hidden.)`}function takeInvalidFields(){
const fields=takeRefusedFields().filter(field=>field.isConnected&&field.matches(":invalid")).map(nativeFieldOf).filter((field,index,all)=>all.
findIndex(other=>isSameChoice(field,other))===index).slice(0,MAX_FIELDS2);return numberAll(fields).map((node,index)=>({node,
message:faultOf(fields[index]).toWellFormed()}))}var ACTION_MS=1e4;var BROWSER_SCHEME=/^(https?|file|blob|data|about|javascript|filesystem|view-source|chrome[\w-]*|moz-[\w-]+):/;
var declined=new Set;var actionStart=0;function decline(prompt,event){if(!event.cancelable||event.defaultPrevented||performance.
now()-actionStart>ACTION_MS)return;event.preventDefault();declined.add(prompt)}function listenForPrompts(){Reflect.get(window,
"navigation")?.addEventListener("navigate",event=>{if(!BROWSER_SCHEME.test(Reflect.get(event,"destination").url))decline(
"app",event)});addEventListener("gormes:passkey",event=>{if(!Reflect.get(globalThis,"hasVirtualAuthenticator"))decline("\
passkey",event)})}function expectPrompts(){actionStart=performance.now();declined.clear()}function takeDeclinedPrompts(){
const prompts=[...declined];declined.clear();return prompts}var SHORT_ANIMATION_MS=700;var MAX_BUSY_FRAMES=3;var ignoredAnimations=new WeakSet;var hasRequestedDownload=false;var hasOutlastedWait=false;
function listenForDownloads(){Reflect.get(window,"navigation")?.addEventListener("navigate",event=>{hasRequestedDownload||=
typeof Reflect.get(event,"downloadRequest")==="string"&&!event.defaultPrevented})}function begin(resumes){const animations=allAnimations();
ignoredAnimations=new WeakSet(animations);ignorePresentSigns(animations);hasRequestedDownload=hasOutlastedWait=false;expectPrompts();
takeRefusedFields();takePostedAddresses();dispatchEvent(new Event(resumes?"gormes:resume":"gormes:begin"))}var ask=question=>!dispatchEvent(
new Event(`gormes:${question}`,{cancelable:true}));var hasPendingTimers=()=>ask("timers");var isInProgress=()=>showsProgress(
ask("answering"));var isYetToStart=()=>isStarting(ask("due"));var timersIdle=ms=>waitAtMost(ms,done=>addEventListener("g\
ormes:idle",done,{once:true}));var pendingAnimations=()=>allAnimations().filter(animation=>{const isShort=Number(animation.
effect?.getComputedTiming().endTime)<=SHORT_ANIMATION_MS;return isShort&&animation.playState==="running"&&!ignoredAnimations.
has(animation)&&changesMoreThanPaint(animation)});var animationsFinished=(animations,ms)=>waitAtMost(ms,done=>Promise.allSettled(
animations.map(animation=>animation.finished)).then(done));async function settle({ms,draw:draw2}){const deadline=performance.
now()+ms;const timeLeft=()=>deadline-performance.now();let hasChanged;const observer=new MutationObserver(()=>hasChanged=
true);observer.observe(document,ANY_MUTATION);let isIdle=!isScriptable()||!draw2&&!hasPendingTimers();let busyFrames=0;while(!isIdle&&
timeLeft()>0){if(hasPendingTimers())await timersIdle(Math.min(timeLeft(),FRAME_TIMEOUT_MS));hasChanged=false;await nextFrame();
const transition=document.activeViewTransition;if(transition&&!ignoredAnimations.has(transition)){ignoredAnimations.add(
transition);await waitAtMost(timeLeft(),done=>transition.updateCallbackDone.then(done,done));continue}const animations=pendingAnimations();
if(animations.length)await animationsFinished(animations,Math.min(timeLeft(),SHORT_ANIMATION_MS));for(const animation of animations)
ignoredAnimations.add(animation);if(animations.length||hasPendingTimers())continue;isIdle=!hasChanged||++busyFrames>MAX_BUSY_FRAMES&&
!ask("animating");if(isIdle&&(!hasOutlastedWait&&isInProgress()||isYetToStart())){isIdle=false;await pause({ms:Math.min(
timeLeft(),FRAME_TIMEOUT_MS)})}}observer.disconnect();hasOutlastedWait||=!isIdle&&isInProgress();return isIdle}async function pause({
ms}){let observer;await waitAtMost(ms,done=>{observer=new MutationObserver(done);observer.observe(document,ANY_MUTATION)});
observer?.disconnect();await nextFrame();return null}function afterLoad(done){document.addEventListener("readystatechang\
e",()=>{if(document.readyState==="complete")afterDelay(0,done)})}async function rest2({ms,draw:draw2,loads}){const deadline=performance.
now()+ms;const isErrorPage=document.readyState==="interactive"&&/^about:\w*error/.test(document.documentURI);if(loads&&document.
readyState!=="complete"&&!isErrorPage)await waitAtMost(ms,afterLoad);const quiet=await settle({ms:deadline-performance.now(),
draw:draw2});const downloading=hasRequestedDownload;hasRequestedDownload=false;const parsing=document.readyState==="load\
ing";const overdue=ask("overdue")||quiet&&hasOutlastedWait&&isInProgress();const starting=!quiet&&isYetToStart();const[declined2,
invalid]=[takeDeclinedPrompts(),takeInvalidFields()];const[posted,status]=[takePostedAddresses(),loads?documentStatus():
null];return{quiet,parsing,starting,downloading,overdue,declined:declined2,invalid,posted,status}}var TYPED_ARRAYS={i8:"Int8Array",ui8:"Uint8Array",ui8c:"Uint8ClampedArray",i16:"Int16Array",ui16:"Uint16Array",i32:"Int3\
2Array",ui32:"Uint32Array",f32:"Float32Array",f64:"Float64Array",bi64:"BigInt64Array",bui64:"BigUint64Array"};var CONSTANTS={
undefined:void 0,null:null,NaN:NaN,Infinity:Infinity,"-Infinity":-Infinity,"-0":-0};var toBase64=bytes=>btoa(Array.from(
bytes,byte=>String.fromCharCode(byte)).join(""));var fromBase64=text=>Uint8Array.from(atob(text),character=>character.charCodeAt(
0)).buffer;function encode(value,ids=new Map){const constant=Object.keys(CONSTANTS).find(name=>Object.is(CONSTANTS[name],
value));if(constant)return{v:constant};if(typeof value==="bigint")return{bi:String(value)};if(typeof value!=="object")return value;
if(ids.has(value))return{ref:ids.get(value)};const type=Object.prototype.toString.call(value).slice("[object ".length,-1);
const k=Object.keys(TYPED_ARRAYS).find(name=>TYPED_ARRAYS[name]===type);if(k)return{ta:{b:toBase64(new Uint8Array(value.
buffer,value.byteOffset,value.byteLength)),k}};if(type==="ArrayBuffer")return{ab:{b:toBase64(new Uint8Array(value))}};if(type===
"Date")return{d:value.toJSON()};if(type==="RegExp")return{r:{p:value.source,f:value.flags}};const id=ids.size+1;ids.set(
value,id);const inner=part=>encode(part,ids);if(type==="Array")return{a:Array.from(value,inner),id};if(type==="Set")return{
set:Array.from(value,inner),id};if(type==="Map")return{map:Array.from(value,([key,item])=>[inner(key),inner(item)]),id};
if(type==="Object")return{o:Object.entries(value).map(([k2,v])=>({k:k2,v:inner(v)})),id};throw new TypeError(`a ${type} \
cannot be saved`)}function decode(code,ids=new Map){if(typeof code!=="object"||code===null)return code;if("v"in code)return CONSTANTS[code.
v];if("bi"in code)return BigInt(code.bi);if("ref"in code)return ids.get(code.ref);if("ta"in code)return new(Reflect.get(
globalThis,TYPED_ARRAYS[code.ta.k]))(fromBase64(code.ta.b));if("ab"in code)return fromBase64(code.ab.b);if("d"in code)return new Date(
code.d??NaN);if("r"in code)return new RegExp(code.r.p,code.r.f);const whole=code.a?[]:code.set?new Set:code.map?new Map:
{};ids.set(code.id,whole);for(const item of code.a??[])whole.push(decode(item,ids));for(const item of code.set??[])whole.
add(decode(item,ids));for(const[key,item]of code.map??[])whole.set(decode(key,ids),decode(item,ids));for(const{k,v}of code.
o??[])Object.defineProperty(whole,k,{value:decode(v,ids),enumerable:true,writable:true,configurable:true});return whole}var MAX_CHARACTERS=5e6;var OPEN_MS=3e3;function open(name,wanted){return new Promise((resolve,reject)=>{const request=indexedDB.
open(name,wanted?.version);let isLate=false;setTimeout(()=>{isLate=true;reject(new Error(`${name} is in use`))},OPEN_MS);
request.onupgradeneeded=()=>wanted&&!isLate?createStores(request.result,wanted):request.transaction?.abort();request.onsuccess=
()=>isLate?request.result.close():resolve(request.result);request.onerror=()=>reject(request.error)})}var keyPathOf=({keyPath})=>typeof keyPath===
"string"?{keyPath}:keyPath?{keyPathArray:[...keyPath]}:{};function readStore(store,tally){const indexes=Array.from(store.
indexNames,name=>{const index=store.index(name);return{name,unique:index.unique,multiEntry:index.multiEntry,...keyPathOf(
index)}});const saved={name:store.name,autoIncrement:store.autoIncrement,indexes,records:[],...keyPathOf(store)};return new Promise(
(resolve,reject)=>{const request=store.openCursor();request.onerror=()=>reject(request.error);request.onsuccess=()=>{const cursor=request.
result;if(!cursor)return resolve(saved);try{const record={valueEncoded:encode(cursor.value),...store.keyPath===null&&{keyEncoded:encode(
cursor.key)}};tally.room-=JSON.stringify(record).length;saved.records.push(record)}catch{tally.lacksRecords=true}if(tally.
room<0)reject(new RangeError("too large"));else cursor.continue()}})}async function readDatabases(){const read={saved:[],
incomplete:[]};const listed=await Promise.resolve().then(()=>indexedDB.databases()).catch(()=>[]);let room=MAX_CHARACTERS;
for(const{name=""}of listed){const tally={room,lacksRecords:false};let database;try{database=await open(name);const stores=[];
for(const store of database.objectStoreNames)stores.push(await readStore(database.transaction(store).objectStore(store),
tally));read.saved.push({name,version:database.version,stores});room=tally.room}catch{tally.lacksRecords=true}database?.
close();if(tally.lacksRecords)read.incomplete.push(name)}return read}function createStores(database,{stores}){for(const{
name,autoIncrement,keyPath,keyPathArray,indexes}of stores){if(database.objectStoreNames.contains(name))database.deleteObjectStore(
name);const store=database.createObjectStore(name,{autoIncrement,keyPath:keyPathArray??keyPath});for(const{name:name2,keyPath:keyPath2="",
keyPathArray:keyPathArray2,unique,multiEntry}of indexes)store.createIndex(name2,keyPathArray2??keyPath2,{unique,multiEntry})}}
function putRecords(database,{name,records}){const transaction=database.transaction(name,"readwrite");for(const record of records){
const value="valueEncoded"in record?decode(record.valueEncoded):record.value;transaction.objectStore(name).put(value,"ke\
yEncoded"in record?decode(record.keyEncoded):record.key)}return new Promise((resolve,reject)=>{transaction.oncomplete=resolve;
transaction.onabort=()=>reject(transaction.error)})}async function writeDatabases(databases){const failed=[];for(const wanted of databases){
let database;try{database=await open(wanted.name,wanted);for(const store of wanted.stores)await putRecords(database,store)}catch{
failed.push(wanted.name)}database?.close()}return failed}function itemsOf(area){if(!location.protocol.startsWith("http"))return[];try{return Object.entries(area())}catch{return[]}}
async function readStorage(){const{saved,incomplete}=await readDatabases();const stored={origin:location.origin,local_storage:itemsOf(
()=>localStorage),session_storage:itemsOf(()=>sessionStorage),indexed_db:saved.length?JSON.stringify(saved):""};return{stored,
incomplete}}async function writeStorage({origin,items=[],sessionItems=[],databases=""}){if(origin!==location.origin)return[];
for(const[name,value]of items)localStorage.setItem(name,value);for(const[name,value]of sessionItems)sessionStorage.setItem(
name,value);return databases?writeDatabases(JSON.parse(databases)):[]}var functions={begin:({scrolls,resumes=false})=>{disarm();if(scrolls)noteUsed(null);begin(resumes)},pause,rest:rest2,settle,
contentDigest,find,images,markdown,origin:()=>self.origin,pageInfo,pdfAddress,pdfFile,redraw,scan:request=>whileStill(()=>scan(
request)),setListening:({probes})=>setListening(probes),shows,spellRegion,viewport,holdEdge,revealText,startSeeking,startTable,
tableCandidates,takeTable,travel,lastingTarget,locate,locateAt,locateFocus,nearMatches,disarm:()=>void disarm(),refuseInput:({
input,ms})=>arm(input,null,{ms}),acceptsDrop,aim,dropOutcome,dropPoints,hasDropShifted,hasWheelMoved,lift,planDrop,pointerVerdict,
scroll,showPath,watchDrop,watchWheel,checkStaged,commitStaged,focus,focusIsPlain,focusedPassword,focusThief,holdSecret:({
node})=>holdSecret(elementOf(node)),isPasswordField:({node})=>isPasswordField(elementOf(node)),inspect,inspectAndAim,leftOnLine,
offerPaste,openedEditor,pasteAtCaret,readBack,readDisplay,redrawnToggle,stageChoice,stageValue,stageLastStep,startPainting,
startTyping,checkChoice,excuseMissing,isPickerAsFound,noteMarks,pickerState,seekOption,startChoosing,surplusOption,checkSelected,
countText,locateText,selectText,checkChooser,dropFiles,readStorage,tookFileDrop,uploadRoute,watchFileDrop,writeStorage};
async function call(name,argument){try{return{value:await functions[name](argument)??null}}catch(error){if(!(error instanceof
Refusal))throw error;return{refusal:{code:error.code,detail:error.detail.toWellFormed(),nodes:numberAll(error.elements)}}}}
function takeLookups(goesOn){if(goesOn)queueBacklog();const[probes,frames]=[takeProbes(),takeNewFrames()];if(!probes.length&&
!frames.length)return null;const numbers=JSON.stringify([probes,frames].map(list2=>list2.map(([number])=>number)));return[
numbers,...[...probes,...frames].map(([,element])=>element)]}listenForDownloads();listenForInput();listenForInvalid(window);listenForPrompts();listenForSubmissions();Object.defineProperty(
globalThis,"gormes",{value:{call,takeLookups,adoptRoots,elementOf,frameElement,giveFiles}});
})();
