// The setup's first question: against robots, or among the people around this device, who may give their names.

import { byId, partOf } from './dom.js';

const form = byId('setup-form', HTMLFormElement);
const withPeople = partOf(form, '[name=company][value=people]', HTMLInputElement);
const withRobots = partOf(form, '[name=company][value=robots]', HTMLInputElement);
const nameFields = [...byId('people').querySelectorAll('input')];

/** @returns {string[] | null} The names of those who play, or null against robots. */
export function chosenPeople() {
  if (!withPeople.checked) return null;
  const seats = Number(new FormData(form).get('seats'));
  return nameFields.slice(0, seats).map(({ value, placeholder }) => value.trim() || placeholder);
}

/** Shows the choices that mean something for the company. Those that do not are not read either. */
export function showCompany() {
  const people = chosenPeople();
  for (const part of document.querySelectorAll('#setup .with-people')) part.toggleAttribute('hidden', !people);
  for (const part of document.querySelectorAll('#setup .with-robots')) {
    part.toggleAttribute('hidden', Boolean(people));
    part.querySelector('[type=checkbox]')?.toggleAttribute('disabled', Boolean(people));
  }
  nameFields.forEach((field, seat) => field.closest('label')?.toggleAttribute('hidden', !people?.[seat]));
  byId('chosen-people').textContent = people?.join(', ') ?? '';
}

/** @param {string[] | null} people */
export function choosePeople(people) {
  (people ? withPeople : withRobots).checked = true;
  nameFields.forEach((field, seat) => {
    const name = people?.[seat];
    if (name) field.value = name === field.placeholder ? '' : name;
  });
}
