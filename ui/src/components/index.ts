export { Button, IconButton } from "./Button";
export { Dialog } from "./Dialog";
export { Checkbox, Choice, Field, Select, TextInput } from "./Field";
export { Icon, type IconName } from "./Icon";
export { Notice, ObstacleNotice } from "./Notice";
export { Stepper } from "./Stepper";
