(()=>{'use strict';
var byId=id=>document.getElementById(id);function stamp(id){const template=byId(id);const element=document.importNode(template.
content,true).firstElementChild;const parts={};for(const part of element.querySelectorAll("[data-part]"))parts[part.dataset.
part??""]=part;return{element,parts}}function write(parts,texts){for(const[name,text]of Object.entries(texts))if(parts[name].
textContent!==text)parts[name].textContent=text}var RETRY_MS=1e3;var COMPLAINT_MS=6e3;function headers(){if(location.hash){sessionStorage.setItem("token",location.hash.
slice(1));history.replaceState(null,"","/")}return{authorization:`Bearer ${encodeURIComponent(sessionStorage.getItem("to\
ken")??"")}`}}async function readLines(body,onNews2){const reader=body.pipeThrough(new TextDecoderStream).getReader();let unfinished="";
for(let chunk=await reader.read();!chunk.done;chunk=await reader.read()){const lines=chunk.value.split("\n");lines[0]=unfinished+
lines[0];unfinished=lines.pop()??"";for(const line of lines)if(line)onNews2(JSON.parse(line))}}async function follow(onNews2,onState){
for(;;){const response=await fetch("/news",{headers:headers()}).catch(()=>null);if(response?.ok&&response.body){onState(
"live");await readLines(response.body,onNews2).catch(()=>{})}onState(response?.status===401?"locked":"lost");await new Promise(
resolve=>setTimeout(resolve,RETRY_MS))}}var lastOrder=Promise.resolve(true);function send(order){return lastOrder=lastOrder.
then(async()=>{const request={method:"POST",headers:headers(),body:JSON.stringify(order())};const response=await fetch("\
/orders",request).catch(()=>null);if(response?.ok)return true;byId("complaint").textContent=await response?.text().catch(
()=>"")||"The view is disconnected.";setTimeout(()=>byId("complaint").replaceChildren(),COMPLAINT_MS);return false})}var BUTTONS=["left","middle","right"];var SLOP=6;var DOUBLE_CLICK_MS=400;var WHEEL_PIXELS=[1,16,600];var UNSENT_KEYS=["S\
hift","Control","Alt","AltGraph","Meta","CapsLock","Dead","Process","Unidentified"];var modifiersOf=event=>[event.altKey,
event.ctrlKey,event.metaKey,event.shiftKey].reduce((bits,isHeld,at)=>bits|+isHeld<<at,0);function relayInput(screen){relayPointer(
screen);relayKeys(screen)}function relayPointer({picture,keys,isOn,zoom,send:send2}){let press={at:[0,0],time:-Infinity,
count:0,button:"left"};let phase="up";let last=[0,0];function pointOf({clientX,clientY}){const{left,top,width}=picture.getBoundingClientRect();
return[clientX-left,clientY-top].map(length=>length*picture.naturalWidth/width/zoom())}const isNearPress=at=>Math.hypot(
at[0]-press.at[0],at[1]-press.at[1])<=SLOP;const button=(type,event)=>send2({type,at:pointOf(event),button:press.button,
count:press.count,modifiers:modifiersOf(event)});picture.onpointerdown=event=>{if(!isOn()||phase!=="up")return;const at=pointOf(
event);const count=event.timeStamp-press.time<DOUBLE_CLICK_MS&&isNearPress(at)?press.count%3+1:1;[press,last]=[{at,time:event.
timeStamp,count,button:BUTTONS[event.button]??"left"},at];phase=event.pointerType==="touch"?"touching":"down";picture.setPointerCapture(
event.pointerId);send2({type:"move",to:at});if(phase==="down")button("down",event)};picture.onpointermove=event=>{if(!isOn())
return;const to=pointOf(event);if(phase==="touching"&&!isNearPress(to))phase="panning";if(phase==="panning")send2({type:"\
wheel",at:press.at,by:[last[0]-to[0],last[1]-to[1]]});else if(phase!=="touching")send2({type:"move",to,held:phase==="dow\
n"?press.button:null});last=to};picture.onpointerup=picture.onpointercancel=event=>{const isTap=phase==="touching"&&event.
type==="pointerup";if(isOn()&&isTap)button("down",event);if(isOn()&&(isTap||phase==="down"))button("up",event);phase="up"};
picture.oncontextmenu=picture.onmousedown=event=>{if(!isOn())return;event.preventDefault();keys.focus({preventScroll:true})};
picture.onwheel=event=>{if(!isOn())return;event.preventDefault();const by=[event.deltaX,event.deltaY].map(delta=>delta*WHEEL_PIXELS[event.
deltaMode]);send2({type:"wheel",at:pointOf(event),by})}}function relayKeys({keys,send:send2,leave}){keys.onkeydown=event=>{
const{key}=event;const isPaste=(event.ctrlKey||event.metaKey)&&key.toLowerCase()==="v"||event.shiftKey&&key==="Insert";if(event.
isComposing||isPaste||UNSENT_KEYS.includes(key))return;event.preventDefault();if(key==="Escape"&&event.shiftKey)return leave();
const isComposed=event.getModifierState("AltGraph")||event.altKey&&/^\P{ASCII}$/u.test(key);send2({type:"key",key,modifiers:isComposed?
0:modifiersOf(event)})};const flush=()=>{if(keys.value)send2({type:"text",text:keys.value.toWellFormed()});keys.value=""};
keys.addEventListener("input",event=>void(event.isComposing||flush()));keys.addEventListener("compositionend",flush)}var READING_MS=600;var STATES={working:"The agent has control",calling:"Waiting for you",yours:"You have control"};var HOW_TO_TYPE="\
Click the picture and type. Shift+Escape leaves it. Passwords are hidden from the agent.";var TaskCard=class{waiting=0;#isYours=false;#zoom=1;#dialog="";#actions="";#held=new Map;#gestures=[];constructor(desk,pid,task){
const{element,parts}=stamp("task");this.desk=desk;this.task=task;this.element=element;this.parts=parts;this.picture=parts.
picture;this.reply=parts.reply;write(parts,{name:`task ${task} \xB7 process ${pid}`});parts.control.onclick=()=>this.#order(
{order:this.#isYours?"hand_back":"take_over"});parts.done.onclick=()=>this.#order({order:"hand_back"});parts.accept.onclick=
()=>this.#gesture({type:"dialog",accept:true,text:this.reply.value});parts.dismiss.onclick=()=>this.#gesture({type:"dial\
og",accept:false});relayInput({picture:this.picture,keys:parts.keys,isOn:()=>this.#isYours,zoom:()=>this.#zoom,send:gesture=>this.#gesture(
gesture),leave:()=>parts.control.focus()})}show({url,title,control,actions,held,dialog,is_scripted,no_picture}){const{parts}=this;
const[wasYours,isAsked]=[this.#isYours,control.by==="nobody"];this.#isYours=control.by==="person";this.waiting=held.length+
Number(isAsked);const state=this.#isYours?"yours":this.waiting?"calling":"working";this.element.dataset.state=state;write(
parts,{title:title||"Untitled",url,state:STATES[state],control:this.#isYours?"Hand back":"Take over",reason:control.reason??
"",question:dialog?.message??"",hint:no_picture||(this.#isYours?HOW_TO_TYPE:"")});parts.control.classList.toggle("primar\
y",isAsked||this.#isYours);parts.scripted.hidden=!is_scripted||control.by==="agent";parts.done.hidden=!isAsked;parts.handoff.
hidden=!control.reason;parts.keys.hidden=parts.replies.hidden=!this.#isYours;if(this.#isYours&&!wasYours&&document.activeElement===
parts.control)parts.keys.focus({preventScroll:true});parts.dialog.hidden=!dialog;this.reply.hidden=dialog?.type!=="promp\
t";if(dialog&&dialog.id!==this.#dialog)[this.#dialog,this.reply.value]=[dialog.id,dialog.default_prompt??""];this.#showHeld(
held);this.#showActions(actions)}showPicture({png,zoom}){[this.picture.src,this.picture.hidden,this.#zoom]=[`data:image/\
png;base64,${png}`,false,zoom]}#showHeld(held){const before=[...this.#held.keys()].join();for(const[id,element]of this.#held){
if(held.some(write2=>write2.id===id))continue;if(element.contains(document.activeElement))this.parts.control.focus({preventScroll:true});
element.remove();this.#held.delete(id)}for(const write2 of held.filter(({id})=>!this.#held.has(id))){this.#held.set(write2.
id,this.parts.held.appendChild(this.#heldElement(write2)))}if(before!==[...this.#held.keys()].join())pauseApprovals()}#heldElement({
id,method,url,page,cause,fields,is_partial}){const{element,parts}=stamp("held");write(parts,{method,url,page,cause:cause||
"the page, on its own"});for(const[name,value]of fields){const row=parts.fields.insertRow();row.append(Object.assign(document.
createElement("th"),{scope:"row",textContent:name}));row.insertCell().textContent=value}[parts.table.hidden,parts.partial.
hidden]=[!fields.length,!is_partial];parts.approve.onclick=()=>this.#order({order:"answer",request:id,approves:true});parts.
deny.onclick=()=>this.#order({order:"answer",request:id,approves:false});return element}#showActions(actions){if(this.#actions===
(this.#actions=JSON.stringify(actions)))return;const rows=actions.toReversed().map(({summary,elapsed_ms,code,message})=>{
const{element,parts}=stamp("action");element.dataset.state=elapsed_ms===null?"running":code?"failed":"done";write(parts,
{summary,message:code?message:"",outcome:elapsed_ms===null?"running":code||`ok ${elapsed_ms} ms`});return element});this.
parts.actions.replaceChildren(...rows);[this.parts.idle.hidden,this.parts.actions.hidden]=[rows.length>0,!rows.length]}#order(order){
void send(()=>({desk:this.desk,task:this.task,...order}))}#gesture(gesture){if(this.#gestures.push(gesture)>1)return;void send(
()=>({desk:this.desk,task:this.task,order:"gestures",gestures:this.#gestures.splice(0)}))}};var pause=0;function pauseApprovals(){
const set=isPaused=>document.querySelectorAll("[data-part=approve]").forEach(button=>button.toggleAttribute("disabled",isPaused));
clearTimeout(pause);pause=setTimeout(set,READING_MS,false);queueMicrotask(()=>set(true))}var cards=new Map;var link=null;function onNews({desk,pid,news}){const keyOf=task=>`${desk} ${task}`;if(news?.picture)return cards.
get(keyOf(news.picture.task))?.showPicture(news.picture);const tasks=news?.board?.tasks??[];dropCards(card=>card.desk===
desk&&!tasks.some(({task})=>task===card.task));for(const state of tasks){const card=cards.get(keyOf(state.task))??new TaskCard(
desk,pid,state.task);if(!card.element.isConnected)byId("tasks").append(card.element);cards.set(keyOf(state.task),card);card.
show(state)}showSummary()}function dropCards(isGone){for(const[key,card]of cards)if(isGone(card)&&cards.delete(key))card.
element.remove()}function showSummary(){const waiting=[...cards.values()].reduce((count,card)=>count+card.waiting,0);const live=`\
Live \xB7 ${cards.size} ${cards.size===1?"task":"tasks"}${waiting?` \xB7 ${waiting} waiting for you`:""}`;byId("link").textContent=
link==="live"?live:"Not connected";document.title=`${waiting&&link==="live"?`(${waiting}) `:""}Live view`;byId("empty").
hidden=link!=="live"||cards.size>0;byId("lost").hidden=link!=="lost";byId("locked").hidden=link!=="locked";byId("tasks").
inert=link!=="live"}void follow(onNews,state=>{if(state!=="lost")dropCards(()=>true);link=state;showSummary()});
})();
