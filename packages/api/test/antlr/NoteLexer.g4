lexer grammar NoteLexer;
import Words;
channels { REMARKS }

OPEN : '{{' -> pushMode(INSIDE) ;
REMARK : '%' ~[\n]* '\n' -> channel(REMARKS) ;
TEXT : ~[{%]+ ;

mode INSIDE;
CLOSE : '}}' -> popMode ;
PIPE : '|' ;
WORD : LETTER+ ;
