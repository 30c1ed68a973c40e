(()=>{'use strict';
var{apply}=Reflect;var PageProxy=Proxy;function guardWithNewWindows(guard,scope=globalThis){guard(scope);const onOpen={__proto__:null,
apply(native,self,args){const opened=apply(native,self,args);try{if(opened&&opened.window===opened)guardWithNewWindows(guard,
opened)}catch{}return opened}};if(!scope.Document)return;scope.open=new PageProxy(scope.open,onOpen);scope.Document.prototype.
open=new PageProxy(scope.Document.prototype.open,onOpen)}var PRIVATE_NAME=/^[^.]*$|\.(localhost|local|lan|internal|localdomain|home\.arpa)$/;var isPrivateV4=([a,b,c])=>[0,10,127].
includes(a)||a>=224||a===100&&b>=64&&b<128||a===169&&b===254||a===172&&b>=16&&b<32||a===192&&(b===168||b===0&&c===0)||a===
198&&(b===18||b===19);function isPrivateV6(address){const[head,tail=[]]=address.split("::").map(half=>half.match(/\w+/g)??
[]);const groups=[...head,...Array(8-head.length-tail.length).fill("0"),...tail];const numbers=groups.map(group=>parseInt(
group,16));const wrapsPrivate=at=>isPrivateV4([numbers[at]>>8,numbers[at]&255,numbers[at+1]>>8]);if(/^(0:0:0:0:(0:0|0:ffff|ffff:0)|64:ff9b:0:0:0:0):/.
test(groups.join(":")))return wrapsPrivate(6);if(numbers[0]===8194)return wrapsPrivate(1);return address.startsWith("64:\
ff9b:1:")||numbers[0]>>9===64512>>9||numbers[0]>=65152}function isPrivateHost(host){if(host.startsWith("["))return isPrivateV6(
host.slice(1,-1));if(/^\d+(\.\d+){3}$/.test(host))return isPrivateV4(host.split(".").map(Number));return PRIVATE_NAME.test(
host.replace(/\.+$/,""))}var DEAD_END="blocked.invalid:1/?";var{construct}=Reflect;guardWithNewWindows(scope=>{for(const[name,scheme]of Object.entries(
{WebSocket:"wss",WebSocketStream:"wss",WebTransport:"https"})){if(!scope[name])continue;scope[name]=scope[name].prototype.
constructor=new Proxy(scope[name],{construct(native,[address,...rest],subclass){const text=String(address);const base=scope.
document?.baseURI??scope.location.href;const url=URL.canParse(text,base)?new URL(text,base):null;const isBlocked=url&&url.
hostname&&isPrivateHost(url.hostname);return construct(native,[isBlocked?`${scheme}://${DEAD_END}${url.href}`:text,...rest],
subclass)}})}});
})();
