(()=>{'use strict';
var ANY_MUTATION={subtree:true,childList:true,characterData:true,attributes:true};var{apply}=Reflect;var{observe,takeRecords,disconnect}=MutationObserver.prototype;var observer=new MutationObserver(()=>{});
var MIN_BLINK_MS=400;var watchTurn=()=>apply(observe,observer,[document,ANY_MUTATION]);function wasBlink(){const changes=apply(
takeRecords,observer,[]);apply(disconnect,observer,[]);for(let index=0;index<changes.length;index++){if(changes[index].attributeName!==
"style"&&changes[index].attributeName!=="class")return false}return changes.length>0}var{apply:apply2}=Reflect;var depth=0;var isChecking=()=>depth>0;function instrumentChecks(){const handler={apply(native,self,args){
depth++;try{return apply2(native,self,args)}finally{depth--}}};const owners=[HTMLFormElement,HTMLInputElement,HTMLSelectElement,
HTMLTextAreaElement,ElementInternals];for(const{prototype}of owners)Reflect.set(prototype,"checkValidity",new Proxy(prototype.
checkValidity,handler))}var{apply:apply3}=Reflect;var PageException=DOMException;var reject=Promise.reject.bind(Promise);function instrumentPasskeys(shouldDecline){
const prototype=Reflect.get(window,"CredentialsContainer")?.prototype;const onRequest={apply(native,self,args){const prompts=args[0]?.
publicKey&&args[0].mediation!=="conditional";if(!prompts||!shouldDecline())return apply3(native,self,args);return reject(
new PageException("The operation either timed out or was not allowed.","NotAllowedError"))}};if(!prototype)return;for(const method of[
"get","create"]){Reflect.set(prototype,method,new Proxy(prototype[method],onRequest))}}var ANSWER_MS=1e3;var PAUSE_MS=250;var MAX_SILENCES=2;function watchChannel({start,began,now:now2,delay},answersInParts){
let end=null;let awaitedSince=0;let turn=0;let isAsking=false;let silences=0;let heardAt=-Infinity;let isFeed=false;const isAwaited=()=>end!==
null&&awaitedSince>=began();const isTalking=()=>now2()-heardAt<PAUSE_MS;function finish2(isOverdue2){const ending=end;end=
null;isAsking=false;turn++;ending?.(isOverdue2)}function allow(ms){const mine=++turn;delay(()=>{if(mine!==turn)return;if(isAsking)
silences++;finish2(isAsking)},ms)}function open(){const earlier=end;end=start();earlier?.(false);awaitedSince=now2()}return{
ask(){if(isAwaited()&&isAsking)return;if(!isAwaited()){isFeed=isTalking();if(silences>=MAX_SILENCES)return;open();if(!end)
return}isAsking=true;allow(ANSWER_MS)},hear(){if(!isAwaited()){isFeed=isTalking();if(answersInParts&&!isFeed)open()}heardAt=
now2();silences=0;isAsking=false;if(answersInParts&&!isFeed&&isAwaited())allow(PAUSE_MS);else finish2(false);return!isFeed},
close:()=>finish2(false),hasSpokenSince:time=>heardAt>=time}}var{apply:apply4,construct}=Reflect;function afterEachCall(className,method,after){const prototype=Reflect.get(window,className)?.
prototype;if(!prototype)return;const handler={apply(native,self,args){const result=apply4(native,self,args);after(self,result,
args);return result}};Reflect.set(prototype,method,new Proxy(prototype[method],handler))}function afterEachNew(className,after){
const builtIn=Reflect.get(window,className);if(!builtIn)return;const handler={construct(native,args,subclass){const instance=construct(
native,args,subclass);after(instance);return instance}};const watched=new Proxy(builtIn,handler);Reflect.set(window,className,
watched);Reflect.set(builtIn.prototype,"constructor",watched)}var{apply:apply5}=Reflect;var{addEventListener:listen,removeEventListener:unlisten}=EventTarget.prototype;var{get,set}=WeakMap.
prototype;var Observer=PerformanceObserver;var{observe:observe2}=PerformanceObserver.prototype;var{getEntries}=PerformanceObserverEntryList.
prototype;var ACCEPTED=202;function awaitEvent({start,delay},target,types,isOwnedUpTo){const end=start();if(!end)return;
const stop=event=>{for(let index=0;index<types.length;index++)apply5(unlisten,target,[types[index],stop]);end(isOwnedUpTo&&
!event)};for(let index=0;index<types.length;index++)apply5(listen,target,[types[index],stop]);delay(()=>stop(),ANSWER_MS)}
function afterEachAcceptedRequest(callback){const observer2=new Observer(list=>{const entries=apply5(getEntries,list,[]);
for(let index=0;index<entries.length;index++){if(entries[index].responseStatus===ACCEPTED)callback(entries[index].startTime)}});
apply5(observe2,observer2,[{type:"resource"}])}function instrumentReplies(action){const watched=new WeakMap;let spokeAt=-1;
let line;function watch2(target,isRemote){const known=apply5(get,watched,[target]);if(known)return known;const channel=watchChannel(
action,isRemote);const hear=()=>{if(channel.hear()&&isRemote)spokeAt=action.now()};apply5(listen,target,["message",hear]);
apply5(listen,target,["close",channel.close]);apply5(listen,target,["error",channel.close]);apply5(set,watched,[target,{
channel,hear}]);if(isRemote&&!line)afterEachAcceptedRequest(sentAt=>line?.hasSpokenSince(sentAt)||line?.ask());if(isRemote)
line=channel;return{channel,hear}}const awaitAnswer=isRemote=>target=>{const event=window.event;if(event?.target!==target||
event.type!=="message")watch2(target,isRemote).channel.ask()};afterEachCall("Worker","postMessage",awaitAnswer(false));afterEachCall(
"WebSocket","send",awaitAnswer(true));afterEachNew("WebSocket",socket=>{watch2(socket,true);awaitEvent(action,socket,["o\
pen","close"],false)});afterEachNew("EventSource",stream=>{const{channel}=watch2(stream,true);if(action.began())channel.
ask()});afterEachCall("EventSource","addEventListener",(stream,_result,args)=>{const type=args[0];if(typeof type==="stri\
ng"&&type!=="open"&&type!=="error")apply5(listen,stream,[type,watch2(stream,true).hear])});afterEachCall("IDBFactory","o\
pen",(_self,request)=>awaitEvent(action,request,["success","error","blocked"],true));afterEachCall("IDBDatabase","transa\
ction",(_self,work)=>awaitEvent(action,work,["complete","abort"],true));return()=>spokeAt>=action.began()}var{apply:apply6,getOwnPropertyDescriptor}=Reflect;var{create}=Object;var{addEventListener:listen2}=EventTarget.prototype;
var{get:get2,set:set2}=WeakMap.prototype;var Weak=WeakRef;var{deref}=WeakRef.prototype;var handlerOf=getOwnPropertyDescriptor(
MessagePort.prototype,"onmessage")?.get;var currentEvent=getOwnPropertyDescriptor(window,"event")?.get??(()=>window.event);
var LOST_MS=250;function inboxOf(port){const inbox={port:new Weak(port),isStarted:false,sent:0,received:0,ends:create(null),
isWatched:false,isInBackground:false};const receive=()=>{const isOwn=inbox.received<inbox.sent;inbox.isInBackground=isOwn&&
!inbox.ends[inbox.received]?.();if(isOwn)delete inbox.ends[inbox.received++]};apply6(listen2,port,["message",receive]);return inbox}
function isListening(inbox){const port=apply6(deref,inbox.port,[]);return Boolean(port&&(inbox.isStarted||apply6(handlerOf,
port,[])))}function watch(inbox,delay){const{received}=inbox;inbox.isWatched=true;delay(()=>{inbox.isWatched=false;if(inbox.
received===inbox.sent)return;if(inbox.received>received)return watch(inbox,delay);for(const number in inbox.ends){const wasAwaited=inbox.
ends[number]?.()===true;inbox.ends[number]=()=>wasAwaited}},LOST_MS)}function instrumentSlices(start,delay){const ports=new WeakMap;
afterEachNew("MessageChannel",({port1,port2})=>{const first=inboxOf(port1);const second=inboxOf(port2);apply6(set2,ports,
[port1,{own:first,peer:second}]);apply6(set2,ports,[port2,{own:second,peer:first}])});afterEachCall("MessagePort","start",
port=>{const known=apply6(get2,ports,[port]);if(known)known.own.isStarted=true});afterEachCall("MessagePort","postMessag\
e",port=>{const inbox=apply6(get2,ports,[port])?.peer;if(!inbox)return;const number=inbox.sent++;const handled=apply6(get2,
ports,[apply6(currentEvent,window,[])?.target])?.own;const end=isListening(inbox)&&!handled?.isInBackground&&start();if(!end)
return;inbox.ends[number]=end;if(!inbox.isWatched)watch(inbox,delay)})}var{apply:apply7}=Reflect;var{create:create2}=Object;var{toString}=Function.prototype;var{finally:always}=Promise.prototype;
var{preventDefault}=Event.prototype;var PageEvent=Event;var PageUIEvent=UIEvent;var dispatch=dispatchEvent.bind(window);
var ownTimeout=setTimeout.bind(window);var ownMicrotask=queueMicrotask.bind(window);var now=performance.now.bind(performance);
var MAX_DELAY_MS=500;var CHAIN_MS=1200;var FRAME_CHAIN_MS=500;var MIN_LOOP_COUNT=3;var MAX_KINDS=500;var REPLIES_MS=2500;
var MAX_START_DELAY_MS=3e3;var RENDER_HOPS=4;var FRAME_DELAY=-1;var usages=create2(null);var earlierUsages=create2(null);
var kindCount=0;var actionStart=0;var pending=create2(null);var pendingCount=0;var isInBackground=false;var backgroundHops=0;
var hasHadInput=false;var hasLongAnimation=false;var isOverdue=false;var lastWork=0;var startDueAt=0;var blinks=create2(
null);var kindOf=(callback,delay)=>`${delay} ${apply7(toString,callback,[])}`;function isHandlingInput(){const event=window.
event;if(!event)return false;return event instanceof PageUIEvent||event.type==="input"||event.type==="change"||event.type===
"submit"}function isEffectOfAction(callback,delay){if(isInBackground||!(delay<=MAX_DELAY_MS))return false;if(delay>=MIN_BLINK_MS&&
blinks[kindOf(callback,delay)])return false;if(isHandlingInput())return hasHadInput=true;const kind=kindOf(callback,delay);
if(!usages[kind]&&kindCount++>MAX_KINDS)return false;const usage=usages[kind]??={first:now(),last:0,count:0};usage.last=
now();usage.count++;const earlier=earlierUsages[kind];const wasLooping=earlier&&earlier.count>=MIN_LOOP_COUNT&&actionStart-
earlier.last<CHAIN_MS;if(wasLooping)return usage.count===1;const isYoung=usage.last-usage.first<(delay<0?FRAME_CHAIN_MS:
CHAIN_MS);hasLongAnimation||=!isYoung&&hasHadInput&&delay<0;return isYoung}function addPending(id){pending[id]=true;pendingCount++}
function finish(id){if(!pending[id])return;delete pending[id];if(--pendingCount===0)dispatch(new PageEvent("gormes:idle"))}
function lingerInBackground(){const hop=()=>--backgroundHops>0&&ownMicrotask(hop);if(backgroundHops===0)ownMicrotask(hop);
backgroundHops=RENDER_HOPS}var delayOf=argument=>typeof argument==="number"||typeof argument==="string"?+argument||0:0;function instrument(schedule,cancel,idSpace){
const onSchedule={apply(native,self,args){const callback=args[0];if(typeof callback!=="function")return apply7(native,self,
args);const delay=idSpace==="frame"?FRAME_DELAY:delayOf(args[1]);const isAwaited=isEffectOfAction(callback,delay);const scheduledAt=now();
if(schedule==="setTimeout"&&delay>MAX_DELAY_MS&&delay<=MAX_START_DELAY_MS&&!isInBackground)startDueAt=scheduledAt+delay>
startDueAt?scheduledAt+delay:startDueAt;const isSpinner=delay<MIN_BLINK_MS&&isBeingAnswered();let id="";args[0]=function(){
const wasInBackground=isInBackground;isInBackground=!pending[id];const mayBlink=schedule==="setInterval"&&delay>=MIN_BLINK_MS&&
!isInBackground;if(mayBlink)watchTurn();try{return apply7(callback,this,arguments)}finally{if(isInBackground)lingerInBackground();
isInBackground=wasInBackground;const hasBlinked=mayBlink&&wasBlink();if(hasBlinked)blinks[kindOf(callback,delay)]=true;if(schedule!==
"setInterval"||hasBlinked||!isSpinner&&now()-scheduledAt+delay>CHAIN_MS)finish(id)}};const handle=apply7(native,self,args);
id=idSpace+handle;if(isAwaited)addPending(id);return handle}};const onCancel={apply(native,self,args){if(typeof args[0]===
"number")finish(idSpace+args[0]);return apply7(native,self,args)}};Object.assign(window,{[schedule]:new Proxy(window[schedule],
onSchedule),[cancel]:new Proxy(window[cancel],onCancel)})}function instrumentPostTask(){const scheduler=Reflect.get(window,
"scheduler");if(!scheduler?.postTask)return;let lastTask=0;const onPost={apply(native,self,args){const task=apply7(native,
self,args);if(typeof args[0]!=="function"||!isEffectOfAction(args[0],+args[1]?.delay||0))return task;const id=`task${++lastTask}`;
addPending(id);return apply7(always,task,[()=>finish(id)])}};Reflect.set(scheduler,"postTask",new Proxy(scheduler.postTask,
onPost))}function startWork(){if(isInBackground||now()-actionStart>REPLIES_MS)return null;const id=`work${++lastWork}`;addPending(
id);return hasRunOut=>{isOverdue||=hasRunOut&&pending[id]===true;finish(id)}}function startSlice(){if(isInBackground||backgroundHops>
0)return null;const id=`slice${++lastWork}`;addPending(id);return()=>{const wasAwaited=pending[id]===true;finish(id);return wasAwaited}}
function startAfresh(){earlierUsages=usages;usages=create2(null);kindCount=0;hasHadInput=hasLongAnimation=isOverdue=false;
actionStart=now()}var isBeingAnswered=instrumentReplies({start:startWork,began:()=>actionStart,now,delay:ownTimeout});instrumentSlices(
startSlice,ownTimeout);instrumentChecks();instrumentPasskeys(()=>!dispatch(new PageEvent("gormes:passkey",{cancelable:true})));
instrument("setTimeout","clearTimeout","timer");instrument("setInterval","clearInterval","timer");instrument("requestAni\
mationFrame","cancelAnimationFrame","frame");if(typeof requestIdleCallback==="function")instrument("requestIdleCallback",
"cancelIdleCallback","idle");instrumentPostTask();addEventListener("gormes:animating",event=>hasLongAnimation&&apply7(preventDefault,
event,[]));addEventListener("gormes:checking",event=>isChecking()&&apply7(preventDefault,event,[]));addEventListener("go\
rmes:overdue",event=>isOverdue&&apply7(preventDefault,event,[]));addEventListener("gormes:answering",event=>isBeingAnswered()&&
apply7(preventDefault,event,[]));addEventListener("gormes:due",event=>now()<startDueAt&&apply7(preventDefault,event,[]));
addEventListener("gormes:timers",event=>pendingCount&&apply7(preventDefault,event,[]));addEventListener("gormes:resume",
startAfresh);addEventListener("gormes:begin",()=>{startAfresh();pending=create2(null);pendingCount=0});
})();
