export { CopyOrSend } from "./CopyOrSend";
export { printPlan } from "./print";
export { ShareView } from "./ShareView";
