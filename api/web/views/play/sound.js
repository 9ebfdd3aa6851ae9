// Reading aloud, and the sound of a clap. Without either, the game is the same.

import { recall, remember } from "./saved.js";

// Some browsers never report the end of an utterance.
const LONGEST_SPEECH = 12_000;
let speech = Promise.resolve();
let audio = null;

globalThis.speechSynthesis?.getVoices(); // Asking starts the list loading.

export const isMuted = () => recall("muted") === true;

export function mute(muted) {
  remember("muted", muted);
  if (muted) hush();
}

export function hush() {
  globalThis.speechSynthesis?.cancel();
  speech = Promise.resolve();
}

/** Only a voice on this device: another would send a child's words away. */
export function voiceFor(language) {
  const voices = (globalThis.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && voice.lang.toLowerCase().split(/[-_]/)[0] === language,
  );
  return voices.find((voice) => voice.default) ?? voices[0];
}

/** `asked` is for a tap on a loudspeaker, which is heard even when the sound is off. */
export function speak(words, language, { asked = false } = {}) {
  const voice = voiceFor(language);
  if (!voice || (isMuted() && !asked)) return;
  hush();
  const utterance = new SpeechSynthesisUtterance(words);
  Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9 });
  speech = new Promise((done) => {
    utterance.onend = utterance.onerror = () => done();
    setTimeout(done, LONGEST_SPEECH);
  });
  speechSynthesis.speak(utterance);
}

/** Settles once nothing is being read. */
export const spoken = () => speech;

/** A burst of noise that dies away, `delay` seconds from now. */
export function clap(delay = 0) {
  if (isMuted() || !globalThis.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  const buffer = audio.createBuffer(1, Math.round(audio.sampleRate * 0.12), audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (const at of samples.keys()) samples[at] = (Math.random() * 2 - 1) * (1 - at / samples.length) ** 5;
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency: 1400 })).connect(audio.destination);
  source.start(audio.currentTime + delay);
}
