parser grammar NoteParser;
options { tokenVocab = NoteLexer; }

field : '{{' WORD ('|' WORD)* '}}' ;
note : (TEXT | field)+ EOF ;
