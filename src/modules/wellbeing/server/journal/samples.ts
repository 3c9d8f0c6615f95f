interface SampleEntry {
  emotion: string;
  emotionHeight: number;
  lists: Record<string, string[]>;
  description: string;
  /** The therapist's comment, and then the writer's reply. */
  comments?: string[];
}

export const ENTRIES: SampleEntry[] = [
  {
    emotion: 'Fear',
    emotionHeight: 7,
    lists: {
      feel: ['Anxious'],
      bodysensation: ['Tight chest', 'Butterflies'],
      experience: ['On edge'],
      perception: ['Not good enough'],
      withWhomOrWhatSituation: ['At work'],
      whatINeed: ['Reassurance'],
      whatDoNow: ['Take five slow breaths'],
    },
    description: 'Presenting to the whole team tomorrow. I keep rehearsing the first sentence and losing the second.',
    comments: [
      'You noticed it in your chest before it took over. What would “good enough” look like tomorrow?',
      'Getting to the end, even with a shaky voice. I can do that.',
    ],
  },
  {
    emotion: 'Gratitude',
    emotionHeight: 6,
    lists: {
      feel: ['Thankful', 'Touched'],
      bodysensation: ['Warm hands'],
      experience: ['Fortunate'],
      withWhomOrWhatSituation: ['A friend'],
      whatDoNow: ['Write it down'],
    },
    description: 'My neighbour left soup at the door without being asked.',
  },
  {
    emotion: 'Anger',
    emotionHeight: 8,
    lists: {
      feel: ['Frustrated', 'Resentful'],
      bodysensation: ['Clenched jaw'],
      experience: ['Overlooked'],
      perception: ['Alone in this'],
      withWhomOrWhatSituation: ['Family'],
      whatINeed: ['To be heard', 'Space'],
      whatDoNow: ['Go for a walk'],
    },
    description: 'The holiday plans were settled without me again. I left the table instead of shouting.',
    comments: ['Stepping away was a choice, and a new one. Shall we look at this on Thursday?'],
  },
  {
    emotion: 'Joy',
    emotionHeight: 9,
    lists: {
      feel: ['Playful'],
      experience: ['Free'],
      perception: ['Enough'],
      withWhomOrWhatSituation: ['On my own'],
      whatINeed: ['Movement'],
    },
    description: 'Впервые за год снова на коньках. Два падения, и всё равно отлично ⛸️',
  },
  {
    emotion: 'Sadness',
    emotionHeight: 5,
    lists: {
      feel: ['Lonely'],
      bodysensation: ['Heavy shoulders'],
      experience: ['Far away'],
      withWhomOrWhatSituation: ['In a crowd'],
      whatINeed: ['Company'],
      whatDoNow: ['Call a friend'],
    },
    description: 'A good party, and I watched it as if through glass.',
    comments: ['Thank you for writing this one down. Did you get to make that call?', 'Yes, we talked for an hour.'],
  },
  {
    emotion: 'Pride',
    emotionHeight: 6,
    lists: {
      feel: ['Confident'],
      bodysensation: ['Slow breath'],
      experience: ['Capable'],
      perception: ['In control', 'Learning'],
      withWhomOrWhatSituation: ['At work'],
    },
    description: 'Said no to the weekend shift, and did not apologise three times for it.',
  },
  {
    emotion: 'Love',
    emotionHeight: 8,
    lists: { feel: ['Tender'], experience: ['Close'], perception: ['Safe'], withWhomOrWhatSituation: ['Partner'] },
    description: 'A slow breakfast with no phones.',
  },
];
