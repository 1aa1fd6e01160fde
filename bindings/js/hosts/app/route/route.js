import { check } from 'batamo';

export function GET(request) {
  return Response.json(check(request.nextUrl.searchParams.get('word'), 'animali G'));
}
