// The fields for a game's house rules.

import { h, labelled, select } from "../dom.js";
import { differences, houseRules, rulesInWords } from "../scoring/rules.js";
import { _, setup } from "../words.js";

/** @type {(rule: RuleSetup, value: RuleValue) => [HTMLElement, () => RuleValue]} */
function field({ numbers, choices }, value) {
  const empty = choices.find(([choice]) => choice === null);
  if (numbers && (empty || !choices.length)) {
    const [min, max] = numbers;
    // A phone's number pad has no minus.
    const input = h("input", {
      type: "number",
      min,
      max,
      inputmode: min < 0 ? null : "numeric",
      placeholder: empty?.[1],
      required: !empty,
      value,
    });
    return [input, () => (input.value === "" ? null : Number(input.value))];
  }
  const usual = numbers ? [...Array(21).keys(), 25, 30, 50, 100, value].filter((each) => typeof each === "number") : [];
  /** @type {[RuleValue, string][]} */
  const counted = [...new Set(usual)].sort((a, b) => a - b).map((each) => [each, `${each}`]);
  const options = [...choices, ...counted];
  const list = select(null, options, value);
  return [list, () => options[list.selectedIndex][0]];
}

/** @type {(game: string, rules: Rules) => {element: HTMLElement, read: () => Rules}} */
export function ruleFields(game, rules) {
  const { rules: known, presets } = setup.games[game];
  const box = h("div");
  /** @type {[string, () => RuleValue][]} */
  let readers;
  /** @param {Rules} values */
  const show = (values) => {
    const fields = Object.entries(known).map(
      ([key, rule]) => /** @type {const} */ ([key, rule.meaning, ...field(rule, values[key])]),
    );
    readers = fields.map(([key, , , read]) => [key, read]);
    box.replaceChildren(...fields.map(([, meaning, element]) => labelled(meaning, element)));
  };
  const read = () => Object.fromEntries(readers.map(([key, value]) => [key, value()]));
  /** @type {[string, string][]} */
  const named = Object.entries(presets).map(([name, preset]) => [
    name,
    rulesInWords(game, differences(preset, houseRules(game, {}))) || _("the published ones"),
  ]);
  const preset = select(null, [["", "–"], ...named], "", (name) => show({ ...read(), ...presets[name] }));
  show(houseRules(game, rules));
  return { element: h("div", {}, labelled(_("Start from a preset"), preset), box), read };
}
