export { Button, IconButton } from "./Button";
export { ChildSelect } from "./ChildSelect";
export { DateInput } from "./DateInput";
export { Dialog } from "./Dialog";
export { Checkbox, Choice, Field, Select, TextInput } from "./Field";
export { Icon, type IconName } from "./Icon";
export { toggleMenu, type MenuItem } from "./Menu";
export { Notice } from "./Notice";
export { Stepper } from "./Stepper";
