/**
 * The Wordle menu. It only sets cells of the Teacher tab, which the controller acts on.
 * It knows no rules and no answers.
 *
 * @OnlyCurrentDoc
 */

// The controller gives these tabs the same IDs in every file, and an ID survives a rename.
const TEACHER_TAB = 2126085697;
const CLASS_TAB = 701738;
const MOST_CHOICES = 100;
// A teacher's file has no game in it, and must not be given one.
const NO_GAME = 'There is no game in this file. Use the menu in the file that has the boards.';

// A menu item can only name a global function, and passes it nothing. So each place has its own.
for (let n = 0; n < MOST_CHOICES; n++) {
  globalThis['category' + n] = () => choose_('Category', n, { 'New game': true });
  globalThis['mode' + n] = () => choose_('Mode', n, {});
}

function onInstall(event) {
  onOpen(event);
}

function onOpen(event) {
  // Until an add-on has been used in a file, it may add a menu there but read nothing.
  if (event && event.authMode === ScriptApp.AuthMode.NONE) {
    SpreadsheetApp.getUi().createMenu('Wordle').addItem('Show the menu', 'showMenu').addToUi();
  } else {
    showMenu();
  }
}

function showMenu() {
  const ui = SpreadsheetApp.getUi();
  const cells = controls_();
  const shown = { Category: choices_(cells.Category), Mode: choices_(cells.Mode) };
  // Kept, so that an item still means what it says after the columns of Words have changed.
  PropertiesService.getUserProperties().setProperty(menuKey_(), JSON.stringify(shown));

  const menu = ui.createMenu('Wordle').addItem('New game', 'newGame');
  const addList = (caption, names, prefix) => {
    if (!names.length) return;
    const list = ui.createMenu(caption);
    names.forEach((name, n) => list.addItem(name, prefix + n));
    menu.addSubMenu(list);
  };
  addList('New game in', shown.Category, 'category');
  addList('Mode of the next game', shown.Mode, 'mode');
  menu
    .addSeparator()
    .addItem('Pause', 'pause')
    .addItem('Resume', 'resume')
    .addItem('Reveal', 'reveal')
    .addSeparator()
    .addItem('Go to my board', 'goToMyBoard')
    .addItem('Refresh this menu', 'showMenu')
    .addToUi();
}

function newGame() {
  set_({ 'New game': true }, 'Asked for a new game.');
}

function pause() {
  set_({ Pause: true }, 'Guesses will wait.');
}

function resume() {
  set_({ Pause: false }, 'Guesses will be answered.');
}

function reveal() {
  set_({ Reveal: true }, 'Asked to end the open games.');
}

function goToMyBoard() {
  const board = keptBoard_() || namedBoard_();
  if (board) board.activate();
}

function choose_(label, n, andThen) {
  const shown = JSON.parse(PropertiesService.getUserProperties().getProperty(menuKey_()) || '{}');
  const name = (shown[label] || [])[n];
  if (choices_(controls_()[label]).includes(name)) {
    set_({ [label]: name, ...andThen }, `${label}: ${name}.`);
  } else {
    showMenu();
    SpreadsheetApp.getUi().alert('The choices have changed. Please choose again.');
  }
}

function set_(values, message) {
  const cells = controls_();
  const labels = Object.keys(values);
  if (!labels.every((label) => cells[label])) {
    SpreadsheetApp.getUi().alert(NO_GAME);
  } else if (!labels.every((label) => cells[label].canEdit())) {
    SpreadsheetApp.getUi().alert('Only a teacher can do that.');
  } else {
    for (const label of labels) {
      cells[label].setValue(values[label]);
      // One at a time, so that the controller never sees the tick before the setting.
      SpreadsheetApp.flush();
    }
    // The line under the tab's heading says whether the game is on.
    const presence = tab_(TEACHER_TAB).getRange(2, 2).getDisplayValue();
    SpreadsheetApp.getActive().toast(`${message} ${presence}`, 'Wordle');
  }
}

/** The Teacher tab's inputs, in column C, by their labels in column B. */
function controls_() {
  const tab = tab_(TEACHER_TAB);
  const labels = tab ? tab.getRange(1, 2, tab.getMaxRows(), 1).getDisplayValues() : [];
  return Object.fromEntries(labels.map(([label], row) => [label, tab.getRange(row + 1, 3)]));
}

function choices_(cell) {
  const rule = cell && cell.getDataValidation();
  const choices = rule && rule.getCriteriaValues()[0];
  return Array.isArray(choices) ? choices.slice(0, MOST_CHOICES).map(String) : [];
}

/**
 * This scope does not say who is asking, but it does say what they may edit. A player with an
 * Email in Players may edit one of the protected lanes; a teacher may edit them all.
 */
function keptBoard_() {
  const teacherCell = controls_()['New game'];
  const mine = SpreadsheetApp.getActive()
    .getProtections(SpreadsheetApp.ProtectionType.RANGE)
    .filter((each) => each.getDescription().startsWith('sheets-wordle board') && each.canEdit())
    .map((each) => each.getRange().getSheet())
    .filter((tab) => !tab.isSheetHidden());
  return mine.length === 1 && !(teacherCell && teacherCell.canEdit()) ? mine[0] : null;
}

/**
 * Each name on the Class tab is a link to its board, which survives a rename. A name may be cut
 * short there, so a board is also looked for by its tab's title.
 */
function namedBoard_() {
  const ui = SpreadsheetApp.getUi();
  const overview = tab_(CLASS_TAB);
  if (!overview) {
    ui.alert(NO_GAME);
    return null;
  }
  const answer = ui.prompt('What is your name?', ui.ButtonSet.OK_CANCEL);
  if (answer.getSelectedButton() !== ui.Button.OK) return null;

  const name = plain_(answer.getResponseText());
  const board = linkedBoard_(overview, name) || titledBoard_(name);
  if (!board) ui.alert('No board has that name. Press \u2261, at the bottom left, to list them all.');
  return board;
}

function linkedBoard_(overview, name) {
  const links = overview.getDataRange().getRichTextValues().flat();
  // A long name is shown with … in place of what was cut.
  const isTheirs = (label) => {
    const [start, end] = label.split('\u2026');
    return end === undefined ? start === name : name.startsWith(start) && name.endsWith(end);
  };
  const found = links.filter((each) => each && each.getLinkUrl() && isTheirs(plain_(each.getText())));
  // A name is there twice: in the list, and above its board's colours.
  const urls = [...new Set(found.map((each) => each.getLinkUrl()))];
  return urls.length === 1 ? tab_(Number(urls[0].split('gid=')[1])) : null;
}

function titledBoard_(name) {
  const shown = SpreadsheetApp.getActive().getSheets().filter((tab) => !tab.isSheetHidden());
  return shown.find((tab) => plain_(tab.getName()) === name);
}

function plain_(text) {
  return text.replace(/^\u2713/, '').trim().normalize().toLowerCase();
}

function tab_(id) {
  return SpreadsheetApp.getActive().getSheets().find((tab) => tab.getSheetId() === id);
}

function menuKey_() {
  return 'menu ' + SpreadsheetApp.getActive().getId();
}
