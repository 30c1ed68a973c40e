var adapter=(()=>{'use strict';
var adapter=(()=>{var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{
if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(
to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}
return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);var bidi_sandbox_exports={};__export(bidi_sandbox_exports,{install:()=>install});var MAX_PROBES=5e3;var MAX_REPORTS=1e3;
var MAX_ADDRESS=2e3;var SHADOW_HOSTS=/-|^(article|aside|blockquote|body|div|footer|h[1-6]|header|main|nav|p|section|span)$/;
var UNTIL_DISARMED_MS=2**31;var world=globalThis;var{gormes}=world;var probes=new Map;var listening="";var typedInto=null;
var closedRoots=[];var reports=[];var onReport=()=>{};var isHoldingBack=false;async function findListeners(){const found=[];
for(const[probe,held]of probes){const element=held.deref();const question=new Event("gormes:listens",{cancelable:true,composed:true});
if(element&&!element.dispatchEvent(question))found.push(probe);else if(!element||probes.size>MAX_PROBES)probes.delete(probe)}
await gormes.call("setListening",{probes:found});return listening!==(listening=found.join())}function focused(){let element=document.
activeElement;for(;;){const inner=(element?.shadowRoot??closedRoots.find(root=>root.host===element))?.activeElement;if(!inner)
return element;element=inner}}var returning=value=>({reply:{value}});async function startInput(name,request){const reply=await gormes.
call(name,request);typedInto=reply.value?gormes.elementOf(request.node):null;return{reply}}function updateEditContext(context,text){
const[updateRangeStart,updateRangeEnd]=[context.selectionStart,context.selectionEnd].sort((a,b)=>a-b);const caret=updateRangeStart+
text.length;context.updateText(updateRangeStart,updateRangeEnd,text);context.updateSelection(caret,caret);const init={text,
updateRangeStart,updateRangeEnd,selectionStart:caret,selectionEnd:caret};context.dispatchEvent(new(Reflect.get(window,"T\
extUpdateEvent"))("textupdate",init))}var functions={async scan(options){const reply=await gormes.call("scan",options);const probed=gormes.
takeLookups().probes;for(const[probe,element]of probed)probes.set(probe,new WeakRef(element));const items=reply.value?.items??
[];const frames=items.filter(item=>item.kind==="frame").map(item=>item.frame);const windows=frames.map(frame=>gormes.frameElement(
frame).contentWindow);const hosts=probed.map(([,element])=>element).filter(one=>SHADOW_HOSTS.test(one.localName)&&!one.shadowRoot);
return{reply,extras:{frames,again:!options.survey&&await findListeners()},nodes:[...windows,...hosts]}},async awaitReports(){
if(!reports.length)await new Promise(resolve=>onReport=()=>resolve(null));return returning(null)},adoptRoots(_,...roots){
const added=roots.filter(root=>!closedRoots.includes(root));closedRoots=[...closedRoots.filter(root=>root.host.isConnected),
...added];gormes.adoptRoots(roots);return returning(added.length)},startTyping:request=>startInput("startTyping",request),
startPainting:request=>startInput("startPainting",request),insertText({text}){const element=focused();const init={inputType:"\
insertText",data:text,bubbles:true,cancelable:true,composed:true};if(typedInto?.contains(element)&&element?.dispatchEvent(
new InputEvent("beforeinput",init))&&focused()===element){const context=Reflect.get(element,"editContext");if(context)updateEditContext(
context,text);else document.execCommand("insertText",false,text)}return returning(null)},focusedFrame:()=>({...returning(
null),nodes:[focused()?.contentWindow]}),isDraggable({node}){let element=gormes.elementOf(node);while(element&&!(element instanceof
HTMLElement&&element.draggable)){element=element instanceof ShadowRoot?element.host:element.parentNode}return returning(
element!==null)},giveFiles:({node,files},chosen)=>returning(gormes.giveFiles(chosen??gormes.elementOf(node),files)),historyEntry:()=>returning(
Reflect.get(window,"navigation")?.currentEntry?.key??null),async holdBackPointer(){const{outcome}=(await gormes.call("po\
interVerdict",null)).value;isHoldingBack=outcome==="unseen"||outcome==="missed";if(isHoldingBack)await gormes.call("refu\
seInput",{input:"pointer",ms:UNTIL_DISARMED_MS});return returning(isHoldingBack)},disarm:async()=>isHoldingBack?returning(
null):{reply:await gormes.call("disarm",null)},async begin(request){isHoldingBack=false;return{reply:await gormes.call("\
begin",request)}}};async function run(name,argument,nodes){try{return await functions[name]?.(argument,...nodes)??{reply:await gormes.
call(name,argument)}}catch(error){const{code,detail}=error;if(!detail)throw error;return{reply:{refusal:{code,detail,nodes:[]}}}}}
async function bridge(name,json,...given){const{reply,extras,nodes=[]}=await run(name,JSON.parse(json),given);return[JSON.
stringify(reply),JSON.stringify({...extras,reports:reports.splice(0)}),...nodes]}function popupOf(event){const[target]=event.
composedPath().filter(one=>one instanceof Element&&one.matches("a[href], area[href], form"));if(event.type==="submit")return target instanceof
HTMLFormElement&&target.getAttribute("target")==="_blank"?target.action:null;if(!(event instanceof MouseEvent&&target instanceof
HTMLAnchorElement)||target.hasAttribute("download"))return null;const isElsewhere=event.button===1||event.button===0&&(event.
ctrlKey||event.metaKey||event.shiftKey||target.target==="_blank");return isElsewhere&&target.protocol.startsWith("http")?
target.href:null}function collectReports(){const prefix=Math.random().toString(36).slice(2);function report(type,work,about){
const url=URL.parse(about||"about:blank",document.baseURI)?.href??about;reports.push({type,id:`${prefix}-${work}`,name:about,
url:url.slice(0,MAX_ADDRESS)});reports.splice(0,reports.length-MAX_REPORTS);onReport()}addEventListener("gormes:report",
event=>{const[type,work,...about]=String(event.detail).slice(0,MAX_ADDRESS).split(" ");report(type,work,about.join(" "))});
for(const type of["click","auxclick","submit"]){addEventListener(type,event=>{const url=event.defaultPrevented?null:popupOf(
event);if(typeof url==="string")report("popup","",url)})}}function install(){if(world.gormesBridge)return;world.gormesBridge=
bridge;collectReports();addEventListener("pagehide",()=>gormes.call("disarm",null))}return __toCommonJS(bidi_sandbox_exports);})();
return adapter})();
