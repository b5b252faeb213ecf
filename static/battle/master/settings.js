// A battle's settings, with their words.

import { worded } from "../../shared/settings/form.js";
import { t } from "../../ui/i18n.js";
import { SETTING_FIELDS } from "../generated-fields.js";
import { valueText } from "../rule-words.js";

export const battleSettings = () =>
  worded(SETTING_FIELDS, (name) => ({
    label: t(`setting.${name}`),
    about: t(`house_rules.setting.${name}`),
    choiceText: (choice) => valueText({ name }, choice),
  }));
