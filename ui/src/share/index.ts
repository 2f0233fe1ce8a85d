export { CopyOrSend } from "./CopyOrSend";
export { NewsDialog } from "./NewsDialog";
export { printPlan } from "./print";
export { ShareView } from "./ShareView";
