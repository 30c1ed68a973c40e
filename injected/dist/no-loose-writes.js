(()=>{'use strict';
var{apply}=Reflect;var PageProxy=Proxy;function guardWithNewWindows(guard,scope=globalThis){guard(scope);const onOpen={__proto__:null,
apply(native,self,args){const opened=apply(native,self,args);try{if(opened&&opened.window===opened)guardWithNewWindows(guard,
opened)}catch{}return opened}};if(!scope.Document)return;scope.open=new PageProxy(scope.open,onOpen);scope.Document.prototype.
open=new PageProxy(scope.Document.prototype.open,onOpen)}guardWithNewWindows(scope=>{delete scope.SharedWorker;delete scope.fetchLater});
})();
