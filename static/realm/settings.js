// A realm's settings, with their words.

import { worded } from "../shared/settings/form.js";
import { t } from "../ui/i18n.js";
import { SETTING_FIELDS } from "./generated-fields.js";

export const realmSettings = () =>
  worded(SETTING_FIELDS, (name) => ({
    label: t(`realm_editor.setting.${name}`),
    about: t(`realm_editor.setting.${name}.about`),
    choiceText: (choice) => t(`realm_editor.choice.${choice}`),
  }));
