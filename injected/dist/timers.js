(()=>{'use strict';
(()=>{const SHORT_MS=500;const CHAIN_MS=1200;const FRAME_CHAIN_MS=500;const MAX_KINDS=500;const{apply}=Reflect;const{create}=Object;
const{toString}=Function.prototype;const PageEvent=Event;const PageUIEvent=UIEvent;const dispatch=dispatchEvent.bind(window);
const now=performance.now.bind(performance);let uses=create(null);let earlierUses=create(null);let kinds=0;let began=0;let pending=create(
null);let pendingCount=0;let isInBackground=false;function isConsequence(callback,delay){if(isInBackground||!(delay<=SHORT_MS))
return false;const event=window.event;if(event&&(event instanceof PageUIEvent||event.type==="input"||event.type==="chang\
e"||event.type==="submit"))return true;const kind=`${delay} ${apply(toString,callback,[])}`;if(!uses[kind]&&kinds++>MAX_KINDS)
return false;const use=uses[kind]??={first:now(),last:0,count:0};use.last=now();use.count++;const habit=earlierUses[kind];
if(habit&&habit.count>=3&&began-habit.last<CHAIN_MS)return use.count===1;return use.last-use.first<(delay<0?FRAME_CHAIN_MS:
CHAIN_MS)}function finish(id){if(!pending[id])return;delete pending[id];if(--pendingCount===0)dispatch(new PageEvent("go\
rmes:idle"))}function watch(starter,stopper,series){const start={apply(native,self,args){const callback=args[0];if(typeof callback!==
"function")return apply(native,self,args);const delay=series==="frame"?-1:typeof args[1]==="number"||typeof args[1]==="s\
tring"?+args[1]||0:0;const counts=isConsequence(callback,delay);const startedAt=now();let id="";args[0]=function(){const was=isInBackground;
isInBackground=!pending[id];try{return apply(callback,this,arguments)}finally{isInBackground=was;if(starter!=="setInterv\
al"||now()-startedAt+delay>CHAIN_MS)finish(id)}};const handle=apply(native,self,args);id=series+handle;if(counts){pending[id]=
true;pendingCount++}return handle}};const end={apply(native,self,args){if(typeof args[0]==="number")finish(series+args[0]);
return apply(native,self,args)}};Object.assign(window,{[starter]:new Proxy(window[starter],start),[stopper]:new Proxy(window[stopper],
end)})}watch("setTimeout","clearTimeout","timer");watch("setInterval","clearInterval","timer");watch("requestAnimationFr\
ame","cancelAnimationFrame","frame");if(typeof requestIdleCallback==="function")watch("requestIdleCallback","cancelIdleC\
allback","idle");const scheduler=Reflect.get(window,"scheduler");const{then}=Promise.prototype;let tasks=0;if(scheduler?.
postTask){scheduler.postTask=new Proxy(scheduler.postTask,{apply(native,self,args){const task=apply(native,self,args);if(typeof args[0]===
"function"&&isConsequence(args[0],+args[1]?.delay||0)){const id=`task${++tasks}`;pending[id]=true;pendingCount++;apply(then,
task,[()=>finish(id),()=>finish(id)])}return task}})}const{preventDefault}=Event.prototype;addEventListener("gormes:time\
rs",event=>pendingCount&&apply(preventDefault,event,[]));addEventListener("gormes:begin",()=>{earlierUses=uses;uses=create(
null);pending=create(null);kinds=pendingCount=0;began=now()})})();
})();
