import { UNNAMED } from '../../game/player.js';
import { parseInvitation } from '../invitation.js';
import { joiningNotes, WHO_SEES_WHAT } from '../network.js';
import type { Field, FormSpec, FormValues } from './form.js';
import { ruleFields } from './rule-fields.js';
import { RELAY_FIELD } from './settings.js';
import { FIRST_FIELD, forfeitNotes, LISTEN_FIELDS, nameField } from './setup.js';

function hostFields(values: FormValues): Field[] {
  return [...ruleFields(values), nameField('name1', 'Your name', UNNAMED[0]), FIRST_FIELD];
}

function hostNotes(values: FormValues): string[] {
  return [...forfeitNotes(values), 'You are Player 1. Next comes a line for your friend.'];
}

export const INVITE_FORM: FormSpec = {
  title: 'Invite a friend',
  fields: (values) => [...hostFields(values), RELAY_FIELD],
  notes: (values) => [...hostNotes(values), WHO_SEES_WHAT],
};

export const HOST_FORM: FormSpec = {
  title: 'Host a network game',
  fields: (values) => [...hostFields(values), ...LISTEN_FIELDS],
  notes: hostNotes,
};

export const JOIN_FORM: FormSpec = {
  title: 'Join a network game',
  fields: () => [
    {
      id: 'invitation',
      label: 'Invitation',
      fallback: '',
      help: "Paste your friend's line, or type its ADDRESS:PORT CODE.",
    },
    nameField('guest', 'Your name', UNNAMED[1]),
  ],
  notes: ({ invitation = '' }) => {
    const parsed = parseInvitation(invitation);
    return parsed.ok ? joiningNotes(parsed.value) : [];
  },
};
