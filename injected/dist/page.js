(()=>{'use strict';if(Object.hasOwn(globalThis,'gormes'))return;
var closedRoots=new WeakMap;var seenRoots=new Set;function allAnimations(){for(const root of seenRoots)if(!root.isConnected)
seenRoots.delete(root);return[document,...seenRoots].flatMap(root=>root.getAnimations())}var Refusal=class{constructor(code,detail,elements=[]){
this.code=code;this.detail=detail;this.elements=elements}};var fold=text=>(text??"").replace(/[\u200b\u00ad]/g,"").replace(
/\s+/g," ").trim();var shorten=(text,length)=>text.length>length?`${text.slice(0,length-1).toWellFormed()}…`:text;var pageInfo=()=>({
url:location.href,title:shorten(document.title.toWellFormed(),300)});var shadowOf=element=>element.shadowRoot??closedRoots.
get(element);var isShadowedForm=node=>node instanceof HTMLFormElement&&["localName","matches","closest","parentNode","pa\
rentElement","firstChild","nextSibling"].some(name=>Object.hasOwn(node,name));var follow=(node,link)=>Reflect.get(Node.prototype,
link,node);function parentOf(node){const parent=node.parentNode;if(isShadowedForm(parent))return follow(parent,"parentNo\
de");if(parent instanceof ShadowRoot)return parent.host;if(!(parent instanceof Element))return null;if(parent.shadowRoot)
return node.assignedSlot??parent;const slots=closedRoots.get(parent)?.querySelectorAll("slot")??[];for(const slot of slots)
if(slot.assignedNodes().includes(node))return slot;return parent}function childrenOf(element){const assigned=element instanceof
HTMLSlotElement?element.assignedNodes():[];if(assigned.length)return assigned;const children=[];for(let child=follow(shadowOf(
element)??element,"firstChild");child;child=follow(child,"nextSibling")){if(!isShadowedForm(child))children.push(child);else if(child.
checkVisibility())children.push(...childrenOf(child))}return children}function shownChildrenOf(element,style){if(style.contentVisibility===
"hidden"||/^(iframe|frame|canvas|video|audio|object|progress|meter)$/.test(element.localName))return[];const children=childrenOf(
element);return element instanceof HTMLDetailsElement&&!element.open?children.filter(child=>child.nodeName==="SUMMARY").
slice(0,1):children}function closest(element,test){while(element&&!test(element))element=parentOf(element);return element}
var holds=(outer,inner)=>closest(inner,element=>element===outer)!==null;function queryDeep(root,selector="*",found=[]){const own=root instanceof
Element&&shadowOf(root);if(own)queryDeep(own,selector,found);for(const element of root.querySelectorAll("*")){if(isShadowedForm(
element))continue;if(selector==="*"||element.matches(selector))found.push(element);const shadow=shadowOf(element);if(shadow)
queryDeep(shadow,selector,found)}return found}function elementAt(x,y){let element=document.elementFromPoint(x,y);while(element){
const inner=shadowOf(element)?.elementFromPoint(x,y);if(!inner||inner===element)return element.localName==="slot"?element:
slotAt(element,x,y)??element;element=inner}return null}function slotAt(host,x,y){const range=document.createRange();const isUnder=node=>{
range.selectNode(node);return[...range.getClientRects()].some(box=>x>=box.left&&x<=box.right&&y>=box.top&&y<=box.bottom)};
const slots=[...shadowOf(host)?.querySelectorAll("slot")??[]];return slots.find(slot=>slot.assignedNodes().some(node=>node instanceof
Text&&isUnder(node)))}function focusedElement(){let element=document.activeElement;for(let inner;element&&(inner=shadowOf(
element)?.activeElement);)element=inner;return element}function boxesOf(node){if(!(node instanceof Element)){const range=document.
createRange();range.selectNode(node);return[...range.getClientRects()].filter(box=>box.width>0&&box.height>0)}if(node instanceof
HTMLAreaElement)return areaBoxes(node);const boxes=[...node.getClientRects()].filter(box=>box.width>0&&box.height>0);if(boxes.
length)return boxes;const{display,overflow}=getComputedStyle(node);return display==="none"||overflow!=="visible"?[]:childrenOf(
node).flatMap(boxesOf)}function imageOf(area){const map=area.closest("map");const images2=area.getRootNode().querySelectorAll(
"img[usemap]");return map&&[...images2].find(image=>[`#${map.name}`,`#${map.id}`].includes(image.getAttribute("usemap")??
""))}function areaBoxes(area){const image=imageOf(area);if(!(image instanceof HTMLImageElement)||!image.offsetWidth)return[];
const box=image.getBoundingClientRect();const numbers=(area.coords.match(/-?[\d.]+/g)??[]).map(number=>Number(number)*box.
width/image.offsetWidth);if(numbers.length<3)return[box];const[x,y,radius]=numbers;const corners=/^circ/i.test(area.shape)?
[x-radius,y-radius,x+radius,y+radius]:numbers;const[xs,ys]=[0,1].map(axis=>corners.filter((_,index)=>index%2===axis));const[
left,top2]=[Math.min(...xs),Math.min(...ys)];return[new DOMRect(box.left+left,box.top+top2,Math.max(...xs)-left,Math.max(
...ys)-top2)]}var isFaded=(element,style)=>(style.opacity==="0"||style.filter==="opacity(0)")&&!element.getAnimations().
some(animation=>animation.playState==="running");function isInkless(element,style){if(parseFloat(style.fontSize)<2||parseFloat(
style.textIndent)<-900)return true;const ink=style.webkitTextFillColor;if(element instanceof SVGElement||!(/^rgba\(.*, 0\)$/.
test(ink)||ink===style.backgroundColor))return false;const isPainted=closest(element,outer=>getComputedStyle(outer).backgroundClip===
"text")||ink===style.backgroundColor&&style.backgroundImage!=="none";return!isPainted&&style.textShadow==="none"&&!parseFloat(
style.webkitTextStrokeWidth)}function clipsAll(path){if(path==="none")return false;const inset=/^inset\(([^)]*?)( round .*)?\)$/.
exec(path)?.[1];if(!inset)return/^(circle|ellipse)\(0(px|%)[ )]/.test(path)||/^polygon\(([^,]+)(, \1)+\)$/.test(path);const[
top2,right=top2,bottom=top2,left=right]=inset.split(" ").map(side=>side.endsWith("%")?parseFloat(side):0);return top2+bottom>=
100||left+right>=100}function showsNothing(style,box){const isShut=box.width<=1&&style.overflowX!=="visible"||box.height<=
1&&style.overflowY!=="visible";if(isShut&&!/^(inline|contents)$/.test(style.display))return true;if(!(box.width&&box.height)&&
(/^matrix\((0, 0,|[^,]+, 0, 0, 0,)/.test(style.transform)||/(^| )0( |$)/.test(style.scale)))return true;return/^rect\(([01]px,? ?){4}\)$/.
test(style.clip)&&/^(absolute|fixed)$/.test(style.position)||clipsAll(style.clipPath)}var isOffScreen=box=>box.right<=0||
box.bottom<=0||box.left>=innerWidth||box.top>=innerHeight;function mayBeTransparent(field){if(field.matches('[aria-hidde\
n=true][tabindex="-1"]'))return false;return/^(checkbox|radio|file|range|color|select-)/.test(field.type)||field.matches(
"[role=combobox]")||getComputedStyle(field).position==="absolute"}function isVisible(element){const image=element instanceof
HTMLAreaElement&&imageOf(element);if(image)element=image;const boxed=closest(element,outer=>getComputedStyle(outer).display!==
"contents");const opaque=isNativeField(element)&&mayBeTransparent(element)?parentOf(element):boxed;if(!boxed?.checkVisibility()||
getComputedStyle(element).visibility!=="visible")return false;if(closest(opaque,outer=>isFaded(outer,getComputedStyle(outer))))
return false;if(!boxesOf(element).length)return false;let escapes="";let canScrollTo=false;for(let outer=boxed;outer&&outer!==
document.body;outer=parentOf(outer)){const style=getComputedStyle(outer);if(escapes==="absolute"&&style.position==="stat\
ic")continue;if(showsNothing(style,outer.getBoundingClientRect()))return false;canScrollTo||=Boolean(outer.scrollTop||outer.
scrollLeft);escapes=style.position;if(escapes!=="fixed"||outer instanceof HTMLElement&&outer.offsetParent)continue;if(boxesOf(
outer).every(isOffScreen)&&boxesOf(element).every(isOffScreen))return false;break}const box=boxed.getBoundingClientRect();
const[left,top2]=[Math.min(-scrollX,innerWidth-document.documentElement.scrollWidth),-scrollY-(document.body?.scrollTop??
0)];return canScrollTo||!(box.width&&(box.right<=left||box.bottom<=top2))}var isNativeField=element=>element instanceof HTMLInputElement||
element instanceof HTMLSelectElement||element instanceof HTMLTextAreaElement;var isFrame=element=>element.localName==="i\
frame"||element.localName==="frame";var labelIndex=new Map;function labelsOf(element){if(!isNativeField(element)&&!(element instanceof
HTMLButtonElement))return[];const root=element.getRootNode();if(!labelIndex.size)Promise.resolve().then(()=>labelIndex.clear());
let index=labelIndex.get(root);if(!index){labelIndex.set(root,index=new Map);for(const label of root.querySelectorAll("l\
abel"))if(label.control)index.set(label.control,[...index.get(label.control)??[],label])}return[...index.get(element)??[]]}
function standInOf(element){if(element.matches("input[role=combobox]")){const box=closest(element,outer=>outer.getBoundingClientRect().
width>8&&outer.getBoundingClientRect().height>8);const isOwn=box&&box!==element&&box.querySelectorAll("input:not([type=h\
idden])").length===1&&box.clientHeight<200;return isOwn&&element.checkVisibility({visibilityProperty:true})?box:null}if(element.
matches("input[type=range]")){const isConcealed=element.checkVisibility({visibilityProperty:true})&&showsNothing(getComputedStyle(
element),element.getBoundingClientRect());return isConcealed?parentOf(element):null}if(element.matches("a, button, input\
, select, textarea, [role]:not([role=img]), [onclick]"))return null;const taker=closest(element,outer=>getComputedStyle(
outer).pointerEvents!=="none");return taker!==element&&taker?.matches("a, button, label, summary, [role=button], [role=l\
ink], [role=tab], [role=option], [role^=menuitem]")?taker:null}function facesOf(element){const box=isNativeField(element)&&
standInOf(element);const own=(box?[box]:[element]).filter(isVisible);const isDrawnByLabel=element instanceof HTMLInputElement&&
["checkbox","radio","file"].includes(element.type);return isDrawnByLabel?[...own,...labelsOf(element).filter(isVisible)]:
own}var topModal=()=>closest(focusedElement(),outer=>outer.matches("dialog:modal"))??[...document.querySelectorAll("dial\
og:modal")].at(-1);function isScriptable(){let ran=false;const target=document.createTextNode("");target.addEventListener(
"probe",()=>ran=true);target.dispatchEvent(new Event("probe"));return ran}var setOf=words=>new Set(words.split(" "));var WIDGET_ROLES=setOf("button checkbox combobox link listbox menuitem menuit\
emcheckbox menuitemradio option radio searchbox slider spinbutton switch tab textbox treeitem");var NAMED_BY_CONTENT=setOf(
"button cell checkbox columnheader generic gridcell heading link listitem menuitem menuitemcheckbox menuitemradio option\
 paragraph radio row rowheader switch tab tooltip treeitem");var VALUE_ROLES=setOf("combobox listbox searchbox slider sp\
inbutton textbox");var UNRENDERED=setOf("script style noscript template head title desc defs symbol metadata datalist");
var TAG_ROLES={article:"article",aside:"complementary",blockquote:"blockquote",button:"button",details:"group",dialog:"d\
ialog",fieldset:"group",figure:"figure",footer:"contentinfo",form:"form",h1:"heading",h2:"heading",h3:"heading",h4:"head\
ing",h5:"heading",h6:"heading",header:"banner",hr:"separator",img:"img",li:"listitem",main:"main",menu:"list",meter:"met\
er",nav:"navigation",ol:"list",optgroup:"group",option:"option",output:"status",p:"paragraph",progress:"progressbar",search:"\
search",summary:"button",table:"table",td:"cell",textarea:"textbox",th:"columnheader",tr:"row",ul:"list"};var INPUT_ROLES={
button:"button",checkbox:"checkbox",color:"button",file:"button",image:"button",number:"spinbutton",radio:"radio",range:"\
slider",reset:"button",search:"searchbox",submit:"button"};var isEditingHost=element=>element instanceof HTMLElement&&element.
isContentEditable&&element!==document.documentElement&&(element===document.body||!element.parentElement?.isContentEditable);
function roleOf(element){const[declared]=fold(element.getAttribute("role")).toLowerCase().split(" ");if(declared&&declared!==
"none"&&declared!=="presentation")return declared;if(element instanceof HTMLInputElement)return INPUT_ROLES[element.type]??
(element.list?"combobox":"textbox");if(element instanceof HTMLSelectElement)return element.multiple||element.size>1?"lis\
tbox":"combobox";if((element.localName==="a"||element.localName==="area")&&element.matches("[*|href]"))return"link";if((element.
hasAttribute("contenteditable")||element===document.body)&&isEditingHost(element))return"textbox";if(element.localName===
"section"&&element.matches("[aria-label],[aria-labelledby]"))return"region";const implied=Object.hasOwn(TAG_ROLES,element.
localName)?TAG_ROLES[element.localName]:void 0;return implied&&(!declared||implied==="button")?implied:"generic"}var isWidget=(element,role=roleOf(
element))=>WIDGET_ROLES.has(role)||isNativeField(element)||element instanceof HTMLMediaElement&&element.controls;var passwordFields=new WeakSet;
function isPassword(element){if(!(element instanceof HTMLInputElement||element instanceof HTMLTextAreaElement))return false;
const isMasked=/^(disc|circle|square)$/.test(getComputedStyle(element).getPropertyValue("-webkit-text-security"));const isCalledOne=[
element.name,element.id].some(name=>/(password|passwd|passphrase)\]?$/i.test(name))&&element.type==="text";if(isMasked||
isCalledOne||element.type==="password"||/(current|new)-password/.test(element.autocomplete))passwordFields.add(element);
return passwordFields.has(element)}function nameOf(element,role=roleOf(element)){const root=element.getRootNode();const sources=fold(
element.getAttribute("aria-labelledby")).split(" ").flatMap(id=>id&&root.getElementById?.(id)||[]);const spoken=source=>source.
getAttribute("aria-label")||nativeName(source)||(isNativeField(source)?source!==element&&valueOf(source):contentOf(source,
element))||"";return fold(sources.map(spoken).join(" "))||fold(element.getAttribute("aria-label"))||fold(labelsOf(element).
map(spoken).join(" "))||fold(nativeName(element))||NAMED_BY_CONTENT.has(role)&&fold(contentOf(element,element))||fold(element.
getAttribute("title")||element.getAttribute("placeholder")||element.getAttribute("aria-placeholder"))}function nativeName(element){
if(element instanceof HTMLInputElement){if(element.type==="image")return element.alt||element.value||"Submit";if(element.
type==="submit"||element.type==="reset")return element.getAttribute("value")??(element.type==="reset"?"Reset":"Submit");
return element.type==="button"?element.value:""}if(element instanceof HTMLOptionElement||element instanceof HTMLOptGroupElement)
return element.label;if(element instanceof HTMLImageElement||element instanceof HTMLAreaElement)return element.alt;const hasCaption=element instanceof
SVGElement||["fieldset","table","figure"].includes(element.localName);return hasCaption?element.querySelector(":scope > \
:is(legend, caption, figcaption, title)")?.textContent:""}function contentOf(element,named,skips){let text=generated(element,
"::before");for(const child of shownChildrenOf(element,getComputedStyle(element))){if(child instanceof Text)text+=child.
data;if(!(child instanceof Element)||child===named||UNRENDERED.has(child.localName))continue;const{display,visibility}=getComputedStyle(
child);const isHidden=display==="none"||visibility!=="visible"&&visibility!==getComputedStyle(element).visibility;if(isHidden||
child.getAttribute("aria-hidden")==="true"||skips?.(child))continue;const own=isNativeField(child)?nativeName(child)||valueOf(
child):child.getAttribute("aria-label")||nativeName(child)||contentOf(child,named,skips)||child.getAttribute("title");const isInline=(display===
"inline"||display==="contents")&&!["br","img","svg"].includes(child.localName);text+=isInline?own??"":` ${own??""} `;if(text.
length>2e3)break}return text+generated(element,"::after")}function generated(element,pseudo){const style=getComputedStyle(
element,pseudo);const{content}=style;const text=!content.startsWith("url(")&&/"((?:[^"\\]|\\.)*)"$/.exec(content)?.[1];return text&&
style.display!=="none"?text.replace(/\\[0-9a-f]+ ?|\p{Co}/gu,""):""}function editedText(element){const parts=childrenOf(
element).map(child=>{if(child instanceof Text)return child.data;if(!(child instanceof Element)||child.matches("style, [a\
ria-hidden=true], [data-slate-placeholder]"))return"";const{display}=getComputedStyle(child);if(display==="none")return"";
return display==="inline"&&child.localName!=="br"?editedText(child):`
${editedText(child)}
`});return parts.join("").replace(/\n+/g,"\n").replace(/[\u200b\ufeff]/g,"")}function valueOf(element,role=roleOf(element)){
if(element instanceof HTMLInputElement&&element.type==="file")return[...element.files??[]].map(file=>file.name).join(", ");
if(element instanceof HTMLInputElement&&element.type==="color")return element.value;if(!VALUE_ROLES.has(role)||isPassword(
element))return"";if(element instanceof HTMLSelectElement)return[...element.selectedOptions].map(option=>fold(option.label)).
join(", ");if(isNativeField(element))return element.value;const declared=element.getAttribute("aria-valuetext")??element.
getAttribute("aria-valuenow");return declared??(role==="listbox"?"":editedText(element).trim())}var isDisabled=element=>closest(
element,outer=>{const isOff=outer.matches(":disabled")&&outer.localName!=="fieldset";return isOff||outer.getAttribute("a\
ria-disabled")==="true"||outer instanceof HTMLLabelElement&&outer.control?.matches(":disabled")})!==null;var isReadOnly=element=>element.
getAttribute("aria-readonly")==="true"||isNativeField(element)&&element.hasAttribute("readonly");function checkedOf(element){
if(element instanceof HTMLInputElement&&(element.type==="checkbox"||element.type==="radio"))return element.checked;const declared=element.
getAttribute("aria-checked")??element.getAttribute("aria-pressed");return declared===null?null:declared==="true"}function statesOf(element){
const says=name=>element.getAttribute(`aria-${name}`)==="true";const states={checked:checkedOf(element)&&!says("pressed"),
disabled:isDisabled(element),expanded:says("expanded")||element.matches("details[open] > summary"),selected:says("select\
ed")||element instanceof HTMLOptionElement&&element.selected,focused:element===focusedElement(),readonly:isReadOnly(element),
required:says("required")||element.matches(":required"),invalid:says("invalid")||isNativeField(element)&&element.matches(
element.value?":invalid":":user-invalid"),pressed:says("pressed")};return Object.entries(states).flatMap(([state,applies])=>applies?
state:[])}var frameNumbers=new WeakMap;var frameElements=new Map;var newFrames=[];var frameWindows=new WeakMap;function frameNumber(element){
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
parseFloat(paddingTop)-offsetHeight/2];return[a,b,c,d,box.left+box.width/2+a*x+c*y,box.top+box.height/2+b*x+d*y]}var ROWS="tr, li, article, dialog, [role=row], [role=listitem], [role=article], [role=treeitem], [role=dialog], [role=al\
ertdialog]";var BUTTONS="button, [role=button]";var KEY_ATTRIBUTE=/^data-((row|item|record|product|order|user)-?)?(id|key|sku|uid|uuid)$/;
var STATUS=/^(\p{L}{3,}(ed|ing)|(in)?active|(un)?(paid|read)|(on|off)(line)?|done|error|idle|ok|open|ready|sent|up|down|(in|out of) (stock|progress))[.…]*$/iu;
var SERIAL=/^(#|\p{Lu}{2,}-?)\d{3,}$/u;var LEADING_NUMBER=/^(\p{L}+ ?[ #-]\d+|#\d+|\d{4,}|\d+[-/.]\d+[-/.]\d+)(?=$|[,:.]? )/u;
var MAX_PARTS=24;var MAX_PEERS=40;var typedValues=new WeakMap;var shownParts=new WeakMap;var shownCaptions=new WeakMap;function noteTyped(field,before){
if(!isNativeField(field))return;const earlier2=typedValues.get(field);typedValues.set(field,{typed:field.value,before:earlier2?.
typed===before?earlier2.before:before})}function partsOf(root,own,parts=[]){if(root===own)parts.push(null);else if(root instanceof
HTMLInputElement){const typed=typedValues.get(root);const value=fold(typed?.typed===root.value?typed.before:root.value);
if(value&&["text","email","url","tel"].includes(root.type)&&!isPassword(root))parts.push(value)}else if(root instanceof HTMLImageElement&&
root.alt)parts.push(fold(root.alt));else if(!UNRENDERED.has(root.localName)&&!isNativeField(root)){for(const child of childrenOf(
root)){if(parts.length>=MAX_PARTS)break;if(child instanceof Element)partsOf(child,own,parts);else if(child instanceof Text&&
child.data.trim())parts.push(fold(child.data).slice(0,200))}}return parts}function peersOf(row,most){const peers=[];let[
before,after]=[row.previousElementSibling,row.nextElementSibling];for(let step=0;step<most/2&&(before||after);step++){for(const peer of[
before,after])if(peer?.localName===row.localName)peers.push(peer);[before,after]=[before?.previousElementSibling??null,after?.
nextElementSibling??null]}return peers}function repeats(candidate,element){if(candidate.matches(ROWS))return true;const caption=control=>control.
getAttribute("aria-label")??control.textContent;const tag=CSS.escape(element.localName);return peersOf(candidate,6).some(
peer=>{const isSameKind=candidate.classList[0]===peer.classList[0];if(candidate===element)return isSameKind;const isSameShape=isSameKind&&
peer.childElementCount===candidate.childElementCount;if(isSameShape&&(candidate.classList.length||candidate.localName.includes(
"-")))return true;const twins=[...peer.querySelectorAll(tag)].slice(0,8);return twins.some(twin=>skeleton(caption(twin)??
"")===skeleton(caption(element)??""))})}function fingerprintOf(element,name=nameOf(element)){if(element.querySelector(BUTTONS)&&
!element.matches("[aria-label], [aria-labelledby]"))name=fold(contentOf(element,element,inner=>inner.matches(BUTTONS)))||
name;let row=null;let parts=[null];let outer=element;for(let level=0;outer&&outer!==document.body&&level<10;level++,outer=
parentOf(outer)){if(!repeats(outer,element))continue;const texts=partsOf(outer,element);if(row?.matches(ROWS)&&!outer.matches(
ROWS))break;const says=texts.some(text=>text!==null&&text!==name);if(says||!row||peersOf(outer,2).length)[row,parts]=[outer,
texts];if(says&&(outer.matches(ROWS)||texts.length>outer.querySelectorAll("a, button").length))break}if(!parts.includes(
null))parts.push(null);const beside=parts.length===1?textBeside(element):"";if(beside)parts.unshift(beside);const attributes=names=>names.
map(attribute=>row?.getAttribute(attribute)??element.getAttribute(attribute)??"").join("");const picture=parts.length===
1&&row&&row!==element?[...row.querySelectorAll("img")].find(image=>!element.contains(image))?.src:"";const style=row instanceof
HTMLElement?row.style:null;return{row,parts:parts.map(part=>part??name),own:parts.indexOf(null),key:attributes([...row?.
getAttributeNames()??[],...element.getAttributeNames()].filter(attribute=>KEY_ATTRIBUTE.test(attribute)).sort())+(picture??
"").slice(-200),place:attributes(["data-index","aria-rowindex","aria-posinset","href"])+(style?.top??"")+(style?.transform??
"")}}function textBeside(element){const isTwin=node=>node instanceof Element&&node.nodeName===element.nodeName&&node.textContent===
element.textContent&&(node.textContent!==""||nameOf(node)===nameOf(element));let first=element.parentNode?.firstElementChild;
for(let step=0;first&&!isTwin(first)&&step<MAX_PEERS;step++)first=first.nextElementSibling;if(!first||!peersOf(element,16).
some(isTwin))return"";const textFrom=(from,way)=>{const texts=[];for(let node=from[way];node&&!isTwin(node)&&texts.length<
4;node=node[way]){const isText=node instanceof Text||node instanceof HTMLElement&&!node.matches("button")&&node.checkVisibility();
if(isText&&fold(node.textContent))texts.push(fold(node.textContent).slice(0,200))}return(way==="nextSibling"?texts:texts.
reverse()).join(" ")};const leads=element.matches("[type=checkbox], [type=radio]")||!textFrom(first,"previousSibling");return leads&&
textFrom(element,"nextSibling")||textFrom(element,"previousSibling")}function noteShown(print){if(print.row)shownParts.set(
print.row,print.parts);if(print.row&&print.parts.length===1)shownCaptions.set(print.row,print.row.textContent)}function werePeersRenamed(row){
const shown=peersOf(row,MAX_PEERS).filter(peer=>shownCaptions.has(peer));return shown.filter(peer=>shownCaptions.get(peer)!==
peer.textContent).length*2>shown.length}var skeleton=text=>text.replace(/\b(just now|(an?|a few|\d+) ?(s|m|h|d|secs?|seconds?|mins?|minutes?|hours?|days?) ago)\b/gi,
"#").replace(/\p{Nd}+([.,:]\p{Nd}+)*/gu,"#").replace(/(# ?\p{L}+?)s\b/gu,"$1");var numbersOf=parts=>parts.flatMap((part,index)=>[
...part.matchAll(/\p{Nd}+([.,:]\p{Nd}+)*/gu)].map(({0:value,index:at})=>({value,part:index,isLabel:/(\p{L}[ -]?|#)$/u.test(
part.slice(0,at))&&!/^(%| ?(s|m|h|ms|secs?|seconds?|mins?|minutes?)\b)/.test(part.slice(at+value.length))})));function isSameElement(element,was,now,wasUsed,wasAnothersName){
if(was.key&&now.key&&was.key!==now.key)return false;const[oldName,name]=[was.parts[was.own],now.parts[now.own]];let parts=was.
parts;const isRenamed=oldName!==name;const isExtended=isNativeField(element)&&(name.startsWith(oldName)||oldName.startsWith(
name))&&!/\d/.test(oldName+name);if(isRenamed&&(wasUsed||isExtended||element.getAttribute("role")==="combobox")){if(parts.
length===1&&now.row&&(wasAnothersName(name)||werePeersRenamed(now.row)))return false;parts=parts.with(was.own,name)}else if(isRenamed&&
skeleton(oldName)!==skeleton(name))return false;const lost=parts.filter(part=>!now.parts.includes(part));if(!lost.length)
return parts.length!==now.parts.length||parts.every((part,index)=>part===now.parts[index]);if(was.place!==now.place&&now.
row)return false;const peers=(now.row?peersOf(now.row,MAX_PEERS):[]).map(row=>({row,parts:parts.length===1?[nameOf(row,"\
generic")]:partsOf(row,null)}));const skeletons=now.parts.map(skeleton);if(lost.some(part=>SERIAL.test(part))||isRenumbered(
parts,now.parts,peers.map(peer=>peer.parts)))return false;const wasReused=peer=>{const distinct=shownParts.get(peer.row)?.
filter(part=>!parts.includes(part))??[];return!distinct.some(part=>peer.parts.includes(part))&&distinct.some(part=>!peer.
parts.map(skeleton).includes(skeleton(part)))};const reworded=lost.filter(part=>!skeletons.includes(skeleton(part)));if(reworded.
length){const gained=now.parts.filter(part=>!parts.includes(part)&&!parts.map(skeleton).includes(skeleton(part)));const statuses=reworded.
filter(part=>peers.some(peer=>shownParts.get(peer.row)?.includes(part))||STATUS.test(part)&&gained.every(one=>STATUS.test(
one)));const hasMoved=peers.some(peer=>reworded.some(part=>!statuses.includes(part)&&peer.parts.includes(part)&&!shownParts.
get(peer.row)?.includes(part)));const isDistinct=part=>/\p{L}/u.test(part)&&!peers.some(peer=>peer.parts.includes(part));
const standsAlone=peers.length>0&&!now.row?.matches(ROWS)&&fold(element.textContent)===oldName&&isDistinct(name);if(standsAlone&&
!hasMoved&&!peers.some(wasReused))return true;const anchor=parts.find((part,index)=>isDistinct(part)&&!statuses.includes(
part)&&!(isRenamed&&index===was.own));if(hasMoved||!anchor||!now.parts.includes(anchor))return false;if(statuses.length===
reworded.length&&anchor!==name)return true;const isTitle=!peers.some(peer=>peer.parts.some(part=>skeleton(part)===skeleton(
anchor)));const isKnownStatus=now.parts.every(part=>parts.includes(part)||peers.some(peer=>peer.parts.includes(part)));return(anchor!==
name||peers.length>0)&&(isTitle||isKnownStatus||wasUsed)}return!peers.some(wasReused)&&onlyCountersTicked(parts,now,peers.
map(peer=>peer.parts))}function isRenumbered(before,after,peers){const[old,fresh,...others]=[before,after,...peers].map(
parts=>LEADING_NUMBER.exec(parts[0]??"")?.[0]??"");return old!==""&&old!==fresh&&others.length>0&&others.every(other=>skeleton(
other)===skeleton(old))}function onlyCountersTicked(parts,now,peers){const[before,after]=[numbersOf(parts),numbersOf(now.
parts)];const words=texts=>texts.filter(text=>text!==now.parts[now.own]||/\p{Nd}/u.test(text)).map(skeleton).join("");const alike=peers.
filter(peer=>words(peer)===words(now.parts)).map(numbersOf);if(alike.length){const varying=before.map((_,index)=>index).
filter(index=>alike.some(peer=>peer[index]?.value!==after[index]?.value));const identity=varying.find(index=>before[index].
isLabel)??varying[0];return identity===void 0||before[identity].value===after[identity]?.value}const isLoneTitle=now.row&&
!peers.length&&before[0]?.part===0&&before[0].isLabel&&parts.length>1;return!isLoneTitle||before[0].value===after[0]?.value}var entries=new Map;var entryOfElement=new WeakMap;var goneNodes=[];var lastNode=0;var sweepAt=512;var lastUsed=null;function stillIs(element,entry,print){
const wasAnothersName=name=>[...entries.values()].some(other=>other!==entry&&other.print.parts[other.print.own]===name);
return isSameElement(element,entry.print,print,element===lastUsed,wasAnothersName)}function numberAll(elements,names=[]){
const judged=elements.map((element,index)=>{const[print,entry]=[fingerprintOf(element,names[index]),entryOfElement.get(element)];
return{element,print,entry,isSame:entry&&stillIs(element,entry,print)}});return judged.map(({element,print,entry,isSame})=>{
if(entry&&!isSame&&entries.delete(entry.node))goneNodes.push(entry.node);noteShown(print);const kept={...print,row:null};
const current=entry&&isSame?Object.assign(entry,{print:kept}):{node:++lastNode,element:new WeakRef(element),print:kept};
entries.set(current.node,current);entryOfElement.set(element,current);return current.node})}var numberOf=element=>numberAll(
[element])[0];function elementOf(node){const entry=entries.get(node);const element=entry?.element.deref();if(element&&entry&&
element.isConnected&&element.ownerDocument===document){if(stillIs(element,entry,fingerprintOf(element)))return element;throw new Refusal(
"ref_stale","now shows other content; take a fresh snapshot")}throw new Refusal("ref_stale","is no longer on the page; t\
ake a fresh snapshot")}function noteUsed(element){const entry=lastUsed&&lastUsed!==element&&lastUsed.isConnected&&entryOfElement.
get(lastUsed);if(lastUsed&&entry){const print=fingerprintOf(lastUsed);if(stillIs(lastUsed,entry,print))entry.print={...print,
row:null}}lastUsed=element}function takeGoneNodes(){if(entries.size>sweepAt){for(const[node,entry]of entries)if(!entry.element.
deref()&&entries.delete(node))goneNodes.push(node);sweepAt=entries.size+512}const gone=goneNodes;goneNodes=[];return gone}
function describe(element){const role=roleOf(element);const name=shorten(nameOf(element,role)||fold(element instanceof HTMLElement&&
role!=="textbox"?element.innerText:""),80);const kind=role==="generic"?element.localName:role;const mark=element.getAttribute(
"id")?`#${element.getAttribute("id")}`:element.classList[0]?`.${element.classList[0]}`:"";return name?`${kind} "${name}"`:
shorten(kind+mark,80)}var MAX_PROBES=2500;var probed=new WeakMap;var listening=new Set;var lastProbe=0;var round=0;var waiting=[];var shapeOf=(element,box)=>`${round}\
 ${element.localName.includes("-")&&element.matches(":defined")} ${element.childElementCount>3||element.firstElementChild?.
firstElementChild?"":Math.round(box.height)}`;function requestProbe(element,box){const[known,shape]=[probed.get(element),
shapeOf(element,box)];if(known?.shape===shape||waiting.length>=MAX_PROBES)return;const probe=known?.probe??++lastProbe;probed.
set(element,{probe,shape});waiting.push([probe,element])}function forgetProbes(){round++;waiting=[]}function takeProbes(){
const taken=waiting;waiting=[];return taken}function setListening(probes){listening=new Set(probes)}var hasClickListener=element=>listening.
has(probed.get(element)?.probe??0)||element.hasAttribute("onclick");function adoptRoots(roots){for(const root of roots)closedRoots.
set(root.host,root)}var FRAME_FALLBACK_MS=100;var SHORT_ANIMATION_MS=700;var MAX_BUSY_FRAMES=3;var PAINT_ONLY=/^(offset|computedOffset|easing|composite|fill|stroke.*|filter|.*[cC]olor|.*Shadow|background.*|outline.*|textDecoration.*)$/;
var earlier=new WeakSet;function within(ms,start){if(!isScriptable())return Promise.resolve();return new Promise(resolve=>{
afterDelay(ms,resolve);start(resolve)})}var ownTimers={signal:AbortSignal.timeout.bind(AbortSignal),frame:requestAnimationFrame.
bind(window)};var afterDelay=(ms,done)=>ownTimers.signal(Math.max(ms,0)).addEventListener("abort",()=>done());var nextFrame=()=>within(
FRAME_FALLBACK_MS,done=>ownTimers.frame(()=>{const{port1,port2}=new MessageChannel;port1.onmessage=()=>{port1.close();done()};
port2.postMessage(0)}));var movesThings=({effect})=>effect instanceof KeyframeEffect&&effect.getKeyframes().some(frame=>Object.
keys(frame).some(property=>!PAINT_ONLY.test(property)));var hasTimers=()=>!dispatchEvent(new Event("gormes:timers",{cancelable:true}));
var shortAnimations=()=>allAnimations().filter(animation=>{const isShort=Number(animation.effect?.getComputedTiming().endTime)<=
SHORT_ANIMATION_MS;return isShort&&animation.playState==="running"&&!earlier.has(animation)&&movesThings(animation)});function begin(){
earlier=new WeakSet(allAnimations());hasAskedForDownload=false;dispatchEvent(new Event("gormes:begin"))}async function settle({
ms,draw}){const deadline=performance.now()+ms;const left=()=>deadline-performance.now();let hasChanged;const observer=new MutationObserver(
()=>hasChanged=true);observer.observe(document,{subtree:true,childList:true,characterData:true,attributes:true});let isQuiet=!isScriptable()||
!draw&&!hasTimers();for(let busyFrames=0;!isQuiet&&left()>0;){if(hasTimers())await within(Math.min(left(),FRAME_FALLBACK_MS),
done=>addEventListener("gormes:idle",done,{once:true}));hasChanged=false;await nextFrame();const animations=shortAnimations();
if(animations.length)await within(Math.min(left(),SHORT_ANIMATION_MS),done=>Promise.allSettled(animations.map(one=>one.finished)).
then(done));for(const animation of animations)earlier.add(animation);isQuiet=!animations.length&&!hasTimers()&&(!hasChanged||
++busyFrames>MAX_BUSY_FRAMES)}observer.disconnect();return isQuiet}async function pause({ms}){let observer;await within(
ms,done=>(observer=new MutationObserver(done)).observe(document,{subtree:true,childList:true,characterData:true,attributes:true}));
observer?.disconnect();await nextFrame();return null}var hasAskedForDownload=false;Reflect.get(window,"navigation")?.addEventListener(
"navigate",event=>{hasAskedForDownload||=typeof Reflect.get(event,"downloadRequest")==="string"&&!event.defaultPrevented});
async function rest({ms,draw,loads}){const deadline=performance.now()+ms;const whenComplete=done=>document.addEventListener(
"readystatechange",()=>document.readyState==="complete"&&afterDelay(0,done));if(loads&&document.readyState!=="complete")
await within(ms,whenComplete);const quiet=await settle({ms:deadline-performance.now(),draw});const downloading=hasAskedForDownload;
hasAskedForDownload=false;return{quiet,parsing:document.readyState==="loading",downloading}}var SAMPLES=[.5,.25,.75,.08,.92];var MAX_POINTS=12;var ALIGNMENTS=["center","end","start"];var controlsIn=element=>queryDeep(
element).filter(inner=>isWidget(inner)&&isVisible(inner)).slice(0,4);function checkUsable(element){const faces=facesOf(element);
if(!faces.length)throw new Refusal("target_hidden","is not visible; open or hover over what hides it, or take a fresh sn\
apshot");if(isDisabled(element))throw new Refusal("target_disabled","is disabled; do what the page needs first");checkNotInert(
element);return faces}function checkNotInert(element){const modal=topModal();if(modal&&!holds(modal,element)&&!closest(element,
outer=>outer.matches("dialog:modal"))){throw new Refusal("target_inert",`is behind ${describe(modal)}; answer it first`,
controlsIn(modal))}checkNotMarkedInert(element)}function checkNotMarkedInert(element){if(closest(element,outer=>outer.hasAttribute(
"inert")||outer.matches("dialog:modal"))?.hasAttribute("inert")){throw new Refusal("target_inert","is in an inert part o\
f the page; close what is open over it")}}var takersOf=element=>[element,...labelsOf(element),standInOf(element)??element];
var leadsTo=(element,hit)=>takersOf(element).some(face=>holds(face,hit));function innerControlAt(element,hit){const takers=takersOf(
element);const owner=closest(hit,outer=>takers.includes(outer)||isWidget(outer)||hasClickListener(outer));return!owner||
takers.includes(owner)||element.matches("a, button, summary")&&!isWidget(owner)?null:owner}var boundsOf=face=>face instanceof
HTMLAreaElement&&boxesOf(face)[0]||face.getBoundingClientRect();var pointIn=({left,top:top2,width,height},[x,y])=>[left+
Math.min(x*width,width-1),top2+Math.min(y*height,height-1)];var drawnBy=face=>face.getClientRects().length?face:imageOf(
face)??queryDeep(face).find(inner=>inner.getClientRects().length)??parentOf(face)??face;function samplesOf(box){const[left,
top2]=[Math.max(box.left,0),Math.max(box.top,0)];const[width,height]=[Math.min(box.right,innerWidth)-left,Math.min(box.bottom,
innerHeight)-top2];if(width<=0||height<=0)return[];const along=(start,size,part)=>size<2?start+size*part:Math.max(Math.ceil(
start),Math.floor(start+size*part));return SAMPLES.flatMap(y=>SAMPLES.map(x=>[along(left,width,x),along(top2,height,y)]))}
function findPoints(element,faces,{at,point}){const[points,onInner]=[[],[]];let obstacle=null;const inner=new Set;const most=window===
top?1:MAX_POINTS;for(const face of faces){const chosen=point??(at&&pointIn(boundsOf(face),at));for(const sample of chosen?
[chosen]:boxesOf(face).slice(0,8).flatMap(samplesOf)){const hit=elementAt(...sample);if(!hit||!leadsTo(element,hit))obstacle??=
hit;else if(chosen||!innerControlAt(element,hit))points.push(sample);else{onInner.push(sample);inner.add(innerControlAt(
element,hit))}if(points.length>=most)return{points,obstacle}}}if(!points.length&&onInner.length&&(inner.size===1&&!obstacle||
element.matches("[contenteditable]")))return{points:onInner,obstacle};return{points,obstacle:obstacle??[...inner][0]??null}}
function occlusion(element,hit){if(!hit)return new Refusal("target_hidden","cannot be scrolled into view; open what hold\
s it");if(holds(hit,element)){return new Refusal("target_occluded",`takes no pointer input: ${describe(hit)} gets it ins\
tead; close what is open, or use the keyboard`)}let cover=hit;closest(hit,outer=>holds(outer,element)||/^(fixed|absolute|sticky)$/.
test(getComputedStyle(outer).position)&&(cover=outer)&&false);const dialog=closest(hit,outer=>outer.matches("dialog, [ro\
le=dialog], [role=alertdialog]"));if(dialog&&!holds(dialog,element))cover=dialog;return new Refusal("target_occluded",`i\
s covered by ${describe(cover)}; close or answer it first`,controlsIn(cover))}var isAnimated=element=>closest(element,outer=>outer.
getAnimations().some(animation=>animation.playState==="running"&&movesThings(animation)))!==null;async function staysPut(element,frames){
const before=element.getBoundingClientRect();for(let frame=0;frame<frames;frame++)await nextFrame();const after=element.
getBoundingClientRect();return Math.hypot(after.left+after.right-before.left-before.right,after.top+after.bottom-before.
top-before.bottom)<1}var moving=()=>new Refusal("target_occluded","keeps moving; wait for the page to rest");async function aimAt(aim2){
let element=elementOf(aim2.node);let faces=checkUsable(element);if(aim2.attempt>0||isAnimated(element)){if(!await staysPut(
faces[0],2)&&!aim2.lastTry)throw moving();faces=checkUsable(element=elementOf(aim2.node))}let found=findPoints(element,faces,
aim2);const box=faces[0].getBoundingClientRect();const isCutOff=box.top<0||box.left<0||box.bottom>innerHeight||box.right>
innerWidth;if(!aim2.point&&(!found.points.length||aim2.reveal||aim2.at&&isCutOff)){const face=drawnBy(faces[faces.length-
1]);const before=face.getBoundingClientRect();const isPinned=aim2.reveal||closest(found.obstacle,outer=>/^(fixed|sticky)$/.
test(getComputedStyle(outer).position));const block2=ALIGNMENTS[isPinned&&aim2.attempt<6?Math.floor(aim2.attempt/2):0];face.
scrollIntoView({block:block2,inline:"center",behavior:"instant"});const after=face.getBoundingClientRect();if(aim2.reveal||
after.top!==before.top||after.left!==before.left){if(!await staysPut(face,2)&&!aim2.lastTry)throw moving();faces=checkUsable(
element=elementOf(aim2.node));found=findPoints(element,faces,aim2)}}if(!found.points.length)throw occlusion(element,found.
obstacle);return{element,points:found.points}}async function dropPoints({node}){try{return{points:(await aimAt({node,at:null,
point:null,attempt:0,lastTry:true,reveal:window!==top})).points}}catch(error){const points=error instanceof Refusal&&error.
code==="target_occluded"?boxesOf(elementOf(node)).flatMap(samplesOf):[];if(!points.length)throw error;return{points:points.
slice(0,1)}}}async function showPath({node,path}){const element=elementOf(node);const strays=()=>path.map(at=>elementAt(
...pointIn(boundsOf(element),at))).filter(hit=>!leadsTo(element,hit));if(!strays().length)return;element.scrollIntoView(
{block:"center",inline:"center",behavior:"instant"});await nextFrame();const[stray]=strays();if(stray===null)throw new Refusal(
"target_hidden","is larger than the screen; draw a shorter path, or enlarge the viewport");if(stray)throw occlusion(element,
stray)}function vetterOf({node,at,point},element,points){const meant=points.map(sample=>innerControlAt(element,elementAt(
...sample)));return hit=>{elementOf(node);if(isDisabled(element))throw new Refusal("target_disabled","is switched off as\
 the pointer arrives");const inner=!at&&!point&&innerControlAt(element,hit);if(inner&&!meant.includes(inner))throw occlusion(
element,inner)}}async function lift({frame,points,attempt}){const element=frameElement(frame);checkUsable(element);if((attempt>
0||isAnimated(element))&&!await staysPut(element,1))throw moving();const map=new DOMMatrix(contentMap(element));const lifted=points.
map(([x,y])=>map.transformPoint({x,y})).map(({x,y})=>[x,y]);const clear=lifted.filter(point=>elementAt(...point)===element);
if(!clear.length)throw occlusion(element,elementAt(...lifted[0]));return{points:clear}}var SEPARATORS=/[\s\-‐–()/.,:_+']/g;var DECIMAL=/^-?\d+(\.\d+)?$/;var essence=text=>text.normalize("NFC").replace(SEPARATORS,
"").toLowerCase();var wordsIn=text=>text.split(SEPARATORS).filter(Boolean).length;function showsEndOf(typed,drawn){const[
all,some]=[typed,drawn].map(text=>text.split("\n").map(fold).filter(Boolean));let next=0;return some.length>1&&some.at(-1)===
all.at(-1)&&some.every(line=>(next=all.indexOf(line,next)+1)>0)}function amountsOf(text){const digits=text.replace("−",
"-").replace(/[^\d.,-]/g,"");const swapped=digits.replace(/[.,]/g,mark=>mark==="."?",":".");return[digits,swapped].filter(
one=>/^-?(\d*|\d{1,3}(,\d{2,3})*,\d{3})(\.\d*)?$/.test(one)&&/\d/.test(one)).map(one=>Number(one.replaceAll(",","")))}function keepsText(typed,value,before){
if(fold(value)===fold(typed))return true;if(/^-?\d+,\d\d?$/.test(typed))return keepsText(typed.replace(",","."),value,before);
const[wanted,held,old]=[typed,value,before].map(essence);if(!typed.trim())return!/[\p{L}\p{N}]/u.test(value)||value!==before&&
!/[\p{L}1-9]/u.test(value.replace(/^\+\d+/,""));if(DECIMAL.test(typed)&&amountsOf(value).includes(Number(typed))&&(!typed.
startsWith("0")||held.includes(wanted)))return true;if(DECIMAL.test(typed)&&(/[.-]/.test(typed)||/^[\p{Sc}\s]*[-−]/u.test(
value)))return false;const lostPunctuation=/\p{L}/u.test(typed)&&[...typed.replace(/[\s-]/g,"").matchAll(SEPARATORS)].some(
([mark])=>!value.includes(mark));if(lostPunctuation||!wanted||!held.includes(wanted))return false;if(!/\d/.test(typed)&&
wordsIn(value)<wordsIn(typed))return false;const extra=held.replace(wanted,"");if(!extra)return!(DECIMAL.test(typed)&&/^\D*\d+[.,]\d\d?\D*$/.
test(value));const isPadded=/^0+$/.test(extra)&&!/\d[.,]\d/.test(value);if(DECIMAL.test(typed)&&/\d/.test(extra)&&!isPadded&&
!value.includes("+")&&typed.length<7)return false;if(/\p{L}/u.test(extra)&&(/\d/.test(typed)?value===before&&extra.length>
3:value===before||!held.endsWith(wanted)))return false;return!(old&&extra.includes(old)&&/[\p{L}\p{N}]/u.test(old)&&!/^\+/.
test(before))&&extra.length<=8&&!(/\d$/.test(wanted)&&new RegExp(`${wanted.replace(/\W/g,".")}\\d`).test(held))}var POINTER_EVENTS=["pointerdown","mousedown","pointerup","mouseup","click","auxclick","dblclick","contextmenu"];var KEY_EVENTS=[
"keydown","keypress","beforeinput","keyup","input","change"];var watch=null;function stop(event,cancel=true){event.stopImmediatePropagation();
if(cancel&&event.type!=="pointerdown")event.preventDefault()}function isAimedAt(element,event){const path=event.composedPath();
if(takersOf(element).some(face=>path.includes(face)))return true;const[first]=path;return first instanceof Element&&leadsTo(
element,holds(first,element)?elementAt(event.clientX,event.clientY):first)}function passes(watch2,press){try{if(!watch2.
presses)watch2.vet?.(elementAt(press.clientX,press.clientY));return true}catch(error){if(!(error instanceof Refusal))throw error;
watch2.objection=error.detail;return false}}function onPointer(event){if(!watch||watch.input!=="pointer"||!event.isTrusted||
!(event instanceof MouseEvent)||performance.now()>watch.until)return;const{element}=watch;const isPress=event.type==="po\
interdown";if(event.type==="click")watch.owesClick=false;if(element&&watch.intruder===void 0&&watch.releases>0&&watch.releases===
watch.presses&&!isPress)return;const isCaptured=element&&!isPress&&watch.presses>0&&event.target instanceof Element&&event instanceof
PointerEvent&&event.target.hasPointerCapture(event.pointerId);if(!element||watch.intruder!==void 0||!(isCaptured||isAimedAt(
element,event))||isPress&&!passes(watch,event)){watch.intruder??=elementAt(event.clientX,event.clientY);return stop(event)}
if(isPress)watch.presses++;if(event.type==="pointerup")[watch.releases,watch.owesClick]=[watch.releases+1,event.button===
0&&!event.ctrlKey];if(isPress&&watch.clicks===0)watch.until=0}function onKey(event){if(!watch||watch.input==="pointer"||
watch.input==="click"||!event.isTrusted||performance.now()>watch.until)return;const isEffect=event.type==="input"||event.
type==="change";const focused=focusedElement();if(!watch.element||!(holds(watch.element,focused)||!isEffect&&event.type!==
"keyup"&&watch.follows?.(focused))){if(isEffect||event.type==="keyup")return;watch.intruder??=focused;return stop(event)}
watch.prime?.(event);if(event.type==="keydown")watch.presses++;if(watch.input!=="nudge")return;if(!isEffect||watch.presses<=
watch.mutedKeys)stop(event,false);else watch.heardChange=true}function onClick(event){if(watch?.input==="click"&&event.isTrusted&&
performance.now()<=watch.until)stop(event)}function listen(){for(const type of POINTER_EVENTS)addEventListener(type,onPointer,
true);for(const type of["click","auxclick","dblclick"])addEventListener(type,onClick,true);for(const type of KEY_EVENTS)
addEventListener(type,onKey,true)}function arm(input,element,{ms,clicks=1,mutedKeys=0,vet,follows,prime}){listen();const root=element?.
getRootNode();if(input==="nudge"&&root instanceof ShadowRoot)root.addEventListener("change",onKey,true);const box=element?.
getBoundingClientRect();watch={input,element,box,until:performance.now()+ms,clicks,presses:0,releases:0,intruder:void 0,
mutedKeys,heardChange:false,vet,follows,prime}}function disarm(){const ended=watch;watch=null;return ended}function pointerVerdict(){
const ended=disarm();if(!ended||!isScriptable())return{outcome:"landed"};const{element,box,presses,releases,clicks,intruder,
objection,owesClick}=ended;if(!presses){if(intruder===void 0)return{outcome:"unseen"};return{outcome:"missed",detail:objection??
(element?occlusion(element,intruder).detail:`is covered by ${intruder?describe(intruder):"another frame"}`)}}if(!element||
!owesClick&&(releases>=clicks||intruder===void 0))return{outcome:"landed"};const opensOnPress=closest(element,outer=>outer.
matches("select, [aria-haspopup], [aria-expanded], [role=combobox], [role=option], [role^=menuitem], [role=tab], [role=s\
lider]"));const needsClick=element.matches("a, button, summary, [role=button], [role=link], [onclick], [type=checkbox], \
[type=radio], [type=submit]");const now=element.getBoundingClientRect();const isGone=!element.isConnected||!isVisible(element);
const hasMoved=!isGone&&(now.left!==box?.left||now.top!==box?.top);if(clicks===1&&(opensOnPress||element.matches("input:\
read-write, textarea")||!needsClick&&isGone))return{outcome:"landed"};const spoiled=isDisabled(element)?"was switched of\
f":"was drawn anew";const what=owesClick?spoiled:isGone?"went away":hasMoved?"moved":`was covered by ${intruder?describe(
intruder):"something else"}`;return{outcome:"broken",detail:`was pressed but ${what} before the release, so the click di\
d not complete; take a snapshot to see what the press did`}}var TEXT_TYPES=["text","search","email","url","tel","password","number"];var VALUE_FORMATS={date:"2031-04-09",time:"13:4\
5","datetime-local":"2031-04-09T13:45",month:"2031-04",week:"2031-W15",color:"#0a7e8c",range:"a number within its range \
and step"};function fieldKind(element){if(element instanceof HTMLInputElement)return TEXT_TYPES.includes(element.type)?"\
line":VALUE_FORMATS[element.type]?"value":null;if(element instanceof HTMLTextAreaElement)return"lines";if(element instanceof
HTMLSelectElement)return"select";return isEditingHost(element)?"editor":null}function controlBehind(element,isWanted){if(isWanted(
element))return element;const outer=closest(element,around=>isWanted(around)||around instanceof HTMLLabelElement);if(outer)
return outer instanceof HTMLLabelElement?outer.control&&isWanted(outer.control)?outer.control:null:outer;const isWrapper=element.
localName.includes("-")||/^(combobox|textbox|searchbox|spinbutton)$/.test(roleOf(element));const inner=isWrapper?queryDeep(
element).filter(isWanted):[];const shown=inner.length>1?inner.filter(isVisible):inner;return shown.length===1?shown[0]:null}
function inspect({node}){const element=elementOf(node);const field=controlBehind(element,fieldKind);const toggle=controlBehind(
element,inner=>checkedOf(inner)!==null);return{about:describe(element),role:roleOf(toggle??element),field:field&&{node:field===
element?node:numberOf(field),kind:fieldKind(field),secret:isPassword(field),readonly:isReadOnly(field)&&!field.hasAttribute(
"onfocus")},checked:toggle&&checkedOf(toggle),mixed:toggle?.matches("[type=checkbox]:indeterminate, [aria-checked=mixed]\
, [aria-pressed=mixed]")??false,slider:roleOf(element)==="slider"&&element.hasAttribute("aria-valuenow")?Number(element.
getAttribute("aria-valuenow")):null}}function takeFocus(element){noteUsed(element);element.focus({preventScroll:true});const focused=focusedElement();
if(!holds(element,focused)){const thief=focused&&focused!==document.body?focused:null;throw new Refusal("not_editable",thief?
`hands the focus to ${describe(thief)}; type there if that is meant`:"does not take the focus",thief?[thief]:[])}}var textOf=field=>field instanceof
HTMLInputElement||field instanceof HTMLTextAreaElement?field.value:editedText(field);var typing=null;function boxesAfter(field){
const isBox=box=>box instanceof HTMLInputElement&&(box.maxLength>0&&box.maxLength<=4||box.autocomplete==="one-time-code");
let group=isBox(field)?parentOf(field):null;for(let level=0;group&&level<3;level++,group=parentOf(group)){const inputs=queryDeep(
group,"input:not([type=hidden])");const later=inputs.slice(inputs.indexOf(field)+1);const end=later.findIndex(box=>!isBox(
box));if(inputs.length>1)return later.slice(0,end<0?void 0:end)}return[]}function followFocus(focused){if(!typing||!focused)
return false;const{field,name,boxes}=typing;if(!field.isConnected&&focused.localName===field.localName&&focused.id===field.
id&&(name||field.id)&&nameOf(focused)===name)typing.field=focused;else if(focused===boxesAfter(field)[boxes.length]&&focused instanceof
HTMLInputElement){boxes.push(focused);focused.select()}return focused===typing.field||focused===boxes.at(-1)}var isDrawnInPart=editor=>isEditingHost(
editor)&&(parseFloat(getComputedStyle(editor).paddingTop)>200||[...editor.children].some(child=>!child.hasChildNodes()&&
child.clientHeight>200));function startTyping({node,ms,length}){const field=elementOf(node);takeFocus(field);if(isReadOnly(
field))throw new Refusal("not_editable","is read-only; if it opens a picker, click it");const native=field instanceof HTMLInputElement||
field instanceof HTMLTextAreaElement?field:null;if(native)native.select();else getSelection()?.selectAllChildren(field);
let events=0;const prime=({type})=>events++||type==="input"||native?.select();typing={field,name:nameOf(field),before:textOf(
field),boxes:[]};arm("keys",field,{ms,follows:followFocus,prime});const isEmpty=!typing.before.replace("\n","")&&!(field instanceof
HTMLInputElement&&field.validity.badInput)&&!field.querySelector("img");return{empty:isEmpty,split:length>Math.max(1,Number(
field.getAttribute("maxlength")))&&boxesAfter(field).length>0,mac:/^(Mac|iP)/.test(navigator.platform)}}function readBack({
text,settled}){if(!typing)return false;if(!typing.field.isConnected)followFocus(focusedElement());const{field,before,boxes,
intruder}=Object.assign(typing,settled?{}:{intruder:disarm()?.intruder});if(settled&&(!field.isConnected||!field.checkVisibility()))
return false;let value=[field,...boxes].map(textOf).join("");noteTyped(field,before);if(field instanceof HTMLInputElement&&
field.selectionStart===text.length&&field.selectionEnd===value.length)value=value.slice(0,text.length);const isSecret=isPassword(
field);if(isSecret?value===text:keepsText(text,value,before)||isDrawnInPart(field)&&showsEndOf(text,value))return true;const limit=field instanceof
HTMLInputElement||field instanceof HTMLTextAreaElement?field.maxLength:-1;const why=intruder!==void 0?`the focus moved t\
o ${intruder?describe(intruder):"something else"}, and the rest was held back`:limit>=0&&text.length>limit?`it takes at \
most ${limit} characters`:"the page dropped or changed the text";throw new Refusal("value_rejected",`${isSecret?"did not\
 keep the text":`holds "${shorten(value,80)}"`}: ${why}; type what the field accepts`)}function keeperOf(field,property){
let kept=Reflect.get(field,property);return({type})=>{if(type==="input")kept=Reflect.get(field,property);else if(type===
"keydown"&&Reflect.get(field,property)!==kept)Reflect.set(field,property,kept)}}function stageValue({node,text,ms}){const field=elementOf(
node);const trial=document.createElement("input");for(const name of["type","min","max","step","value"])if(field.hasAttribute(
name))trial.setAttribute(name,field.getAttribute(name)??"");const wanted=text.trim();trial.value=wanted;const isKept=field.
type==="range"?wanted!==""&&Number(trial.value)===Number(wanted):field.type==="color"?/^#[0-9a-f]{6}$/i.test(wanted):Boolean(
trial.value)===Boolean(wanted);if(!isKept)throw new Refusal("value_rejected",`does not take "${shorten(text,40)}"; write\
 it as ${VALUE_FORMATS[field.type]}`);takeFocus(field);const value=trial.value;const isChange=field.value!==value;staged=
{field,isChange,apply:()=>field.value=value,holds:()=>field.value===value};if(!isChange||!value||field.type==="color"||field.
step==="any")return{keys:[]};field.value=value;arm("nudge",field,{ms,mutedKeys:1,prime:keeperOf(field,"value")});const isAtTop=field.
type==="range"&&Number(value)+(Number(field.step)||1)>Number(field.max||100);return{keys:isAtTop?["ArrowDown","ArrowUp"]:
["ArrowUp","ArrowDown"]}}var staged=null;function stageChoice({node,values,option,ms}){const field=elementOf(node);const options=[
...field.options];const chosen=option?[elementOf(option)]:values.map(value=>optionFor(options,value));const off=chosen.find(
one=>one.matches(":disabled"));if(off)throw new Refusal("target_disabled",`has "${fold(off.label)}" disabled; choose ano\
ther option`);if(!field.multiple&&chosen.length!==1)throw new Refusal("invalid_request","takes exactly one value");takeFocus(
field);const holdsChosen=()=>options.every(one=>one.selected===chosen.includes(one));const apply=()=>field.multiple?options.
forEach(one=>one.selected=chosen.includes(one)):chosen[0].selected=true;staged={field,isChange:!holdsChosen(),apply,holds:holdsChosen};
const usable=options.filter(one=>!one.matches(":disabled")&&getComputedStyle(one).display!=="none");const index=usable.indexOf(
chosen[0]);const opensMenu=/^Mac/.test(navigator.platform)||getComputedStyle(field).appearance==="base-select";if(!staged.
isChange||chosen.length!==1||index<0||opensMenu)return{keys:[]};field.selectedIndex=(usable[index-1]??usable[index+1])?.
index??-1;arm("nudge",field,{ms,prime:keeperOf(field,"selectedIndex")});return{keys:[index>0||usable.length===1?"ArrowDo\
wn":"ArrowUp"]}}function optionFor(options,wanted){const byLabel=options.filter(option=>fold(option.label)===fold(wanted));
const found=byLabel.length?byLabel:options.filter(option=>option.value===wanted);if(new Set(found.map(option=>option.value)).
size>1){throw new Refusal("target_ambiguous",`has ${found.length} options "${wanted}"; give a value: ${found.map(option=>option.
value).join(", ")}`)}if(found.length)return found[0];const offered=options.slice(0,20).map(option=>`"${shorten(fold(option.
label),40)}"`).join(", ");throw new Refusal("option_not_found",`has no option "${shorten(wanted,60)}"; it offers ${offered}${options.
length>20?" and more":""}`)}function commitStaged(){const heard=disarm()?.heardChange;if(!staged?.isChange||heard)return null;
staged.apply();for(const type of["input","change"])staged.field.dispatchEvent(new Event(type,{bubbles:true,composed:type===
"input"}));return null}function checkStaged(){if(staged?.field.isConnected&&!staged.holds()){throw new Refusal("value_re\
jected",`was set, but the page changed it to "${shorten(staged.field.value,60)}"; take a snapshot to see why`)}return null}var isFileInput=element=>element instanceof HTMLInputElement&&element.type==="file";function uploadRoute({node,count}){const element=elementOf(
node);const label=closest(element,outer=>outer instanceof HTMLLabelElement);const inner=queryDeep(element).filter(isFileInput);
const input=[element,label instanceof HTMLLabelElement?label.control:null,inner.length===1?inner[0]:null].find(isFileInput);
if(!input)return{input:null,button:closest(element,outer=>outer.matches("button, a[href], input, summary"))!==null};if(isDisabled(
input))throw new Refusal("target_disabled","is disabled; do what the page needs first");checkNotInert(element);if(input!==
element)checkNotMarkedInert(input);if(count>1&&!input.multiple)throw new Refusal("value_rejected","takes one file at a t\
ime; upload them one by one");return{input:numberOf(input),button:false}}function transferOf(files){const transfer=new DataTransfer;
for(const{name,base64}of files){const extension=name.split(".").at(-1)?.toLowerCase()??"";const types={png:"image/png",jpg:"\
image/jpeg",jpeg:"image/jpeg",gif:"image/gif",webp:"image/webp",pdf:"application/pdf",txt:"text/plain",csv:"text/csv",json:"\
application/json",zip:"application/zip"};const type=Object.entries(types).find(([known])=>known===extension)?.[1];transfer.
items.add(new File([Uint8Array.from(atob(base64),character=>character.charCodeAt(0))],name,{type}))}return transfer}function giveFiles(input,files){
input.files=transferOf(files).files;for(const type of["input","change"])input.dispatchEvent(new Event(type,{bubbles:true,
composed:type==="input"}));return null}function dropFiles({node,files}){const[element,dataTransfer]=[elementOf(node),transferOf(
files)];const isTaken=type=>!element.dispatchEvent(new DragEvent(type,{dataTransfer,bubbles:true,cancelable:true,composed:true}));
isTaken("dragenter");const accepts=isTaken("dragover");isTaken(accepts?"drop":"dragleave");return accepts}var lastDragOver=null;
var noteDragOver=event=>lastDragOver=event;function watchDrop(){lastDragOver=null;addEventListener("dragover",noteDragOver,
true);return null}function acceptsDrop(){removeEventListener("dragover",noteDragOver,true);const over=lastDragOver?.target;
return lastDragOver&&(lastDragOver.defaultPrevented||over instanceof Element&&over.matches(":read-write"))}var GROUP_ROLES=/^(alert|alertdialog|article|banner|complementary|contentinfo|dialog|form|grid|group|heading|img|list|main|menu|menubar|navigation|radiogroup|region|row|search|status|table|tablist|tabpanel|toolbar|tree)$/;
var CLICKABLE_CURSOR=/^(pointer|grab|move|zoom-in)$/;var LARGE_PAGE=2e3;var HORIZON_SCREENS=3;var RUN_CHARACTERS=400;var EVERYWHERE={
left:-Infinity,top:-Infinity,right:Infinity,bottom:Infinity};function farFrom(box,{window:window2,far}){const vertical=Math.
max(0,box.top-window2.bottom+1,3*(window2.top-box.bottom+1));return far+vertical+Math.max(0,box.left-window2.right+1,window2.
left-box.right+1)}var overlaps=(box,area)=>box.right>area.left&&box.bottom>area.top&&box.left<area.right&&box.top<area.bottom;
var isWithinReach=(box,{reach,isShut})=>!isShut&&overlaps(box,reach);var isReadable=(box,view)=>isWithinReach(box,view)&&
(!view.clip||overlaps(box,view.clip));function isItemOf(item,owner){const peer=item.nextElementSibling??item.previousElementSibling;
if(peer?.localName!==item.localName)return false;if(item.matches("li, tr")){const list=item.closest("ul, ol, menu, table");
return owner===list||owner===item.parentElement||owner===list?.parentElement&&owner.childElementCount===1}const differs=name=>name.
startsWith("data-")&&peer.hasAttribute(name)&&peer.getAttribute(name)!==item.getAttribute(name);return owner===item.parentElement&&
item.className===peer.className&&item.getAttributeNames().some(name=>!/test/.test(name)&&differs(name))}function paneOf(element,style,box,outer){
const far=farFrom(box,outer);const edge=far>outer.far?box:outer.window;const window2={left:Math.max(box.left,edge.left),
top:Math.max(box.top,edge.top),right:Math.min(box.right,edge.right),bottom:Math.min(box.bottom,edge.bottom)};const scale=Math.
max(1,box.height/(element.clientHeight||box.height||1));const isReversed=style.direction==="rtl"||style.flexDirection.endsWith(
"reverse")||style.writingMode==="vertical-rl";const[left,top2]=isReversed?[element.scrollWidth,element.scrollHeight]:[element.
scrollLeft,element.scrollTop];const[x,y]=[style.overflowX,style.overflowY];const reach={left:x==="visible"?outer.reach.left:
box.left-left*scale,top:y==="visible"?outer.reach.top:box.top-top2*scale,right:Infinity,bottom:Infinity};const around=outer.
clip??EVERYWHERE;const cut=(overflow,side,tighter)=>/auto|scroll/.test(overflow)?EVERYWHERE[side]:overflow==="visible"?around[side]:
tighter(box[side],around[side]);const down=box.height>=innerHeight&&y==="hidden"?"auto":y;const clip={left:cut(x,"left",
Math.max),top:cut(down,"top",Math.max),right:cut(x,"right",Math.min),bottom:cut(down,"bottom",Math.min)};return{window:window2,
reach,clip:overlaps(box,around)?clip:around,far,isShut:!isWithinReach(box,outer)}}function textOutside(node,controls){if(node instanceof
Text)return node.data.trim().length;if(!(node instanceof Element)||controls.has(node)||UNRENDERED.has(node.localName))return 0;
if(node instanceof HTMLLabelElement&&node.control||node.matches("[aria-hidden=true], legend"))return 0;let count=0;for(const child of childrenOf(
node))if((count+=textOutside(child,controls))>500)break;return count}var Walk=class{constructor({whole=false,outline=false,
wholeLines=false}){this.outline=outline;this.runCharacters=wholeLines?Infinity:RUN_CHARACTERS;this.items=[];this.plain=[];
this.run=null;this.gap="";this.isCut=false;this.horizon=!whole&&document.getElementsByTagName("*").length>LARGE_PAGE?HORIZON_SCREENS*
Math.max(innerHeight,600):Infinity;const window2={left:0,top:0,right:innerWidth,bottom:innerHeight};this.fixedView={window:window2,
reach:window2,far:0};const left=Math.min(-scrollX,innerWidth-(document.documentElement?.scrollWidth??0))-(document.body?.
scrollLeft??0);const isNarrowed=[document.documentElement,document.body].some(root=>root&&/hidden|clip/.test(getComputedStyle(
root).overflowX));const reach={...EVERYWHERE,left,top:-scrollY-(document.body?.scrollTop??0)};const view={window:window2,
reach,clip:isNarrowed?{...EVERYWHERE,right:innerWidth}:void 0,far:0};this.top={view,placedView:view,cursor:"",inside:"",
clickable:null,depth:0}}from(root){const view={...this.top.view,reach:EVERYWHERE};if(root)this.visit(root,root===document.
documentElement?this.top:{...this.top,view,placedView:view});return this}visit(element,outer){const tag=element.localName;
if(UNRENDERED.has(tag))return;const box=element.getBoundingClientRect();const style=getComputedStyle(element);const position=style.
position;const isFixed=position==="fixed"&&!(element instanceof HTMLElement&&element.offsetParent);if(element instanceof
HTMLAreaElement)return this.field(element,box,outer.view,outer,false);let view=isFixed?this.fixedView:position==="absolu\
te"||position==="fixed"?outer.placedView:outer.view;if(position==="absolute"&&element.matches(":modal, [popover]"))view=
this.top.view;const far=farFrom(box,view);if(far>this.horizon&&box.height&&farFrom({...box.toJSON(),bottom:box.top+element.
scrollHeight},view)>this.horizon){return this.skim(element)}const shadow=shadowOf(element);if(shadow)seenRoots.add(shadow);
const display=style.display;const isClear=isFaded(element,style);const isShown=style.visibility==="visible";if(isNativeField(
element)){if(element.type==="password")isPassword(element);return this.field(element,box,view,outer,display!=="none"&&isShown&&
!showsNothing(style,box)&&(!isClear||mayBeTransparent(element)))}if(display==="none"||isClear)return;if(tag==="br")return this.
separate("\n");const isBlock=!/^(inline|contents|ruby)/.test(display);const gap=display==="table-cell"?" | ":isBlock?"\n":
display==="inline"||display==="contents"?"":" ";const isRoot=element===document.body||element===document.documentElement;
const isSeen=isShown&&(isWithinReach(box,view)||!box.width||!box.height)&&!view.isShut;const isShut=!isRoot&&showsNothing(
style,box);const role=roleOf(element);const cursor=style.cursor;const start=this.items.length;const scope={...outer,cursor};
this.separate(gap);let mark=null;if(isSeen&&!isShut){const isControl=isWidget(element,role);if(!isControl||tag.includes(
"-"))this.plain.push({element,box,far});const isClickable=!isControl&&!isRoot&&this.looksClickable(element,cursor,outer);
const kind=isFrame(element)?"frame":isControl||isClickable?"control":this.outline&&GROUP_ROLES.test(role)?"group":null;const drawn=kind===
"control"&&!(box.width&&box.height)?boxesOf(element)[0]:box;if(kind&&drawn&&(kind!=="frame"||box.width>1&&box.height>1)){
mark={kind,element,role,box:drawn,far:farFrom(drawn,view),depth:outer.depth};if(this.outline||kind==="frame")this.run=null;
this.items.push(mark);scope.depth++;if(kind==="control")[scope.inside,scope.clickable]=isControl?["widget",null]:["click\
able",element]}}if(isShut)view={...view,isShut};else if(!isRoot&&display!=="inline"&&display!=="contents"&&style.overflow!==
"visible")view=paneOf(element,style,box,view);scope.view=view;if(position!=="static"||view!==outer.placedView&&style.transform!==
"none")scope.placedView=view;if(isShut&&(style.clipPath!=="none"||style.clip!=="auto"))return this.separate(gap);for(const child of shownChildrenOf(
element,style)){if(child instanceof Element)this.visit(child,scope);else if(child instanceof Text&&isShown)this.text(child,
element,style,box,scope)}this.separate(gap);if(mark&&this.outline)this.run=null;if(mark?.kind==="control"&&scope.inside===
"clickable"&&this.isMereContainer(mark,start)){this.items.splice(this.items.indexOf(mark,start),1)}}looksClickable(element,cursor,outer){
if(element instanceof HTMLLabelElement&&element.control)return false;if(hasClickListener(element))return!element.parentElement?.
closest("a[href], button, label");if(outer.inside==="widget")return false;if(outer.clickable&&isItemOf(element,outer.clickable))
return true;const isPointed=CLICKABLE_CURSOR.test(cursor)&&cursor!==outer.cursor&&!element.closest("label");return isPointed||
element.getAttribute("draggable")==="true"||/^\d/.test(element.getAttribute("tabindex")??"")}isMereContainer({element,box},start){
const inner=this.items.slice(start+1).flatMap(item=>item.kind==="control"?item.element:[]);const isPointed=CLICKABLE_CURSOR.
test(getComputedStyle(element).cursor);if(!inner.length)return!isPointed&&element.localName!=="canvas"&&(element.textContent??
"").length>500;const ownText=textOutside(element,new Set(inner));const wrapsField=inner.some(control=>control.matches("i\
nput:read-write, textarea, [role=combobox]"))&&ownText<40&&!element.matches("tr, li");return ownText<=0||!isPointed&&(wrapsField||
inner.length>4||ownText>300||box.width*box.height>innerWidth*innerHeight/2)}field(element,box,view,scope,isDrawn){const drawn=isDrawn&&
box.width>1&&box.height>1&&isWithinReach(box,view)?box:facesOf(element).flatMap(boxesOf).at(-1);if(!drawn||!isWithinReach(
drawn,view))return;this.separate(" ");if(this.outline)this.run=null;this.items.push({kind:"control",element,role:roleOf(
element),box:drawn,far:farFrom(drawn,view),depth:scope.depth})}skim(root){this.isCut=true;if(isFrame(root))this.items.push(
{kind:"frame",element:root,role:"",box:root.getBoundingClientRect(),far:this.horizon,depth:0});for(let element=(shadowOf(
root)?.querySelector("slot")?root:shadowOf(root)??root).firstElementChild;element;element=element.nextElementSibling){if(!element.
checkVisibility()&&getComputedStyle(element).display!=="contents")continue;if(getComputedStyle(element).position==="fixe\
d")this.visit(element,this.top);else this.skim(element)}}separate(gap){if(gap==="\n")this.run=null;else if(gap.length>this.
gap.length)this.gap=gap}text(node,element,style,outerBox,{view,depth}){const data=node.data;if(!/\S/.test(data))return this.
separate(data.includes("\n")&&style.whiteSpace.startsWith("pre")?"\n":" ");if(isInkless(element,style))return;const keepsLines=/^(pre|break-spaces)/.
test(style.whiteSpace);const isPlacedByParent=outerBox.height>0&&outerBox.height<200&&data.length<=this.runCharacters;const pieces=keepsLines?
/[^\n]{1,400}(?:[^\s]{0,40})|\n/g:/[^]{1,400}(?:[^\s]{0,40})/g;for(const{0:piece,index}of data.matchAll(pieces)){if(piece===
"\n"){this.separate("\n");continue}let box=outerBox;if(!isPlacedByParent){const range=document.createRange();range.setStart(
node,index);range.setEnd(node,index+piece.length);box=range.getBoundingClientRect();if(!box.width&&!box.height&&piece.trim())
continue}if(isReadable(box,view))this.append(keepsLines?piece:piece.replace(/\s+/g," "),element,{node,offset:index},farFrom(
box,view),depth)}}append(text,element,start,far,depth){const run=this.run;if(run)text=(this.gap+text).replace(/^ +/,run.
text.endsWith(" ")?"":" ");this.gap="";if(run&&run.text.length+text.length<=this.runCharacters){run.text+=text;run.far=Math.
min(run.far,far)}else{this.run={kind:"text",text:run?text:text.replace(/^ (?! )/,""),far,depth,joins:run!==null,element,
start};this.items.push(this.run)}}};var NAME_CHARACTERS=120;var VALUE_CHARACTERS=200;var CONTEXT_CHARACTERS=80;var MAX_OPTIONS=40;function reachOf(items,budget){
let spent=0;return items.sort((a,b)=>a.far-b.far).find(item=>(spent+=item.weight)>budget)?.far??Infinity}function scan({
characters,controls,whole,outline,textless,survey,node}){const walk=new Walk({whole,outline}).from(node?elementOf(node):
document.documentElement);if(textless)walk.items=walk.items.filter(item=>item.kind!=="text");const textReach=reachOf(walk.
items.flatMap(item=>item.kind==="text"?{far:item.far,weight:item.text.length}:[]),characters);const controlReach=reachOf(
walk.items.flatMap(item=>item.kind==="control"?{far:item.far,weight:1}:[]),controls);const kept=walk.items.filter(item=>item.
kind==="frame"||!survey&&item.far<=(item.kind==="control"?controlReach:textReach));const probeReach=Math.min(textReach,controlReach);
const near=walk.plain.filter(({element,far})=>far<=probeReach&&!(survey&&far>0&&element.hasChildNodes())||element.localName.
includes("-"));for(const{element,box}of near.sort((a,b)=>a.far-b.far))requestProbe(element,box);const described=describeControls(
kept.filter(item=>item.kind==="control"),walk.isCut);const items=kept.map(item=>{const common={kind:item.kind,far:Math.round(
item.far),depth:item.depth};if(item.kind==="text")return{...common,text:item.text.toWellFormed(),joins:item.joins};if(item.
kind==="control")return{...common,...described.get(item)};const name=shorten(nameOf(item.element,item.role==="heading"?item.
role:""),NAME_CHARACTERS);if(item.kind==="group")return{...common,role:item.role,text:name};return{...common,frame:frameNumber(
item.element),text:name,map:contentMap(item.element)}});return{...pageInfo(),items,cut:walk.isCut||kept.length<walk.items.
length,gone:takeGoneNodes()}}function describeControls(marks,mayHaveUnseenTwins){const elements=marks.map(mark=>mark.element);
const names=marks.map(mark=>nameOf(mark.element,mark.role));const nodes=numberAll(elements,names);const twins=new Map;marks.
forEach(({element,role},index)=>{const key=`${role} ${names[index]}`;twins.get(key)?.push(element)??twins.set(key,[element])});
const contexts=new Map([...twins].flatMap(([key,group])=>group.length>1||key.endsWith(" ")&&!mayHaveUnseenTwins?contextsOf(
group):[]));return new Map(marks.map((mark,index)=>{const{element,role,box}=mark;const options=element instanceof HTMLSelectElement?
[...element.options].filter(option=>!option.hidden):[];const name=names[index]||(role==="generic"||role==="cell"?"":fold(
role==="img"?"":unnamedCaption(element)));return[mark,{node:nodes[index],box:[box.left,box.top,box.width,box.height].map(
Math.round),element:{tag:element.localName,role,text:shorten(name.toWellFormed(),NAME_CHARACTERS),value:shorten(valueOf(
element,role).toWellFormed(),VALUE_CHARACTERS),state:statesOf(element),options:options.slice(0,MAX_OPTIONS).map(option=>shorten(
fold(option.label),NAME_CHARACTERS)).concat(options.length>MAX_OPTIONS?`… ${options.length-MAX_OPTIONS} more`:[]),context:contexts.
get(element)??""}}]}))}var unnamedCaption=element=>element.matches("input, select, textarea, [contenteditable], [role=li\
stbox], [role=combobox]")?"":contentOf(element,element);var isUnseen=element=>isFaded(element,getComputedStyle(element))||
element.getBoundingClientRect().right<-1e3;function contextsOf(twins){const held=new Map;for(const twin of twins)for(let outer=parentOf(
twin);outer;outer=parentOf(outer))held.set(outer,(held.get(outer)??0)+1);return twins.map(twin=>{let context="";for(let outer=parentOf(
twin);outer&&held.get(outer)===1&&outer!==document.body;outer=parentOf(outer)){const text=fold(`${outer.getAttribute("ar\
ia-label")??""} ${contentOf(outer,twin,isUnseen)}`);if(text!==nameOf(twin))context=text||context;if(context&&(twins.length===
1||outer.matches("tr, li, article, fieldset, [role=row], [role=listitem]")))break}return[twin,shorten((context||textBeside(
twin)).toWellFormed(),CONTEXT_CHARACTERS)]})}var MAX_CANDIDATES=5;function withText(wanted){const squeezed=wanted.replaceAll(" ","");const found=[];const visit=element=>{
if(UNRENDERED.has(element.localName)||element.localName==="textarea")return"";const before=found.length;let text=element instanceof
HTMLInputElement&&roleOf(element)==="button"?nameOf(element).replace(/\s/g,""):"";for(const child of childrenOf(element)){
let part=child instanceof Element?visit(child):child instanceof Text?fold(child.data).replaceAll(" ",""):"";if(part!==""&&
child instanceof Element&&getComputedStyle(child).display==="none")part="";text=text===null||part===null||text.length+part.
length>squeezed.length?null:text+part}if(text===squeezed&&!found.slice(before).some(isVisible)){const spaced=element instanceof
HTMLElement?[element.innerText,element.textContent]:[element.textContent];if([...spaced,nameOf(element,"generic")].some(
spelling=>fold(spelling)===wanted))found.push(element)}return text};visit(document.documentElement);return found}function matchesOf({
role,name,label,text,css}){if(text!==void 0)return withText(fold(text));if(css!==void 0){try{return queryDeep(document,css)}catch{
throw new Refusal("invalid_request","is not a valid CSS selector")}}const wanted=label??name??null;const found=queryDeep(
document).filter(element=>{const own=roleOf(element);const isKind=label===void 0?own===role?.toLowerCase():isWidget(element,
own)||element.matches("[aria-label], [aria-labelledby]");return isKind&&(wanted===null||nameOf(element,own)===fold(wanted))});
return label!==void 0&&found.some(element=>isWidget(element))?found.filter(element=>isWidget(element)):found}function isOnOffer(element){
const list=element instanceof HTMLOptionElement&&!element.hidden?element.closest("select"):null;return facesOf(list??element).
length>0}function locate({target}){const all=matchesOf(target);const visible=all.filter(isOnOffer);const shown=(visible.
length?visible:all).slice(0,MAX_CANDIDATES);const contexts=shown.length>1?contextsOf(shown):[];const candidates=numberAll(
shown).map((node,index)=>({node,about:contexts[index]?.[1]||describe(shown[index])}));return{visible:visible.length,hidden:all.
length-visible.length,candidates}}function locateAt({point:[x,y]}){const element=elementAt(x,y);if(!element)throw new Refusal(
"target_not_found",`is outside the viewport (${innerWidth} by ${innerHeight}); scroll first`);if(!isFrame(element))return{
node:numberOf(element),point:[x,y]};const inner=new DOMMatrix(contentMap(element)).inverse().transformPoint({x,y});return{
frame:frameNumber(element),point:[inner.x,inner.y]}}function lastingTarget({node}){const element=elementOf(node);const[role,
name]=[roleOf(element),nameOf(element)];const targets=name?[role==="generic"?{text:name}:{role,name}]:[];const steps=[];
for(let outer=element;outer;outer=outer.parentElement){const own=CSS.escape(outer.localName);const marked=["data-testid",
"id","name"].find(attribute=>outer?.getAttribute(attribute));if(marked)targets.push({css:[`${own}[${marked}="${CSS.escape(
outer.getAttribute(marked)??"")}"]`,...steps].join(" > ")});steps.unshift(`${own}:nth-child(${[...outer.parentNode?.childNodes??
[]].filter(child=>child instanceof Element).indexOf(outer)+1})`)}targets.push({css:steps.join(" > ")});return targets.find(
target=>{const found=matchesOf(target).filter(isOnOffer);return found.length===1&&holds(element,found[0])})??null}var FRAME_MARK="\0";var escapeMarkdown=text=>text.replace(/[\\`*[\]]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|<(?=[a-z/!])/giu,
"\\$&").replaceAll(FRAME_MARK,"");var destination=url=>url.replace(/[() ]/g,character=>`%${character.charCodeAt(0).toString(
16)}`);var block=text=>`

${text.trim()}

`;var tidy=text=>text.replace(/[ \t]+\n/g,"\n").replace(/\n{3,}/g,"\n\n").trim();function isRendered(element){const style=getComputedStyle(
element);if(UNRENDERED.has(element.localName)||style.display==="none"||isFaded(element,style))return false;if(element===
document.body||element===document.documentElement)return true;return!showsNothing(style,element.getBoundingClientRect())&&
(!/^(absolute|fixed)$/.test(style.position)||isVisible(element))}function inside(element){const style=getComputedStyle(element);
let text="";for(const child of shownChildrenOf(element,style)){const isShown=child instanceof Text&&style.visibility==="\
visible"&&(!child.data.trim()||!isInkless(element,style));const part=child instanceof Element?render(child):isShown?escapeMarkdown(
child.data.replace(/\s+/g," ")):"";text+=/\s$/.test(text.slice(-1))?part.replace(/^ +/,""):part}return text}function renderTable(table){
const rowsIn=element=>childrenOf(element).flatMap(child=>!(child instanceof Element)||!isRendered(child)?[]:roleOf(child)===
"row"?[child]:rowsIn(child));const grid=[];const rows=rowsIn(table);rows.forEach((row,y)=>{grid[y]??=[];for(const cell of childrenOf(
row)){if(!(cell instanceof Element)||!isRendered(cell))continue;const{rowSpan=1,colSpan=1}=cell;const text=fold(inside(cell)).
replaceAll("|","\\|");let x=0;while(grid[y][x]!==void 0)x++;for(let down=y;down<Math.min(y+(rowSpan||1),rows.length);down++){
for(let across=0;across<colSpan;across++)(grid[down]??=[])[x+across]=across?"":text}}});const width=grid.reduce((most,row)=>Math.
max(most,row.length),0);const line=row=>`| ${Array.from({length:width},(_,x)=>row[x]??"").join(" | ")} |`;const caption=table instanceof
HTMLTableElement&&table.caption?block(inside(table.caption)):"";return width?caption+block([line(grid[0]),line(Array(width).
fill("---")),...grid.slice(1).map(line)].join("\n")):""}function renderList(list){const items=childrenOf(list).flatMap(child=>child instanceof
Element&&isRendered(child)?tidy(inside(child))||[]:[]);const lines=items.map((item,index)=>{const marker=list instanceof
HTMLOListElement?`${list.start+index}. `:"- ";return marker+item.replace(/\n+/g,`
${" ".repeat(marker.length)}`)});return block(lines.join("\n"))}function render(element){if(!isRendered(element))return"";
const[tag,role]=[element.localName,roleOf(element)];if(isFrame(element))return isVisible(element)?block(FRAME_MARK+frameNumber(
element)+FRAME_MARK):"";if((isNativeField(element)||element instanceof HTMLImageElement)&&getComputedStyle(element).visibility!==
"visible")return"";if(element.matches("input:is([type=checkbox], [type=radio])"))return element.matches(":checked")?"[x]\
 ":"[ ] ";if(isNativeField(element))return` ${escapeMarkdown(valueOf(element))} `;if(element instanceof HTMLImageElement)
return element.alt&&`![${escapeMarkdown(element.alt)}](${element.src.startsWith("data:")?"":destination(element.src)})`;
if(tag==="br")return"\n";if(tag==="hr")return block("---");if(element instanceof HTMLElement&&(tag==="pre"||tag==="code")){
const code=element.innerText.replaceAll(FRAME_MARK,"");const fence="`".repeat((code.match(/`+/g)??[]).reduce((longest,run)=>Math.
max(longest,run.length+1),tag==="pre"?3:1));return tag==="pre"?block(`${fence}
${code.trimEnd()}
${fence}`):fence+code+fence}if((role==="table"||role==="grid")&&!element.querySelector("table"))return renderTable(element);
if(tag==="ul"||tag==="ol")return renderList(element);const text=inside(element);if(!text.trim())return text&&" ";const wrap=(before,after)=>`${/^\s/.
test(text)?" ":""}${before}${fold(text)}${after}${/\s$/.test(text)?" ":""}`;if(role==="heading")return block(`${"#".repeat(
Math.min(6,Number(element.getAttribute("aria-level")??tag[1])||2))} ${fold(text)}`);if(element instanceof HTMLAnchorElement&&
/^(https?|mailto|tel):/.test(element.href))return wrap("[",`](${destination(element.href)})`);if(tag==="blockquote")return block(
tidy(text).replace(/^/gm,"> "));if(tag==="strong"||tag==="b")return wrap("**","**");if(tag==="em")return wrap("*","*");if(tag===
"del"||tag==="s")return wrap("~~","~~");const{display}=getComputedStyle(element);return display==="inline"||display==="c\
ontents"?text:display.startsWith("inline")?` ${text} `:block(text)}var markdown=({node})=>tidy(render(node?elementOf(node):
document.documentElement)).toWellFormed().split(FRAME_MARK);var images=({most})=>queryDeep(document,"img").slice(0,most).map(image=>({src:shorten(image.currentSrc||image.src,(image.
currentSrc||image.src).startsWith("data:")?100:2e3),alt:shorten(image.alt,300).toWellFormed(),width:image.complete?image.
naturalWidth:image.width,height:image.complete?image.naturalHeight:image.height}));var viewport=()=>({width:innerWidth,height:innerHeight,
left:scrollX,top:scrollY,page_width:Math.max(innerWidth,document.scrollingElement?.scrollWidth??0),page_height:Math.max(
innerHeight,document.scrollingElement?.scrollHeight??0),pixel_ratio:devicePixelRatio});async function redraw({png,zoom,marks}){
const bitmap=await createImageBitmap(new Blob([Uint8Array.from(atob(png),character=>character.charCodeAt(0))]));const canvas=new OffscreenCanvas(
Math.max(1,Math.floor(bitmap.width*zoom)),Math.max(1,Math.floor(bitmap.height*zoom)));const pen=canvas.getContext("2d");
pen.drawImage(bitmap,0,0,canvas.width,canvas.height);Object.assign(pen,{font:"bold 12px sans-serif",textBaseline:"top",strokeStyle:"\
#d00",lineWidth:1.5});for(const{label,box:[left,top2,width,height]}of marks){const y=top2>=14?top2-14:top2+height;pen.strokeRect(
left,top2,width,height);pen.fillStyle="#d00";pen.fillRect(left,y,pen.measureText(label).width+4,14);pen.fillStyle="#fff";
pen.fillText(label,left+2,y+1)}const reader=new FileReader;reader.readAsDataURL(await canvas.convertToBlob());await new Promise(
resolve=>reader.addEventListener("loadend",resolve));return String(reader.result).split(",")[1]}var STEP=600;var SLACK=24;function scrolls(element,isVertical){const room=isVertical?element.scrollHeight-element.clientHeight:
element.scrollWidth-element.clientWidth;if(room<=1)return false;const overflowOf=styled=>getComputedStyle(styled)[isVertical?
"overflowY":"overflowX"];const root=overflowOf(document.documentElement);if(element===document.scrollingElement)return!/hidden|clip/.
test(root==="visible"&&document.body?overflowOf(document.body):root);const isViewport=element===document.documentElement||
element===document.body&&root==="visible";return!isViewport&&/auto|scroll/.test(overflowOf(element))}function areaOnScreen(element){
const box=element.getBoundingClientRect();const[left,top2]=[Math.max(box.left,0),Math.max(box.top,0)];const[width,height]=[
Math.min(box.right,innerWidth)-left,Math.min(box.bottom,innerHeight)-top2];return width>0&&height>0&&holds(element,elementAt(
left+width/2,top2+height/2))?width*height:0}function panesOnScreen(isVertical){const page=document.scrollingElement;const middle=elementAt(
innerWidth/2,innerHeight/2);const dialog=topModal()??closest(middle,outer=>outer.matches("[role=dialog], [aria-modal=tru\
e]"));const panes=queryDeep(document).filter(element=>element!==page&&scrolls(element,isVertical)).map(element=>({element,
area:areaOnScreen(element)})).filter(({area})=>area>0).sort((a,b)=>b.area-a.area);const first=panes.filter(({element,area})=>area>
innerWidth*innerHeight/2||dialog&&holds(dialog,element));const rest2=[...page&&scrolls(page,isVertical)?[page]:[],...panes.
slice(0,1).map(({element})=>element)];return[...first.map(({element})=>element),...dialog&&first.length?[]:rest2]}function scroll({
direction,node}){const isVertical=direction==="up"||direction==="down";const panes=node?[]:panesOnScreen(isVertical);if(node){
const element=elementOf(node);for(let outer=element;outer&&!panes.length;outer=parentOf(outer)){if(scrolls(outer,isVertical))
panes.push(outer)}const inner=queryDeep(element).find(candidate=>scrolls(candidate,isVertical));if(inner&&panes[0]!==element)
panes.splice(0,1,inner)}for(const pane of panes){const step=Math.min(STEP,.85*(isVertical?pane.clientHeight:pane.clientWidth))*
(direction==="up"||direction==="left"?-1:1);const before=pane.scrollTop+pane.scrollLeft;pane.scrollBy({[isVertical?"top":
"left"]:step,behavior:"instant"});const room=isVertical?pane.scrollHeight-pane.clientHeight:pane.scrollWidth-pane.clientWidth;
if(pane.scrollTop+pane.scrollLeft!==before&&room>SLACK)return"moved"}return panes.length?"end":"none"}var SNIPPET_MARGIN=60;var MAX_SNIPPETS=10;var visibleItems=()=>new Walk({whole:true,wholeLines:true}).from(document.documentElement).
items;function shows({text}){const[items,wanted]=[visibleItems(),fold(text)];if(fold(items.map(item=>item.kind==="text"?
item.text:"").join(" ")).includes(wanted))return true;return items.some(item=>item.kind==="control"&&item.element.localName===
"input"&&`${nameOf(item.element)}
${valueOf(item.element)}`.includes(wanted))}function find({text,reveal}){const pattern=new RegExp(fold(text).replace(/[\\^$.*+?()[\]{}|/]/g,
"\\$&"),"giu");const found=visibleItems().flatMap(item=>{if(item.kind!=="text")return[];const line=fold(item.text);return[
...line.matchAll(pattern)].map(({index,0:match})=>({element:item.element,share:index/line.length,snippet:line.slice(Math.
max(0,index-SNIPPET_MARGIN),index+match.length+SNIPPET_MARGIN).toWellFormed(),item}))});const chosen=reveal===null?void 0:
found[reveal];if(chosen){chosen.element.scrollIntoView({block:"center",inline:"nearest",behavior:"instant"});const range=document.
createRange();const{node,offset}=chosen.item.start;const at=Math.min(node.length,offset+Math.floor(chosen.share*chosen.item.
text.length));range.setStart(node,at);range.setEnd(node,Math.min(node.length,at+1));for(let pane=chosen.element;pane;pane=
pane.parentElement){const box=pane===document.scrollingElement?new DOMRect(0,0,innerWidth,innerHeight):pane.getBoundingClientRect();
const{top:top2,height}=range.getBoundingClientRect();if(height&&(top2<box.top||top2+height>box.bottom))pane.scrollBy({top:top2-
box.top-box.height/2,behavior:"instant"})}}return{count:found.length,snippets:found.slice(reveal??0,(reveal??0)+MAX_SNIPPETS).
map(({snippet})=>snippet)}}function storedItems(){if(!location.protocol.startsWith("http"))return[];try{return Object.entries(localStorage)}catch{return[]}}
var readStorage=()=>({origin:location.origin,local_storage:storedItems()});function writeStorage({origin,items}){if(origin===
location.origin)for(const[name,value]of items)localStorage.setItem(name,value);return null}async function aim(request){const option=request.picks?elementOf(request.node):null;const list=option instanceof HTMLOptionElement&&
option.closest("select");if(list)return{points:[],list:numberOf(list)};const{element,points}=await aimAt(request);if(request.
guard){noteUsed(element);arm("pointer",element,{...request.guard,vet:vetterOf(request,element,points)})}const{left,top:top2,
width,height}=element.getBoundingClientRect();return{points,box:[left,top2,width,height]}}async function inspectAndAim({
node,point}){const control=inspect({node});if(!control.field||control.field.kind==="select"||window!==top)return control;
try{await aimAt({node,point,at:null,attempt:0,lastTry:false,reveal:false});return{...control,reached:true}}catch(error){
if(error instanceof Refusal)return control;throw error}}var functions={acceptsDrop,aim,checkStaged,commitStaged,dropFiles,
dropPoints,find,images,inspect,inspectAndAim,lastingTarget,lift,locate,locateAt,markdown,pause,pointerVerdict,readBack,redraw,
rest,scroll,settle,showPath,shows,stageChoice,stageValue,startTyping,uploadRoute,viewport,watchDrop,begin:({scrolls:scrolls2})=>{
disarm();if(scrolls2)noteUsed(null);begin()},scan:request=>{if(request.afresh){forgetProbes();forgetFrames()}return scan(
request)},disarm:()=>void disarm(),focus:({node,ms})=>{takeFocus(elementOf(node));arm("keys",elementOf(node),{ms})},refuseInput:({
input,ms})=>arm(input,null,{ms}),setListening:({probes})=>setListening(probes),pageInfo,focusIsPlain:()=>{const focused=focusedElement();
noteUsed(focused);return!focused||!(isPassword(focused)||isFrame(focused))},readStorage,writeStorage};async function call(name,argument){
try{return{value:await functions[name](argument)??null}}catch(error){if(!(error instanceof Refusal))throw error;return{refusal:{
code:error.code,detail:error.detail.toWellFormed(),nodes:numberAll(error.elements)}}}}function takeLookups(){const[probes,
frames]=[takeProbes(),takeNewFrames()];if(!probes.length&&!frames.length)return null;const numbers=JSON.stringify([probes,
frames].map(list=>list.map(([number])=>number)));return[numbers,...[...probes,...frames].map(([,element])=>element)]}listen();
Object.defineProperty(globalThis,"gormes",{value:{call,takeLookups,adoptRoots,elementOf,frameElement,giveFiles}});
})();
