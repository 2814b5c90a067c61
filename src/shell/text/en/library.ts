import { plural } from '../../../core/text';
import { labels } from './common';

export const library = {
  title: 'Library',
  about: 'The course, the campaign and the collections that you have imported. Paste a board to play it.',
  collections: 'Collections',
  course: 'The course',
  levelsTitle: 'Levels',
  levelsAbout: 'A tick marks a solved level, and a dot one that you have begun. Three stars is par.',
  collection: 'Collection',
  levels: 'Levels',
  solved: 'Solved',
  stars: 'Stars',
  size: 'Size',
  unreadable: 'unreadable',
  by: (author: string): string => `By ${author}.`,
  progress: (solved: number, count: number): string => `${solved} of ${count} solved`,
  openTitle: 'Open a file',
  openText: 'The path of a SOK, XSB, SLC, text or zip file.',
  importTitle: 'Import',
  importText: 'The path of a file, folder or zip archive to keep in the library.',
  imported: (levels: number, skipped: number): string =>
    `Imported ${plural(levels, 'level')}.${skipped > 0 ? ` ${plural(skipped, 'thing')} had to be left out; "sokoban import" says why.` : ''}`,
  searchTitle: 'Search',
  searchText: "A level's number, or part of its title or author.",
  matches: (text: string, count: number): string => `"${text}": ${count}`,
  noMatch: (text: string): string => `No level matches "${text}".`,
  allSolved: 'Every level here is solved.',
  keys: labels({
    openFile: ['open file', 'Open a file'],
    import: ['import', 'Import into the library'],
    unsolved: ['unsolved', 'Next unsolved level'],
    search: ['search', 'Search'],
    collections: ['library', 'All collections'],
    top: ['top', "This level's top 5, to watch"],
    edit: ['edit', 'Edit a copy'],
  }),
};
