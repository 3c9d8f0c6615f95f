interface SampleEmotion {
  description: string;
  hue: number;
  /** Each feeling, with its experiences. */
  feelings: Record<string, string[]>;
}

export const EMOTIONS: Record<string, SampleEmotion> = {
  Love: {
    description: 'Warmth towards someone who matters.',
    hue: 345,
    feelings: { Tender: ['Close', 'Caring'], Accepted: ['Valued'] },
  },
  Gratitude: {
    description: 'Noticing what was given.',
    hue: 160,
    feelings: { Thankful: ['Fortunate'], Touched: ['Moved'] },
  },
  Joy: {
    description: 'Lightness, when things are good.',
    hue: 45,
    feelings: { Playful: ['Free', 'Curious'], Content: ['At ease'] },
  },
  Pride: {
    description: 'Standing behind what one has done.',
    hue: 25,
    feelings: { Confident: ['Capable'], Accomplished: ['Seen'] },
  },
  Surprise: { description: 'Meeting the unexpected.', hue: 190, feelings: { Amazed: ['In awe'], Confused: ['Lost'] } },
  Disgust: {
    description: 'The urge to turn away.',
    hue: 95,
    feelings: { Repelled: ['Uneasy'], Disapproving: ['Let down'] },
  },
  Sadness: {
    description: 'The weight of a loss.',
    hue: 215,
    feelings: { Lonely: ['Left out', 'Far away'], Hurt: ['Unheard'] },
  },
  Anger: {
    description: 'Energy that rises when a line is crossed.',
    hue: 5,
    feelings: { Frustrated: ['Stuck'], Resentful: ['Overlooked'] },
  },
  Fear: {
    description: 'Readiness for a threat.',
    hue: 270,
    feelings: { Anxious: ['Overwhelmed', 'On edge'], Insecure: ['Exposed'] },
  },
};

export const LISTS = {
  perception: ['Enough', 'Safe', 'In control', 'Not good enough', 'Alone in this', 'Learning'],
  bodySensation: ['Tight chest', 'Warm hands', 'Heavy shoulders', 'Butterflies', 'Slow breath', 'Clenched jaw'],
  withWhomOrWhat: ['Partner', 'Family', 'A friend', 'At work', 'On my own', 'In a crowd'],
  whatINeed: ['Rest', 'To be heard', 'Space', 'Reassurance', 'Movement', 'Company'],
  whatICanDo: ['Take five slow breaths', 'Go for a walk', 'Call a friend', 'Write it down', 'Drink some water'],
};

export const PICTURES: Record<string, number> = {
  'Morning hills': 35,
  'Still lake': 200,
  'Pine valley': 150,
  Dusk: 285,
};
