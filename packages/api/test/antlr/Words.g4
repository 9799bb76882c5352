lexer grammar Words;

fragment LETTER : [a-z] ;
