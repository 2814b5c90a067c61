// Runs the game in this process, so that signals and the terminal reach it directly.
const { at, setUp } = require('./setup');

setUp();
// npm moves to the package's folder, but file arguments are relative to where the command was typed.
if (process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
require(at('dist', 'main.js'));
