var adapter=(()=>{'use strict';
var adapter=(()=>{var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{
if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(
to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}
return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);var geolocation_exports={};__export(geolocation_exports,{locate:()=>locate});var MOVED="gormes:position";var DEFAULT_ACCURACY_METRES=10;
var standIn=(type,fields)=>Object.create(type.prototype,{...Object.getOwnPropertyDescriptors(fields),toJSON:{value:()=>fields}});
function reading({latitude,longitude,accuracy=DEFAULT_ACCURACY_METRES}){const unknown={altitude:null,altitudeAccuracy:null,
heading:null,speed:null};const coords=standIn(GeolocationCoordinates,{latitude,longitude,accuracy,...unknown});return standIn(
GeolocationPosition,{coords,timestamp:Date.now()})}function install(position){const watchers=new Map;let lastWatcher=0;const replace=(prototype,name,answer)=>{
const handler={apply:(native,self,args)=>answer(()=>Reflect.apply(native,self,args),args[0])};Reflect.set(prototype,name,
new Proxy(Reflect.get(prototype,name),handler))};const tell=callback=>void setTimeout(()=>position&&callback()?.(reading(
position)));replace(Geolocation.prototype,"getCurrentPosition",(native,found)=>position?tell(()=>found):native());replace(
Geolocation.prototype,"watchPosition",(native,found)=>{if(!position)return native();const id=--lastWatcher;watchers.set(
id,found);tell(()=>watchers.get(id));return id});replace(Geolocation.prototype,"clearWatch",(native,id)=>watchers.delete(
id)?void 0:native());replace(Permissions.prototype,"query",(native,asked)=>{if(!position||asked?.name!=="geolocation")return native();
return native().then(status=>Object.defineProperty(status,"state",{value:"granted"}))});addEventListener(MOVED,event=>{event.
preventDefault();position=event.detail;for(const id of watchers.keys())tell(()=>watchers.get(id))})}function locate(position){
const isFirst=dispatchEvent(new CustomEvent(MOVED,{cancelable:true,detail:position}));if(isFirst&&position&&isSecureContext)
install(position)}return __toCommonJS(geolocation_exports);})();
return adapter})();
