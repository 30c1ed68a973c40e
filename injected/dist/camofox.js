var adapter=(()=>{'use strict';
var adapter=(()=>{var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{
if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(
to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}
return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);var camofox_exports={};__export(camofox_exports,{bridge:()=>bridge});async function bridge({document:meant,name,argument}){
const MARK="gormes-aim";const world=globalThis;const deepestAt=(x,y)=>{let element=document.elementFromPoint(x,y);for(let inner;(inner=
element?.shadowRoot?.elementFromPoint(x,y))&&inner!==element;)element=inner;return element};const markForClick=({point,mark})=>{
const element=deepestAt(...point);const box=[...element?.getClientRects()??[]].find(({width,height})=>width*height>1);if(!element||
!box)return false;const x=(Math.max(box.left,0)+Math.min(box.right,innerWidth))/2;const y=(Math.max(box.top,0)+Math.min(
box.bottom,innerHeight))/2;if(deepestAt(x,y)!==element)return false;element.setAttribute(MARK,mark);addEventListener("po\
interdown",()=>element.getAttribute(MARK)===mark&&element.removeAttribute(MARK),{capture:true,once:true});return true};if(name===
"identify")return JSON.stringify(world.gormes?world.gormesDocument??=meant:null);if(world.gormesDocument!==meant)return JSON.
stringify({gone:true});if(name==="markForClick")return JSON.stringify(markForClick(argument));if(name==="breakLine")return JSON.
stringify(document.execCommand("insertText",false,"\n"));return JSON.stringify(await world.gormes?.call(name,argument))}return __toCommonJS(camofox_exports);})();
return adapter})();
