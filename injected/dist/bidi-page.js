var adapter=(()=>{'use strict';
var adapter=(()=>{var{apply,construct}=Reflect;var{preventDefault,composedPath}=Event.prototype;var{then}=Promise.prototype;var listen=EventTarget.
prototype.addEventListener;var[PageElement,PageEvent,PageRequest]=[Element,CustomEvent,Request];var dispatch=dispatchEvent.
bind(window);var CLICKS={__proto__:null,click:true,mousedown:true,mouseup:true,pointerdown:true,pointerup:true};var affirm=event=>apply(
preventDefault,event,[]);var affirmHandler=event=>apply(composedPath,event,[])[0].onclick&&affirm(event);addEventListener(
"gormes:listens",affirmHandler,true);EventTarget.prototype.addEventListener=new Proxy(listen,{apply(native,self,args){if(self instanceof
PageElement&&typeof args[0]==="string"&&args[0]in CLICKS){apply(native,self,["gormes:listens",affirm])}return apply(native,
self,args)}});var lastWork=0;var report=(type,work,about="")=>dispatch(new PageEvent("gormes:report",{detail:`${type} ${work}\
 ${about}`}));function startWork(name){const work=++lastWork;report("started",work,name);return()=>report("ended",work)}
var spell=address=>typeof address==="string"?address:address instanceof PageRequest?address.url:address instanceof URL?address.
href:"";var untilSettled=nameOf=>({apply(native,self,args){const promise=apply(native,self,args);const end=startWork(nameOf(
self,args));return apply(then,promise,[value=>(end(),value),error=>{end();throw error}])}});function noteMethod(method){
if(typeof method==="string"&&!/^(get|head|options)$/i.test(method))report("write",0)}var fetching=untilSettled((_,[address,
options])=>{noteMethod(options?.method??(address instanceof PageRequest&&address.method));return`fetch ${spell(address)}`});
var reading=untilSettled(response=>`body ${response?.url}`);Object.assign(window,{fetch:new Proxy(fetch,fetching)});for(const read of[
"text","json","blob","arrayBuffer","formData"]){Object.assign(Response.prototype,{[read]:new Proxy(Response.prototype[read],
reading)})}var opened=new WeakMap;XMLHttpRequest.prototype.open=new Proxy(XMLHttpRequest.prototype.open,{apply(native,self,args){
apply(native,self,args);opened.set(self,{method:args[0],address:spell(args[1])})}});XMLHttpRequest.prototype.send=new Proxy(
XMLHttpRequest.prototype.send,{apply(native,self,args){apply(native,self,args);noteMethod(opened.get(self)?.method);if(self.
readyState===1)apply(listen,self,["loadend",startWork(`xhr ${opened.get(self)?.address}`),{once:true}])}});window.open=new Proxy(
window.open,{apply(native,self,args){if(args[1]!=="_self"&&args[1]!=="_top"&&args[1]!=="_parent")report("popup",0,spell(
args[0]));return apply(native,self,args)}});window.WebSocket=new Proxy(WebSocket,{construct(native,args,target){report("\
socket",0,spell(args[0]));return construct(native,args,target)}});})();
return adapter})();
