grammar Script;
options { caseInsensitive = true; }

program : statement* EOF ;
statement
  : 'let' NAME ('=' expr)? ';'
  | 'if' expr block ('else' block)?
  | expr ';'
  ;
block : '{' statement* '}' ;
expr
  : expr '(' (expr (',' expr)*)? ')'
  | expr ('*' | '/') expr
  | expr ('+' | '-') expr
  | '(' expr ')'
  | NUMBER
  | STRING
  | NAME
  ;

NAME : [a-z_] [a-z_0-9]* ;
NUMBER : DIGIT+ ('.' DIGIT+)? ;
STRING : '"' ~["\n]* '"' ;
COMMENT : '/*' .*? '*/' -> skip ;
SPACE : [ \t\r\n]+ -> skip ;
fragment DIGIT : [0-9] ;
