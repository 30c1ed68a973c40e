import { keepsText, showsEndOf } from '../src/fields/compare.js';
import { check } from './check.js';

// Each row is what was typed, what the field holds, and what it held before.
check('a mask may reformat text but not lose any', keepsText, [
  ['555123987', '555-123-987', '', true],
  ['(555) 123 4567', '+1 555-123-4567', '', true],
  ['1234.5', '$1,234.50', '', true],
  ['1234.5', '1.234,50 €', '', true],
  ['ab12 3cd', 'AB12 3CD', '', true],
  ['1231', '12/31/____', '', true],
  ['', '(___) ___', '(555) 123', true],
  ['930', '09:30', '', true],
  ['two words', 'two-words', '', true],
  ['1,5', '1,50 €', '', true],
  ['ABCDE', 'ABC', '', false],
  ['Ada King', 'AdaKing', '', false],
  ['1,5', '15', '', false],
  ['12', '0.12', '', false],
  ['5', '15', '', false],
  ['Oslo', 'Oslo East', 'Oslo East', false],
  ['1.5', '15', '', false],
  ['-5', '5', '', false],
  ['12', '-12', '', false],
  ['75', '7.5', '', false],
  ['1234', '12.34', '', false],
  ['12', '120', '0', false],
  ['a.b@c.test', 'ab@ctest', '', false],
  ['Zürich', 'Zrich', '', false],
  ['Bergen', 'OsloBergen', 'Oslo', false],
  ['two words', '', '', false],
  ['', 'Oslo', 'Oslo', false],
]);

check('a cleared mask may show zeros or a dialling code, unless nothing changed', keepsText, [
  ['', '0.00', '12.50', true],
  ['', '+47 ', '+47 5551234', true],
  ['', '0.00', '0.00', false],
  ['', '0.10', '12.50', false],
]);

check('a mask may add a short prefix or a unit', keepsText, [
  ['example.test', 'https://example.test', '', true],
  ['12', '12 kg', '', true],
  ['5551234', '47 5551234', '', true],
  ['555123', '47 555123', '', false],
  ['Oslo', 'Somewhere in Oslo', '', false],
  ['A1', 'A1 boxes', 'A1 boxes', false],
]);

check('letters in or beside a number make another value', keepsText, [
  ['12', '1a2', '', false],
  ['5', '5 million', '', false],
  ['5', 'USD 5.00', '', true],
  ['5', '5 nights', '2 nights', true],
]);

check('lines stay apart, and brackets are closed once', keepsText, [
  ['Done.\nNext', 'Done.Next', '', false],
  ['Unit 4\nQuay', 'Unit 4 Quay', '', false],
  ['one\ntwo', '\none\n\ntwo\n', '', true],
  ['f(1)', 'f(1))', '', false],
]);

check('a code keeps its leading zeros', keepsText, [
  ['007', '0-0-7', '', true],
  ['007', '7', '', false],
]);

check('an editor that draws only some lines must show the last, and the others in order', showsEndOf, [
  ['a\nb\nc\nd', 'c\nd', true],
  ['a\nb\nc\nd', 'a\n\n  d ', true],
  ['a\nb\nc\nd', 'd', false],
  ['a\nb\nc\nd', 'b\nc', false],
  ['a\nb\nc\nd', 'c\nb\nd', false],
  ['a\nb\nc\nd', 'old\nd', false],
]);
