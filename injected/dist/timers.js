(()=>{'use strict';
var{apply}=Reflect;var{create}=Object;var{toString}=Function.prototype;var{then}=Promise.prototype;var{preventDefault}=Event.
prototype;var PageEvent=Event;var PageUIEvent=UIEvent;var dispatch=dispatchEvent.bind(window);var now=performance.now.bind(
performance);var MAX_DELAY_MS=500;var CHAIN_MS=1200;var FRAME_CHAIN_MS=500;var MIN_LOOP_COUNT=3;var MAX_KINDS=500;var FRAME_DELAY=-1;
var usages=create(null);var earlierUsages=create(null);var kindCount=0;var actionStart=0;var pending=create(null);var pendingCount=0;
var isInBackground=false;function isHandlingInput(){const event=window.event;if(!event)return false;return event instanceof
PageUIEvent||event.type==="input"||event.type==="change"||event.type==="submit"}function isEffectOfAction(callback,delay){
if(isInBackground||!(delay<=MAX_DELAY_MS))return false;if(isHandlingInput())return true;const kind=`${delay} ${apply(toString,
callback,[])}`;if(!usages[kind]&&kindCount++>MAX_KINDS)return false;const usage=usages[kind]??={first:now(),last:0,count:0};
usage.last=now();usage.count++;const earlier=earlierUsages[kind];const wasLooping=earlier&&earlier.count>=MIN_LOOP_COUNT&&
actionStart-earlier.last<CHAIN_MS;if(wasLooping)return usage.count===1;return usage.last-usage.first<(delay<0?FRAME_CHAIN_MS:
CHAIN_MS)}function addPending(id){pending[id]=true;pendingCount++}function finish(id){if(!pending[id])return;delete pending[id];
if(--pendingCount===0)dispatch(new PageEvent("gormes:idle"))}var delayOf=argument=>typeof argument==="number"||typeof argument===
"string"?+argument||0:0;function instrument(schedule,cancel,idSpace){const onSchedule={apply(native,self,args){const callback=args[0];
if(typeof callback!=="function")return apply(native,self,args);const delay=idSpace==="frame"?FRAME_DELAY:delayOf(args[1]);
const isAwaited=isEffectOfAction(callback,delay);const scheduledAt=now();let id="";args[0]=function(){const wasInBackground=isInBackground;
isInBackground=!pending[id];try{return apply(callback,this,arguments)}finally{isInBackground=wasInBackground;if(schedule!==
"setInterval"||now()-scheduledAt+delay>CHAIN_MS)finish(id)}};const handle=apply(native,self,args);id=idSpace+handle;if(isAwaited)
addPending(id);return handle}};const onCancel={apply(native,self,args){if(typeof args[0]==="number")finish(idSpace+args[0]);
return apply(native,self,args)}};Object.assign(window,{[schedule]:new Proxy(window[schedule],onSchedule),[cancel]:new Proxy(
window[cancel],onCancel)})}function instrumentPostTask(){const scheduler=Reflect.get(window,"scheduler");if(!scheduler?.
postTask)return;let lastTask=0;const onPost={apply(native,self,args){const task=apply(native,self,args);if(typeof args[0]===
"function"&&isEffectOfAction(args[0],+args[1]?.delay||0)){const id=`task${++lastTask}`;addPending(id);apply(then,task,[()=>finish(
id),()=>finish(id)])}return task}};Reflect.set(scheduler,"postTask",new Proxy(scheduler.postTask,onPost))}instrument("se\
tTimeout","clearTimeout","timer");instrument("setInterval","clearInterval","timer");instrument("requestAnimationFrame","\
cancelAnimationFrame","frame");if(typeof requestIdleCallback==="function")instrument("requestIdleCallback","cancelIdleCa\
llback","idle");instrumentPostTask();addEventListener("gormes:timers",event=>pendingCount&&apply(preventDefault,event,[]));
addEventListener("gormes:begin",()=>{earlierUsages=usages;usages=create(null);pending=create(null);kindCount=pendingCount=
0;actionStart=now()});
})();
