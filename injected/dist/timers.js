(()=>{'use strict';
var{apply}=Reflect;var{observe,takeRecords,disconnect}=MutationObserver.prototype;var observer=new MutationObserver(()=>{});
var ANY_MUTATION={subtree:true,childList:true,characterData:true,attributes:true};var MIN_BLINK_MS=400;var watchTurn=()=>apply(
observe,observer,[document,ANY_MUTATION]);function wasBlink(){const changes=apply(takeRecords,observer,[]);apply(disconnect,
observer,[]);for(let index=0;index<changes.length;index++){if(changes[index].attributeName!=="style"&&changes[index].attributeName!==
"class")return false}return changes.length>0}var{apply:apply2}=Reflect;var depth=0;var isChecking=()=>depth>0;function instrumentChecks(){const handler={apply(native,self,args){
depth++;try{return apply2(native,self,args)}finally{depth--}}};const owners=[HTMLFormElement,HTMLInputElement,HTMLSelectElement,
HTMLTextAreaElement,ElementInternals];for(const{prototype}of owners)Reflect.set(prototype,"checkValidity",new Proxy(prototype.
checkValidity,handler))}var{apply:apply3}=Reflect;var PageException=DOMException;var reject=Promise.reject.bind(Promise);function instrumentPasskeys(shouldDecline){
const prototype=Reflect.get(window,"CredentialsContainer")?.prototype;const onRequest={apply(native,self,args){const prompts=args[0]?.
publicKey&&args[0].mediation!=="conditional";if(!prompts||!shouldDecline())return apply3(native,self,args);return reject(
new PageException("The operation either timed out or was not allowed.","NotAllowedError"))}};if(!prototype)return;for(const method of[
"get","create"]){Reflect.set(prototype,method,new Proxy(prototype[method],onRequest))}}var{apply:apply4}=Reflect;var{addEventListener:listen,removeEventListener:unlisten}=EventTarget.prototype;var{get,set}=WeakMap.
prototype;var delay=setTimeout.bind(window);var ANSWER_MS=1e3;var MAX_SILENCES=2;function awaitEvent(target,types,end){let isOver=false;
const stop=event=>{if(isOver)return;isOver=true;for(let index=0;index<types.length;index++)apply4(unlisten,target,[types[index],
stop]);end(!event)};for(let index=0;index<types.length;index++)apply4(listen,target,[types[index],stop]);delay(()=>stop(),
ANSWER_MS)}function afterEachCall(className,method,after){const prototype=Reflect.get(window,className)?.prototype;if(!prototype)
return;const handler={apply(native,self,args){const result=apply4(native,self,args);after(self,result);return result}};Reflect.
set(prototype,method,new Proxy(prototype[method],handler))}function instrumentReplies(start){const silences=new WeakMap;
const awaitAnswer=channel=>{const count=apply4(get,silences,[channel])??0;const end=count<0||window.event?.target===channel?
null:start();if(!end)return;if(count>=MAX_SILENCES)end(false);apply4(set,silences,[channel,-1]);awaitEvent(channel,["mes\
sage","close","error"],isOverdue2=>{apply4(set,silences,[channel,isOverdue2?count+1:0]);end(isOverdue2)})};const awaitResult=types=>(_self,result)=>{
const end=start();if(end)awaitEvent(result,types,end)};afterEachCall("WebSocket","send",awaitAnswer);afterEachCall("Work\
er","postMessage",awaitAnswer);afterEachCall("IDBFactory","open",awaitResult(["success","error","blocked"]));afterEachCall(
"IDBDatabase","transaction",awaitResult(["complete","abort"]))}var{apply:apply5}=Reflect;var{create}=Object;var{toString}=Function.prototype;var{finally:always}=Promise.prototype;var{
preventDefault}=Event.prototype;var PageEvent=Event;var PageUIEvent=UIEvent;var dispatch=dispatchEvent.bind(window);var now=performance.
now.bind(performance);var MAX_DELAY_MS=500;var CHAIN_MS=1200;var FRAME_CHAIN_MS=500;var MIN_LOOP_COUNT=3;var MAX_KINDS=500;
var REPLIES_MS=2500;var FRAME_DELAY=-1;var usages=create(null);var earlierUsages=create(null);var kindCount=0;var actionStart=0;
var pending=create(null);var pendingCount=0;var isInBackground=false;var hasHadInput=false;var hasLongAnimation=false;var isOverdue=false;
var lastWork=0;var blinks=create(null);var kindOf=(callback,delay2)=>`${delay2} ${apply5(toString,callback,[])}`;function isHandlingInput(){
const event=window.event;if(!event)return false;return event instanceof PageUIEvent||event.type==="input"||event.type===
"change"||event.type==="submit"}function isEffectOfAction(callback,delay2){if(isInBackground||!(delay2<=MAX_DELAY_MS))return false;
if(delay2>=MIN_BLINK_MS&&blinks[kindOf(callback,delay2)])return false;if(isHandlingInput())return hasHadInput=true;const kind=kindOf(
callback,delay2);if(!usages[kind]&&kindCount++>MAX_KINDS)return false;const usage=usages[kind]??={first:now(),last:0,count:0};
usage.last=now();usage.count++;const earlier=earlierUsages[kind];const wasLooping=earlier&&earlier.count>=MIN_LOOP_COUNT&&
actionStart-earlier.last<CHAIN_MS;if(wasLooping)return usage.count===1;const isYoung=usage.last-usage.first<(delay2<0?FRAME_CHAIN_MS:
CHAIN_MS);hasLongAnimation||=!isYoung&&hasHadInput&&delay2<0;return isYoung}function addPending(id){pending[id]=true;pendingCount++}
function finish(id){if(!pending[id])return;delete pending[id];if(--pendingCount===0)dispatch(new PageEvent("gormes:idle"))}
var delayOf=argument=>typeof argument==="number"||typeof argument==="string"?+argument||0:0;function instrument(schedule,cancel,idSpace){
const onSchedule={apply(native,self,args){const callback=args[0];if(typeof callback!=="function")return apply5(native,self,
args);const delay2=idSpace==="frame"?FRAME_DELAY:delayOf(args[1]);const isAwaited=isEffectOfAction(callback,delay2);const scheduledAt=now();
let id="";args[0]=function(){const wasInBackground=isInBackground;isInBackground=!pending[id];const mayBlink=schedule===
"setInterval"&&delay2>=MIN_BLINK_MS&&!isInBackground;if(mayBlink)watchTurn();try{return apply5(callback,this,arguments)}finally{
isInBackground=wasInBackground;const hasBlinked=mayBlink&&wasBlink();if(hasBlinked)blinks[kindOf(callback,delay2)]=true;
if(schedule!=="setInterval"||hasBlinked||now()-scheduledAt+delay2>CHAIN_MS)finish(id)}};const handle=apply5(native,self,
args);id=idSpace+handle;if(isAwaited)addPending(id);return handle}};const onCancel={apply(native,self,args){if(typeof args[0]===
"number")finish(idSpace+args[0]);return apply5(native,self,args)}};Object.assign(window,{[schedule]:new Proxy(window[schedule],
onSchedule),[cancel]:new Proxy(window[cancel],onCancel)})}function instrumentPostTask(){const scheduler=Reflect.get(window,
"scheduler");if(!scheduler?.postTask)return;let lastTask=0;const onPost={apply(native,self,args){const task=apply5(native,
self,args);if(typeof args[0]!=="function"||!isEffectOfAction(args[0],+args[1]?.delay||0))return task;const id=`task${++lastTask}`;
addPending(id);return apply5(always,task,[()=>finish(id)])}};Reflect.set(scheduler,"postTask",new Proxy(scheduler.postTask,
onPost))}function startWork(){if(isInBackground||now()-actionStart>REPLIES_MS)return null;const id=`work${++lastWork}`;addPending(
id);return hasRunOut=>{isOverdue||=hasRunOut&&pending[id]===true;finish(id)}}instrumentChecks();instrumentReplies(startWork);
instrumentPasskeys(()=>!dispatch(new PageEvent("gormes:passkey",{cancelable:true})));instrument("setTimeout","clearTimeo\
ut","timer");instrument("setInterval","clearInterval","timer");instrument("requestAnimationFrame","cancelAnimationFrame",
"frame");if(typeof requestIdleCallback==="function")instrument("requestIdleCallback","cancelIdleCallback","idle");instrumentPostTask();
addEventListener("gormes:animating",event=>hasLongAnimation&&apply5(preventDefault,event,[]));addEventListener("gormes:c\
hecking",event=>isChecking()&&apply5(preventDefault,event,[]));addEventListener("gormes:overdue",event=>isOverdue&&apply5(
preventDefault,event,[]));addEventListener("gormes:timers",event=>pendingCount&&apply5(preventDefault,event,[]));addEventListener(
"gormes:begin",()=>{earlierUsages=usages;usages=create(null);pending=create(null);kindCount=pendingCount=0;hasHadInput=hasLongAnimation=
isOverdue=false;actionStart=now()});
})();
