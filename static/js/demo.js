document.addEventListener('petalogic-answer', ({ detail: { puzzle, outcome, timeMs } }) => {
  const line = document.createElement('li');
  line.textContent = `${puzzle}: ${outcome}, after ${Math.round(timeMs / 1000)} s`;
  document.getElementById('answers')?.append(line);
});
